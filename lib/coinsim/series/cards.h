// Public. The Capabilities and Momentum that are in play, by card number and side.
#pragma once

#include <bitset>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace coinsim::series {

enum class Half : bool { unshaded, shaded };

class Capabilities {
 public:
  static constexpr int last_card = 130;

  Capabilities& add(int card, Half half) { return bits_.set(place(card, half)), *this; }
  void remove(int card, Half half) { bits_.reset(place(card, half)); }
  bool has(int card, Half half) const { return bits_[place(card, half)]; }
  bool unshaded(int card) const { return has(card, Half::unshaded); }
  bool shaded(int card) const { return has(card, Half::shaded); }
  bool has(int card) const { return unshaded(card) || shaded(card); }
  bool empty() const { return bits_.none(); }
  bool operator==(const Capabilities&) const = default;

 private:
  static std::size_t place(int card, Half half) { return 2 * card + int{half == Half::shaded}; }

  std::bitset<2 * (last_card + 1)> bits_;
};

// A card that lasts, and which of its halves do.
struct LastingCard {
  enum class Halves : std::uint8_t { unshaded, shaded, both };

  int number;
  std::string_view title;
  Halves halves = Halves::both;
};

// Such as "15-unshaded 30", parted by spaces or +. The half may be left out where only one lasts.
// Throws InputError.
Capabilities read_capabilities(std::string_view list, std::span<const LastingCard> known);
// "15 Legio X (unshaded)", for each.
std::vector<std::string> titles_of(const Capabilities& capabilities,
                                   std::span<const LastingCard> known);

}  // namespace coinsim::series
