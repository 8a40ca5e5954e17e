#include "coinsim/learn/gradient.h"

// The products are small, and threads would change the order of their sums.
#define EIGEN_DONT_PARALLELIZE
#include <Eigen/Core>
#include <algorithm>

#include "coinsim/learn/vectors.h"

namespace coinsim::learn {
namespace {

// The first `count` rows, as the columns of a matrix.
template <std::size_t Width>
Eigen::Map<const Eigen::MatrixXf> matrix(const std::vector<Row<Width>>& rows, std::size_t count) {
  static_assert(sizeof(Row<Width>) == Width * sizeof(float));
  return {rows.front().data(), Width, static_cast<Eigen::Index>(count)};
}

template <std::size_t Width>
Eigen::Map<Eigen::MatrixXf> writable(std::vector<Row<Width>>& rows, std::size_t count) {
  return {rows.front().data(), Width, static_cast<Eigen::Index>(count)};
}

template <std::size_t Width, std::size_t Below>
void feed(const Layer<Width>& layer, const std::vector<Row<Below>>& below,
          std::vector<Row<Width>>& above) {
  writable(above, above.size()).noalias() += matrix(layer, Below) * matrix(below, below.size());
}

template <std::size_t Width>
void rectify(std::vector<Row<Width>>& rows) {
  auto values = writable(rows, rows.size());
  values = values.cwiseMax(0.F);
}

// From the slopes above a layer to the gradient of its weights and the slopes below it. A unit
// below that gave 0 was not responding, and takes no blame.
template <std::size_t Width>
void blame(const Layer<Width>& layer, const std::vector<Row<Width>>& slopes, auto& below,
           Layer<Width>& gradient) {
  const std::size_t count = slopes.size();
  const std::size_t inputs = below.values.front().size();
  writable(gradient, inputs).noalias() +=
      matrix(slopes, count) * matrix(below.values, count).transpose();
  below.slopes.resize(count);
  writable(below.slopes, count).noalias() =
      matrix(layer, inputs).transpose() * matrix(slopes, count);
  for (std::size_t i = 0; i < count; ++i) {
    const auto values = below.values[i];
    auto& row = below.slopes[i];
    for (std::size_t unit = 0; unit < row.size(); ++unit) {
      const float slope = row[unit];
      row[unit] = values[unit] > 0 ? slope : 0;
    }
  }
}

Row<output_width> output_slopes(const Judgement& given, const Judgement& target,
                                float value_weight) {
  Row<output_width> slopes{};
  const std::size_t chances = given.chances.size();
  for (std::size_t i = 0; i < chances; ++i) slopes[i] = given.chances[i] - target.chances[i];
  for (std::size_t i = 0; i < given.values.size(); ++i) {
    slopes[chances + i] = value_weight * std::clamp(given.values[i] - target.values[i], -1.F, 1.F);
  }
  return slopes;
}

}  // namespace

Loss loss_of(const Judgement& given, const Judgement& target) {
  Loss loss;
  for (std::size_t i = 0; i < given.chances.size(); ++i) {
    loss.chances -= target.chances[i] * std::log(double{given.chances[i]});
  }
  for (std::size_t i = 0; i < given.values.size(); ++i) {
    const double miss = std::abs(given.values[i] - target.values[i]);
    loss.values += miss < 1 ? miss * miss / 2 : miss - 0.5;
  }
  return loss;
}

Loss loss_of(const Networks& networks, const Examples& examples) {
  examples.check_shape(networks.front().shape());
  Loss total;
  Example example;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    examples.read(i, example);
    total += loss_of(judge(networks, example), example.target);
  }
  return total.over(examples.size());
}

Loss Backpropagation::add_gradient(const Layers& weights, std::span<const Example> batch,
                                   float value_weight, Layers& gradient) {
  if (batch.empty()) return {};
  feed_inputs(weights, batch);
  feed(weights.trunk, sums_.values, trunk_.values);
  rectify(trunk_.values);
  head_.values.assign(batch.size(), weights.head.back());
  feed(weights.head, trunk_.values, head_.values);
  rectify(head_.values);
  output_.values.assign(batch.size(), weights.output.back());
  feed(weights.output, head_.values, output_.values);

  Loss total;
  output_.slopes.clear();
  for (std::size_t i = 0; i < batch.size(); ++i) {
    const Judgement given = judgement_of(output_.values[i]);
    total += loss_of(given, batch[i].target);
    output_.slopes.push_back(output_slopes(given, batch[i].target, value_weight));
  }

  blame(weights.output, output_.slopes, head_, gradient.output);
  blame(weights.head, head_.slopes, trunk_, gradient.head);
  blame(weights.trunk, trunk_.slopes, sums_, gradient.trunk);
  for (const auto& slopes : output_.slopes) gradient.output.back() += slopes;
  for (const auto& slopes : head_.slopes) gradient.head.back() += slopes;
  blame_inputs(batch, gradient);
  return total;
}

void Backpropagation::feed_inputs(const Layers& weights, std::span<const Example> batch) {
  std::size_t part_count = 0;
  for (const Example& example : batch) part_count += example.parts.size();
  parts_.resize(part_count);
  sums_.values.assign(batch.size(), {});
  trunk_.values.resize(batch.size());
  with_vectors(vectors_, [&](auto cpu) {
    auto part = parts_.begin();
    for (std::size_t i = 0; i < batch.size(); ++i) {
      for (const auto& inputs : batch[i].parts) {
        Units units(cpu, weights.part.back());
        units.add(weights.part, inputs);
        units.clip(0, part_ceiling);
        units.store(*part++);
        units.add_to(sums_.values[i], 1);
      }
      Units whole(cpu, weights.whole.back());
      whole.add(weights.whole, batch[i].whole);
      whole.store(trunk_.values[i]);
    }
  });
}

void Backpropagation::blame_inputs(std::span<const Example> batch, Layers& gradient) const {
  with_vectors(vectors_, [&](auto cpu) {
    auto part = parts_.begin();
    for (std::size_t i = 0; i < batch.size(); ++i) {
      for (const auto& inputs : batch[i].parts) {
        Units slopes(cpu, sums_.slopes[i]);
        slopes.keep_where_unclipped(*part++, part_ceiling);
        slopes.add_to(gradient.part, inputs);
      }
      Units(cpu, trunk_.slopes[i]).add_to(gradient.whole, batch[i].whole);
    }
  });
}

}  // namespace coinsim::learn
