#include "coinsim/learn/trainer.h"

#include <algorithm>
#include <utility>

#include "coinsim/error.h"
#include "coinsim/learn/file.h"
#include "coinsim/learn/vectors.h"
#include "coinsim/sim/blocks.h"

namespace coinsim::learn {
namespace {

constexpr FileKind training_file{"coinsim training\n", "coinsim's training in progress"};

constexpr float momentum_kept = 0.9F;
constexpr float squares_kept = 0.999F;

// Sums of many parts are far larger than other layers' inputs, so their weights take small steps.
constexpr float trunk_scale = 0.125F;

// A batch is worked through this many examples at a time, which stay in the cache.
constexpr std::size_t handful_size = 16;

// A unit is dead if it answers to no more than so many of so many examples.
constexpr std::size_t sample_size = 2048;
constexpr std::ptrdiff_t most_answers_of_dead = 4;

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

float random_weight(chance::Stream& stream, float reach) {
  return (stream.next() * 0x1p-31F - 1) * reach;
}

float he_reach(std::size_t inputs) { return std::sqrt(6.F / inputs); }

// Inputs of the whole start at 0, so one that is never seen does nothing.
Layers random_layers(const Shape& shape, std::uint64_t seed) {
  chance::Stream stream(seed, 0);
  const auto scatter = [&](auto& layer, std::size_t inputs, float reach) {
    for (auto& row : std::span(layer).first(inputs)) {
      for (float& weight : row) weight = random_weight(stream, reach);
    }
  };
  Layers layers(shape);
  scatter(layers.part, shape.part_inputs, 0.125F);
  scatter(layers.trunk, part_width, he_reach(part_width) * trunk_scale);
  scatter(layers.head, trunk_width, he_reach(trunk_width));
  scatter(layers.output, head_width, he_reach(head_width) / 4);
  return layers;
}

bool is_dead(const auto& rows, std::size_t unit) {
  const auto answers = [unit](const auto& row) { return row[unit] > 0; };
  return std::ranges::count_if(rows, answers) <= most_answers_of_dead;
}

// Gives a unit random weights, and returns the bias with which it answers to about half of `below`.
float scatter_unit(auto& layer, std::size_t unit, const auto& below, float scale,
                   chance::Stream stream) {
  const std::size_t inputs = below.front().size();
  float sum = 0;
  for (std::size_t input = 0; input < inputs; ++input) {
    layer[input][unit] = random_weight(stream, he_reach(inputs) * scale);
    for (const auto& row : below) sum += layer[input][unit] * row[input];
  }
  return -sum / static_cast<float>(below.size());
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
    : Trainer(Networks(shape.networks, Network(random_layers(shape, seed))), training) {}

Trainer::Trainer(const Networks& start, const Training& training) {
  if (!usable(training)) {
    throw InputError(
        "training needs a batch of 1 to 65,536, an average over a step or more, and no negative "
        "weight or decay");
  }
  for (const Network& network : start) {
    const Layers zero(network.shape());
    learners_.push_back({0, training, network.layers(), network.layers(), zero, zero});
  }
}

Networks Trainer::networks() const {
  Networks all;
  for (const Learner& learner : learners_) all.emplace_back(learner.averaged);
  return all;
}

Loss Trainer::learn(std::span<const Examples> stores, float learning_rate, chance::Stream& stream,
                    int threads) {
  if (std::isnan(learning_rate) || learning_rate < 0 || learning_rate > 1) {
    throw InputError("the learning rate must be from 0 to 1");
  }
  std::vector<std::vector<Place>> orders(learners_.size());
  std::size_t count = 0;
  for (std::uint32_t store = 0; store < stores.size(); ++store) {
    stores[store].check_shape(learners_.front().weights.shape);
    for (std::uint32_t i = 0; i < stores[store].size(); ++i, ++count) {
      orders[stores[store].network_of(i)].push_back({store, i});
    }
  }
  for (auto& order : orders) stream.shuffle(std::span(order));

  Loss total;
  sim::in_order<Loss>(
      {.range = {0, std::ssize(learners_)}, .threads = threads},
      [&](sim::Range which, Loss& loss) {
        loss = learners_[which.begin].learn(stores, orders[which.begin], learning_rate);
      },
      [&](const Loss& loss) {
        total += loss;
        return true;
      });
  return total.over(count);
}

Loss Trainer::Learner::learn(std::span<const Examples> stores, std::span<const Place> order,
                             float learning_rate) {
  std::vector<Example> handful;
  const auto read = [&](std::span<const Place> places) -> std::span<const Example> {
    for (const auto& [store, index] : places) stores[store].prefetch(index);
    handful.resize(places.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
      stores[places[i].store].read(places[i].index, handful[i]);
    }
    return handful;
  };
  if (order.size() >= sample_size) revive_units(read(order.first(sample_size)));

  Backpropagation backpropagation;
  Layers gradient(weights.shape);
  Loss total;
  while (!order.empty()) {
    for (auto batch = take_first(order, training.batch); !batch.empty();) {
      total += backpropagation.add_gradient(weights, read(take_first(batch, handful_size)),
                                            training.value_weight, gradient);
    }
    step(gradient, learning_rate);
  }
  return total;
}

// A unit that answers to nothing gets no gradient, and so would stay dead: in a long run a quarter
// of them do. It starts again with random weights, and with none to the layer above, so that no
// judgement changes until it has learned something.
void Trainer::Learner::revive_units(std::span<const Example> sample) {
  Backpropagation seen;
  Layers unused(weights.shape);
  seen.add_gradient(weights, sample, 0, unused);
  for (Layers* layers : {&weights, &averaged}) {
    for (std::size_t unit = 0; unit < head_width; ++unit) {
      if (!is_dead(seen.head(), unit)) continue;
      layers->head.back()[unit] =
          scatter_unit(layers->head, unit, seen.trunk(), 1, {steps, trunk_width + unit});
      layers->output[unit] = {};
    }
    for (std::size_t unit = 0; unit < trunk_width; ++unit) {
      if (!is_dead(seen.trunk(), unit)) continue;
      for (auto& row : layers->whole) row[unit] = 0;
      layers->whole.back()[unit] =
          scatter_unit(layers->trunk, unit, seen.sums(), trunk_scale, {steps, unit});
      layers->head[unit] = {};
    }
  }
}

// Leaves the gradient at zero, for the next batch.
void Trainer::Learner::step(Layers& gradient, float learning_rate) {
  ++steps;
  const auto warm_up = static_cast<float>(std::sqrt(1 - power(squares_kept, steps)) /
                                          (1 - power(momentum_kept, steps)));
  // A young average looks back over the last quarter of the steps, and soon forgets the start.
  const float share = 1 / std::clamp(steps / 4.F, 1.F, training.averaged_steps);
  for_each_layer(
      [&](auto& slopes, auto& means, auto& mean_squares, auto& layer, auto& average) {
        const bool trunk = static_cast<const void*>(&layer) == &weights.trunk;
        const Step step{.size = learning_rate * warm_up * (trunk ? trunk_scale : 1),
                        .kept = 1 - learning_rate * training.weight_decay,
                        .epsilon = 1e-7F * training.batch,
                        .share = share};
        with_vectors(Vectors::fastest, [&, step]<class Cpu>(Cpu) {
          for (std::size_t row = 0; row < layer.size(); ++row) {
            for (std::size_t at = 0; at < layer[row].size(); at += Cpu::lanes) {
              step.take<Cpu>(&slopes[row][at], &means[row][at], &mean_squares[row][at],
                             &layer[row][at], &average[row][at]);
            }
          }
        });
      },
      gradient, momentum, squares, weights, averaged);
}

std::string Trainer::save(std::uint64_t progress, std::string_view label) const {
  FileWriter file(training_file, learners_.front().weights.shape, label);
  file.put(progress);
  file.put_each(learners_, [&](const Learner& one) {
    file.put(one.steps);
    file.put(one.training.batch);
    file.put(one.training.value_weight);
    file.put(one.training.weight_decay);
    file.put(one.training.averaged_steps);
    for (const Layers* layers : {&one.weights, &one.averaged, &one.momentum, &one.squares}) {
      file.put(*layers);
    }
  });
  return std::move(file).finish();
}

Checkpoint Trainer::resume(std::string_view bytes, const Shape& shape, std::string_view source) {
  FileReader file(training_file, shape, bytes, source);
  const std::uint64_t progress = file.take64();
  Trainer trainer;
  trainer.learners_ = file.take_each([&] {
    const std::uint64_t steps = file.take64();
    const Training training{file.take32(), file.take_float(), file.take_float(), file.take_float()};
    if (!usable(training)) file.refuse("the file is damaged: its settings are impossible");
    return Learner{steps,
                   training,
                   file.take_layers(),
                   file.take_layers(),
                   file.take_layers(),
                   file.take_layers()};
  });
  file.expect_end();
  return {std::move(trainer), progress, file.label()};
}

}  // namespace coinsim::learn
