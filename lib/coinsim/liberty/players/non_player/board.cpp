#include "coinsim/liberty/players/non_player/board.h"

#include "coinsim/liberty/rules/commands/rules.h"

namespace coinsim::liberty::bots {
namespace {

enum class Begin : bool { with_fewest, with_most };

// Regulars and other cubes in turn, Regulars first if they are even.
Piece alternate(const Pieces& there, PieceSet options, PieceSet previous, Begin begin) {
  const PieceSet regular = options & regulars;
  const PieceSet other = options - regulars;
  if (!regular || !other) return options.front();
  if (previous & cubes) return (previous & regulars ? other : regular).front();
  const int lead = there[regular.front()] - there[other.front()];
  return (lead == 0 || (lead > 0) == (begin == Begin::with_most) ? regular : other).front();
}

PieceSet prefer(PieceSet options, PieceSet preferred) {
  return options & preferred ? options & preferred : options;
}

// The order both for placing friends and for striking enemies.
Piece strongest_first(const Pieces& there, PieceSet options, PieceSet previous) {
  options = prefer(prefer(prefer(options, forts_and_villages), underground), militia | war_parties);
  return options & cubes ? alternate(there, options, previous, Begin::with_fewest)
                         : options.front();
}

}  // namespace

ShiftValue shift_value(const State& state, Side side, const Counts& steps, Level toward) {
  const Counts& before = state.levels;
  const Counts after = before + max(min(static_cast<int>(toward) - before, steps), 0 - steps);
  const Counts support =
      times_population(max(after, 0) - max(before, 0)).only(populated - state.blockaded());
  const Counts opposition = times_population(min(before, 0) - min(after, 0));
  return side == Side::royalist ? ShiftValue{support, 0 - opposition}
                                : ShiftValue{opposition, 0 - support};
}

Counts leader_counts(const State& state, FactionSet factions) {
  Counts counts;
  for (const Faction faction : factions) ++counts[state.leader_space[faction]];
  return counts;
}

int advantage(const Battle& battle) {
  const PreparedBattle prepared = prepare(battle);
  const auto strength = [&](Role role) {
    return prepared.force[role].level() + prepared.modifiers[enemy_of(role)].total();
  };
  return strength(Role::attacker) - strength(Role::defender);
}

bool favourable(const Battle& battle) {
  // 8.4.4: the British pass over a space with only Militia.
  const bool worth_it =
      battle.attacker != Faction::british || (battle.pieces.kinds() & (rebellion_pieces - militia));
  return worth_it && advantage(battle) > 0;
}

SpaceSet village_sites(const State& state) {
  if (state.available(Piece::village) == 0) return {};
  const Counts parties = state[war_parties] + Counts(state.led_by(Leader::cornplanter));
  return gather_spaces(state) & state.with_room() & (parties >= 3);
}

Piece piece_to_place(Faction chooser, const Pieces& there, PieceSet options, PieceSet previous) {
  options = prefer(prefer(options, pieces_of(side_of(chooser))), pieces_of(chooser));
  return strongest_first(there, options, previous);
}

Piece piece_to_remove(Faction chooser, const Pieces& there, PieceSet options, PieceSet previous) {
  if (const PieceSet enemies = options - pieces_of(side_of(chooser))) {
    return strongest_first(there, enemies, previous);
  }
  // 8.3.5: the ally's go first. The last Tory or Continental is spared if any unit can go instead.
  options = prefer(options, pieces_of(ally_of(chooser)));
  PieceSet last_cubes;
  for (const Piece piece : {Piece::tory, Piece::continental}) {
    if (there[piece] == 1) last_cubes |= piece;
  }
  options = prefer(prefer(prefer(options, units), units - last_cubes), units - underground);
  return options & cubes ? alternate(there, options & cubes, previous, Begin::with_most)
                         : options.front();
}

Pieces pieces_to_remove(Faction chooser, Pieces there, PieceSet kinds, int number) {
  Pieces chosen;
  PieceSet previous;
  for (; number > 0 && (kinds &= there.kinds()); --number) {
    const Piece piece =
        kinds.several() ? piece_to_remove(chooser, there, kinds, previous) : kinds.front();
    --there[piece];
    ++chosen[piece];
    previous = piece;
  }
  return chosen;
}

}  // namespace coinsim::liberty::bots
