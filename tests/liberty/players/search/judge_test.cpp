#include "coinsim/liberty/players/search/judge.h"

#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "coinsim/learn/weights.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "support/positions.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::HasSubstr;

TEST(Judge, GivesTheBytesOfAFreshLookWhateverItHasSeen) {
  const Evaluator built_in;
  const Evaluator released =
      Evaluator::load(COINSIM_SOURCE_DIR "/tests/fixtures/v2/trained.weights");
  std::array judges{std::pair(Judge(built_in), &built_in), std::pair(Judge(released), &released)};
  learn::Example example;
  std::set<std::uint32_t> networks;
  int cards = 0;
  const auto look = [&](State state) {
    const Seating seating{++cards % 4 == 0 ? all_factions : FactionSet{}};
    for (auto& [judge, evaluator] : judges) {
      for (int change = 0; change < 3; ++change) {
        describe_position(state, seating, Offers::declined, example);
        EXPECT_THAT(judge(state, seating).wins.values,
                    testing::ElementsAreArray(
                        learn::judge(evaluator->weights().networks, example).chances));
        state.add_resources(Faction::french, change);
      }
      if (cards % 3 == 0) judge.anchor(state, seating);
    }
    networks.insert(example.network);
  };
  for (std::uint64_t game = 1; game <= 3; ++game) {
    Rollout({load_position("1778"),
             {Play::non_player, Play::non_player, Play::random, Play::non_player}},
            {3, game})
        .play(look);
  }
  EXPECT_EQ(networks.size(), Volume::Search::shape().networks);
}

TEST(Judge, KnowsWhenWinterQuartersCanCome) {
  // 2.1: it is among the last five cards of eleven.
  Calendar calendar{.events_played = 4, .next = Card::first_event};
  EXPECT_EQ(winter_chance(calendar), 0);
  calendar.events_played = 5;
  EXPECT_FLOAT_EQ(winter_chance(calendar), 0.2F);
  calendar.events_played = 9;
  EXPECT_EQ(winter_chance(calendar), 1);
}

TEST(Evaluate, GivesChancesThatAddUpAndFollowTheScore) {
  const auto table = test::csv("evaluate 1778 --set crc=0,40");
  double sum = 0;
  for (const Faction faction : all_factions) {
    sum += table.number("p_" + std::string(name(faction)) + "_wins");
  }
  EXPECT_NEAR(sum, 1, 1e-5);
  // 7.2: Rebellion Casualties count for the British and against the French.
  EXPECT_GT(table.number("p_british_wins", 1), table.number("p_british_wins", 0) + 0.1);
  EXPECT_LT(table.number("p_french_wins", 1), table.number("p_french_wins", 0) / 3);
}

TEST(Evaluate, KnowsWhoIsANonPlayer) {
  const auto table = test::csv("evaluate 1776 --all non-player --patriots non-player,quick");
  EXPECT_GT(table.number("p_patriots_wins", 1), table.number("p_patriots_wins", 0) + 0.3);
}

TEST(Evaluate, IsExactAtAVictoryCheckAndReadsAHalfPlayedTurn) {
  const test::Folder folder;
  folder.write("p.toml", test::on_the_brink);
  folder.write("winter.game", "position p.toml\ncard 45\nbritish: pass\ncard 97\n");
  EXPECT_EQ(folder.csv("evaluate winter.game").number("p_indians_wins"), 1);
  folder.write("half.game", "position 1776\ncard 25\nbritish: battle new-york\n");
  EXPECT_GT(folder.csv("evaluate half.game").number("p_british_wins"), 0);
}

TEST(Evaluate, PlaysFourNonPlayersOutFromAHalfPlayedTurnToo) {
  const test::Folder folder;
  folder.write("half.game", "position 1776\ncard 25\nbritish: battle new-york\n");
  const auto said = folder.csv("evaluate half.game --all non-player");
  const auto played = folder.csv("simulate half.game --all non-player --games 2000");
  for (const Faction faction : all_factions) {
    const std::string column = "p_" + std::string(name(faction)) + "_wins";
    // A count of 400 games, and within three standard errors of them.
    EXPECT_NEAR(std::remainder(400 * said.number(column), 1), 0, 1e-3);
    EXPECT_NEAR(said.number(column), played.number(column), 0.08);
  }
}

TEST(Train, SavesResumesAndMakesWeightsThatPlay) {
  const test::Folder folder;
  EXPECT_THAT(folder.text("train -o a.weights --warm-up 8 --games 2 --threads 1"),
              HasSubstr("10 games"));
  folder.text("train -o b.weights --warm-up 8 --games 2 --threads 2");
  EXPECT_TRUE(folder.read("a.weights") == folder.read("b.weights"));
  EXPECT_THAT(folder.text("train -o a.weights --games 3"),
              HasSubstr("11 games under varied rules, resumed from 10"));
  EXPECT_NE(folder.text("evaluate 1776 --weights a.weights"), folder.text("evaluate 1776"));
  EXPECT_EQ(
      folder.csv("simulate 1778 --french quick --games 1 --weights a.weights").number("games"), 1);
}

TEST(Train, RefusesADamagedOrForeignFileAndReplacesNone) {
  const test::Folder folder;
  std::string bytes = learn::weights_bytes(Evaluator().weights().networks, "");
  ++bytes[bytes.size() / 2];
  folder.write("bad.weights", bytes);
  EXPECT_THAT(folder.refusal("evaluate 1776 --weights bad.weights"), HasSubstr("bad.weights"));
  folder.write("my.game", "position 1776\n");
  EXPECT_THAT(folder.refusal("train -o my.game --games 1"), HasSubstr("my.game"));
  EXPECT_EQ(folder.read("my.game"), "position 1776\n");
}

}  // namespace
}  // namespace coinsim::liberty
