// The Romans (8.8), but for their March and their Scout.
#include "coinsim/falling_sky/players/non_player/battles.h"
#include "coinsim/falling_sky/players/non_player/marches.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

RegionSet caesars_region(const State& state) {
  return state.successors.has(romans) ? RegionSet{} : state.leader(romans);
}

// 8.8.1
FactionSet threats_to_romans(const State& state, Region region) {
  const Forces own = state.at(region, romans);
  return those(state.factions_in(region) - romans, [&](Faction enemy) {
    const Forces there = state.at(region, enemy);
    if (there.only(tribal_kinds | Kind::leader) || state.controlled(enemy).has(region)) return true;
    const bool may_rampage = enemy == belgae && !own.only({Kind::leader, Kind::fort}) &&
                             leader_range(state, belgae).has(region);
    return (may_rampage && there[Kind::hidden] > own.light()) ||
           losses_to_attack(state, region, enemy, own) > own.light();
  });
}

RegionSet threatened_romans(const Turn& turn) {
  const State& state = turn.state;
  return those((state.with(romans, Kind::legion) | caesars_region(state)) & turn.open_regions(),
               [&](Region region) { return !!threats_to_romans(state, region); });
}

// Whether an Ally might survive without it, or a Citadel face fewer than three rolls.
bool needs_siege(const Prospect& battle) {
  const Ranks& enemy = battle.defenders;
  const int past_mobile =
      enemy[Rank::leader] + enemy[Rank::elite] > 0 ? 0 : battle.caused - enemy[Rank::light];
  const int on_tribes = std::min(past_mobile, battle.caused_in_retreat());
  return on_tribes < enemy[Rank::ally] + 3 * battle.battle.defender.citadels;
}

bool roman_battle(Turn& turn, RegionSet regions, bool only_threats) {
  const State& state = turn.state;
  if (turn.action.budget() < usual_cost(turn.action)) return false;
  const PerFaction<int> margin = margins(state);
  const auto priority = [&](Region region, Faction enemy) {
    const Forces there = state.at(region, enemy);
    return std::tuple(there[Kind::leader], there.light(), turn.game.is_player(enemy),
                      state.allied(enemy).size(), enemy == germans ? -any_number : margin[enemy]);
  };
  PerRegion<Faction> targets;
  const RegionSet open = those(regions, [&](Region region) {
    const FactionSet enemies =
        only_threats ? threats_to_romans(state, region) : state.factions_in(region) - romans;
    const auto target =
        turn.best(those(enemies & event_targets(turn.game, romans),
                        [&](Faction enemy) {
                          const Order order = battle_order(
                              battle_verb(turn, region, enemy, Verb::besiege), region, enemy);
                          const Prospect battle = prospect_of(turn, region, enemy, order.verb);
                          return 2 * battle.suffered < battle.caused &&
                                 !battle.endangers_leader() && turn.allows(order);
                        }),
                  [&](Faction enemy) { return priority(region, enemy); });
    targets[region] = target.value_or(romans);
    return target.has_value();
  });
  if (!open || (only_threats && (caesars_region(state) & regions) - open)) return false;

  BattlePlan plan;
  int budget = turn.action.budget();
  bool besieges = false;
  turn.each_best(
      open, [&](Region region) { return priority(region, targets[region]); },
      [&](Region region) {
        const int cost = turn.action.terms.pays ? cost_to_select(turn.action, region) : 0;
        const Faction target = targets[region];
        besieges = besieges || (cost <= budget &&
                                battle_verb(turn, region, target, Verb::besiege) == Verb::besiege &&
                                needs_siege(prospect_of(turn, region, target)));
        budget -= cost;
        plan.add(region, target);
      });
  turn.tell(Box::romans_battle);
  turn.begin(std::nullopt);
  fight_battles(turn, plan, besieges ? Verb::besiege : Verb::battle, Box::romans_besiege);
  if (!turn.has_special()) roman_scout(turn);
  return true;
}

void roman_build(Turn& turn) {
  const State& state = turn.state;
  if (!turn.may(Verb::build)) return;
  const auto build = [&](const Order& order) {
    if (!turn.action.terms.pays || turn.resources() >= 6) turn.give(order);
  };
  const auto at_tribe = [&](Verb verb, Tribe tribe) {
    build({.verb = verb,
           .region = state.region_of(tribe),
           .pieces = {Kind::ally, int{verb == Verb::build}},
           .tribe = tribe});
  };
  const Progress& progress = turn.action.progress;
  const RegionSet open = (leader_range(state, romans) & state.with(romans)) -
                         (progress.command == Verb::seize ? progress.selected : RegionSet{});
  turn.begin(Box::romans_build);
  turn.each_best(
      state.available(romans, Kind::fort) > 0 ? open - state.with(romans, Kind::fort) : RegionSet{},
      [&](Region r) {
        return (state.at(r, arverni) + state.at(r, belgae) + state.at(r, germans)).light() > 0;
      },
      [&](Region region) {
        build({Verb::build, region, Kind::fort});
      });
  const TribeSet tribes = state.tribes_in(open & state.controlled(romans));
  const PerFaction<int> margin = margins(state);
  turn.each_best(
      tribes - state.subdued() - state.dispersed() - state.allied(romans) - state.citadels(),
      [&](Tribe tribe) {
        const Faction enemy = *state.owner_of(tribe);
        return std::tuple(enemy == germans ? -any_number : margin[enemy],
                          turn.game.is_player(enemy), prized_tribes.has(tribe));
      },
      [&](Tribe tribe) { at_tribe(Verb::subdue, tribe); });
  turn.each_best(
      tribes & state.subdued(), [](Tribe tribe) { return prized_tribes.has(tribe); },
      [&](Tribe tribe) { at_tribe(Verb::build, tribe); });
}

void build_or_scout(Turn& turn) {
  roman_build(turn);
  if (!turn.action.progress.specials.has(Verb::build)) roman_scout(turn);
}

// 8.8.4
void roman_recruit(Turn& turn) { turn.muster(Box::romans_recruit); }

bool recruits(Turn& turn) {
  if (!turn.may(Verb::recruit)) return false;
  std::optional<Board> built;
  const auto build_and_recruit = [&](Turn& any) {
    roman_build(any);
    built = any.state;
    roman_recruit(any);
  };
  const auto is_worth_it = [&](const Turn& after) {
    const Growth growth(*built, after.state, romans);
    return growth.allies >= 2 || growth.pieces() >= 6;
  };
  if (!turn.trial(build_and_recruit, is_worth_it)) return false;
  build_and_recruit(turn);
  if (turn.has_command() && !turn.has_special()) roman_scout(turn);
  return turn.has_command();
}

// 8.8.5
bool seizes(Turn& turn) {
  const State& state = turn.state;
  const RegionSet safe = those(state.with(romans) & turn.open_regions(),
                               [&](Region r) { return harassment_in(turn, r) == 0; });
  const auto disperses = [&](Region region) {
    return region != Region::provincia && turn.action.controls(region) &&
           (state.tribes_in(region) & state.subdued()) &&
           (state.dispersed() - state.razed()).size() < dispersed_markers;
  };
  const auto forage = [&](Region region) {
    const bool is_bare = state.devastated.has(region) || turn.resources() == max_resources;
    return is_bare ? 0
                   : (state.tribes_in(region) & (state.subdued() | state.allied(romans))).size();
  };
  turn.begin(Box::romans_seize);
  turn.each_best(
      safe,
      [&](Region region) {
        const bool has_players =
            !!((state.factions_in(region) & all_seats) - turn.game.non_players);
        return disperses(region) ? std::tuple(1, has_players, int{belgica.has(region)})
                                 : std::tuple(0, false, forage(region));
      },
      [&](Region region) {
        // A Dispersal's free Rallies may have brought Harassment here since.
        if ((disperses(region) || forage(region) > 0) && harassment_in(turn, region) == 0) {
          turn.give({Verb::seize, region});
        }
      });
  return turn.has_command();
}

bool enemy_is_at_victory(const Turn& turn) {
  const RegionSet caesar = caesars_region(turn.state);
  if (!caesar || turn.own(caesar.front())[Kind::legion] < 2 ||
      turn.own(caesar.front()).light() < 4) {
    return false;
  }
  const PerFaction<int> margin = margins(turn.state);
  return !!those(gauls, [&](Faction gaul) { return margin[gaul] >= 0; });
}

void roman_turn(Turn& turn) {
  const RegionSet threatened = threatened_romans(turn);
  bool marches = true;
  if (threatened) {
    turn.tell(Box::romans_threat);
  } else if (enemy_is_at_victory(turn)) {
    turn.tell(Box::romans_enemy_at_victory);
  } else if (plays_event(turn, Box::romans_event)) {
    return;
  } else {
    marches = turn.state.available(romans, Kind::hidden) <= 8;
  }
  turn.borrow_pieces();
  if (threatened && turn.may(Verb::battle) && roman_battle(turn, threatened, true)) return;
  if (marches && turn.may(Verb::march) && roman_march(turn, threatened)) {
    return build_or_scout(turn);
  }
  if (recruits(turn)) return;
  turn.may(Verb::seize) && seizes(turn) ? build_or_scout(turn) : turn.pass(Box::romans_pass);
}

// 8.8.7
void roman_quarters(Turn& turn) {
  const State& state = turn.state;
  const auto leaving = [&](Region from) {
    const int garrison = turn.own(from).count({Kind::ally, Kind::fort});
    return movable(turn.action, from).own &
           (turn.own(from) - turn.own(from).only(light_kinds).first(garrison));
  };
  turn.begin(Box::romans_quarters);
  if (turn.action.terms.relocation == Terms::Relocation::to_provincia) {
    for (const Region from : state.with(romans) - Region::provincia) {
      const Forces group =
          turn.action.terms.where.has(from) ? leaving(from) : leaving(from).only(Kind::leader);
      if (group) {
        turn.give({.verb = Verb::move, .region = Region::provincia, .pieces = group, .from = from});
      }
    }
    return;
  }
  for (const Region from : state.with(romans) - hoped_supply(turn.action) - Region::provincia) {
    const Forces group = leaving(from).only(all_kinds - Kind::leader);
    const RegionSet open =
        refuges(state, from, romans, all_factions - turn.action.progress.consent.refused) -
        state.devastated;
    const RegionSet supplied = open & (hoped_supply(turn.action) | Region::provincia);
    const RegionSet better = supplied || !state.devastated.has(from) ? supplied : open;
    if (group && better) {
      turn.give({.verb = Verb::move,
                 .region = at_random(turn.game, better),
                 .pieces = group,
                 .from = from});
    }
  }
}

}  // namespace

int losses_to_attack(const State& state, Region region, Faction enemy, Forces romans_there) {
  Attack attack{region, side_of(state, region, enemy), romans};
  if (!attack.attacker.own.only(mobile_kinds)) return 0;
  if (enemy == germans && attack.attacker.own[Kind::hidden] <= romans_there[Kind::hidden]) return 0;
  if (enemy == belgae && enlist_regions(state).has(region)) {
    attack.attacker.borrowed = state.at(region, germans).only(light_kinds);
  }
  const Battle battle = battle_for(state, attack, Side{romans, romans_there});
  const Ranks attackers = ranks_in(battle, Role::attacker);
  return archers_losses(battle, Role::attacker, attackers) +
         strength_of(battle, Role::attacker, attackers, ranks_in(battle, Role::defender)).losses();
}

const Flowchart roman_chart{
    roman_turn,     [](Turn& turn) { roman_battle(turn, turn.open_regions(), false); },
    roman_recruit,  [](Turn& turn) { roman_march(turn, threatened_romans(turn)); },
    build_or_scout, roman_quarters};

}  // namespace coinsim::falling_sky
