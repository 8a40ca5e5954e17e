// Internal. An Operation as a user states it, and the figures that its outcomes come to.
#pragma once

#include <memory>

#include "coinsim/chance/exact.h"
#include "coinsim/insurgency/fire_in_the_lake.h"
#include "coinsim/query/fields/declare.h"

namespace coinsim::insurgency {

enum class Activity : std::uint8_t { attack, assault, air_strike };
using ActivitySet = EnumSet<Activity>;

// The flags of one space. The counts here are the acting faction's own.
struct SpaceInput : Space {
  int guerrillas = 0;
  int troops = 0;
  int police = 0;
  std::optional<std::size_t> first_kind;  // its place in the volume's list
};

struct OperationInput : SpaceInput {
  const Volume* volume = nullptr;
  Faction faction = Faction::government;
  series::Capabilities capabilities;
  int spaces = 1;
  std::vector<std::string> also;
  std::shared_ptr<const std::vector<query::Field>> space_fields;  // which `also` may set
  fire_in_the_lake::AirStrike strike;
  // For `need`.
  std::optional<int> remove;
  double chance = 0.8;

  // These throw InputError.
  Operation operation() const;
  Outcomes outcomes(Activity activity) const;
};

struct OperationAnswer {
  OperationInput input;
  Outcomes outcomes;
  FactionSet enemies;
  std::optional<int> needed;
  double p_goal = 0;

  double mean(const auto& figure) const {
    double sum = 0;
    for (const auto& [chance, effect] : outcomes) sum += chance * figure(effect);
    return sum;
  }
  double chance_of(const auto& holds) const {
    return chance::settled(mean(holds), mean([&](const Effect& effect) { return !holds(effect); }));
  }
};

using DeclareOperation = query::Declare<OperationInput, OperationAnswer>;

FactionSet enemies_of(const Volume& volume, Faction faction);

// A query with the fields and notes that these activities have in this volume.
DeclareOperation declare_operation(const char* name, const char* summary, const Volume& volume,
                                   ActivitySet activities);

}  // namespace coinsim::insurgency
