#include "coinsim/liberty/analysis/studies/halves.h"

#include <algorithm>

#include "coinsim/chance/ranges.h"
#include "coinsim/liberty/analysis/advice/decision.h"
#include "coinsim/liberty/analysis/forecast/win_shares.h"
#include "coinsim/liberty/players/search/search_player.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/rules/events/event.h"
#include "coinsim/sim/runner.h"

namespace coinsim::liberty {
namespace {

// In the whole tally, each row is a count of its games and then a HalfStudy's counters.
constexpr std::size_t row_size = 1 + HalfStudy::counters;
constexpr std::size_t row_of(Card card, Half half, Faction faction) {
  return row_size * faction_counter(2 * index(card) + index(half), faction);
}

bool opens_with(const Step& step, Half half) {
  const auto* ordered = std::get_if<step::Ordered>(&step);
  return ordered != nullptr &&
         ordered->order.verb == (half == Half::shaded ? Verb::shaded : Verb::unshaded);
}

// Whenever a faction could play the Event, `quick` plans each half and its other turns. The half
// and the best other plan are each played to the end of the card, on the same fresh dice, and the
// evaluator judges both. The game then goes on as its own players choose.
class HalfMeter : public Player {
 public:
  HalfMeter(Game& game, const Simulation& simulation, RandomStreams streams, sim::Tally& tally)
      : players_(game.players),
        simulation_(simulation),
        planner_(simulation.evaluator, {.event_margin = 1}),
        streams_{streams.seed, streams.game + chance::first_game::of_halves},
        tally_(tally) {
    game.players = {this, this, this, this};
    game.card_steps = &card_steps_;
  }

  void act(Action& action) override {
    const bool has_event = action.terms.kind == Terms::Kind::turn && !action.begun() &&
                           action.allows({Verb::unshaded});
    if (has_event) weigh(action);
    const Card card = action.state.calendar.current;
    players_[action.faction]->act(action);
    if (has_event && (action.choice() == Verb::unshaded || action.choice() == Verb::shaded)) {
      ++tally_[row_of(card, action.choice() == Verb::shaded ? Half::shaded : Half::unshaded,
                      action.faction) +
               1 + HalfStudy::times_played];
    }
  }
  Answer answer(Game& game, const Question& question) override {
    return players_[question.faction]->answer(game, question);
  }

 private:
  void weigh(const Action& action) {
    const Faction faction = action.faction;
    const Decision decision{card_steps_, faction, lineup_of(simulation_).with_stand_ins(),
                            action.game.non_players.has(faction)};
    const std::vector<TurnPlan> plans = planner_.plans(action);
    std::vector<std::optional<float>> chances(plans.size());
    const auto chance_of_best = [&](const auto& wanted) {
      const auto plan = std::ranges::find_if(
          plans, [&](const TurnPlan& one) { return wanted(one.steps.front()); });
      auto& chance = chances[plan - plans.begin()];
      if (!chance) {
        chance = chance_of(play_short_game(decision.after(plan->steps), streams_, 1).outlook,
                           faction, decision.lineup.seating());
      }
      return *chance;
    };
    const Card card = action.state.calendar.current;
    for (const Half half : {Half::unshaded, Half::shaded}) {
      if (half == Half::shaded && !has_shaded_half(card)) break;
      const std::size_t row = row_of(card, half, faction);
      ++tally_[row];
      add_share(tally_, row + 1 + HalfStudy::gains,
                chance_of_best([=](const Step& step) { return opens_with(step, half); }) -
                    chance_of_best([=](const Step& step) { return !opens_with(step, half); }));
    }
  }

  PerFaction<Player*> players_;
  const Simulation& simulation_;
  SearchPlayer planner_;
  RandomStreams streams_;
  sim::Tally& tally_;
  CardSteps card_steps_;
};

}  // namespace

std::vector<HalfStudy> study_halves(const Simulation& simulation, const sim::Plan& plan) {
  check_simulation(simulation);
  const auto play = [&](sim::Range trials, sim::Tally& tally) {
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      Rollout rollout(simulation, streams_of_trial(plan, trial));
      HalfMeter meter(rollout.game, simulation, streams_of_trial(plan, trial), tally);
      rollout.play();
    }
  };
  const sim::Tally all =
      sim::run(plan, {row_of(Card::first_winter, Half::unshaded, Faction{}), 1, play});
  std::vector<HalfStudy> studies;
  const Calendar& start = simulation.position.calendar;
  const CardSet gone = start.played | start.banned | simulation.banned;
  for (int number = 1; number <= number_of(Card::last_event); ++number) {
    const Card card = card_numbered(number);
    for (const Half half : {Half::unshaded, Half::shaded}) {
      if (gone[number] || (half == Half::shaded && !has_shaded_half(card))) break;
      for (const Faction faction : all_factions) {
        const auto row = all.counts.begin() + row_of(card, half, faction);
        studies.push_back({card, half, faction, {*row, {row + 1, row + row_size}}});
      }
    }
  }
  return studies;
}

}  // namespace coinsim::liberty
