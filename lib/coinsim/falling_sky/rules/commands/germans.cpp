#include "coinsim/falling_sky/rules/commands/germans.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

// Each of the Regions in turn, in a random order only if `order_matters`.
void each_at_random(Game& game, RegionSet regions, bool order_matters, const auto& act) {
  while (regions) {
    const Region region =
        order_matters ? *game.choose(Topic::select, germans, regions, Need::must) : regions.front();
    regions -= region;
    act(region);
  }
}

std::optional<Faction> pick_target(Game& game, Region region, FactionSet targets) {
  const FactionSet players = targets - game.non_players;
  return game.choose(Topic::target, germans, players ? players : targets, Need::must, {region});
}

// 6.2.1
void germans_rally(const Action& action) {
  Game& game = action.game;
  const State& state = action.state;
  RegionSet open = state.controlled(germans) - state.devastated;
  for (const TribeSet tier : {suebi, state.tribes_in(germania), tribes_open_to(germans)}) {
    while (state.available(germans, Kind::ally) > 0) {
      const TribeSet tribes =
          tier & state.tribes_in(open) & state.subdued() & tribes_open_to(germans);
      const auto tribe = game.choose(Topic::tribe, germans, tribes, Need::must);
      if (!tribe) break;
      game.place_at(*tribe, germans);
      open -= state.region_of(*tribe);
    }
  }
  const RegionSet regions = (state.with(germans, Kind::ally) | germania) - state.devastated;
  int wanted = 0;
  for (const Region region : regions) wanted += muster_limit(action, region);
  const int available = state.available(germans, Kind::hidden);
  each_at_random(game, regions, available > 0 && wanted > available,
                 [&](Region region) { game.place(region, germans, muster_limit(action, region)); });
}

// 6.2.2. Each group moves as its Warbands will be once they have gone Hidden.
void germans_march(Game& game) {
  const State& state = game.state;
  PerRegion<int> spare;
  for (const Region region : state.with(germans)) {
    game.hide(region, germans);
    spare[region] =
        std::min(free_to_move(state, region, germans).total(), state.lead_in(region, germans) - 1);
  }
  for (int size; (size = std::ranges::max(spare)) > 0;) {
    const RegionSet largest =
        those(printed_regions, [&](Region region) { return spare[region] == size; });
    const Region from = *game.choose(Topic::select, germans, largest, Need::must);
    spare[from] = 0;
    RegionSet open = adjacent[from] & printed_regions;
    const RegionSet gained = those(open - state.controlled(germans), [&](Region to) {
      return size >= state.needed_for_control(to, germans);
    });
    for (const RegionSet better : {gained, state.controlled(all_seats - game.non_players)}) {
      if (open & better) open &= better;
    }
    const Region to = *game.choose(Topic::send, germans, open, Need::must, {from});
    game.move(from, to, germans, state.at(from, germans).only(light_kinds).first(size));
  }
}

// 6.2.3
void germans_raid(const Action& action) {
  Game& game = action.game;
  const State& state = action.state;
  const auto targets_in = [&](Region region) {
    return those(all_seats, [&](Faction target) {
      return can_be_raided(action, region, target) && state.resources[target] > 0;
    });
  };
  const RegionSet regions =
      those(state.with(germans, Kind::hidden), [&](Region r) { return !!targets_in(r); });
  const bool could_run_out = !!those(all_seats, [&](Faction target) {
    return state.resources[target] < 2 * (regions & state.with(target)).size();
  });
  each_at_random(game, regions, could_run_out, [&](Region region) {
    for (int left = std::min(2, state.at(region, germans)[Kind::hidden]); left > 0;) {
      const auto target = pick_target(game, region, targets_in(region));
      if (!target) break;
      const int taken = -game.gain(*target, -left);
      game.reveal(region, germans, taken);
      left -= taken;
    }
  });
}

// 6.2.4
void germans_battle(Game& game, bool ambush_anywhere) {
  const State& state = game.state;
  const auto attack_on = [&](Region region, Faction target) {
    return Attack{region, side_of(state, region, germans), target, Verb::ambush};
  };
  const auto targets_in = [&](Region region) {
    return those(state.factions_in(region) - germans, [&](Faction target) {
      const Attack attack = attack_on(region, target);
      if (!removable(state, region, target) ||
          !(ambush_anywhere || outnumbers_hidden(state, attack))) {
        return false;
      }
      const Battle battle = battle_for(state, attack);
      return strength_of(battle, Role::attacker, ranks_in(battle, Role::attacker),
                         ranks_in(battle, Role::defender))
                 .losses() > 0;
    });
  };
  const RegionSet regions = those(state.with(germans), [&](Region r) { return !!targets_in(r); });
  const bool order_matters =
      state.unshaded(Card::balearic_slingers) || state.unshaded(Card::germanic_horse);
  UsedOnce used;
  each_at_random(game, regions, order_matters, [&](Region region) {
    fight(game, attack_on(region, *pick_target(game, region, targets_in(region))), {}, used);
  });
}

}  // namespace

void germans_phase(Game& game, VerbSet skipped, bool ambush_anywhere) {
  const Action action(game, germans, {});
  if (!skipped.has(Verb::rally)) germans_rally(action);
  if (!skipped.has(Verb::march)) germans_march(game);
  germans_raid(action);
  germans_battle(game, ambush_anywhere);
}

}  // namespace coinsim::falling_sky
