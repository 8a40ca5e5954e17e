// Internal. Work done in parallel, block by block, and handed over in order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "coinsim/sim/interrupt.h"
#include "coinsim/sim/plan.h"
#include "coinsim/sim/threads.h"

namespace coinsim::sim {

struct Blocks {
  Range range;
  std::int64_t size = 1;
  int threads = 0;
  std::string_view progress;  // what to call the items on a terminal; empty for no progress
  bool interruptible = false;

  // The most blocks that are ever made and not yet taken.
  std::size_t slots() const;

  // `make` and `take` as for in_order, each told which slot holds the block.
  void run(const std::function<void(Range, std::size_t)>& make,
           const std::function<bool(std::size_t)>& take) const;
};

// The shard's trials, in blocks of `size`. Shards part only at multiples of `size`.
Blocks blocks_of(const Plan& plan, std::int64_t size);

// Calls `make(Range, T&)` for each block on any thread, and `take(T&)` for one at a time in the
// blocks' order, until it returns false. A T is used again for a later block, so memory stays
// flat. The exception of the earliest block that throws is passed on.
template <class T, class Make, class Take>
void in_order(const Blocks& blocks, Make make, Take take) {
  struct alignas(64) Slot {  // a cache line of its own
    T value;
  };
  std::vector<Slot> slots(blocks.slots());
  blocks.run([&](Range range, std::size_t slot) { make(range, slots[slot].value); },
             [&](std::size_t slot) { return take(slots[slot].value); });
}

}  // namespace coinsim::sim
