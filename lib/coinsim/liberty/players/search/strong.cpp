#include "coinsim/liberty/players/search/strong.h"

#include "coinsim/liberty/players/search/flowchart_options.h"
#include "coinsim/liberty/players/search/variety.h"
#include "coinsim/sim/race.h"

namespace coinsim::liberty {
namespace {

constexpr float weight_of_glance = 0.2F;  // beside the playouts, which are noisy

struct SearchBudget {
  Horizon horizon;
  float margin;  // how far behind at a glance a rival may be
  std::size_t rivals;
  std::int64_t games_each;  // on average: the race gives more to the better
  std::int64_t most_games;
};

// Against non-players the flowcharts are the true replies, and cheap. Against a player a few good
// replies tell more than many poor ones, and most of what they tell is near the end.
constexpr SearchBudget against_non_players{{.cards = 3}, 0.05F, 16, 250, 2000};
constexpr SearchBudget against_players{{.cards = 2, .players_search = true}, 0.05F, 16, 8, 72};
constexpr SearchBudget near_the_end{{.cards = 2, .players_search = true}, 0.2F, 32, 16, 360};

// Whether a Winter Quarters that could end the game is at most a few cards away.
bool end_is_near(const State& state) {
  Calendar soon = state.calendar;
  soon.events_played += 3;
  const Margins british = margins(score_of(state), Faction::british);
  return winter_chance(soon) > 0 &&
         (soon.year == soon.last_year || std::abs(british.lead) > british.victory_lead - 4);
}

const SearchBudget& budget_for(const Game& game, Faction faction) {
  if (!(all_factions - game.non_players - faction)) return against_non_players;
  return end_is_near(game.state) ? near_the_end : against_players;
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
  const std::uint64_t seed = std::uint64_t{1} << 63 | game.choices.stream.next();
  const Seating seating = seating_of(game);
  TruncatedRollout rollout(evaluator(), seating, budget.horizon);
  const auto score = [&](std::size_t rival, std::uint64_t trial) {
    const TurnPlan& plan = plans[rivals[rival]];
    const float played =
        aim_of(rollout.after(*game.card_steps, plan.steps, {seed, trial}), faction, seating);
    return weight_of_glance * plan.value + (1 - weight_of_glance) * played;
  };
  const std::int64_t games = std::min(budget.most_games, budget.games_each * std::ssize(rivals));
  return rivals[sim::best_of(rivals.size(), games, score)];
}

}  // namespace coinsim::liberty
