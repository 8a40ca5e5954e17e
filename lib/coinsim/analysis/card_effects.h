// Internal. What each card's coming up early is worth.
#pragma once

#include "coinsim/analysis/volume.h"
#include "coinsim/seats/rollout.h"
#include "coinsim/sim/runner.h"

namespace coinsim::analysis {

template <class V>
struct CardEffect {
  Card<V> card;
  std::int64_t games;                   // in which it came early
  PerSeat<V, chance::Estimate> change;  // against the games in which it did not
};

// Early is among the next `within` Events dealt. The shuffle is a fair trial of each card, so one
// run measures them all. A card that was always early, or never, is left out.
template <class V>
std::vector<CardEffect<V>> card_effects(const Simulation<V>& simulation, int within,
                                        const sim::Plan& plan) {
  constexpr std::size_t events = index(Card<V>::last_event);
  check_simulation(simulation);
  // Row 0 has every game's winner, and row n those of the games with card n early.
  const auto play = [&](sim::Range trials, sim::Tally& tally) {
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      Rollout<V> rollout(simulation, streams_of_trial(plan, trial));
      const Faction<V> winner = rollout.play().winner;
      ++tally[faction_counter(0, winner)];
      int left = within;
      for (const Card<V> card : rollout.deck.cards()) {
        if (!starts_round(card) && left-- > 0) ++tally[faction_counter(index(card), winner)];
      }
    }
  };
  const sim::Tally tally = sim::run(plan, {4 * (events + 1), block_size(simulation), play});

  std::vector<CardEffect<V>> effects;
  for (std::size_t number = 1; number <= events; ++number) {
    CardEffect<V> effect{static_cast<Card<V>>(number), 0};
    for (const auto faction : V::seats) effect.games += tally[faction_counter(number, faction)];
    if (effect.games == 0 || effect.games == tally.trials) continue;
    for (const auto faction : V::seats) {
      const auto early = tally[faction_counter(number, faction)];
      effect.change[faction] = chance::difference(
          chance::wilson(early, effect.games),
          chance::wilson(tally[faction_counter(0, faction)] - early, tally.trials - effect.games));
    }
    effects.push_back(effect);
  }
  return effects;
}

}  // namespace coinsim::analysis
