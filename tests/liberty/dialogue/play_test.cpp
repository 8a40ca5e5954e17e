// `coinsim play`, through a pipe.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "coinsim/io/input.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* four_handed = "--position 1776 --all human --seed 1";
constexpr const char* solo_british = "--position 1776 --british human --seed 1";
constexpr const char* solo_patriots = "--position 1776 --patriots human --seed 1";

class PlayPiped : public testing::Test {
 protected:
  std::string play(const std::string& lines, const std::string& flags = {}) const {
    folder.write("../typed", lines);
    return folder.text("play my.game " + flags + " < ../typed");
  }
  std::string anew(const std::string& lines, const std::string& flags) const {
    std::filesystem::remove(folder.path("my.game"));
    return play(lines, flags);
  }
  std::string record() const { return folder.read("my.game"); }
  std::string position(const std::string& file = "my.game") const {
    return folder.text("show --toml " + file);
  }
  static std::string repeated(const std::string& line, int times) {
    std::string lines;
    while (times-- > 0) lines += line + '\n';
    return lines;
  }

  const test::Folder folder;
};

TEST_F(PlayPiped, ThePlaybooksTutorialCanBeTyped) {
  const std::string tutorial = test::source_path("scenarios/examples/playbook-1776.game");
  const std::string said = play(io::read_text(tutorial), four_handed);
  EXPECT_THAT(said, Not(HasSubstr("Not done")));
  EXPECT_EQ(position(), position(tutorial));
  // The Playbook's Battle of New York.
  EXPECT_THAT(said, AllOf(HasSubstr("Battle in New York: the British attack"),
                          HasSubstr("rolls 6 on 3 dice"), HasSubstr("lose 3 Continentals"),
                          HasSubstr("The British win, and Win the Day.")));
  for (const char* phase :
       {"Victory Check (6.1)", "Supply (6.2)", "Resources (6.3)", "Support (6.4)",
        "Redeployment (6.5)", "Desertion (6.6)", "Reset (6.7)"}) {
    EXPECT_THAT(said, HasSubstr(phase));
  }
}

TEST_F(PlayPiped, LookUpsTakeNoTurn) {
  play("card 2 next 3\n", four_handed);
  const std::string before = record();
  const std::string said =
      play("show virginia\nshow nyc\ncard? 83\ncard?\nvictory\nstatus\nshow new\n");
  EXPECT_EQ(record(), before);
  EXPECT_THAT(said, AllOf(HasSubstr("Virginia, a Colony of Population 2"),
                          HasSubstr("It borders New York and New Jersey."),
                          HasSubstr("Card 83 Guy Carleton"),
                          HasSubstr("On deck: 3 George Rogers Clark"), HasSubstr("still needs"),
                          HasSubstr("chance to win"), HasSubstr("'new' could be")));
}

TEST_F(PlayPiped, AMoveIsToldFromWhereToWhereAndARollWithItsPurpose) {
  const std::string said = play(
      "card 28 next 3\nbritish: march new-jersey from new-york-city 2 regulars; naval-pressure; "
      "dice 3; done\n",
      four_handed);
  EXPECT_THAT(said, AllOf(HasSubstr("Move 2 British Regulars from New York City to New Jersey"),
                          HasSubstr("Rolled 3 on a D3 for Naval Pressure")));
  EXPECT_THAT(said, Not(HasSubstr("remove 2 British Regulars")));
}

TEST_F(PlayPiped, ASpaceIsAdjustedInOneLine) {
  play("card 2 next 3\nadjust sav = \"2 reg, 1 active mil, passive opposition\"\n", four_handed);
  EXPECT_THAT(folder.text("show my.game --toml --short"),
              HasSubstr(R"(savannah = "2 regulars, 1 active militia, passive opposition")"));
}

TEST_F(PlayPiped, WholeFourHandedGamesCanBeTypedFromTheirRecords) {
  for (int game = 1; game <= 4; ++game) {
    folder.write("other.game",
                 folder.text(fmt::format("simulate 1778 --all random --game {}", game)));
    EXPECT_THAT(anew(folder.read("other.game"), "--position 1778 --all human"),
                AllOf(HasSubstr("The game is over"), Not(HasSubstr("Not done"))));
    EXPECT_EQ(position(), position("other.game"));
  }
}

TEST_F(PlayPiped, WholeSoloGamesCanBePlayedByNumberAndByAuto) {
  for (const auto& [line, streams] :
       {std::pair{"1", "--cards dealt --dice rolled"}, {"auto", ""}}) {
    EXPECT_THAT(anew(repeated(line, 2000),
                     fmt::format("--position 1778 --french human --seed 2 {}", streams)),
                AllOf(HasSubstr("For the lone player"), Not(HasSubstr("Not done"))));
    EXPECT_THAT(folder.text("replay my.game"), HasSubstr("For the lone player"));
  }
}

TEST_F(PlayPiped, AGameCanBePlayedByTheLinesOfMovesWithAResumeAtEach) {
  play("", "--position 1778 --british human --indians quick --seed 3");
  for (std::size_t step = 0; step < 60; ++step) {
    const test::Csv moves = folder.csv("moves my.game");
    if (moves.size() == 0) break;
    const std::string before = record();
    const std::string move = moves.text("move", step * 7919 % moves.size());
    ASSERT_THAT(play(move + '\n'), Not(HasSubstr("Not done")));
    ASSERT_NE(record(), before) << move;
  }
}

TEST_F(PlayPiped, MenusLeadFromCommandToSpaceToPiecesWithCosts) {
  // Muster; Quebec City; then each key is a count.
  const std::string said = play("25 42\n4\n1\n5\nback\n4\n2\n", solo_british);
  EXPECT_THAT(said,
              AllOf(HasSubstr("Order: British, Patriots, French, Indians"),
                    HasSubstr("On deck: 42 British Attack Danbury"), HasSubstr("Event: Two Cities"),
                    HasSubstr("Regulars into Cities; costs 2"), HasSubstr("How many Tories?"),
                    HasSubstr("Quebec City: place 4 British Regulars and 2 Tories"),
                    HasSubstr("British Resources: 5 to 4")));
  EXPECT_THAT(record(), HasSubstr("british: muster quebec-city 4 regulars, 2 tories\n"));
}

TEST_F(PlayPiped, AWholeTurnFitsOnALineWithPrefixes) {
  play("prison ships, danbury\nmus ny 6 reg 2 tor; Mus new york c 1 t; rew ny 1\n", solo_british);
  EXPECT_THAT(record(), AllOf(HasSubstr("british: muster new-york 6 regulars, 2 tories\n"
                                        "british: muster new-york-city 1 tory\n"
                                        "british: reward new-york 1\n"),
                              HasSubstr("next 42")));
}

TEST_F(PlayPiped, ALineMayEndInAnyWay) {
  EXPECT_THAT(play("card 25\r\nmuster boston 1 regular\rmuster connecticut 1 tory", solo_british),
              Not(HasSubstr("british> \nbritish>")));
  EXPECT_THAT(record(), HasSubstr("muster boston 1 regular\nbritish: muster connecticut 1 tory\n"));
}

TEST_F(PlayPiped, AQuestionMarkListsWhatTheWordsBeforeItAllow) {
  play("card 25\n", solo_british);
  EXPECT_THAT(play("battle ?\n"), HasSubstr("battle new-york-city"));
  const std::string said = play("muster virginia 1 regular ?\n2\n");
  EXPECT_THAT(said, AllOf(HasSubstr("muster virginia 1 regular, 2 tories"),
                          Not(HasSubstr("muster boston"))));
  EXPECT_THAT(record(), HasSubstr("muster virginia 1 regular, 1 tory"));
}

TEST_F(PlayPiped, ABadLineGetsTheRuleAndTheNearestChoicesAndChangesNothing) {
  play("card 25\n", solo_british);
  const std::string before = record();
  EXPECT_THAT(play("muster new-york 7 regulars\n"),
              AllOf(HasSubstr("3.2.1"), HasSubstr("a  muster new-york 6 regulars")));
  EXPECT_THAT(play("mustre new-yrok 2 tories\n"), HasSubstr("a  muster new-york 2 tories"));
  EXPECT_THAT(play("muster ma\n"), HasSubstr("could be maryland or massachusetts"));
  EXPECT_THAT(play("patriots: pass\n"), HasSubstr("the program plays the Patriots"));
  EXPECT_THAT(play(std::string(5000, 'x')), HasSubstr("4,000 characters"));
  for (const char* line :
       {"muster new-york 1 tory; rally boston", "99", "0", "-1", "dice 2", "card 26", "card 200",
        "adjust resources.british=99", "adjust", "next 25", "card", ":", "\xff\x1b[2J", "undone"}) {
    EXPECT_THAT(play(std::string(line) + '\n'), Not(HasSubstr("\x1b"))) << line;
    EXPECT_EQ(record(), before) << line;
  }
}

TEST_F(PlayPiped, AnIllegalOrderDoesNotEndTheTurnToFindAnother) {
  play("", "--position 1776 --british human --cards dealt --dice rolled --seed 1");
  play("muster new-york 1 tory\n");
  const std::string before = record();
  ASSERT_THAT(before, HasSubstr("british: muster new-york 1 tory"));
  EXPECT_THAT(play("pass\n"), HasSubstr("Not done"));
  EXPECT_EQ(record(), before);
}

TEST_F(PlayPiped, UndoTakesBackALineAndAllThatFollowedAcrossCards) {
  play("25 42\n", solo_british);
  const std::string before = record();
  const std::string said =
      play(repeated("auto", 40) + "adjust cbc=0; dice 9\n" + repeated("undo", 40));
  EXPECT_THAT(said, AllOf(HasSubstr("== Card 42"), HasSubstr("Put the board back")));
  EXPECT_EQ(record(), before);
}

TEST_F(PlayPiped, UndoWorksAfterAResumeAndFreesTheCard) {
  play("card 25\n", solo_british);
  const std::string before = record();
  play("muster boston 1 regular; done\n");
  ASSERT_THAT(record(), HasSubstr("patriots:"));
  play("undo\nundo\n");
  EXPECT_EQ(record(), before);

  anew("card 56\npass\npass\npass\npass\ncard 84\n", four_handed);
  EXPECT_THAT(play("undo\ncard 85\n"), HasSubstr("== Card 85"));
  EXPECT_THAT(play(repeated("undo", 7)), HasSubstr("nothing to take back"));
  EXPECT_EQ(position(), position("1776"));
}

TEST_F(PlayPiped, AdjustIsKeptAndCanBeTakenBack) {
  EXPECT_THAT(play("card 25\nadjust spaces.boston.tories=2\n", solo_british),
              HasSubstr("Boston: place 2 Tories"));
  EXPECT_THAT(record(), HasSubstr("adjust spaces.boston.tories=2\n"));
  EXPECT_EQ(folder.csv("show my.game").number("tories", 1), 2);
  play("undo\n");
  EXPECT_EQ(folder.csv("show my.game").number("tories", 1), 0);
}

TEST_F(PlayPiped, ItStopsForAPersonsChoiceInANonPlayersTurn) {
  // The Indians come first on card 73, and the British decide what to offer in a Trade (4.4.1).
  const std::string said = play("card 73\n", solo_british);
  EXPECT_THAT(said, HasSubstr("How many Resources will you give them?"));
  EXPECT_THAT(play("3\n"), HasSubstr("British Resources: 5 to 2"));
  EXPECT_THAT(anew("card 73\nwhy\n", solo_british), HasSubstr("# 8.7"));
}

TEST_F(PlayPiped, AStrokeIsNotAskedForButCanStillPreEmptTheCard) {
  EXPECT_THAT(play("card 73\n", solo_patriots), HasSubstr("stroke"));
  ASSERT_THAT(record(), HasSubstr("indians: gather"));
  EXPECT_THAT(play("stroke\n"),
              AllOf(HasSubstr("Put the board back"), HasSubstr("first free Limited Command")));
  EXPECT_THAT(record(),
              AllOf(HasSubstr("patriots: stroke yes"), Not(HasSubstr("indians: gather"))));

  EXPECT_THAT(anew("card 5\nrally boston 1 militia\nstroke\n", solo_patriots),
              HasSubstr("Not done: 2.3.8"));
}

TEST_F(PlayPiped, WinterQuartersOnDeckChangesPlacesWithTheCard) {
  std::string campaign;
  for (int card = 1; card <= 7; ++card) {
    campaign += fmt::format("card {}\n{}", card, repeated("pass", 4));
  }
  anew(campaign + "card 101\nnext 54\n", four_handed);
  const std::string expected = record();
  ASSERT_THAT(expected,
              AllOf(HasSubstr("card 101"), HasSubstr("next 54"), Not(HasSubstr("card 54"))));
  for (const char* typed :
       {"54 101\n", "card 54; next 101\n", "card 54\nnext 101\n", "next 54\n101\n"}) {
    anew(campaign + typed, four_handed);
    EXPECT_EQ(record(), expected) << typed;
  }
}

TEST_F(PlayPiped, ADealtGameKeepsItsSeedAndANewOneGetsAnother) {
  const std::string dealt = "--position 1778 --cards dealt --dice rolled";
  anew("", dealt);
  const std::string first = record();
  const std::size_t seed = first.find("seed ") + 5;
  anew("", dealt);
  EXPECT_NE(record(), first);
  anew("", dealt + " --seed " + first.substr(seed, first.find('\n', seed) - seed));
  EXPECT_EQ(record(), first);
}

TEST_F(PlayPiped, CounselChangesNothingAndItsTurnsCanBePlayed) {
  play("25 42\n", solo_british);
  const std::string before = record();
  EXPECT_THAT(
      play("odds\nbattle?\nshow\nhistory\nhelp\nhint\nquit\npass\n"),
      AllOf(HasSubstr("Chances to win"), HasSubstr("british: battle new-york: Force 6 against 3"),
            HasSubstr("Support 3, Opposition 5"), HasSubstr("Type a letter")));
  EXPECT_EQ(record(), before);
  EXPECT_EQ(play("hint\n"), play("hint\n"));
  EXPECT_THAT(play("hint\na\n"), Not(HasSubstr("Not done")));
  EXPECT_NE(record(), before);

  folder.write("my.game", before);
  for (const std::string& steps : folder.csv("advise my.game --games 4").column("steps")) {
    EXPECT_THAT(anew("25 42\n" + steps + '\n', std::string(solo_british) + " --dice rolled"),
                Not(HasSubstr("Not done")));
  }
}

TEST_F(PlayPiped, AFileWrittenByHandIsCopiedBeforeItChanges) {
  const std::string written = "position 1776  # at the club\ncard 56\n";
  folder.write("my.game", written);
  play("pass\n");
  EXPECT_EQ(folder.read("my.game.bak"), written);
  play("pass\n");
  EXPECT_THAT(folder.files(), testing::ElementsAre("my.game", "my.game.bak"));
}

TEST_F(PlayPiped, BadArgumentsAreRefusedAndNothingIsWritten) {
  EXPECT_EQ(folder.run("play my.game < /dev/null").exit_code, 2);
  EXPECT_THAT(folder.refusal("play my.game --position 1776 --british humn"), HasSubstr("human"));
  EXPECT_THAT(folder.refusal("play my.game --position 1776 --all human --solo yes"),
              HasSubstr("8.8"));
  EXPECT_THAT(folder.refusal("play no/my.game --position 1776"), HasSubstr("no/my.game"));
  EXPECT_THAT(folder.files(), testing::IsEmpty());
  folder.write("notes.txt", "buy milk\n");
  folder.refusal("play notes.txt --position 1776");
  EXPECT_EQ(folder.read("notes.txt"), "buy milk\n");

  play("", solo_british);
  EXPECT_THAT(folder.run("play my.game --position 1778").err, HasSubstr("--position is not used"));
}

}  // namespace
}  // namespace coinsim::liberty
