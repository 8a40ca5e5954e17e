// What every whole game must do, whatever its rules.
#include <gmock/gmock.h>

#include "../auditor.h"
#include "../falling_sky/auditor.h"
#include "../soak.h"
#include "coinsim/falling_sky/analysis/analysis.h"
#include "coinsim/falling_sky/session.h"
#include "coinsim/liberty/analysis/analysis.h"
#include "coinsim/liberty/session.h"
#include "coinsim/record/replay.h"

namespace coinsim::analysis {
namespace {

using test::soak_games;

template <class V>
class Conformance : public testing::Test {};
using Volumes = testing::Types<liberty::Volume, falling_sky::Volume>;
struct VolumeName {
  template <class V>
  static std::string GetName(int /*place*/) {
    return text::slug(V::game_title);
  }  // NOLINT(readability-identifier-naming)
};
TYPED_TEST_SUITE(Conformance, Volumes, VolumeName);

template <class V>
using Auditor =
    std::conditional_t<std::is_same_v<V, liberty::Volume>, liberty::Auditor, falling_sky::Auditor>;

// Falling Sky has several times the legal moves to list.
template <class V>
constexpr int slowness = std::is_same_v<V, liberty::Volume> ? 1 : 4;

// Each in turn.
template <class V>
State<V> scenario_of(std::int64_t game) {
  return V::Notation::load(std::string(V::scenarios[game % 3]));
}

// Two listings in three are of one space, so that the many Marches do not crowd out the rest.
template <class V>
Move<V> any_move(const Session<V>& session, chance::Stream& stream) {
  const auto space = static_cast<typename V::Space>(stream.below(V::spaces.size()));
  std::vector<Move<V>> moves;
  if (stream.below(3) > 0) moves = session.legal({.spaces = space});
  if (moves.empty()) moves = session.legal();
  if (moves.empty()) throw std::logic_error("a dead end after\n" + session.record());
  return moves[stream.below(static_cast<int>(moves.size()))];
}

template <class V>
SessionSetup<V> setup_of(std::uint64_t game) {
  SessionSetup<V> setup{.position = scenario_of<V>(game),
                        .seed = game,
                        .deals_cards = game % 4 != 1,
                        .rolls_dice = game % 4 != 1};
  for (const auto faction : game % 4 == 3 ? V::seats - Faction<V>(game / 4 % 4) : FactionSet<V>{}) {
    setup.players[faction] = Play::non_player;
  }
  return setup;
}

TYPED_TEST(Conformance, RandomMovesEndAuditedAndReplayAndUndoExactly) {
  using V = TypeParam;
  for (std::int64_t game = 0; game < soak_games(10 * slowness<V>); ++game) {
    chance::Stream stream(1776, game);
    Session<V> session(setup_of<V>(game));
    std::vector<State<V>> states;
    while (!session.over()) {
      states.push_back(session.position());
      session.apply(any_move(session, stream));
    }
    Auditor<V> auditor;
    session.history().watch(auditor);
    const auto replayed = replay(parse_record<V>(session.record(), "game " + std::to_string(game)));
    ASSERT_TRUE(replayed.end == session.position()) << session.record();
    ASSERT_EQ(replayed.ending.value().winner, session.result().value().winner);
    for (; !states.empty(); states.pop_back()) {
      ASSERT_TRUE(session.undo());
      ASSERT_TRUE(session.position() == states.back()) << session.record();
    }
    EXPECT_FALSE(session.undo());
  }
}

TYPED_TEST(Conformance, RecordsMovesAndPositionsReadBackAtAnyDecision) {
  using V = TypeParam;
  for (std::int64_t game = 0; game < soak_games(100 * slowness<V>); ++game) {
    chance::Stream stream(1776, game, 1);
    Session<V> session(setup_of<V>(game));
    while (!session.over()) {
      const Move<V> move = any_move(session, stream);
      const std::string appended = session.record() + move.text();
      Session<V> typed = session;
      typed.apply(move.text());
      session.apply(move);
      ASSERT_EQ(typed.record(), session.record()) << appended;
      if (stream.below(8) > 0) continue;
      for (const std::string& text : {appended, session.record()}) {
        const auto read = Session<V>::parse(text);
        ASSERT_TRUE(read.position() == session.position()) << text;
        ASSERT_TRUE(read.legal() == session.legal()) << text;
      }
      if (session.history().at_rest() && session.history().pending().kind != Due::on_deck) {
        const State<V> state = session.history().state_at_rest();
        ASSERT_TRUE(V::Notation::parse(position_text(state), "saved") == state)
            << position_text(state);
      }
    }
  }
}

// The same dice give the same game, whether or not it waits for each of them.
TYPED_TEST(Conformance, ANonPlayerTakesUpItsTurnAfterDiceFromTheTable) {
  using V = TypeParam;
  for (std::int64_t game = 0; game < soak_games(33); ++game) {
    SessionSetup<V> setup{.position = scenario_of<V>(game),
                          .seed = static_cast<std::uint64_t>(game)};
    for (const auto faction : V::seats) setup.players[faction] = Play::non_player;
    const Session<V> unbroken(setup);
    setup.rolls_dice = false;
    Session<V> halting(setup);
    while (!halting.over()) halting.apply(Play::random);
    ASSERT_TRUE(halting.position() == unbroken.position()) << halting.record();
  }
}

TYPED_TEST(Conformance, SimulatedGamesReplayFromTheirRecordsToTheSameEnd) {
  using V = TypeParam;
  for (std::int64_t number = 1; number <= soak_games(4); ++number) {
    Simulation<V> simulation{scenario_of<V>(number),
                             in_every_seat<V>(number % 4 == 0 ? Play::random : Play::non_player)};
    if (number % 4 == 1) {
      simulation.play[Faction<V>(number / 4 % 4)] = number % 20 == 1 ? Play::quick : Play::random;
    }
    Rollout<V> rollout(simulation, {1, static_cast<std::uint64_t>(number)});
    const auto result = rollout.play();
    const std::string text = record_game(simulation, 1, number);
    const auto replayed = replay(parse_record<V>(text, std::to_string(number)));
    ASSERT_TRUE(replayed.end == rollout.game.state && replayed.ending &&
                replayed.ending->winner == result.winner)
        << text;
  }
}

// The steps of a card up to its first die, with this deck and these dice to come.
template <class V>
std::string opening_of(const Simulation<V>& simulation, std::uint64_t future) {
  Rollout<V> rollout(simulation, {future, 1});
  Recorder<V> recorder;
  Game<V>& game = rollout.game;
  game.observer = &recorder;
  begin_card(game, rollout.deck, {future, 1});
  game.choices.stream = RandomStreams{}.choices(0);
  play_card(game);
  const std::vector<Step<V>>& steps = recorder.steps();
  return steps_text<V>({steps.begin(), std::ranges::find_if(steps, [](const Step<V>& step) {
                          return std::holds_alternative<Rolled>(step);
                        })});
}

TYPED_TEST(Conformance, NoPlayerSeesTheDeckOrTheDiceToCome) {
  using V = TypeParam;
  for (const Play play : {Play::non_player, Play::casual, Play::quick, Play::strong}) {
    for (const int card : {25, 35, 47}) {
      const Simulation<V> simulation{
          edit_position(scenario_of<V>(2), {{"deck.current", card}, {"deck.next", 2}}),
          in_every_seat<V>(play)};
      const std::string steps = opening_of(simulation, 1);
      EXPECT_GT(std::ranges::count(steps, '\n'), 1);
      EXPECT_EQ(opening_of(simulation, 2), steps);
    }
  }
}

TYPED_TEST(Conformance, GivesTheSameCountsOnAnyThreads) {
  using V = TypeParam;
  for (const auto& [play, games] : {std::pair(Play::non_player, 200), {Play::quick, 6}}) {
    const Simulation<V> simulation{scenario_of<V>(2), in_every_seat<V>(play)};
    EXPECT_EQ(tally_games(simulation, {.trials = games, .threads = 1}).counts,
              tally_games(simulation, {.trials = games, .threads = 3}).counts);
  }
}

TYPED_TEST(Conformance, LuckHasAMeanOfZero) {
  using V = TypeParam;
  constexpr int games = 600;
  sim::Tally tally{.trials = games, .counts = std::vector<std::int64_t>(16)};
  for (std::int64_t game = 0; game < games; ++game) {
    Rollout<V> rollout({scenario_of<V>(game), in_every_seat<V>(Play::non_player)},
                       streams_of_trial({}, game));
    LuckMeter<V> meter({}, seating_of(rollout.game), rollout.game.state.calendar);
    std::array<Chances<V>, 2> of_dice_and_cards;
    meter.report = [&](const Luck<V>& luck) { of_dice_and_cards[luck.is_card].add(luck.gain); };
    rollout.game.observer = &meter;
    rollout.play();
    for (std::size_t at = 0; at < 8; ++at) {
      add_share(tally, 2 * at, of_dice_and_cards[at / 4].values[at % 4]);
    }
  }
  for (std::size_t at = 0; at < 8; ++at) {
    const chance::Estimate mean = tally.mean(2 * at);
    EXPECT_GT(mean.width(), 0) << at;
    // Twice the 95% interval, since there are many of them and the weights may change.
    EXPECT_LT(std::abs(mean.value), mean.width()) << at;
  }
}

// Advice must hold at any moment that a user brings.
TYPED_TEST(Conformance, EveryOptionCanBePlayedOutAndReadBack) {
  using V = TypeParam;
  int weighed = 0;
  for (std::int64_t number = 1; number <= soak_games(250); ++number) {
    const Simulation<V> simulation{scenario_of<V>(number),
                                   in_every_seat<V>(number % 2 == 0 ? Play::random : Play::quick)};
    const GameHistory<V> whole =
        history_of(parse_record<V>(record_game(simulation, 2, number), "game"));
    chance::Stream stream(2, number);
    for (int cuts = 0; cuts < 8; ++cuts) {
      GameHistory<V> cut = whole;
      cut.rewind(1 + stream.below(whole.step_count() - 1));
      if (!seat_to_choose(cut)) continue;
      const Decision<V> decision = decision_at(cut);
      for (const Option<V>& option : options_for(decision)) {
        SCOPED_TRACE(record_text(cut) + "# and then\n" + option.line());
        ASSERT_THAT(reason_for(decision, option).why, testing::EndsWith("."));
        play_short_game(decision.after(option.plan), {1, static_cast<std::uint64_t>(++weighed)}, 1);
        StepReader<V> reader;
        reader.read(option.line());
        ASSERT_NO_THROW(GameHistory<V>(cut).read(reader.entries));
      }
    }
  }
  EXPECT_GT(weighed, soak_games(20));
}

}  // namespace

}  // namespace coinsim::analysis
