#include "coinsim/learn/network.h"

#include <algorithm>
#include <atomic>

#include <numeric>
#include <utility>

#include "coinsim/error.h"
#include "coinsim/learn/vectors.h"

namespace coinsim::learn {
namespace {

constexpr float largest_weight = 1e6;

// Adding this and taking it away rounds to a multiple of 2^-14, the spacing of floats near it. Such
// multiples are exact up to 1,024.
constexpr float part_rounder = 0x1.8p9F;
constexpr float largest_part = 32;

std::atomic<std::uint64_t> networks_made;

// e^x for x up to 0, good to 3e-7. Unlike the C library's, it is the same everywhere.
Portable::Floats exponential(Portable::Floats x) {
  using Ints [[gnu::vector_size(16)]] = std::int32_t;
  constexpr float rounder = 0x1.8p23F;
  x = x > -60 ? x : -60;
  const auto twos = (x * 1.44269504F + rounder) - rounder;
  const auto r = (x - twos * 0.693359375F) + twos * 2.12194440e-4F;  // ln 2, in two pieces
  const auto r2 = r * r;
  const auto series = (1 + r) + r2 * ((0.5F + r * (1.F / 6)) +
                                      r2 * ((1.F / 24 + r * (1.F / 120)) + r2 * (1.F / 720)));
  return series * Portable::Floats((__builtin_convertvector(twos, Ints) + 127) << 23);
}

// From the sum to the outputs. `look` is shown the trunk and the head.
[[gnu::always_inline]] inline void feed(auto cpu, const Layers& layers, const Part& sum,
                                        const Whole& whole, Row<output_width>& outputs,
                                        const auto& look) {
  Units trunk(cpu, whole);
  trunk.add(sum, 1);
  Units head(cpu, layers.head.back());
  head.add_active(layers.head, trunk);
  Units output(cpu, layers.output.back());
  output.add_active(layers.output, head);
  output.store(outputs);
  look(trunk, head);
}

}  // namespace

Network::Network(Layers layers, Vectors vectors)
    : layers_(std::move(layers)), vectors_(vectors), serial_(++networks_made) {
  for_each_number(layers_, [](float weight) {
    if (std::isnan(weight) || std::abs(weight) > largest_weight) {
      throw InputError("a weight is out of all range; train again with a lower learning rate");
    }
  });
}

Part Network::part(std::span<const Input> inputs) const {
  Part result;
  with_vectors(vectors_, [&](auto cpu) {
    Units units(cpu, layers_.part.back());
    units.add(layers_.part, inputs);
    units.clip(0, part_ceiling);
    Units trunk(cpu, Part{});
    trunk.add_active(layers_.trunk, units);
    trunk.clip(-largest_part, largest_part);
    trunk.each([](auto& own, std::size_t /*at*/) { own = (own + part_rounder) - part_rounder; });
    trunk.store(result);
  });
  return result;
}

Whole Network::whole(std::span<const Input> inputs) const {
  Whole result = layers_.whole.back();
  add(result, inputs);
  return result;
}

void Network::add(Whole& whole, std::span<const Input> inputs) const {
  with_vectors(vectors_, [&](auto cpu) {
    Units units(cpu, whole);
    units.add(layers_.whole, inputs);
    units.store(whole);
  });
}

void Network::replace(Part& sum, const Part& from, const Part& before, const Part& now) const {
  with_vectors(vectors_, [&](auto cpu) {
    Units units(cpu, from);
    units.add(before, -1);
    units.add(now, 1);
    units.store(sum);
  });
}

Judgement Network::judge(const Part& sum, const Whole& whole) const {
  Row<output_width> outputs;
  with_vectors(vectors_,
               [&](auto cpu) { feed(cpu, layers_, sum, whole, outputs, [](auto&, auto&) {}); });
  return judgement_of(outputs);
}

// Backpropagation as far as the sum. A unit that is not above 0 passes nothing on.
Part Network::slopes(const Part& sum, const Whole& whole, const Judgement& wanted) const {
  Row<trunk_width> trunk;
  Row<head_width> head;
  Row<output_width> outputs;
  with_vectors(vectors_, [&](auto cpu) {
    feed(cpu, layers_, sum, whole, outputs, [&](auto& trunk_units, auto& head_units) {
      trunk_units.store(trunk);
      head_units.store(head);
    });
  });
  const auto chances = judgement_of(outputs).chances;
  const float mean =
      std::inner_product(chances.begin(), chances.end(), wanted.chances.begin(), 0.F);
  outputs = {};
  for (std::size_t i = 0; i < chances.size(); ++i) {
    outputs[i] = chances[i] * (wanted.chances[i] - mean);
  }
  std::ranges::copy(wanted.values, &outputs[chances.size()]);

  const auto back = [](auto units, const auto& layer, const auto& above) {
    for (std::size_t i = 0; i < units.size(); ++i) {
      units[i] = units[i] > 0 ? dot(layer[i], above) : 0;
    }
    return units;
  };
  return back(trunk, layers_.head, back(head, layers_.output, outputs));
}

Judgement judgement_of(const Row<output_width>& outputs) {
  const Portable::Floats logits{outputs[0], outputs[1], outputs[2], outputs[3]};
  const float highest =
      std::max(std::max(outputs[0], outputs[1]), std::max(outputs[2], outputs[3]));
  const auto odds = exponential(logits - highest);
  const auto chances = odds / ((odds[0] + odds[1]) + (odds[2] + odds[3]));
  return {{chances[0], chances[1], chances[2], chances[3]},
          {outputs[4], outputs[5], outputs[6], outputs[7]}};
}

}  // namespace coinsim::learn
