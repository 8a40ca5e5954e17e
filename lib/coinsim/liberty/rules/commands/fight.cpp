// The Battle Command, and all that a Battle does to the board.
#include "coinsim/liberty/rules/commands/rules.h"

namespace coinsim::liberty {
namespace {

// 3.6.1: the British or Patriots decide for a defence, unless their ally stands alone.
Faction commander(const Battle& battle, Role role) {
  if (role == Role::attacker) return battle.attacker;
  const Faction senior = factions_of(battle.side(role)).front();
  return battle.pieces.count(pieces_of(senior)) > 0 ? senior : ally_of(senior);
}

// 3.6.8
void win_the_day(Game& game, Space space, Side winner, int levels) {
  State& state = game.state;
  const Level goal = goal_of(winner);
  for (levels -= state.shift(space, levels, goal); levels > 0; --levels) {
    const SpaceSet open = (adjacent(space) & populated) - state.at(goal);
    const auto next = game.ask_space(Topic::spill, factions_of(winner).front(), open, Need::may);
    if (!next) break;
    state.shift(*next, 1, goal);
  }
  if (winner == Side::royalist) return;

  grant(game, Faction::patriots, {.verbs = Verb::rally, .spaces = 1});
  while (state.blockaded().has(space)) {
    const auto city =
        game.ask_space(Topic::reblockade, Faction::french, cities - space, Need::may, {space});
    if (!city) break;
    --state.squadrons[space];
    ++state.squadrons[*city];
  }
}

// The order's War Parties are Common Cause. The ally joins if it can pay, unless left out.
Price check_battle(const Action& action, const Order& order) {
  const Space space = *order.space;
  const Faction attacker = action.faction;
  if (action.progress.selected.has(space)) return "3.1: a space is selected only once";
  if (!battle_spaces(action.state, attacker).has(space)) {
    return "3.2.4, 3.3.3, 3.5.5: a Battle needs the faction's own pieces and an enemy's";
  }
  const int common_cause = order.pieces.count();
  if (common_cause > 0 && (attacker != Faction::british || (order.pieces.kinds() - war_parties) ||
                           common_cause > action.state.count(war_parties, space))) {
    return "4.2.1: a Battle names only War Parties there that join the British in Common Cause";
  }
  const Cost together{.own = 1, .ally = ally_fee(action.state, attacker), .ally_joins = true};
  const bool with_ally =
      !order.alone && ally_could_join(action.state, attacker, space) && action.affords(together);
  return with_ally ? together : Cost{1};
}

void give_battle(Action& action, const Order& order) {
  const Space space = *order.space;
  Battle declared = battle_in(action.state, space, action.faction);
  declared.ally_paid = action.progress.ally_paid.has(space);
  declared.common_cause = order.pieces.count();
  fight(action.game, space, declared);
}

}  // namespace

constexpr Rule rule::battle{check_battle, give_battle};

SpaceSet battle_spaces(const State& state, Faction attacker) {
  switch (attacker) {
    case Faction::british: return state.with(british_pieces) & state.with(rebellion_pieces);
    case Faction::patriots: return state.with(patriot_pieces) & state.with(royalist_pieces);
    case Faction::french: return state.with(Piece::french_regular) & state.with(royalist_pieces);
    default: return {};
  }
}

bool ally_could_join(const State& state, Faction attacker, Space space) {
  return attacker != Faction::british && state.count(pieces_of(ally_of(attacker)), space) > 0;
}

void fight(Game& game, Space space, Battle battle) {
  // 3.6.3
  for (const Role role : both_roles) {
    const int most = can_activate(battle, role);
    if (most == 0) continue;
    const Context about{space, role == Role::defender ? pieces_of(battle.side(role)) : PieceSet{}};
    battle.activates[role] =
        game.ask_number(Topic::activate, commander(battle, role), 0, most, 0, about);
  }
  if (!game.halted() && !game.players[battle.attacker]->fights(battle)) return;
  const PreparedBattle prepared = prepare(battle);
  for (const Piece hidden : underground) {
    game.state.flip(hidden, battle.pieces[hidden] - prepared.pieces[hidden], space);
  }

  // 3.6.4 to 3.6.7
  PerRole<int> rolls;
  for (const Role role : both_roles) {
    rolls[role] = game.roll(commander(battle, role), prepared.dice(role));
  }
  if (game.observer != nullptr) game.observer->noted({space, battle, rolls}, game.state);
  const Outcome outcome = resolve(prepared, rolls[Role::attacker], rolls[Role::defender]);
  for (const Role role : both_roles) game.lose(outcome.losses[role].removed, space);
  game.resolve_leaders();

  const Verdict& verdict = outcome.verdict;
  if (verdict.wins_the_day) {
    win_the_day(game, space, prepared.side(*verdict.winner), std::abs(verdict.shift));
  }
}

}  // namespace coinsim::liberty
