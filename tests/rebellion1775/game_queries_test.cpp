#include <gmock/gmock.h>

#include "coinsim/io/input.h"
#include "support/program.h"

namespace coinsim::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string rebellion = "1775-rebellion ";
std::string rebellion_file(const std::string& name) {
  return source_path("scenarios/1775-rebellion/" + name + ".toml");
}

TEST(RebellionGames, RowsAndColoniesAddUpToTheSummaryOnAnyThreads) {
  const std::string games = rebellion + "simulate --games 20 --americans random --british random";
  const Csv summary = csv(games + " --threads 1");
  const Csv rows = csv(games + " --per-game --threads 2");
  const Csv colonies = csv(games + " --colonies");
  ASSERT_EQ(rows.size(), 20);
  ASSERT_EQ(colonies.size(), 16);
  double wins = 0;
  double held = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const double lead = rows.number("british_colonies", i) - rows.number("american_colonies", i);
    EXPECT_EQ(rows.text("winner", i), lead > 0 ? "british" : lead < 0 ? "americans" : "tie");
    wins += lead > 0 ? 1 : 0;
  }
  for (std::size_t i = 0; i < colonies.size(); ++i) held += colonies.number("p_british", i);
  EXPECT_NEAR(summary.number("p_british_wins"), wins / 20, 1e-6);
  EXPECT_NEAR(summary.number("mean_british_colonies"), held, 1e-6);
}

TEST(RebellionGames, AnAnswerSaysWhichOfItsFilesAreOurs) {
  const Folder folder;
  const std::string one = rebellion + "simulate --games 1";
  EXPECT_THAT(folder.text(one), HasSubstr("board and decks are ours, and not the publisher's"));
  folder.shell("grep -v ^practice " + rebellion_file("practice-board") + " > mine.toml");
  EXPECT_THAT(folder.text(one + " --board mine.toml"), HasSubstr("practice decks are ours"));
}

// The last turn of the game. The Patriots tie by staying, and win by taking empty New Jersey.
const std::string last_move = R"(round = 3
turn = "patriots"
moved = ["british_regulars", "loyalists", "continentals"]
cards.british_regulars.played = ["truce"]
cards.loyalists.played = ["truce"]
cards.patriots.hand = ["march-3x1", "riflemen", "alarm-riders"]
colonies.pennsylvania.wyoming.patriots = 1
colonies.nova-scotia.halifax.british_regulars = 9
)";

TEST(RebellionGames, AdviceFindsAWinningTurn) {
  const Folder folder;
  folder.write("p.toml", last_move);
  const Csv rows = folder.csv(rebellion + "advise p.toml --games 20");
  EXPECT_EQ(rows.number("p_win"), 1);
  EXPECT_THAT(rows.text("steps"), HasSubstr("play march-3x1"));
  EXPECT_THAT(folder.refusal(rebellion + "advise " + rebellion_file("last-turn")),
              HasSubstr("turn ="));
}

TEST(RebellionGames, AdviceIsTheSameWhateverTheEnemyHolds) {
  const Folder folder;
  std::string position = io::read_text(rebellion_file("round-five"));
  folder.write("p.toml", position);
  const std::string ask = rebellion + "advise p.toml --games 2";
  const std::string blind = folder.text(ask);
  position.insert(position.find("patriots.hand"),
                  "loyalists.hand = ['truce', 'boat', 'john-butler']\n");
  folder.write("p.toml", position);
  EXPECT_EQ(folder.text(ask), blind);
}

TEST(RebellionGames, AReleasedPositionKeepsTheCardsThatItNames) {
  const std::string released = source_path("tests/fixtures/v2/1775-game.toml");
  EXPECT_THAT(text(rebellion + "show " + released),
              AllOf(HasSubstr("Hand: truce, march-2x2, minutemen"), HasSubstr("first release")));
  EXPECT_THAT(text(rebellion + "advise --games 2 " + released), HasSubstr("play minutemen"));
  EXPECT_THAT(text(rebellion + "show " + rebellion_file("round-five")), Not(HasSubstr("release")));
}

TEST(RebellionGames, OneGameIsToldAsItsRowHasIt) {
  for (const char* scenario : {"standard", "introductory", "siege-of-quebec"}) {
    const std::string games = rebellion + "simulate --scenario " + scenario;
    const Csv rows = csv(games + " --games 3 --per-game");
    const Csv steps = csv(games + " --game 3");
    EXPECT_EQ(steps.text("round", steps.size() - 1), rows.text("rounds", 2));
    EXPECT_THAT(steps.text("step", steps.size() - 1),
                HasSubstr("British " + rows.text("british_score", 2) + ", Americans " +
                          rows.text("american_score", 2)));
  }
  EXPECT_THAT(refusal(rebellion + "simulate --scenario introductry"), HasSubstr("'introductory'"));
}

TEST(RebellionGames, ShowGivesTheFilesAsTheyWereRead) {
  const Folder folder;
  folder.write("b.toml", R"([colonies]
maine."Old Port" = { city = true, crossings = ["farm"], waters = ["sea"], loyalists = 2 }
quebec.farm = { crossings = ["old port"], waters = ["sea"], patriots = 1 })");
  const Csv areas = folder.csv(rebellion + "show --board b.toml");
  EXPECT_THAT(areas.column("crossings"), ElementsAre("farm", "old-port"));
  EXPECT_THAT(areas.column("borders"), ElementsAre("", ""));
  EXPECT_THAT(areas.column("units"), ElementsAre("2 Loyalists", "1 Patriot"));
  EXPECT_THAT(areas.column("control"), ElementsAre("british", "americans"));
  EXPECT_THAT(folder.csv(rebellion + "show --board b.toml --cards").column("effect"),
              testing::Contains("places 2 British Regulars, 4 Hessians in no Area of this board"));
}

TEST(RebellionGames, APositionOfTheSiegeSaysWhichCitiesHaveFlags) {
  const Folder folder;
  const std::string position = R"(scenario = "siege-of-quebec"
colonies.quebec.quebec-city.loyalists = 1
colonies.quebec.montreal.patriots = 1
)";
  folder.write("all.toml", position);
  folder.write("one.toml", position + "flags = ['montreal']");
  EXPECT_THAT(folder.text(rebellion + "show all.toml"), HasSubstr("British 2, Americans 1"));
  EXPECT_THAT(folder.text(rebellion + "show one.toml"), HasSubstr("British 0, Americans 1"));
  EXPECT_THAT(folder.refusal(rebellion + "show one.toml --scenario standard"),
              HasSubstr("not the"));
  EXPECT_THAT(folder.refusal(rebellion + "score all.toml"), HasSubstr("only Colonies"));
}

TEST(RebellionBox, MoreFrenchOrNativesThanItHasBringAWarning) {
  const Folder folder;
  folder.write("p.toml", "fled.natives = 9\ncolonies.maine.kennebec.natives = 10");
  for (const char* query : {"score", "show", "simulate --games 1"}) {
    EXPECT_THAT(folder.text(rebellion + query + " p.toml"), HasSubstr("19 Natives are more"));
  }
  for (const char* query : {"battle", "need"}) {
    const std::string against = rebellion + query + " --loyalists 1 --french-regulars ";
    EXPECT_THAT(text(against + "11"), HasSubstr("more than the 10 in the box"));
    EXPECT_THAT(text(against + "10"), Not(HasSubstr("Warning")));
  }
}

TEST(RebellionBox, NeedAddsNoMoreThanItHas) {
  EXPECT_THAT(text(rebellion + "need '20 regulars' --add french-regulars --chance 1"),
              HasSubstr("by adding 10 French"));
  EXPECT_THAT(text(rebellion + "need '9 regulars, 5 natives' '1 patriot' --add american-natives"),
              HasSubstr("by adding 13 Natives"));
}

// One Regular beats one Patriot 3 times in 5, and one Patriot attacking wins once in 5.
TEST(RebellionShorthand, TheFirstListAttacks) {
  const auto wins = [](const std::string& lists) {
    return csv(rebellion + "battle " + lists).number("p_attacker_wins");
  };
  EXPECT_NEAR(wins("'a regular' '1 patriot'"), 0.6, 1e-9);
  EXPECT_NEAR(wins("militia 'Regulars x1'"), 0.2, 1e-9);
  const Csv mixed =
      csv(rebellion + "battle '2regs and one Continental + natives 3' '4 Tories 1 hessian'");
  EXPECT_EQ(mixed.text("attacker"), "americans");
  for (const auto& [unit, count] : {std::pair("french_regulars", 2),
                                    {"continentals", 1},
                                    {"american_natives", 3},
                                    {"loyalists", 4},
                                    {"hessians", 1}}) {
    EXPECT_EQ(mixed.number(unit), count) << unit;
  }
}

TEST(RebellionShorthand, MistakesAreNamed) {
  const auto why = [](const std::string& lists) { return refusal(rebellion + "battle " + lists); };
  EXPECT_THAT(why("'2 hesians' '1 patriot'"), HasSubstr("hessian"));
  EXPECT_THAT(why("'2 hessians, 1 patriot' '1 patriot'"), HasSubstr("other side"));
  EXPECT_THAT(why("'2 patriots' '1 continental'"), HasSubstr("both lists"));
  EXPECT_THAT(why("'1.5 tories' '1 patriot'"), HasSubstr("not a count"));
  EXPECT_THAT(why("'1 tory' '1 patriot' --attacker americans"), HasSubstr("comes first"));
}

// Against one French Regular, who rolls first, one British Regular wins 1/3 of the time. For two,
// p = 1/2 * 2/3 + 1/2 * (3/4 + p/4), which is 17/21.
TEST(RebellionNeed, FindsTheFewestUnits) {
  const Csv rows = csv(rebellion + "need --french-regulars 1 --chance 0.3,0.8,1");
  EXPECT_THAT(rows.column("needed"), ElementsAre("1", "2", ""));
  EXPECT_NEAR(rows.number("p_goal", 1), 17.0 / 21, 1e-9);
  const Csv defence = csv(rebellion + "need '1 regular' --add french-regulars --chance 60%");
  EXPECT_EQ(defence.number("needed"), 1);
}

TEST(RebellionScore, SetChangesACount) {
  const std::string score = rebellion + "score " + rebellion_file("last-turn") + " --set ";
  EXPECT_THAT(csv(score + "colonies.new-york.frontier.natives=0,2").column("american_colonies"),
              ElementsAre("4", "3"));
  EXPECT_EQ(csv(score + "fled.loyalists=5").number("loyalists_reinforcements"), 4 + 5);
  EXPECT_THAT(text(score + "maine.coast.patriots=1"), HasSubstr("added by --set: maine.coast"));
  EXPECT_THAT(refusal(score + "main.coast.patriots=1"), HasSubstr("maine"));
}

}  // namespace
}  // namespace coinsim::test
