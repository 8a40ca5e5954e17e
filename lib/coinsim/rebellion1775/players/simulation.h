// Internal. Whole games between the built-in players, and advice drawn from them.
#pragma once

#include <memory>

#include "coinsim/rebellion1775/players/players.h"
#include "coinsim/sim/race.h"

namespace coinsim::rebellion1775 {

enum class Play : std::uint8_t { quick, random, strong };

struct Ending {
  int rounds = 0;
  BySide<ColonySet> colonies{};
  BySide<int> score{};

  std::optional<Side> winner() const { return leader(score); }
};

inline constexpr std::int64_t usual_advice_games = 500;  // for each option

struct Advice {
  Turn turn;
  sim::Standing standing;  // whose option 0 is the quick player's turn
};

// May be used on many threads at once.
class Simulation {
 public:
  // With no start, each game begins with the set-up.
  explicit Simulation(Box box, const BySide<Play>& play = {},
                      const std::optional<Start>& start = {})
      : box_(std::move(box)), play_(play), start_(start), odds_(box_.dice) {}

  Ending play(RandomStreams streams, Log* log = nullptr) const;

  // The best turns of the faction to move, best first, by its side's wins in the games that follow.
  // They refer to this Simulation. Throws InputError unless the start gives that faction's hand.
  std::vector<Advice> advise(const sim::Plan& plan) const;

 private:
  std::unique_ptr<Player> seat(Side side, RandomStreams streams) const;
  template <class Begin>
  Ending play_from(RandomStreams streams, Begin begin, Log* log = nullptr) const;

  Box box_;
  BySide<Play> play_;
  std::optional<Start> start_;
  OddsTable odds_;
};

}  // namespace coinsim::rebellion1775
