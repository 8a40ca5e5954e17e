// Internal. The numbers that a network is made of.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace coinsim::learn {

// Inputs are sparse: one that is not listed is 0, and one listed twice adds up.
struct Input {
  std::uint16_t index = 0;
  float value = 1;

  friend bool operator==(const Input&, const Input&) = default;
};

// How many inputs there may be. The game derives the signature from what each of them means.
// Inputs added at the end of the whole's need no new one: older files give them no weight.
struct Shape {
  static constexpr std::size_t most_inputs = 65536;

  std::size_t part_inputs = 0;
  std::size_t whole_inputs = 0;
  std::uint64_t signature = 0;
  std::size_t networks = 1;  // each judges its own kind of position

  friend bool operator==(const Shape&, const Shape&) = default;
};

inline constexpr std::size_t part_width = 48;
inline constexpr std::size_t trunk_width = 64;
inline constexpr std::size_t head_width = 32;
inline constexpr std::size_t output_width = 8;  // the chances and the values

// The most that a part's unit gives.
inline constexpr float part_ceiling = 8;

// A number for each unit of a layer, in as few cache lines as may be.
template <std::size_t Width>
struct alignas(Width % 16 == 0 ? 64 : 32) Row : std::array<float, Width> {
  Row& operator+=(const Row& other) {
    const Row copy = other;  // cannot overlap this one, so the loop vectorises
    for (std::size_t i = 0; i < Width; ++i) (*this)[i] += copy[i];
    return *this;
  }
};

// A row of weights for each input, and then one of biases.
template <std::size_t Width>
using Layer = std::vector<Row<Width>>;

struct Layers {
  // All zero. Throws InputError if the shape has more inputs than an index can name.
  explicit Layers(const Shape& of);

  Shape shape;
  Layer<part_width> part;
  Layer<trunk_width> whole;
  Layer<trunk_width> trunk;  // from the sum of the parts; its biases are those of `whole`
  Layer<head_width> head;
  Layer<output_width> output;

  friend bool operator==(const Layers&, const Layers&) = default;
};

// Calls `visit` with the first layer of each of `all`, then with the second, and so on.
void for_each_layer(auto visit, auto&... all) {
  visit(all.part...);
  visit(all.whole...);
  visit(all.trunk...);
  visit(all.head...);
  visit(all.output...);
}

// Calls `visit` with every number, in the order that files keep.
void for_each_number(auto& layers, auto visit) {
  for_each_layer(
      [&](auto& layer) {
        for (auto& row : layer) {
          for (auto& number : row) visit(number);
        }
      },
      layers);
}

}  // namespace coinsim::learn
