// Muster (3.2.1), Garrison (3.2.2) and Naval Pressure (4.2.3).
#include "coinsim/liberty/commands/rules.h"
#include "coinsim/liberty/play/support.h"

namespace coinsim::liberty {
namespace {

using enum Piece;

constexpr Refusal muster_is_over = "3.2.1: one Fort or one Reward Loyalty ends a Muster";

Cost muster_cost(const Action& action, Space space) {
  return {action.progress.selected.has(space) ? 0 : 1};
}

// A Fort or Reward Loyalty may select a space of its own, if cubes could have Mustered there.
Refusal check_last_step(const Action& action, Space space) {
  if (action.progress.last_step) return muster_is_over;
  SpaceSet qualifying = action.progress.selected | tory_spaces(action.state);
  if (!action.progress.regulars_space) qualifying |= regular_spaces(action.state);
  return qualifying.has(space) ? Refusal{} : "3.2.1: the space does not qualify for Muster";
}

Refusal check_garrison(const Action& action, Space city) {
  if (action.state.fni() == squadron_pool) return "3.2.2: there is no Garrison at FNI 3";
  if (action.progress.last_step) return "3.2.2: displacement ends a Garrison";
  if (!garrison_cities(action.state).has(city)) {
    return "3.2.2: Garrison needs a City with no Blockade";
  }
  return {};
}

Cost garrison_cost(const Action& action) { return {action.progress.command ? 0 : 2}; }

}  // namespace

SpaceSet regular_spaces(const State& state) {
  const SpaceSet ports = cities - state.blockaded();
  return (ports | (adjacent(ports) & colonies) | Space::west_indies) &
         state.open_to(british_regular);
}

SpaceSet tory_spaces(const State& state) {
  return (in_or_adjacent(state.with({british_regular, british_fort})) & populated) -
         state.at(Level::active_opposition);
}

int tories_allowed(const State& state, Space space) {
  return state.level(space) == Level::passive_opposition ? 1 : 2;
}

SpaceSet garrison_cities(const State& state) {
  return state.fni() == squadron_pool ? SpaceSet{} : cities - state.blockaded();
}

SpaceSet displacement_cities(const State& state) {
  return (garrison_cities(state) & state.british_control() & state.with(rebellion_pieces)) -
         state.with(patriot_fort);
}

Refusal british_muster(Action& action, const Order& order) {
  const State& state = action.state;
  Progress& progress = action.progress;
  const Space space = *order.space;
  const int new_regulars = order.pieces[british_regular];
  const int new_tories = order.pieces[tory];
  if (progress.last_step) return muster_is_over;
  if (order.pieces.kinds() - action.terms.musters) return "3.2.1: those pieces do not Muster";
  // An order with no pieces still selects its space, in whichever way that qualifies.
  const bool for_regulars = new_regulars > 0 || (new_tories == 0 && !tory_spaces(state).has(space));
  if (for_regulars) {
    if (progress.regulars_space) return "3.2.1: Regulars Muster in only one space";
    if (!regular_spaces(state).has(space)) {
      return "3.2.1: Regulars need an open City, a Colony beside one, or the West Indies";
    }
    if (new_regulars > 6) return "3.2.1: at most six Regulars Muster";
    if (const Refusal refusal = check_supply(action, british_regular, new_regulars, space)) {
      return refusal;
    }
  }
  if (new_tories > 0) {
    const bool with_regulars =
        new_regulars > 0 && populated.has(space) && state.level(space) != Level::active_opposition;
    if (!with_regulars && !tory_spaces(state).has(space)) {
      return "3.2.1: Tories need a City or Colony near Regulars or a Fort, not at Active "
             "Opposition";
    }
    if (progress.placed.has(space) || new_tories > tories_allowed(state, space)) {
      return "3.2.1: a space takes two Tories, or one at Passive Opposition";
    }
    if (const Refusal refusal = check_supply(action, tory, new_tories, space)) return refusal;
  }
  if (const Refusal refusal = action.select(muster_cost(action, space))) return refusal;

  if (for_regulars) progress.regulars_space = space;
  if (new_tories > 0) progress.placed |= space;
  action.game.place(Faction::british, british_regular, new_regulars, space);
  action.game.place(Faction::british, tory, new_tories, space);
  return {};
}

Refusal british_build(Action& action, const Order& order) {
  const Space space = *order.space;
  if (const Refusal refusal = check_last_step(action, space)) return refusal;
  if (const Refusal refusal = check_present(action, order, british_cubes)) return refusal;
  if (order.pieces.count() != 3) return "3.2.1: a Fort replaces three cubes";
  if (const Refusal refusal = check_stronghold(action, british_fort, space)) return refusal;
  if (const Refusal refusal = action.select(muster_cost(action, space))) return refusal;

  action.progress.last_step = Verb::build;
  build_with(action, order, british_fort);
  return {};
}

Refusal reward(Action& action, const Order& order) {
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
  Cost cost = muster_cost(action, space);
  cost.even_if_free = loyalty_cost(action.state, space, order.number);
  if (const Refusal refusal = action.select(cost)) return refusal;

  action.progress.last_step = Verb::reward;
  reward_loyalty(action.state, space, order.number);
  return {};
}

Refusal garrison(Action& action, const Order& order) {
  if (const Refusal refusal = check_garrison(action, *order.space)) return refusal;
  if (const Refusal refusal = action.check_group(british_regular)) return refusal;
  if (order.from && !(the_map - action.state.blockaded() - *order.space).has(*order.from)) {
    return "3.2.2: Regulars come from other spaces on the map, and not from a Blockaded City";
  }
  if (const Refusal refusal = action.select(garrison_cost(action))) return refusal;

  action.move_group();
  return {};
}

// The order's space is where the units go, and its origin is the City.
Refusal displace(Action& action, const Order& order) {
  if (!action.progress.command) return "3.2.2: a Garrison order must come before displacement";
  if (!order.from) return "3.2.2: the order must say which City the units leave";
  const Space city = *order.from;
  if (const Refusal refusal = check_garrison(action, city)) return refusal;
  if (!displacement_cities(action.state).has(city)) {
    return "3.2.2: displacement needs British Control, Rebellion units and no Patriot Fort";
  }
  if (action.terms.spaces == 1 && !action.progress.selected.has(city)) {
    return "3.2.2: a Limited Garrison displaces only from its destination";
  }
  if (!adjacent(city).has(*order.space)) return "3.2.2: units are displaced to an adjacent space";
  if (const Refusal refusal = action.select({})) return refusal;

  action.end_movement();
  action.progress.last_step = Verb::displace;
  for (const Piece piece : (rebellion_pieces & units)) {
    action.game.move(piece, action.state.count(piece, city), city, *order.space);
  }
  return {};
}

Refusal british_naval_pressure(Action& action) {
  if (const Refusal refusal = action.use_special()) return refusal;

  if (action.state.blockaded()) {
    action.game.lower_fni(1);
  } else {
    action.state.add_resources(Faction::british, action.game.roll_d3(1));
  }
  return {};
}

}  // namespace coinsim::liberty
