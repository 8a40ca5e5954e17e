#include "coinsim/liberty/session.h"

#include <gmock/gmock.h>

#include <set>

#include "coinsim/error.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using testing::UnorderedElementsAre;

std::vector<std::string> texts(const std::vector<Move>& moves) {
  std::vector<std::string> lines;
  lines.reserve(moves.size());
  for (const Move& move : moves) lines.push_back(move.text());
  return lines;
}

// The French are first on card 56, and only the other three could play a Stroke.
Session french_to_act() {
  return Session::parse(
      "position 1776\ncard 56\npatriots: stroke no; british: stroke no; indians: stroke no");
}

TEST(Session, ListsAPartOfTheMoves) {
  const Session session = french_to_act();
  EXPECT_EQ(session.to_act(), Faction::french);
  EXPECT_EQ(session.legal({"hortalez"}).size(), session.position().resources[Faction::french]);
  EXPECT_THAT(texts(session.legal({"mobilize", Space::quebec})),
              UnorderedElementsAre("french: mobilize quebec", "french: mobilize quebec 1 militia",
                                   "french: mobilize quebec 2 militia",
                                   "french: mobilize quebec 1 continental"));
  EXPECT_THAT([&] { session.legal({"marsh"}); }, ThrowsMessage<InputError>(HasSubstr("march")));
}

TEST(Session, AnIllegalMoveCitesItsRuleAndChangesNothing) {
  Session session = french_to_act();
  const std::string before = session.record();
  EXPECT_THAT([&] { session.apply("prepare resources; hortalez 9"); },
              ThrowsMessage<InputError>(HasSubstr("3.1")));
  EXPECT_EQ(session.record(), before);
  EXPECT_FALSE(session.undo());

  const Move payment = session.legal({"hortalez"}).front();
  session.apply(payment);
  EXPECT_THAT([&] { session.apply(payment); }, ThrowsMessage<InputError>(HasSubstr("3.5.2")));
  session.apply("done");
  EXPECT_THAT([&] { session.apply(payment); }, ThrowsMessage<InputError>(HasSubstr("2.3.2")));
}

TEST(Session, CardsAndDiceMayBeMoves) {
  Session session({.position = load_position("1776"), .deals_cards = false, .rolls_dice = false});
  EXPECT_EQ(session.to_act(), std::nullopt);
  EXPECT_EQ(session.legal().size(), 96);
  session.apply("card 25; british: naval-pressure");
  EXPECT_THAT(texts(session.legal()), ElementsAre("dice 1", "dice 2", "dice 3"));
  session.apply("dice 3");
  EXPECT_EQ(session.position().resources[Faction::british], 5 + 3);
}

TEST(Session, ACopyIsIndependentAndARedealChangesOnlyTheFuture) {
  const Session original({.position = load_position("1776"), .seed = 3});
  std::set<Card> on_deck;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Session copy = original.redealt(seed);
    EXPECT_EQ(copy.position(), original.position());
    while (copy.position().calendar.events_played == 0) copy.apply(Play::non_player);
    EXPECT_EQ(copy.position().calendar.current, original.position().calendar.next);
    on_deck.insert(copy.position().calendar.next);
  }
  EXPECT_GT(on_deck.size(), 4);
  EXPECT_EQ(original.position().calendar.events_played, 0);
}

TEST(Session, ASeatCanBeHandedOverAndTakenBack) {
  Session session(
      {.position = load_position("1778"),
       .players = {Play::non_player, std::nullopt, Play::non_player, Play::non_player}});
  const std::string before = session.record();
  EXPECT_EQ(session.to_act(), Faction::patriots);
  session.hand_over(Faction::patriots, Play::random);
  EXPECT_TRUE(session.result().value().solo);
  EXPECT_TRUE(session.legal().empty());
  EXPECT_TRUE(session.undo());
  EXPECT_EQ(session.record(), before);
}

TEST(Session, KeepsAnAdjustmentInItsRecord) {
  Session session = french_to_act();
  session.apply(
      "next 2; hortalez 1; done; adjust spaces.boston.tories=2; adjust leaders.howe=boston");
  const State read = Session::parse(session.record()).position();
  EXPECT_EQ(read, session.position());
  EXPECT_EQ(read.leader_space[Faction::british], Space::boston);
  EXPECT_THAT([&] { session.apply("adjust spaces.boston.tories=25"); },
              ThrowsMessage<InputError>(HasSubstr("the game has 25")));
}

// With 2 Resources and no Treaty, the French may Pass, take either half, pay 1 or 2 by Hortalez,
// Mobilize nothing, 1 or 2 Militia or a Continental in four Provinces, or Prepare Resources.
constexpr const char* french_alone = R"(position {
brilliant_strokes = []
deck = {first_year = 1776, current = 56}
sequence = {eligible = ["french"]}
resources = {french = 2}
casualties = {french_regulars = 15}
[spaces]
west-indies = {squadrons = 3}
}
)";

TEST(Moves, CountsAgreeWithACountByHand) {
  const test::Folder folder;
  folder.write("a.game", french_alone);
  constexpr int commands = 2 + 4 * 4;
  EXPECT_EQ(folder.csv("moves a.game").size(), 3 + commands + 1);
  // A Pass or the Event ends the card, and any of 95 others may follow. A Command may be followed
  // by Preparation or by its end. After Preparation there are 4 Resources to pay with.
  EXPECT_EQ(folder.csv("moves a.game --depth 2").number("sequences"),
            3 * 95 + commands * 2 + (4 + 4 * 4));
}

// These are the program's own figures. They show any change in what is listed.
TEST(Moves, CountsToAFixedDepthAreUnchanged) {
  const test::Folder folder;
  folder.write("british.game", "position 1776\ncard 25\nindians: stroke no");
  folder.write("patriots.game", "position 1778\ncard 2\nindians: stroke no");
  EXPECT_EQ(folder.text("moves 1775 --depth 4"), "768\n");
  EXPECT_EQ(folder.text("moves british.game --depth 2"), "178334\n");
  EXPECT_EQ(folder.text("moves patriots.game --depth 2"), "43121\n");
}

TEST(Moves, StopsAtAChoiceThatReplayWouldFill) {
  const test::Folder folder;
  folder.write("a.game", "position 1776\ncard 25\n");
  EXPECT_THAT(folder.csv("moves a.game").column("move"),
              ElementsAre("patriots: stroke no", "patriots: stroke yes"));
  EXPECT_EQ(folder.csv("moves 1776").text("faction"), "chance");
  folder.text("simulate --all non-player 1778 --game 1 -o over.game");
  EXPECT_EQ(folder.csv("moves over.game").size(), 0);
}

TEST(Record, IsTakenWhereverAPositionIs) {
  const test::Folder folder;
  folder.write("a.game", "position 1776\ncard 25\nbritish: muster boston 6 regulars\n");
  folder.text("replay a.game --save-position a.toml");
  for (const std::string query :
       {"show", "victory", "simulate --all non-player --games 50 --per-game", "bot"}) {
    EXPECT_EQ(folder.text(query + " --position a.game"), folder.text(query + " --position a.toml"));
  }
  folder.write("half.game", "position 1776\ncard 25\nbritish: battle new-york\n");
  EXPECT_EQ(folder.csv("simulate --all non-player half.game --games 50").number("games"), 50);
  EXPECT_THAT(folder.refusal("show half.game --toml"), HasSubstr("part way through a turn"));
}

}  // namespace
}  // namespace coinsim::liberty
