#include "coinsim/error.h"
#include "coinsim/rebellion1775/game/describe.h"
#include "coinsim/rebellion1775/queries.h"
#include "coinsim/rebellion1775/queries/game_input.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::rebellion1775 {
namespace {

constexpr std::int64_t most_games_an_option = 10'000'000;
constexpr std::size_t turns_shown = 3;

struct AdviseInput : GameInput {
  std::int64_t games = 0;  // to suit the players

  [[nodiscard]] std::int64_t usual_games() const {
    return std::ranges::count(play, Play::strong) > 0 ? 16 : usual_advice_games;
  }
};

std::vector<std::string> steps_of(const Turn& turn) {
  std::vector<std::string> lines;
  for (const Step& step : turn.steps()) lines.push_back(describe(turn.box(), turn.faction(), step));
  return lines;
}

std::vector<std::string> battles_of(const Turn& turn) {
  const Forces& forces = turn.state().forces;
  std::vector<std::string> lines;
  for (const AreaId area : forces.contested()) {
    lines.push_back(describe_battle(turn.box().board, forces, area, turn.side()));
  }
  return lines;
}

std::string movement_card(const Turn& turn) {
  return std::string(turn.movement_card().empty() ? "no card" : turn.movement_card());
}

// The card and where its Armies go, with a number for any that would look alike.
std::vector<std::string> option_labels(const std::vector<Advice>& ranking) {
  std::vector<std::string> labels;
  std::map<std::string, int> seen;
  for (const auto& [turn, standing] : ranking) {
    const AreaSet entered = turn.entered();
    const std::string label =
        movement_card(turn) + (entered ? " to " : "") + describe(turn.box().board, entered);
    const int times = ++seen[label];
    labels.push_back(times == 1 ? label : fmt::format("{} ({})", label, times));
  }
  return labels;
}

bool close_to_best(const Advice& advice) { return advice.standing.behind.low <= 0; }

std::string advice_text(const std::vector<Advice>& ranking,
                        const std::vector<std::string>& labels) {
  std::size_t width = 0;
  for (const std::string& label : labels) width = std::max(width, text::width(label));
  const Turn& best = ranking.front().turn;
  std::string out =
      fmt::format("The {} in round {}\n\n  {:<{}}  {:<24}  {:<26}  games\n", title(best.faction()),
                  best.state().round, "", width, "chance to win", "gain over quick");
  int rivals = 0;
  for (std::size_t i = 0; i < ranking.size(); ++i) {
    const sim::Standing& standing = ranking[i].standing;
    const bool rival = i > 0 && close_to_best(ranking[i]);
    rivals += rival ? 1 : 0;
    out += fmt::format("{} {:<{}}  {:<24}  {:<26}  {:>5}\n", rival ? '~' : ' ', labels[i], width,
                       text::percent(standing.mean),
                       standing.option == 0 ? "" : text::points(standing.gain), standing.trials);
  }
  for (std::size_t i = 0; i < std::min(turns_shown, ranking.size()); ++i) {
    if (i > 0) {
      out += fmt::format("\nOr {}:\n", labels[i]);
    } else if (rivals == 0) {
      out += "\nBest, and clearly so:\n";
    } else {
      out += fmt::format("\nBest, but it cannot be told apart from the {} marked ~:\n",
                         text::counted(rivals, "option"));
    }
    for (const auto& line : steps_of(ranking[i].turn)) out += fmt::format("  {}\n", line);
    for (const auto& line : battles_of(ranking[i].turn)) out += fmt::format("  {}.\n", line);
  }
  return out;
}

void write_advice(const AdviseInput& in, sim::Plan plan, query::Table& out) {
  if (plan.precision > 0 || plan.trials > most_games_an_option) {
    throw InputError(fmt::format("games: advise takes no precision, and up to {} for each option",
                                 text::with_commas(most_games_an_option)));
  }
  if (plan.trials == 0) plan.trials = in.usual_games();
  const Simulation simulation = in.simulation();
  const std::vector<Advice> ranking = simulation.advise(plan);
  const std::vector<std::string> labels = option_labels(ranking);

  std::vector<query::Column> columns{{"option"}};
  query::add_estimate(columns, "p_win", query::Unit::chance);
  query::add_estimate(columns, "gain", query::Unit::change);
  columns.insert(columns.end(), {{"games"}, {"close_to_best"}, {"steps"}, {"changes"}, {"card"}});
  out.columns(columns);
  out.chart({.title = fmt::format("Options for the {}", title(ranking.front().turn.faction())),
             .keys = {"option"},
             .values = {"p_win"}});
  out.text(advice_text(ranking, labels));
  for (std::size_t i = 0; i < ranking.size(); ++i) {
    const auto& [turn, standing] = ranking[i];
    query::Row row{labels[i]};
    query::add_estimate(row, standing.mean);
    query::add_estimate(row, standing.gain);
    row.insert(row.end(),
               {standing.trials, close_to_best(ranking[i]), text::join(steps_of(turn), "; "),
                text::join(battles_of(turn), ". "), movement_card(turn)});
    out.row(row);
  }
}

}  // namespace

query::Query advise_query() {
  query::Declare<AdviseInput> q("advise", "Which card to play, which Armies to move, and where");
  q.example("scenarios/1775-rebellion/round-five.toml");
  q.note([](const AdviseInput&) {
    return "The best was picked in one set of games, and the figures are from a fresh set. A tie "
           "is no win.";
  });
  declare_game_inputs(q, /*with_players=*/true).required();
  q.trials("games", &AdviseInput::games,
           "For each option that stays in the running; by default 500, or 16 with a strong player");
  q.table(write_advice);
  return q;
}

}  // namespace coinsim::rebellion1775
