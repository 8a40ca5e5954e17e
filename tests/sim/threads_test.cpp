#include "coinsim/sim/threads.h"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <latch>
#include <limits>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace coinsim::sim {
namespace {

// It returns only if that many threads are at work together.
void meet(int count) {
  std::latch all(count);
  run_on_threads(count, [&] { all.arrive_and_wait(); });
}

TEST(Helpers, AForkedChildGetsItsOwn) {
  meet(3);
  const pid_t child = ::fork();
  if (child == 0) {
    ::alarm(60);
    meet(3);
    ::_exit(0);
  }
  int status = -1;
  ::waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
}

TEST(Threads, AJobWithinASharedOneGetsNoMore) {
  std::atomic<int> within = 0;
  run_on_threads(2, [&] { within = thread_count(4); });
  EXPECT_EQ(within, 1);
  EXPECT_EQ(thread_count(4), 4);
}

#ifdef __SSE2__
TEST(Threads, KeepTheSmallestNumbersInAProgramThatDoesNot) {
  const volatile float smallest = std::numeric_limits<float>::min();
  float half = 0;
  _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
  run_on_threads(1, [&] { half = smallest / 2; });
  EXPECT_EQ(_MM_GET_FLUSH_ZERO_MODE(), _MM_FLUSH_ZERO_ON);
  _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_OFF);
  EXPECT_GT(half, 0);
}
#endif

}  // namespace
}  // namespace coinsim::sim
