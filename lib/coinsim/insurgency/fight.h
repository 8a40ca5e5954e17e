// Internal. The steps that each volume's Attack and Assault are made of.
#pragma once

#include <functional>

#include "coinsim/insurgency/volume.h"

namespace coinsim::insurgency {

// Dice that are rolled every way in turn. Rules are written as at the table, and are played again
// for each way that their dice can fall, as an odometer turns.
class EveryRoll {
 public:
  int roll();
  // Each outcome of `play()`, with like ones added together.
  static Outcomes of(const std::function<Effect(EveryRoll&)>& play);

 private:
  std::vector<int> pips_;
  std::size_t used_ = 0;
};

// Whether a piece of that kind may go now.
using Exposed = std::function<bool(Kind)>;

// An Operation in one space, as it is played.
class Fight {
 public:
  Fight(const Volume& rules, const Operation& operation, std::size_t place, EveryRoll& every_roll);

  const Volume& volume;
  const Faction faction;
  series::Capabilities cards;  // those that are used in this space

  const std::vector<Space>& all_spaces;
  const std::size_t number;  // of this one among them, from 0
  EveryRoll& dice;
  Space before;
  Space space;
  Effect effect;

  int count(FactionSet factions, TypeSet types = all_types) const {
    return space.pieces.count(factions, types);
  }
  int own(TypeSet types) const { return count(faction, types); }
  // 3.2.4. A Sweep may leave nothing to Assault with, or nothing to Assault.
  bool can_assault(FactionSet with) const {
    return count(with, cubes) > 0 && count(enemies_of(volume, faction)) > 0;
  }
  void require_assault(FactionSet with) const;
  // 3.2.4: Police count where they can be mustered.
  bool is_urban() const { return space.terrain == Terrain::city || space.terrain == Terrain::loc; }
  // How many of the earlier spaces are such.
  int earlier(const std::function<bool(const Space&)>& such) const;
  void require(bool holds, const char* otherwise) const;
  // Refuses more spaces than a card allows.
  void limit(bool applies, std::size_t spaces, const char* otherwise) const {
    require(!applies || all_spaces.size() <= spaces, otherwise);
  }

  void lose(Kind kind, int pieces = 1);
  // Removes up to so many of these factions' pieces, and returns how many. Of those exposed it
  // takes the space's `first`, then what stands in the way of that, then a Base, and then by the
  // volume's list.
  int remove(int most, FactionSet targets, const Exposed& exposed);
  // Bases go last, faction by faction.
  bool is_unshielded(Kind kind) const {
    return !all_bases.has(kind.type) || count(kind.faction, all_types - all_bases) == 0;
  }
  // What an Assault can hit: Active Guerrillas, and then such Bases.
  bool is_in_the_open(Kind kind) const {
    return kind.type != Type::underground && is_unshielded(kind);
  }
  void activate(FactionSet targets, int most);
  void shift_toward_opposition(int levels);

  // 3.3.3: Activates, and rolls unless it is an Ambush. Returns the roll, 1 for an Ambush, or 0 for
  // a failure, which `rerolls` tries once more.
  int attack_roll(bool rerolls = false);
  void capture_goods();
  // The Attack of Cuba Libre, Andean Abyss and A Distant Plain.
  void attack_for_two(FactionSet targets, const Exposed& exposed, bool rerolls = false);

  // The effect, with what the space now counts for.
  Effect finished();
};

// All the outcomes of one Operation and another together.
Outcomes combined(const Outcomes& one, const Outcomes& other);
// Throws InputError if the game has no such pieces.
void check_pieces(const Volume& volume, const Operation& operation);

// Population times the level, as Total Support and Total Opposition count it.
inline int support_in(const Space& space) { return space.population * std::max(0, space.support); }
inline int opposition_in(const Space& space) {
  return space.population * std::max(0, -space.support);
}
inline int controlled_by(FactionSet factions, const Space& space) {
  return space.pieces.are_most(factions) ? space.population : 0;
}

}  // namespace coinsim::insurgency
