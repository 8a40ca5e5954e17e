// The commands that every whole game has, as they answer for this one.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "coinsim/falling_sky/state.h"
#include "support/program.h"

namespace coinsim::falling_sky {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class GallicQueries : public testing::Test {
 protected:
  // The last Event before the last Winter. Only the Belgae are Eligible, and the Romans lead them
  // on the tie-break, so an Ally in Britannia wins.
  GallicQueries() {
    folder.write("last.toml", R"(game = "falling-sky"
base = "reconquest"
deck = { winters_played = 3, events_played = 57, current = 61, next = "winter" }
sequence.eligible = ["belgae"]
regions.britannia = "1 belgic warband"
regions.nervii.belgae_warbands = 3
resources.belgae = 2
)");
  }

  const std::string nervii = test::source_path("scenarios/examples/nervii-53.toml");
  const test::Folder folder;
};

// 3.2.4: 12 for the Legions, 3 for the Auxilia and 1 for Caesar. Legio X adds 2, after any halving.
TEST_F(GallicQueries, ABattleTakesItsPiecesAndCardsFromAPosition) {
  const std::string battle = fmt::format("battle --position {} --region nervii", nervii);
  EXPECT_THAT(folder.text(battle),
              AllOf(HasSubstr("by the Romans on the Belgae, in Nervii"), HasSubstr("18 Losses")));
  EXPECT_THAT(folder.text(battle + " --retreat yes"), HasSubstr("10 Losses"));
  EXPECT_THAT(folder.text(battle + " --attacker-legions 1"), HasSubstr("8 Losses"));
  EXPECT_THAT(folder.refusal("falling-sky battle --position reconquest --region nervii"),
              HasSubstr("say who attacks"));
}

TEST_F(GallicQueries, TheMapHasAGroupAndATitleForEachRegion) {
  folder.text("falling-sky show reconquest --map map.svg");
  const std::string map = folder.read("map.svg");
  for (const Region region : all_regions - Region::cisalpina) {
    EXPECT_THAT(map, HasSubstr(fmt::format("id=\"space-{}\"", name(region))));
  }
  EXPECT_THAT(map, testing::ContainsRegex("<title>Provincia[^<]*Caesar, 4 Legions"));
}

TEST_F(GallicQueries, TheBotNamesItsBoxesAndItsTurnReplays) {
  const std::string turn = folder.text(fmt::format("bot {} --save-position after.toml", nervii));
  EXPECT_THAT(turn, AllOf(HasSubstr("# 8.8.1"), HasSubstr("nervii against belgae")));
  folder.write("g.game", fmt::format("game falling-sky\nposition {}\nnon-players romans arverni "
                                     "aedui belgae\n{}",
                                     nervii, turn));
  EXPECT_EQ(folder.text("show g.game --toml"), folder.text("show after.toml --toml"));
}

TEST_F(GallicQueries, ShardsOfASweepMergeToTheSameBytes) {
  const std::string sweep =
      "falling-sky simulate reconquest --all non-player --games 200 --set resources.belgae=0,20";
  for (const int shard : {1, 2}) {
    folder.text(fmt::format("{0} --shard {1}/2 -o {1}.shard", sweep, shard));
  }
  EXPECT_EQ(folder.text("merge 1.shard 2.shard --format csv"),
            folder.text(sweep + " --format csv"));
  const test::Csv rows = folder.csv(sweep);
  double sum = 0;
  for (const Faction faction : all_seats) {
    sum += rows.number(fmt::format("p_{}_wins", name(faction)));
  }
  EXPECT_NEAR(sum, 1, 1e-9);
}

TEST_F(GallicQueries, AdviceAndStatusFindTheWinningTurn) {
  ASSERT_EQ(folder.csv("victory last.toml").text("final_winner"), "romans");
  EXPECT_EQ(folder.csv("advise last.toml --games 20").number("p_win"), 1);
  EXPECT_EQ(folder.csv("status last.toml --games 20").number("p_belgae_wins"), 1);
  // With no Resources, they cannot make up for the Control Value of 3 that this loses.
  EXPECT_EQ(folder
                .csv("what-if last.toml --games 20 --set regions.atrebates.belgae_warbands=0 --set "
                     "resources.belgae=0")
                .number("p_belgae_wins"),
            0);
}

TEST_F(GallicQueries, AReviewCallsAThrownGameABlunder) {
  folder.write("g.game", "game falling-sky\nposition last.toml\ncard 61\nbelgae: pass\ncard 73\n");
  EXPECT_THAT(folder.text("review g.game"), HasSubstr("pass was a blunder"));
  folder.text("review g.game -o review.html");
  EXPECT_THAT(folder.read("review.html"), HasSubstr("space-britannia"));
}

TEST(GallicPlot, GivesEachFactionItsColourOnTheBoard) {
  const test::Folder folder;
  folder.text("simulate reconquest --all non-player --games 20 --plot wins.svg");
  // Each bar follows its name.
  for (const auto& [colour, faction] : {std::pair("#009E73", "arverni"), {"#0072B2", "aedui"}}) {
    EXPECT_THAT(folder.read("wins.svg"), testing::ContainsRegex(fmt::format(
                                             "{} wins</text>\n<rect[^>]*{}", faction, colour)));
  }
}

TEST(GallicMatch, QuickBeatsTheNonPlayersInEverySeat) {
  const test::Csv match = test::csv("falling-sky match quick non-player --games 360");
  EXPECT_GT(match.number("share"), 0.65);
  for (const Faction faction : all_seats) {
    EXPECT_GT(match.number(fmt::format("{}_share", name(faction))), 0.45) << name(faction);
  }
}

TEST(GallicMatch, CasualWinsAboutHalfItsGamesAlone) {
  EXPECT_NEAR(test::csv("falling-sky match casual non-player --games 240").number("share"), 0.5,
              0.1);
}

TEST(GallicTraining, MakesWeightsThatOnlyThisGameTakes) {
  const test::Folder folder;
  folder.text("falling-sky train -o my.weights --games 8 --warm-up 100");
  EXPECT_NE(folder.text("falling-sky evaluate reconquest --weights my.weights"),
            folder.text("falling-sky evaluate reconquest"));
  EXPECT_THAT(folder.refusal("evaluate 1776 --weights my.weights"), HasSubstr("my.weights"));
}

}  // namespace
}  // namespace coinsim::falling_sky
