#include "coinsim/liberty/players/non_player/turn.h"

#include "coinsim/liberty/rules/game/support.h"

namespace coinsim::liberty::bots {
namespace {

int attack_level(const Battle& battle) { return prepare(battle).force[Role::attacker].level(); }

// 8.5.1, 8.6.6: the ally pays to bring its cubes, or else only for what betters the odds.
bool ally_would_help(const State& state, Faction attacker, Space space) {
  if (!ally_could_join(state, attacker, space)) return false;
  return state.count(pieces_of(ally_of(attacker)) & cubes, space) > 0 ||
         advantage(planned_battle(state, attacker, space, true)) >
             advantage(planned_battle(state, attacker, space, false));
}

}  // namespace

Strikes::Strikes(const Turn& t, Verb verb) : rule(strike_of(verb, t.faction)) {
  const Counts& strikers = t.state[rule.striker];
  const SpaceSet strong = strikers >= rule.heavy_strikers();
  units = min(t.state[rule.targets], Counts(strikers > 0) + Counts(strong));
  razes = (strong & t.state.with(rule.stronghold)) - t.state.with(rule.guards);
  const Rules& rules = t.state.rules;
  if (rules.patriots_strike_one && t.faction == Faction::patriots) units = min(units, 1);
  if (rules.british_skirmish_spares_forts && t.faction == Faction::british) razes = {};
}

Order Strikes::order(const Turn& t, Verb verb, Space space) const {
  if (razes.has(space)) return {verb, space, {{rule.stronghold, 1}}};
  return {verb, space, pieces_to_remove(t.faction, t.state.in(space), rule.targets, units[space])};
}

void hide_at_one_of(Turn& t, const char* box, SpaceSet homes, const Counts& spare) {
  const Piece active = as_active(underground_of(t.side()));
  const SpaceSet origins = spare > 0;
  const auto home = t.choose(homes & (adjacent(origins) | t.state.with(active)));
  if (!home) return;
  for (const Space from : (origins & adjacent(*home))) {
    t.give(box, {Verb::regroup, home, {{active, spare[from]}}, from});
  }
  if (!t.selected().has(*home)) t.give(box, {Verb::regroup, home});
}

Battle planned_battle(const State& state, Faction attacker, Space space, bool with_ally) {
  Battle battle = battle_in(state, space, attacker);
  battle.ally_paid = with_ally;
  if (attacker == Faction::british && with_ally) {
    // 8.4.3: War Parties make up the Tories, but never the last Underground one.
    const Pieces& there = battle.pieces;
    const int willing =
        there[Piece::active_war_party] + std::max(0, there[Piece::underground_war_party] - 1);
    Battle joined = battle;
    joined.common_cause =
        std::clamp(there[Piece::british_regular] - there[Piece::tory], 0, willing);
    // 8.4.4: only to raise the Force Level, to which an Active War Party already gives a half.
    if (joined.common_cause > 0 && attack_level(joined) > attack_level(battle)) return joined;
  }
  return battle;
}

std::optional<Space> best_battle(const Bot& bot, SpaceSet spaces) {
  const State& state = bot.state;
  if (bot.faction == Faction::british) return bot.choose(spaces, most(state[british_pieces]));
  if (bot.faction == Faction::french) return bot.choose(spaces, most_population);
  return bot.choose(spaces,
                    first(state.led_by(Leader::washington), population, state[Piece::village]));
}

BattlePlan::BattlePlan(Turn& t, SpaceSet spaces) {
  const State& state = t.state;
  const bool is_british = t.faction == Faction::british;
  int ally_cost = 0;
  const auto plan = [&](Space space) {
    const bool with_ally = is_british
                               ? t.may_begin(Verb::common_cause)
                               : ally_would_help(state, t.faction, space) &&
                                     t.action.affords({0, ally_cost + ally_fee(state, t.faction)});
    return planned_battle(state, t.faction, space, with_ally);
  };
  spaces &= t.here() & battle_spaces(state, t.faction);
  while (count < t.action.spaces_left() && t.action.affords({count + 1})) {
    for (const Space space : spaces) {
      if (!favourable(plan(space))) spaces -= space;
    }
    const auto space = best_battle(t, spaces);
    if (!space) break;
    const Battle battle = plan(*space);
    if (!is_british && battle.ally_paid) ally_cost += ally_fee(state, t.faction);
    common_cause |= battle.common_cause > 0;
    orders[count++] = {
        .verb = Verb::battle,
        .space = space,
        .pieces = {{Piece::underground_war_party, battle.common_cause}},
        .alone = !is_british && !battle.ally_paid && ally_could_join(state, t.faction, *space)};
    t.battles |= *space;
    spaces -= *space;
  }
  cost = t.action.terms.free() ? 0 : count;
}

void BattlePlan::fight(Turn& t, const char* box) const {
  for (const Order& order : std::span(orders).first(count)) {
    // A Rally after an earlier Battle may have drawn the attackers away.
    t.offer(box, order);
  }
  t.battles = {};
}

std::optional<Space> best_reward(const Bot& bot, SpaceSet spaces, const Counts& levels) {
  Counts markers;
  for (const Space space : spaces) markers[space] = markers_in(bot.state, space);
  return bot.choose(
      spaces & (levels > 0), least(markers),
      most(shift_value(bot.state, Side::royalist, levels, Level::active_support).net()));
}

}  // namespace coinsim::liberty::bots
