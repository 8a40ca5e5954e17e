// Internal. Buying Support and Opposition (6.4). Muster uses Reward Loyalty too.
#pragma once

#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

inline constexpr int most_winter_levels = 2;  // 6.4.1, 6.4.2: in each space

inline SpaceSet loyalty_spaces(const State& state) {
  return state.british_control() & state.with(Piece::british_regular) & state.with(Piece::tory) &
         (populated - state.at(Level::active_support));
}

inline int markers_in(const State& state, Space space) {
  return state.propaganda[space] + state.raids[space];
}

// Gage makes the first shift in his space free.
inline int loyalty_cost(const State& state, Space space, int levels) {
  return markers_in(state, space) + levels - int{levels > 0 && state.leads(Leader::gage, space)};
}

// The most levels that `resources` buy.
inline int loyalty_levels(const State& state, Space space, int resources) {
  int levels = static_cast<int>(Level::active_support) - state.levels[space];
  while (levels > 0 && loyalty_cost(state, space, levels) > resources) --levels;
  return levels;
}

// 6.4.1
inline int winter_loyalty_levels(const State& state, Space space, int resources) {
  return std::min(most_winter_levels, loyalty_levels(state, space, resources));
}

// The caller pays.
inline void reward_loyalty(State& state, Space space, int levels) {
  state.propaganda[space] = state.raids[space] = 0;
  state.shift(space, levels, Level::active_support);
}

// 6.4.2
inline SpaceSet committee_spaces(const State& state) {
  return state.rebellion_control() & state.with(patriot_pieces) &
         (populated - state.at(Level::active_opposition));
}

inline int committee_cost(const State& state, Space space, int levels) {
  return state.raids[space] + levels;
}

inline int committee_levels(const State& state, Space space, int resources) {
  const int room = state.levels[space] - static_cast<int>(Level::active_opposition);
  return std::clamp(resources - committee_cost(state, space, 0), 0,
                    std::min(most_winter_levels, room));
}

}  // namespace coinsim::liberty
