// Setting a game up by questions, changing a seat, and the help at the prompt.
#include <gmock/gmock.h>

#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Newcomer : public testing::Test, protected test::Folder {
 protected:
  std::string types(const std::string& lines, const std::string& arguments = {}) const {
    write("../typed", lines);
    return text("play " + arguments + " < ../typed");
  }
  // A game in progress from 1776, with these first answers for the spaces.
  static std::string copied(const std::string& spaces, const std::string& rest) {
    const auto left = 25 - std::ranges::count(spaces, '\n');
    return "\nin-progress\n1776\n" + spaces + std::string(left, '\n') + rest;
  }
};

TEST_F(Newcomer, IsAskedForTheScenarioAndTheSeats) {
  EXPECT_THAT(types("\n1779\n1778\nBritish and Ind\ncasual\n2\n"),
              AllOf(HasSubstr("'1779' is not one of the choices"),
                    HasSubstr("British human, Patriots casual, French casual, Indians human"),
                    HasSubstr("The program deals the cards, and the program rolls the dice.")));
  EXPECT_THAT(read("my.game"), HasSubstr("position 1778"));
  types("\n\n\n\n\n");
  EXPECT_THAT(read("my-2.game"),
              AllOf(HasSubstr("position 1776"), HasSubstr("non-players british french indians")));
  EXPECT_THAT(types("my\n"), HasSubstr("Patriots casual"));
}

TEST_F(Newcomer, WhoQuitsTheSetUpLeavesNoFileAndLosesNoTyping) {
  write("../typed", "\n4\n1\n2 tories\nquit\n");
  const auto [code, out, err] = run("play < ../typed");
  EXPECT_EQ(code, 2);
  EXPECT_THAT(out, HasSubstr("spaces.quebec-city = \"2 tories\""));
  EXPECT_THAT(files(), testing::IsEmpty());
}

TEST_F(Newcomer, CopiesInAGameInProgressAndChecksItAgainstTheMarkers) {
  const std::string tracks = "7\n\n\n\n4\n\nbritish french\n\nno\n56 84\n";
  const std::string said = types(
      copied("\n2 continentls\n2 continentals, active opposition, washington\n", "\n" + tracks) +
      "no\nboston\n3 continentals, washington\nyes\nall\n\n");
  // The set-up has Opposition 5, of which Boston gives 1.
  EXPECT_THAT(said, AllOf(HasSubstr("did you mean 'continentals'"),
                          HasSubstr("Support 3, Opposition 6 and"),
                          HasSubstr("Support 3, Opposition 4 and")));
  write("same.toml",
        "base = '1776'\ncbc = 4\nresources.british = 7\nsequence.eligible = ['british', 'french']\n"
        "deck.played = [56, 84]\nspaces.boston = '3 continentals, washington'\n");
  EXPECT_EQ(text("show --toml my.game"), text("show --toml same.toml"));
}

TEST_F(Newcomer, IsToldOfAnImpossibleBoardAndMayMendIt) {
  const std::string said =
      types(copied("3 british forts\n", std::string(12, '\n')) + "quebec city\n1 tory\n\n\n\n\n");
  EXPECT_THAT(
      said, AllOf(HasSubstr("The rules do not allow that position"), HasSubstr("Patriots human")));
}

TEST_F(Newcomer, TakesOverANonPlayerOnAResume) {
  EXPECT_THAT(types("25 49\n", "a.game --position 1776 --dice rolled --seed 1"),
              HasSubstr("No faction is yours"));
  const std::string board = text("show --toml a.game");
  EXPECT_THAT(types("", "a.game --french human"),
              AllOf(HasSubstr("French human"), HasSubstr("One-Player Victory")));
  EXPECT_EQ(text("show --toml a.game"), board);
  EXPECT_THAT(types("56\npass\n", "a.game"), HasSubstr("french> pass"));
  EXPECT_THAT(
      read("a.game"),
      AllOf(HasSubstr("\nnon-players british patriots french indians\n"),
            HasSubstr("adjust non-players = british patriots indians\nadjust solo = yes\n")));
  EXPECT_THAT(text("replay a.game"), HasSubstr("Every step is legal"));
  EXPECT_THAT(csv("review a.game --games 2").column("played"), testing::Contains("french: pass"));
  EXPECT_THAT(types("", "a.game --british casual"),
              AllOf(HasSubstr("British casual"), Not(HasSubstr("One-Player"))));
}

TEST_F(Newcomer, CannotChangeWhoseRulesApplyInMidTurn) {
  types("25 49\nmuster new-york 1 tory\n", "a.game --position 1776 --british human");
  const std::string record = read("a.game");
  EXPECT_THAT(refusal("play a.game --french human < /dev/null"), HasSubstr("only between turns"));
  EXPECT_EQ(read("a.game"), record);
  EXPECT_THAT(types("", "a.game --british quick --dice table"), HasSubstr("British quick"));
}

TEST_F(Newcomer, GetsHelpOnEveryOrderInTheMenu) {
  const std::string said = types("help rally\nhelp Rabble-Rousing\nhelp march\nhelp raly\n",
                                 "a.game --position 1776 --all human");
  EXPECT_THAT(said, AllOf(HasSubstr("Rally (3.3.1)"), HasSubstr("Rabble-Rousing (3.3.4)"),
                          HasSubstr("Indian March"), HasSubstr("did you mean 'rally'")));
}

TEST_F(Newcomer, IsAskedBeforeAnOrderThatOnlySpends) {
  const std::string start = "a.game --position 1776 --british human";
  EXPECT_THAT(types("25 49\nmuster boston\nno\n", start),
              HasSubstr("would spend Resources and do nothing"));
  EXPECT_THAT(read("a.game"), Not(HasSubstr("muster")));
  const std::string listed = types("muster new-york ?\nmuster boston\nyes\n", "a.game");
  EXPECT_GT(listed.find("does nothing"), listed.find("muster new-york 6 regulars"));
  EXPECT_THAT(read("a.game"), HasSubstr("british: muster boston\n"));
  EXPECT_THAT(types("muster new-york 1 tory\n", "a.game"), Not(HasSubstr("anyway")));
}

}  // namespace
}  // namespace coinsim::liberty
