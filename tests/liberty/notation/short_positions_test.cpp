// Positions typed a line to a space, and every fault of a file in one run.
#include <gmock/gmock.h>

#include "coinsim/error.h"
#include "coinsim/liberty/notation/positions/keys.h"
#include "coinsim/liberty/notation/words/score.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/position.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::AllOf;
using testing::HasSubstr;

State typed(const std::string& spaces) {
  return parse_position("base = \"1778\"\n[spaces]\n" + spaces, "p");
}

std::string faults_in(const std::string& file) try {
  parse_position(file, "p");
  return "none";
} catch (const InputError& error) {
  return error.what();
}

TEST(ShortPosition, ALineMeansWhatItsTableWould) {
  const State table = typed(
      "savannah = { british_regulars = 2, tories = 1, militia_active = 1, militia_underground = 0, "
      "support = -1, propaganda = 2 }");
  for (const char* line :
       {"2 regulars, 1 tory, 1 active-militia, passive opposition, 2 propaganda",
        "2 Reg 1 Tory 1 act mil, pass opp, 2 prop",
        "Passive Opposition; regulars 2; a loyalist and one militia active; propaganda x2",
        "2regs, tory, active militia, passive_opposition, 2 propaganda markers"}) {
    EXPECT_EQ(typed(std::string("sav = \"") + line + '"'), table) << line;
  }
}

TEST(ShortPosition, ALineStatesAllOfItsSpace) {
  const State state = typed("nyc = \"empty\"\nflorida = \"1 reg, howe\"");
  EXPECT_FALSE(state.in(Space::new_york_city).kinds());
  EXPECT_EQ(state.level(Space::new_york_city), Level::neutral);
  EXPECT_TRUE(state.leads(Leader::howe, Space::florida));
  EXPECT_EQ(
      parse_position("base = \"1776\"\ndeck.current = \"william pitt\"", "p").calendar.current,
      Card{41});
}

TEST(ShortPosition, EveryPositionOfSomeGamesIsReadBackAsItWas) {
  for (const char* scenario : {"1775", "1776", "1778"}) {
    Simulation table{load_position(scenario),
                     {Play::random, Play::non_player, Play::random, Play::non_player}};
    table.position.rules.handicap[Faction::french] = -2;
    Rollout(table, {1, 1}).play([](const State& state) {
      ASSERT_EQ(parse_position(short_position_text(state), "p"), state);
    });
  }
  EXPECT_LT(
      std::ranges::count(
          short_position_text(load_position(test::source_path("scenarios/examples/mid-1777.toml"))),
          '\n'),
      45);
}

TEST(ShortPosition, OneRunGivesEveryFaultWithItsLine) {
  EXPECT_THAT(
      faults_in("base = \"1776\"\nresources.british = 99\ndeck.next = \"zebra\"\n[spaces]\nnyc = "
                "\"5 reg, fort, howe\"\n"
                "boston = \"2 wp, support\"\nnew = \"1 tory\"\nvirginia = \"2 torries\"\ngeorgia = "
                "\"24 tories\"\n"),
      AllOf(HasSubstr("p:2: resources.british"),
            HasSubstr("p:3: deck.next: no card is called 'zebra'"),
            HasSubstr("p:5: spaces.nyc: 'fort' could be british-forts or patriot-forts"),
            HasSubstr("p:6: spaces.boston: 'support' could be passive-support or active-support"),
            HasSubstr("p:6: spaces.boston.war_parties_underground: Indians never enter a City"),
            HasSubstr("p:7: spaces.new: 'new' could be"),
            HasSubstr("p:8: spaces.virginia: 'torries' is no piece, Leader, level or marker; did "
                      "you mean 'tories'"),
            HasSubstr("p:9: tories: the position holds")));
}

TEST(Totals, NameTheRuleThatBreaksATie) {
  // British and Patriots +2, French and Indians -2.
  const Score tied{.support = 1, .crc = 1, .treaty = true};
  EXPECT_THAT(totals_text(tied, {Faction::patriots, false}, {}),
              AllOf(HasSubstr("British +2, Patriots +2, French -2, Indians -2"),
                    HasSubstr("tie with the British, and a tie goes by the order Patriots, "
                              "British, French, Indians (7.1)")));
  EXPECT_THAT(totals_text(tied, {Faction::british, false}, Faction::british),
              HasSubstr("a tie goes to the non-player"));
  EXPECT_THAT(totals_text({.support = 9, .crc = 1}, {Faction::british, false}, {}),
              testing::Not(HasSubstr("tie")));
}

}  // namespace
}  // namespace coinsim::liberty
