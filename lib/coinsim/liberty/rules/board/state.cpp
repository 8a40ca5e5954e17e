#include "coinsim/liberty/state.h"

#include <tuple>

namespace coinsim::liberty {

SpaceSet State::open_to(Piece piece) const {
  static constexpr auto by_terrain = [] {
    PerPiece<SpaceSet> table{};
    for (const Space space : all_spaces) {
      for (const Piece kind : allowed_in(terrain_of(space))) table[kind] |= space;
    }
    return table;
  }();
  if (piece == Piece::french_regular && !treaty) return {};
  const SpaceSet spaces = by_terrain[piece] & (treaty ? all_spaces : the_map);
  return forts_and_villages.has(piece) ? spaces & with_room() : spaces;
}

LeaderSet State::leaders_in(Space space) const {
  LeaderSet there;
  for (const Faction faction : all_factions) {
    there |= LeaderSet::from_bits(int{leader_space[faction] == space} << index(leader[faction]));
  }
  return there;
}

bool State::operator==(const State& other) const {
  const auto rest = [](const State& s) {
    return std::tie(s.propaganda, s.raids, s.treaty, s.brilliant_strokes, s.calendar, s.sequence,
                    s.resources, s.leader, s.leader_space, s.cbc, s.crc, s.rules);
  };
  for (const Piece piece : all_pieces) {
    if (!pieces[piece].same_as(other.pieces[piece])) return false;
  }
  return levels.same_as(other.levels) && squadrons.same_as(other.squadrons) &&
         rest(*this) == rest(other);
}

State empty_board() {
  State state;
  for (const Piece piece : all_pieces) {
    state.pieces[as_underground(piece)][Space::available] = pool[piece];
  }
  state.squadrons[Space::unavailable] = squadron_pool;
  return state;
}

}  // namespace coinsim::liberty
