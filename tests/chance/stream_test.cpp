#include "coinsim/chance/stream.h"

#include <gtest/gtest.h>

#include <array>

namespace coinsim::chance {
namespace {

// The known answer for a zero key and counter, published with Philox4x32-10.
TEST(Stream, IsPhilox) {
  Stream stream(0, 0);
  for (const std::uint32_t word : {0x6627e8d5U, 0xe169c58dU, 0xbc57ac4cU, 0x9b00dbd8U}) {
    EXPECT_EQ(stream.next(), word);
  }
}

TEST(Stream, SeedIndexAndLaneEachGiveAnotherSequence) {
  const auto first = Stream(1, 1, 1).next();
  EXPECT_NE(first, Stream(2, 1, 1).next());
  EXPECT_NE(first, Stream(1, 2, 1).next());
  EXPECT_NE(first, Stream(1, 1, 2).next());
}

TEST(Stream, RollsEachFaceEquallyOften) {
  Stream stream(7, 0);
  std::array<int, 6> counts{};
  for (int i = 0; i < 60'000; ++i) ++counts.at(stream.roll(6) - 1);
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);  // 4.4 standard deviations
}

}  // namespace
}  // namespace coinsim::chance
