// Internal. One game of a simulation, set up and ready to play.
#pragma once

#include "coinsim/liberty/analysis/luck.h"
#include "coinsim/liberty/analysis/seats.h"
#include "coinsim/liberty/sequence/sequence.h"
#include "coinsim/liberty/simulate.h"

namespace coinsim::liberty {

// Throws InputError if games cannot be played from here.
void check_simulation(const Simulation& simulation);

class Rollout {
 public:
  Rollout(const Simulation& simulation, Luck luck);
  Rollout(const Rollout&) = delete;
  Rollout& operator=(const Rollout&) = delete;

  Game game;
  Deck deck;

  // `before_card` sees the state as each card is turned.
  template <class Watch>
  GameResult play(Watch before_card) {
    GameResult result;
    for (;;) {
      begin_card(game, deck, luck_);
      before_card(std::as_const(game.state));
      const bool had_treaty = game.state.treaty;
      const auto ending = half_played_ != nullptr ? finish_card() : play_card(game);
      const int year = century + game.state.calendar.year;
      ++result.cards;
      if (game.state.treaty && !had_treaty) result.treaty_year = year;
      if (ending) {
        return {ending->winner,     ending->by_check,     result.cards, year,
                result.treaty_year, score_of(game.state), ending->solo};
      }
    }
  }
  GameResult play() {
    return play([](const State&) {});
  }

  // Also gives what the cards and dice did for each faction.
  GameResult play_measuring(const Simulation& simulation, Chances& luck);

 private:
  std::optional<Ending> finish_card();
  void take_seats();

  Luck luck_;
  Seats seats_;
  const Trail* half_played_;
};

// Trials count from 0, and games from 1.
constexpr Luck luck_of_trial(const sim::Plan& plan, std::int64_t trial) {
  return {plan.seed, static_cast<std::uint64_t>(trial + 1)};
}

// For a tally laid out in rows of four counters, one for each faction.
constexpr std::size_t faction_counter(std::size_t row, Faction faction) {
  return 4 * row + index(faction);
}

// Games that a thread takes at a time.
std::int64_t block_size(const Simulation& simulation);

}  // namespace coinsim::liberty
