// Internal. What the evaluator is told of a position: all that a player sees, and no more.
#pragma once

#include <span>

#include "coinsim/learn/examples.h"
#include "coinsim/liberty/players/search/search.h"
#include "coinsim/liberty/players/search/winter_gains.h"
#include "coinsim/liberty/rules/game/game.h"
#include "coinsim/liberty/victory.h"
#include "coinsim/search/inputs.h"

namespace coinsim::liberty {

using search::InputRange;
using search::Inputs;

// Each list of inputs follows from one of these views and nothing else, so that what the network
// made of a view can be remembered.

struct SpaceView {
  Pieces pieces;
  Space space{};
  std::int8_t level = 0;
  std::int8_t propaganda = 0;
  std::int8_t raids = 0;
  std::int8_t squadrons = 0;
  LeaderSet leaders;
  std::int8_t force_per_die = 0;
  std::int8_t most_dice = 0;

  bool operator==(const SpaceView&) const = default;
};

struct BoxView {
  std::array<Pieces, boxes.size()> pieces;
  int squadrons = 0;  // Unavailable
};

// What most orders of a turn leave as it is.
struct Situation {
  Calendar calendar;
  Sequence sequence;
  Seating seating;
  bool treaty = false;
  FactionSet strokes;   // still held
  FactionSet strikers;  // who may play theirs before anyone takes a turn (2.3.8)
  PerFaction<Leader> leader;
  Rules rules;

  bool operator==(const Situation&) const = default;
};

struct Tracks {
  Score score;
  PerFaction<std::int8_t> resources;
  int preparations = 0;
  WinterGains gains;  // in the last Campaign
  Threats threats;    // if its Winter Quarters may follow this card

  bool operator==(const Tracks&) const = default;
};

SpaceView view_of(const State& state, Space space);
BoxView boxes_of(const State& state);
Situation situation_of(const State& state, Seating seating, Offers offers);
Tracks tracks_of(const State& state);

// The network's parts are the spaces, the holding boxes, and the cards that have gone.
Inputs space_inputs(const SpaceView& view);
Inputs box_inputs(const BoxView& view);
Inputs discard_inputs(const CardSet& discards);
// These two are the whole.
Inputs situation_inputs(const Situation& situation);
Inputs track_inputs(const Situation& situation, const Tracks& tracks);

// The last Campaign has networks of its own, since nothing counts there but the score. So have
// games in which several factions follow the flowcharts.
inline std::uint32_t network_for(const Calendar& calendar, Seating seating) {
  return 2 * int{seating.non_players.several()} + int{calendar.is_last_year()};
}

// With no target yet.
void describe_position(const State& state, Seating seating, Offers offers, learn::Example& example);

}  // namespace coinsim::liberty
