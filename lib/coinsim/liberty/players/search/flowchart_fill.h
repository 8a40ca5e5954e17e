// Internal. Stands in for everyone, and for the dice, while a search tries something out.
#pragma once

#include "coinsim/liberty/players/non_player/non_player.h"

namespace coinsim::liberty {

// It chooses as the flowcharts do, with a few of a player's habits.
class FlowchartFill : public AllSeats {
 public:
  explicit FlowchartFill(int usual_pips = 2) : usual_pips_(usual_pips) {}

  // Takes every seat, and takes the real game's luck out of the copy.
  void take_over(Game& game);

  void act(Action& action) override;
  Answer answer(Game& game, const Question& question) override;
  int roll(int sides) override;

  int dice_rolled() const { return rolled_; }

  // The mean of `outcome()` over a few throws, in which each die shows each face equally often and
  // most pairs of dice every pair of faces. Outside this, every die shows the usual pips.
  float mean_over_dice(const auto& outcome) {
    rolled_ = 0;
    float sum = outcome();
    const int throws = rolled_ == 0 ? 1 : rolled_ == 1 ? 3 : 9;
    for (throw_ = 1; throw_ < throws; ++throw_) {
      rolled_ = 0;
      sum += outcome();
    }
    throw_ = 0;
    return sum / static_cast<float>(throws);
  }

 private:
  NonPlayer flowchart_;
  int usual_pips_;
  int throw_ = 0;
  int rolled_ = 0;
};

}  // namespace coinsim::liberty
