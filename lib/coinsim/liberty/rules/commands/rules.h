// Internal. The Commands (3) and Special Activities (4): where each may go, and the rules
// themselves.
#pragma once

#include "coinsim/liberty/rules/commands/action.h"

namespace coinsim::liberty {

// `check` makes the tests that are the rule's own, and Action the ones common to all. By the time
// of `carry_out`, Action has selected the space and paid.
struct Rule {
  Price (*check)(const Action&, const Order&);
  void (*carry_out)(Action&, const Order&);
};
const Rule& rule_for(Verb verb, Faction faction);

namespace rule {
extern const Rule british_muster, british_fort, reward, garrison, displace, british_naval_pressure;
extern const Rule rally, patriot_fort, militia_regroup, promote, rabble_rouse, persuade;
extern const Rule gather, village, war_party_regroup, scout, raid, trade, plunder;
extern const Rule mobilize, hortalez, french_muster, french_fort, prepare, french_naval_pressure;
extern const Rule march, move, battle, strike;
}  // namespace rule

// The British

inline constexpr int most_regulars_mustered = 6;

SpaceSet regular_spaces(const State& state);
SpaceSet tory_spaces(const State& state);
Counts tories_allowed(const State& state);
// 3.2.1: those selected, and those where cubes could still Muster.
SpaceSet muster_spaces(const Action& action);
SpaceSet garrison_cities(const State& state);
SpaceSet displacement_cities(const State& state);

// The Patriots

SpaceSet rally_spaces(const State& state);
int militia_allowed(const State& state, Space space);
SpaceSet rabble_spaces(const State& state);
SpaceSet persuasion_spaces(const State& state);

// The Indians

SpaceSet gather_spaces(const State& state);
Cost gather_cost(const Action& action, Space space);
int war_parties_allowed(const State& state, Space space);
int village_price(const State& state, Space space);  // in War Parties
SpaceSet raid_spaces(const State& state);
SpaceSet raid_reach(const State& state, Space from);
SpaceSet trade_spaces(const State& state);
SpaceSet plunder_spaces(const Action& action);

// The French

inline constexpr int most_french_mustered = 4;

SpaceSet mobilization_spaces(const State& state);
SpaceSet french_muster_spaces(const State& state);
int french_recruits(const State& state);  // 4.5.1

// What several factions' rules share

// One Resource, unless the space has been paid for.
inline Cost per_space(const Action& action, Space space) {
  return {action.progress.selected.has(space) ? 0 : 1};
}
// Checks that the order names only these kinds, and that they are `there`.
Refusal check_present(const Pieces& there, const Order& order, PieceSet kinds);
Refusal check_supply(const Action& action, Piece piece, int number, Space space);
// How many of a faction's units a Fort or Village replaces.
int building_price(const State& state, Faction faction, Space space);
// Checks that so many are named and there, and that the Fort or Village can come.
Refusal check_building(const Action& action, const Order& order, Piece stronghold);
// Replaces the order's pieces with a Fort or Village.
void build_with(Action& action, const Order& order, Piece stronghold);

// 3.3.1, 3.4.1: each space of a Rally or Gather takes one option, of which these are two.

bool has_had_its_option(const Action& action, const Order& order);
void place_underground(Action& action, const Order& order);
// Militia or War Parties move in to a Fort or Village, and all there go Underground.
Refusal check_regroup(const Action& action, const Order& order, Piece stronghold);
void regroup(Action& action, const Order& order);

// The ally's price for joining a March or Battle in one space. Rochambeau waives the French's.
int ally_fee(const State& state, Faction faction);

// March (3.2.3, 3.3.2, 3.4.2, 3.5.4)

inline constexpr PerFaction<PieceSet> marchers{british_cubes | war_parties, rebellion_pieces& units,
                                               rebellion_cubes, war_parties};
SpaceSet march_reach(const State& state, Faction faction, Space from);
// 3.5.4: where a group of French may go, with or without Continentals.
SpaceSet french_destinations(const State& state, const Pieces& group);

// Battle (3.2.4, 3.3.3, 3.5.5, 3.6)

SpaceSet battle_spaces(const State& state, Faction attacker);
bool ally_could_join(const State& state, Faction attacker, Space space);
// Activation, dice, removal and Win the Day.
void fight(Game& game, Space space, Battle battle);

// Skirmish, Partisans and War Path (4.2.2, 4.3.2, 4.3.3, 4.4.2, 4.5.2) are one procedure: remove
// one target; or two, or an unguarded stronghold, at the price of one striker.
struct Strike {
  Piece striker;
  PieceSet targets;
  Piece stronghold;
  PieceSet guards;
  std::optional<Leader> leader;  // who removes one more Militia

  int heavy_strikers() const { return underground.has(striker) ? 2 : 1; }
};
Strike strike_of(Verb verb, Faction faction);
// 4.1: whether the order is a strike that is legal only during its March or Garrison, before that
// has Activated anyone.
bool strikes_before_activation(const Action& action, const Order& order);

}  // namespace coinsim::liberty
