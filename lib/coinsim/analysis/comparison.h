// Internal. What a change to a position is worth, from games played both ways on the same luck.
#pragma once

#include <map>
#include <mutex>

#include "coinsim/analysis/evaluator_error.h"
#include "coinsim/analysis/win_shares.h"
#include "coinsim/seats/rollout.h"
#include "coinsim/sim/runner.h"

namespace coinsim::analysis {

template <class V>
struct Comparison {
  std::int64_t games = 0;
  PerSeat<V, chance::Estimate> wins;    // after the change
  PerSeat<V, chance::Estimate> change;  // on the same luck
};

template <class V>
struct Ended {
  typename V::Faction winner{};
  bool is_judged = false;         // by the evaluator
  std::array<float, 4> shares{};  // in place of the winner, where games count as shares of a win
};

template <class V>
Ended<V> play_out(const Simulation<V>& simulation, RandomStreams streams) {
  if (counts_shares(simulation)) {
    const auto game = play_for_shares(simulation, streams);
    Ended<V> ended{.is_judged = !game.result};
    for (const auto f : V::seats) ended.shares[index(f)] = static_cast<float>(game.wins[f]);
    return ended;
  }
  return {Rollout<V>(simulation, streams).play().winner};
}

// The games without the change. Each is played once, however many changes it is compared with.
template <class V>
class Baseline {
 public:
  Baseline(Simulation<V> simulation, std::uint64_t seed)
      : simulation_(std::move(simulation)), seed_(seed) {
    check_simulation(simulation_);
  }

  const Simulation<V>& simulation() const { return simulation_; }
  std::int64_t games_played() const { return games_played_; }

  // Any thread may ask.
  Ended<V> ending(std::int64_t trial) {
    const auto [page, line] = std::div(trial, std::ssize(Page{}));
    std::unique_lock lock(mutex_);
    const auto known = pages_.find(page);
    if (known != pages_.end() && known->second[line]) return *known->second[line];
    lock.unlock();
    const Ended<V> ended = play_out(simulation_, streams_of_trial({.seed = seed_}, trial));
    lock.lock();
    ++games_played_;
    if (pages_.size() < most_pages) pages_[page][line] = ended;
    return ended;
  }

 private:
  using Page = std::array<std::optional<Ended<V>>, 1024>;
  static constexpr std::size_t most_pages = 1 << 11;  // 48 MB; games past those are played again

  Simulation<V> simulation_;
  std::uint64_t seed_;
  std::mutex mutex_;
  std::map<std::int64_t, Page> pages_;
  std::int64_t games_played_ = 0;
};

// Three rows of a counter for each faction; then games counted as shares of a win, and two counters
// for each such figure.
namespace pair_counter {

enum Row : std::size_t { won, gained, lost };
inline constexpr std::size_t shared = 12;
constexpr std::size_t share_of(std::size_t faction) { return shared + 1 + 4 * faction; }
constexpr std::size_t gain_of(std::size_t faction) { return share_of(faction) + 2; }
inline constexpr std::size_t judged = 29;  // games of which the evaluator ended either
inline constexpr std::size_t end = 30;

}  // namespace pair_counter

// More games narrow only this part of the intervals.
template <class V>
Comparison<V> sampled_comparison(const sim::Tally& tally) {
  using namespace pair_counter;
  Comparison<V> result{tally.trials};
  for (const auto faction : V::seats) {
    if (tally[shared] > 0) {
      result.wins[faction] = mean_share(tally, share_of(index(faction)));
      result.change[faction] = mean_change_of_share(tally, gain_of(index(faction)));
      continue;
    }
    result.wins[faction] = tally.chance(faction_counter(won, faction));
    result.change[faction] =
        chance::paired_difference(tally[faction_counter(gained, faction)],
                                  tally[faction_counter(lost, faction)], tally.trials);
  }
  return result;
}

// Its intervals allow for the evaluator's error, if that judged any game.
template <class V>
Comparison<V> comparison_from(const sim::Tally& tally) {
  Comparison<V> result = sampled_comparison<V>(tally);
  if (tally[pair_counter::judged] == 0) return result;
  const double judged = static_cast<double>(tally[pair_counter::judged]) / tally.trials;
  for (const auto f : V::seats) {
    result.change[f] =
        change_with_evaluator_error<V>(result.change[f], result.wins[f].value, judged);
    result.wins[f] = with_evaluator_error<V>(result.wins[f], judged);
  }
  return result;
}

template <class V>
void count_pair(const Ended<V>& was, const Ended<V>& now, bool by_shares, sim::Tally& tally) {
  using namespace pair_counter;
  if (by_shares) {
    ++tally[shared];
    tally[judged] += int{was.is_judged || now.is_judged};
    for (std::size_t faction = 0; faction < now.shares.size(); ++faction) {
      add_share(tally, share_of(faction), now.shares[faction]);
      add_share(tally, gain_of(faction), now.shares[faction] - was.shares[faction]);
    }
    return;
  }
  ++tally[faction_counter(won, now.winner)];
  if (was.winner == now.winner) return;
  ++tally[faction_counter(gained, now.winner)];
  ++tally[faction_counter(lost, was.winner)];
}

// The plan has the baseline's seed.
template <class V>
sim::Tally tally_pairs(Baseline<V>& baseline, const Simulation<V>& after, const sim::Plan& plan) {
  check_simulation(after);
  const Simulation<V>& before = baseline.simulation();
  const bool by_shares = counts_shares(after);
  const bool same_start = before.position == after.position && before.play == after.play &&
                          before.solo == after.solo && before.half_played == after.half_played;
  const auto play = [&](sim::Range trials, sim::Tally& tally) {
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      const RandomStreams streams = streams_of_trial(plan, trial);
      const auto deck_of = [&](const Simulation<V>& games) {
        return typename V::Deck(games.position.calendar, streams.deck(), games.banned);
      };
      // A ban changes nothing in a game that would not have dealt the card. But luck is measured
      // against the cards that could have come, which a ban does change.
      const bool alike = same_start && !by_shares &&
                         std::ranges::equal(deck_of(after).cards(), deck_of(before).cards());
      const Ended<V> was = baseline.ending(trial);
      count_pair(was, alike ? was : play_out(after, streams), by_shares, tally);
    }
  };
  const auto widest_interval = [](const sim::Tally& tally) {
    const Comparison<V> so_far = sampled_comparison<V>(tally);
    double widest = 0;
    for (const auto faction : V::seats) {
      widest = std::max({widest, so_far.change[faction].width(), so_far.wins[faction].width()});
    }
    return widest;
  };
  return sim::run(plan, {pair_counter::end, block_size(after), play, widest_interval});
}

}  // namespace coinsim::analysis
