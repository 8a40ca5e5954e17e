// Internal. The luck of this game's cards, and of each roll that may remove a piece.
#pragma once

#include "coinsim/falling_sky/players/search/judge.h"
#include "coinsim/search/luck.h"

namespace coinsim::falling_sky {

class LuckMeter : public search::LuckMeterBase<Volume> {
 public:
  using LuckMeterBase::LuckMeterBase;

  void saw(const Step& step, const State& state) override;
  void saw_again(const Step& /*step*/, const State& /*state*/) override { at_risk_.reset(); }
  void noted(const Note& note, const State& state) override;

 private:
  void weigh_draw(const State& after);
  void weigh_roll(const Note& risk, int pips, const State& state);

  std::optional<Note> at_risk_;  // from the next die
};

}  // namespace coinsim::falling_sky
