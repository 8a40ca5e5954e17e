// Public. 16.6: the quarterly table of Additional Random Events.
#pragma once

#include <cstdint>

#include "coinsim/tarleton/month.h"

namespace coinsim::tarleton {

enum class Event : std::uint8_t {
  arnold,
  rumors_of_victory,
  rumors_of_defeat,
  raid,
  french_uproar,
  rally_to_the_king,
  parliamentary_debate,
  pensacola_fortified,
  pensacola_threatened,
  none,
};

// The table gives each event three rolls of the d66 in order, from 11 to 53.
constexpr Event event_at(int tens, int digits) {
  const int row = ((tens - 1) * 6 + digits - 1) / 3;
  return row < static_cast<int>(Event::none) ? static_cast<Event>(row) : Event::none;
}

inline constexpr int most_raids = 2;
inline constexpr Month already_landed{0, 1};

// What the table has done so far.
struct War {
  bool arnold = false;
  bool pensacola_fortified = false;
  bool pensacola_threatened = false;
  int raids = 0;
  int loyalist_militia = 0;  // the net SP from Rumors
  int rally_quarters = 0;
  Month rochambeau = already_landed;  // when he lands
  Month clinton = already_landed;
};

struct Span {
  static constexpr int most_quarters = 100;

  Month start{1779, 1};  // the first month still to be played
  int quarters = 12;
  bool british_in_virginia = false;  // regulars, throughout
  War so_far;
};

// A quarter's dice: the event, and the two further dice that some events call for.
struct QuarterRoll {
  Event event = Event::none;
  int first = 1;
  int second = 1;
};

// The war after the roll of the span's `quarter`, counted from 0.
War after_roll(War war, const Span& span, int quarter, const QuarterRoll& roll);

}  // namespace coinsim::tarleton
