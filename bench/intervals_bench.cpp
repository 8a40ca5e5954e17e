// How often the intervals that the program gives by default hold what whole games give.
//
// Each run takes fresh positions from one stage of games at one table. The truth for a figure comes
// from other whole games, and has an interval of its own, so the figure counts as held if the two
// differ by no more than the 95% interval of their difference. For each kind of figure the counters
// are `_n`, `_held` in percent, and `_reach`, the mean half width in points. The `error_` counters
// are the evaluator's own error, for each game's analysis.h.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>

#include "coinsim/falling_sky/analysis/analysis.h"
#include "coinsim/liberty/analysis/analysis.h"
#include "coinsim/liberty/position.h"
#include "coinsim/sim/runner.h"

namespace coinsim::analysis {
namespace {

constexpr std::uint64_t seed_of_positions = 2028;
constexpr std::uint64_t seed_of_truth = 2029;
constexpr std::int64_t times_the_games = 2;  // for the truth

struct Stage {
  const char* name;
  int fewest_cards_left;
  int most_cards_left;
};
constexpr std::array stages{Stage{"early", 23, 40}, Stage{"middle", 12, 22}, Stage{"late", 6, 11},
                            Stage{"last", 1, 5}};

using enum Play;
using Seats = std::array<Play, 4>;
constexpr std::array tables{std::pair{"four", Seats{quick, quick, quick, quick}},
                            std::pair{"two", Seats{quick, quick, non_player, non_player}},
                            std::pair{"alone", Seats{non_player, casual, non_player, non_player}},
                            std::pair{"mixed", Seats{casual, quick, random, quick}}};

double reach_of(const chance::Estimate& figure) { return figure.width() / 2; }

chance::Estimate less(const chance::Estimate& one, const chance::Estimate& other) {
  return chance::with_error(chance::exactly(one.value - other.value),
                            std::hypot(reach_of(one), reach_of(other)) / 1.96);
}

class Scores {
 public:
  void add(const std::string& kind, const chance::Estimate& said, const chance::Estimate& truth,
           double unit = 100) {
    const double miss = truth.value - said.value;
    const double reach = miss > 0 ? said.high - said.value : said.value - said.low;
    add_mean(kind + "_held",
             100 * int{std::abs(miss) <= std::hypot(reach, reach_of(truth)) + 1e-9});
    add_mean(kind + "_reach", unit * reach_of(said));
  }
  // The mean square of a miss, less the part that sampling explains.
  void add_error(const std::string& kind, const chance::Estimate& miss) {
    add_mean("error_" + kind, 1e4 * (miss.value * miss.value - std::pow(reach_of(miss) / 1.96, 2)));
  }
  void add_mean(const std::string& name, double value) { values_[name].push_back(value); }

  void report(benchmark::State& state) const {
    for (const auto& [name, values] : values_) {
      const double mean = std::accumulate(values.begin(), values.end(), 0.0) / values.size();
      state.counters[name] = name.starts_with("error_") ? std::sqrt(std::max(0.0, mean)) : mean;
      if (name.ends_with("_held")) {
        state.counters[name.substr(0, name.size() - 4) + "n"] = values.size();
      }
    }
  }

 private:
  std::map<std::string, std::vector<double>> values_;
};

template <class V>
struct Truth {
  PerSeat<V, chance::Estimate> wins;
  chance::Estimate own;
  chance::Estimate lead;
};

template <class V>
Truth<V> truth_of(Simulation<V> simulation, const Decision<V>& decision, std::uint64_t series) {
  constexpr std::size_t own = 8;
  constexpr std::size_t lead = 10;
  simulation.reduce_variance = true;
  const sim::Plan plan{.trials = times_the_games * usual_games(decision),
                       .seed = seed_of_truth + series};
  const auto play = [&](sim::Range game, sim::Tally& tally) {
    const WinShares<V> shares = play_for_shares(simulation, streams_of_trial(plan, game.begin));
    double wins = 0;
    for (const auto f : V::Search::winning_for(decision.faction, decision.lineup.seating())) {
      wins += shares.wins[f];
    }
    for (const auto f : V::seats) add_share(tally, 2 * index(f), shares.wins[f]);
    add_share(tally, own, wins);
    tally.add_sample(lead, std::llround(100 * shares.leads[decision.faction]));
  };
  const sim::Tally tally = sim::run(plan, {lead + 2, 1, play});
  const auto [value, low, high] = tally.mean(lead);
  Truth<V> truth{.own = mean_share(tally, own), .lead = {value / 100, low / 100, high / 100}};
  for (const auto f : V::seats) truth.wins[f] = mean_share(tally, 2 * index(f));
  return truth;
}

// If the game runs to its last card.
int cards_left(const liberty::Calendar& calendar) {
  return liberty::pile_size * (calendar.last_year - calendar.first_year + 1) -
         calendar.cards_played();
}
// Its games are about twice as long, so two cards count as one.
int cards_left(const falling_sky::Calendar& calendar) {
  return (16 * calendar.winters - (calendar.winters == 5 ? 7 : 2) - calendar.cards_played()) / 2;
}

// A player's turn at that stage, in the first game from `number` on that has one.
template <class V>
Choice<V> turn_at(const Stage& stage, const Lineup<V>& lineup, std::int64_t number) {
  for (chance::Stream stream(seed_of_positions, number);; number += 1000) {
    const std::string record =
        record_game(lineup.from(V::Notation::load(std::string(V::scenarios[1 + number % 2]))),
                    seed_of_positions, number);
    std::vector<Choice<V>> choices =
        decision_log_of(history_of(parse_record<V>(record, "game")), lineup).choices;
    std::erase_if(choices, [&](const Choice<V>& choice) {
      const int left = cards_left(choice.decision.calendar());
      return !choice.is_turn || choice.decision.only_this_question ||
             !searches(lineup.play[choice.decision.faction]) || left < stage.fewest_cards_left ||
             left > stage.most_cards_left;
    });
    if (!choices.empty()) return choices[stream.below(static_cast<int>(choices.size()))];
  }
}

template <class V>
void score_position(const Choice<V>& choice, Scores& scores) {
  const Decision<V>& decision = choice.decision;
  const auto timed = [&](const char* name, const auto& work) {
    const std::clock_t start = std::clock();
    auto result = work();
    scores.add_mean(fmt::format("{}_cpu_s", name),
                    static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    return result;
  };
  std::vector<std::pair<std::vector<Step<V>>, Truth<V>>> known;
  const auto after = [&](const Option<V>& option) {
    const auto found =
        std::ranges::find(known, option.plan, &std::pair<std::vector<Step<V>>, Truth<V>>::first);
    if (found != known.end()) return found->second;
    return known
        .emplace_back(option.plan,
                      truth_of(decision.after(option.plan), decision, known.size() + 1))
        .second;
  };

  const Simulation<V> as_it_stands = decision.left_to_seat();
  const Truth<V> truth = truth_of(as_it_stands, decision, 0);
  const Status<V> status =
      timed("status", [&] { return status_of(as_it_stands.position, as_it_stands, decision, {}); });
  const Evaluation<V> evaluation = evaluate(as_it_stands);
  Simulation<V> cut_short = as_it_stands;
  cut_short.truncate = 4;
  const auto truncated = simulate(cut_short, {.trials = 60});
  for (const auto f : V::seats) {
    scores.add("status", status.wins[f], truth.wins[f]);
    scores.add("evaluate", evaluation.intervals[f], truth.wins[f]);
    scores.add("truncate", truncated.wins[f], truth.wins[f]);
    if (!is_played_out(as_it_stands)) {
      scores.add_error("position", less(chance::exactly(evaluation.wins[f]), truth.wins[f]));
    }
  }
  scores.add("status_gain", status.best->gain, less(after(status.best->option).own, truth.own));

  std::vector<Advice<V>> ranking =
      timed("advise", [&] { return advise(decision, {.trials = usual_games(decision)}); });
  ranking.resize(std::min<std::size_t>(3, ranking.size()));
  for (const Advice<V>& advice : ranking) {
    scores.add("advise", advice.wins, after(advice.option).own);
    scores.add("lead", advice.lead, after(advice.option).lead, 1);
    if (&advice != ranking.data()) {
      scores.add("advise_gap", advice.behind,
                 less(after(ranking.front().option).own, after(advice.option).own));
    }
  }
  const Advice<V> hint =
      timed("hint", [&] { return advise(decision, {.trials = brief_games(decision)}); }).front();
  scores.add("hint", hint.wins, after(hint.option).own);

  // As if the third best had been played.
  Choice<V> poorer = choice;
  poorer.steps = ranking.back().option.steps;
  const Finding<V> finding =
      review<V>({.choices = {poorer}}, decision.faction, {.trials = usual_review_games})
          .findings.at(0);
  if (finding.after_best.games > 0) {
    scores.add("review", finding.loss,
               less(after(finding.best).own, after(ranking.back().option).own));
  }
}

template <class V>
void intervals(benchmark::State& state, const Stage& stage, const Seats& play) {
  Lineup<V> lineup;
  std::ranges::copy(play, lineup.play.begin());
  lineup.solo = solo_rule(std::nullopt, lineup.non_players());
  Scores scores;
  for ([[maybe_unused]] auto _ : state) {
    for (std::int64_t position = 0; position < state.range(); ++position) {
      score_position(turn_at(stage, lineup, 100 * stage.most_cards_left + position), scores);
    }
  }
  scores.report(state);
}

// The variable POSITIONS says how many for each. One takes about a minute of one core.
const bool intervals_are_registered = [] {
  const char* positions = std::getenv("POSITIONS");
  for (const auto& [table, play] : tables) {
    for (const Stage& stage : stages) {
      for (const auto& [game, run] : {std::pair("liberty", &intervals<liberty::Volume>),
                                      {"falling-sky", &intervals<falling_sky::Volume>}}) {
        benchmark::RegisterBenchmark(
            fmt::format("intervals/{}/{}/{}", game, table, stage.name).c_str(), run, stage, play)
            ->Arg(positions == nullptr ? 2 : std::stoi(positions))
            ->Iterations(1)
            ->Unit(benchmark::kSecond);
      }
    }
  }
  return true;
}();

}  // namespace
}  // namespace coinsim::analysis
