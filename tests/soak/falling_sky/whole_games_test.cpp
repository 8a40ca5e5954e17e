// Whole games by the thousand.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "../soak.h"
#include "auditor.h"
#include "coinsim/falling_sky/players/non_player/boxes.h"
#include "coinsim/falling_sky/players/seats/rollout.h"
#include "coinsim/falling_sky/position.h"
#include "coinsim/falling_sky/rules/events/event.h"
#include "coinsim/sim/runner.h"

namespace coinsim::falling_sky {
namespace {

using test::soak_games;

// Counts each flowchart box that is reached, and then each half of each card that is played.
class ReachCounter : public Auditor {
 public:
  static constexpr std::size_t of(Card card, Half half) {
    return box_texts.size() + 2 * index(card) + index(half);
  }

  explicit ReachCounter(sim::Tally& tally) : tally_(tally) {}

  void saw(const Step& step, const State& state) override {
    Auditor::saw(step, state);
    if (const auto* reasoned = std::get_if<step::Reasoned>(&step)) {
      ++tally_[std::ranges::find(box_texts, std::string_view(reasoned->box)) - box_texts.begin()];
    }
    const auto* ordered = std::get_if<step::Ordered>(&step);
    if (ordered == nullptr) return;
    if (ordered->order.verb == Verb::unshaded) ++tally_[of(state.calendar.current, Half::unshaded)];
    if (ordered->order.verb == Verb::shaded) ++tally_[of(state.calendar.current, Half::shaded)];
  }

 private:
  sim::Tally& tally_;
};

// So many from each scenario, with `player` in these seats and non-players in the rest.
sim::Tally play_audited(FactionSet seats, std::int64_t games, Play player = Play::random) {
  std::vector<Simulation> tables;
  for (const std::string_view scenario : Volume::scenarios) {
    Simulation table{load_position(std::string(scenario)), in_every_seat(Play::non_player)};
    for (const Faction faction : seats) table.play[faction] = player;
    tables.push_back(table);
  }
  const sim::Plan plan{.trials = 3 * games};
  const auto play = [&](sim::Range trials, sim::Tally& tally) {
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      ReachCounter counter(tally);
      Rollout rollout(tables[trial % 3], seats::streams_of_trial(plan, trial));
      rollout.game.observer = &counter;
      try {
        rollout.play(check_position);
        counter.saw(step::Turned{}, rollout.game.state);
      } catch (const std::exception& error) {
        throw std::logic_error(
            fmt::format("{} game {}: {}", Volume::scenarios[trial % 3], trial + 1, error.what()));
      }
    }
  };
  return sim::run(plan, {ReachCounter::of(Card::winter, Half::unshaded), 8, play});
}

TEST(GallicGames, OfRandomPlayersBreakNoRuleAndReachEveryCardHalf) {
  const sim::Tally played = play_audited(all_seats, soak_games(4));
  for (int number = 1; number <= number_of(Card::last_event); ++number) {
    EXPECT_GT(played[ReachCounter::of(Card(number), Half::unshaded)], 0) << number;
    EXPECT_EQ(played[ReachCounter::of(Card(number), Half::shaded)] > 0,
              has_shaded_half(Card(number)))
        << number;
  }
}

TEST(GallicGames, OfSearchingPlayersBreakNoRule) {
  const std::int64_t games = soak_games(200);
  EXPECT_EQ(play_audited(all_seats, games, Play::quick).trials, 3 * games);
  EXPECT_EQ(play_audited({Faction::romans, Faction::belgae}, games, Play::casual).trials,
            3 * games);
}

// Beside players, non-players meet boards that they never bring about themselves.
TEST(GallicGames, OfNonPlayersBreakNoRuleAndReachEveryBox) {
  sim::Tally reached = play_audited({}, soak_games(4));
  for (unsigned players = 1; players < all_seats.bits(); ++players) {
    reached += play_audited(FactionSet::from_bits(players), soak_games(40));
  }
  for (const std::string_view box : box_texts) {
    EXPECT_GT(reached[std::ranges::find(box_texts, box) - box_texts.begin()], 0) << box;
  }
}

TEST(GallicAuditor, NoticesALostLegion) {
  State state = load_position("reconquest");
  Auditor().saw(step::Turned{}, state);
  --state.legions.track;
  EXPECT_THROW(Auditor().saw(step::Turned{}, state), std::logic_error);
}

}  // namespace

}  // namespace coinsim::falling_sky
