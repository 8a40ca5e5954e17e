// Public. The truce clock of 1775: Rebellion: in which round the game ends.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "coinsim/rebellion1775/units.h"

namespace coinsim::rebellion1775 {

inline constexpr int earliest_end = 3;
inline constexpr int last_round = 8;
inline constexpr int deck_size = 12;
inline constexpr int hand_size = 3;

// `hold` plays the Truce only when it is the hand's one Movement card. `rush` plays it at once.
enum class TrucePlay : std::uint8_t { hold, rush };
// `play` spends every Event in hand each turn. `keep` never spends one.
enum class EventPlay : std::uint8_t { play, keep };
enum class TruceCard : std::uint8_t { unplayed, hand, deck, played };

// What is known of one faction's cards. The rest is inferred from its way of playing so far.
struct KnownCards {
  TruceCard truce = TruceCard::unplayed;
  std::optional<int> hand_events;
  std::optional<int> events_played;
};

struct TruceClock {
  BySide<TrucePlay> truce{};
  EventPlay events = EventPlay::play;
  int deck_events = 4;  // as in the box (p. 12)
  int round = 1;
  ByFaction<bool> moved{};  // in this round
  ByFaction<KnownCards> known{};
};

// The chance that the game ends with each round, from `earliest_end` to `last_round`.
// Throws InputError where what is known cannot be so.
std::map<int, double> ending_rounds(const TruceClock& clock);

}  // namespace coinsim::rebellion1775
