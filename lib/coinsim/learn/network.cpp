#include "coinsim/learn/network.h"

#include <algorithm>
#include <utility>

#include "coinsim/error.h"
#include "coinsim/learn/vectors.h"

namespace coinsim::learn {
namespace {

constexpr float largest_weight = 1e6;

// Adding this and taking it away rounds to a multiple of 2^-10, the spacing of floats near it.
constexpr float part_rounder = 0x1.8p13F;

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

}  // namespace

Network::Network(Layers layers, Vectors vectors) : layers_(std::move(layers)), vectors_(vectors) {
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
    units.clip(part_ceiling);
    units.each([](auto& own, std::size_t /*at*/) { own = (own + part_rounder) - part_rounder; });
    units.store(result);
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

Judgement Network::judge(const Part& sum, const Whole& whole) const {
  Row<output_width> outputs;
  with_vectors(vectors_, [&](auto cpu) {
    Units parts(cpu, sum);
    Units trunk(cpu, whole);
    trunk.add_active(layers_.trunk, parts);
    Units head(cpu, layers_.head.back());
    head.add_active(layers_.head, trunk);
    Units output(cpu, layers_.output.back());
    output.add_active(layers_.output, head);
    output.store(outputs);
  });
  return judgement_of(outputs);
}

Judgement judgement_of(const Row<output_width>& outputs) {
  const Portable::Floats logits{outputs[0], outputs[1], outputs[2], outputs[3]};
  const float highest =
      std::max(std::max(outputs[0], outputs[1]), std::max(outputs[2], outputs[3]));
  const auto odds = exponential(logits - highest);
  const auto chances = odds / ((odds[0] + odds[1]) + (odds[2] + odds[3]));
  return {{chances[0], chances[1], chances[2], chances[3]}, {outputs[4], outputs[5], outputs[6]}};
}

}  // namespace coinsim::learn
