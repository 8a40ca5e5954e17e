// Internal. How a non-player moves its pieces, by March or by whatever an Event allows.
#pragma once

#include "coinsim/falling_sky/players/non_player/turn.h"

namespace coinsim::falling_sky {

struct Route {
  std::array<Region, 3> regions{};
  std::uint8_t legs = 0;
  std::uint8_t harassment = 0;   // Losses on the way
  std::optional<Region> scouts;  // where it Reveals Warbands, so as to pass them
};

// Where a group can go from one Region, each by the way with the least Harassment.
struct Routes {
  RegionSet open;
  PerRegion<Route> to;
};
// With `scouts`, so many of its Auxilia may Reveal Warbands in one Region on the way (8.8.1).
Routes routes_from(const Turn& turn, Region from, Forces group, int most_losses, int scouts = 0);
// The whole group goes, or what is left of it.
bool travel(Turn& turn, Region from, const Route& route, Forces group, Forces borrowed = {});

// The Losses that the faction must expect from Harassment there (8.4.2).
int harassment_in(const Turn& turn, Region region, int fewer_hidden = 0);

// For Warbands with no Leader.
RegionSet reach_of(const Turn& turn, Region from);
bool go(Turn& turn, Region from, Region to, Forces group);

// What a faction leaves in a Region that it moves out of.
enum class Leave : std::uint8_t { nothing, one_warband, one_and_control };
// The Warbands that may go. `gone` other pieces are leaving too.
Forces spare_warbands(const Turn& turn, Region region, Leave leave, int gone = 0);

inline int needed_for_control(const Turn& turn, Region region) {
  return turn.state.needed_for_control(region, turn.me);
}

// Warbands brought to one Region from the fewest others, within what the faction can pay.
struct Levy {
  Region to;
  int wanted = any_number;
  Leave leave = Leave::one_and_control;
  RegionSet not_from;  // and counted as paid for

  // How many would come.
  int size(const Turn& turn) const;
  void bring(Turn& turn) const;
};

// 8.5.5, 8.6.5: the Regions that it could gain Control of with Warbands.
RegionSet within_control_reach(const Turn& turn);
// The Regions with its pieces that are within one of this.
inline int own_regions_near(const Turn& turn, Region region, RegionSet emptied = {}) {
  return ((within_one(region) & turn.state.with(turn.me)) - emptied - region).size();
}

// 8.5.6, 8.6.7, 8.7.7
void gallic_quarters(Turn& turn, Box box);

// roman_march.cpp: 8.8.1
bool roman_march(Turn& turn, RegionSet threatened);
// roman_scout.cpp
void roman_scout(Turn& turn);
// The Auxilia that can leave a Region without costing Roman Control or giving an enemy Control,
// once `gone` other pieces have left.
int spare_auxilia(const State& state, Region region, int gone = 0);
// The most Losses that one enemy's Attack could cause these Romans there.
int losses_to_attack(const State& state, Region region, Faction enemy, Forces romans);

}  // namespace coinsim::falling_sky
