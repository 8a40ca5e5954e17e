// Internal. The flags and words by which a user states an Operation.
#pragma once

#include <memory>

#include "coinsim/insurgency/queries/piece_words.h"
#include "coinsim/insurgency/queries/stated.h"
#include "coinsim/query/fields/declare.h"

namespace coinsim::insurgency {

using ActivitySet = EnumSet<Activity>;

// The flags of one space. The counts here are the acting faction's own.
struct SpaceInput : StatedSpace {
  std::optional<int> guerrillas;
  std::optional<int> troops;
  std::optional<int> police;
  std::optional<std::size_t> first_kind;  // its place in the volume's list
  Terms adjacent_terms;
};

struct OperationInput : SpaceInput {
  Stated rest;  // all but the spaces
  std::optional<Faction> said_faction;
  Terms acting;
  Terms against;
  int spaces = 1;
  std::vector<std::string> also;
  std::shared_ptr<const std::vector<query::Field>> space_fields;  // which `also` may set
  // For `need`.
  std::optional<int> remove;
  double chance = 0.8;

  // Throws InputError.
  Stated stated() const;
};

struct OperationAnswer {
  Stated stated;
  Known known;
};

using DeclareOperation = query::Declare<OperationInput, OperationAnswer>;

// Whose cubes `--troops` and `--police` are.
Faction owner_of_cubes(const Volume& volume, Faction acting);

// A query with the fields and notes that these activities have in this volume.
DeclareOperation declare_operation(const char* name, const char* summary, const Volume& volume,
                                   ActivitySet activities);

// For an example: the first such piece of the volume, as a flag or in words.
std::string flag_for(const Volume& volume, FactionSet factions, TypeSet types);
std::string words_for(const Volume& volume, FactionSet factions, TypeSet types, int count);

}  // namespace coinsim::insurgency
