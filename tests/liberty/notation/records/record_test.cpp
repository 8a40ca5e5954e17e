#include "coinsim/liberty/notation/records/history.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "coinsim/error.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/simulate.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::HasSubstr;

Replay replayed(const std::string& text) { return replay(parse_record(text, "my.game")); }

std::string complaint(const std::string& text) {
  try {
    replayed(text);
  } catch (const InputError& error) {
    return error.what();
  }
  return "every step was allowed";
}

// Cards 1 to `count` of 1776, with everyone passing.
std::string idle_cards(int count) {
  std::string text = "position 1776\n";
  for (int number = 1; number <= count; ++number) {
    text += "card " + std::to_string(number);
    for (const Faction faction : faction_order(card_numbered(number))) {
      text += "; " + std::string(name(faction)) + ": pass";
    }
    text += '\n';
  }
  return text;
}

TEST(Record, AnIllegalStepIsNamedByLineAndRule) {
  for (const auto& [steps, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"french: hortalez 6", "my.game:3: 3.1: there are too few Resources"},
           {"british: pass", "my.game:3: 2.3.2: the French are to act"},
           {"french: pass\n\n# why not\npatriots: rally boston 2 militia", "my.game:6: 3.3.1"},
           {"french: prepare resources\npatriots: pass", "my.game:3: 4.1"},
           {"french: treaty", "my.game:3: 2.3.9"},
           {"french: pass\ncard 1", "my.game:3: 2.3.2: the Patriots are to act"},
           {"french: shaded\npatriots: rally boston\ndice 1", "my.game:5: 3.6.4: no die"},
           {"french: shaded\npatriots: battle new-york\ncard 1", "my.game:4: 3.6.4, 4.2.3: a D3"},
           {"french: shaded\npatriots: rally boston\ncard 56",
            "my.game:5: 2.1: card 56 has been"}}) {
    EXPECT_THAT(complaint(std::string("position 1776\ncard 56\n") + steps), HasSubstr(message));
  }
}

TEST(Record, AMissingAnswerSaysWhatToWrite) {
  EXPECT_THAT(complaint("position 1776\ncard 2\npatriots: shaded\ncard 1"),
              HasSubstr("my.game:3: 5.1: a space for the Event is missing; write \"patriots: "
                        "select\" and quebec-city, boston"));
}

TEST(Record, AWordThatCannotBeReadIsNamedWithItsLine) {
  for (const auto& [step, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"patriots: raly boston", "did you mean 'rally'"},
           {"patriots: rally bostn", "did you mean 'boston'"},
           {"patriots: rally boston 1 milita", "did you mean 'militia'"},
           {"patriot: pass", "did you mean 'patriots'"},
           {"rally boston", "say whose order"},
           {"patriots: rally boston 1", "a piece is missing"},
           {"patriots: rally boston 1 militia, 1 militia", "counted twice"},
           {"patriots: rally boston -1 militia", "from 0 to 25"},
           {"patriots: pass boston", "has no place in this step"},
           {"dice 4", "from 1 to 3"},
           {"card 105", "from 1 to 104"},
           {"format 1", "before the first card"}}) {
    EXPECT_THAT(complaint(std::string("position 1776\ncard 1\n") + step),
                testing::AllOf(HasSubstr("my.game:3: "), HasSubstr(message)));
  }
}

TEST(Record, StartsWithOnePositionInAFormatThatItKnows) {
  EXPECT_THAT(complaint("format 3\nposition 1776"), HasSubstr(":1: format 3 is from a newer"));
  EXPECT_THAT(complaint("card 1"), HasSubstr(":1: a record starts with its position"));
  EXPECT_THAT(complaint(""), HasSubstr("a record starts with its position"));
  EXPECT_THAT(complaint("position 1776\nposition 1775"), HasSubstr(":2: the position is given"));
  EXPECT_THAT(complaint("position {\nbase = '1776'"), HasSubstr(":1: no line with only }"));
  EXPECT_THAT(complaint("\nposition {\nbase = '1776'\ncbc = -1\n}"), HasSubstr("my.game:4: cbc"));
}

TEST(Record, FindsItsPositionFileBesideItself) {
  const test::Folder folder;
  folder.write("start.toml", "base = '1776'\ncbc = 9\n");
  folder.write("my.game", "position start.toml\n");
  EXPECT_EQ(load_record(folder.path("my.game")).start.cbc, 9);
}

TEST(Record, CardsMustBeOnesThatTheDeckCouldBring) {
  EXPECT_THAT(complaint(idle_cards(4) + "card 97\nnext 20"),
              HasSubstr(":6: 2.1: Winter Quarters cannot"));
  EXPECT_EQ(replayed(idle_cards(5) + "card 97\nnext 20").end.calendar.current, Card::first_winter);
  EXPECT_THAT(replayed(idle_cards(5) + "card 97").due, HasSubstr("2.3.7"));
  EXPECT_THAT(complaint(idle_cards(10)), HasSubstr(":11: 2.1: Winter Quarters must have come"));
  EXPECT_THAT(complaint(idle_cards(1) + "next 1"), HasSubstr(":3: 2.3.7"));
}

TEST(Record, MayStopBetweenTwoTurnsAndGoOnFromTheSavedPosition) {
  const std::string first = "card 56\nfrench: shaded\n";
  const std::string second = "patriots: rally boston 1 militia\nnext 2";
  const State midway = replayed("position 1776\n" + first + "next 2").end;
  EXPECT_EQ(faction_to_act(midway), Faction::patriots);
  EXPECT_EQ(replayed("position {\n" + position_text(midway) + "}\ncard 56\n" + second).end,
            replayed("position 1776\n" + first + second).end);
}

TEST(Record, NonPlayersAreNeverLimited) {
  const std::string steps = "card 56\nfrench: hortalez 1\npatriots: rally boston; rally georgia";
  EXPECT_THAT(complaint("position 1776\n" + steps), HasSubstr("2.3.5"));
  EXPECT_EQ(replayed("position 1776\nnon-players patriots\n" + steps).cards.size(), 1);
}

std::string rewritten(const std::string& order) {
  StepReader reader;
  reader.speaker = Faction::british;
  reader.read(order);
  return order_text(std::get<step::Ordered>(reader.entries.at(0).step).order);
}

TEST(Notation, EveryFormOfOrderIsWrittenAsItIsRead) {
  for (const char* order :
       {"pass", "shaded", "muster boston 6 regulars, 1 tory", "reward boston 2", "hortalez 3",
        "march georgia from florida 1 continental, 2 active-militia, 1 militia, 1 french-regular",
        "battle georgia alone", "battle georgia 2 war-parties", "displace georgia from savannah",
        "war-path quebec 1 patriot-fort", "plunder georgia", "plunder georgia first",
        "prepare 3 french-regulars", "prepare squadron", "prepare resources", "then", "done"}) {
    EXPECT_EQ(rewritten(order), order);
  }
}

TEST(Notation, TakesAnyCaseAndTheLongerNamesOfPieces) {
  EXPECT_EQ(rewritten("British: March to New_York from QUEBEC 2 British-Regulars 1 tories # go"),
            "march new-york from quebec 2 regulars, 1 tory");
  EXPECT_EQ(rewritten("rally boston 1 underground-militia"), "rally boston 1 militia");
}

// Random play reaches the answers and orders that a record may leave out, in every combination.
TEST(Notation, AWrittenGameReplaysToTheSameEnd) {
  for (const char* scenario : {"1775", "1776", "1778"}) {
    const Simulation simulation{load_position(scenario),
                                {Play::random, Play::random, Play::random, Play::random}};
    for (int number = 1; number <= 100; ++number) {
      const GameResult result = play_game(simulation, 3, number);
      const Replay played = replayed(record_game(simulation, 3, number));
      ASSERT_TRUE(played.ending) << scenario << " game " << number;
      EXPECT_EQ(played.ending.value_or(Ending{}).winner, result.winner);
      EXPECT_EQ(score_of(played.end), result.score);
    }
  }
}

TEST(Record, OfFormatOneStillOpens) {
  const Record record = load_record(test::source_path("tests/fixtures/v1/record.game"));
  EXPECT_EQ(record.start, load_position(test::source_path("tests/fixtures/v1/position.toml")));
  const Replay played = replay(record);
  EXPECT_TRUE(played.end.calendar.game_over);
  EXPECT_EQ(score_of(played.end), (Score{13, 25, 25, 19, 6, 3, true}));
}

}  // namespace
}  // namespace coinsim::liberty
