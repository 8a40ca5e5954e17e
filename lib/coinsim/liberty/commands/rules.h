// Internal. The Commands (3) and Special Activities (4): where each may go, and the rules
// themselves, each of which either refuses an order or carries it out.
#pragma once

#include "coinsim/liberty/commands/action.h"

namespace coinsim::liberty {

// Hands the order to its rule.
Refusal carry_out(Action& action, const Order& order);

// The British

SpaceSet regular_spaces(const State& state);
SpaceSet tory_spaces(const State& state);
int tories_allowed(const State& state, Space space);
SpaceSet garrison_cities(const State& state);
SpaceSet displacement_cities(const State& state);

Refusal british_muster(Action& action, const Order& order);
Refusal british_build(Action& action, const Order& order);
Refusal reward(Action& action, const Order& order);
Refusal garrison(Action& action, const Order& order);
Refusal displace(Action& action, const Order& order);
Refusal british_naval_pressure(Action& action);

// The Patriots

SpaceSet rally_spaces(const State& state);
int militia_allowed(const State& state, Space space);
SpaceSet rabble_spaces(const State& state);
SpaceSet persuasion_spaces(const State& state);

Refusal rally(Action& action, const Order& order);
Refusal rabble_rouse(Action& action, const Order& order);
Refusal persuade(Action& action, const Order& order);

// The Indians

SpaceSet gather_spaces(const State& state);
Cost gather_cost(const Action& action, Space space);
int war_parties_allowed(const State& state, Space space);
int village_price(const State& state, Space space);  // in War Parties
SpaceSet raid_reach(const State& state, Space from);
SpaceSet trade_spaces(const State& state);
SpaceSet plunder_spaces(const Action& action);

Refusal gather(Action& action, const Order& order);
Refusal scout(Action& action, const Order& order);
Refusal raid(Action& action, const Order& order);
Refusal trade(Action& action, const Order& order);
Refusal plunder(Action& action, const Order& order);

// The French

SpaceSet mobilization_spaces(const State& state);
SpaceSet french_muster_spaces(const State& state);

Refusal mobilize(Action& action, const Order& order);
Refusal hortalez(Action& action, const Order& order);
Refusal french_muster(Action& action, const Order& order);
Refusal french_build(Action& action, const Order& order);
Refusal prepare_for_war(Action& action, const Order& order);
Refusal french_naval_pressure(Action& action);

// What several factions' rules share

// Checks that the order names only these kinds, and that the space holds them.
Refusal check_present(const Action& action, const Order& order, PieceSet kinds);
Refusal check_supply(const Action& action, Piece piece, int number, Space space);
Refusal check_stronghold(const Action& action, Piece stronghold, Space space);
// Replaces the order's pieces with a Fort or Village.
void build_with(Action& action, const Order& order, Piece stronghold);
// 3.3.1, 3.4.1: places the order's Militia or War Parties, as the space's one option.
Refusal place_underground(Action& action, const Order& order, Cost cost);
// 3.3.1, 3.4.1: Militia or War Parties move in to a Fort or Village, and all there go Underground.
Refusal regroup(Action& action, const Order& order, Piece stronghold, Cost cost);

// The ally's price for joining a March or Battle in one space. Rochambeau waives the French's.
int ally_fee(const State& state, Faction faction);

// March (3.2.3, 3.3.2, 3.4.2, 3.5.4)

SpaceSet march_reach(const State& state, Faction faction, Space from);
Refusal march(Action& action, const Order& order);
Refusal move_by_event(Action& action, const Order& order);
void locate_enemies(Action& action);

// Battle (3.2.4, 3.3.3, 3.5.5, 3.6)

SpaceSet battle_spaces(const State& state, Faction attacker);
bool ally_could_join(const State& state, Faction attacker, Space space);
Refusal battle(Action& action, const Order& order);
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
Refusal strike(Action& action, const Order& order);

}  // namespace coinsim::liberty
