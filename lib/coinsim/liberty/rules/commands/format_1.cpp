#include "coinsim/liberty/rules/commands/format_1.h"

#include "coinsim/liberty/rules/commands/movement.h"

namespace coinsim::liberty::format_1 {

// Each old rule is today's, on an action that has forgotten something.
Price check(const Action& action, const Order& order, Refusal today) {
  if (order.verb == Verb::done && action.leader_owed() && action.game.leader_regrouped &&
      !action.raid_owed()) {
    *action.game.old_rules |= Correction::regroup_origin;
    return Cost{};
  }
  Correction correction = Correction::activation;
  Action lax(action, action.game);
  lax.progress.flipped = {};
  if (order.verb == Verb::raid && order.from && !action.progress.groups[*order.from]) {
    correction = Correction::raider_stays;
    lax.progress.arrived = {};
  } else if (action.terms.musters == Piece::tory &&
             !(order.verb == Verb::muster && order.pieces[Piece::british_regular] > 0)) {
    correction = Correction::tory_muster;
    lax.terms.musters = british_cubes;
  }
  const Price price = lax.check_rules(order);
  if (price.refusal) return today;
  *action.game.old_rules |= correction;
  return price;
}

void prepare(Action& action, const Order& order) {
  CommandProgress& progress = action.progress;
  action.game.leader_regrouped |=
      order.verb == Verb::regroup && order.from && action.leader_owed().has(*order.from);

  // Enemies stayed Activated when movement went on, and could be found after a displacement.
  const Counts flipped = progress.flipped;
  if (action.special() && order.from && order.space && order.verb != Verb::displace) {
    progress.flipped = flipped.only(all_spaces - activated_early(action, *order.from));
  } else if (progress.last_step == Verb::displace) {
    progress.last_step.reset();
    locate_enemies(action);
    progress.last_step = Verb::displace;
  }
  if (!progress.flipped.same_as(flipped)) *action.game.old_rules |= Correction::activation;
}

}  // namespace coinsim::liberty::format_1
