#include <gmock/gmock.h>

#include <algorithm>

#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::HasSubstr;
using testing::Not;

// At the first Winter Quarters, with the British alone passing the check.
constexpr const char* british_pass = R"(base = "1776"
crc = 20
[deck]
events_played = 9
current = 97
next = 25
[spaces]
virginia.support = 2
pennsylvania.support = 2
new-york.support = 2
north-carolina.support = 2
)";

TEST(Solo, BotAnnouncesTheEndAndALonePlayerPlaysOnPastTheCheck) {
  const test::Folder folder;
  folder.write("p.toml", british_pass);
  EXPECT_THAT(folder.text("bot p.toml"), HasSubstr("The British win at a Victory Check.\n"));
  EXPECT_THAT(folder.text("bot p.toml --players british"), Not(HasSubstr("game is over")));
  EXPECT_THAT(folder.text("bot p.toml --players british --solo no"), HasSubstr("game is over"));
  EXPECT_THAT(folder.text("bot p.toml --players patriots"), HasSubstr("it is a defeat (8.8)"));
  EXPECT_THAT(folder.refusal("bot p.toml --solo yes"), HasSubstr("all four are non-players"));
}

TEST(Solo, TheSharesAreThoseOfTheGamesAndAddUpToThePlayersWins) {
  const std::string job = "simulate --all non-player 1778 --french random --set cbc=30 --games 200";
  const auto summary = test::csv(job);
  const auto games = test::csv(job + " --per-game");
  for (const std::string outcome : {"stalemate", "victory"}) {
    const auto count = std::ranges::count(games.column("solo_result"), outcome);
    EXPECT_GT(count, 0);
    EXPECT_NEAR(summary.number("p_solo_" + outcome), count / 200.0, 1e-9);
  }
  EXPECT_NEAR(summary.number("p_solo_stalemate") + summary.number("p_solo_victory"),
              summary.number("p_french_wins"), 1e-9);
  EXPECT_EQ(test::csv(job + " --solo no").number("p_solo_victory_high"), 0);
}

TEST(Solo, ARecordKeepsTheRuleAndReplayCanOverrideIt) {
  const test::Folder folder;
  folder.text("simulate --all non-player 1778 --french random --games 1 --save-games .");
  EXPECT_THAT(folder.read("1.game"), HasSubstr("\nsolo yes\n"));
  EXPECT_THAT(folder.text("replay 1.game"), HasSubstr("For the lone player"));

  folder.write("p.toml", british_pass);
  folder.write("r.game", "position p.toml\nnon-players british french indians\ncard 97\n");
  EXPECT_THAT(folder.text("replay r.game"), Not(HasSubstr("lone player")));
  const auto solo = folder.csv("replay r.game --solo yes");
  EXPECT_EQ(solo.text("winner"), "british");
  EXPECT_EQ(solo.text("solo_result"), "defeat");
}

TEST(Solo, AllFillsTheSeatsThatAreNotGiven) {
  const std::string job = "simulate 1778 --games 20 --per-game ";
  EXPECT_EQ(
      test::text(job + "--all random --french non-player"),
      test::text(job + "--british random --patriots random --indians random --french non-player"));
}

TEST(Bot, AnswersAPlayersBrilliantStroke) {
  // 8.4.11: with the British 1st Eligible, only the Patriots' Stroke calls for theirs.
  const std::string job =
      "bot 1778 --card 25 --players patriots --set spaces.new-york-city.british_regulars=6 ";
  EXPECT_THAT(test::text(job), Not(HasSubstr("stroke")));
  EXPECT_THAT(test::text(job + "--stroke patriots"), HasSubstr("british: stroke"));
  EXPECT_THAT(test::text("bot 1776 --card 25 --stroke patriots"),
              HasSubstr("no non-player Trumps"));
  EXPECT_THAT(test::refusal("bot 1776 --card 25 --stroke french"), HasSubstr("2.3.8"));
}

TEST(Bot, SaysWhichDiceWereNotUsed) {
  const test::Folder folder;
  EXPECT_THAT(folder.run("bot 1776 --card 68 --dice 3,2,6,4").err,
              HasSubstr("2 rolls not used: 6, 4"));
  EXPECT_THAT(folder.run("bot 1776 --card 68 --dice 3,2").err, Not(HasSubstr("not used")));
}

}  // namespace
}  // namespace coinsim::liberty
