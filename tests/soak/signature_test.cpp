// These figures are the program's own, and prove no rule. They show any change in play, so tuning
// must leave them alone. A commit that corrects a rule updates them, and says so.
#include <gtest/gtest.h>

#include "coinsim/falling_sky/simulate.h"
#include "coinsim/liberty/simulate.h"

namespace coinsim::liberty {
namespace {

// Each faction's wins, then the cards, casualties and Support of all games together.
using Signature = std::array<int, 7>;

Signature signature_of(const Simulation& simulation, int games = 500) {
  Signature sums{};
  for (int number = 1; number <= games; ++number) {
    const GameResult game = play_game(simulation, sim::default_seed, number);
    ++sums[index(game.winner)];
    sums[4] += game.cards;
    sums[5] += game.score.cbc + game.score.crc;
    sums[6] += game.score.support;
  }
  return sums;
}

TEST(Signature, OfPlayIsUnchanged) {
  EXPECT_EQ(signature_of({load_position("1775"), in_every_seat(Play::non_player)}),
            (Signature{16, 22, 246, 216, 30048, 22778, 11445}));
  EXPECT_EQ(signature_of({load_position("1776"), in_every_seat(Play::non_player)}),
            (Signature{118, 126, 130, 126, 19742, 19426, 9767}));
  EXPECT_EQ(signature_of({load_position("1778"), in_every_seat(Play::non_player)}),
            (Signature{72, 76, 217, 135, 14845, 26757, 9986}));
  EXPECT_EQ(signature_of({load_position("1778"),
                          {Play::random, Play::non_player, Play::random, Play::non_player}}),
            (Signature{3, 422, 73, 2, 14044, 16901, 6023}));
}

TEST(Signature, OfTheSearchIsUnchanged) {
  using enum Play;
  const State last_year = edit_position(load_position("1778"), {{"deck.last_year", 1778}});
  EXPECT_EQ(signature_of({load_position("1776"), {quick, quick, quick, quick}}, 20),
            (Signature{10, 8, 2, 0, 793, 605, 375}));
  EXPECT_EQ(signature_of({last_year, {strong, quick, non_player, strong}}, 2),
            (Signature{2, 0, 0, 0, 17, 68, 37}));
  EXPECT_EQ(signature_of({last_year, {non_player, strong, non_player, non_player}}, 1),
            (Signature{0, 1, 0, 0, 10, 33, 13}));
}

}  // namespace
}  // namespace coinsim::liberty

namespace coinsim::falling_sky {
namespace {

// Each faction's wins, then the cards and the Legions off the map of all games together.
using Signature = std::array<int, 6>;

Signature signature_of(const std::string& scenario, Play play, int games) {
  const Simulation simulation{load_position(scenario), in_every_seat(play)};
  Signature sums{};
  for (int number = 1; number <= games; ++number) {
    const GameResult game = play_game(simulation, sim::default_seed, number);
    ++sums[index(game.winner)];
    sums[4] += game.cards;
    sums[5] += game.score.off_map_legions;
  }
  return sums;
}

TEST(Signature, OfFallingSkyIsUnchanged) {
  EXPECT_EQ(signature_of("great-revolt", Play::non_player, 300),
            (Signature{42, 76, 77, 105, 10784, 2078}));
  EXPECT_EQ(signature_of("reconquest", Play::non_player, 300),
            (Signature{75, 19, 105, 101, 10111, 1998}));
  EXPECT_EQ(signature_of("pax-gallica", Play::non_player, 300),
            (Signature{120, 16, 74, 90, 11770, 1677}));
  EXPECT_EQ(signature_of("reconquest", Play::random, 100), (Signature{85, 1, 1, 13, 2997, 487}));
  EXPECT_EQ(signature_of("great-revolt", Play::quick, 10), (Signature{5, 2, 3, 0, 419, 62}));
}

}  // namespace
}  // namespace coinsim::falling_sky
