#include "coinsim/falling_sky/rules/moves/orders.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

// Every part of the forces, the empty one first.
void each_part(Forces all, const auto& visit) {
  for (Forces part;;) {
    visit(part);
    const KindSet room = (all - part).kinds();
    if (!room) return;
    part = part.only(KindSet::range(room.front(), Kind::fort)) + room.front();
  }
}

// Candidates come from the board, and the rules' own check filters them.
class Generator {
 public:
  Generator(const Action& action, const OrderFilter& filter, const OrderVisitor& visit)
      : action_(action), state_(action.state), filter_(filter), visit_(visit) {}

  void run() const {
    for (const Verb verb : filter_.verbs) {
      if (action_.check_verb(verb)) continue;
      add_without_region(verb);
      for (const Region region : filter_.spaces& state_.regions_open_to(action_.army)) {
        add(verb, region);
      }
    }
  }

 private:
  void offer(const Order& order) const {
    if (!check_with_duties(action_, order)) visit_(order);
  }

  void add_without_region(Verb verb) const {
    if (verb <= Verb::shaded || verb == Verb::done || verb == Verb::trade || verb == Verb::enlist) {
      offer({verb});
    }
    if (verb != Verb::give && verb != Verb::request) return;
    for (const Faction other : all_seats) offer({.verb = verb, .target = other});
  }

  // With each part of the side's pieces, but for none at all.
  void with_parts(Order order, const Side& side) const {
    each_part(side.own, [&](Forces own) {
      each_part(side.borrowed, [&](Forces borrowed) {
        order.pieces = own;
        order.borrowed = borrowed;
        if (own || borrowed) offer(order);
      });
    });
  }

  void with_counts(const Order& order, Kind kind, int most) const {
    with_parts(order, {.own = {kind, std::max(0, most)}});
  }

  void at_tribes(Order order, TribeSet tribes, Forces pieces) const {
    order.pieces = pieces;
    for (const Tribe tribe : tribes& state_.tribes_in(*order.region)) {
      order.tribe = tribe;
      offer(order);
    }
  }

  void add_placements(Verb verb, Region region) const {
    const Order order{verb, region};
    const Forces most(Kind::hidden, muster_limit(action_, region));
    if (action_.progress.specials && !action_.progress.command) offer(order);
    with_parts(order,
               {.own = most, .borrowed = action_.progress.borrowing.has(region) ? most : Forces{}});
    at_tribes(order, state_.subdued(), Kind::ally);
    at_tribes(order, state_.allied(action_.army, Kind::ally) & cities, Kind::citadel);
  }

  void add_moves(Verb verb, Region to) const {
    const RegionSet origins = verb == Verb::move ? all_regions - to : adjacent[to];
    for (const Region from : origins& filter_.origins) {
      const Side side =
          verb == Verb::scout ? Side{.own = free_to_scout(action_, from)} : movable(action_, from);
      const Order order{.verb = verb, .region = to, .from = from};
      // If no single piece may go, no group may, unless a Leader takes it further.
      const auto may_go = [&](Kind kind) {
        return action_.allows({.verb = verb, .region = to, .pieces = kind, .from = from});
      };
      if (side.borrowed || those(side.own.kinds(), may_go)) with_parts(order, side);
    }
  }

  void add_against(Verb verb, Region region, Faction target) const {
    const Order order{.verb = verb, .region = region, .target = target};
    const Forces there = state_.at(region, target);
    switch (verb) {
      case Verb::raid: return add_raids(order);
      case Verb::rampage:
        return with_counts(order, Kind::hidden, state_.at(region, belgae)[Kind::hidden]);
      case Verb::entreat:
      case Verb::suborn:
        for (const Kind kind : there.kinds() & light_kinds) {
          with_counts(order, kind, std::min(there[kind], verb == Verb::suborn ? 3 : 1));
        }
        return at_tribes(order, state_.allied(target, Kind::ally), Kind::ally);
      default: return offer(order);
    }
  }

  void add_raids(const Order& order) const {
    const Forces most(Kind::hidden, most_raiders(action_));
    const Side side = action_.side_in(*order.region);
    with_parts(order, {.own = side.own & most, .borrowed = side.borrowed & most});
  }

  void add(Verb verb, Region region) const {
    const Order order{verb, region};
    const Forces own = state_.at(region, action_.army);
    switch (verb) {
      case Verb::recruit:
      case Verb::rally: return add_placements(verb, region);
      case Verb::march:
      case Verb::scout:
      case Verb::move: return add_moves(verb, region);
      case Verb::onward:
        return action_.progress.group.halted ? void() : with_parts(order, marching_group(action_));
      case Verb::build:
        offer({verb, region, Kind::fort});
        return at_tribes(order, state_.subdued(), Kind::ally);
      case Verb::subdue: return at_tribes(order, state_.tribes_in(region), {});
      case Verb::reveal:
        return with_counts(order, Kind::hidden,
                           std::min(own[Kind::hidden], (unscouted(state_, region) + 1) / 2));
      case Verb::disband:
        for (const Kind kind : own.kinds() - tribal_kinds) offer({verb, region, kind});
        for (const Kind kind : tribal_kinds) {
          at_tribes(order, state_.allied(action_.army, kind), kind);
        }
        return at_tribes({.verb = verb, .region = region, .borrowed = Kind::ally},
                         state_.allied(action_.army, Kind::citadel), Kind::citadel);
      case Verb::suborn:
        for (const Faction owner : all_factions) {
          Order placing = order;
          if (owner != aedui) placing.owner = owner;
          with_counts(placing, Kind::hidden, 3);
          at_tribes(placing, state_.subdued(), Kind::ally);
        }
        break;
      case Verb::raid: add_raids(order); break;
      case Verb::battle:
      case Verb::besiege:
      case Verb::ambush:
      case Verb::entreat:
      case Verb::rampage: break;
      case Verb::seize:
      case Verb::devastate:
      case Verb::trade:
      case Verb::enlist:
      case Verb::hide:
      case Verb::declare:
      case Verb::borrow:
      case Verb::enter: return offer(order);
      default: return;
    }
    for (const Faction target : state_.factions_in(region)) add_against(verb, region, target);
  }

  const Action& action_;
  const State& state_;
  const OrderFilter& filter_;
  const OrderVisitor& visit_;
};

}  // namespace

void for_each_order(const Action& action, const OrderFilter& filter, const OrderVisitor& visit) {
  const OrderVisitor visit_whole = [&](Order order) {
    if (order.pieces && action.army != action.faction) order.owner = action.army;
    visit(order);
  };
  Generator(action, filter, visit_whole).run();
}

Refusal check_with_duties(const Action& action, const Order& order) {
  if (const Refusal refusal = action.check(order).refusal) return refusal;
  const Verb activity = activity_of(order.verb);
  const bool leaves_a_duty = (all_specials - battle_specials).has(activity) ||
                             (order.verb >= Verb::disband && order.verb <= Verb::request);
  if (!leaves_a_duty || action.progress.command ||
      action.terms.specials != Terms::Specials::as_usual) {
    return {};
  }
  ActionCopy copy(action);
  copy.action.execute(order);
  return any_command(copy.action) || copy.action.allows({Verb::unshaded})
             ? Refusal{}
             : "4.1: no Command could follow that";
}

Order finishing_order(const Action& action) {
  if (action.allows({Verb::done})) return {Verb::done};
  if (action.allows({Verb::pass})) return {Verb::pass};
  if (!is_on_its_way(action)) return any_command(action).value();
  Order last;
  for_each_order(action, {Verb::onward}, [&](const Order& onward) { last = onward; });
  return last;
}

void wind_up(Action& action) {
  while (!action.finished() && !action.game.halted()) action.execute(finishing_order(action));
}

}  // namespace coinsim::falling_sky
