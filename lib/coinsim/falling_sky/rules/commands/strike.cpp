// Seize, Raid and Battle.
#include "coinsim/falling_sky/rules/commands/rules.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

constexpr const char* lender_is_target =
    "4.5.1, card 38: that faction's pieces are on the Attacker's side there";

// 3.2.3
Price check_seize(const Action& action, const Order& order) {
  if (action.progress.selected.has(*order.region)) return selected_twice;
  if (action.progress.built_tribes.has(*order.region)) return seize_with_build;
  return action.state.with(romans).has(*order.region) ? no_cost : "3.2.3: no Roman piece is there";
}

int disperse(Action& action, Region region) {
  State& state = action.state;
  int count = 0;
  for (; action.controls(region) && (state.dispersed() - state.razed()).size() < dispersed_markers;
       ++count) {
    const auto tribe = action.game.choose(
        Topic::disperse, romans, state.tribes_in(region) & state.subdued(), Need::may, {region});
    if (!tribe) break;
    state.disperse(*tribe);
  }
  return count;
}

void seize_region(Action& action, const Order& order) {
  Game& game = action.game;
  const State& state = action.state;
  const Region region = *order.region;
  const int dispersed = disperse(action, region);
  for (int tribe = 0; tribe < dispersed; ++tribe) {
    for (const Faction gaul : {arverni, belgae}) {
      if (game.roll_die(gaul, "a free Rally next door, which they get on 1 to 3 (3.2.3)") > 3) {
        continue;
      }
      grant(game, gaul, {.verbs = Verb::rally, .where = adjacent[region] - state.devastated});
    }
  }
  if (!state.devastated.has(region)) {
    const TribeSet foraged = state.tribes_in(region) & (state.subdued() | state.allied(romans));
    game.gain(romans, 2 * foraged.size() + 6 * dispersed);
  }
  Side foragers = action.side_in(region);
  harass(game, region, foragers);
}

// 3.3.3, 3.4.3
Price check_raid(const Action& action, const Order& order) {
  const Region region = *order.region;
  const Side side = action.side_in(region);
  const Forces raiders = order.pieces + order.borrowed;
  if (order.borrowed && !action.progress.borrowing.has(region)) return not_borrowing;
  if (raiders.kinds() != Kind::hidden || !side.own.holds(order.pieces) ||
      !side.borrowed.holds(order.borrowed)) {
    return "3.3.3: a Raid is by Hidden Warbands that are there";
  }
  if (action.progress.raiders[region] + raiders.total() > most_raiders(action)) {
    return "3.3.3: no more Warbands may Raid in that Region";
  }
  if (!order.target) {
    return action.army == germans ? "3.4.3: the Germans Raid only a faction" : no_cost;
  }
  if (order.borrowed && order.target == side.lender) return lender_is_target;
  if (!can_be_raided(action, region, *order.target)) {
    return "3.3.3: a Raid takes only from a Roman or Gallic enemy that is there with no Citadel or "
           "Fort";
  }
  return raiders.total() > action.state.resources[*order.target]
             ? "3.3.3: that faction has too few Resources to take"
             : no_cost;
}

void raid_region(Action& action, const Order& order) {
  Game& game = action.game;
  const Region region = *order.region;
  const int raiders = order.pieces.total() + order.borrowed.total();
  game.reveal(region, action.army, order.pieces.total());
  game.reveal(region, lender_to(action.army), order.borrowed.total());
  action.progress.raiders[region] += raiders;
  if (order.target) game.gain(*order.target, -raiders);
  if (order.target || !action.state.devastated.has(region)) game.gain(action.army, raiders);
}

// 4.2.3, 4.3.3, 4.4.3
Refusal check_battle_special(const Action& action, const Attack& attack) {
  if (attack.verb == Verb::besiege) {
    const bool has_both = attack.attacker.own[Kind::legion] > 0 &&
                          action.state.at(attack.region, attack.defender).only(tribal_kinds);
    return has_both ? Refusal{} : "4.2.3: Besiege needs a Legion, and an enemy Ally or Citadel";
  }
  if (attack.verb == Verb::battle) {
    if (action.terms.battle.with_aedui && outnumbers_hidden(action.state, attack)) {
      return "card 45: it is an Ambush if it can be";
    }
    return action.army == germans ? "3.4.4: the Germans Battle only by Ambush" : Refusal{};
  }
  if (action.terms.battle.ambush_anywhere) return {};
  if (action.army == aedui && action.progress.specials.has(Verb::ambush)) {
    return "4.4.3: the Aedui Ambush in one Region";
  }
  // Card 45's tip asks only for the Hidden pieces.
  if (!action.terms.battle.with_aedui &&
      !leader_range(action.state, action.army).has(attack.region)) {
    return out_of_range;
  }
  return outnumbers_hidden(action.state, attack)
             ? Refusal{}
             : "4.3.3: an Ambush needs more Hidden pieces than the Defender has";
}

// 3.2.4, 3.3.4, 3.4.4
Price check_battle(const Action& action, const Order& order) {
  const Region region = *order.region;
  const Attack attack = attack_of(action, region, *order.target, order.verb);
  const BattleTerms& terms = action.terms.battle;
  if (action.progress.resolved.has(region)) return selected_twice;
  if (attack.defender == action.army || !action.state.with(attack.defender).has(region)) {
    return "3.2.4: the Defender must be an enemy with pieces there";
  }
  if (!attack.attacker.all() && terms.sums.extra_losses == 0) {
    return "3.2.4: it has no pieces there";
  }
  if (!terms.targets.has(attack.defender)) {
    return "5.1: the Event allows no Battle against that faction";
  }
  if (attack.attacker.borrowed && attack.defender == attack.attacker.lender) {
    return lender_is_target;
  }
  if (const Refusal refusal = check_battle_special(action, attack)) return refusal;
  return cost_to_select(action, region);
}

void battle_in(Action& action, const Order& order) {
  action.progress.resolved |= *order.region;
  action.progress.last_defender = order.target;
  fight(action.game, attack_of(action, *order.region, *order.target, order.verb),
        action.terms.battle, action.progress.used);
}

// 3.1: paying first matters only ahead of Devastation or Entreaty.
Price check_declare(const Action& action, const Order& order) {
  const Region region = *order.region;
  if (action.progress.selected.has(region)) return selected_twice;
  if (action.check_verb(Verb::devastate)) return "3.1: no Devastation can follow, so just Battle";
  const FactionSet there = action.state.factions_in(region);
  if (!there.has(action.army) || !there.several()) return "3.3.4: a Battle needs both sides there";
  return cost_to_select(action, region);
}

}  // namespace

int most_raiders(const Action& action) {
  return action.state.holds(action.army, Card::baggage_trains, Half::shaded) ? 3 : 2;
}

bool can_be_raided(const Action& action, Region region, Faction target) {
  const Forces there = action.state.at(region, target);
  const bool ignores_walls =
      most_raiders(action) > 2 || action.terms.battle.sums.ignores_stronghold;
  return there && target != action.army && target != germans &&
         (ignores_walls || !there.only(strongholds));
}

Attack attack_of(const Action& action, Region region, Faction target, Verb verb) {
  Side side = action.side_in(region);
  if (action.terms.battle.group) side.own = side.own & *action.terms.battle.group;
  return {region, side, target, verb};
}

const Rule rules::seize{check_seize, seize_region};
const Rule rules::raid{check_raid, raid_region};
const Rule rules::battle{check_battle, battle_in};
const Rule rules::declare{check_declare, [](Action& /*action*/, const Order& /*order*/) {}};

}  // namespace coinsim::falling_sky
