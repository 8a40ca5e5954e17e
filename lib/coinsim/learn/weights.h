// Internal. Networks as the bytes of a file: four for each weight, and the same on any CPU.
#pragma once

#include <string>
#include <string_view>

#include "coinsim/learn/network.h"

namespace coinsim::learn {

inline constexpr std::size_t largest_weights_file = 4 << 20;  // bytes

struct Weights {
  Networks networks;
  std::string label;  // one short line: what it was trained on
};

std::string weights_bytes(const Networks& networks, std::string_view label);

// Throws InputError, naming `source`, unless the bytes are whole and were made for this shape.
Weights parse_weights(std::string_view bytes, const Shape& shape, std::string_view source);

}  // namespace coinsim::learn
