// Internal. A small network that judges a position made of like parts, such as a board's spaces.
//
//   each part's inputs -> 48, clipped -+-> summed in the trunk, 64 -> head, 32 -> chances, values
//   the inputs of the whole -----------+
//
// It gives the same bytes on any CPU, allocates nothing, and may be shared between threads.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "coinsim/learn/layers.h"

namespace coinsim::learn {

// What one part adds to the trunk, or the sum over parts. Sums of up to 32 parts are exact, so
// taking out a part that changed and adding its new value gives the bytes of summing afresh.
using Part = Row<trunk_width>;

// What the inputs of the whole add to the trunk.
using Whole = Row<trunk_width>;

struct Judgement {
  std::array<float, 4> chances{};  // they add up to 1
  std::array<float, 4> values{};

  friend bool operator==(const Judgement&, const Judgement&) = default;
};

// Which instructions do the work. Only the speed differs.
enum class Vectors : std::uint8_t { portable, fastest };

class Network {
 public:
  // Throws InputError if a weight is no number, or so large that sums could overflow.
  explicit Network(Layers layers, Vectors vectors = Vectors::fastest);

  // Every index must be within the shape.
  Part part(std::span<const Input> inputs) const;
  Whole whole(std::span<const Input> inputs) const;

  // Gives the bytes of `whole` for the earlier inputs followed by these.
  void add(Whole& whole, std::span<const Input> inputs) const;

  // Makes `sum` that of `from`, which may be itself, with one part in place of another.
  void replace(Part& sum, const Part& from, const Part& before, const Part& now) const;

  Judgement judge(const Part& sum, const Whole& whole) const;

  // How the judgement, each figure times its weight in `wanted`, changes with each unit of the sum.
  Part slopes(const Part& sum, const Whole& whole, const Judgement& wanted) const;

  const Shape& shape() const { return layers_.shape; }
  const Layers& layers() const { return layers_; }
  // Never 0, and shared only with its copies. For remembering what it gave.
  std::uint64_t serial() const { return serial_; }

 private:
  Layers layers_;
  Vectors vectors_;
  std::uint64_t serial_;
};

// As many as the shape says.
using Networks = std::vector<Network>;

// In four lanes, added in a fixed order.
template <std::size_t Width>
float dot(const Row<Width>& one, const Row<Width>& other) {
  using Four [[gnu::vector_size(16), gnu::may_alias]] = float;
  const auto product = [&](std::size_t at) {
    return *reinterpret_cast<const Four*>(&one[at]) * *reinterpret_cast<const Four*>(&other[at]);
  };
  Four sums{};
  for (std::size_t at = 0; at < Width; at += 8) sums += product(at) + product(at + 4);
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

// What the last layer's outputs mean: four logits, and then the values.
Judgement judgement_of(const Row<output_width>& outputs);

}  // namespace coinsim::learn
