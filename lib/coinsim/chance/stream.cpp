#include "coinsim/chance/stream.h"

#include <Random123/philox.h>

#include <algorithm>

namespace coinsim::chance {

void Stream::refill() {
  const auto low = [](std::uint64_t value) { return static_cast<std::uint32_t>(value); };
  const auto block = r123::Philox4x32{}({{block_++, lane_, low(index_), low(index_ >> 32)}},
                                        {{low(seed_), low(seed_ >> 32)}});
  std::copy(block.begin(), block.end(), words_.begin());
  used_ = 0;
}

}  // namespace coinsim::chance
