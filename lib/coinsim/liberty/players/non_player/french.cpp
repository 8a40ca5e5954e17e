// The non-player French (8.6).
#include "coinsim/liberty/players/non_player/turn.h"

namespace coinsim::liberty::bots::french_boxes {
namespace {

using enum Piece;

// 8.6.1
bool make_available(Turn& t) {
  const int recruits = french_recruits(t.state);
  if (t.state.squadrons[Space::unavailable] > 0) {
    t.give("8.6.1: prepare a Squadron", {.verb = Verb::prepare, .number = 1});
  } else if (recruits > 0) {
    t.give("8.6.1: prepare Regulars",
           {.verb = Verb::prepare, .pieces = {{french_regular, recruits}}});
  }
  return t.action.special().has_value();
}

// 8.6.1, 8.6.3. `owed` is what the Battles selected will cost.
bool prepare_after_paying(Turn& t, int owed) {
  if (!t.may_begin(Verb::prepare)) return false;
  if (!t.state.treaty) return make_available(t);
  const int waiting =
      t.state.count(french_regular, Space::unavailable) + t.state.squadrons[Space::unavailable];
  if (t.rolls_under(6, waiting + 1, "8.6.3: a D6 is at most the Unavailable pieces",
                    "8.6.3: a D6 is over the Unavailable pieces")) {
    return make_available(t);
  }
  if (t.resources() > owed) return false;
  t.give("8.6.3: prepare Resources, having none", {Verb::prepare});
  return true;
}

bool prepare(Turn& t) { return prepare_after_paying(t, 0); }

// 8.6.3
bool skirmish(Turn& t) {
  if (!t.may_begin(Verb::skirmish)) return false;
  const Strikes strikes(t, Verb::skirmish);
  const auto space =
      t.choose(strikes.spaces() & t.open_to(Verb::skirmish), first(Space::west_indies));
  if (space) {
    t.give("8.6.3: Skirmish, first in the West Indies", strikes.order(t, Verb::skirmish, *space));
  }
  return space.has_value();
}

// 8.6.3
bool naval_pressure(Turn& t) {
  if (!t.may_begin(Verb::naval_pressure) || t.state.squadrons[Space::west_indies] == 0) {
    return false;
  }
  t.give("8.6.3: Naval Pressure adds a Blockade", {Verb::naval_pressure});
  return true;
}

bool finish(Turn& t) {
  first_possible(t, skirmish, prepare, naval_pressure);
  return true;
}

// 8.6.1, 8.6.3
bool hortalez(Turn& t) {
  // It selects no space, so it cannot involve the Leader in a Brilliant Stroke.
  if (!t.may(Verb::hortalez) || t.resources() == 0 || t.leader) return false;
  const int payment =
      std::min(t.resources(), t.roll(3, "8.6.1: a D3 of Resources for the Patriots"));
  t.action.execute({.verb = Verb::hortalez, .number = payment});
  return finish(t);
}

// 8.6.2
bool mobilize(Turn& t) {
  const State& state = t.state;
  const bool has_militia = state.available(underground_militia) > 0;
  const Piece piece = has_militia ? underground_militia : continental;
  const int number = std::min(has_militia ? 2 : 1, state.available(piece));
  if (!t.may(Verb::mobilize) || number == 0) return false;
  const SpaceSet won =
      control_after(state, {.rebels = number}).rebellion - state.rebellion_control();
  const auto space = t.choose(mobilization_spaces(state) & t.open(),
                              first((population + 1).only(won), state[patriot_units]));
  if (!space) return false;
  t.give("8.6.2: mobilize agents, first to add Control",
         {Verb::mobilize, space, {{piece, number}}});
  return finish(t);
}

// 8.6.4
bool muster(Turn& t) {
  const State& state = t.state;
  const int number = std::min(most_french_mustered, state.available(french_regular));
  if (!t.may(Verb::muster) || !t.action.affords({2}) || number == 0) return false;
  const bool overseas = number < 4 && !state.rebellion_control().has(Space::west_indies);
  const SpaceSet spaces =
      french_muster_spaces(state) & t.here() & (overseas ? Space::west_indies : the_map);
  const auto space = t.choose(spaces, first(state.with(continental)));
  if (!space) return false;
  t.give(overseas ? "8.6.4: Muster the last Regulars in the West Indies"
                  : "8.6.4: Muster, first with Continentals",
         {Verb::muster, space, {{french_regular, number}}});
  return finish(t);
}

// 8.6.5
bool march(Turn& t) { return march_french(t) && finish(t); }

// 8.6.6
bool battle(Turn& t) {
  if (!t.may(Verb::battle)) return false;
  const BattlePlan plan(t, the_map & t.state.with(british_pieces));
  if (plan.count == 0) return false;
  // 8.3.7: in a Brilliant Stroke a Skirmish may share the space, and could leave nobody to Battle.
  const bool special_first = t.action.terms.kind == Terms::Kind::turn;
  if (!naval_pressure(t) && special_first && !skirmish(t)) prepare_after_paying(t, plan.cost);
  plan.fight(t, "8.6.6: Battle where the Rebellion is stronger");
  if (!special_first) first_possible(t, skirmish, prepare);
  return true;
}

bool select(Turn& t) {
  const State& state = t.state;
  if (!state.treaty) {
    const bool provided = t.rolls_under(3, state.resources[Faction::patriots] + 1,
                                        "8.6.2: a D3 is not over the Patriots' Resources",
                                        "8.6.1: a D3 is over the Patriots' Resources");
    return provided ? first_command(t, mobilize, hortalez) : hortalez(t);
  }
  if (t.rolls_under(6, state.available(french_regular),
                    "8.6.4: a D6 is under the Available Regulars",
                    "8.6.4: a D6 is not under the Available Regulars")) {
    return first_command(t, muster, hortalez);
  }
  const Counts strength =
      state[rebellion_cubes] + leader_counts(state, factions_of(Side::rebellion));
  const SpaceSet outnumbered =
      the_map & state.with(british_pieces) & (strength > state[british_pieces]);
  if (t.diamond(bool{outnumbered}, "8.6.6: Rebel cubes and Leaders outnumber the British",
                "8.6.5: nowhere do Rebel cubes and Leaders outnumber the British")) {
    return first_command(t, battle, march, muster, hortalez);
  }
  return first_command(t, march, muster, hortalez);
}

bool command(Turn& t) { return first_possible(t, mobilize, muster, battle, march, hortalez); }

bool special(Turn& t) { return skirmish(t); }

}  // namespace
}  // namespace coinsim::liberty::bots::french_boxes

const coinsim::liberty::bots::Flowchart coinsim::liberty::bots::french_flowchart{
    french_boxes::select, french_boxes::command, french_boxes::special};
