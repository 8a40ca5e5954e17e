#include "coinsim/liberty/players/search/strong.h"

#include "coinsim/chance/ranges.h"
#include "coinsim/liberty/players/search/flowchart_options.h"
#include "coinsim/liberty/players/search/variety.h"
#include "coinsim/sim/race.h"

namespace coinsim::liberty {
namespace {

// Whether a Winter Quarters that could end the game is at most a few cards away.
bool end_is_near(const State& state) {
  Calendar soon = state.calendar;
  soon.events_played += search_settings.cards_near_the_end;
  const Margins british = margins(score_of(state), Faction::british);
  return winter_chance(soon) > 0 &&
         (soon.year == soon.last_year ||
          std::abs(british.lead) > british.victory_lead - search_settings.lead_near_the_end);
}

const SearchBudget& budget_for(const Game& game, Faction faction) {
  if (!(all_factions - game.non_players - faction)) return search_settings.against_non_players;
  return end_is_near(game.state) ? search_settings.near_the_end : search_settings.against_players;
}

// Turns, free Commands, Strokes and the Treaty. The rest is left to the glance.
bool is_worth_a_look(const TurnPlan& plan) {
  const auto* answered = std::get_if<step::Answered>(&plan.steps.front());
  return answered == nullptr ? std::get<step::Ordered>(plan.steps.front()).opens
                             : pre_empts(answered->topic);
}

}  // namespace

// The flowchart's boxes make turns that no series of small gains leads to.
std::vector<TurnPlan> Strong::plans(const Action& action) {
  std::vector<TurnPlan> found = Quick::plans(action);
  if (action.terms.kind != Terms::Kind::turn || action.begun()) return found;
  for (const FlowchartOption& box : flowchart_options(action)) {
    if (box.is_own_choice() || (box.order && box.order->verb != Verb::battle)) continue;
    FlowchartOptionPlayer flowchart(box);
    TurnPlan plan = worked_out(action.game, action.faction, {}, flowchart, 1);
    if (!plan.steps.empty()) found.push_back(std::move(plan));
  }
  rank(found);
  return found;
}

// Successive halving over truncated rollouts. The evaluator does not see replies, so the turns that
// it likes are played on for a few cards, all on the same decks and dice, and the worse half is
// dropped each round. Those decks are dealt from what the player has seen, and are not the game's.
std::size_t Strong::pick(Game& game, Faction faction, const std::vector<TurnPlan>& plans) {
  if (!is_worth_a_look(plans.front())) return 0;
  const SearchBudget& budget = budget_for(game, faction);
  const auto far_behind = std::ranges::find_if(plans, [&](const TurnPlan& plan) {
    return plan.value < plans.front().value - budget.margin;
  });
  const std::vector<std::size_t> rivals =
      varied(std::span(plans.begin(), far_behind), budget.rivals,
             [=](const TurnPlan& plan) { return activities_in(plan.steps, faction); });
  // Its own luck, which says nothing of the game's.
  const std::uint64_t seed = chance::look_ahead_seed(game.choices.stream.next());
  const Seating seating = seating_of(game);
  TruncatedRollout rollout(evaluator(), seating, budget.horizon);
  const auto score = [&](std::size_t rival, std::uint64_t trial) {
    const TurnPlan& plan = plans[rivals[rival]];
    const float played =
        aim_of(rollout.after(*game.card_steps, plan.steps, {seed, trial}), faction, seating);
    return search_settings.weight_of_glance * plan.value +
           (1 - search_settings.weight_of_glance) * played;
  };
  const std::int64_t games = std::min(budget.most_games, budget.games_each * std::ssize(rivals));
  return rivals[sim::best_of(rivals.size(), games, score)];
}

}  // namespace coinsim::liberty
