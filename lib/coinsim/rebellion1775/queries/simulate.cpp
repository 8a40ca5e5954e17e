#include "coinsim/rebellion1775/game/describe.h"
#include "coinsim/rebellion1775/queries.h"
#include "coinsim/rebellion1775/queries/game_input.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/runner.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::rebellion1775 {
namespace {

struct SimulateInput : GameInput {
  std::int64_t games = 2000;
  std::optional<std::int64_t> game;

  [[nodiscard]] std::int64_t block() const {
    return std::ranges::count(play, Play::strong) > 0 ? 1 : 16;
  }
};

// Where each figure is in the tally. The chances come first, and a mean takes two counters.
namespace counter {
constexpr std::size_t wins(Side side) { return index(side); }
constexpr std::size_t tie = 2;
constexpr std::size_t controls(Side side, ColonyId colony) {
  return 3 + 2 * index(colony) + index(side);
}
constexpr std::size_t rounds = 3 + 2 * colony_names.size();
constexpr std::size_t colonies(Side side) { return rounds + 2 + 2 * index(side); }
constexpr std::size_t points(Side side) { return rounds + 6 + 2 * index(side); }
constexpr std::size_t count = rounds + 10;
}  // namespace counter

RandomStreams streams_of(const sim::Plan& plan, std::int64_t trial) {
  return {plan.seed, static_cast<std::uint64_t>(trial) + 1};
}

sim::Tally tally_games(const SimulateInput& in, const sim::Plan& plan) {
  const Simulation simulation = in.simulation();
  const auto play = [&](sim::Range trials, sim::Tally& tally) {
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      const Ending ending = simulation.play(streams_of(plan, trial));
      const auto won = ending.winner();
      ++tally[won ? counter::wins(*won) : counter::tie];
      tally.add_sample(counter::rounds, ending.rounds);
      for (const Side side : sides) {
        tally.add_sample(counter::colonies(side), ending.colonies[side].size());
        tally.add_sample(counter::points(side), ending.score[side]);
        for (const ColonyId colony : ending.colonies[side]) {
          ++tally[counter::controls(side, colony)];
        }
      }
    }
  };
  return sim::run(plan, sim::Experiment{counter::count, in.block(), play,
                                        sim::widest_of_first(counter::rounds)});
}

std::string games_text(const SimulateInput& in, const sim::Tally& tally) {
  std::string out = fmt::format("In {}:\n", text::counted(tally.trials, "game"));
  const auto add_line = [&](const std::string& label, const chance::Estimate& p) {
    out += fmt::format("{:<15}{}\n", label, text::percent(p));
  };
  for (const Side side : sides) {
    add_line(fmt::format("{} win", title(side)), tally.chance(counter::wins(side)));
  }
  add_line("Tie", tally.chance(counter::tie));
  out += fmt::format("{:<15}{}\n\n", "Mean rounds", text::decimal(tally.mean(counter::rounds)));
  if (in.box().board.scenario.scoring == Scoring::cities) {
    return out + fmt::format("Mean points for Cities: British {}, Americans {}\n",
                             text::decimal(tally.mean(counter::points(Side::british))),
                             text::decimal(tally.mean(counter::points(Side::americans))));
  }
  out += fmt::format("{:<20}{:<26}{}\n", "Control at the end", title(Side::british),
                     title(Side::americans));
  for (const ColonyId colony : all_colonies) {
    const auto p = [&](Side side) {
      return text::percent(tally.chance(counter::controls(side, colony)));
    };
    out += fmt::format("  {:<18}{:<25} {}\n", name(colony), p(Side::british), p(Side::americans));
  }
  return out;
}

void write_games(const SimulateInput& in, const sim::Plan& plan, query::Table& out) {
  using Rows = std::vector<query::Row>;
  const Simulation simulation = in.simulation();
  out.columns({{"game"},
               {"winner"},
               {"rounds"},
               {"british_colonies"},
               {"american_colonies"},
               {"british_score"},
               {"american_score"}});
  const auto make = [&](sim::Range trials, Rows& rows) {
    rows.clear();
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      const Ending ending = simulation.play(streams_of(plan, trial));
      const auto won = ending.winner();
      query::Row row{trial + 1, std::string(won ? name(*won) : "tie"), std::int64_t{ending.rounds}};
      for (const ColonySet held : ending.colonies) row.emplace_back(std::int64_t{held.size()});
      for (const int points : ending.score) row.emplace_back(std::int64_t{points});
      rows.push_back(std::move(row));
    }
  };
  sim::in_order<Rows>(sim::blocks_of(plan, in.block()), make, [&](const Rows& rows) {
    for (const query::Row& row : rows) out.row(row);
    return true;
  });
}

void write_log(const SimulateInput& in, const sim::Plan& plan, query::Table& out) {
  Log log;
  const Ending ending = in.simulation().play(streams_of(plan, in.game.value_or(1) - 1), &log);
  const auto won = ending.winner();
  log.push_back({ending.rounds, std::nullopt,
                 fmt::format("The game ends with {}: {}", describe(ending.score),
                             won ? fmt::format("the {} win", title(*won)) : "a tie")});
  std::string story;
  std::string last_heading;
  for (const auto& [round, faction, words] : log) {
    std::string heading = round == 0 ? "Set-up" : fmt::format("Round {}", round);
    if (faction) heading += fmt::format(", {}", title(*faction));
    if (heading != last_heading) story += (story.empty() ? "" : "\n") + heading + '\n';
    last_heading = heading;
    story += "  " + words + '\n';
  }
  out.columns({{"round"}, {"faction"}, {"step"}});
  out.text(story);
  for (const auto& [round, faction, words] : log) {
    out.row({std::int64_t{round}, std::string(faction ? name(*faction) : ""),
             std::string(text::trim(words))});
  }
}

void write_colonies(const SimulateInput& in, const sim::Plan& plan, query::Table& out) {
  const sim::Tally tally = tally_games(in, plan);
  std::vector<query::Column> columns{{"colony"}};
  for (const Side side : sides) {
    query::add_estimate(columns, fmt::format("p_{}", name(side)), query::Unit::chance);
  }
  out.columns(columns);
  out.chart(
      {.title = "Control at the end", .keys = {"colony"}, .values = {"p_british", "p_americans"}});
  for (const ColonyId colony : all_colonies) {
    query::Row row{std::string(name(colony))};
    for (const Side side : sides) {
      query::add_estimate(row, tally.chance(counter::controls(side, colony)));
    }
    out.row(row);
  }
}

}  // namespace

query::Query simulate_query() {
  using T = const sim::Tally&;
  query::Declare<SimulateInput, sim::Tally> q("simulate",
                                              "Who wins, and each Colony, over whole games");
  q.example("--british strong --games 200");
  q.example("scenarios/1775-rebellion/round-five.toml --colonies");
  q.example("--board my-board.toml --decks my-decks.toml --precision 0.01");
  q.example("--scenario siege-of-quebec --game 1");
  declare_game_inputs(q, /*with_players=*/true);
  q.trials("games", &SimulateInput::games, "How many games to play");
  q.integer("game", &SimulateInput::game, 1, sim::max_trials,
            "Play only the game with this number, and tell it move by move");
  q.result("games", &sim::Tally::trials, "Games played");
  for (const Side side : sides) {
    q.chance(
         fmt::format("p_{}_wins", name(side)), [=](T t) { return t.chance(counter::wins(side)); },
         fmt::format("The {} end with the higher score", title(side)))
        .headline();
  }
  q.chance(
       "p_tie", [](T t) { return t.chance(counter::tie); }, "Both end with the same score")
      .headline();
  q.result(
      "mean_rounds", [](T t) { return t.mean(counter::rounds); }, "The last round, on average");
  for (const Side side : sides) {
    q.result(
        side == Side::british ? "mean_british_colonies" : "mean_american_colonies",
        [=](T t) { return t.mean(counter::colonies(side)); },
        fmt::format("Colonies that the {} end with, on average", title(side)));
  }
  for (const Side side : sides) {
    q.result(
        side == Side::british ? "mean_british_score" : "mean_american_score",
        [=](T t) { return t.mean(counter::points(side)); },
        fmt::format("The {} score on average: Colonies, or points where Cities score", name(side)));
  }
  q.sampled(counter::count, tally_games, [](T tally) { return tally; });
  q.text(games_text);
  q.table("per_game", write_games, "One row for each game", query::Split::by_trial);
  q.table("colonies", write_colonies, "One row for each Colony");
  q.table_when("game", write_log);
  q.table_ignores("games");
  return q;
}

}  // namespace coinsim::rebellion1775
