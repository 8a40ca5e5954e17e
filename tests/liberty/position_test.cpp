#include "coinsim/liberty/position.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "coinsim/error.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/simulate.h"
#include "liberty/board.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::HasSubstr;

State from_1776(const std::string& lines) {
  return parse_position("base = '1776'\n" + lines, "my.toml");
}

std::string position_fault(const std::string& text) {
  try {
    parse_position(text, "my.toml");
  } catch (const InputError& error) {
    return error.what();
  }
  return "the position was allowed";
}

// In the set-up's order: British, Patriot, French and Indian pieces.
std::vector<int> available_counts(const State& state) {
  using enum Piece;
  std::vector<int> counts;
  for (const Piece piece : {british_regular, tory, british_fort, continental, underground_militia,
                            patriot_fort, french_regular, underground_war_party, village}) {
    counts.push_back(state.available(piece));
  }
  return counts;
}

TEST(Scenario, Of1775HasItsPrintedTotalsAndBoard) {
  const State state = load_position("1775");
  EXPECT_EQ(score_of(state), (Score{4, 4, 0, 0, 1, 0, false}));
  EXPECT_EQ(available_counts(state), (std::vector{7, 7, 3, 19, 11, 5, 0, 9, 12}));
  EXPECT_EQ(state.french_preparations(), 0);
  EXPECT_TRUE(test::Played{.after = state}.leaves(
      "british: 6; patriots: 3; french: 5; indians: 0;"
      "unavailable: 12 regulars, 12 tories, 15 french-regulars;"
      "quebec-city: passive-support, 1 regular, 1 tory;"
      "boston: passive-support, 3 regulars, 1 british-fort, Gage;"
      "new-york-city: passive-support, 1 tory; philadelphia: 1 militia;"
      "quebec: 2 tories, 1 british-fort, 1 war-party; northwest: 2 war-parties, Brant;"
      "southwest: 1 war-party; florida: 1 regular, 1 british-fort, 1 war-party;"
      "massachusetts: active-opposition, 1 continental, 1 militia, 1 patriot-fort, Washington;"
      "new-york: 1 regular, 2 tories, 1 militia, 1 war-party; virginia: 1 militia"));
}

TEST(Scenario, Of1776HasItsPrintedTotals) {
  const State state = load_position("1776");
  EXPECT_EQ(score_of(state), (Score{3, 5, 1, 3, 2, 2, false}));
  EXPECT_EQ(available_counts(state), (std::vector{7, 10, 3, 12, 10, 4, 6, 7, 10}));
  EXPECT_EQ(state.french_preparations(), 9);
  EXPECT_THAT(state.resources.values, testing::ElementsAre(5, 2, 5, 0));
}

TEST(Scenario, Of1778HasItsPrintedTotalsAndControl) {
  using enum Space;
  const State state = load_position("1778");
  EXPECT_EQ(score_of(state), (Score{17, 16, 10, 12, 4, 6, true}));
  EXPECT_EQ(available_counts(state), (std::vector{7, 8, 3, 11, 1, 2, 8, 8, 6}));
  EXPECT_THAT(state.resources.values, testing::ElementsAre(6, 3, 8, 2));
  EXPECT_EQ(state.british_control(), (SpaceSet{quebec_city, new_york_city, philadelphia, savannah,
                                               quebec, florida, new_hampshire, new_york}));
  EXPECT_EQ(state.rebellion_control(),
            (SpaceSet{boston, norfolk, charles_town, massachusetts, connecticut, new_jersey,
                      pennsylvania, north_carolina, west_indies}));
}

TEST(PositionFile, ChangesOnlyWhatItStatesAndDrawsOnAvailable) {
  State expected = load_position("1776");
  expected.resources[Faction::british] = 8;
  expected.move(Piece::british_regular, 3, Space::available, Space::new_york);
  expected.levels[Space::new_york] = -1;
  EXPECT_EQ(
      from_1776("resources.british = 8\n[spaces.new-york]\nbritish_regulars = 6\nsupport = -1"),
      expected);
  EXPECT_EQ(edit_position(load_position("1776"), {{"resources.british", 8},
                                                  {"spaces.new-york.british_regulars", 6},
                                                  {"spaces.new-york.support", -1}}),
            expected);
}

TEST(PositionFile, TakesABlockadeFromTheWestIndies) {
  const State state = from_1776("treaty = true\nspaces.boston.blockades = 1");
  EXPECT_EQ(state.squadrons[Space::west_indies], 1);
  EXPECT_EQ(state.squadrons[Space::unavailable], 1);
}

TEST(PositionFile, CountsTheYearAndEventsFromTheCardsPlayed) {
  const Calendar calendar = from_1776("deck.played = [1, 2, 3, 4, 5, 6, 97]").calendar;
  EXPECT_EQ(century + calendar.year, 1777);
  EXPECT_EQ(calendar.events_played, 6);
}

TEST(PositionFile, FindsItsBaseBesideItselfAndRefusesALoop) {
  const test::Folder folder;
  folder.write("first.toml", "base = '1776'\ncbc = 9\n");
  folder.write("second.toml", "base = 'first.toml'\ncrc = 8\n");
  folder.write("loop.toml", "base = 'loop.toml'\n");
  EXPECT_EQ(load_position(folder.path("second.toml")), from_1776("cbc = 9\ncrc = 8"));
  EXPECT_THROW(load_position(folder.path("loop.toml")), InputError);
}

TEST(PositionFile, SavedAfterAnyCardLoadsToTheSameState) {
  for (const char* scenario : {"1775", "1776", "1778"}) {
    const Simulation simulation{load_position(scenario),
                                {Play::random, Play::non_player, Play::random, Play::non_player}};
    for (int number = 1; number <= 5; ++number) {
      const Replay played = replay(parse_record(record_game(simulation, 1, number), "game"));
      for (const Replay::Played& card : played.cards) {
        ASSERT_EQ(parse_position(position_text(card.after), "saved"), card.after);
      }
    }
  }
}

TEST(PositionFile, ThatIsImpossibleIsRefusedWithItsReason) {
  for (const auto& [lines, reason] : std::initializer_list<std::pair<const char*, const char*>>{
           {"spaces.boston.tories = 11", "tories: the position holds 26, and the game has 25"},
           {"spaces.boston.militia_active = 11", "the position holds 16, and the game has 15"},
           {"spaces.boston.propaganda = 7\nspaces.georgia.propaganda = 6", "the map holds 13"},
           {"treaty = true\nspaces.boston.blockades = 2\nspaces.norfolk.blockades = 2", "(1.9)"},
           {"available.tories = 9",
            "my.toml:2: available.tories: the rest of the position leaves 10"},
           {"unavailable.continentals = 1", "my.toml:2: unavailable.continentals"},
           {"spaces.boston.villages = 1", "Indians never enter a City (1.4.2)"},
           {"treaty = true\nspaces.west-indies.tories = 1", "only Regulars and British Forts"},
           {"spaces.quebec.patriot_forts = 1", "at most 2 Forts and Villages (1.4.2)"},
           {"spaces.quebec.support = 1", "always Neutral (1.6.1)"},
           {"spaces.boston.support = 3", "my.toml:2: spaces.boston.support"},
           {"spaces.georgia.squadrons = 1", "only a City can be Blockaded"},
           {"spaces.boston.french_regulars = 1", "only after the Treaty (2.3.9)"},
           {"spaces.west-indies.british_regulars = 1", "before the Treaty (1.3.7)"},
           {"spaces.boston.blockades = 1", "none before the Treaty (1.9)"},
           {"resources.french = 51", "my.toml:2: resources.french"},
           {"leaders.howe = 'boston'", "Boston holds no pieces of the British (1.10)"},
           {"leaders = {howe = 'quebec', gage = 'quebec'}", "one Leader at a time (1.10)"},
           {"leaders.lauzun = 'available'", "only after the Treaty (6.5.1)"},
           {"deck.year = 1780", "not within the game's years"},
           {"deck = {played = [1], current = 1}", "card 1 cannot come twice"},
           {"deck.played = [1, 1]", "card 1 is listed twice"},
           {"deck = {played = [1, 2], events_played = 1}", "it lists more cards"},
           {"deck = {period_events = true, current = 1}", "no pile so far had room for card 1"},
           {"deck = {events_played = 6, current = 97}", "name the Event that was swapped"},
           {"deck = {events_played = 6, next = 97}", "as soon as it shows (2.3.7)"},
           {"deck = {events_played = 9, current = 1, next = 2}", "0 to 8 Events"},
           {"deck = {events_played = 4, current = 97, next = 2}", "5 to 9 Events"},
           {"sequence.passed = ['french']", "set deck.current"},
           {"deck.current = 1\nsequence = {acted = ['french'], passed = ['french']}", "(2.3.3)"},
           {"deck.current = 1\nsequence.acted = ['british', 'french', 'indians']", "at most two"},
           {"deck.current = 1\nsequence.acted = ['french']", "sequence.first_action"},
           {"spaces.bostn.tories = 1", "did you mean 'boston'"},
           {"spaces.boston.torys = 1", "did you mean 'tories'"},
           {"format = 2", "newer"}}) {
    EXPECT_THAT(position_fault(std::string("base = '1776'\n") + lines), HasSubstr(reason));
  }
  EXPECT_THAT(position_fault("cbc = 1"), HasSubstr("a position needs a base"));
  EXPECT_THAT(position_fault("base = '1777'"), HasSubstr("neither a file nor a scenario"));
}

TEST(PositionFile, OfFormatOneStillOpens) {
  const State state = load_position(test::source_path("tests/fixtures/v1/position.toml"));
  EXPECT_EQ(score_of(state), (Score{15, 18, 14, 13, 5, 6, true}));
  EXPECT_EQ(available_counts(state), (std::vector{4, 5, 3, 8, 1, 1, 4, 7, 6}));
  EXPECT_EQ(state.calendar.cards_played(), 12);
  EXPECT_EQ(faction_to_act(state), Faction::french);
  EXPECT_EQ(parse_position(position_text(state), "saved"), state);
}

}  // namespace
}  // namespace coinsim::liberty
