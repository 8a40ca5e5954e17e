// Where each non-player Marches.
#include "coinsim/liberty/players/non_player/march_groups.h"

namespace coinsim::liberty::bots {
namespace {

using Send = MarchGroups::Send;

bool may_move(const Turn& t) { return t.may(Verb::march) || t.may(Verb::move); }

// Marches to up to `number` of `spaces` that can get the units they `need`.
template <class Need, class... Priorities>
void march_to_fill(Turn& t, MarchGroups& groups, const char* box, int number, SpaceSet spaces,
                   Need need, Send how, Priorities... priorities) {
  for (; number > 0 && (spaces &= t.fresh()); --number) {
    const Counts wanted = need();
    const auto space =
        t.choose(spaces & (wanted > 0) & (groups.could_bring() >= wanted), priorities...);
    if (!space) return;
    groups.bring(box, *space, wanted[*space], how);
    spaces -= *space;
  }
}

// The Rebellion units that each space lacks for Rebellion Control.
Counts short_of_rebellion_control(const State& state) { return state.royalist_lead() + 1; }

// 8.4.3: sends one Regular, and a Tory if asked, to each space that lacks that kind.
void pair_up(Turn& t, MarchGroups& groups, const char* box, Piece lacking, Piece present) {
  const State& state = t.state;
  const Pieces group{{Piece::british_regular, 1}, {Piece::tory, int{lacking == Piece::tory}}};
  SpaceSet spaces = populated - state.at(Level::active_support);
  while ((spaces = (spaces & t.open(4) & state.with(present)) - state.with(lacking))) {
    SpaceSet origins;
    SpaceSet reached;
    for (const Space origin : groups.origins()) {
      if (groups.from(origin).units[lacking] == 0) continue;
      origins |= origin;
      reached |= groups.from(origin).reach;
    }
    const auto space = t.choose(spaces & reached, first(t.selected()));
    if (!space) return;
    groups.send(box, *t.choose(origins & groups.origins_for(*space)), *space, group);
    spaces -= *space;
  }
}

// 8.5.4
void spread_militia(Turn& t, MarchGroups& groups) {
  const State& state = t.state;
  for (SpaceSet spaces = the_map; (spaces = (spaces & t.open()) - state.with(militia));) {
    SpaceSet origins;
    SpaceSet reached;
    for (const Space origin : groups.origins()) {
      if (groups.from(origin).units.count(militia) == 0) continue;
      origins |= origin;
      reached |= groups.from(origin).reach;
    }
    const auto space = t.choose(spaces & reached,
                                most((population + 1).only(changes_control(state, {.rebels = 1}))));
    if (!space) return;
    origins &= groups.origins_for(*space);
    SpaceSet hidden;
    for (const Space origin : origins) {
      if (groups.from(origin).units[Piece::underground_militia] > 0) hidden |= origin;
    }
    const Piece piece = hidden ? Piece::underground_militia : Piece::active_militia;
    groups.send("8.5.4: March a Militia to where there is none", *t.choose(origins, first(hidden)),
                *space, {{piece, 1}});
    spaces -= *space;
  }
}

// 8.6.5: the Regulars go without Continentals, and so only to Patriot pieces (3.5.4).
void close_with_the_british(Turn& t, MarchGroups& groups) {
  const SpaceSet british = t.state.with(british_pieces) & the_map;
  if (!british) return;
  const SpaceSet hosts =
      t.may(Verb::march) ? french_destinations(t.state, {{Piece::french_regular, 1}}) : the_map;
  for (const Space origin : groups.origins() - in_or_adjacent(british)) {
    const SpaceSet reach = groups.from(origin).reach & hosts & t.open();
    SpaceSet ring = british;
    while (!(ring & (reach | origin))) ring = in_or_adjacent(ring);
    if (ring.has(origin)) continue;
    const int number = std::min(groups.from(origin).units.count(),
                                t.action.movable(Piece::french_regular, origin));
    groups.send("8.6.5: March toward the nearest British", origin, *t.choose(ring & reach),
                {{Piece::french_regular, number}});
  }
}

}  // namespace

// 8.4.3
bool march_british(Turn& t) {
  if (!may_move(t) || !t.open()) return false;
  const State& state = t.state;
  MarchGroups groups(t);
  march_to_fill(
      t, groups, "8.4.3: March to add Control", 2, populated - state.british_control(),
      [&] { return max(1 - state.royalist_lead(), 1); }, Send::whole_groups, first(cities),
      first(state.with(rebellion_cubes), population));
  pair_up(t, groups, "8.4.3: March a Tory to lone Regulars", Piece::tory, Piece::british_regular);
  pair_up(t, groups, "8.4.3: March a Regular to lone Tories", Piece::british_regular, Piece::tory);
  if (!t.may(Verb::march)) return t.executed();
  const SpaceSet searchable =
      t.origins & state.with(Piece::underground_militia) & (state[british_cubes] >= 3);
  while (const auto space = t.choose(searchable & t.fresh(4), first(state.levels > 0))) {
    t.give("8.4.3: March in place to Activate Militia", {Verb::march, space});
  }
  return t.executed();
}

// 8.5.4
bool march_patriots(Turn& t) {
  if (!may_move(t) || !t.open()) return false;
  MarchGroups groups(t);
  march_to_fill(
      t, groups, "8.5.4: March to add Control", 2, the_map,
      [&] { return short_of_rebellion_control(t.state); }, Send::whole_groups,
      first(t.state.with(Piece::village), cities), most_population);
  spread_militia(t, groups);
  return t.executed();
}

// 8.6.5
bool march_french(Turn& t) {
  if (!may_move(t) || !t.open()) return false;
  const State& state = t.state;
  MarchGroups groups(t);
  for (SpaceSet spaces = populated; (spaces &= t.fresh());) {
    const Counts wanted = short_of_rebellion_control(state);
    const auto space = t.choose(spaces & (wanted > 0) & (groups.could_bring() >= wanted),
                                first(cities), most(state[british_pieces]));
    if (!space) break;
    groups.bring("8.6.5: March all that can to add Control", *space, any_number,
                 Send::whole_groups);
    spaces -= *space;
  }
  close_with_the_british(t, groups);
  if (t.executed()) return true;

  const SpaceSet contested = state.with(patriot_pieces) & state.with(british_pieces);
  if (const auto space = t.choose(contested & t.open() & (groups.could_bring() > 0))) {
    groups.send("8.6.5: March one Regular to the fighting", *t.choose(groups.origins_for(*space)),
                *space, {{Piece::french_regular, 1}});
  }
  return t.executed();
}

// 8.7.3
bool march_indians(Turn& t) {
  if (!may_move(t)) return false;
  const State& state = t.state;
  MarchGroups groups(t);
  const auto fill = [&](const char* box, SpaceSet spaces, const Counts& wanted,
                        auto... priorities) {
    if (t.selected().size() == 3 || t.action.spaces_left() == 0) return false;
    if (!t.action.affords({1})) {
      // 3.4.2: one destination is free, if all come from the Reserves.
      if (t.selected() - t.action.progress.costly) return false;
      groups.keep_only(reserves);
    }
    spaces = (spaces & t.where) - t.selected();
    const auto space =
        t.choose(spaces & (wanted > 0) & (groups.could_bring() >= wanted), priorities...);
    if (space) groups.bring(box, *space, wanted[*space], Send::just_enough);
    return space.has_value();
  };
  if (state.available(Piece::village) > 0) {
    fill("8.7.3: March three together for a Village", gather_spaces(state) & state.with_room(),
         3 - state[war_parties]);
  }
  while (fill("8.7.3: March to remove Rebellion Control", provinces, 0 - state.royalist_lead(),
              first(state.levels < 2), most_population)) {
  }
  return t.executed();
}

bool march_to_battle(Turn& t) {
  MarchGroups groups(t);
  SpaceSet promising;
  for (const Space space : t.open() & the_map & t.state.with(pieces_of(enemy_of(t.side())))) {
    Battle battle = planned_battle(t.state, t.faction, space, t.faction != Faction::british);
    for (const Space origin : groups.origins_for(space)) {
      const Pieces group = groups.group(origin, space);
      battle.pieces = battle.pieces + group;
    }
    if (battle.pieces.count(pieces_of(t.faction)) > 0 && favourable(battle)) promising |= space;
  }
  const auto space = best_battle(t, promising);
  if (!space) return false;
  constexpr const char* box = "8.3.1: March to set up a Battle";
  groups.bring(box, *space, any_number, Send::whole_groups);
  if (!t.executed()) t.offer(box, {Verb::march, space});
  return t.executed();
}

}  // namespace coinsim::liberty::bots
