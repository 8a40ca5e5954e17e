// Muster (3.2.1), Garrison (3.2.2) and Naval Pressure (4.2.3).
#include "coinsim/liberty/rules/commands/movement.h"
#include "coinsim/liberty/rules/commands/rules.h"
#include "coinsim/liberty/rules/game/support.h"

namespace coinsim::liberty {
namespace {

using enum Piece;

constexpr Refusal muster_is_over = "3.2.1: one Fort or one Reward Loyalty ends a Muster";

// An order with no pieces still selects its space, in whichever way that qualifies.
bool is_for_regulars(const State& state, const Order& order) {
  return order.pieces[british_regular] > 0 ||
         (order.pieces[tory] == 0 && !tory_spaces(state).has(*order.space));
}

Refusal check_regulars(const Action& action, Space space, int number) {
  if (action.progress.regulars_space) return "3.2.1: Regulars Muster in only one space";
  if (!regular_spaces(action.state).has(space)) {
    return "3.2.1: Regulars need an open City, a Colony beside one, or the West Indies";
  }
  if (!action.terms.musters.has(british_regular)) {
    return "3.2.1: this Muster is of Tories, and none could Muster there";
  }
  if (number > most_regulars_mustered) return "3.2.1: at most six Regulars Muster";
  return check_supply(action, british_regular, number, space);
}

Refusal check_tories(const Action& action, const Order& order) {
  const State& state = action.state;
  const Space space = *order.space;
  const int allowed = tories_allowed(state).sum(space);
  if (allowed == 0 || (order.pieces[british_regular] == 0 && !tory_spaces(state).has(space))) {
    return "3.2.1: Tories need a City or Colony near Regulars or a Fort, not at Active Opposition";
  }
  if (action.progress.placed.has(space) || order.pieces[tory] > allowed) {
    return "3.2.1: a space takes two Tories, or one at Passive Opposition";
  }
  return check_supply(action, tory, order.pieces[tory], space);
}

Price check_british_muster(const Action& action, const Order& order) {
  const Space space = *order.space;
  if (action.progress.last_step) return muster_is_over;
  if (order.pieces.kinds() - action.terms.musters) return "3.2.1: those pieces do not Muster";
  if (is_for_regulars(action.state, order)) {
    if (const Refusal refusal = check_regulars(action, space, order.pieces[british_regular])) {
      return refusal;
    }
  }
  if (order.pieces[tory] > 0) {
    if (const Refusal refusal = check_tories(action, order)) return refusal;
  }
  return per_space(action, space);
}

void british_muster(Action& action, const Order& order) {
  const Space space = *order.space;
  if (is_for_regulars(action.state, order)) action.progress.regulars_space = space;
  if (order.pieces[tory] > 0) action.progress.placed |= space;
  for (const Piece piece : british_cubes) {
    action.game.place(Faction::british, piece, order.pieces[piece], space);
  }
}

// A Fort or Reward Loyalty may select a space of its own, if cubes could have Mustered there.
Refusal check_last_step(const Action& action, Space space) {
  if (action.progress.last_step) return muster_is_over;
  return muster_spaces(action).has(space) ? Refusal{} : check_regulars(action, space, 0);
}

Price check_british_fort(const Action& action, const Order& order) {
  if (const Refusal refusal = check_last_step(action, *order.space)) return refusal;
  if (const Refusal refusal = check_building(action, order, british_fort)) {
    return refusal;
  }
  return per_space(action, *order.space);
}

void build_british_fort(Action& action, const Order& order) {
  action.progress.last_step = Verb::build;
  build_with(action, order, british_fort);
}

Price check_reward(const Action& action, const Order& order) {
  const Space space = *order.space;
  if (const Refusal refusal = check_last_step(action, space)) return refusal;
  if (!loyalty_spaces(action.state).has(space)) {
    return "3.2.1: Reward Loyalty needs British Control, a Regular, a Tory and room to shift";
  }
  if (order.number > loyalty_levels(action.state, space, any_number)) {
    return "1.6.1: the space cannot shift that many levels";
  }
  if (loyalty_cost(action.state, space, 0) + order.number == 0) {
    return "3.2.1: the order must say how many levels to shift";
  }
  Cost cost = per_space(action, space);
  cost.even_if_free = loyalty_cost(action.state, space, order.number);
  return cost;
}

void reward(Action& action, const Order& order) {
  action.progress.last_step = Verb::reward;
  reward_loyalty(action.state, *order.space, order.number);
}

Refusal check_garrison_city(const Action& action, Space city) {
  if (action.state.fni() == squadron_pool) return "3.2.2: there is no Garrison at FNI 3";
  if (action.progress.last_step) return "3.2.2: displacement ends a Garrison";
  if (!garrison_cities(action.state).has(city)) {
    return "3.2.2: Garrison needs a City with no Blockade";
  }
  return {};
}

Price check_garrison(const Action& action, const Order& order) {
  if (const Refusal refusal = check_garrison_city(action, *order.space)) return refusal;
  if (const Refusal refusal = check_group(action, order, british_regular)) return refusal;
  if (order.from && !(the_map - action.state.blockaded() - *order.space).has(*order.from)) {
    return "3.2.2: Regulars come from other spaces on the map, and not from a Blockaded City";
  }
  return Cost{action.progress.command ? 0 : 2};
}

void garrison(Action& action, const Order& order) { move_group(action, order); }

// The order's space is where the units go, and its origin is the City.
Price check_displacement(const Action& action, const Order& order) {
  if (!action.progress.command) return "3.2.2: a Garrison order must come before displacement";
  if (!order.from) return "3.2.2: the order must say which City the units leave";
  const Space city = *order.from;
  if (const Refusal refusal = check_garrison_city(action, city)) return refusal;
  if (!displacement_cities(action.state).has(city)) {
    return "3.2.2: displacement needs British Control, Rebellion units and no Patriot Fort";
  }
  if (action.terms.spaces == 1 && !action.progress.selected.has(city)) {
    return "3.2.2: a Limited Garrison displaces only from its destination";
  }
  if (!adjacent(city).has(*order.space)) return "3.2.2: units are displaced to an adjacent space";
  return Cost{};
}

void displace(Action& action, const Order& order) {
  action.end_movement();
  action.progress.last_step = Verb::displace;
  for (const Piece piece : (rebellion_pieces & units)) {
    action.game.move(piece, action.state.count(piece, *order.from), *order.from, *order.space);
  }
}

void british_naval_pressure(Action& action, const Order& /*order*/) {
  if (action.state.blockaded()) return action.game.lower_fni(1);
  action.state.add_resources(Faction::british, action.game.roll(Faction::british, 1));
}

}  // namespace

constexpr Rule rule::british_muster{check_british_muster, liberty::british_muster};
constexpr Rule rule::british_fort{check_british_fort, build_british_fort};
constexpr Rule rule::reward{check_reward, liberty::reward};
constexpr Rule rule::garrison{check_garrison, liberty::garrison};
constexpr Rule rule::displace{check_displacement, liberty::displace};
constexpr Rule rule::british_naval_pressure{
    [](const Action&, const Order&) -> Price { return Cost{}; }, liberty::british_naval_pressure};

SpaceSet regular_spaces(const State& state) {
  const SpaceSet ports = cities - state.blockaded();
  return (ports | (adjacent(ports) & colonies) | Space::west_indies) &
         state.open_to(british_regular);
}

SpaceSet tory_spaces(const State& state) {
  return in_or_adjacent(state.with({british_regular, british_fort})) & (tories_allowed(state) > 0);
}

// Two, one at Passive Opposition, and none at Active Opposition.
Counts tories_allowed(const State& state) { return min(state.levels + 2, 2).only(populated); }

SpaceSet muster_spaces(const Action& action) {
  const bool regulars_left =
      !action.progress.regulars_space && action.terms.musters.has(british_regular);
  return action.progress.selected | tory_spaces(action.state) |
         (regulars_left ? regular_spaces(action.state) : SpaceSet{});
}

SpaceSet garrison_cities(const State& state) {
  return state.fni() == squadron_pool ? SpaceSet{} : cities - state.blockaded();
}

SpaceSet displacement_cities(const State& state) {
  return (garrison_cities(state) & state.british_control() & state.with(rebellion_pieces)) -
         state.with(patriot_fort);
}

}  // namespace coinsim::liberty
