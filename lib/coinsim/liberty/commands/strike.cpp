// Skirmish, Partisans and War Path. The order names the enemy pieces to remove.
#include "coinsim/liberty/commands/rules.h"

namespace coinsim::liberty {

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

Refusal strike(Action& action, const Order& order) {
  Game& game = action.game;
  State& state = action.state;
  const Space space = *order.space;
  const Strike rule = strike_of(order.verb, action.faction);
  const int struck = order.pieces.count();
  const bool razes = order.pieces[rule.stronghold] > 0;
  const bool heavy = razes || struck == 2;
  const int strikers = heavy ? rule.heavy_strikers() : 1;

  if (order.pieces.kinds() - (rule.targets | rule.stronghold)) {
    return "4.2.2, 4.3.2, 4.3.3, 4.4.2, 4.5.2: this strike cannot remove those pieces";
  }
  if (const Refusal refusal = check_present(action, order, all_pieces)) return refusal;
  if (struck < 1 || struck > (razes ? 1 : 2)) {
    return "4.2.2, 4.3.2, 4.3.3, 4.4.2, 4.5.2: a strike removes one or two units, or one Fort or "
           "Village";
  }
  if (razes && state.count(rule.guards, space) > 0) {
    return "4.2.2, 4.3.2, 4.3.3, 4.4.2, 4.5.2: units there still guard the Fort or Village";
  }
  if (state.count(rule.striker, space) < strikers) {
    return "4.2.2, 4.3.2, 4.3.3, 4.4.2, 4.5.2: too few of the striking units are there";
  }
  if (activity_of(order.verb, action.faction) == Verb::scout) {
    if (!action.progress.selected.has(space) || action.progress.last_step) {
      return "3.4.3: one Skirmish may follow a Scout, in its destination";
    }
    if (const Refusal refusal = action.select({})) return refusal;
    action.progress.last_step = Verb::skirmish;
  } else if (const Refusal refusal = action.use_special()) {
    return refusal;
  }

  if (underground.has(rule.striker)) state.flip(rule.striker, strikers, space);
  if (heavy) game.lose(as_active(rule.striker), 1, space);
  game.lose(order.pieces, space);
  if (rule.leader && state.leads(*rule.leader, space)) {
    if (const PieceSet left = militia & state.in(space).kinds()) {
      game.lose(game.ask_piece(Topic::remove, action.faction, left, space), 1, space);
    }
  }
  return {};
}

}  // namespace coinsim::liberty
