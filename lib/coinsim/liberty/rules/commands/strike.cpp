// Skirmish, Partisans and War Path. The order names the enemy pieces to remove.
#include "coinsim/liberty/rules/commands/movement.h"
#include "coinsim/liberty/rules/commands/rules.h"

namespace coinsim::liberty {
namespace {

// Whether the strike costs one of the strikers.
bool is_heavy(const Strike& rule, const Order& order) {
  return order.pieces[rule.stronghold] > 0 || order.pieces.count() == 2;
}

Refusal check_targets(const Action& action, const Order& order, const Pieces& there) {
  const Strike rule = strike_of(order.verb, action.faction);
  const int struck = order.pieces.count();
  const bool razes = order.pieces[rule.stronghold] > 0;
  if (order.pieces.kinds() - (rule.targets | rule.stronghold)) {
    return "4.2.2, 4.3.2, 4.3.3, 4.4.2, 4.5.2: this strike cannot remove those pieces";
  }
  if (const Refusal refusal = check_present(there, order, all_pieces)) return refusal;
  if (struck < 1 || struck > (razes ? 1 : 2)) {
    return "4.2.2, 4.3.2, 4.3.3, 4.4.2, 4.5.2: a strike removes one or two units, or one Fort or "
           "Village";
  }
  if (razes && there.count(rule.guards) > 0) {
    return "4.2.2, 4.3.2, 4.3.3, 4.4.2, 4.5.2: units there still guard the Fort or Village";
  }
  if (there[rule.striker] < (is_heavy(rule, order) ? rule.heavy_strikers() : 1)) {
    return "4.2.2, 4.3.2, 4.3.3, 4.4.2, 4.5.2: too few of the striking units are there";
  }
  return {};
}

bool follows_scout(const Action& action, const Order& order) {
  return activity_of(order.verb, action.faction) == Verb::scout;
}

Price check_strike(const Action& action, const Order& order) {
  const Space space = *order.space;
  const Refusal refusal = check_targets(action, order, once_located(action, space));
  if (refusal && check_targets(action, order, action.state.in(space))) return refusal;
  if (follows_scout(action, order) &&
      (!action.progress.selected.has(space) || action.progress.last_step)) {
    return "3.4.3: one Skirmish may follow a Scout, in its destination";
  }
  return Cost{};
}

void strike(Action& action, const Order& order) {
  Game& game = action.game;
  State& state = action.state;
  const Space space = *order.space;
  const Strike rule = strike_of(order.verb, action.faction);
  const bool heavy = is_heavy(rule, order);
  if (follows_scout(action, order)) action.progress.last_step = Verb::skirmish;
  if (underground.has(rule.striker)) {
    state.flip(rule.striker, heavy ? rule.heavy_strikers() : 1, space);
  }
  if (heavy) game.lose(as_active(rule.striker), 1, space);
  game.lose(order.pieces, space);
  if (!rule.leader || !state.leads(*rule.leader, space)) return;
  if (const PieceSet left = militia & state.in(space).kinds()) {
    game.lose(game.ask_piece(Topic::remove, action.faction, left, space), 1, space);
  }
}

}  // namespace

constexpr Rule rule::strike{check_strike, liberty::strike};

Strike strike_of(Verb verb, Faction faction) {
  using enum Piece;
  if (verb == Verb::partisans) {
    return {underground_militia, royalist_pieces & units, village, war_parties};
  }
  if (verb == Verb::war_path) {
    constexpr PieceSet rebels = rebellion_pieces & units;
    return {underground_war_party, rebels, patriot_fort, rebels, Leader::brant};
  }
  if (side_of(faction) == Side::royalist) {
    constexpr PieceSet exposed = rebellion_cubes | active_militia;
    return {british_regular, exposed, patriot_fort, exposed, Leader::clinton};
  }
  return {faction == Faction::french ? french_regular : continental, british_cubes, british_fort,
          british_cubes};
}

bool strikes_before_activation(const Action& action, const Order& order) {
  return &rule_for(order.verb, action.faction) == &rule::strike &&
         check_targets(action, order, once_located(action, *order.space));
}

}  // namespace coinsim::liberty
