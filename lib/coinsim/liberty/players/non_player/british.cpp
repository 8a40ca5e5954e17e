// The non-player British (8.4).
#include "coinsim/liberty/players/non_player/turn.h"
#include "coinsim/liberty/rules/game/support.h"

namespace coinsim::liberty::bots::british_boxes {
namespace {

using enum Piece;

constexpr int most_spaces = 4;

// 8.4.1: two Rebellion cubes, first of the type that is least in the space.
Pieces scarcest_cubes(const Pieces& there) {
  const bool french_first = there[french_regular] <= there[continental];
  const Piece scarce = french_first ? french_regular : continental;
  const Piece other = french_first ? continental : french_regular;
  const int taken = std::min(2, there[scarce]);
  return {{scarce, taken}, {other, std::min(2 - taken, there[other])}};
}

// 8.4.1
bool skirmish(Turn& t) {
  if (!t.may(Verb::skirmish)) return false;
  const State& state = t.state;
  const Strikes strikes(t, Verb::skirmish);
  const Counts cubes_hit = min(state[rebellion_cubes], 2);
  const SpaceSet lone_rebel = state[rebellion_pieces] == 1;
  const auto space = t.choose(strikes.spaces() & t.open_to(Verb::skirmish),
                              first(Space::west_indies, state[british_regular] == 1, cubes_hit,
                                    lone_rebel & cities, lone_rebel, cities));
  if (!space) return false;
  if (cubes_hit[*space] > 0) {
    t.give("8.4.1: Skirmish for the most cubes",
           {Verb::skirmish, space, scarcest_cubes(state.in(*space))});
  } else {
    t.give(
        "8.4.1: Skirmish for one piece",
        {Verb::skirmish, space, {{strikes.razes.has(*space) ? patriot_fort : active_militia, 1}}});
  }
  return true;
}

// 8.4.1
bool naval_pressure(Turn& t) {
  if (!t.may_begin(Verb::naval_pressure)) return false;
  if (!t.state.blockaded()) {
    t.give("8.4.1: Naval Pressure for Resources", {Verb::naval_pressure});
  } else if (t.state.leader[t.faction] != Leader::howe) {
    t.give("8.4.1: Naval Pressure to lift a Blockade", {Verb::naval_pressure});
  }
  return t.action.special().has_value();
}

bool skirmish_or_naval_pressure(Turn& t) {
  return !t.action.special() && first_possible(t, skirmish, naval_pressure);
}

// 8.4.1: Regulars that may leave each space.
Counts spare_for_garrison(const Turn& t) {
  const State& state = t.state;
  const SpaceSet keep_one = populated - state.at(Level::active_support);
  const SpaceSet held = state.british_control();
  const Counts spare = state[british_regular] - Counts(keep_one);
  const Counts surplus = (state.royalist_lead() - 2).only(held) + spare.only(all_spaces - held);
  return max(min(spare, surplus), 0).only((t.origins & the_map) - state.blockaded());
}

// Fills the Cities that can get all they `need`, in the order of the priorities.
// 8.1.1: the `spare` Regulars are counted before any moves, so an arrival frees no other to leave.
template <class Need, class... Priorities>
void reinforce(Turn& t, Counts& spare, const char* box, Need need, Priorities... priorities) {
  for (;;) {
    const SpaceSet open = t.action.spaces_left() > 0 ? t.where : t.selected();
    const Counts wanted = need();
    const SpaceSet wanting =
        ((garrison_cities(t.state) & open) - t.action.closed_to(Verb::garrison)) & (wanted > 0);
    if (!wanting) return;
    if (t.executed()) spare = min(spare, spare_for_garrison(t));
    const auto city = t.choose(wanting & (spare.sum(the_map) - spare >= wanted), priorities...);
    if (!city) return;

    for (int left = wanted[*city]; left > 0;) {
      const Space from = *t.choose((spare > 0) - *city);
      const int number = std::min<int>(left, spare[from]);
      spare[from] -= number;
      t.give(box, {Verb::garrison, city, {{british_regular, number}}, from});
      left -= number;
    }
  }
}

// 8.4.1
bool garrison(Turn& t) {
  const State& state = t.state;
  if (!t.may(Verb::garrison) || !t.action.affords({2})) return false;
  // 8.3.7: in a Brilliant Stroke the Command must be known to be possible first.
  const bool special_first = t.action.terms.kind == Terms::Kind::turn;
  if (special_first) first_possible(t, naval_pressure, skirmish);

  Counts spare = spare_for_garrison(t);
  reinforce(
      t, spare, "8.4.1: Garrison just enough to add Control",
      [&] { return max(1 - state.royalist_lead(), 1).only(cities - state.british_control()); },
      first(state[rebellion_pieces].only(state[patriot_fort] == 0), Space::new_york_city));
  reinforce(t, spare, "8.4.1: Garrison a Regular where Support can rise", [&] {
    return Counts(state.british_control() - state.at(Level::active_support) -
                  state.with(british_regular));
  });
  reinforce(
      t, spare, "8.4.1: Garrison up to three cubes",
      [&] { return (3 - state[british_cubes]).only(state.british_control()); },
      first(state.with(underground_militia)));
  if (!t.executed()) return false;

  const SpaceSet reached = t.action.terms.spaces == 1 ? t.selected() : cities;
  if (const auto city =
          t.choose(displacement_cities(state) & reached, most(state[rebellion_pieces]))) {
    t.give("8.4.1: displace the most Rebels",
           {.verb = Verb::displace,
            .space = t.choose(adjacent(*city), most(state.opposition()), least(state.support()),
                              least(population)),
            .from = city});
  }
  if (!special_first && t.ready_for_special()) first_possible(t, naval_pressure, skirmish);
  return true;
}

SpaceSet open_to_muster(const Turn& t) {
  return t.here(most_spaces) - t.action.closed_to(Verb::muster);
}

void muster_regulars(Turn& t) {
  const State& state = t.state;
  const int number = std::min(most_regulars_mustered, state.available(british_regular));
  if (number == 0 || !t.action.terms.musters.has(british_regular)) return;
  const auto space =
      t.choose(regular_spaces(state) & open_to_muster(t), first(the_map),
               first((state.levels > -2) & (state.levels < 2)),
               first(control_after(state, {.british = number}).british - state.british_control(),
                     state.with(tory) - state.with(british_regular)),
               most_population);
  if (space) t.give("8.4.2: Muster Regulars", {Verb::muster, space, {{british_regular, number}}});
}

void muster_tories(Turn& t) {
  const State& state = t.state;
  while (state.available(tory) > 0) {
    const SpaceSet spaces = (tory_spaces(state) & open_to_muster(t)) - t.action.progress.placed;
    if (!spaces) return;
    const Counts number = min(tories_allowed(state), state.available(tory));
    const auto place = [&](const char* box, std::optional<Space> space) {
      if (space) t.give(box, {Verb::muster, space, {{tory, number[*space]}}});
      return space.has_value();
    };
    const bool placed =
        place("8.4.2: Tories to join lone Regulars",
              t.choose((spaces & state.with(british_regular)) - state.with(tory),
                       first(t.selected()))) ||
        place("8.4.2: Tories to change Control",
              t.choose(spaces & changes_control(state, {.british = number}), most_population)) ||
        place(
            "8.4.2: Tories to a thinly held Colony",
            t.choose((spaces & colonies & (state[british_cubes] < 5)) - state.with(british_fort)));
    if (!placed) return;
  }
}

void reward_or_build(Turn& t) {
  const State& state = t.state;
  const SpaceSet spaces = muster_spaces(t.action) & open_to_muster(t);
  if (!spaces) return;

  const int deficit = state.total_opposition() - state.total_support();
  if (state.available(british_fort) == 0 ||
      t.rolls_under(3, deficit, "8.4.2: Opposition is over Support plus a D3",
                    "8.4.2: Opposition is not over Support plus a D3")) {
    Counts levels;
    for (const Space space : (spaces & loyalty_spaces(state))) {
      const int fee = t.selected().has(space) || t.action.terms.free() ? 0 : 1;
      levels[space] = loyalty_levels(state, space, t.resources() - fee);
    }
    if (const auto space = best_reward(t, narrow(levels > 0, first(t.selected())), levels)) {
      t.give("8.4.2: Reward Loyalty",
             {.verb = Verb::reward, .space = space, .number = levels[*space]});
      return;
    }
  }
  if (state.available(british_fort) == 0) return;
  const SpaceSet sites =
      (colonies & state.with_room() & (state[british_cubes] >= 5)) - state.with(british_fort);
  if (const auto space = t.choose(spaces & sites, first(t.selected()))) {
    t.give("8.4.2: build a Fort",
           {Verb::build, space, pieces_to_remove(t.faction, state.in(*space), british_cubes, 3)});
  }
}

// 8.4.2
bool muster(Turn& t) {
  if (!t.may(Verb::muster)) return false;
  muster_regulars(t);
  muster_tories(t);
  reward_or_build(t);
  if (t.ready_for_special()) skirmish_or_naval_pressure(t);
  return t.executed();
}

// 8.4.3
bool march(Turn& t) {
  if (!march_british(t)) return false;
  if (t.ready_for_special()) skirmish_or_naval_pressure(t);
  return true;
}

// 8.4.4
bool battle(Turn& t) {
  if (!t.may(Verb::battle)) return false;
  const BattlePlan plan(t, all_spaces);
  if (plan.count == 0) return false;
  const bool special_first = t.action.terms.kind == Terms::Kind::turn;
  if (!plan.common_cause && special_first) skirmish_or_naval_pressure(t);
  plan.fight(t, "8.4.4: Battle where the Royalists are stronger");
  if (!special_first) skirmish_or_naval_pressure(t);
  return true;
}

bool select(Turn& t) {
  const State& state = t.state;
  if (t.diamond(state.on_map(british_regular) >= 10 &&
                    ((cities & state.rebellion_control()) - state.with(patriot_fort)),
                "8.4.1: ten Regulars are out, and Rebels hold a City with no Fort",
                "8.4.1: under ten Regulars are out, or Rebels hold no City without a Fort")) {
    return first_command(t, garrison, muster, march);
  }
  if (t.rolls_under(6, state.available(british_regular),
                    "8.4.2: a D6 is under the Available Regulars",
                    "8.4.2: a D6 is not under the Available Regulars")) {
    return first_command(t, muster, march);
  }
  const Counts strength = state[british_regular] + leader_counts(state, Faction::british);
  const Counts enemy = state[rebellion_pieces] + leader_counts(state, factions_of(Side::rebellion));
  const SpaceSet outnumbered = (state[rebellion_pieces - underground] >= 2) & (strength > enemy);
  if (t.diamond(bool{outnumbered}, "8.4.4: Regulars outnumber two or more Active Rebels",
                "8.4.3: nowhere do Regulars outnumber two Active Rebels")) {
    return first_command(t, battle, march, muster);
  }
  return first_command(t, march, muster);
}

bool command(Turn& t) { return first_possible(t, garrison, muster, battle, march); }

bool special(Turn& t) { return skirmish(t); }

}  // namespace
}  // namespace coinsim::liberty::bots::british_boxes

const coinsim::liberty::bots::Flowchart coinsim::liberty::bots::british_flowchart{
    british_boxes::select, british_boxes::command, british_boxes::special};
