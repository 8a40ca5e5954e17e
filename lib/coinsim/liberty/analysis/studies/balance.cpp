#include "coinsim/liberty/analysis/studies/balance.h"

#include <algorithm>
#include <set>

#include "coinsim/chance/ranges.h"
#include "coinsim/error.h"
#include "coinsim/liberty/analysis/forecast/forecast.h"
#include "coinsim/liberty/analysis/forecast/luck.h"
#include "coinsim/liberty/position.h"
#include "coinsim/sim/cancel.h"
#include "coinsim/sim/interrupt.h"
#include "coinsim/sim/progress.h"

namespace coinsim::liberty {
namespace {

constexpr double cost_of_size = 0.005;  // in spread
constexpr std::size_t beam_width = 16;

// A round takes in so many new changes, and plays so many leaders for a share of the final games.
struct Round {
  std::size_t newcomers;
  std::size_t runners;
  std::int64_t one_in;
};
constexpr Round rounds[]{{0, 1, 8}, {12, 13, 20}, {8, 14, 16}, {0, 8, 8}, {0, 4, 4}};

Chances values_of(const sim::Tally& tally) {
  const Forecast forecast = forecast_from(tally);
  Chances chances;
  for (const Faction faction : all_factions) chances[faction] = forecast.wins[faction].value;
  return chances;
}

// A beam search by the evaluator, and then successive halving in whole games. The evaluator judges
// a change in microseconds, and its errors are much the same for changes that are alike. So the
// games of each round measure that error, and the next screening takes it off. It only proposes:
// every place in the ranking is earned in games.
class BalanceSearch {
 public:
  BalanceSearch(const Simulation& simulation, const BalanceGoal& goal)
      : base_(simulation),
        goal_(goal),
        singles_(single_changes(simulation.position, goal.allowed)),
        judge_(simulation.evaluator) {
    // A game of `strong` is too slow to be one of thousands.
    std::ranges::replace(base_.play.values, Play::strong, Play::quick);
    contenders_.push_back({{}, base_});
  }

  std::vector<Contender> run(const sim::Plan& plan) {
    std::int64_t expected = 0;
    for (const Round& round : rounds) expected += round.runners * games_of(round, plan);
    sim::Progress progress(expected, plan.interactive ? "games of the search" : "");
    std::int64_t played = 0;
    for (std::uint64_t number = 0; const Round& round : rounds) {
      if (round.newcomers > 0 && !sim::interrupted()) take_in(round.newcomers);
      const sim::Plan games{.trials = games_of(round, plan),
                            .seed = chance::search_seed(plan.seed, number++),
                            .threads = plan.threads};
      const auto runners =
          std::span(contenders_).first(std::min(round.runners, contenders_.size()));
      for (Contender& contender : runners) {
        if (sim::interrupted() && played > 0) break;
        contender.tally += tally_games(contender.simulation, games);
        progress.update(played += games.trials);
      }
      std::erase_if(contenders_,
                    [](const Contender& contender) { return contender.tally.trials == 0; });
      // Those left out of a round have too few games to come back.
      std::stable_sort(
          contenders_.begin(), contenders_.begin() + std::min(round.runners, contenders_.size()),
          [&](const Contender& a, const Contender& b) {
            return cost_of(a.change, values_of(a.tally)) < cost_of(b.change, values_of(b.tally));
          });
    }
    return contenders_;
  }

 private:
  static std::int64_t games_of(const Round& round, const sim::Plan& plan) {
    return std::max<std::int64_t>(2, plan.trials / round.one_in);
  }

  // Well within the goal, only size counts.
  double cost_of(const Change& change, const Chances& chances) const {
    const auto [least, most] = std::ranges::minmax(chances.values);
    return std::max(most - least, goal_.spread * 0.4) + cost_of_size * change.size;
  }

  Chances glance(const State& state) {
    const FactionSet non_players = base_.non_players();
    return chances_in(judge_.with_check(state, {non_players, solo_rule(base_.solo, non_players)}));
  }

  Chances error_so_far() {
    Chances error;
    double games = 0;
    for (const auto& [change, simulation, tally] : contenders_) {
      error.add(glance(simulation.position).add(values_of(tally), -1),
                static_cast<double>(tally.trials));
      games += static_cast<double>(tally.trials);
    }
    return Chances{}.add(error, 1 / games);
  }

  // Each depth adds one setting to the best of the depth before.
  std::multimap<double, Change> screened() {
    const Chances error = error_so_far();
    std::multimap<double, Change> all;
    std::set<decltype(Change::settings)> seen;
    std::vector<Change> beam(1);
    for (int depth = 0; depth < goal_.most_settings; ++depth) {
      std::multimap<double, Change> deeper;
      for (const Change& start : beam) {
        sim::throw_if_cancelled();
        for (const Change& single : singles_) {
          const auto change = start.with(single);
          if (!change || !seen.insert(change->settings).second) continue;
          if (const auto state = changed(*change)) {
            deeper.emplace(cost_of(*change, glance(*state).add(error, -1)), *change);
          }
        }
      }
      beam = unalike(deeper, beam_width);
      all.merge(deeper);
    }
    return all;
  }

  // Nothing if it breaks a rule, as two changes may that draw on one pool.
  std::optional<State> changed(const Change& change) const try {
    return edit_position(base_.position, change.settings);
  } catch (const InputError&) {
    return std::nullopt;
  }

  // The best are mostly one change in slightly different amounts, so each set of keys gets two
  // places.
  static std::vector<Change> unalike(const std::multimap<double, Change>& ranked,
                                     std::size_t most) {
    std::vector<Change> taken;
    std::map<std::vector<std::string>, int> places;
    for (const auto& [cost, change] : ranked) {
      std::vector<std::string> keys(change.settings.size());
      std::ranges::transform(change.settings, keys.begin(),
                             [](const auto& setting) { return setting.first; });
      if (taken.size() < most && ++places[keys] <= 2) taken.push_back(change);
    }
    return taken;
  }

  void take_in(std::size_t newcomers) {
    std::multimap<double, Change> ranked = screened();
    std::erase_if(ranked, [&](const auto& one) {
      return std::ranges::any_of(contenders_, [&](const Contender& known) {
        return known.change.settings == one.second.settings;
      });
    });
    for (const Change& change : unalike(ranked, newcomers)) {
      contenders_.insert(contenders_.begin(), {change, base_})->simulation.position =
          *changed(change);
    }
  }

  Simulation base_;
  const BalanceGoal& goal_;
  std::vector<Change> singles_;
  Judge judge_;
  std::vector<Contender> contenders_;
};

}  // namespace

chance::Estimate spread_of(const PerFaction<chance::Estimate>& wins) {
  const auto span_of = [&](double chance::Estimate::*top, double chance::Estimate::*bottom) {
    return std::max(0.0, std::ranges::max(wins.values, {}, top).*top -
                             std::ranges::min(wins.values, {}, bottom).*bottom);
  };
  using E = chance::Estimate;
  return {span_of(&E::value, &E::value), span_of(&E::low, &E::high), span_of(&E::high, &E::low)};
}

std::vector<Contender> search_for_balance(const Simulation& simulation, const BalanceGoal& goal,
                                          const sim::Plan& plan) {
  std::vector<Contender> ranked = BalanceSearch(simulation, goal).run(plan);
  for (Contender& contender : ranked) contender.simulation.play = simulation.play;
  return ranked;
}

}  // namespace coinsim::liberty
