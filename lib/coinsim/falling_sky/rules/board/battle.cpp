#include "coinsim/falling_sky/battle.h"

#include <algorithm>
#include <tuple>

#include "coinsim/error.h"
#include "coinsim/falling_sky/rules/board/course.h"
#include "coinsim/falling_sky/rules/board/strength.h"

namespace coinsim::falling_sky {
namespace {

using Outcomes = std::vector<Outcome>;
using Courses = std::vector<Course>;

// Adds like results together, and puts the likeliest first.
Outcomes merged(Outcomes all) {
  const auto result = [](const Outcome& o) {
    return std::tie(o.defender, o.attacker, o.retreated);
  };
  std::ranges::stable_sort(all, {}, result);
  Outcomes distinct;
  distinct.reserve(all.size());
  for (const Outcome& outcome : all) {
    if (distinct.empty() || result(distinct.back()) != result(outcome)) {
      distinct.push_back(outcome);
    } else {
      distinct.back().chance += outcome.chance;
    }
  }
  if (distinct.size() == 1) distinct.front().chance = 1;
  std::ranges::stable_sort(distinct, std::greater{}, &Outcome::chance);
  return distinct;
}

// The Battle Procedure (3.2.4), over every way that its dice can fall.
class Procedure {
 public:
  explicit Procedure(const Battle& battle)
      : battle_(battle),
        attackers_(ranks_in(battle, Role::attacker)),
        defenders_(ranks_in(battle, Role::defender)) {}

  // The Slingers strike first, so the Arverni that they remove do not count as Archers.
  Courses courses() const {
    Courses all;
    const int early =
        slingers_losses(battle_) + archers_losses(battle_, Role::defender, defenders_);
    for (const auto& [attackers, p_attackers] :
         taker(Role::attacker, attackers_, {}).after(early)) {
      for (const auto& [defenders, p_defenders] :
           taker(Role::defender, defenders_, {})
               .after(archers_losses(battle_, Role::attacker, attackers))) {
        for (Course course : from_declaration(attackers, defenders)) {
          course.chance *= p_attackers * p_defenders;
          course.attackers = attackers;
          course.defenders = defenders;
          all.push_back(course);
        }
      }
    }
    return all;
  }

 private:
  Lost lost(Role role, const Ranks& left) const {
    return role == Role::attacker ? lost_between(battle_.attacker, attackers_, left)
                                  : lost_between(battle_.defender, defenders_, left);
  }

  // 3.4.5: the Germans have no choice.
  bool chooses(Role role) const {
    return battle_.losses == Losses::best &&
           (role == Role::attacker ? battle_.attacker : battle_.defender).faction !=
               Faction::germans;
  }

  LossTaker taker(Role role, const Ranks& ranks, LossRules rules, LossTaker::Cost cost = {}) const {
    const Army& army = role == Role::attacker ? battle_.attacker : battle_.defender;
    rules.stronghold_falls_on = stronghold_falls_on(battle_, army.faction);
    if (!cost && chooses(role)) {
      cost = [this, role](const Ranks& left) { return battle_.values.of(lost(role, left)); };
    }
    return {ranks, rules, chooses(role) ? std::move(cost) : nullptr};
  }

  Ranks besieged(Ranks defenders) const {
    const Rank taken = battle_.besiege == Besiege::ally ? Rank::ally : Rank::stronghold;
    if (battle_.besiege != Besiege::none && defenders[taken] > 0) --defenders[taken];
    return defenders;
  }

  Courses from_declaration(const Ranks& attackers, const Ranks& before) const {
    const Ranks defenders = besieged(before);
    if (!may_retreat(battle_, before) || battle_.retreat == Retreat::no) {
      return standing(attackers, defenders);
    }
    if (battle_.retreat != Retreat::best) {
      return battle_.retreat == Retreat::yes || non_player_retreats(battle_, attackers, defenders)
                 ? retreating(attackers, defenders)
                 : standing(attackers, defenders);
    }
    const auto net_cost = [&](const Courses& all) {
      double sum = 0;
      for (const Outcome& o : all) {
        sum += o.chance * (battle_.values.of(o.defender) - battle_.values.of(o.attacker));
      }
      return sum;
    };
    Courses stands = standing(attackers, defenders);
    Courses retreats = retreating(attackers, defenders);
    return net_cost(retreats) < net_cost(stands) - 1e-9 ? retreats : stands;
  }

  Courses retreating(const Ranks& attackers, const Ranks& defenders) const {
    const auto cost = [this](const Ranks& left) {
      return battle_.values.of(lost(Role::defender, after_retreat(battle_, left)));
    };
    Courses all;
    const int losses = strength_of(battle_, Role::attacker, attackers, defenders, true).losses();
    for (const auto& [left, chance] :
         taker(Role::defender, defenders, {LossRules::Order::fixed_first}, cost).after(losses)) {
      all.push_back({{chance, lost(Role::attacker, attackers),
                      lost(Role::defender, after_retreat(battle_, left)), true}});
    }
    return all;
  }

  Courses standing(const Ranks& attackers, const Ranks& defenders) const {
    Courses all;
    // Caesar rolls only if he is still there.
    const double fights_back =
        battle_.ambush && defenders[Rank::leader] == 0 ? 0 : p_fights_back(battle_);
    if (fights_back > 0) add_fight(attackers, defenders, true, fights_back, all);
    if (fights_back < 1) add_fight(attackers, defenders, false, 1 - fights_back, all);
    return all;
  }

  void add_fight(const Ranks& attackers, const Ranks& defenders, bool fights_back, double chance,
                 Courses& all) const {
    const bool loses_stronghold =
        battle_.ambush && holds_shaded(battle_, 10, battle_.attacker.faction);
    const auto defender_lost = [&](Ranks left) {
      if (loses_stronghold) left[Rank::stronghold] = 0;
      return lost(Role::defender, left);
    };
    const auto counterattack = [&](const Ranks& left) {
      return fights_back ? strength_of(battle_, Role::defender, left, attackers).losses() : 0;
    };
    LossTaker attack = taker(Role::attacker, attackers, {});
    const auto net_cost = [&](const Ranks& left) {
      const int losses = counterattack(left);
      return battle_.values.of(defender_lost(left)) -
             (chooses(Role::attacker)
                  ? attack.cost_after(losses)
                  : battle_.values.of(lost(Role::attacker, at_worst(attackers, losses))));
    };
    const int losses = strength_of(battle_, Role::attacker, attackers, defenders).losses();
    for (const auto& [left, p_left] :
         taker(Role::defender, defenders, {.rolls = fights_back}, net_cost).after(losses)) {
      for (const auto& [survivors, p_survivors] : attack.after(counterattack(left))) {
        all.push_back(
            {{chance * p_left * p_survivors, lost(Role::attacker, survivors), defender_lost(left)},
             {},
             {},
             left,
             fights_back});
      }
    }
  }

  const Battle& battle_;
  Ranks attackers_;
  Ranks defenders_;
};

}  // namespace

Courses courses(const Battle& battle) {
  if (const std::string why = why_impossible(battle); !why.empty()) throw InputError(why);
  return Procedure(battle).courses();
}

Outcomes outcomes(const Battle& battle) {
  const Courses all = courses(battle);
  return merged(Outcomes(all.begin(), all.end()));
}

Outcomes harassment(const Army& group, int losses, Losses choice, const Values& values) {
  const Faction other = group.faction == Faction::aedui ? Faction::belgae : Faction::aedui;
  if (const std::string why =
          why_impossible({.attacker = {.faction = other, .warbands = 1}, .defender = group});
      !why.empty()) {
    throw InputError(why);
  }
  const Ranks start = ranks_of(group);
  LossTaker::Cost cost;
  if (choice == Losses::best) {
    cost = [&](const Ranks& left) { return values.of(lost_between(group, start, left)); };
  }
  Outcomes all;
  for (const auto& [left, chance] :
       LossTaker(start, {LossRules::Order::free}, cost).after(losses)) {
    all.push_back({chance, {}, lost_between(group, start, left)});
  }
  return merged(std::move(all));
}

int Quarters::price() const {
  if (army.faction != Faction::romans || (winter_campaign && !devastated)) return 0;
  return (army.allies > 0 ? 1 : 2) * (devastated ? 2 : 1);
}

int Quarters::at_risk() const {
  if (provincia && army.faction == Faction::romans) return 0;
  if (army.faction == Faction::romans) {
    return std::max(0, army.legions + army.auxilia - army.allies - army.forts);
  }
  return is_gallic(army.faction) && devastated && army.allies + army.citadels == 0 ? army.warbands
                                                                                   : 0;
}

int Quarters::paid_for() const {
  if (army.faction != Faction::romans) return 0;
  return price() == 0 ? at_risk() : std::min(at_risk(), resources / price());
}

Outcomes outcomes(const Quarters& quarters) {
  const Army& army = quarters.army;
  Outcomes all = harassment(army, 0);  // which checks the army
  const int rolling = quarters.at_risk() - quarters.paid_for();
  for (int piece = 0; piece < rolling; ++piece) {
    const std::size_t known = all.size();
    for (std::size_t at = 0; at < known; ++at) {
      all[at].chance /= 2;
      Outcome removed = all[at];
      ++(piece < army.warbands  ? removed.defender.warbands
         : piece < army.auxilia ? removed.defender.auxilia
                                : removed.defender.legions);
      all.push_back(removed);
    }
    all = merged(std::move(all));
  }
  return all;
}

}  // namespace coinsim::falling_sky
