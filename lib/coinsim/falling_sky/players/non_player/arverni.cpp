// The Arverni (8.7).
#include "coinsim/falling_sky/players/non_player/battles.h"
#include "coinsim/falling_sky/players/non_player/marches.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

bool arverni_accept(const Prospect& prospect) {
  const Battle& battle = prospect.battle;
  const bool is_too_few = battle.attacker.leader == Leader::vercingetorix &&
                          battle.defender.leader == Leader::caesar &&
                          battle.attacker.mobile() <= 2 * battle.defender.mobile();
  return (prospect.on_legions() > 0 || prospect.caused > prospect.suffered) &&
         !prospect.endangers_leader() && !is_too_few;
}

// 8.7.1
void devastate(Turn& turn) {
  const State& state = turn.state;
  turn.begin(Box::arverni_devastate);
  for (const Region region : leader_range(state, arverni) & state.controlled(arverni)) {
    const auto losses = [&](Faction faction) {
      return devastation_losses(faction, state.at(region, faction));
    };
    const int rivals = losses(romans) + losses(aedui);
    const bool hurts_rome = losses(romans) > std::min(1, state.at(region, romans).light());
    if (hurts_rome ||
        (rivals + losses(belgae) + losses(germans) > 0 && rivals >= losses(arverni))) {
      turn.give({Verb::devastate, region});
    }
  }
}

void entreat(Turn& turn) {
  const State& state = turn.state;
  const RegionSet open = leader_range(state, arverni) & state.with(arverni, Kind::hidden);
  const auto allies = [&](Faction target, TribeSet tribes, bool to_replace) {
    turn.each_best(
        tribes & state.allied(target, Kind::ally) &
            state.tribes_in(open & state.controlled(arverni)),
        [](Tribe tribe) { return prized_tribes.has(tribe); },
        [&](Tribe tribe) {
          if (to_replace && state.available(arverni, Kind::ally) == 0) return;
          turn.give({.verb = Verb::entreat,
                     .region = state.region_of(tribe),
                     .pieces = Kind::ally,
                     .target = target,
                     .tribe = tribe});
        });
  };
  turn.begin(Box::arverni_entreat);
  for (const Faction target : {aedui, belgae, germans}) {
    allies(target, tribes_open_to(arverni), true);
  }
  for (const Faction target : {romans, aedui}) {
    turn.each(open & state.with(target, light_kinds), [&](Region region) {
      const Forces there = state.at(region, target).only(light_kinds);
      turn.give({Verb::entreat, region, there - there.first(there.total() - 1), target});
    });
  }
  for (const Faction target : gauls - turn.game.non_players - arverni) {
    allies(target, state.allied(target), false);
  }
}

void devastate_or_entreat(Turn& turn) {
  if (turn.has_special() || !turn.may(Verb::devastate)) return;
  devastate(turn);
  if (!turn.has_special()) entreat(turn);
}

// The Battles are paid for before the Special Ability.
void prepare_battles(Turn& turn, const BattlePlan& plan) {
  for (const auto& target : plan) turn.give({Verb::declare, target.region});
  devastate_or_entreat(turn);
}

GallicAttack arverni_attack(const Turn& turn) {
  return {.threatening_size = 10,
          .rivals = {romans, aedui},
          .others = FactionSet(belgae) - turn.game.non_players,
          .accepts = arverni_accept,
          .eagerness = [](const Turn&, Region, Faction enemy) { return int{enemy == romans}; },
          .prepare = prepare_battles};
}

bool arverni_battle(Turn& turn, RegionSet threatened) {
  const State& state = turn.state;
  // Beside Caesar, Vercingetorix needs the numbers whoever else he might fight.
  for (const Region met : threatened& state.leader(arverni) & state.leader(romans)) {
    if (!(state.successors & FactionSet{romans, arverni}) &&
        turn.own(met).count(mobile_kinds) <= 2 * state.at(met, romans).count(mobile_kinds)) {
      return false;
    }
  }
  bool ambushes = false;
  const BattlePlan plan = arverni_attack(turn).plan(turn, threatened, ambushes);
  if (!plan.regions()) return false;
  const auto prepare = [&](Turn& any) { prepare_battles(any, plan); };
  // Entreat chooses among equals at random, so it may yet leave nobody to fight.
  const auto outcome = [&](const Turn& after) {
    return std::pair(after.has_special(), std::ranges::any_of(plan, [&](auto t) {
                       return after.state.with(t.faction).has(t.region);
                     }));
  };
  const auto [has_special, has_enemy] = ambushes || !turn.may(Verb::devastate)
                                            ? std::pair(false, true)
                                            : turn.trial(prepare, outcome);
  if (!has_enemy) return false;
  turn.tell(Box::arverni_battle);
  if (has_special) prepare(turn);
  turn.begin(std::nullopt);
  fight_battles(turn, plan, ambushes ? Verb::ambush : Verb::battle, Box::arverni_ambush);
  return true;
}

// The Leader, with the Warbands that may go with him.
struct Host {
  Host(const Turn& turn, Leave leave)
      : from(turn.state.leader(arverni).front()),
        group(spare_warbands(turn, from, leave, 1) +
              movable(turn.action, from).own.only(Kind::leader)) {
    if (group[Kind::leader] > 0) {
      routes = routes_from(turn, from, group, std::min(3, group.light()));
    }
  }

  // His pieces once they are there.
  int arriving(Region to) const {
    return to == from ? 0 : group.total() - routes.to[to].harassment;
  }
  bool go(Turn& turn, Region to) const {
    return to == from || travel(turn, from, routes.to[to], group);
  }

  Region from;
  Forces group;
  Routes routes;
};

// The Regions beside `from` that are nearer to `goal`.
RegionSet steps_toward(Region from, Region goal) {
  RegionSet near = goal;
  while (!(near & adjacent[from])) near = within_one(near) & printed_regions;
  return near & adjacent[from];
}

bool march_away(Turn& turn) {
  const State& state = turn.state;
  if (!turn.may(Verb::march) || !state.leader(arverni)) return false;
  const auto choose = [&](const Host& host) {
    return turn.best(host.routes.open,
                     [&](Region to) { return std::pair(turn.own(to).total(), host.arriving(to)); });
  };
  const Host planned(turn, Leave::nothing);
  const auto goal = choose(planned);
  turn.begin(Box::arverni_march_away);
  if (!goal || !turn.give({Verb::hide, planned.from})) return false;
  RegionSet origins = those(state.with(arverni) - planned.from - *goal, [&](Region from) {
    return !!spare_warbands(turn, from, Leave::one_warband);
  });
  turn.each_best(
      origins, [&](Region from) { return turn.own(from).light(); },
      [&](Region from) {
        if (!turn.give({Verb::hide, from})) origins -= from;
      });
  if (*goal != Region::britannia && planned.from != Region::britannia) devastate_or_entreat(turn);

  turn.begin(std::nullopt);
  const Host host(turn, Leave::nothing);
  if (const auto to = host.routes.open.has(*goal) ? goal : choose(host)) host.go(turn, *to);
  const Region leader = state.leader(arverni).front();
  for (const Region from : origins - leader) {
    const RegionSet closer = steps_toward(from, leader) & reach_of(turn, from);
    if (closer) {
      go(turn, from, at_random(turn.game, closer), spare_warbands(turn, from, Leave::one_warband));
    }
  }
  devastate_or_entreat(turn);
  return true;
}

// 8.7.3
void arverni_rally(Turn& turn) { turn.muster(Box::arverni_rally); }

// 8.7.4
void march_to_spread(Turn& turn) {
  const State& state = turn.state;
  turn.begin(Box::arverni_spread);
  RegionSet wanting = printed_regions - state.with(arverni, Kind::hidden);
  const auto spare = [&](Region from) {
    return spare_warbands(turn, from, Leave::one_and_control)[Kind::hidden];
  };
  const auto hides_some = [&](Region from) {
    return wanting.has(from) && turn.own(from)[Kind::revealed] > 0;
  };
  const auto served = [&](Region from) {
    return std::min(spare(from), (reach_of(turn, from) & wanting).size()) + int{hides_some(from)};
  };
  for (RegionSet origins = turn.open_regions() & state.with(arverni, light_kinds);
       (origins = those(origins, served));) {
    const Region from = *turn.best(origins, served);
    origins -= from;
    turn.each(reach_of(turn, from) & wanting, [&](Region to) {
      if (spare(from) > 0 && go(turn, from, to, Kind::hidden)) wanting -= to;
    });
    if (hides_some(from)) turn.give({Verb::hide, from});
    wanting -= state.with(arverni, Kind::hidden);
  }
  if (!state.leader(arverni)) return;
  const Host host(turn, Leave::one_and_control);
  const RegionSet open =
      those(host.routes.open & (state.controlled({romans, aedui}) - Region::aedui),
            [&](Region to) { return host.arriving(to) >= needed_for_control(turn, to); });
  if (const auto to =
          turn.best(open, [&](Region region) { return own_regions_near(turn, region); })) {
    host.go(turn, *to);
  }
}

// 8.7.6
void march_to_mass(Turn& turn) {
  const State& state = turn.state;
  if (!state.leader(arverni)) return;
  const RegionSet legions = state.with(romans, Kind::legion);
  turn.begin(Box::arverni_mass);
  for (const Leave leave : {Leave::nothing, Leave::one_warband}) {
    const Host host(turn, leave);
    const auto levy = [&](Region to) {
      return Levy{to, any_number, leave, to == host.from ? RegionSet{} : host.from};
    };
    const auto added = [&](Region to) { return host.arriving(to) + levy(to).size(turn); };
    const auto overwhelms = [&](Region to) {
      const bool has_caesar = state.leader(romans).has(to) && !state.successors.has(romans);
      const int count = added(to);
      return count >= needed_for_control(turn, to) &&
             (!has_caesar || turn.own(to).count(mobile_kinds) + count >
                                 2 * state.at(to, romans).count(mobile_kinds));
    };
    const RegionSet reach = host.routes.open | host.from;
    const auto to =
        leave == Leave::nothing
            ? turn.best(those((reach & legions) - state.controlled(arverni), overwhelms),
                        [](Region) { return 0; })
            : turn.best(reach & next_to(legions),
                        [&](Region r) { return turn.own(r).total() + added(r); });
    if (!to) continue;
    if (host.go(turn, *to)) levy(*to).bring(turn);
    return;
  }
}

void arverni_turn(Turn& turn) {
  const State& state = turn.state;
  if (const RegionSet threatened = arverni_attack(turn).threats(turn)) {
    turn.tell(Box::arverni_threat);
    if (arverni_battle(turn, threatened) || march_away(turn)) return;
  }
  if (plays_event(turn, Box::arverni_event)) return;
  const auto is_worth_it = [&](const Turn& after) {
    const Growth growth(state, after.state, arverni);
    return growth.allies >= 2 || growth.pieces() >= 6;
  };
  const bool is_thin = state.on_map(arverni).light() < 9;
  if (turn.may(Verb::rally) && (is_thin || turn.trial(arverni_rally, is_worth_it))) {
    arverni_rally(turn);
  }
  if (turn.has_command()) return devastate_or_entreat(turn);

  if (is_thin || state.allied(arverni).size() < 6 || state.available(arverni, Kind::hidden) >= 6) {
    if (turn.may(Verb::march)) march_to_spread(turn);
  } else if (!(turn.resources() < 4 && turn.rolls_1_to_4(Box::arverni_poor)) &&
             turn.may(Verb::march)) {
    march_to_mass(turn);
  }
  const auto eagerness = [](const Turn& /*turn*/, Faction target) {
    return enmity(arverni, target);
  };
  turn.has_command() || turn.raid(Box::arverni_raid, eagerness) ? devastate_or_entreat(turn)
                                                                : turn.pass(Box::arverni_pass);
}

}  // namespace

const Flowchart arverni_chart{
    arverni_turn,         [](Turn& turn) { arverni_battle(turn, {}); },
    arverni_rally,        march_to_mass,
    devastate_or_entreat, [](Turn& turn) { gallic_quarters(turn, Box::arverni_quarters); }};

}  // namespace coinsim::falling_sky
