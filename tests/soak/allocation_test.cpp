#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "coinsim/falling_sky/players/seats/rollout.h"
#include "coinsim/liberty/players/seats/rollout.h"

namespace {
thread_local long allocations = 0;
}

// Out of line, or GCC takes the free() of what `new` gave for a mismatch.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size);
}
[[gnu::noinline]] void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace coinsim {
namespace {

template <class V>
void expect_no_allocation() {
  using record::Play;
  const long at_start = allocations;
  seats::Simulation<V> simulation{V::Notation::load(std::string(V::scenarios[0])),
                                  seats::in_every_seat<V>(Play::non_player)};
  const long after_loading = allocations;
  ASSERT_GT(after_loading, at_start) << "allocations are not being counted";
  for (std::uint64_t game = 0; game < 200; ++game) {
    simulation.play[typename V::Faction{1}] = game % 2 == 0 ? Play::non_player : Play::random;
    seats::Rollout<V>(simulation, {1, game}).play();
  }
  EXPECT_EQ(allocations, after_loading);
}

TEST(Game, AllocatesNothing) {
  expect_no_allocation<liberty::Volume>();
  expect_no_allocation<falling_sky::Volume>();
}

}  // namespace
}  // namespace coinsim
