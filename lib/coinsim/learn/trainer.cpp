#include "coinsim/learn/trainer.h"

#include <algorithm>
#include <utility>

#include "coinsim/error.h"
#include "coinsim/learn/file.h"
#include "coinsim/learn/vectors.h"

namespace coinsim::learn {
namespace {

constexpr FileKind training_file{"coinsim training\n", "coinsim's training in progress"};

constexpr float momentum_kept = 0.9F;
constexpr float squares_kept = 0.999F;

// Sums of many parts are far larger than other layers' inputs, so their weights take small steps.
constexpr float trunk_scale = 0.125F;

// A batch is worked through this many examples at a time, which stay in the cache.
constexpr std::size_t handful_size = 16;

template <class T>
std::span<T> take_first(std::span<T>& items, std::size_t most) {
  const auto taken = items.first(std::min(most, items.size()));
  items = items.subspan(taken.size());
  return taken;
}

bool usable(const Training& training) {
  return training.batch >= 1 && training.batch <= 65536 && training.value_weight >= 0 &&
         training.weight_decay >= 0 && training.averaged_steps >= 1;
}

// Inputs of the whole start at 0, so one that is never seen does nothing.
Layers random_layers(const Shape& shape, std::uint64_t seed) {
  chance::Stream stream(seed, 0);
  const auto scatter = [&](auto& layer, std::size_t inputs, float reach) {
    for (auto& row : std::span(layer).first(inputs)) {
      for (float& weight : row) weight = (stream.next() * 0x1p-31F - 1) * reach;
    }
  };
  const auto he_reach = [](std::size_t inputs) { return std::sqrt(6.F / inputs); };
  Layers layers(shape);
  scatter(layers.part, shape.part_inputs, 0.125F);
  scatter(layers.trunk, part_width, he_reach(part_width) * trunk_scale);
  scatter(layers.head, trunk_width, he_reach(trunk_width));
  scatter(layers.output, head_width, he_reach(head_width) / 4);
  return layers;
}

// Unlike std::pow, the same everywhere.
double power(double base, std::uint64_t exponent) {
  double result = 1;
  for (; exponent > 0; exponent /= 2, base *= base) {
    if (exponent % 2 == 1) result *= base;
  }
  return result;
}

// One step of Adam, and of the average.
struct Step {
  float size;
  float kept;     // of each weight, after decay
  float epsilon;  // keeps a gradient of almost nothing from taking a whole step
  float share;    // of the new weight in the average

  template <class Cpu>
  [[gnu::always_inline]] void take(float* gradient, float* momentum, float* squares, float* weights,
                                   float* averaged) const {
    typename Cpu::Floats g, m, s, w, a;
    std::memcpy(&g, gradient, sizeof g);
    std::memcpy(&m, momentum, sizeof m);
    std::memcpy(&s, squares, sizeof s);
    std::memcpy(&w, weights, sizeof w);
    std::memcpy(&a, averaged, sizeof a);
    // The tiny terms keep idle weights clear of subnormal numbers, which are very slow.
    m = m * momentum_kept + (g * (1 - momentum_kept) + 1e-25F);
    s = s * squares_kept + (g * g * (1 - squares_kept) + 1e-25F);
    auto root = s;
    Cpu::take_root(root);
    w = w * kept - m * size / (root + epsilon);
    a += (w - a) * share;
    std::memset(gradient, 0, sizeof g);
    std::memcpy(momentum, &m, sizeof m);
    std::memcpy(squares, &s, sizeof s);
    std::memcpy(weights, &w, sizeof w);
    std::memcpy(averaged, &a, sizeof a);
  }
};

}  // namespace

Trainer::Trainer(const Shape& shape, std::uint64_t seed, const Training& training)
    : Trainer(Network(random_layers(shape, seed)), training) {}

Trainer::Trainer(const Network& start, const Training& training)
    : training_(training),
      weights_(start.layers()),
      averaged_(start.layers()),
      momentum_(start.shape()),
      squares_(start.shape()) {
  if (!usable(training)) {
    throw InputError(
        "training needs a batch of 1 to 65,536, an average over a step or more, and no negative "
        "weight or decay");
  }
}

Loss Trainer::learn(std::span<const Examples> stores, float learning_rate, chance::Stream& stream) {
  if (std::isnan(learning_rate) || learning_rate < 0 || learning_rate > 1) {
    throw InputError("the learning rate must be from 0 to 1");
  }
  std::vector<std::pair<std::uint32_t, std::uint32_t>> order;  // a store, and an example in it
  for (std::size_t store = 0; store < stores.size(); ++store) {
    stores[store].check_shape(weights_.shape);
    for (std::size_t i = 0; i < stores[store].size(); ++i) order.emplace_back(store, i);
  }
  stream.shuffle(std::span(order));

  Backpropagation backpropagation;
  Layers gradient(weights_.shape);
  std::vector<Example> handful;
  Loss total;
  for (auto left = std::span(order); !left.empty();) {
    for (auto batch = take_first(left, training_.batch); !batch.empty();) {
      const auto places = take_first(batch, handful_size);
      for (const auto& [store, index] : places) stores[store].prefetch(index);
      handful.resize(places.size());
      for (std::size_t i = 0; i < places.size(); ++i) {
        stores[places[i].first].read(places[i].second, handful[i]);
      }
      total += backpropagation.add_gradient(weights_, handful, training_.value_weight, gradient);
    }
    step(gradient, learning_rate);
  }
  return total.over(order.size());
}

// Leaves the gradient at zero, for the next batch.
void Trainer::step(Layers& gradient, float learning_rate) {
  ++steps_;
  const auto warm_up = static_cast<float>(std::sqrt(1 - power(squares_kept, steps_)) /
                                          (1 - power(momentum_kept, steps_)));
  // A young average looks back over the last quarter of the steps, and soon forgets the start.
  const float share = 1 / std::clamp(steps_ / 4.F, 1.F, training_.averaged_steps);
  for_each_layer(
      [&](auto& slopes, auto& momentum, auto& squares, auto& weights, auto& averaged) {
        const bool trunk = static_cast<const void*>(&weights) == &weights_.trunk;
        const Step step{.size = learning_rate * warm_up * (trunk ? trunk_scale : 1),
                        .kept = 1 - learning_rate * training_.weight_decay,
                        .epsilon = 1e-7F * training_.batch,
                        .share = share};
        with_vectors(Vectors::fastest, [&, step]<class Cpu>(Cpu) {
          for (std::size_t row = 0; row < weights.size(); ++row) {
            for (std::size_t at = 0; at < weights[row].size(); at += Cpu::lanes) {
              step.take<Cpu>(&slopes[row][at], &momentum[row][at], &squares[row][at],
                             &weights[row][at], &averaged[row][at]);
            }
          }
        });
      },
      gradient, momentum_, squares_, weights_, averaged_);
}

std::string Trainer::save(std::uint64_t progress, std::string_view label) const {
  FileWriter file(training_file, weights_.shape, label);
  file.put(progress);
  file.put(steps_);
  file.put(training_.batch);
  file.put(training_.value_weight);
  file.put(training_.weight_decay);
  file.put(training_.averaged_steps);
  for (const Layers* layers : {&weights_, &averaged_, &momentum_, &squares_}) file.put(*layers);
  return std::move(file).finish();
}

Checkpoint Trainer::resume(std::string_view bytes, const Shape& shape, std::string_view source) {
  FileReader file(training_file, shape, bytes, source);
  const std::uint64_t progress = file.take64();
  Trainer trainer{Network(Layers(shape))};
  trainer.steps_ = file.take64();
  trainer.training_ = {file.take32(), file.take_float(), file.take_float(), file.take_float()};
  if (!usable(trainer.training_)) file.refuse("the file is damaged: its settings are impossible");
  for (Layers* layers :
       {&trainer.weights_, &trainer.averaged_, &trainer.momentum_, &trainer.squares_}) {
    *layers = file.take_layers();
  }
  file.expect_end();
  return {std::move(trainer), progress, file.label()};
}

}  // namespace coinsim::learn
