// Public, through each game's session. What a volume need not supply, unless it differs.
#pragma once

#include <cstdint>
#include <memory>
#include <variant>

namespace coinsim::search {
template <class V>
class BuiltInSeats;
}

namespace coinsim::record {

struct VolumeDefaults {
  // The rules that have been corrected since a record's format.
  enum class Correction : std::uint8_t {};

  // Whether the question offers a card of the faction's own, to be played in place of this one.
  static constexpr bool pre_empts(auto /*topic*/) { return false; }
  // Whether it does, and none has been played that it would have to beat.
  static bool is_offer(const auto& /*game*/, const auto& /*question*/) { return false; }
  // Whether the question may come between two orders of an action, or after the last.
  static constexpr bool may_wait(auto /*topic*/) { return false; }
  // Makes a question point to a copy of whatever it points to, and returns that copy.
  static std::shared_ptr<const void> detach(auto& /*question*/) { return {}; }
  // Whether a card that comes on deck changes places with the current one.
  static constexpr bool jumps_ahead(auto /*card*/) { return false; }
};

}  // namespace coinsim::record
