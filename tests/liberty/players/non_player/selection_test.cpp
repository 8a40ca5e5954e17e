// Random Spaces (8.2), and which pieces a non-player takes (8.1.2).
#include "liberty/players/non_player/solo_table.h"

#include "coinsim/liberty/players/non_player/board.h"
#include "coinsim/liberty/players/non_player/bot.h"
#include "coinsim/record/listed_dice.h"

namespace coinsim::liberty::bot_test {
namespace {

Space random_space(SpaceSet spaces, int march_group, int row) {
  Game game(empty_board());
  const Rolls rolls{march_group, row};
  record::ListedDice dice(rolls);
  game.choices.table = &dice;
  return bots::Bot{game, game.state, british}.random_space(spaces);
}

TEST(RandomSpaces, TheDiceNameTheTopSpaceOfABox) {
  constexpr Space table[6][3]{
      {quebec_city, northwest, north_carolina}, {quebec, philadelphia, savannah},
      {new_hampshire, pennsylvania, florida},   {connecticut, norfolk, georgia},
      {new_york_city, southwest, boston},       {new_jersey, charles_town, massachusetts}};
  for (int row = 1; row <= 6; ++row) {
    for (int march_group = 1; march_group <= 3; ++march_group) {
      EXPECT_EQ(random_space(all_spaces, march_group, row), table[row - 1][march_group - 1]);
    }
  }
}

TEST(RandomSpaces, TheBottomSpaceComesBeforeTheNextBox) {
  EXPECT_EQ(random_space(populated, 1, 2), new_york);
  EXPECT_EQ(random_space(populated, 2, 1), maryland);
  EXPECT_EQ(random_space(populated, 2, 5), virginia);
  EXPECT_EQ(random_space(populated, 3, 3), south_carolina);
}

TEST(RandomSpaces, TheArrowsRunDownEachColumnAndRoundAgain) {
  EXPECT_EQ(random_space({new_york_city, philadelphia}, 1, 6), philadelphia);
  EXPECT_EQ(random_space({quebec_city, boston}, 3, 6), quebec_city);
}

TEST(RandomSpaces, TheWestIndiesLosesEveryTie) {
  EXPECT_EQ(random_space({west_indies, massachusetts}, 1, 1), massachusetts);
}

TEST(PiecePriorities, FriendlyCubesAlternateFromTheMostAndSpareTheLastTory) {
  const auto three_of = [](const Pieces& there) {
    return bots::pieces_to_remove(british, there, british_cubes, 3);
  };
  EXPECT_EQ(three_of({{british_regular, 3}, {tory, 4}}), (Pieces{{british_regular, 1}, {tory, 2}}));
  EXPECT_EQ(three_of({{british_regular, 3}, {tory, 3}}), (Pieces{{british_regular, 2}, {tory, 1}}));
  EXPECT_EQ(three_of({{british_regular, 4}, {tory, 1}}), (Pieces{{british_regular, 3}}));
}

TEST(PiecePriorities, FriendlyActiveUnitsGoBeforeUndergroundAndFortsLast) {
  const Pieces there{{active_militia, 1}, {underground_militia, 2}, {patriot_fort, 1}};
  EXPECT_EQ(bots::pieces_to_remove(patriots, there, patriot_pieces, 2),
            (Pieces{{active_militia, 1}, {underground_militia, 1}}));
}

TEST(PiecePriorities, EnemyFortsGoFirstThenUndergroundThenTheFewestCubes) {
  const Pieces there{{continental, 1},
                     {french_regular, 2},
                     {active_militia, 1},
                     {underground_militia, 1},
                     {patriot_fort, 1}};
  EXPECT_EQ(bots::pieces_to_remove(british, there, rebellion_pieces, 2),
            (Pieces{{underground_militia, 1}, {patriot_fort, 1}}));
  EXPECT_EQ(bots::pieces_to_remove(british, there, rebellion_cubes, 1), (Pieces{{continental, 1}}));
}

}  // namespace
}  // namespace coinsim::liberty::bot_test
