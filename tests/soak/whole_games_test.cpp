// Whole games by the thousand.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <utility>

#include "auditor.h"
#include "coinsim/liberty/analysis/analysis.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/rules/events/event.h"
#include "coinsim/sim/runner.h"
#include "soak.h"

namespace coinsim::liberty {
namespace {

constexpr PerFaction<Play> all_random{Play::random, Play::random, Play::random, Play::random};

// Counts each half of each card that is played, each Brilliant Stroke, and the Treaty.
class CardCounter : public Auditor {
 public:
  static constexpr std::size_t of(Card card, Half half) { return 2 * index(card) + index(half); }
  static constexpr std::size_t strokes = 2 * (index(Card::last_winter) + 1);
  static constexpr std::size_t treaty = strokes + 4;

  explicit CardCounter(sim::Tally& tally) : tally_(tally) {}

  void saw(const Step& step, const State& state) override {
    Auditor::saw(step, state);
    const Card card = state.calendar.current;
    if (is_winter_quarters(card)) ++tally_[of(card, Half::unshaded)];
    if (state.treaty) ++tally_[treaty];
    const auto* ordered = std::get_if<step::Ordered>(&step);
    if (ordered == nullptr) return;
    if (ordered->order.verb == Verb::unshaded) ++tally_[of(card, Half::unshaded)];
    if (ordered->order.verb == Verb::shaded) ++tally_[of(card, Half::shaded)];
    if (ordered->order.verb == Verb::then) ++tally_[strokes + index(ordered->faction)];
  }

 private:
  sim::Tally& tally_;
};

sim::Tally play_audited(const Simulation& simulation, std::int64_t games) {
  const sim::Plan plan{.trials = games};
  const auto play = [&](sim::Range trials, sim::Tally& tally) {
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      CardCounter counter(tally);
      Rollout rollout(simulation, streams_of_trial(plan, trial));
      rollout.game.observer = &counter;
      try {
        rollout.play(check_position);
        counter.saw(step::Turned{}, rollout.game.state);
      } catch (const std::exception& error) {
        throw std::logic_error(fmt::format("game {}: {}", trial + 1, error.what()));
      }
    }
  };
  return sim::run(plan, {CardCounter::treaty + 1, block_size(simulation), play});
}

using WholeGames = EachScenario;
INSTANTIATE_TEST_SUITE_P(From, WholeGames, testing::Values(1775, 1776, 1778),
                         testing::PrintToStringParamName());

TEST_P(WholeGames, OfNonPlayersBreakNoRule) {
  const Simulation simulation{scenario(), in_every_seat(Play::non_player)};
  EXPECT_EQ(play_audited(simulation, soak_games()).trials, soak_games());
}

TEST_P(WholeGames, OfRandomPlayersBreakNoRuleAndReachEveryCardHalf) {
  const sim::Tally played = play_audited({scenario(), all_random}, soak_games());
  for (int number = 1; number <= number_of(Card::last_winter); ++number) {
    const Card card = card_numbered(number);
    EXPECT_GT(played[CardCounter::of(card, Half::unshaded)], 0) << number;
    if (is_winter_quarters(card) || !has_shaded_half(card)) continue;
    EXPECT_GT(played[CardCounter::of(card, Half::shaded)], 0) << number;
  }
  for (std::size_t stroke = CardCounter::strokes; stroke <= CardCounter::treaty; ++stroke) {
    EXPECT_GT(played[stroke], 0) << stroke;
  }
}

// Non-players meet boards and Brilliant Strokes here that they never bring about themselves.
TEST_P(WholeGames, OfMixedTablesBreakNoRule) {
  const std::int64_t games = soak_games(14);
  for (unsigned players = 1; players < all_factions.bits(); ++players) {
    Simulation simulation{scenario(), in_every_seat(Play::non_player)};
    simulation.position.calendar.period_events = players % 3 == 0;
    for (const Faction faction : FactionSet::from_bits(players)) {
      simulation.play[faction] = Play::random;
    }
    EXPECT_EQ(play_audited(simulation, games).trials, games);
  }
}

TEST_P(WholeGames, OfSearchingPlayersBreakNoRule) {
  const std::int64_t games = soak_games(100);
  EXPECT_EQ(play_audited({scenario(), {Play::quick, Play::quick, Play::quick, Play::quick}}, games)
                .trials,
            games);
  EXPECT_EQ(
      play_audited({scenario(), {Play::random, Play::quick, Play::non_player, Play::quick}}, games)
          .trials,
      games);
  EXPECT_EQ(play_audited({scenario(), {Play::strong, Play::random, Play::strong}}, 1).trials, 1);
}

// Advice must hold on any board that a user brings, with a Limited Command too.
TEST_P(WholeGames, OfferOnlyOptionsThatCanBePlayedOutAndReadBack) {
  std::int64_t weighed = 0;
  const auto weigh_options = [&](State state) {
    if (is_winter_quarters(state.calendar.current)) return;
    for (const Opening opening : {Opening::none, Opening::command_and_special}) {
      const auto faction = faction_to_act(state);
      if (!faction) return;
      state.sequence.opening = opening;
      const Decision decision{{state}, *faction, {in_every_seat(Play::non_player)}};
      for (const Option& option : options_for(decision)) {
        analysis::play_short_game(decision.after(option.plan),
                                  {1, static_cast<std::uint64_t>(++weighed)}, 2);
        const std::string printed = steps_line(option.steps, {.spells_out_end = true});
        ASSERT_EQ(written_option(decision, printed).after, option.after) << printed;
      }
      state.sequence.acted |= *faction;
    }
  };
  for (std::uint64_t game = 0; std::cmp_less(game, soak_games(750)); ++game) {
    const Simulation simulation{scenario(),
                                game % 2 == 0 ? all_random : in_every_seat(Play::non_player)};
    EXPECT_NO_THROW(Rollout(simulation, {1, game}).play(weigh_options)) << "game " << game;
  }
  EXPECT_GT(weighed, soak_games(10));
}

TEST(Auditor, NoticesALostPiece) {
  State state = load_position("1776");
  --state.pieces[Piece::tory][Space::virginia];
  EXPECT_THROW(Auditor().saw(step::Turned{}, state), std::logic_error);
}

}  // namespace
}  // namespace coinsim::liberty
