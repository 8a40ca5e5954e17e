// `status`, `clock`, and the reasons for a turn.
#include <gmock/gmock.h>

#include <set>
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/position.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string example(const std::string& file) {
  return test::source_path("scenarios/examples/" + file);
}

TEST(Clock, CountsThePlacesInThePile) {
  // 2.1: six Events, and then five places.
  EXPECT_THAT(test::csv("clock 1776 --within 6,7,10,11").column("p_within"),
              ElementsAre("0", "0.2", "0.8", "1"));
  // Seven cards are seen, so four places are left.
  EXPECT_EQ(test::csv("clock 1776 --set deck.events_played=5 deck.current=2 deck.next=3 --within 3")
                .number("p_within"),
            0.75);
}

TEST(Clock, AgreesWithTheDecksThatAreDealt) {
  Rollout({load_position("1778"), in_every_seat(Play::non_player)}, {1, 1})
      .play([](const State& state) {
        const series::Window next = next_winter(state.calendar);
        std::set<int> found;
        for (std::uint64_t deal = 0; deal < 100; ++deal) {
          const Deck deck(state.calendar, {2, deal});
          const auto winter = std::ranges::find_if(deck.cards(), is_winter_quarters);
          if (winter != deck.cards().end()) {
            found.insert(static_cast<int>(winter - deck.cards().begin()) + 1);
          }
        }
        ASSERT_EQ(found.size(), next.size());
        if (next.size() > 0) {
          EXPECT_EQ(*found.begin(), next.first);
        }
      });
}

TEST(Status, HasTheTotalsOfVictoryAndTheChancesOfSimulate) {
  const std::string position = example("mid-1777.toml");
  const auto status = test::csv("status " + position + " --games 20");
  EXPECT_EQ(status.text("patriots_total"), test::csv("victory " + position).text("patriots_total"));
  EXPECT_EQ(status.text("p_french_wins"),
            test::csv("simulate " + position + " --games 20").text("p_french_wins"));
  EXPECT_EQ(status.text("to_act"), "british");
  EXPECT_NE(status.text("why"), "");
}

TEST(Status, NamesNoTurnWhereNobodyIsToAct) {
  const test::Folder folder;
  EXPECT_EQ(folder.csv("status 1778 --games 2").text("best"), "");
  folder.text("simulate 1778 --game 2 -o over.game");
  const auto over = folder.csv("status over.game");
  EXPECT_EQ(over.text("to_act"), "");
  EXPECT_EQ(over.number("p_" + folder.csv("simulate 1778 --game 2").text("winner") + "_wins"), 1);
}

TEST(WhosePlay, IsQuickUnlessAFlagOrTheRecordSaysOtherwise) {
  const test::Folder folder;
  folder.write(
      "a.game",
      "position {\nbase = '1778'\ndeck.last_year = 1778\n}\nnon-players french indians\ncard 25\n");
  for (const std::string command :
       {"simulate --games 1", "what-if --ban 2 --games 1", "cards --games 9", "evaluate",
        "advise --games 1", "status --games 1"}) {
    std::string asked = command + " --position 1778 --set deck.last_year=1778";
    if (command.starts_with("advise")) asked += " --card 25";
    EXPECT_THAT(folder.text(asked), StartsWith("Assumes that all four play as `quick`")) << command;
    EXPECT_THAT(folder.text(command + " --position a.game"),
                StartsWith("Assumes that the British and the Patriots play as `quick`"))
        << command;
    EXPECT_THAT(folder.text(command + " --position a.game --all non-player"),
                StartsWith("Assumes that all four play as the rulebook's"))
        << command;
  }
  EXPECT_EQ(Simulation{}.play, in_every_seat(Play::quick));
}

// 7.1: the British and the Patriots have equal scores, and a non-player wins a tie.
TEST(WhosePlay, DecidesATieInEveryCommand) {
  const test::Folder folder;
  folder.write("a.game", "position {\nbase = '1776'\ncrc = 8\n}\nnon-players british\n");
  EXPECT_EQ(folder.csv("victory a.game").text("final_winner"), "british");
  EXPECT_THAT(folder.text("status a.game --games 1"),
              HasSubstr("The British lead the Patriots on the tie-break"));
}

// The Patriots and the French tie on +10. A hopeless attack on New York City loses both
// Continentals, which counts against the French alone, and the Day, which costs both 2.
TEST(Reasons, MakeSenseOfAnAttackThatIsMeantToLose) {
  const auto advice =
      test::csv("advise " + example("self-harm.game") + " --games 4 --turn 'battle new-york-city'");
  const auto options = advice.column("option");
  const std::size_t row = std::ranges::find(options, "battle new-york-city") - options.begin();
  EXPECT_THAT(advice.text("why", row), AllOf(HasSubstr("raises CRC by 2 (your side's own losses)"),
                                             HasSubstr("first, 2 ahead of the French")));
  EXPECT_EQ(advice.number("patriots_total_change", row), -2);
  EXPECT_EQ(advice.number("french_total_change", row), -4);
  double sum = 0;
  for (const std::string faction : {"british", "patriots", "french", "indians"}) {
    sum += advice.number("p_" + faction + "_wins", row);
  }
  EXPECT_NEAR(sum, 1, 0.1);
  EXPECT_NEAR(advice.number("p_patriots_wins", row), advice.number("p_win", row), 0.001);
}

TEST(Reasons, GiveWhatAChoiceInWinterQuartersDoes) {
  // 6.4.2: a level in Connecticut counts for its Population of 2.
  const auto advice =
      test::csv("advise " + test::source_path("tests/fixtures/committees.game") + " --games 2");
  const auto options = advice.column("option");
  const std::size_t row = std::ranges::find(options, "committee connecticut") - options.begin();
  EXPECT_THAT(advice.text("why", row), HasSubstr("raises Opposition by"));
}

}  // namespace
}  // namespace coinsim::liberty
