// Random networks and positions, and the network's arithmetic written out plainly.
#pragma once

#include <algorithm>
#include <cmath>

#include "coinsim/chance/stream.h"
#include "coinsim/learn/examples.h"

namespace coinsim::learn::samples {

inline constexpr Shape shape{20, 30, 1776};

inline float uniform(chance::Stream& stream, float reach) {
  return (stream.next() * 0x1p-31F - 1) * reach;
}

inline Layers layers(chance::Stream& stream) {
  Layers all(shape);
  for_each_number(all, [&](float& weight) { weight = uniform(stream, 0.2F); });
  for (auto& row : all.part) row[0] += 2;  // so that a unit meets its ceiling
  return all;
}

inline std::vector<Input> inputs(chance::Stream& stream, int most, std::size_t indices) {
  std::vector<Input> list(stream.below(most + 1));
  for (auto& [index, value] : list) {
    index = stream.below(indices);
    value = stream.below(2) == 0 ? 1 : uniform(stream, 2);
  }
  return list;
}

inline Example example(chance::Stream& stream) {
  Example made{.whole = inputs(stream, 10, shape.whole_inputs),
               .target = {{0.5, 0.25, 0, 0.25}, {uniform(stream, 0.5), 3, -3}}};
  for (int i = 0; i < 4; ++i) made.parts.push_back(inputs(stream, 8, shape.part_inputs));
  return made;
}

// Four chances and four values, in doubles.
inline std::vector<double> plain_outputs(const Layers& all, const Example& position) {
  using Numbers = std::vector<double>;
  const auto sparse = [](const auto& layer, const std::vector<Input>& list) {
    Numbers out(layer.back().begin(), layer.back().end());
    for (const auto& [index, value] : list) {
      for (std::size_t j = 0; j < out.size(); ++j) out[j] += double{value} * layer[index][j];
    }
    return out;
  };
  const auto dense = [](const auto& layer, const Numbers& in, Numbers out) {
    for (std::size_t i = 0; i < in.size(); ++i) {
      for (std::size_t j = 0; j < out.size(); ++j) out[j] += std::max(in[i], 0.0) * layer[i][j];
    }
    return out;
  };
  Numbers sum(part_width);
  for (const auto& part : position.parts) {
    const Numbers units = sparse(all.part, part);
    for (std::size_t j = 0; j < sum.size(); ++j) sum[j] += std::clamp(units[j], 0.0, 8.0);
  }
  const Numbers trunk = dense(all.trunk, sum, sparse(all.whole, position.whole));
  const Numbers head = dense(all.head, trunk, sparse(all.head, {}));
  Numbers out = dense(all.output, head, sparse(all.output, {}));
  double total = 0;
  for (int i = 0; i < 4; ++i) total += std::exp(out[i]);
  for (int i = 0; i < 4; ++i) out[i] = std::exp(out[i]) / total;
  return out;
}

}  // namespace coinsim::learn::samples
