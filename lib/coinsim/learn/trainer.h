// Internal. Teaches networks from examples: minibatch Adam, with decoupled weight decay.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "coinsim/chance/stream.h"
#include "coinsim/learn/gradient.h"

namespace coinsim::learn {

struct Training {
  std::uint32_t batch = 256;   // examples to a step
  float value_weight = 0.25;   // of the values' loss, beside the chances'
  float weight_decay = 0.01;   // a step shrinks each weight by this times the learning rate
  float averaged_steps = 500;  // about how far back the weights for play are averaged
};

struct Checkpoint;

// The same seed, examples and streams give the same networks, even with a save between passes.
class Trainer {
 public:
  Trainer(const Shape& shape, std::uint64_t seed, const Training& training = {});
  explicit Trainer(const Networks& start, const Training& training = {});

  // One pass in shuffled order. Returns the mean loss of each example just before it was learned.
  // A rate of 0.001 is a good start.
  Loss learn(const Examples& examples, float learning_rate, chance::Stream& stream) {
    return learn({&examples, 1}, learning_rate, stream);
  }
  // Several stores shuffled together, such as the last few generations of games.
  Loss learn(std::span<const Examples> stores, float learning_rate, chance::Stream& stream,
             int threads = 1);

  // The averaged weights, which play better than the latest.
  Networks networks() const;

  // All that is needed to go on, with the caller's own count of its progress and a label.
  std::string save(std::uint64_t progress, std::string_view label = {}) const;

  // Throws InputError, naming `source`, unless the bytes are whole and were made for this shape.
  static Checkpoint resume(std::string_view bytes, const Shape& shape, std::string_view source);

 private:
  struct Place {
    std::uint32_t store;
    std::uint32_t index;
  };

  // One network in training.
  struct Learner {
    Loss learn(std::span<const Examples> stores, std::span<const Place> order, float learning_rate);
    void step(Layers& gradient, float learning_rate);
    void revive_units(std::span<const Example> sample);

    std::uint64_t steps;
    Training training;
    Layers weights;
    Layers averaged;
    Layers momentum;  // running means of the gradient, and of its square
    Layers squares;
  };

  Trainer() = default;

  std::vector<Learner> learners_;
};

struct Checkpoint {
  Trainer trainer;
  std::uint64_t progress = 0;
  std::string label;
};

}  // namespace coinsim::learn
