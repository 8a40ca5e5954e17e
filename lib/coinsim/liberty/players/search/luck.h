// Internal. The luck of this game's cards, Battles and Naval Pressure.
#pragma once

#include "coinsim/liberty/players/search/judge.h"
#include "coinsim/search/luck.h"

namespace coinsim::liberty {

class LuckMeter : public search::LuckMeterBase<Volume> {
 public:
  LuckMeter(const Evaluator& evaluator, Seating seating, const Calendar& start,
            const CardSet& banned = {})
      : LuckMeterBase(evaluator, seating, start, banned) {
    swap_in_winter_quarters(showing_);
  }

  void saw(const Step& step, const State& state) override;
  void saw_again(const Step& step, const State& state) override;
  void entered(Phase phase, std::optional<Faction> faction, const State& state) override;
  void noted(const Fought& fought, const State& state) override;

  bool only_events_come = false;  // Winter Quarters has been taken out of the deck

 private:
  void drew(const State& state);
  void weigh_draw(const State& before, const State& after, Card card);
  void weigh_resources(const State& state, int pips);

  bool pressing_ = false;  // the last order was British Naval Pressure
  bool old_dice_ = false;  // some of the coming Battle's were rolled before the watch began
};

}  // namespace coinsim::liberty
