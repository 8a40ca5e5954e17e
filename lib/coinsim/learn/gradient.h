// Internal. How wrong a network is about some examples, and which way each weight would mend it.
#pragma once

#include <span>
#include <vector>

#include "coinsim/learn/examples.h"

namespace coinsim::learn {

// For one example, or the mean over many.
struct Loss {
  double chances = 0;  // cross-entropy, in nats: an even guess has ln 4
  double values = 0;   // Huber's, summed over them all: square within 1 of the target, then linear

  Loss& operator+=(const Loss& other) {
    chances += other.chances;
    values += other.values;
    return *this;
  }
  Loss over(std::size_t count) const {
    return count == 0 ? Loss{} : Loss{chances / count, values / count};
  }
  friend bool operator==(const Loss&, const Loss&) = default;
};

Loss loss_of(const Judgement& given, const Judgement& target);

// The mean, as for examples that were kept out of training.
Loss loss_of(const Networks& networks, const Examples& examples);

// Backpropagation. It keeps its working memory from one batch to the next.
class Backpropagation {
 public:
  explicit Backpropagation(Vectors vectors = Vectors::fastest) : vectors_(vectors) {}

  // Returns the batch's total loss, and adds to `gradient` that of chances + value_weight * values.
  // Unlike Network, it leaves the parts unrounded.
  Loss add_gradient(const Layers& weights, std::span<const Example> batch, float value_weight,
                    Layers& gradient);

  // What the units gave for each example of the last batch.
  const auto& sums() const { return sums_.values; }
  const auto& trunk() const { return trunk_.values; }
  const auto& head() const { return head_.values; }

 private:
  void feed_inputs(const Layers& weights, std::span<const Example> batch);
  void blame_inputs(std::span<const Example> batch, Layers& gradient) const;

  // A row for each example: first what the units give, and then the loss's slope by each.
  template <std::size_t Width>
  struct Stage {
    std::vector<Row<Width>> values;
    std::vector<Row<Width>> slopes;
  };

  Vectors vectors_;
  std::vector<Row<part_width>> parts_;
  Stage<part_width> sums_;
  Stage<trunk_width> trunk_;
  Stage<head_width> head_;
  Stage<output_width> output_;
};

}  // namespace coinsim::learn
