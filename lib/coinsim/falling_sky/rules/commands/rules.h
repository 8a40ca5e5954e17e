// Internal. The rule for each order: what makes it legal, what it costs, and what it does. An
// Action has already checked its Terms. Players plan with the other functions here.
#pragma once

#include "coinsim/falling_sky/rules/commands/action.h"

namespace coinsim::falling_sky {

struct Rule {
  // It changes nothing. Where agreement is needed and not yet refused, it counts on that.
  Price (*check)(const Action&, const Order&);
  // The order has been paid for.
  void (*carry_out)(Action&, const Order&);
  // Asks for the agreement that the order counts on, and returns whether it was all given.
  bool (*negotiate)(Action&, const Order&) = nullptr;
};

namespace rules {
// rally.cpp
extern const Rule recruit, rally;
// march.cpp
extern const Rule march, hide, onward, move;
// strike.cpp
extern const Rule seize, raid, battle, declare;
// specials.cpp
extern const Rule build, scout, reveal, entreat, devastate, trade, suborn, enlist, rampage;
// asides.cpp
extern const Rule borrow, enter, disband, transfer;
}  // namespace rules

// Refusals that several rules give.
inline constexpr const char* selected_twice = "3.1, 4.1: a Region is selected only once";
inline constexpr const char* not_available = "1.4.1: that many are not Available";
inline constexpr const char* not_open_tribe =
    "1.4.2: an Ally goes to a Subdued Tribe, and not one that is kept for another faction";
inline constexpr const char* whose_tribe = "1.3.2: name a Tribe that has that faction's Ally";
inline constexpr const char* out_of_range =
    "4.1.2: that Region is too far from the faction's Leader";
inline constexpr const char* not_borrowing =
    "4.5.1, card 38: first Enlist, or borrow, in that Region";
inline constexpr const char* seize_with_build =
    "4.2.1: Build changes no Tribe where the Romans Seize";
inline constexpr const char* not_to_britannia =
    "4.1.3: no Special Ability goes with a March to or from Britannia";

// 3.2.2 and the like: what March or Battle costs in a Region that is not Devastated; and in this
// one.
int usual_cost(const Action& action);
int cost_to_select(const Action& action, Region region);

// The Regions in Supply Lines, if all who have not refused agree; and by those that have agreed.
RegionSet hoped_supply(const Action& action, RegionSet as_if_own = {});
RegionSet sure_supply(const Action& action, RegionSet as_if_own = {});
// Asks until it is known which of these Regions are in Supply Lines. True if all that were hoped
// for are.
bool ask_for_supply(Action& action, RegionSet regions, RegionSet as_if_own = {});

// The Subdued Tribes of a Region where the faction's Ally may stand.
inline TribeSet open_tribes(const State& state, Region region, Faction faction) {
  return state.tribes_in(region) & state.subdued() & tribes_open_to(faction);
}

// 3.2.1, 3.3.1: whether it has the Control that a new Ally needs, or something as good.
bool may_place_ally(const Action& action, Region region);
// 3.2.1, card 55: whether a Recruit or Rally can cost nothing in some Region.
bool may_muster_free(const Action& action);
// 3.2.1, 3.3.1: how many Auxilia or Warbands the Command may place there.
int muster_limit(const Action& action, Region region);

// 3.2.2, 3.3.2
int origin_cost(const Action& action, Region region);
// The pieces that could still March or move from there, as they will be once it is selected.
Side movable(const Action& action, Region region);
// What is left of the group that Marched last, and whether an Event still sends it on.
Side marching_group(const Action& action);
bool is_on_its_way(const Action& action);
// 3.2.2: how many Regions a group may enter, and whether it must stop after this border.
int most_legs(const Action& action, Forces group);
bool stops_march(const State& state, Region from, Region to);

// 3.3.3
int most_raiders(const Action& action);
bool can_be_raided(const Action& action, Region region, Faction target);

// Its Attack in that Region.
Attack attack_of(const Action& action, Region region, Faction target, Verb verb);
// 4.3.3
inline bool outnumbers_hidden(const Board& board, const Attack& attack) {
  return attack.attacker.all()[Kind::hidden] >
         board.at(attack.region, attack.defender)[Kind::hidden];
}

// 4.2.2: the Auxilia that have not moved in this Scout.
Forces free_to_scout(const Action& action, Region region);
// The Warbands there that have no Scouted marker.
int unscouted(const Board& board, Region region);
// The chooser marks up to so many Warbands as Scouted.
void mark_scouted(Game& game, Faction chooser, Region region, int count);

// 4.3.2
constexpr int devastation_losses(Faction faction, Forces forces) {
  return forces.count(mobile_kinds - Kind::leader) / (faction == Faction::arverni ? 4 : 3);
}

// 4.4.1: with the agreement of these factions.
int trade_yield(const Action& action, const Order& order, FactionSet agreeing);

// What an order would still come to, once another faction has refused its part in it.
Context about_proceeding(const Action& action, const Order& order);

// 4.5.1
RegionSet enlist_regions(const State& state);
// The Germans' free Limited Command.
Terms enlisted_terms(const Action& action);

// 1.5.2: one faction says how many Resources it gives, up to `most`. Returns how many.
int ask_to_give(Game& game, Faction giver, Faction taker, int least, int most);

}  // namespace coinsim::falling_sky
