// The Belgae (8.5).
#include "coinsim/falling_sky/players/non_player/battles.h"
#include "coinsim/falling_sky/players/non_player/marches.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

// In a Region of the plan, the Defender keeps a piece, so that there is still a Battle.
void rampage(Turn& turn, const BattlePlan& plan = {}) {
  const State& state = turn.state;
  if (!turn.may(Verb::rampage)) return;
  turn.begin(Box::belgae_rampage);
  for (const Region region : leader_range(state, belgae) & state.with(belgae, Kind::hidden)) {
    const auto order_against = [&](Faction target) {
      const Forces there = state.at(region, target);
      const bool defends = std::ranges::any_of(
          plan, [&](auto t) { return t.region == region && t.faction == target; });
      const int most = std::min(there.count(mobile_kinds), there.total() - int{defends});
      return Order{Verb::rampage, region, turn.own(region).only(Kind::hidden).first(most), target};
    };
    const FactionSet open = those(state.factions_in(region) - belgae,
                                  [&](Faction f) { return turn.action.allows(order_against(f)); });
    const auto target = turn.best(open, [&](Faction enemy) {
      const int count = order_against(enemy).pieces.total();
      const int needed = needed_for_control(turn, region);
      return std::tuple(refuges(state, region, enemy, enemy) ? 0 : count,
                        needed > 0 && count >= needed, enmity(belgae, enemy));
    });
    if (target) turn.give(order_against(*target));
  }
}

void enlist_command(Turn& turn) {
  if (!turn.action.allows({Verb::enlist})) return;
  ActionCopy copy(turn.action);
  Action germanic(copy.game, belgae, enlisted_terms(turn.action));
  Turn trial(germanic);
  if (!guide_germans(trial)) return;
  turn.begin(Box::belgae_enlist_command);
  turn.give({Verb::enlist});
}

void rampage_or_enlist(Turn& turn) {
  rampage(turn);
  if (!turn.has_special()) enlist_command(turn);
}

void enlist_for_battles(Turn& turn, const BattlePlan& plan) {
  turn.begin(Box::belgae_enlist);
  for (const auto& [region, target] : plan) {
    Attack attack = attack_of(turn.action, region, target, Verb::battle);
    attack.attacker.borrowed = turn.state.at(region, germans).only(light_kinds);
    if (!attack.attacker.borrowed) continue;
    const Prospect alone = prospect_of(turn, region, target);
    const bool may_suffer =
        alone.suffered + alone.defenders[Rank::legion] + alone.defenders[Rank::leader] > 0;
    if (may_suffer ||
        Prospect(turn.state, attack, turn.action.terms.battle).caused > alone.caused) {
      turn.give({Verb::enlist, region});
    }
  }
}

constexpr GallicAttack belgic_attack{
    .threatening_size = 4,
    .rivals = {romans, arverni, aedui},
    .accepts =
        [](const Prospect& battle) {
          return battle.caused > battle.suffered && !battle.endangers_leader();
        },
    .eagerness =
        [](const Turn& turn, Region region, Faction enemy) {
          return int{turn.state.at(region, enemy).count(mobile_kinds) <
                     turn.own(region).count(mobile_kinds)};
        },
    .prepare =
        [](Turn& turn, const BattlePlan& plan) {
          rampage(turn, plan);
          if (!turn.has_special()) enlist_for_battles(turn, plan);
        }};

// 8.5.1
bool belgic_battle(Turn& turn, RegionSet threatened) {
  bool ambushes = false;
  const BattlePlan plan = belgic_attack.plan(turn, threatened, ambushes);
  if (!plan.regions()) return false;
  turn.tell(Box::belgae_battle);
  if (!ambushes) belgic_attack.prepare(turn, plan);
  turn.begin(std::nullopt);
  fight_battles(turn, plan, ambushes ? Verb::ambush : Verb::battle, Box::belgae_ambush);
  if (!turn.has_special()) enlist_command(turn);
  return true;
}

bool march_from_threat(Turn& turn, RegionSet origins) {
  const State& state = turn.state;
  if (!turn.may(Verb::march)) return false;
  const RegionSet leader = state.leader(belgae);
  for (const Region here : leader) {
    const auto is_as_large = [&](Region other) {
      return turn.own(other).light() >= turn.own(here).light();
    };
    if (those(state.with(belgae) - here, is_as_large)) origins |= here;
  }
  turn.begin(Box::belgae_march_away);
  turn.each_best(
      origins, [&](Region from) { return leader.has(from); },
      [&](Region from) {
        const Forces group = movable(turn.action, from).own;
        const RegionSet emptied = group.total() == turn.own(from).total() ? from : RegionSet{};
        const auto to = turn.best(reach_of(turn, from) - origins, [&](Region region) {
          const int needed = needed_for_control(turn, region);
          return std::pair(
              own_regions_near(turn, region, emptied),
              needed > 0 && group.total() >= needed ? control_value(state, region) : 0);
        });
        if (to) go(turn, from, *to, group);
      });
  if (turn.has_command()) enlist_command(turn);
  return turn.has_command();
}

// 8.5.3
void belgic_rally(Turn& turn) {
  turn.muster(Box::belgae_rally, [](const Action& action, Region region) {
    const int needed = action.state.needed_for_control(region, belgae);
    return int{needed > 0 && muster_limit(action, region) >= needed};
  });
}

bool rallies(Turn& turn) {
  const auto is_worth_it = [&](const Turn& after) {
    const Growth growth(turn.state, after.state, belgae);
    return growth.allies > 0 || growth.light >= 3 ||
           after.state.controlled(belgae) != turn.state.controlled(belgae);
  };
  if (!turn.may(Verb::rally) || !turn.trial(belgic_rally, is_worth_it)) return false;
  belgic_rally(turn);
  return turn.has_command();
}

// 8.5.5
void march_for_control(Turn& turn) {
  const State& state = turn.state;
  turn.begin(Box::belgae_march);
  for (int marches = 0; marches < 2; ++marches) {
    const auto to = turn.best(within_control_reach(turn), [&](Region region) {
      return std::pair(belgica.has(region), -needed_for_control(turn, region));
    });
    if (to) Levy{*to, belgica.has(*to) ? any_number : needed_for_control(turn, *to)}.bring(turn);
  }
  for (const Region here : state.leader(belgae)) {
    const RegionSet reach = reach_of(turn, here);
    const auto company = [&](Region region) {
      return turn.own(region).total() - int{region == here};
    };
    const RegionSet larger = those(reach & turn.action.progress.arrivals,
                                   [&](Region r) { return company(r) > company(here); });
    const RegionSet safe =
        those(reach, [&](Region region) { return turn.own(region).light() >= 4; });
    auto to = turn.best(larger, company);
    if (safe && turn.own(to.value_or(here)).light() < 4) to = turn.best(safe, company);
    if (to) go(turn, here, *to, Kind::leader);
  }
}

void belgic_turn(Turn& turn) {
  if (const RegionSet threatened = belgic_attack.threats(turn)) {
    turn.tell(Box::belgae_threat);
    if (belgic_battle(turn, threatened) || march_from_threat(turn, threatened)) return;
  }
  if (turn.passes_for_next_card(Box::belgae_pass_for_card) ||
      plays_event(turn, Box::belgae_event)) {
    return;
  }
  if (rallies(turn)) return rampage_or_enlist(turn);
  const bool raids_first = turn.resources() < 4 && turn.rolls_1_to_4(Box::belgae_poor);
  if (!raids_first && turn.may(Verb::march)) march_for_control(turn);
  if (turn.has_command()) return enlist_command(turn);
  const auto eagerness = [](const Turn& t, Faction target) {
    return t.game.is_player(target) ? enmity(belgae, target) : 0;
  };
  turn.raid(Box::belgae_raid, eagerness) ? rampage_or_enlist(turn) : turn.pass(Box::belgae_pass);
}

}  // namespace

const Flowchart belgic_chart{
    belgic_turn,       [](Turn& turn) { belgic_battle(turn, {}); },
    belgic_rally,      march_for_control,
    rampage_or_enlist, [](Turn& turn) { gallic_quarters(turn, Box::belgae_quarters); }};

}  // namespace coinsim::falling_sky
