// Internal. Positions with the judgements that a network should learn to give them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "coinsim/learn/network.h"

namespace coinsim::learn {

struct Example {
  std::vector<std::vector<Input>> parts;
  std::vector<Input> whole;
  Judgement target;
  std::uint32_t network = 0;  // that judges such a position
};

// The example's position, judged afresh.
Judgement judge(const Networks& networks, const Example& example);

// Many examples, packed. An input of 1 takes two bytes. Any other takes four, and keeps eight
// significant bits. A part that was seen lately is kept only once, as most of a board stands still.
class Examples {
 public:
  explicit Examples(const Shape& shape) : shape_(shape) {}

  // Throws InputError, and adds nothing, if an index is outside the shape, a number is not finite
  // or the chances do not add up to 1. One may be below 0, as a sample that is right on average.
  void add(const Example& example);
  void add(const Examples& others);

  // Uses the memory that `into` has. In each list, inputs of 1 come first.
  void read(std::size_t index, Example& into) const;

  // Starts to bring an example into the cache. Its parts lie far apart.
  void prefetch(std::size_t index) const;

  std::size_t network_of(std::size_t index) const { return entries_[index].network; }

  void clear();
  std::size_t size() const { return entries_.size(); }
  std::size_t bytes() const;  // in use

  // Throws InputError if the examples are for other inputs.
  void check_shape(const Shape& shape) const;

 private:
  using Offset = std::uint32_t;  // into `words_`

  struct Entry {
    Judgement target;
    Offset whole;
    std::uint32_t first_part;  // in `parts_`
    std::uint32_t part_count;
    std::uint32_t network;
  };

  Offset pack(std::span<const Input> inputs);
  Offset pack_once(std::span<const Input> inputs);
  void unpack(Offset at, std::vector<Input>& into) const;

  Shape shape_;
  std::vector<Entry> entries_;
  std::vector<Offset> parts_;
  std::vector<std::uint16_t> words_;  // each list: two counts, the ones, and (index, value) pairs
  std::vector<Offset> seen_;          // by hash, where a part like it was last put
};

}  // namespace coinsim::learn
