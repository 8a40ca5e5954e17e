// Internal. What each half of each Event is worth to each faction, against its best other turn.
#pragma once

#include "coinsim/analysis/decision.h"
#include "coinsim/analysis/win_shares.h"
#include "coinsim/chance/ranges.h"
#include "coinsim/search/search_player.h"
#include "coinsim/sim/runner.h"

namespace coinsim::analysis {

namespace half_counter {
inline constexpr std::size_t times_played = 0;
inline constexpr std::size_t gains = 1;  // two counters, as `add_share` keeps them
inline constexpr std::size_t end = 3;

// In the whole tally, each row is a count of its games and then those counters.
inline constexpr std::size_t row_size = 1 + end;
template <class Verb>
constexpr std::size_t row_of(auto card, Verb half, auto faction) {
  return row_size * faction_counter(2 * index(card) + int{half == Verb::shaded}, faction);
}
}  // namespace half_counter

template <class V>
struct HalfStudy {
  Card<V> card;
  Verb<V> half;
  Faction<V> faction;
  sim::Tally tally;  // a trial for each game in which the faction could have played it
};

template <class V>
VerbSet<V> halves_of(Card<V> card) {
  return has_shaded_half(card) ? VerbSet<V>{Verb<V>::unshaded, Verb<V>::shaded} : Verb<V>::unshaded;
}

// Whenever a faction could play the Event, `quick` plans each half and its other turns. The half
// and the best other plan are each played to the end of the card, on the same fresh dice, and the
// evaluator judges both. The game then goes on as its own players choose.
template <class V>
class HalfMeter : public Player<V> {
 public:
  HalfMeter(Game<V>& game, const Simulation<V>& simulation, RandomStreams streams,
            sim::Tally& tally)
      : players_(game.players),
        simulation_(simulation),
        planner_(simulation.evaluator, {.event_margin = 1}),
        streams_{streams.seed, streams.game + chance::first_game::of_halves},
        tally_(tally) {
    game.players.fill(this);
    game.card_steps = &card_steps_;
  }

  void act(Action<V>& action) override {
    const bool has_event =
        action.is_turn() && !action.begun() && action.allows({Verb<V>::unshaded});
    if (has_event) weigh(action);
    const Card<V> card = action.state.calendar.current;
    players_[action.faction]->act(action);
    if (has_event && action.choice() && action.choice() != Verb<V>::pass) {
      ++tally_[half_counter::row_of(card, *action.choice(), action.faction) + 1 +
               half_counter::times_played];
    }
  }

  Answer answer(Game<V>& game, const Question<V>& question) override {
    return players_[question.faction]->answer(game, question);
  }

 private:
  void weigh(const Action<V>& action) {
    const Faction<V> faction = action.faction;
    const Decision<V> decision{card_steps_, faction, lineup_of(simulation_).with_stand_ins(),
                               action.game.non_players.has(faction)};
    const std::vector<TurnPlan<V>> plans = planner_.plans(action);
    std::vector<std::optional<float>> chances(plans.size());
    const auto chance_of_best = [&](Verb<V> half, bool plays_it) {
      const auto plan = std::ranges::find_if(plans, [&](const TurnPlan<V>& one) {
        return (one.steps.front() == Step<V>(Ordered<V>{faction, {half}})) == plays_it;
      });
      auto& chance = chances[plan - plans.begin()];
      if (!chance) {
        chance = chance_of(play_short_game(decision.after(plan->steps), streams_, 1).outlook,
                           faction, decision.lineup.seating());
      }
      return *chance;
    };
    const Card<V> card = action.state.calendar.current;
    for (const Verb<V> half : halves_of<V>(card)) {
      const std::size_t row = half_counter::row_of(card, half, faction);
      ++tally_[row];
      add_share(tally_, row + 1 + half_counter::gains,
                chance_of_best(half, true) - chance_of_best(half, false));
    }
  }

  typename V::template PerFaction<Player<V>*> players_;
  const Simulation<V>& simulation_;
  SearchPlayer<V> planner_;
  RandomStreams streams_;
  sim::Tally& tally_;
  CardSteps<V> card_steps_;
};

// One for every half that could still come, whatever the games.
template <class V>
std::vector<HalfStudy<V>> study_halves(const Simulation<V>& simulation, const sim::Plan& plan) {
  using half_counter::row_of;
  constexpr std::size_t events = index(Card<V>::last_event);
  check_simulation(simulation);
  const auto play = [&](sim::Range trials, sim::Tally& tally) {
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      Rollout<V> rollout(simulation, streams_of_trial(plan, trial));
      HalfMeter<V> meter(rollout.game, simulation, streams_of_trial(plan, trial), tally);
      rollout.play();
    }
  };
  const sim::Tally all = sim::run(
      plan, {row_of(static_cast<Card<V>>(events + 1), Verb<V>::unshaded, Faction<V>{}), 1, play});

  std::vector<HalfStudy<V>> studies;
  const auto gone =
      simulation.position.calendar.played | simulation.position.calendar.banned | simulation.banned;
  for (std::size_t number = 1; number <= events; ++number) {
    const auto card = static_cast<Card<V>>(number);
    for (const Verb<V> half : gone[number] ? VerbSet<V>{} : halves_of<V>(card)) {
      for (const auto faction : V::seats) {
        const auto row = all.counts.begin() + row_of(card, half, faction);
        studies.push_back({card, half, faction, {*row, {row + 1, row + half_counter::row_size}}});
      }
    }
  }
  return studies;
}

}  // namespace coinsim::analysis
