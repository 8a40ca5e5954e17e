#include "coinsim/liberty/search/strong.h"

#include <cstdlib>

#include "coinsim/sim/race.h"

namespace coinsim::liberty {
namespace {
double knob(const char* name, double usual) {
  const char* v = std::getenv(name);
  return v ? std::atof(v) : usual;
}
const std::size_t most_plans = knob("PLANS", 8);
const float plan_margin = knob("MARGIN", 0.05);
const Horizon horizon{int(knob("CARDS", 3)), int(knob("QT", 0))};
const std::int64_t playouts = knob("BUDGET", 1000);

bool is_worth_a_look(const Plan& plan) {
  const auto* answered = std::get_if<step::Answered>(&plan.steps.front());
  return answered == nullptr ? std::get<step::Ordered>(plan.steps.front()).opens
                             : answered->topic >= Topic::stroke;
}

}  // namespace

std::size_t Strong::pick(Game& game, Faction faction, const std::vector<Plan>& plans) {
  if (!is_worth_a_look(plans.front())) return 0;
  std::vector<std::size_t> rivals;
  for (std::size_t at = 0; at < plans.size() && rivals.size() < most_plans; ++at) {
    const auto same = [&](std::size_t other) { return plans[other].value == plans[at].value; };
    if (plans[at].value > plans.front().value - plan_margin && std::ranges::none_of(rivals, same))
      rivals.push_back(at);
  }
  // Its own luck, which says nothing of the game's.
  const std::uint64_t seed = std::uint64_t{1} << 63 | game.choices.stream.next();
  const Seating seating = seating_of(game);
  Playout playout(evaluator(), seating, horizon);
  return rivals[sim::best_of(rivals.size(), playouts * std::ssize(rivals) / most_plans,
                             [&](std::size_t rival, std::uint64_t trial) {
                               const Plan& plan = plans[rivals[rival]];
                               static const float prior = knob("PRIOR", 0.3);
                               return prior * plan.value +
                                      (1 - prior) * aim_of(playout.after(*game.trail, plan.steps,
                                                                         {seed, trial}),
                                                           faction, seating);
                             })];
}

}  // namespace coinsim::liberty
