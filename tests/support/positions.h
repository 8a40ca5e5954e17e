// Internal. Built positions that several tests ask about.
#pragma once

namespace coinsim::test {

// Only the British can act before the last Winter Quarters. Support leads by 12 and CRC equals
// CBC, so one Rebellion casualty lets them pass the check, and win the tie with the Indians.
// Otherwise the Indians pass it, with four Villages. In Boston, 3 Regulars face 1 Continental.
inline constexpr const char* on_the_brink = R"(
treaty = true
cbc = 5
crc = 5
brilliant_strokes = []
deck = {first_year = 1778, year = 1780, events_played = 28, current = 45, next = 19}
sequence = {eligible = ["british"]}
resources = {british = 1}

[spaces]
boston = {british_regulars = 3, continentals = 1}
virginia = {support = 2}
maryland = {support = 2}
pennsylvania = {support = 2}
quebec = {villages = 2}
florida = {villages = 2}
)";

}  // namespace coinsim::test
