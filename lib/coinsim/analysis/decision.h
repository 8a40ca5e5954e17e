// Internal. A faction's choice at some moment of a game.
#pragma once

#include "coinsim/analysis/volume.h"
#include "coinsim/record/script.h"
#include "coinsim/seats/rollout.h"

namespace coinsim::analysis {

template <class V>
struct Decision {
  CardSteps<V> card_steps;  // with the non-players of the game itself, whoever is taken to play on
  Faction<V> faction{};
  Lineup<V> lineup;            // who plays on afterwards
  bool as_non_player = false;  // 8.1: this Command is not Limited, and takes no pieces from the map
  // A card that pre-empts is weighed against keeping it, and not against the faction's turns.
  bool only_this_question = false;

  const Calendar<V>& calendar() const { return card_steps.start.calendar; }

  // The rules by which an option's steps must be legal.
  Seating<V> seating_of_steps() const {
    return {with_own_rules(card_steps.non_players), card_steps.solo};
  }

  // Games that go on with these steps, and games in which the seat's own player chooses.
  Simulation<V> after(Steps<V> plan) const {
    return starting_at(
        {card_steps, {plan.begin(), plan.end()}, with_own_rules(lineup.non_players())},
        lineup.from(card_steps.start));
  }
  Simulation<V> left_to_seat() const {
    return starting_at({card_steps}, lineup.from(card_steps.start));
  }

 private:
  FactionSet<V> with_own_rules(FactionSet<V> non_players) const {
    return as_non_player ? non_players | faction : non_players - faction;
  }
};

// The faction that has a choice now, unless that is chance, or one that no person can play.
template <class V>
std::optional<Faction<V>> seat_to_choose(const GameHistory<V>& history) {
  const auto faction = history.pending().faction();
  return faction && V::seats.has(*faction) ? faction : std::nullopt;
}

// The choice at hand. Throws InputError if no faction has one.
template <class V>
Decision<V> decision_at(const GameHistory<V>& history) {
  const auto faction = seat_to_choose(history);
  if (!faction) throw InputError("no faction has a choice: " + what_is_due(history.pending()));
  const Heading<V>& heading = history.heading();
  return {history.card_steps(), *faction, lineup_of(heading).with_stand_ins(),
          heading.non_players.has(*faction)};
}

// Advice and `status` play counts of games and never for a time, so that a seed gives one answer.
// This is about how long a card takes at the table, where 1 is a card between four `quick`.
template <class V>
double cost_of_card(const Lineup<V>& lineup) {
  const auto searchers = static_cast<double>(std::ranges::count_if(lineup.play.values, searches));
  return V::Analysis::cost_of_card(searchers);
}

// The same for a whole game from here.
template <class V>
double cost_of_game(const Calendar<V>& calendar, const Lineup<V>& lineup) {
  return cost_of_card(lineup) * V::Analysis::cards_to_play(calendar);
}

}  // namespace coinsim::analysis
