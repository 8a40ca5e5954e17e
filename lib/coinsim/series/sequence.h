// Public, through each game's state. The Sequence of Play track of a COIN volume (2.3).
#pragma once

#include <optional>

#include "coinsim/base/enum_set.h"

namespace coinsim::series {

// 2.3.4: what the 1st Eligible faction did.
enum class Opening : std::uint8_t { none, command_only, command_and_special, event };

template <class Faction>
struct Sequence {
  using FactionSet = EnumSet<Faction, std::uint8_t>;
  static constexpr FactionSet all = FactionSet::from_bits(0b1111);

  FactionSet eligible = all;
  FactionSet acted;
  FactionSet passed;
  FactionSet stay_eligible;    // by an Event, for the next card
  FactionSet made_ineligible;  // by an Event, through the next card
  Opening opening = Opening::none;

  // 2.3.2, given the card's order of factions.
  constexpr std::optional<Faction> to_act(const auto& order) const {
    if (acted.several()) return std::nullopt;
    for (const Faction faction : order) {
      if ((eligible - acted - passed).has(faction)) return faction;
    }
    return std::nullopt;
  }

  // 2.3.6
  constexpr Sequence for_next_card() const {
    return {((all - acted) | stay_eligible) - made_ineligible};
  }

  bool operator==(const Sequence&) const = default;
};

}  // namespace coinsim::series
