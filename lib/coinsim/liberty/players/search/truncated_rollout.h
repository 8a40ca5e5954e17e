// Internal. A short game from a moment within a card, which ends in the evaluator.
#pragma once

#include "coinsim/liberty/players/search/search_player.h"
#include "coinsim/liberty/players/search/settings.h"

namespace coinsim::liberty {

// Whether the last Winter Quarters is sure to be next. A short game plays that too.
inline bool must_end(const Calendar& calendar) {
  return calendar.year == calendar.last_year && winter_chance(calendar) == 1;
}

// For one thread.
class TruncatedRollout : private AllSeats {
 public:
  // The players of `strangers` use weights that were trained apart, and that no seat plays with.
  TruncatedRollout(const Evaluator& evaluator, Seating seating, Horizon horizon,
                   FactionSet strangers = {});

  Outlook after(const CardSteps& card_steps, std::span<const Step> steps, RandomStreams streams);

 private:
  void act(Action& action) override;
  Answer answer(Game& game, const Question& question) override;
  int roll(int /*sides*/) override { return 0; }
  Player& player_of(Faction faction);

  Seating seating_;
  Horizon horizon_;
  Judge judge_;
  FlowchartFill filler_;
  std::vector<SearchPlayer> quick_;  // by faction
  CardSteps card_steps_;
};

}  // namespace coinsim::liberty
