// Internal. Telling the network of a position, and remembering what it made of each part.
#pragma once

#include <algorithm>
#include <bit>
#include <optional>

#include "coinsim/learn/network.h"

namespace coinsim::search {

// A run of inputs with one meaning.
struct InputRange {
  int first = 0;
  int size = 0;

  constexpr InputRange then(int next_size) const { return {first + size, next_size}; }
  constexpr InputRange around_zero(int widest) const { return then(2 * widest + 1); }
};

class Inputs {
 public:
  void add(InputRange range, auto which, float value = 1) {
    list_[size_].index = static_cast<std::uint16_t>(range.first + static_cast<int>(which));
    list_[size_].value = value;
    size_ += value != 0 ? 1 : 0;
  }

  // Numbers past either end of the block share its last input there.
  void add_clamped(InputRange range, int which) {
    add(range, std::clamp(which, 0, range.size - 1));
  }

  operator std::span<const learn::Input>() const { return {list_, size_}; }
  void append_to(std::vector<learn::Input>& inputs) const {
    inputs.insert(inputs.end(), list_, list_ + size_);
  }

  Inputs() {}  // NOLINT(modernize-use-equals-default): the list is left unset, for speed

 private:
  union {
    learn::Input list_[128];
  };
  std::size_t size_ = 0;
};

// What the network made of the last view that it was shown.
template <class View>
struct Last {
  const learn::Part& get(const View& now, const auto& work_out) {
    if (view != now) {
      row = work_out();
      view = now;
    }
    return row;
  }

  std::optional<View> view;
  learn::Part row;
};

// A search meets the same few views again and again: in one turn, in the turns of the other seats,
// and in the next rollout. So each thread keeps the latest parts, in a table by the hash of a key.
template <int Bits, std::size_t Words>
const learn::Part& recalled(const std::array<std::uint64_t, Words>& key, const auto& work_out) {
  struct Entry {
    std::array<std::uint64_t, Words> key;
    learn::Part part;
  };
  thread_local std::array<Entry, 1 << Bits> table;
  constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
  std::uint64_t hash = 0;
  for (const std::uint64_t word : key) hash = std::rotl(hash, 21) ^ word * golden;
  Entry& entry = table[hash * golden >> (64 - Bits)];
  std::uint64_t differs = 0;
  for (std::size_t i = 0; i < Words; ++i) differs |= entry.key[i] ^ key[i];
  if (differs != 0) entry = {key, work_out()};
  return entry.part;
}

}  // namespace coinsim::search
