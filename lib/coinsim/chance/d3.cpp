#include "coinsim/chance/d3.h"

#include <Random123/threefry.h>

#include <algorithm>
#include <numeric>

#ifdef __SANITIZE_THREAD__
#define COINSIM_RACE_DETECTOR 1
#elif defined(__has_feature)
#define COINSIM_RACE_DETECTOR __has_feature(thread_sanitizer)
#else
#define COINSIM_RACE_DETECTOR 0
#endif

// The loader picks a clone for the CPU. That happens before a race detector is ready for it.
#if defined(__x86_64__) && defined(__GLIBC__) && !COINSIM_RACE_DETECTOR
#define COINSIM_VECTOR_CLONES __attribute__((target_clones("avx2", "default")))
#else
#define COINSIM_VECTOR_CLONES
#endif

namespace coinsim::chance {
namespace {

// A throw takes 16 random bits. 89 of their values stand for each throw, and the 1% left over
// are thrown again, so that the dice are exactly fair.
constexpr int values_per_throw = 65536 / six_d3_throws;
constexpr int throw_bins = 65535 / values_per_throw + 1;

constexpr std::uint32_t batch_calls = 64;
using ThrowBatch = std::array<std::uint16_t, 8 * batch_calls>;

// The calls do not depend on each other, so the compiler runs eight abreast. Threefry only adds,
// rotates and xors, which vectorises far better than the wide multiplications of Philox.
COINSIM_VECTOR_CLONES void draw_throws(std::uint64_t seed, std::uint64_t index, std::uint32_t first,
                                       ThrowBatch& throws) {
  const auto low = [](std::uint64_t value) { return static_cast<std::uint32_t>(value); };
  std::array<std::uint32_t, 4 * batch_calls> words;
  for (std::uint32_t call = 0; call < batch_calls; ++call) {
    const auto block = r123::Threefry4x32{}({{first + call, 0, low(index), low(index >> 32)}},
                                            {{low(seed), low(seed >> 32), 0, 0}});
    for (std::size_t i = 0; i < 4; ++i) words[i * batch_calls + call] = block.v[i];
  }
  for (std::size_t i = 0; i < words.size(); ++i) {
    throws[i] = static_cast<std::uint16_t>(words[i]) / values_per_throw;
    throws[words.size() + i] = static_cast<std::uint16_t>(words[i] >> 16) / values_per_throw;
  }
}

}  // namespace

std::array<std::uint32_t, six_d3_throws> throw_six_d3(std::uint64_t seed, std::uint64_t index,
                                                      std::uint32_t times) {
  std::array<std::uint32_t, throw_bins> bins{};
  ThrowBatch throws;
  std::uint32_t first = 0;
  while (times > 0) {
    for (; times > 0; first += batch_calls) {
      draw_throws(seed, index, first, throws);
      const auto used = std::min<std::uint32_t>(times, throws.size());
#pragma GCC unroll 8
      for (std::uint32_t i = 0; i < used; ++i) ++bins[throws[i]];
      times -= used;
    }
    times = std::accumulate(bins.begin() + six_d3_throws, bins.end(), 0U);
    std::fill(bins.begin() + six_d3_throws, bins.end(), 0);
  }
  std::array<std::uint32_t, six_d3_throws> counts;
  std::copy_n(bins.begin(), counts.size(), counts.begin());
  return counts;
}

}  // namespace coinsim::chance
