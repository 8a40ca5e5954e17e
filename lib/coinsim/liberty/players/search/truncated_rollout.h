// Internal. A short game from a moment within a card, which ends in the evaluator.
#pragma once

#include "coinsim/liberty/players/search/search_player.h"
#include "coinsim/liberty/players/search/settings.h"

namespace coinsim::liberty {

struct RolloutSetup {
  RandomStreams streams;   // deals the deck from what has been seen, and rolls the dice
  int cards;               // after the current one
  FactionSet non_players;  // from the next card on
};

// Plays the card again up to now, takes the steps, and leaves all else to `all_seats`. A last
// Winter Quarters that is sure to follow is played too.
std::optional<Ending> play_on(Game& game, const CardSteps& card_steps, std::span<const Step> steps,
                              AllSeats& all_seats, const RolloutSetup& setup);

// For one thread.
class TruncatedRollout : private AllSeats {
 public:
  TruncatedRollout(const Evaluator& evaluator, Seating seating, Horizon horizon);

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
