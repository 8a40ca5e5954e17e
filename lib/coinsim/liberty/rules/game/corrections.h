// Internal. The rules that have been corrected since records were of format 1. Such a record must
// still reach the end that it was saved with, so commands/format_1.cpp plays it by the old rule.
#pragma once

#include "coinsim/liberty/types.h"

namespace coinsim::liberty {

enum class Correction : std::uint8_t { activation, raider_stays, tory_muster, regroup_origin };
using Corrections = EnumSet<Correction, std::uint8_t>;

inline constexpr EnumMap<Correction, const char*, 4> corrected_rules{
    "3.2.2, 3.2.3, 3.3.2: enemies are Activated once, after all movement",
    "3.4.4: a War Party that has Raided stays in its Province",
    "3.2.1: this Muster is of Tories, and none could Muster there",
    "1.10: a space that units regroup from does not involve the Leader"};

}  // namespace coinsim::liberty
