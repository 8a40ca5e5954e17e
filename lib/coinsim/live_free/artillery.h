// Public. Artillery fire in Live Free or Die, with the Bounce-Through option.
#pragma once

namespace coinsim::live_free {

struct Fire {
  int dice = 0;
  bool bounce = false;
  bool rear_in_range = true;  // the nearest enemy behind the target
};

struct FireOdds {
  double mean_hits = 0;
  double p_hit = 0;
  double mean_rear_hits = 0;
  double p_rear_hit = 0;
};

FireOdds fire_odds(const Fire& fire);

}  // namespace coinsim::live_free
