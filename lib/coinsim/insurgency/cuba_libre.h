// Public. Cuba Libre, by its 2018 rulebook.
#pragma once

#include "coinsim/insurgency/volume.h"
#include "coinsim/series/volume.h"

namespace coinsim::insurgency::cuba_libre {

struct Tracks {
  int support = 0;
  int all_cities = 0;  // 1 if every City is at Active Support
  int july26_score = 0;
  int directorio_score = 0;
  int casinos = 0;
  int syndicate_resources = 0;
};

const Volume& volume();
const series::Scoring<Tracks>& scoring();

}  // namespace coinsim::insurgency::cuba_libre
