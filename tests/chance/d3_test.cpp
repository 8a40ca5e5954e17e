#include "coinsim/chance/d3.h"

#include <Random123/threefry.h>
#include <gtest/gtest.h>

#include <numeric>

namespace coinsim::chance {
namespace {

TEST(D3, ThreeDiceFallInTheTrinomialWays) {
  EXPECT_EQ(d3_ways[3], (std::array{1, 3, 6, 7, 6, 3, 1, 0, 0, 0, 0, 0, 0}));
  EXPECT_EQ(d3_ways[6], (std::array{1, 6, 21, 50, 90, 126, 141, 126, 90, 50, 21, 6, 1}));
}

TEST(D3, EveryTrialIsThrown) {
  for (const std::uint32_t times : {1U, 511U, 512U, 513U, 100'000U}) {
    const auto counts = throw_six_d3(1, 2, times);
    EXPECT_EQ(std::accumulate(counts.begin(), counts.end(), 0U), times);
  }
}

TEST(D3, AllThrowsAreEquallyLikely) {
  constexpr double each = 5000;
  double chi_squared = 0;
  for (const double count : throw_six_d3(3, 0, 729 * each)) {
    chi_squared += (count - each) * (count - each) / each;
  }
  EXPECT_NEAR(chi_squared, 728, 4 * 38);  // its standard deviation is sqrt(2 * 728)
}

TEST(D3, VectorCodeDrawsWhatScalarThreefryDoes) {
  for (std::uint32_t index = 0; index < 50; ++index) {
    const auto first = (r123::Threefry4x32{}({{0, 0, index, 0}}, {{9, 0, 0, 0}})[0] & 0xffff) / 89;
    if (first >= 729) continue;
    EXPECT_EQ(throw_six_d3(9, index, 1)[first], 1U);
  }
}

}  // namespace
}  // namespace coinsim::chance
