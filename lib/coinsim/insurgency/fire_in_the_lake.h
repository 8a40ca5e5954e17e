// Public. Fire in the Lake, by its 2014 rulebook.
#pragma once

#include "coinsim/insurgency/volume.h"
#include "coinsim/series/volume.h"

namespace coinsim::insurgency::fire_in_the_lake {

struct Tracks {
  int us_score = 0;
  int arvn_score = 0;
  int nva_score = 0;
  int vc_score = 0;
};

const Volume& volume();
const series::Scoring<Tracks>& scoring();

// The later edition's die roll is known only at second hand.
enum class Edition : std::uint8_t { first, later };

// 4.2.3. Hits go to the Trail if it is to be lowered, and then to the spaces in their order. One
// empty space stands for a strike on the Trail alone.
struct AirStrike {
  std::vector<Space> spaces;
  series::Capabilities capabilities;
  Edition edition = Edition::first;
  bool lowers_trail = false;
  int trail = 4;  // its box now
  bool monsoon = false;
};
Outcomes air_strike(const AirStrike& strike);

}  // namespace coinsim::insurgency::fire_in_the_lake
