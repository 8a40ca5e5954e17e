// Public. Andean Abyss, by its 2018 rulebook.
#pragma once

#include "coinsim/insurgency/volume.h"
#include "coinsim/series/volume.h"

namespace coinsim::insurgency::andean_abyss {

struct Tracks {
  int support = 0;
  int opposition = 0;
  int farc_bases = 0;
  int auc_bases = 0;
  int cartels_bases = 0;
  int cartels_resources = 0;
};

const Volume& volume();
const series::Scoring<Tracks>& scoring();

}  // namespace coinsim::insurgency::andean_abyss
