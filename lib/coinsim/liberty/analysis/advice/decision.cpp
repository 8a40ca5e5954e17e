#include "coinsim/liberty/analysis/advice/decision.h"

#include "coinsim/error.h"

namespace coinsim::liberty {
namespace {

FactionSet with_own_rules(FactionSet non_players, const Decision& decision) {
  return decision.as_non_player ? non_players | decision.faction : non_players - decision.faction;
}

}  // namespace

Seating Decision::seating_of_steps() const {
  return {with_own_rules(card_steps.non_players, *this), card_steps.solo};
}

Simulation Decision::after(std::span<const Step> plan) const {
  return starting_at(
      {card_steps, {plan.begin(), plan.end()}, with_own_rules(lineup.non_players(), *this)},
      lineup.from(card_steps.start));
}

Decision decision_at(const GameHistory& history) {
  const auto faction = history.pending().faction();
  if (!faction) throw InputError("no faction has a choice: " + what_is_due(history.pending()));
  const Heading& heading = history.heading();
  return {history.card_steps(), *faction, lineup_of(heading).with_stand_ins(),
          heading.non_players.has(*faction)};
}

}  // namespace coinsim::liberty
