// Internal. A network as the bytes of a file: four for each weight, and the same on any CPU.
#pragma once

#include <string>
#include <string_view>

#include "coinsim/learn/network.h"

namespace coinsim::learn {

struct Weights {
  Network network;
  std::string label;  // one short line: what it was trained on
};

std::string weights_bytes(const Network& network, std::string_view label);

// Throws InputError, naming `source`, unless the bytes are whole and were made for this shape.
Weights parse_weights(std::string_view bytes, const Shape& shape, std::string_view source);

}  // namespace coinsim::learn
