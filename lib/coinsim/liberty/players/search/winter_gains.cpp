#include "coinsim/liberty/players/search/winter_gains.h"

#include "coinsim/liberty/rules/commands/rules.h"
#include "coinsim/liberty/rules/game/support.h"
#include "coinsim/liberty/rules/sequence/sequence.h"

namespace coinsim::liberty {
namespace {

using enum Faction;

void most_populous_first(SpaceSet spaces, auto visit) {
  for (const Space space : (spaces & two_population)) visit(space);
  for (const Space space : spaces - two_population) visit(space);
}

// Where the Support Phase would go worse for the Royalists without these pieces.
SpaceSet needing(const State& state, PieceSet pieces) {
  const Counts lead_without = state.royalist_lead() - state[pieces];
  const SpaceSet open_to_committees = (lead_without < 0) & state.with(patriot_pieces);
  const SpaceSet held = populated - state.rebellion_control() - state.at(Level::active_opposition);
  const SpaceSet lost = pieces.has(Piece::tory) ? all_spaces : lead_without <= 0;
  return (open_to_committees & held) | (loyalty_spaces(state) & lost);
}

// 6.2.1: pays for the pieces that are needed while it can, and calls `unpaid` for the rest.
void supply(State& state, Faction faction, PieceSet pieces, auto unpaid) {
  most_populous_first(out_of_supply(state, faction) & needing(state, pieces), [&](Space space) {
    if (state.resources[faction] == 0) return unpaid(space);
    --state.resources[faction];
  });
}

void spend_on_loyalty(State& state, int resources) {
  most_populous_first(loyalty_spaces(state), [&](Space space) {
    int levels = winter_loyalty_levels(state, space, resources);
    // 1.9: Support under a Blockade counts for nothing.
    if (state.blockaded().has(space)) levels = std::clamp(-state.levels[space], 0, levels);
    if (levels == 0) return;
    resources -= loyalty_cost(state, space, levels);
    reward_loyalty(state, space, levels);
  });
}

void spend_on_committees(State& state, int resources) {
  most_populous_first(committee_spaces(state), [&](Space space) {
    const int levels = committee_levels(state, space, resources);
    if (levels == 0) return;
    resources -= committee_cost(state, space, levels);
    state.shift(space, levels, Level::active_opposition);
  });
}

int lead_in(const State& state) { return state.total_support() - state.total_opposition(); }

}  // namespace

WinterGains winter_gains(State state) {
  const int before = lead_in(state);
  supply(state, british, british_cubes,
         [&](Space space) { state.shift(space, 1, Level::active_opposition); });
  supply(state, indians, war_parties, [&](Space space) {
    for (const Piece piece : war_parties) state.pieces[piece][space] = 0;
  });
  spend_on_loyalty(state, state.resources[british] + earnings(state, british));
  const int between = lead_in(state);
  spend_on_committees(state, state.resources[patriots] + earnings(state, patriots));
  return {between - before, between - lead_in(state)};
}

Threats threats_in(const State& state) {
  const Counts lead = state.royalist_lead();
  const auto exposed = [&](SpaceSet spaces, const Counts& enemies, Level goal) {
    int points = 0;
    for (const Space space : spaces) {
      const int levels =
          std::min(most_winter_levels, std::abs(static_cast<int>(goal) - state.levels[space]));
      const bool breaks = enemies.sum(adjacent(space)) >= std::abs(lead[space]);
      points += int{breaks} * levels * population[space];
    }
    return static_cast<std::int8_t>(points);
  };
  const SpaceSet loyalty = loyalty_spaces(state);
  const SpaceSet committees = committee_spaces(state);
  const Counts french_led = state[rebellion_cubes].only(state.with(Piece::french_regular));
  const SpaceSet raids =
      raid_spaces(state) & in_or_adjacent(state.with(Piece::underground_war_party));
  return {{exposed(committees, state[british_cubes], Level::active_opposition),
           exposed(loyalty, state[patriot_units], Level::active_support),
           exposed(loyalty, french_led, Level::active_support),
           exposed(committees & provinces, state[war_parties], Level::active_opposition)},
          static_cast<std::int8_t>(population.sum(raids))};
}

}  // namespace coinsim::liberty
