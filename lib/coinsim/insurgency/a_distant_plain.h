// Public. A Distant Plain, by its 2015 rulebook. No source gives its Capabilities.
#pragma once

#include "coinsim/insurgency/volume.h"
#include "coinsim/series/volume.h"

namespace coinsim::insurgency::a_distant_plain {

struct Tracks {
  int coalition_score = 0;
  int government_score = 0;
  int taliban_score = 0;
  int uncontrolled = 0;
  int warlords_resources = 0;
};

const Volume& volume();
const series::Scoring<Tracks>& scoring();

}  // namespace coinsim::insurgency::a_distant_plain
