#include "coinsim/liberty/analysis/studies/comparison.h"

#include <cstdlib>

#include "coinsim/liberty/analysis/forecast/evaluator_error.h"
#include "coinsim/liberty/analysis/forecast/win_shares.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/sim/runner.h"

namespace coinsim::liberty {
namespace {

enum PairRow : std::size_t { won, gained, lost };

constexpr std::size_t most_pages = 1 << 11;  // 48 MB; games past those are played again

// After the rows: games counted as shares of a win, and then two counters for each such figure.
constexpr std::size_t shared_games = 12;
constexpr std::size_t share_of(Faction faction) { return shared_games + 1 + 4 * index(faction); }
constexpr std::size_t gain_of(Faction faction) { return share_of(faction) + 2; }

constexpr std::size_t judged_games = 29;  // of which the evaluator ended either

Ended play_out(const Simulation& simulation, RandomStreams streams) {
  if (!counts_shares(simulation)) return {Rollout(simulation, streams).play().winner};
  const WinShares game = play_for_shares(simulation, streams);
  Ended ended{.is_judged = !game.result};
  for (const Faction faction : all_factions) {
    ended.shares[faction] = static_cast<float>(game.wins[faction]);
  }
  return ended;
}

Deck deck_of(const Simulation& simulation, RandomStreams streams) {
  return {simulation.position.calendar, streams.deck(), simulation.banned};
}

void count_shares(const Ended& was, const Ended& now, sim::Tally& tally) {
  ++tally[shared_games];
  tally[judged_games] += int{was.is_judged || now.is_judged};
  for (const Faction faction : all_factions) {
    add_share(tally, share_of(faction), now.shares[faction]);
    add_share(tally, gain_of(faction), now.shares[faction] - was.shares[faction]);
  }
}

// More games narrow only this part of the intervals.
Comparison sampled_comparison(const sim::Tally& tally) {
  Comparison result{tally.trials};
  for (const Faction faction : all_factions) {
    if (tally[shared_games] > 0) {
      result.wins[faction] = mean_share(tally, share_of(faction));
      result.change[faction] = mean_change_of_share(tally, gain_of(faction));
      continue;
    }
    result.wins[faction] = tally.chance(faction_counter(won, faction));
    result.change[faction] =
        chance::paired_difference(tally[faction_counter(gained, faction)],
                                  tally[faction_counter(lost, faction)], tally.trials);
  }
  return result;
}

}  // namespace

Baseline::Baseline(Simulation simulation, std::uint64_t seed)
    : simulation_(std::move(simulation)), seed_(seed) {
  check_simulation(simulation_);
}

Ended Baseline::ending(std::int64_t trial) {
  const auto [page, line] = std::div(trial, std::ssize(Page{}));
  std::unique_lock lock(mutex_);
  const auto known = pages_.find(page);
  if (known != pages_.end() && known->second[line]) return *known->second[line];
  lock.unlock();
  const Ended ended = play_out(simulation_, streams_of_trial({.seed = seed_}, trial));
  lock.lock();
  ++games_played_;
  if (pages_.size() < most_pages) pages_[page][line] = ended;
  return ended;
}

sim::Tally tally_pairs(Baseline& baseline, const Simulation& after, const sim::Plan& plan) {
  check_simulation(after);
  const Simulation& before = baseline.simulation();
  const bool same_start = before.position == after.position && before.play == after.play &&
                          before.solo == after.solo && before.half_played == after.half_played;
  const auto play = [&](sim::Range trials, sim::Tally& tally) {
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      const RandomStreams streams = streams_of_trial(plan, trial);
      // A ban changes nothing in a game that would not have dealt the card. But luck is measured
      // against the cards that could have come, which a ban does change.
      const bool alike =
          same_start && !counts_shares(after) &&
          std::ranges::equal(deck_of(after, streams).cards(), deck_of(before, streams).cards());
      const Ended was = baseline.ending(trial);
      const Ended now = alike ? was : play_out(after, streams);
      if (counts_shares(after)) {
        count_shares(was, now, tally);
        continue;
      }
      ++tally[faction_counter(won, now.winner)];
      if (was.winner == now.winner) continue;
      ++tally[faction_counter(gained, now.winner)];
      ++tally[faction_counter(lost, was.winner)];
    }
  };
  const auto widest_interval = [](const sim::Tally& tally) {
    const Comparison so_far = sampled_comparison(tally);
    double widest = 0;
    for (const Faction faction : all_factions) {
      widest = std::max({widest, so_far.change[faction].width(), so_far.wins[faction].width()});
    }
    return widest;
  };
  return sim::run(plan, {comparison_counters, block_size(after), play, widest_interval});
}

Comparison comparison_from(const sim::Tally& tally) {
  Comparison result = sampled_comparison(tally);
  if (tally[judged_games] == 0) return result;
  const double judged = static_cast<double>(tally[judged_games]) / tally.trials;
  for (const Faction f : all_factions) {
    result.change[f] = change_with_evaluator_error(result.change[f], result.wins[f].value, judged);
    result.wins[f] = with_evaluator_error(result.wins[f], judged);
  }
  return result;
}

}  // namespace coinsim::liberty
