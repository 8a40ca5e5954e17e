#include "coinsim/liberty/search/strong.h"

#include "coinsim/sim/race.h"

namespace coinsim::liberty {
namespace {

constexpr std::size_t most_rivals = 8;
constexpr float rival_margin = 0.05F;
constexpr float weight_of_glance = 0.3F;  // beside the playouts, which are noisy

struct Outlay {
  Horizon horizon;
  std::int64_t games_each;  // on average: the race gives more to the better
};

// Against non-players the flowcharts are the true replies, and cheap. Against a player, two good
// replies tell more than many poor ones.
constexpr Outlay against_non_players{{.cards = 3}, 250};
constexpr Outlay against_players{{.cards = 1, .quick_turns = 2}, 15};

// Turns, free Commands, Strokes and the Treaty. The rest is left to the glance.
bool is_worth_a_look(const Plan& plan) {
  const auto* answered = std::get_if<step::Answered>(&plan.steps.front());
  return answered == nullptr ? std::get<step::Ordered>(plan.steps.front()).opens
                             : pre_empts(answered->topic);
}

}  // namespace

std::size_t Strong::pick(Game& game, Faction faction, const std::vector<Plan>& plans) {
  if (!is_worth_a_look(plans.front())) return 0;
  std::vector<std::size_t> rivals;
  for (std::size_t at = 0; at < plans.size() && rivals.size() < most_rivals; ++at) {
    const auto same = [&](std::size_t other) { return plans[other].value == plans[at].value; };
    if (plans[at].value > plans.front().value - rival_margin &&
        std::ranges::none_of(rivals, same)) {
      rivals.push_back(at);
    }
  }
  // Its own luck, which says nothing of the game's.
  const std::uint64_t seed = std::uint64_t{1} << 63 | game.choices.stream.next();
  const Seating seating = seating_of(game);
  const Outlay& outlay =
      all_factions - game.non_players - faction ? against_players : against_non_players;
  Playout playout(evaluator(), seating, outlay.horizon);
  const auto score = [&](std::size_t rival, std::uint64_t trial) {
    const Plan& plan = plans[rivals[rival]];
    const float played =
        aim_of(playout.after(*game.trail, plan.steps, {seed, trial}), faction, seating);
    return weight_of_glance * plan.value + (1 - weight_of_glance) * played;
  };
  return rivals[sim::best_of(rivals.size(), outlay.games_each * std::ssize(rivals), score)];
}

}  // namespace coinsim::liberty
