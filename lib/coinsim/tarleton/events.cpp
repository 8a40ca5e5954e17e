#include "coinsim/tarleton/events.h"

#include <algorithm>

namespace coinsim::tarleton {
namespace {

constexpr int year_spain_is_at_war = 1780;

// The roll opens the Reinforcement Phase, so a leader due this month has yet to land, and one
// moved up into the past lands now.
Month rescheduled(Month due, Month now, const QuarterRoll& roll) {
  if (due < now) return due;
  const int turns = (roll.first % 2 == 0 ? -1 : 1) * (roll.second % 2 == 0 ? 2 : 1);
  return std::max(now, due + turns);
}

}  // namespace

War after_roll(War war, const Span& span, int quarter, const QuarterRoll& roll) {
  const Month now = span.start.next_quarter() + 3 * quarter;
  switch (roll.event) {
    case Event::arnold: war.arnold |= roll.first == 6; break;
    case Event::rumors_of_victory: ++war.loyalist_militia; break;
    case Event::rumors_of_defeat: --war.loyalist_militia; break;
    case Event::raid:
      if (!span.british_in_virginia && war.raids < most_raids) ++war.raids;
      break;
    case Event::french_uproar: war.rochambeau = rescheduled(war.rochambeau, now, roll); break;
    case Event::rally_to_the_king: ++war.rally_quarters; break;
    case Event::parliamentary_debate: war.clinton = rescheduled(war.clinton, now, roll); break;
    case Event::pensacola_fortified: war.pensacola_fortified = true; break;
    case Event::pensacola_threatened:
      war.pensacola_threatened |= now.year() >= year_spain_is_at_war;
      break;
    case Event::none: break;
  }
  return war;
}

}  // namespace coinsim::tarleton
