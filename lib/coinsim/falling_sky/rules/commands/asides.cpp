// What a faction may do in its turn beside a Command or an Event.
#include "coinsim/falling_sky/rules/commands/rules.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

// Card 38
Price check_borrow(const Action& action, const Order& order) {
  const Region region = *order.region;
  const Faction lender = lender_to(action.army);
  if (!action.state.unshaded(Card::diviciacus) || lender == germans) {
    return "card 38: only the Romans and the Aedui share pieces, with Diviciacus unshaded";
  }
  if (action.progress.lent == false) return "card 38: the other faction has not agreed";
  if ((action.progress.borrowing | action.progress.selected).has(region)) {
    return "card 38: borrow in a Region before the Command selects it";
  }
  return action.state.with(action.army).has(region) && action.state.at(region, lender).light() > 0
             ? no_cost
             : "card 38: the two factions are not together there";
}

bool negotiate_borrow(Action& action, const Order& /*order*/) {
  if (!action.progress.lent) action.progress.lent = lends(action.game, action.army, false);
  return *action.progress.lent;
}

Price check_enter(const Action& action, const Order& /*order*/) {
  const State& state = action.state;
  return action.army == arverni && state.vercingetorix_waits && !state.calendar.is_first_of_pax()
             ? no_cost
             : "Pax Gallica?: Vercingetorix enters once, from the first Spring on";
}

// 1.4.1. A Citadel may go `with` an Ally in its place.
Price check_disband(const Action& action, const Order& order) {
  const State& state = action.state;
  if (!action.game.is_player(action.faction)) {
    return "8.4.1: a non-player never removes its own pieces";
  }
  if (order.borrowed && (order.pieces != Kind::citadel || order.borrowed != Kind::ally)) {
    return "1.4.1: only a Citadel is replaced, and with an Ally";
  }
  if (!order.tribe) {
    const Forces there =
        removable(state, *order.region, action.army).only(all_kinds - tribal_kinds);
    return there.holds(order.pieces) ? no_cost : "1.4.1: those pieces cannot be removed there";
  }
  const Kind kind = state.citadels().has(*order.tribe) ? Kind::citadel : Kind::ally;
  if (!state.allied(action.army).has(*order.tribe) || order.pieces != kind) return whose_tribe;
  return !order.borrowed || state.available(action.army, Kind::ally) > 0 ? no_cost : not_available;
}

void disband_pieces(Action& action, const Order& order) {
  Game& game = action.game;
  if (!order.tribe) {
    return game.remove(*order.region, action.army, order.pieces, &action.state.legions.track);
  }
  order.borrowed ? void(game.place_at(*order.tribe, action.army)) : game.subdue(*order.tribe);
}

// 1.5.2
int most_to_transfer(const Action& action, const Order& order) {
  const Faction giver = order.verb == Verb::give ? action.faction : *order.target;
  if (!action.game.is_player(giver)) return 0;  // 8.4.2
  return std::min<int>(action.state.resources[giver],
                       transfer_limit(action.state, action.faction, *order.target) -
                           action.progress.transferred[*order.target]);
}

Price check_transfer(const Action& action, const Order& order) {
  return most_to_transfer(action, order) > 0 ? no_cost : "1.5.2: no Resources can pass that way";
}

// A faction that has said no is not asked again.
void transfer_resources(Action& action, const Order& order) {
  const int most = most_to_transfer(action, order);
  const int moved = order.verb == Verb::give
                        ? ask_to_give(action.game, action.faction, *order.target, 1, most)
                        : ask_to_give(action.game, *order.target, action.faction, 0, most);
  std::int8_t& so_far = action.progress.transferred[*order.target];
  so_far = moved == 0 ? max_resources : so_far + moved;
}

}  // namespace

int ask_to_give(Game& game, Faction giver, Faction taker, int least, int most) {
  const auto options = AnswerSet::range(answer_of(least), answer_of(most));
  const int amount = static_cast<int>(
      game.ask({Topic::amount, giver, options, answer_of(least), {.other = taker}}));
  game.transfer(giver, taker, amount);
  return amount;
}

const Rule rules::borrow{
    check_borrow,
    [](Action& action, const Order& order) { action.progress.borrowing |= *order.region; },
    negotiate_borrow};
const Rule rules::enter{check_enter, [](Action& action, const Order& order) {
                          action.game.place_leader(*order.region, arverni);
                        }};
const Rule rules::disband{check_disband, disband_pieces};
const Rule rules::transfer{check_transfer, transfer_resources};

}  // namespace coinsim::falling_sky
