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

TEST_F(Reviews, TheAccountRunsFromTheEvaluatorsStartToTheResult) {
  text("simulate 1778 --patriots random --game 1 -o a.game");
  const auto summary = csv("review a.game --summary --games 4");
  const auto streams = csv("review a.game --luck");
  const std::string winner = csv("replay a.game").column("winner").back();
  for (std::size_t row = 0; row < 4; ++row) {
    double sum = 0;
    for (const char* part : {"start", "own_play", "others_play", "dice", "cards"}) {
      sum += summary.number(part, row);
    }
    EXPECT_NEAR(sum, summary.number("end", row), 1e-9);
    EXPECT_EQ(summary.number("end", row), summary.text("faction", row) == winner);
    EXPECT_NEAR(summary.number("own_play", row),
                -summary.number("decisions", row) * summary.number("mean_loss", row), 1e-9);
    double luck = 0;
    for (std::size_t at = 0; at < streams.size(); ++at) {
      luck += streams.number(summary.text("faction", row) + "_luck", at);
    }
    EXPECT_NEAR(luck, summary.number("dice", row) + summary.number("cards", row), 1e-9);
  }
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
    write(game, text("simulate 1778 --set deck.last_year=1778 --game " + std::string(game)));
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
  text("simulate 1778 --game 1 -o a.game");
  EXPECT_THAT(
      interrupt("review a.game --games 400").out,
      testing::AllOf(HasSubstr("mean loss"), HasSubstr("PARTIAL"), HasSubstr("not looked at"),
                     testing::Not(HasSubstr("gave up nothing"))));
}

}  // namespace
}  // namespace coinsim::liberty
