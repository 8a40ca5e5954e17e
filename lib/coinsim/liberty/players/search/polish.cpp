#include "coinsim/liberty/players/search/polish.h"

#include "coinsim/chance/ranges.h"
#include "coinsim/liberty/players/search/players.h"
#include "coinsim/liberty/players/search/search.h"
#include "coinsim/sim/interrupt.h"
#include "coinsim/sim/race.h"

namespace coinsim::liberty {
namespace {

// Polishing is a hill climb. A round lists the turns that are one small change from the current
// one, and picks among them and it by successive halving, in rollouts by the flowcharts. The
// evaluator alone cannot tell such close turns apart, but rollouts on the same luck can. The winner
// must then beat the current turn in fresh games, in which each order costs a little, so that a
// turn never grows by chance. The climb ends when some rounds running find nothing.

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
  explicit Neighbourhood(const PartialTurn& start) : start_(start) {}

  // The turn itself comes first.
  void fill(const std::vector<Order>& orders) {
    keep(partial_turn_of(orders));
    add_to(partial_turn_of(orders), {});
    for (std::size_t at = 0; at < orders.size(); ++at) {
      const PartialTurn before = partial_turn_of(std::span(orders).first(at));
      std::vector<Order> changed = orders;
      for (const Order& other : substitutes(before.action(), orders[at])) {
        changed[at] = other;
        keep(partial_turn_of(changed));
      }
      changed.erase(changed.begin() + at);
      keep(partial_turn_of(changed));
      add_to(partial_turn_of(changed), orders[at]);
    }
    add_massed_marches(orders);
  }

  std::vector<std::vector<Order>> turns;
  std::vector<TurnPlan> plans;

 private:
  PartialTurn partial_turn_of(std::span<const Order> orders) const {
    PartialTurn partial = start_;
    for (const Order& order : orders) {
      if (partial.action().allows(order)) partial.add(order);
    }
    return partial;
  }

  void keep(const PartialTurn& partial) {
    const bool is_new = std::ranges::find(plans, partial.value(), &TurnPlan::value) == plans.end();
    if (!is_new || !partial.can_end()) return;
    turns.push_back(partial.orders());
    plans.push_back(partial.plan());
  }

  // An army may pay only once it is whole, which no one order shows. So each space with enemies is
  // tried with all the units in reach, after the Special Activity and ahead of the other moves.
  void add_massed_marches(std::vector<Order> orders) {
    if (std::ranges::count(orders, Verb::march, &Order::verb) == 0) return;
    const auto moves = std::stable_partition(orders.begin(), orders.end(), [](const Order& order) {
      return all_specials.has(order.verb);
    });
    const PartialTurn before = partial_turn_of({orders.begin(), moves});
    const Action& action = before.action();
    for (const Space space : action.state.with(pieces_of(enemy_of(side_of(action.faction))))) {
      std::vector<Order> massed = before.orders();
      add_shortlist(action, {Verb::march, space}, Breadth::narrow, massed);
      std::ranges::stable_sort(std::span(massed).subspan(before.orders().size()), std::greater{},
                               [](const Order& group) { return group.pieces.count(); });
      massed.insert(massed.end(), moves, orders.end());
      keep(partial_turn_of(massed));
    }
  }

  // The orders that look best, each for another space.
  void add_to(const PartialTurn& partial, const Order& left_out) {
    if (!partial.action().progress.command) return;
    std::vector<Order> orders;
    add_shortlist(partial.action(), {VerbSet::range(Verb::muster, Verb::promote)}, Breadth::wide,
                  orders);
    PerSpace<std::pair<float, const Order*>> best;
    for (const Order& order : orders) {
      if (!order.space || order == left_out) continue;
      const float value = partial.value_after(order) - PartialTurn::worthless;
      if (value > best[*order.space].first) best[*order.space] = {value, &order};
    }
    std::ranges::stable_sort(best.values, std::greater{},
                             [](const auto& each) { return each.first; });
    for (const auto& [value, order] :
         std::span(best.values).first(search_settings.polishing_additions)) {
      if (order == nullptr) return;
      PartialTurn longer = partial;
      longer.add(*order);
      keep(longer);
    }
  }

  const PartialTurn& start_;
};

}  // namespace

TurnPlan polish(const Action& action, std::vector<Order> orders, const Evaluator& evaluator,
                const Polishing& how) {
  Judge judge(evaluator);
  FlowchartFill filler;
  const PartialTurn start(action, judge, filler);
  const auto score = [&](const TurnPlan& plan, std::uint64_t set, std::uint64_t game) {
    const RandomStreams streams{how.seed,
                                chance::first_game::of_polishing + chance::game_in_set(set, game)};
    TruncatedRollout rollout(evaluator, how.later, search_settings.polishing_horizon);
    return aim_of(rollout.after(*action.game.card_steps, plan.steps, streams), action.faction,
                  how.later);
  };
  const std::int64_t games = how.games / search_settings.polishing_rounds;
  TurnPlan plan;
  for (std::uint64_t round = 0, idle = 0;
       round < search_settings.polishing_rounds && idle < search_settings.idle_polishing_rounds &&
       !sim::interrupted();
       ++round) {
    Neighbourhood near(start);
    near.fill(orders);
    if (near.plans.empty()) break;
    const std::size_t found = sim::best_of(
        near.plans.size(), games,
        [&](std::size_t turn, std::uint64_t game) {
          return score(near.plans[turn], 2 * round, game);
        },
        how.threads);
    const std::array pair{std::size_t{0}, found};
    const auto check = [&](std::size_t which, std::uint64_t game) {
      const std::size_t turn = pair[which];
      return score(near.plans[turn], 2 * round + 1, game) -
             search_settings.cost_of_order * near.turns[turn].size() -
             (turn == 0 ? 0 : search_settings.cost_of_order / 2);
    };
    const std::size_t best = found == 0 ? 0 : pair[sim::best_of(2, games / 4, check, how.threads)];
    idle = best == 0 ? idle + 1 : 0;
    plan = near.plans[best];
    orders = near.turns[best];
  }
  return plan;
}

}  // namespace coinsim::liberty
