// Internal. What the evaluator is told of a position: all that a player sees, and no more.
#pragma once

#include "coinsim/falling_sky/players/search/search.h"
#include "coinsim/learn/examples.h"
#include "coinsim/search/inputs.h"

namespace coinsim::falling_sky {

// A run of inputs, with the length of each of its axes. The last axis changes fastest.
struct InputBlock {
  std::string_view name;
  int rows;
  int columns = 1;
};

// Saved weights depend on this order. Raise the version whenever an input changes its meaning, so
// that older weights are refused. New inputs go at the end of the whole's, and need no change.
inline constexpr std::uint64_t layout_version = 1;

// A row is a Region, or else a faction, wherever there are 17 or 5 of them.
inline constexpr InputBlock region_blocks[]{
    {"control", 17, 6},      {"light_in", 17, 5},   {"allies_in", 17, 5},
    {"leader_in", 17, 5},    {"legions_in", 17},    {"present_in", 17, 5},
    {"control_value", 4, 6}, {"subdued", 5, 6},     {"dispersed", 4},
    {"gathering", 4},        {"city", 6},           {"devastated", 6},
    {"present", 32},         {"light", 5, 13},      {"light_amount", 5},
    {"hidden", 5, 7},        {"hidden_amount", 5},  {"scouted", 5},
    {"allies", 5, 4},        {"stronghold", 5},     {"leader", 5},
    {"legions", 9},          {"legions_amount", 1}, {"lead", 5, 13},
    {"unguarded", 5},        {"may_ally", 5, 4}};

inline constexpr InputBlock whole_blocks[]{{"non_players", 16},
                                           {"solo", 4},
                                           {"scenario", 3},
                                           {"winters_left", 6},
                                           {"cards_to_winter", 2, 20},
                                           {"no_victory_phase", 1},
                                           {"first_to_act", 4, 4},
                                           {"second_to_act", 4, 4},
                                           {"waiting", 16},
                                           {"eligible_next", 16},
                                           {"first_on_deck", 4},
                                           {"acts_before_winter", 4, 3},
                                           {"event_for", 73, 4},
                                           {"capability", 14, 2},
                                           {"holder", 14, 4},
                                           {"lasting", 5},
                                           {"named_leader", 4},
                                           {"senate", 4, 2},
                                           {"margin", 4, 19},
                                           {"margin_soon", 4, 19},
                                           {"margin_amount", 4, 3},
                                           {"gap_at_end", 4, 17},
                                           {"best_non_player", 3, 19},
                                           {"lone_lead", 2, 21},
                                           {"legions_off_map", 13},
                                           {"fallen", 7},
                                           {"track", 13},
                                           {"tribes", 5, 14},
                                           {"resources", 4, 12},
                                           {"wealth", 4, 2},
                                           {"available", 5, 8},
                                           {"no_ally_available", 5},
                                           {"markers", 5}};

// Each list of inputs follows from one of these views and nothing else, so that what the network
// made of a view can be remembered.
struct RegionView {
  PerFaction<Forces> forces;
  Region region{};
  std::int8_t subdued = 0;
  std::int8_t dispersed = 0;
  std::int8_t gathering = 0;
  std::int8_t value = 0;  // its Control Value
  std::int8_t city = 0;   // 0 with none or a marker, 1 if Subdued, and then each seat's
  bool devastated = false;
  std::uint8_t open_to = 0;  // a bit for each faction whose Ally could be placed there
};

// What most orders of a turn leave as it is.
struct Situation {
  Calendar calendar;
  Sequence sequence;
  Seating seating;
  std::array<std::int8_t, capability_cards.size()> capabilities{};  // 0, or 1 + half + 2 * holder
  std::array<bool, 5> lasting{};
  FactionSet named_leaders;
  int senate = 0;

  bool operator==(const Situation&) const = default;
};

RegionView view_of(const State& state, Region region);
Situation situation_of(const State& state, Seating seating);

// The network's parts are the Regions, and the other two are the whole.
search::Inputs region_inputs(const RegionView& view);
search::Inputs situation_inputs(const Situation& situation);
search::Inputs track_inputs(const State& state, const Tracks& tracks, Seating seating);

// Games in which several factions follow the flowcharts have a network of their own.
inline std::uint32_t network_for(Seating seating) { return int{seating.non_players.several()}; }

// With no target yet.
void describe_position(const State& state, Seating seating, Offers offers, learn::Example& example);

}  // namespace coinsim::falling_sky
