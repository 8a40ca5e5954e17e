// Internal. One game of a simulation, set up and ready to play.
#pragma once

#include "coinsim/liberty/players/seats/built_in.h"
#include "coinsim/liberty/rules/sequence/sequence.h"
#include "coinsim/liberty/simulate.h"

namespace coinsim::liberty {

// How the first card of each game goes.
struct HalfPlayed {
  CardSteps so_far;
  std::vector<Step> plan;                 // a faction's next steps, if they are given
  std::optional<FactionSet> non_players;  // for the rest of the card, if not the simulation's
};

// The simulation, from that moment.
inline Simulation starting_at(HalfPlayed moment, Simulation simulation) {
  simulation.position = moment.so_far.start;
  simulation.half_played = std::make_shared<const HalfPlayed>(std::move(moment));
  return simulation;
}

// Throws InputError if games cannot be played from here.
void check_simulation(const Simulation& simulation);

class Rollout {
 public:
  Rollout(const Simulation& simulation, RandomStreams streams);
  Rollout(const Rollout&) = delete;
  Rollout& operator=(const Rollout&) = delete;

  Game game;
  Deck deck;

  // Plays one card, and gives the result if that ends the game. `before_card` sees the state as the
  // card is turned.
  std::optional<GameResult> next_card(const auto& before_card) {
    begin_card(game, deck, streams_);
    before_card(std::as_const(game.state));
    return play_turned_card();
  }
  std::optional<GameResult> next_card() {
    return next_card([](const State&) {});
  }

  // Between the cards of the last Campaign: the result if this Winter Quarters came now. The game
  // is left as it was.
  GameResult result_with(Card winter);

  // To the end.
  GameResult play(const auto& before_card) {
    for (;;) {
      if (const auto result = next_card(before_card)) return *result;
    }
  }
  GameResult play() {
    return play([](const State&) {});
  }

 private:
  std::optional<GameResult> play_turned_card();
  std::optional<Ending> finish_card();
  void take_seats();

  RandomStreams streams_;
  BuiltInSeats seats_;
  const HalfPlayed* half_played_;
  int cards_ = 0;
  std::optional<int> treaty_year_;
};

// Trials count from 0, and games from 1.
constexpr RandomStreams streams_of_trial(const sim::Plan& plan, std::int64_t trial) {
  return {plan.seed, static_cast<std::uint64_t>(trial + 1)};
}

// For a tally laid out in rows of four counters, one for each faction.
constexpr std::size_t faction_counter(std::size_t row, Faction faction) {
  return 4 * row + index(faction);
}

// Games that a thread takes at a time.
std::int64_t block_size(const Simulation& simulation);

}  // namespace coinsim::liberty
