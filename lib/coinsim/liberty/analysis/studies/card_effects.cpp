#include "coinsim/liberty/analysis/studies/card_effects.h"

#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/sim/runner.h"

namespace coinsim::liberty {

std::vector<CardEffect> card_effects(const Simulation& simulation, int within,
                                     const sim::Plan& plan) {
  check_simulation(simulation);
  // Row 0 has every game's winner, and row n those of the games with card n early.
  const auto play = [&](sim::Range trials, sim::Tally& tally) {
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      Rollout rollout(simulation, streams_of_trial(plan, trial));
      const Faction winner = rollout.play().winner;
      ++tally[faction_counter(0, winner)];
      int left = within;
      for (const Card card : rollout.deck.cards()) {
        if (!is_winter_quarters(card) && left-- > 0) ++tally[faction_counter(index(card), winner)];
      }
    }
  };
  const sim::Tally tally =
      sim::run(plan, {4 * index(Card::first_winter), block_size(simulation), play});

  std::vector<CardEffect> effects;
  for (int number = 1; number <= number_of(Card::last_event); ++number) {
    CardEffect effect{card_numbered(number), 0};
    for (const Faction faction : all_factions) {
      effect.games += tally[faction_counter(number, faction)];
    }
    if (effect.games == 0 || effect.games == tally.trials) continue;
    for (const Faction faction : all_factions) {
      const auto early = tally[faction_counter(number, faction)];
      effect.change[faction] = chance::difference(
          chance::wilson(early, effect.games),
          chance::wilson(tally[faction_counter(0, faction)] - early, tally.trials - effect.games));
    }
    effects.push_back(effect);
  }
  return effects;
}

}  // namespace coinsim::liberty
