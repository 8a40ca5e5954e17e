// Internal. The pieces of a modern volume, as people type them and as an answer tells them.
#pragma once

#include <string>

#include "coinsim/insurgency/volume.h"

namespace coinsim::insurgency {

// Such as "2 us troops". Its words may leave open whose pieces they are, or which way up.
struct Term {
  FactionSet factions = all_factions;
  TypeSet types = all_types;
  std::optional<int> count;
  std::string said;

  bool fits(Kind kind) const { return factions.has(kind.faction) && types.has(kind.type); }
};
using Terms = std::vector<Term>;

// These two throw InputError.
Terms read_terms(const std::string& list, const Volume& volume);
// A term that could be several factions' is one of the `likely`, if it can be. A Guerrilla that is
// not said to be Active is Underground, unless `face_matters`.
Pieces pieces_of(const Terms& terms, const Volume& volume, FactionSet likely, bool face_matters);

std::string_view title(Faction faction);
// "2 US Troops and 1 Active VC Guerrilla", or nothing.
std::string describe(const Pieces& pieces, const Volume& volume, FactionSet whose = all_factions);

}  // namespace coinsim::insurgency
