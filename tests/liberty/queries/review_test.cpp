#include <gmock/gmock.h>

#include "coinsim/liberty/analysis/rollout.h"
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
              testing::AllOf(HasSubstr("Boston: remove 1 Continental"), HasSubstr("as `quick`")));
  EXPECT_THAT(read("a.svg"), HasSubstr("British blunder"));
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
  const auto luck = csv("review a.game --luck");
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
    double fortune = 0;
    for (std::size_t at = 0; at < luck.size(); ++at) {
      fortune += luck.number(summary.text("faction", row) + "_luck", at);
    }
    EXPECT_NEAR(fortune, summary.number("dice", row) + summary.number("cards", row), 1e-9);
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

TEST_F(Reviews, KeepWhatIsDoneAtCtrlC) {
  text("simulate 1778 --game 1 -o a.game");
  EXPECT_THAT(interrupt("review a.game --games 400").out,
              testing::AllOf(HasSubstr("mean loss"), HasSubstr("PARTIAL")));
}

TEST(Luck, OfEveryThrowOfABattleAveragesToNothing) {
  const test::Folder folder;
  folder.write("p.toml", "base = '1776'\nspaces.boston = {british_regulars = 3, continentals = 3}");
  double sum = 0;
  double spread = 0;
  for (const std::string dice : {"1 1", "1 2", "1 3", "2 1", "2 2", "2 3", "3 1", "3 2", "3 3"}) {
    folder.write("a.game", "position p.toml\ncard 25\nbritish: battle boston\ndice " + dice);
    const auto luck = folder.csv("review a.game --luck");
    sum += luck.number("british_luck", luck.size() - 1);
    spread += std::abs(luck.number("british_luck", luck.size() - 1));
  }
  EXPECT_NEAR(sum, 0, 1e-6);
  EXPECT_GT(spread, 0.01);
}

TEST(Luck, HasAMeanOfZeroOverGamesWithAnyDeck) {
  Simulation simulation{load_position("1778")};
  simulation.position.calendar.period_events = true;
  simulation.banned = Card{70};
  sim::Tally tally{.trials = 150, .counts = std::vector<std::int64_t>(8)};
  for (std::int64_t game = 0; game < tally.trials; ++game) {
    Chances luck;
    Rollout(simulation, luck_of_trial({}, game)).play_measuring(simulation, luck);
    for (const Faction faction : all_factions) {
      add_reduced(tally, 2 * index(faction), luck[faction]);
    }
  }
  for (const Faction faction : all_factions) {
    // Twice the 95% interval, since there are four of them and the weights may change.
    const chance::Estimate mean = reduced_mean(tally, 2 * index(faction), -1);
    EXPECT_LT(std::abs(mean.value), mean.width()) << name(faction);
  }
}

TEST(Luck, TakenOffTheResultsNarrowsThemAndStillAgrees) {
  for (const std::string query : {"simulate 1778", "what-if 1778 --set crc=20"}) {
    const std::string games = query + " --all quick --games 40 --reduce-variance no,yes";
    const auto both = test::csv(games);
    const auto width = [&](int row) {
      return both.number("p_british_wins_high", row) - both.number("p_british_wins_low", row);
    };
    EXPECT_LT(width(1), width(0));
    EXPECT_NEAR(both.number("p_british_wins", 1), both.number("p_british_wins", 0), width(0));
  }
  EXPECT_THAT(test::text("advise 1778 --card 52 --games 8 --reduce-variance yes"),
              HasSubstr("does not bias"));
}

}  // namespace
}  // namespace coinsim::liberty
