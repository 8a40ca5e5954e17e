// Internal. What the evaluator is told of a position: all that a player sees, and no more.
#pragma once

#include <span>

#include "coinsim/learn/examples.h"
#include "coinsim/liberty/players/search/winter_gains.h"
#include "coinsim/liberty/rules/game/game.h"
#include "coinsim/liberty/victory.h"

namespace coinsim::liberty {

// 2.3.8: a card on which nobody has acted looks the same before the Strokes are offered and after.
enum class Strokes : bool { declined, on_offer };

// A run of inputs with one meaning.
struct InputRange {
  int first = 0;
  int size = 0;

  constexpr InputRange then(int next_size) const { return {first + size, next_size}; }
  constexpr InputRange around_zero(int widest) const { return then(2 * widest + 1); }
};

class Inputs {
 public:
  void add(InputRange range, auto which, float value = 1) {
    list_[size_].index = static_cast<std::uint16_t>(range.first + static_cast<int>(which));
    list_[size_].value = value;
    size_ += value != 0 ? 1 : 0;
  }
  // Numbers past either end of the block share its last input there.
  void add_clamped(InputRange range, int which) {
    add(range, std::clamp(which, 0, range.size - 1));
  }

  operator std::span<const learn::Input>() const { return {list_, size_}; }

  Inputs() {}  // NOLINT(modernize-use-equals-default): the list is left unset, for speed

 private:
  union {
    learn::Input list_[128];
  };
  std::size_t size_ = 0;
};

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
Situation situation_of(const State& state, Seating seating, Strokes strokes);
Tracks tracks_of(const State& state);

// The network's parts are the spaces, the holding boxes, and the cards that have gone.
Inputs space_inputs(const SpaceView& view);
Inputs box_inputs(const BoxView& view);
Inputs discard_inputs(const CardSet& discards);
// These two are the whole.
Inputs situation_inputs(const Situation& situation);
Inputs track_inputs(const Situation& situation, const Tracks& tracks);

learn::Shape network_shape();

// The last Campaign has networks of its own, since nothing counts there but the score. So have
// games in which several factions follow the flowcharts.
inline std::uint32_t network_for(const Calendar& calendar, Seating seating) {
  return 2 * int{seating.non_players.several()} + int{calendar.year == calendar.last_year};
}

// With no target yet.
void describe_position(const State& state, Seating seating, Strokes strokes,
                       learn::Example& example);

}  // namespace coinsim::liberty
