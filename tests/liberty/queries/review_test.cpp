#include <gmock/gmock.h>

#include "support/positions.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::HasSubstr;

class Reviews : public testing::Test, protected test::Folder {
 protected:
  Reviews() { write("p.toml", test::on_the_brink); }
};

TEST_F(Reviews, APassThatThrowsAwayASureWinIsABlunder) {
  write("a.game", "position p.toml\ncard 45\nbritish: pass\ncard 97\n");
  const auto rows = csv("review a.game");
  ASSERT_EQ(rows.size(), 1);
  EXPECT_EQ(rows.text("played"), "british: pass");
  EXPECT_THAT(rows.text("best"), HasSubstr("boston"));
  EXPECT_EQ(rows.number("loss"), 1);
  EXPECT_EQ(rows.text("verdict"), "blunder");
  EXPECT_THAT(text("review a.game --plot a.svg"),
              testing::AllOf(HasSubstr("skirmish boston 1 continental"), HasSubstr("as `quick`")));
  EXPECT_THAT(read("a.svg"), HasSubstr("British blunder"));
}

TEST_F(Reviews, TheBetterTurnAsPrintedIsLegalAndGivesUpNothing) {
  write("a.game", "position p.toml\ncard 45\nbritish: pass\ncard 97\n");
  const std::string told = text("review a.game");
  const std::size_t from = told.find("british: ", told.find("Better: "));
  const std::string better = told.substr(from, told.find("  It ", from) - from);
  EXPECT_EQ(better.rfind("british: "), 0);
  write("b.game", "position p.toml\ncard 45\n" + better + "\ncard 97\n");
  EXPECT_EQ(csv("review b.game").number("loss"), 0);
}

TEST_F(Reviews, AWinningTurnGivesUpNothing) {
  write(
      "a.game",
      "position p.toml\ncard 45\nbritish: march boston; skirmish boston 1 continental\ncard 97\n");
  EXPECT_EQ(csv("review a.game").number("loss"), 0);
  EXPECT_EQ(csv("review a.game").text("verdict"), "fine");
}

// No die is rolled and no other card can come, so the British lose a sure win by their own play
// alone.
TEST_F(Reviews, TheAccountChargesAThrownGameToOwnPlay) {
  write("a.game", "position p.toml\ncard 45\nbritish: pass\ncard 97\n");
  const auto summary = csv("review a.game --summary");
  EXPECT_EQ(summary.text("faction"), "british");
  EXPECT_EQ(summary.number("own_play"), -1);
  EXPECT_EQ(summary.number("dice"), 0);
  EXPECT_EQ(summary.number("end"), 0);
  EXPECT_EQ(summary.number("own_play", 3), 0);
  EXPECT_EQ(summary.number("end", 3), 1);
  // Skirmish takes a Continental: +1 for the British, where the Indians' +13 stays the best other.
  EXPECT_GE(summary.number("mean_lead_loss"), 1);
}

TEST_F(Reviews, TheAccountsLuckIsThatOfEveryCardAndRoll) {
  text("simulate 1778 --all non-player --patriots random --game 1 -o a.game");
  const auto summary = csv("review a.game --summary --games 2 --faction patriots");
  const auto streams = csv("review a.game --luck");
  double luck = 0;
  for (std::size_t at = 0; at < streams.size(); ++at) luck += streams.number("patriots_luck", at);
  EXPECT_NEAR(luck, summary.number("dice") + summary.number("cards"), 1e-9);
}

TEST_F(Reviews, RankARandomPlayerLast) {
  text("simulate 1778 --set deck.last_year=1778 --french random --game 1 -o a.game");
  EXPECT_THAT(csv("review a.game --summary --games 24").column("rank"),
              testing::ElementsAre(testing::_, testing::_, "4", testing::_));
}

TEST_F(Reviews, TakeAnAdjustedGameThatStopsInMidTurn) {
  write("a.game",
        "position 1776\ncard 56\nfrench: pass\nadjust resources.patriots=9\npatriots: battle "
        "new-york\n");
  EXPECT_THAT(csv("review a.game --games 4 --faction patriots").column("played"),
              testing::Contains(HasSubstr("battle new-york")));
  EXPECT_THAT(refusal("review 1776"), HasSubstr(".game"));
}

TEST_F(Reviews, FindTheTurnAfterANonPlayersEventThatRanOutOfPieces) {
  // 8.1: card 19 places Militia, and a player would be asked to take them from the map (1.4.1).
  write("p.toml",
        "base = '1776'\nspaces.florida.militia_active = 10\nsequence.eligible = ['patriots', "
        "'indians']");
  write("a.game",
        "position p.toml\nnon-players british patriots french\ncard 19\npatriots: shaded\nindians: "
        "pass\n");
  for (const std::string later : {"", " --all quick"}) {
    EXPECT_THAT(csv("review a.game --faction indians --games 1" + later).column("played"),
                testing::Contains("indians: pass"));
  }
}

TEST_F(Reviews, GiveChancesThatAddUpToOneAtEveryDecision) {
  write("stroke.toml", "base = '1778'\ndeck = {current = 73, next = 11}\n");
  write("a.game", "position stroke.toml\nbritish: stroke\n");
  // Whole games, for their free Rallies and last cards.
  for (const char* game : {"1", "2", "3"}) {
    write(game, text("simulate --all non-player 1778 --set deck.last_year=1778 --game " +
                     std::string(game)));
  }
  for (const std::string file : {"a.game", "1", "2", "3"}) {
    const auto rows = csv("review " + file + " --games 1");
    ASSERT_GT(rows.size(), 0);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      double sum = 0;
      for (const std::string faction : {"british", "patriots", "french", "indians"}) {
        sum += rows.number("p_" + faction + "_wins", row);
      }
      EXPECT_NEAR(sum, 1, 1e-4) << file << " row " << row;
    }
  }
}

TEST_F(Reviews, KeepWhatIsDoneAtCtrlC) {
  text("simulate --all non-player 1778 --game 1 -o a.game");
  EXPECT_THAT(
      interrupt("review a.game --games 400").out,
      testing::AllOf(HasSubstr("chance lost"), HasSubstr("PARTIAL"), HasSubstr("not looked at"),
                     testing::Not(HasSubstr("gave up nothing"))));
}

}  // namespace
}  // namespace coinsim::liberty
