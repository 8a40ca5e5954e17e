#include "coinsim/sim/interrupt.h"

#include <gtest/gtest.h>

#include <csignal>

namespace coinsim::sim {
namespace {

TEST(Interrupt, IsKeptUntilTheOutermostScopeEnds) {
  const auto before = std::signal(SIGINT, SIG_DFL);
  {
    const InterruptScope outer(false);
    {
      const InterruptScope inner;
      EXPECT_FALSE(interrupted());
      std::raise(SIGINT);
    }
    EXPECT_TRUE(interrupted());
  }
  EXPECT_FALSE(interrupted());
  EXPECT_EQ(std::signal(SIGINT, before), SIG_DFL);
}

TEST(Interrupt, ThatIsIgnoredStaysIgnored) {
  const auto before = std::signal(SIGINT, SIG_IGN);
  {
    const InterruptScope scope;
    std::raise(SIGINT);
    EXPECT_FALSE(interrupted());
  }
  EXPECT_EQ(std::signal(SIGINT, before), SIG_IGN);
}

}  // namespace
}  // namespace coinsim::sim
