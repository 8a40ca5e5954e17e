// `quick` and `strong`, and the advice that their search gives.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "support/positions.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(SearchingPlayers, PlayTheSameOnAnyThreadsAndTheirRecordsReplay) {
  const test::Folder folder;
  const std::string games = "simulate 1778 --all quick --games 4 --per-game";
  EXPECT_EQ(folder.text(games + " --threads 1 --save-games ."),
            folder.text(games + " --threads 3"));
  EXPECT_EQ(folder.csv("replay 2.game").column("winner").back(),
            folder.csv(games).text("winner", 1));
}

TEST(SearchingPlayers, FindTheOneTurnThatWins) {
  // Card 84's shaded half removes a Village, and then only the British pass the check.
  const test::Folder folder;
  folder.write("p.toml", test::on_the_brink);
  const std::string games =
      "simulate --all non-player p.toml --games 8 --solo no --set crc=6 --set resources.british=0 "
      "--set "
      "deck.current=84";
  EXPECT_LT(folder.csv(games + " --british random").number("p_british_wins"), 1);
  EXPECT_EQ(folder.csv(games + " --british strong").number("p_british_wins"), 1);
}

// `quick` wins over 90% of these, and 160 games are good to 5 points.
TEST(Match, QuickBeatsTheNonPlayersInEverySeat) {
  const auto match = test::csv("match quick non-player --position 1778 --games 160");
  EXPECT_GT(match.number("share"), 0.83);
  for (const Faction faction : all_factions) {
    EXPECT_GT(match.number(fmt::format("{}_share", name(faction))), 0.7) << name(faction);
  }
}

TEST(Match, CasualWinsAboutHalfItsGamesAlone) {
  EXPECT_NEAR(test::csv("match casual non-player --games 240").number("share"), 0.5, 0.1);
}

TEST(Match, BetweenEqualsIsAQuarterSinceEachDeckIsPlayedInEverySeat) {
  const auto match = test::csv("match non-player non-player --games 38");
  EXPECT_EQ(match.number("games"), 40);
  EXPECT_NEAR(match.number("share"), 0.25, 1e-9);
}

TEST(Match, GivesEachSideItsOwnWeights) {
  const test::Folder folder;
  const std::string last_year = " --position 1778 --set deck.last_year=1778 --games ";
  folder.text("train -o poor.weights --warm-up 0" + last_year + "1");
  EXPECT_LT(
      folder.csv("match quick quick --weights poor.weights" + last_year + "60").number("share"),
      0.15);
  EXPECT_GT(folder.csv("match quick quick --opponent-weights poor.weights" + last_year + "60")
                .number("share"),
            0.4);
  EXPECT_LT(folder.csv("simulate --british-weights poor.weights" + last_year + "40")
                .number("p_british_wins_high"),
            folder.csv("simulate" + last_year + "40").number("p_british_wins_low"));
}

TEST(SearchingPlayers, PlayInWhatIfCardsAndAStory) {
  const test::Folder folder;
  folder.write("a.game", "position 1778\ncard 25\nbritish: pass\n");
  for (const std::string query : {"what-if 1778 --ban 3", "cards 1778", "replay a.game --story"}) {
    EXPECT_THAT(folder.text(query + " --all non-player --french quick --games 4"),
                HasSubstr("the French play as `quick`"));
  }
}

TEST(Advice, IsReadBackAsATurnAndInARecord) {
  const test::Folder folder;
  for (const std::string card : {"52", "72"}) {
    const std::string question = "advise --all non-player 1778 --games 16 --card " + card;
    const auto advice = folder.csv(question);
    for (const std::size_t row : {0, 1}) {
      const std::string steps = advice.text("steps", row);
      EXPECT_THAT(folder.csv(fmt::format("{} --turn '{}'", question, steps)).column("option"),
                  Contains(steps));
      folder.write("a.game", fmt::format("position 1778\ncard {}\n{}", card, steps));
      EXPECT_THAT(folder.text("replay a.game"), HasSubstr("Every step is legal"));
    }
  }
  const std::string stroke = "stroke; muster connecticut 4 french-regulars";
  EXPECT_THAT(
      folder.text("advise --all non-player 1778 --games 16 --card 52 --turn '" + stroke + "'"),
      HasSubstr("your turn 1"));
}

TEST(Advice, LeavesOutAnEventThatDoesNothing) {
  // Card 54's shaded half brings in Unavailable Squadrons, and 1778 has none.
  const auto options =
      test::csv("advise --all non-player 1778 --card 54 --games 16").column("option");
  EXPECT_THAT(options, Not(Contains("event shaded")));
  EXPECT_THAT(options, Contains("event unshaded"));
}

TEST(Advice, ComesInMidTurnAndInWinterQuarters) {
  const test::Folder folder;
  folder.write("half.game", "position 1776\ncard 25\nbritish: muster boston 6 regulars\n");
  const auto half = folder.csv("advise --all non-player half.game --faction british --games 16");
  EXPECT_THAT(half.column("option"), Contains("done"));
  EXPECT_THAT(half.column("steps"), testing::Each(StartsWith("british: ")));

  folder.write("winter.toml", "base = '1778'\ndeck = {events_played = 7, current = 97, next = 2}");
  const std::string winter =
      folder.text("advise winter.toml --faction patriots --all quick --games 8");
  EXPECT_THAT(winter, HasSubstr("The Patriots on card 97"));
}

TEST(Advice, UnderOnePlayerVictoryIsForTheLonePlayer) {
  // 8.8: the Indians pass the check whatever the British do, which is a defeat even if both pass.
  const test::Folder folder;
  folder.write("p.toml", test::on_the_brink);
  EXPECT_EQ(folder.csv("advise --all non-player p.toml --games 16").number("p_win"), 1);
  EXPECT_NEAR(folder.csv("advise p.toml --games 16 --solo yes").number("p_win"), 0, 1e-4);
  EXPECT_THAT(folder.text("advise p.toml --games 16 --solo yes"),
              HasSubstr("applies to the British"));
}

TEST(Advice, KeepsWhatIsKnownAtCtrlC) {
  const auto stopped =
      test::Folder().interrupt("advise --all non-player 1776 --card 28 --games 5000000");
  EXPECT_THAT(stopped.out, testing::AllOf(HasSubstr("non-player's choice"), HasSubstr("PARTIAL")));
}

}  // namespace
}  // namespace coinsim::liberty
