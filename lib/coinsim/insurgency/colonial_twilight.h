// Public. Colonial Twilight, by its 2017 rulebook. A card's unshaded half is the Government's.
#pragma once

#include "coinsim/insurgency/volume.h"
#include "coinsim/series/volume.h"

namespace coinsim::insurgency::colonial_twilight {

struct Tracks {
  int support = 0;
  int commitment = 0;
  int opposition = 0;
  int fln_bases = 0;
};

const Volume& volume();
const series::Scoring<Tracks>& scoring();

// 5.1.5
struct Coup {
  std::optional<Faction> winner;
  int commitment = 0;  // that the Government gains, if it rolls higher
  int resources = 0;
  int penalty = 0;  // in Commitment or Troops, if the FLN does
};
// One for each of the 36 throws, by the Government's die and then the FLN's, from these tracks.
std::vector<Coup> coup_d_etat(int commitment, int resources);

}  // namespace coinsim::insurgency::colonial_twilight
