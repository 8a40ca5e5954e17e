// The Winter Quarters Round (6).
#include "coinsim/liberty/rules/commands/rules.h"
#include "coinsim/liberty/rules/events/event.h"
#include "coinsim/liberty/rules/game/desertion.h"
#include "coinsim/liberty/rules/game/support.h"
#include "coinsim/liberty/rules/sequence/sequence.h"

namespace coinsim::liberty {
namespace {

using enum Faction;
using enum Piece;

// 6.2.1: lets a faction pay for supply, and returns the spaces still without.
SpaceSet left_unpaid(Game& game, Faction faction) {
  SpaceSet spaces = out_of_supply(game.state, faction);
  while (game.state.resources[faction] > 0) {
    const auto paid = game.ask_space(Topic::pay, faction, spaces, Need::may);
    if (!paid) break;
    --game.state.resources[faction];
    spaces -= *paid;
  }
  return spaces;
}

void british_supply(Game& game) {
  SpaceSet spaces = left_unpaid(game, british);
  const SpaceSet can_shift = populated - game.state.at(Level::active_opposition);
  while (const auto space = game.ask_space(Topic::forage, british, spaces & can_shift, Need::may)) {
    game.state.shift(*space, 1, Level::active_opposition);
    spaces -= *space;
  }
  Event(game, british).in(spaces, {effects::remove(effects::all, british_cubes)});
}

void patriot_supply(Game& game) {
  for (const Space space : left_unpaid(game, patriots)) {
    const int half = game.state.count(patriot_units, space) / 2;
    Event(game, patriots).in(space, {effects::remove(half, patriot_units)});
  }
}

// The French and the Indians fall back on the nearest Fort or Village.
void fall_back(Game& game, Faction faction, Piece stronghold) {
  for (const Space space : left_unpaid(game, faction)) {
    const SpaceSet havens = nearest(space, game.state.with(stronghold));
    const Space to = game.ask_space(Topic::retreat, faction, havens, Need::must, {space})
                         .value_or(Space::available);
    Event(game, faction)
        .in(space, {effects::remove(effects::all, pieces_of(faction) & units).to(to)});
  }
}

// 6.2.2
void west_indies_battle(Game& game) {
  State& state = game.state;
  Event(game, french).battle(Space::west_indies);
  for (const Piece piece : {french_regular, british_regular}) {
    const Faction faction = owner_of(piece);
    const int there = state.count(piece, Space::west_indies);
    const int most = state.resources[faction] > 0 ? there : 0;
    const int kept = game.ask_number(Topic::keep, faction, 0, most, most);
    game.remove(piece, there - kept, Space::west_indies);
    if (kept > 0) --state.resources[faction];
  }
}

void supply_phase(Game& game) {
  british_supply(game);
  patriot_supply(game);
  fall_back(game, french, patriot_fort);
  if (!game.state.with(village)) {
    Event(game, indians).in_one(reserves, {effects::place(1, village)});
  }
  fall_back(game, indians, village);
  game.resolve_leaders();
  if (game.state.treaty) west_indies_battle(game);
  game.resolve_leaders();
}

void resources_phase(State& state) {
  for (const Faction faction : all_factions) state.add_resources(faction, earnings(state, faction));
}

// 6.4.1
void reward_loyalty_phase(Game& game) {
  State& state = game.state;
  for (SpaceSet spaces = loyalty_spaces(state);;) {
    const auto levels_in = [&](Space space) {
      return winter_loyalty_levels(state, space, state.resources[british]);
    };
    for (const Space space : spaces) {
      if (levels_in(space) == 0) spaces -= space;
    }
    const auto space = game.ask_space(Topic::reward, british, spaces, Need::may);
    if (!space) return;
    const int levels =
        game.ask_number(Topic::count, british, 1, levels_in(*space), levels_in(*space));
    state.resources[british] -= loyalty_cost(state, *space, levels);
    reward_loyalty(state, *space, levels);
    spaces -= *space;
  }
}

// 6.4.2
void committees_of_correspondence(Game& game) {
  State& state = game.state;
  for (SpaceSet spaces = committee_spaces(state);;) {
    const auto levels_in = [&](Space space) {
      return committee_levels(state, space, state.resources[patriots]);
    };
    for (const Space space : spaces) {
      if (levels_in(space) == 0) spaces -= space;
    }
    const auto space = game.ask_space(Topic::committee, patriots, spaces, Need::may);
    if (!space) return;
    const int levels =
        game.ask_number(Topic::count, patriots, 1, levels_in(*space), levels_in(*space));
    state.resources[patriots] -= committee_cost(state, *space, levels);
    state.raids[*space] = 0;
    state.shift(*space, levels, Level::active_opposition);
    spaces -= *space;
  }
}

// 6.5
void redeployment_phase(Game& game) {
  State& state = game.state;
  const Faction changing = faction_order(state.calendar.next).front();
  const auto successor = static_cast<Leader>(index(state.leader[changing]) + 1);
  if (leaders_of(changing).has(successor) && (changing != french || state.treaty)) {
    state.leader[changing] = successor;
  }
  for (const Faction faction : {indians, french, british, patriots}) {
    Space& space = state.leader_space[faction];
    space = game.ask_space_or_stay(Topic::redeploy, faction,
                                   state.with(pieces_of(faction)) | Space::available, {space});
  }
  // Each scenario's Release Dates are six of each after 1775 and after 1776.
  if (state.calendar.year <= 76) {
    for (const Piece piece : british_cubes) {
      state.move(piece, std::min(6, state.count(piece, Space::unavailable)), Space::unavailable,
                 Space::available);
    }
  }
  game.lower_fni(1);
  game.rearrange_blockades();
}

// 6.7
void reset_phase(Game& game) {
  State& state = game.state;
  state.propaganda = state.raids = {};
  state.sequence = {};
  for (const Piece piece : cubes) {
    state.move(piece, state.count(piece, Space::casualties), Space::casualties, Space::available);
  }
  for (const Piece hidden : underground) {
    state.pieces[hidden] = state[hidden] + std::exchange(state.pieces[as_active(hidden)], {});
  }
  execute_winter_event(game, state.calendar.current);
}

}  // namespace

SpaceSet out_of_supply(const State& state, Faction faction) {
  const SpaceSet present = state.with(pieces_of(faction) & units) & the_map;
  switch (faction) {
    case british: return present - state.with(british_fort) - (cities & state.british_control());
    case indians: return present - state.with(village) - reserves;
    default: return present - state.with(patriot_fort) - (populated & state.rebellion_control());
  }
}

int british_earnings_at_home(const State& state) {
  return state[british_fort].sum(all_spaces) +
         population.sum((cities & state.british_control()) - state.blockaded());
}

int earnings(const State& state, Faction faction) {
  const auto sugar = [](SpaceSet control) { return control.has(Space::west_indies) ? 5 : 0; };
  switch (faction) {
    case british: return british_earnings_at_home(state) + sugar(state.british_control());
    case indians: return state.on_map(village) / 2;
    case patriots:
      return state.on_map(patriot_fort) + (state.rebellion_control() & the_map).size() / 2;
    default:
      if (!state.treaty) return 2 * state.squadrons[Space::west_indies];
      return state.fni() + population.sum(cities - state.british_control() - state.blockaded()) +
             sugar(state.rebellion_control());
  }
}

std::optional<Ending> winter_quarters(Game& game) {
  const State& state = game.state;
  game.enter(Phase::victory_check);
  if (const auto ending = victory_check(game)) return ending;
  game.enter(Phase::supply);
  supply_phase(game);
  game.enter(Phase::resources);
  resources_phase(game.state);
  game.enter(Phase::support);
  reward_loyalty_phase(game);
  committees_of_correspondence(game);
  if (game.halted()) return std::nullopt;
  if (state.calendar.is_last_year()) return final_scoring(game);
  game.enter(Phase::redeployment);
  redeployment_phase(game);
  game.enter(Phase::desertion);
  patriot_desertion(game);
  tory_desertion(game);
  game.enter(Phase::reset);
  reset_phase(game);
  return std::nullopt;
}

}  // namespace coinsim::liberty
