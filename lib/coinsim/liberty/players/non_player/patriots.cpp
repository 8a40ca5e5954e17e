// The non-player Patriots (8.5).
#include "coinsim/liberty/players/non_player/turn.h"

namespace coinsim::liberty::bots::patriot_boxes {
namespace {

using enum Piece;

constexpr int most_spaces = 4;

// 8.5.1
bool persuasion(Turn& t) {
  if (!t.may_begin(Verb::persuade)) return false;
  while (t.action.special_spaces().size() < 3) {
    const auto space = t.choose(persuasion_spaces(t.state) - t.action.special_spaces(),
                                first(t.state.with(patriot_fort)));
    if (!space) break;
    t.give("8.5.1: Persuasion, first at Forts", {Verb::persuade, space});
  }
  return t.action.special().has_value();
}

// 8.5.1: within the box's own priority, the strike that adds, or else removes, the most Control.
bool strike_for_control(Turn& t, Verb verb, const char* box, const Strikes& strikes,
                        const Counts& indians_hit, auto priority) {
  const SpaceSet spaces = strikes.spaces() & t.open_to(verb);
  if (!spaces) return false;
  const Counts hit = max(strikes.units.only(all_spaces - strikes.razes), Counts(strikes.razes));
  const Control now = control_after(t.state);
  const Control after = control_after(
      t.state, {indians_hit - hit, 0 - indians_hit, 0 - Counts(strikes.razes | (hit == 2))});
  const auto space = t.choose(spaces, priority,
                              first((population + 1).only(after.rebellion - now.rebellion),
                                    (population + 1).only(now.british - after.british)));
  t.give(box, strikes.order(t, verb, *space));
  return true;
}

bool partisans(Turn& t) {
  if (!t.may(Verb::partisans)) return false;
  const Strikes strikes(t, Verb::partisans);
  const Counts parties = min(strikes.units, t.state[war_parties]);
  return strike_for_control(t, Verb::partisans, "8.5.1: Partisans", strikes,
                            parties + Counts(strikes.razes),
                            first(strikes.razes, parties, strikes.units));
}

bool skirmish(Turn& t) {
  if (!t.may(Verb::skirmish)) return false;
  const Strikes strikes(t, Verb::skirmish);
  return strike_for_control(t, Verb::skirmish, "8.5.1: Skirmish", strikes, 0, first(strikes.razes));
}

bool persuade_if_broke(Turn& t) { return t.resources() == 0 && persuasion(t); }

// Ends a Command: says whether it was executed, and if so adds the Special Activity.
bool finish(Turn& t) {
  if (t.ready_for_special()) {
    first_possible(t, persuade_if_broke, partisans, skirmish, persuasion);
  }
  return t.executed();
}

// Gives an order of a Rally or Rabble-Rousing, which Persuasion may interrupt to pay for more.
void spend(Turn& t, const char* box, const Order& order) {
  t.give(box, order);
  if (!t.action.terms.free()) persuade_if_broke(t);
}

// 8.5.1: the text asks for any Royalist piece, and the flowchart perhaps for an Active one.
SpaceSet battle_targets(const State& state) {
  return the_map &
         (state.rules.patriots_battle_active_only ? state.with(royalist_pieces - underground)
                                                  : state.with(royalist_pieces));
}

// 8.5.1
bool battle(Turn& t) {
  if (!t.may(Verb::battle)) return false;
  BattlePlan(t, battle_targets(t.state)).fight(t, "8.5.1: Battle where the Rebellion is stronger");
  return finish(t);
}

SpaceSet fort_sites(const State& state) {
  if (state.available(patriot_fort) == 0) return {};
  return rally_spaces(state) & state.with_room() & (state[patriot_units] >= 4);
}

// 8.5.2: all Militia but one Underground, at the selected Fort with the most.
void promote_militia(Turn& t) {
  const State& state = t.state;
  const auto space = t.choose(t.selected() & state.with(patriot_fort), most(state[militia]));
  if (!space) return;
  const int number =
      std::min(state.count(militia, *space) - int{state.count(underground_militia, *space) > 0},
               state.available(continental));
  if (number == 0) return;
  t.give("8.5.2: turn Militia into Continentals",
         {Verb::promote, space, pieces_to_remove(t.faction, state.in(*space), militia, number)});
}

// 8.5.2
void regroup_militia(Turn& t, SpaceSet spaces) {
  const State& state = t.state;
  if (!spaces) return;
  // As many as can leave without changing Control.
  const Counts lead = state.royalist_lead();
  const SpaceSet contested = (lead == 0) & state.with(british_pieces);
  const Counts spare =
      min(state[active_militia],
          (-1 - lead).only(lead < 0) + Counts(any_number).only((lead >= 0) - contested));
  hide_at_one_of(t, "8.5.2: hide Active Militia at a Fort", spaces, spare);
}

// 8.5.2
bool rally(Turn& t) {
  if (!t.may(Verb::rally)) return false;
  const State& state = t.state;
  const auto open = [&] { return (rally_spaces(state) & t.here(most_spaces)) - t.selected(); };
  const auto for_militia = [&] {
    return state.available(underground_militia) > 0 ? open() - reserves : SpaceSet{};
  };
  const auto place = [&](const char* box, std::optional<Space> space) {
    if (!space) return false;
    const int number =
        std::min(militia_allowed(state, *space), state.available(underground_militia));
    spend(t, box, {Verb::rally, space, {{underground_militia, number}}});
    return true;
  };

  while (const auto space = t.choose(open() & fort_sites(state), first(cities), most_population)) {
    spend(t, "8.5.2: build a Fort",
          {Verb::build, space, pieces_to_remove(t.faction, state.in(*space), patriot_units, 2)});
  }
  const SpaceSet at_forts = state.with(patriot_fort);
  while (place("8.5.2: Militia to a bare Fort",
               t.choose((for_militia() & at_forts) - state.with(rebellion_pieces & units)))) {
  }
  if (state.available(continental) > 0) {
    place("8.5.2: Militia to the Fort with the most",
          t.choose(for_militia() & at_forts, most(state[militia])));
  }
  promote_militia(t);
  if (state.available(patriot_fort) > 0) {
    place("8.5.2: Militia toward the next Fort",
          t.choose(for_militia() - at_forts, most(state[patriot_units])));
  }
  while (const SpaceSet spaces = for_militia()) {
    const Counts number = min(max(1, (state[patriot_fort] + population).only(at_forts)),
                              state.available(underground_militia));
    const bool placed = place("8.5.2: Militia to change Control",
                              t.choose(spaces & changes_control(state, {.rebels = number}),
                                       first(cities), most_population)) ||
                        place("8.5.2: Militia where Opposition can rise",
                              t.choose(spaces - state.at(Level::active_opposition), first(cities),
                                       most_population));
    if (!placed) break;
  }
  regroup_militia(t, open() & at_forts);
  return finish(t);
}

SpaceSet rousable(const State& state) {
  return (rabble_spaces(state) & populated) - state.at(Level::active_opposition);
}

// 8.5.3
bool rabble_rousing(Turn& t) {
  if (!t.may(Verb::rabble_rouse)) return false;
  while (const auto space = t.choose((rousable(t.state) & t.here()) - t.selected(),
                                     first(t.state.at(Level::active_support)), most_population)) {
    spend(t, "8.5.3: Rabble-Rouse, first at Active Support", {Verb::rabble_rouse, space});
  }
  return finish(t);
}

// 8.5.4
bool march(Turn& t) { return march_patriots(t) && finish(t); }

bool select(Turn& t) {
  const State& state = t.state;
  const Counts strength =
      state[rebellion_cubes] + leader_counts(state, factions_of(Side::rebellion));
  const SpaceSet outnumbered = battle_targets(state) & state.with(rebellion_cubes) &
                               (strength > state[royalist_pieces - underground]);
  if (t.diamond(bool{outnumbered}, "8.5.1: Rebel cubes and Leaders outnumber the Active Royalists",
                "8.5.1: nowhere do Rebel cubes and Leaders outnumber the Active Royalists")) {
    return first_command(t, battle, rally, rabble_rousing);
  }
  if (t.diamond(bool{fort_sites(state)}, "8.5.2: Rally would build a Fort",
                "8.5.2: Rally would build no Fort") ||
      !t.rolls_under(6, state.on_map(underground_militia) + 1,
                     "8.5.2: a D6 is not over the Underground Militia",
                     "8.5.2: a D6 is over the Underground Militia")) {
    return first_command(t, rally, rabble_rousing);
  }
  if (t.diamond(bool{rousable(state)}, "8.5.3: Rabble-Rousing would shift a space",
                "8.5.4: Rabble-Rousing would shift nothing")) {
    return first_command(t, rabble_rousing, rally);
  }
  return first_command(t, march, rally, rabble_rousing);
}

bool command(Turn& t) { return first_possible(t, battle, rally, rabble_rousing, march); }

bool special(Turn& t) { return first_possible(t, partisans, skirmish); }

}  // namespace
}  // namespace coinsim::liberty::bots::patriot_boxes

const coinsim::liberty::bots::Flowchart coinsim::liberty::bots::patriot_flowchart{
    patriot_boxes::select, patriot_boxes::command, patriot_boxes::special};
