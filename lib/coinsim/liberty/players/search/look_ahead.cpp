#include "coinsim/liberty/players/search/look_ahead.h"

#include "coinsim/chance/ranges.h"
#include "coinsim/liberty/players/search/flowchart_options.h"
#include "coinsim/liberty/players/search/truncated_rollout.h"
#include "coinsim/liberty/players/search/variety.h"
#include "coinsim/sim/race.h"

namespace coinsim::liberty {
namespace {

const SearchBudget& budget_for(const Game& game, Faction faction, const PlayerSettings& settings) {
  if (!(all_factions - game.non_players - faction)) return settings.against_non_players;
  return end_is_near(game.state, settings.cards_near_the_end) ? settings.near_the_end
                                                              : settings.against_players;
}

// Turns, free Commands, Strokes and the Treaty. The rest is left to the evaluator.
bool is_worth_a_look(const TurnPlan& plan) {
  const auto* answered = std::get_if<step::Answered>(&plan.steps.front());
  return answered == nullptr ? std::get<step::Ordered>(plan.steps.front()).opens
                             : pre_empts(answered->topic);
}

}  // namespace

// Successive halving over truncated rollouts. The evaluator does not see replies, so the turns that
// it likes are played on for a few cards, all on the same decks and dice, and the worse half is
// dropped each round. Those decks are dealt from what the player has seen, and are not the game's.
std::size_t look_ahead(Game& game, Faction faction, const std::vector<TurnPlan>& plans,
                       const Evaluator& evaluator, const PlayerSettings& settings) {
  const SearchBudget& budget = budget_for(game, faction, settings);
  const bool sees_no_reply = budget.horizon.cards == 0 && game.state.sequence.acted;
  if (budget.most_games == 0 || sees_no_reply || !is_worth_a_look(plans.front())) return 0;
  const auto far_behind = std::ranges::find_if(plans, [&](const TurnPlan& plan) {
    return plan.value < plans.front().value - budget.margin;
  });
  const std::vector<std::size_t> rivals =
      varied(std::span(plans.begin(), far_behind), budget.rivals,
             [=](const TurnPlan& plan) { return activities_in(plan.steps, faction); });
  if (rivals.size() == 1) return 0;

  // Its own luck, which says nothing of the game's.
  const std::uint64_t seed = chance::look_ahead_seed(game.choices.stream.next());
  const Seating seating = seating_of(game);
  // Where the evaluator is at its worst, the others must not be taken to share its blind spots.
  const bool is_last_campaign = game.state.calendar.year == game.state.calendar.last_year;
  TruncatedRollout rollout(evaluator, seating, budget.horizon,
                           is_last_campaign ? all_factions - faction : FactionSet{});
  const auto score = [&](std::size_t rival, std::uint64_t trial) {
    const TurnPlan& plan = plans[rivals[rival]];
    const float played =
        aim_of(rollout.after(*game.card_steps, plan.steps, {seed, trial}), faction, seating);
    return budget.weight_of_evaluator * plan.value + (1 - budget.weight_of_evaluator) * played;
  };
  const std::int64_t games = std::min(budget.most_games, budget.games_each * std::ssize(rivals));
  return rivals[sim::best_of(rivals.size(), games, score)];
}

}  // namespace coinsim::liberty
