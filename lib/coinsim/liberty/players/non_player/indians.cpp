// The non-player Indians (8.7).
#include "coinsim/liberty/players/non_player/turn.h"

namespace coinsim::liberty::bots::indian_boxes {
namespace {

using enum Piece;

// 8.7.1
bool trade(Turn& t) {
  if (!t.may_begin(Verb::trade)) return false;
  const auto space = t.choose(trade_spaces(t.state), most(t.state[underground_war_party]));
  if (space) t.give("8.7.1: Trade where most are Underground", {Verb::trade, space});
  return space.has_value();
}

// 8.7.1
bool war_path(Turn& t) {
  if (!t.may(Verb::war_path)) return false;
  const State& state = t.state;
  const Strikes strikes(t, Verb::war_path);
  const Counts with_brant(state.led_by(Leader::brant) & (state[militia] > strikes.units));
  const auto space =
      t.choose(strikes.spaces() & t.open_to(Verb::war_path),
               first(strikes.razes, strikes.units + with_brant), first(state.with(village)));
  if (space) t.give("8.7.1: War Path, first for a Fort", strikes.order(t, Verb::war_path, *space));
  return space.has_value();
}

bool may_plunder(const Turn& t) {
  return t.may_begin(Verb::plunder) && t.state.resources[Faction::patriots] > 0;
}

// 8.7.1
bool plunder(Turn& t) {
  if (!may_plunder(t)) return false;
  const auto space = t.choose(plunder_spaces(t.action), most_population);
  if (space) t.give("8.7.1: Plunder the highest Population", {Verb::plunder, space});
  return space.has_value();
}

bool trade_if_broke(Turn& t) { return t.resources() == 0 && trade(t); }

// Ends a Command: says whether it was executed, and if so adds the Special Activity.
bool finish(Turn& t) {
  if (t.ready_for_special()) first_possible(t, plunder, trade_if_broke, war_path, trade);
  return t.executed();
}

// 8.7.1
bool raid(Turn& t) {
  if (!t.may(Verb::raid)) return false;
  const State& state = t.state;
  while (const SpaceSet targets = colonies & (state.levels < 0) & t.fresh(3)) {
    const SpaceSet ready = state.with(underground_war_party) & t.origins;
    const SpaceSet origins = ready - (state.with(village) & (state[war_parties] == 1));
    const SpaceSet canoe = origins & state.led_by(Leader::dragging_canoe);
    const SpaceSet far = canoe ? raid_reach(state, canoe.front()) : SpaceSet{};
    const SpaceSet reached = adjacent(origins) | far;
    const Counts surplus = state[war_parties] - state[rebellion_pieces];
    const SpaceSet plundered = may_plunder(t) ? surplus + Counts(reached) > 0 : SpaceSet{};
    const auto space = t.choose(targets & (ready | reached), first(plundered), most_population);
    if (!space) break;
    Order order{Verb::raid, space};
    if (reached.has(*space) && (!ready.has(*space) || surplus[*space] <= 0)) {
      order.from = t.choose((origins & adjacent(*space)) | (far.has(*space) ? canoe : SpaceSet{}));
      order.pieces = {{underground_war_party, 1}};
    }
    t.give("8.7.1: Raid, first where Plunder can follow", order);
    if (t.resources() == 0 && !t.action.terms.free()) first_possible(t, plunder, trade);
  }
  return finish(t);
}

// 8.7.2: the Provinces that Gather can still select and pay for.
SpaceSet open_to_gather(const Turn& t) {
  const SpaceSet spaces =
      (gather_spaces(t.state) & (t.leader ? *t.leader : t.where)) - t.selected();
  if (t.selected().size() == 4 || t.action.spaces_left() == 0) return {};
  if (t.action.affords({1})) return spaces;
  return t.selected() & reserves ? SpaceSet{} : spaces & reserves;
}

// 8.7.2
void regroup_war_parties(Turn& t) {
  const State& state = t.state;
  // As many as can leave without adding Rebellion Control.
  const Counts lead = state.royalist_lead();
  const Counts spare =
      min(state[active_war_party], lead.only(lead >= 0) + Counts(any_number).only(lead < 0));
  hide_at_one_of(t, "8.7.2: hide Active War Parties at a Village",
                 open_to_gather(t) & state.with(village), spare);
}

// 8.7.2
bool gather(Turn& t) {
  if (!t.may(Verb::gather)) return false;
  const State& state = t.state;
  const SpaceSet with_leader = state.leader_space[t.faction];
  const auto for_parties = [&] {
    return state.available(underground_war_party) > 0 ? open_to_gather(t) : SpaceSet{};
  };
  const auto place = [&](const char* box, std::optional<Space> space) {
    if (!space) return false;
    const int number =
        std::min(war_parties_allowed(state, *space), state.available(underground_war_party));
    t.give(box, {Verb::gather, space, {{underground_war_party, number}}});
    return true;
  };

  while (const auto space =
             t.choose(open_to_gather(t) & village_sites(state), first(with_leader))) {
    t.give("8.7.2: build a Village", {Verb::build, space,
                                      pieces_to_remove(t.faction, state.in(*space), war_parties,
                                                       village_price(state, *space))});
  }
  while (place("8.7.2: War Parties at Villages",
               t.choose(for_parties() & state.with(village),
                        first(state.with(rebellion_pieces), state[underground_war_party] == 0,
                              with_leader)))) {
  }
  for (int left = state.available(village) > 0 ? 2 : 0; left > 0; --left) {
    place("8.7.2: War Parties toward the next Village",
          t.choose(for_parties() & state.with_room(),
                   first(state[war_parties] == 2, state[war_parties] == 1)));
  }
  if (state.available(underground_war_party) == 0) regroup_war_parties(t);
  return finish(t);
}

// 8.7.3
bool march(Turn& t) { return march_indians(t) && finish(t); }

// 8.7.4: one War Party and the most cubes that can go without costing Control.
Pieces scouts(const Turn& t, Space from) {
  const Pieces there = t.state.in(from);
  const int lead = there.count(royalist_pieces) - there.count(rebellion_pieces);
  int room = any_number;
  if (lead >= 0) room = lead - 1;
  if (lead > 0) room = std::min(lead - 2, there.count(british_pieces) - 1);
  Pieces group{{there[active_war_party] > 0 ? active_war_party : underground_war_party, 1}};
  group[tory] = std::clamp(room / 2, 0, std::min(there[tory], there[british_regular]));
  group[british_regular] = std::clamp(room - group[tory], 0, there[british_regular]);
  return group;
}

// 8.7.4
bool scout(Turn& t) {
  if (!t.may(Verb::scout) || !t.action.affords({1, 1})) return false;
  const State& state = t.state;
  const SpaceSet at_forts = state.with(patriot_fort);
  const SpaceSet threatened = state.with(village) & state.with(rebellion_pieces);
  const auto targets = [&](Space from, int size) {
    const SpaceSet freed = state.rebellion_control() & (state.royalist_lead() + size >= 0);
    const SpaceSet open = adjacent(from) & provinces & t.where;
    const SpaceSet aims = open & (at_forts | threatened | freed);
    return aims || !state.rules.scout_without_target ? aims : open;
  };
  Counts sizes;
  for (const Space from : (t.origins & state.with(war_parties) & state.with(british_regular))) {
    const Pieces group = scouts(t, from);
    if (group[british_regular] > 0 && targets(from, group.count())) sizes[from] = group.count();
  }
  const auto from = t.choose(sizes > 0, most(sizes));
  if (!from) return false;
  const auto space =
      t.choose(targets(*from, sizes[*from]), first(at_forts, threatened, population));
  t.give("8.7.4: Scout with the most cubes", {Verb::scout, space, scouts(t, *from), from});
  if (const Strikes strikes(t, Verb::skirmish); strikes.spaces().has(*space)) {
    t.give("8.7.4: the Scout Skirmishes", strikes.order(t, Verb::skirmish, *space));
  }
  return finish(t);
}

bool select(Turn& t) {
  const State& state = t.state;
  if (t.rolls_under(6, state.total_opposition() - state.total_support() + 1,
                    "8.7.1: Support plus a D6 is at most Opposition",
                    "8.7.1: Support plus a D6 is over Opposition")) {
    return first_command(t, raid, gather, march);
  }
  const SpaceSet sites = village_sites(state);
  const bool can_pay = t.action.affords({sites & reserves ? 1 : 2});
  if (t.diamond(sites.several() && state.available(village) >= 2 && can_pay,
                "8.7.2: Gather would build two Villages",
                "8.7.2: Gather would not build two Villages") ||
      t.rolls_under(6, state.available(underground_war_party),
                    "8.7.2: a D6 is under the Available War Parties",
                    "8.7.2: a D6 is not under the Available War Parties")) {
    return first_command(t, gather, march);
  }
  if (t.diamond(bool{state.with(war_parties) & state.with(british_regular)},
                "8.7.4: a War Party stands with British Regulars",
                "8.7.3: no War Party stands with British Regulars")) {
    return first_command(t, scout, march, gather);
  }
  return first_command(t, march, gather);
}

bool command(Turn& t) { return first_possible(t, raid, gather, scout, march); }

bool special(Turn& t) { return war_path(t); }

}  // namespace
}  // namespace coinsim::liberty::bots::indian_boxes

const coinsim::liberty::bots::Flowchart coinsim::liberty::bots::indian_flowchart{
    indian_boxes::select, indian_boxes::command, indian_boxes::special};
