#include "coinsim/falling_sky/players/non_player/battles.h"

namespace coinsim::falling_sky {

Prospect::Prospect(const State& state, const Attack& attack, const BattleTerms& terms,
                   const UsedOnce& used)
    : battle(battle_for(state, attack, terms, used)),
      attackers(ranks_in(battle, Role::attacker)),
      defenders(ranks_in(battle, Role::defender)),
      is_answered(p_fights_back(battle) > 0 && !terms.from_cover),
      no_retreat_(terms.no_retreat),
      early_(slingers_losses(battle) + archers_losses(battle, Role::defender, defenders)) {
  const Ranks striking = at_worst(attackers, early_);
  Ranks standing = defenders;
  const bool besieges = battle.besiege != Besiege::none;
  if (besieges) --standing[battle.besiege == Besiege::ally ? Rank::ally : Rank::stronghold];
  const int losses = archers_losses(battle, Role::attacker, striking) +
                     strength_of(battle, Role::attacker, striking, standing).losses();
  caused = count_of(defenders) > 0 ? losses + int{besieges} : 0;
  suffered = early_;
  if (is_answered) {
    suffered += strength_of(battle, Role::defender, at_worst(standing, losses), striking).losses();
  }
}

bool Prospect::endangers_leader() const {
  return attackers[Rank::leader] > 0 &&
         suffered > attackers[Rank::elite] + attackers[Rank::light] + attackers[Rank::legion];
}

int Prospect::caused_in_retreat() const {
  if (no_retreat_ || !may_retreat(battle, defenders)) return caused;
  return strength_of(battle, Role::attacker, at_worst(attackers, early_), defenders, true).losses();
}

bool Prospect::gains_by_ambush() const {
  const int most = count_of(defenders);
  return std::min(most, caused_in_retreat()) < std::min(most, caused) || suffered > early_ ||
         defenders[Rank::legion] + defenders[Rank::leader] + defenders[Rank::elite] > 0;
}

Prospect prospect_of(const Turn& turn, Region region, Faction target, Verb verb) {
  return {turn.state, attack_of(turn.action, region, target, verb), turn.action.terms.battle,
          turn.action.progress.used};
}

Verb battle_verb(const Turn& turn, Region region, Faction target, Verb special) {
  return turn.action.allows(battle_order(special, region, target)) ? special : Verb::battle;
}

FactionSet GallicAttack::threats_in(const Turn& turn, Region region) const {
  const Forces own = turn.own(region);
  if (own.light() < threatening_size &&
      (own[Kind::leader] == 0 || turn.state.successors.has(turn.me))) {
    return {};
  }
  return those(rivals, [&](Faction rival) {
    const Forces there = turn.state.at(region, rival);
    return there.only(tribal_kinds | Kind::legion) || there.total() >= 4;
  });
}

RegionSet GallicAttack::threats(const Turn& turn) const {
  return those(turn.open_regions() & turn.state.with(turn.me),
               [&](Region r) { return !!threats_in(turn, r); });
}

// Whether this Battle and those of the plan are all acceptable once `prepare` has come first.
bool GallicAttack::accepts_prepared(const Turn& turn, BattlePlan plan, Region region,
                                    Faction target) const {
  // Out of the Leader's range, no Special Ability makes a Battle better.
  if (!leader_range(turn.state, turn.me).has(region) &&
      !accepts(prospect_of(turn, region, target))) {
    return false;
  }
  plan.add(region, target);
  return turn.trial([&](Turn& copy) { prepare(copy, plan); },
                    [&](const Turn& after) {
                      return std::ranges::all_of(plan, [&](BattlePlan::Target battle) {
                        return accepts(prospect_of(after, battle.region, battle.faction));
                      });
                    });
}

// Each Battle is weighed with the Special Ability that it would have. The first settles whether
// that is Ambush.
BattlePlan GallicAttack::plan(Turn& turn, RegionSet threatened, bool& ambushes) const {
  const State& state = turn.state;
  const bool must_ambush =
      !turn.action.terms.verbs.has(Verb::battle) || turn.action.terms.battle.with_aedui;
  BattlePlan plan;
  int budget = turn.action.budget();
  const auto consider = [&](Region region, FactionSet enemies) {
    const auto verb = [&](Faction target) {
      return battle_verb(turn, region, target, Verb::ambush);
    };
    const auto is_by_ambush = [&](Faction target) {
      if (plan.regions()) return ambushes;
      return must_ambush ||
             (verb(target) == Verb::ambush && prospect_of(turn, region, target).gains_by_ambush());
    };
    const int cost = turn.action.terms.pays ? cost_to_select(turn.action, region) : 0;
    if (cost > budget || plan.regions().size() == turn.action.regions_left()) return;
    const FactionSet open = those(enemies & state.factions_in(region), [&](Faction target) {
      const bool by_ambush = is_by_ambush(target);
      const Order order = battle_order(by_ambush ? verb(target) : Verb::battle, region, target);
      return (by_ambush ? accepts(prospect_of(turn, region, target, order.verb))
                        : accepts_prepared(turn, plan, region, target)) &&
             turn.allows(order);
    });
    const auto target = turn.best(open, [&](Faction enemy) {
      return std::pair(turn.own(region)[Kind::leader] > 0 ? eagerness(turn, region, enemy) : 0,
                       enmity(turn.me, enemy));
    });
    if (!target) return;
    ambushes = is_by_ambush(*target);
    plan.add(region, *target);
    budget -= cost;
  };

  const RegionSet leader =
      state.successors.has(turn.me) ? RegionSet{} : state.leader(turn.me) & threatened;
  for (const Region region : leader) consider(region, threats_in(turn, region));
  if (leader && !plan.regions()) return plan;
  turn.each(threatened - leader,
            [&](Region region) { consider(region, threats_in(turn, region)); });
  RegionSet rest;
  for (const Faction enemy : rivals | others) rest |= state.with(enemy);
  const bool needs_no_pieces =
      turn.action.terms.battle.sums.extra_losses > 0 || turn.action.terms.battle.with_aedui;
  turn.each((rest & turn.open_regions() & (needs_no_pieces ? all_regions : state.with(turn.me))) -
                plan.regions(),
            [&](Region region) { consider(region, rivals | others); });
  return plan;
}

void fight_battles(Turn& turn, const BattlePlan& plan, Verb special, Box special_box) {
  for (const auto& [region, target] : plan) {
    const Order order = battle_order(battle_verb(turn, region, target, special), region, target);
    if (order.verb != Verb::battle && !turn.has_special()) turn.begin(special_box);
    turn.give(order);
  }
}

void fight_least_bad(Turn& turn) {
  std::optional<Order> best;
  std::pair<int, int> highest;
  for (const Region region : turn.open_regions()) {
    for (const Faction target : turn.state.factions_in(region)) {
      const Order order =
          battle_order(battle_verb(turn, region, target, Verb::ambush), region, target);
      if (!turn.action.allows(order)) continue;
      const Prospect prospect = prospect_of(turn, region, target, order.verb);
      const std::pair score(
          target == turn.action.faction ? -any_number : prospect.caused - prospect.suffered,
          enmity(turn.action.faction, target));
      if (!best || score > highest) std::tie(best, highest) = std::pair(order, score);
    }
  }
  if (best) turn.action.execute(*best);
}

}  // namespace coinsim::falling_sky
