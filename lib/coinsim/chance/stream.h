// Internal. Counter-based random streams: the same numbers on any thread, shard or CPU.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace coinsim::chance {

// One Philox4x32-10 sequence. `index` is the game or the block of trials, and `lane` parts the
// independent needs of one trial, such as its deck and its dice.
class Stream {
 public:
  constexpr Stream(std::uint64_t seed, std::uint64_t index, std::uint32_t lane = 0)
      : seed_(seed), index_(index), lane_(lane) {}

  std::uint32_t next() {
    if (used_ == words_.size()) refill();
    return words_[used_++];
  }

  // Exactly uniform from 0 to n - 1, by Lemire's multiply and reject.
  int below(int n) {
    const auto range = static_cast<std::uint32_t>(n);
    for (;;) {
      const std::uint64_t product = std::uint64_t{next()} * range;
      const auto low = static_cast<std::uint32_t>(product);
      if (low >= range || low >= -range % range) return static_cast<int>(product >> 32);
    }
  }

  int roll(int sides) { return 1 + below(sides); }

  template <class T>
  void shuffle(std::span<T> items) {
    for (auto left = static_cast<int>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  void refill();

  std::uint64_t seed_;
  std::uint64_t index_;
  std::uint32_t lane_;
  std::uint32_t block_ = 0;
  std::array<std::uint32_t, 4> words_{};
  std::size_t used_ = words_.size();
};

}  // namespace coinsim::chance
