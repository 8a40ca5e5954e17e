// Internal. The luck of a card or a roll: each faction's chance after it, less the mean over all
// that could have come. That is zero on average however poor the evaluator is.
#pragma once

#include <functional>

#include "coinsim/chance/estimate.h"
#include "coinsim/liberty/players/search/judge.h"

namespace coinsim::liberty {

struct Chances : PerFaction<double> {
  Chances& add(const Chances& other, double times = 1);
};

Chances chances_in(const Outlook& outlook);
Chances chances_in(const PerFaction<chance::Estimate>& wins);

struct Luck {
  enum class Kind : std::uint8_t { card, battle, naval_pressure };

  Kind kind;
  Chances gain;
  Card current;             // as it is played
  Card drawn = Card::none;  // for a card
  Space space = Space::available;
  PerRole<int> rolls;  // Naval Pressure's is the attacker's
};

// Watches a game. The dice of the non-players' flowcharts count as their play.
class LuckMeter : public Observer {
 public:
  LuckMeter(const Evaluator& evaluator, Seating seating, const Calendar& start,
            const CardSet& banned = {});

  void saw(const Step& step, const State& state) override;
  void saw_again(const Step& step, const State& state) override;
  void entered(Phase phase, std::optional<Faction> faction, const State& state) override;
  void noted(const Fought& fought, const State& state) override;

  // For the start of a card or a turn, or the time between cards.
  Chances chances(const State& state, Strokes strokes = Strokes::on_offer);

  Chances total;
  bool only_events_come = false;  // Winter Quarters has been taken out of the deck
  std::function<void(const Luck&)> report;

 private:
  void drew(const State& state);
  void weigh_draw(const State& before, const State& after, Card card);
  void weigh_resources(const State& state, int pips);
  void count(const Luck& luck);

  Judge judge_;
  Seating seating_;
  CardSet banned_;
  Calendar showing_;
  std::optional<Faction> on_turn_;
  bool pressing_ = false;  // the last order was British Naval Pressure
  bool old_dice_ = false;  // some of the coming Battle's were rolled before the watch began
};

}  // namespace coinsim::liberty
