// Games of random legal moves through Session.
#include "coinsim/liberty/session.h"

#include <gmock/gmock.h>

#include "auditor.h"
#include "coinsim/liberty/notation/records/history.h"
#include "soak.h"

namespace coinsim::liberty {
namespace {

using Sessions = EachScenario;
INSTANTIATE_TEST_SUITE_P(From, Sessions, testing::Values(1775, 1776, 1778),
                         testing::PrintToStringParamName());

// Two listings in three are of one space, so that the many Marches do not crowd out the rest.
Move any_move(const Session& session, chance::Stream& stream) {
  std::vector<Move> moves;
  if (stream.below(3) > 0) {
    moves = session.legal({.spaces = static_cast<Space>(stream.below(all_spaces.size()))});
  }
  if (moves.empty()) moves = session.legal();
  if (moves.empty()) throw std::logic_error("a dead end after\n" + session.record());
  return moves[stream.below(static_cast<int>(moves.size()))];
}

SessionSetup setup_of(const State& position, std::uint64_t game) {
  SessionSetup setup{.position = position,
                     .seed = game,
                     .deals_cards = game % 4 != 1,
                     .rolls_dice = game % 4 != 1};
  if (game % 4 == 3) {
    setup.players = {Play::non_player, std::nullopt, Play::non_player, Play::non_player};
  }
  return setup;
}

TEST_P(Sessions, OfRandomMovesEndAuditedAndReplayAndUndoExactly) {
  const State start = scenario();
  for (std::int64_t game = 0; game < soak_games(30); ++game) {
    chance::Stream stream(GetParam(), game);
    Session session(setup_of(start, game));
    std::vector<State> states;
    while (!session.over()) {
      states.push_back(session.position());
      session.apply(any_move(session, stream));
    }
    Auditor auditor;
    session.history().watch(auditor);
    const Replay replayed = replay(parse_record(session.record(), "game " + std::to_string(game)));
    ASSERT_EQ(replayed.end, session.position()) << session.record();
    ASSERT_EQ(replayed.ending.value().winner, session.result().value().winner);
    for (; !states.empty(); states.pop_back()) {
      ASSERT_TRUE(session.undo());
      ASSERT_EQ(session.position(), states.back()) << session.record();
    }
    EXPECT_FALSE(session.undo());
  }
}

TEST_P(Sessions, ReadBackTheirRecordsAndMovesAtAnyDecision) {
  for (std::int64_t game = 0; game < soak_games(300); ++game) {
    chance::Stream stream(GetParam(), game, 1);
    Session session(setup_of(scenario(), game));
    while (!session.over()) {
      const Move move = any_move(session, stream);
      const std::string appended = session.record() + move.text();
      Session typed = session;
      typed.apply(move.text());
      session.apply(move);
      ASSERT_EQ(typed.record(), session.record()) << appended;
      if (stream.below(8) > 0) continue;
      for (const std::string& text : {appended, session.record()}) {
        const Session read = Session::parse(text);
        ASSERT_EQ(read.position(), session.position()) << text;
        ASSERT_EQ(read.legal(), session.legal()) << text;
      }
      if (session.history().at_rest() && session.history().pending().kind != Due::on_deck) {
        const State state = session.history().state_at_rest();
        ASSERT_EQ(parse_position(position_text(state), "saved"), state);
      }
    }
  }
}

// The same dice give the same game, whether or not it waits for each of them.
TEST_P(Sessions, TakeUpANonPlayersTurnAfterDiceFromTheTable) {
  for (std::int64_t game = 0; game < soak_games(100); ++game) {
    SessionSetup setup{.position = scenario(), .seed = static_cast<std::uint64_t>(game)};
    setup.players = {Play::non_player, Play::non_player, Play::non_player, Play::non_player};
    const Session unbroken(setup);
    setup.rolls_dice = false;
    Session halting(setup);
    while (!halting.over()) halting.apply(Play::random);
    ASSERT_EQ(halting.position(), unbroken.position()) << halting.record();
  }
}

}  // namespace
}  // namespace coinsim::liberty
