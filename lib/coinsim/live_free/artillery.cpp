#include "coinsim/live_free/artillery.h"

#include "coinsim/chance/exact.h"

namespace coinsim::live_free {
namespace {

constexpr int hits_target_on = 5;
constexpr int hits_rear_on = 6;

double mean_hits(int dice, int needed) { return dice * (7 - needed) / 6.0; }

double p_some_hit(int dice, int needed) {
  return chance::at_least_once(mean_hits(1, needed), dice);
}

}  // namespace

FireOdds fire_odds(const Fire& fire) {
  const int rear_dice = fire.bounce && fire.rear_in_range ? fire.dice : 0;
  return {.mean_hits = mean_hits(fire.dice, hits_target_on),
          .p_hit = p_some_hit(fire.dice, hits_target_on),
          .mean_rear_hits = mean_hits(rear_dice, hits_rear_on),
          .p_rear_hit = p_some_hit(rear_dice, hits_rear_on)};
}

}  // namespace coinsim::live_free
