#include "coinsim/liberty/search/polish.h"

#include "coinsim/liberty/search/line.h"
#include "coinsim/sim/interrupt.h"
#include "coinsim/sim/race.h"

namespace coinsim::liberty {
namespace {

constexpr int rounds = 12;
constexpr std::size_t additions_tried = 4;
constexpr Horizon polishing_horizon{.cards = 6};
constexpr std::uint64_t first_polishing_game = std::uint64_t{1}
                                               << 50;  // far past any that are reported

// A piece more or less, the same group to another space, or another use of the Special Activity.
std::vector<Order> substitutes(const Action& action, const Order& order) {
  std::vector<Order> others = variations(action, order);
  if (all_specials.has(order.verb)) add_shortlist(action, {order.verb}, Breadth::wide, others);
  if (!order.from || !order.space) return others;
  for (const Space space : all_spaces - *order.space) {
    Order other = order;
    other.space = space;
    if (action.allows(other)) others.push_back(other);
  }
  return others;
}

class Neighbourhood {
 public:
  explicit Neighbourhood(const Line& start) : start_(start) {}

  // The turn itself comes first.
  void fill(const std::vector<Order>& orders) {
    keep(line_of(orders));
    add_to(line_of(orders), {});
    for (std::size_t at = 0; at < orders.size(); ++at) {
      const Line before = line_of(std::span(orders).first(at));
      std::vector<Order> changed = orders;
      for (const Order& other : substitutes(before.action(), orders[at])) {
        changed[at] = other;
        keep(line_of(changed));
      }
      changed.erase(changed.begin() + at);
      keep(line_of(changed));
      add_to(line_of(changed), orders[at]);
    }
  }

  std::vector<std::vector<Order>> turns;
  std::vector<Plan> plans;

 private:
  Line line_of(std::span<const Order> orders) const {
    Line line = start_;
    for (const Order& order : orders) {
      if (line.action().allows(order)) line.add(order);
    }
    return line;
  }

  void keep(const Line& line) {
    const bool is_new = std::ranges::find(plans, line.value(), &Plan::value) == plans.end();
    if (!is_new || !line.can_end()) return;
    turns.push_back(line.orders());
    plans.push_back(line.plan());
  }

  // The orders that look best, each for another space.
  void add_to(const Line& line, const Order& left_out) {
    if (!line.action().progress.command) return;
    std::vector<Order> orders;
    add_shortlist(line.action(), {VerbSet::range(Verb::muster, Verb::promote)}, Breadth::wide,
                  orders);
    PerSpace<std::pair<float, const Order*>> best;
    for (const Order& order : orders) {
      if (!order.space || order == left_out) continue;
      const float value = line.value_after(order) - Line::worthless;
      if (value > best[*order.space].first) best[*order.space] = {value, &order};
    }
    std::ranges::stable_sort(best.values, std::greater{},
                             [](const auto& each) { return each.first; });
    for (const auto& [value, order] : std::span(best.values).first(additions_tried)) {
      if (order == nullptr) return;
      Line longer = line;
      longer.add(*order);
      keep(longer);
    }
  }

  const Line& start_;
};

}  // namespace

Plan polish(const Action& action, std::vector<Order> orders, const Evaluator& evaluator,
            const Polishing& how) {
  Judge judge(evaluator);
  Sketch sketch;
  const Line start(action, judge, sketch);
  Playout playout(evaluator, how.later, polishing_horizon);
  Plan plan;
  for (std::uint64_t round = 0; round < rounds && !sim::interrupted(); ++round) {
    Neighbourhood near(start);
    near.fill(orders);
    if (near.plans.empty()) break;
    const std::size_t best = sim::best_of(
        near.plans.size(), how.games / rounds, [&](std::size_t turn, std::uint64_t game) {
          const Luck luck{how.seed, first_polishing_game + (round << 32) + game};
          return aim_of(playout.after(*action.game.trail, near.plans[turn].steps, luck),
                        action.faction, how.later);
        });
    plan = near.plans[best];
    orders = near.turns[best];
  }
  return plan;
}

}  // namespace coinsim::liberty
