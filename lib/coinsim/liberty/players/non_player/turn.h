// Internal. A non-player giving orders, and the four flowcharts.
#pragma once

#include "coinsim/liberty/players/non_player/board.h"
#include "coinsim/liberty/players/non_player/bot.h"

namespace coinsim::liberty::bots {

struct Turn : Bot {
  Action& action;
  VerbSet verbs;      // of those the terms allow, the ones to consider
  SpaceSet where;     // may be selected
  SpaceSet origins;   // units may leave
  SpaceSet& battles;  // selected for Battle and not yet fought
  // In a Brilliant Stroke's first Command: the space that a Command with no origin must select.
  std::optional<Space> leader;

  bool may(Verb verb) const {
    return verbs.has(verb) && !(all_specials.has(verb) && action.special().value_or(verb) != verb);
  }
  // Whether a Special Activity could begin now.
  bool may_begin(Verb special) const { return verbs.has(special) && !action.special(); }
  SpaceSet selected() const { return action.progress.selected; }
  bool executed() const { return action.progress.command.has_value(); }

  // The spaces still open to a Command whose box allows `limit`: any if one more can be paid for.
  SpaceSet open(int limit = any_number) const {
    const bool room = selected().size() < limit && action.spaces_left() > 0 && action.affords({1});
    return room ? where : selected();
  }
  // The same for a Command that moves nothing.
  SpaceSet here(int limit = any_number) const {
    return leader ? open(limit) & *leader : open(limit);
  }
  SpaceSet fresh(int limit = any_number) const { return open(limit) - selected(); }
  // Where a strike may go. Battles that are only planned count as selected.
  SpaceSet open_to(Verb strike) const {
    const SpaceSet planned = action.terms.kind == Terms::Kind::stroke ? SpaceSet{} : battles;
    return action.terms.where - action.special_spaces() - action.closed_to(strike) - planned;
  }

  // Ends a Command's moves, and says whether a Special Activity may now follow it.
  bool ready_for_special() const {
    if (!executed() || action.special() || !(verbs & all_specials)) return false;
    action.end_movement();
    return true;
  }

  void give(const char* box, const Order& order) const {
    note(box);
    action.execute(order);
  }
  // The same for an order that may be illegal, and is then dropped.
  bool offer(const char* box, const Order& order) const {
    if (game.watched() && action.allows(order)) note(box);
    return !action.give(order);
  }
};

// Skirmish, Partisans or War Path (4), as far as it can go in each space.
struct Strikes {
  Strike rule;
  Counts units;    // how many it would remove
  SpaceSet razes;  // a Fort or Village instead

  Strikes(const Turn& t, Verb verb);
  SpaceSet spaces() const { return (units > 0) | razes; }
  // The order for the largest strike, the Fort or Village first.
  Order order(const Turn& t, Verb verb, Space space) const;
};

// Each returns whether it executed anything.
struct Flowchart {
  bool (*select)(Turn&);   // from the top of the chart
  bool (*command)(Turn&);  // straight from the box of the Command that the turn allows
  bool (*special)(Turn&);  // a strike that an Event grants
};
extern const Flowchart british_flowchart;
extern const Flowchart patriot_flowchart;
extern const Flowchart french_flowchart;
extern const Flowchart indian_flowchart;

// The first of `options` that executes anything.
template <class... Options>
bool first_possible(Turn& t, Options... options) {
  return (options(t) || ...);
}

// The same for the Commands along a flowchart's "If none" arrows.
template <class... Commands>
bool first_command(Turn& t, Commands... commands) {
  return ((commands(t) || (t.note("8.1: that Command can do nothing"), false)) || ...);
}

// 8.5.2, 8.7.2: picks a Fort or Village, brings in the `spare` Active units next to it, and flips
// all.
void hide_at_one_of(Turn& t, const char* box, SpaceSet homes, const Counts& spare);

// The Marches (8.4.3, 8.5.4, 8.6.5, 8.7.3), without their Special Activities.
bool march_british(Turn& t);
bool march_patriots(Turn& t);
bool march_french(Turn& t);
bool march_indians(Turn& t);
// Card 51: a March to where the faction could then Battle with advantage.
bool march_to_battle(Turn& t);

// 8.4.4, 8.5.1, 8.6.6: the Battles worth fighting, and the best of them.
Battle planned_battle(const State& state, Faction attacker, Space space, bool with_ally);
std::optional<Space> best_battle(const Bot& bot, SpaceSet spaces);

// All Battles are selected before any is fought, so that a Special Activity can come between.
struct BattlePlan {
  std::array<Order, all_spaces.size()> orders;
  int count = 0;
  int cost = 0;
  bool common_cause = false;

  BattlePlan(Turn& t, SpaceSet spaces);
  void fight(Turn& t, const char* box) const;
};

// 8.4.5: the best space to Reward Loyalty, where `levels` could be bought in each.
std::optional<Space> best_reward(const Bot& bot, SpaceSet spaces, const Counts& levels);

}  // namespace coinsim::liberty::bots
