#include "coinsim/learn/network.h"

#include <gmock/gmock.h>

#include <bit>

#include "coinsim/error.h"
#include "learn/samples.h"

namespace coinsim::learn {
namespace {

auto bits_of(const Judgement& judgement) {
  return std::bit_cast<std::array<std::uint32_t, 8>>(judgement);
}

TEST(Network, AgreesWithPlainArithmeticButForTheRoundingOfParts) {
  chance::Stream stream(1, 0);
  const Network network(samples::layers(stream));
  for (int i = 0; i < 50; ++i) {
    const Example example = samples::example(stream);
    const auto expected = samples::plain_outputs(network.layers(), example);
    const Judgement given = judge({network}, example);
    for (int j = 0; j < 4; ++j) EXPECT_NEAR(given.chances[j], expected[j], 1e-3);
    for (int j = 0; j < 4; ++j) EXPECT_NEAR(given.values[j], expected[4 + j], 1e-3);
  }
}

TEST(Network, GivesTheSameBitsWithAnyVectors) {
  chance::Stream stream(2, 0);
  const Networks fastest{Network(samples::layers(stream))};
  const Networks portable{Network(fastest.front().layers(), Vectors::portable)};
  for (int i = 0; i < 1000; ++i) {
    const Example example = samples::example(stream);
    ASSERT_EQ(bits_of(judge(fastest, example)), bits_of(judge(portable, example)));
  }
}

TEST(Network, ASumKeptUpToDateIsTheSumTakenAfresh) {
  chance::Stream stream(3, 0);
  const Network network(samples::layers(stream));
  std::vector<Part> parts(24);
  Part running{};
  for (int i = 0; i < 2000; ++i) {
    Part& changed = parts[stream.below(24)];
    const Part now = network.part(samples::inputs(stream, 12, samples::shape.part_inputs));
    network.replace(running, running, changed, now);
    changed = now;
  }
  Part afresh{};
  for (const Part& part : parts) afresh += part;
  EXPECT_EQ(running, afresh);
  EXPECT_NE(afresh, Part{});
}

TEST(Network, TheWholeMayBeGivenInPieces) {
  chance::Stream stream(4, 0);
  const Network network(samples::layers(stream));
  const std::vector<Input> inputs{{3, 0.3F}, {7, 1}, {29, -1.7F}, {0, 1}};
  Whole whole = network.whole(std::span(inputs).first(1));
  network.add(whole, std::span(inputs).subspan(1));
  EXPECT_EQ(whole, network.whole(inputs));
}

TEST(Network, ChancesFollowTheExponential) {
  for (int tenths = 0; tenths < 500; ++tenths) {
    const float gap = tenths / 10.F;
    const double odds = std::exp(-double{gap});
    EXPECT_NEAR(judgement_of({{-gap, 0, 0, 0}}).chances[0] / (odds / (3 + odds)), 1, 1e-6) << gap;
  }
  EXPECT_EQ(judgement_of({{1e20F, -1e20F, 0, 0}}).chances[0], 1);
}

TEST(Network, RefusesWeightsThatAreNoNumbersAndShapesPastAnIndex) {
  Layers layers(samples::shape);
  layers.head[3][3] = NAN;
  EXPECT_THROW(Network{layers}, InputError);
  EXPECT_THROW(Layers({65537, 1}), InputError);
}

}  // namespace
}  // namespace coinsim::learn
