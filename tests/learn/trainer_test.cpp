#include "coinsim/learn/trainer.h"

#include <gmock/gmock.h>

#include "coinsim/error.h"
#include "learn/samples.h"

namespace coinsim::learn {
namespace {

double plain_loss(const Layers& layers, std::span<const Example> batch, double value_weight) {
  double loss = 0;
  for (const Example& example : batch) {
    const auto out = samples::plain_outputs(layers, example);
    for (int i = 0; i < 4; ++i) loss -= example.target.chances[i] * std::log(out[i]);
    for (int i = 0; i < 4; ++i) {
      const double miss = std::abs(out[4 + i] - example.target.values[i]);
      loss += value_weight * (miss < 1 ? miss * miss / 2 : miss - 0.5);
    }
  }
  return loss;
}

TEST(Gradient, AgreesWithFiniteDifferencesInEveryLayer) {
  chance::Stream stream(1, 0);
  Layers weights = samples::layers(stream);
  const std::vector batch{samples::example(stream), samples::example(stream),
                          samples::example(stream)};
  Layers gradient(samples::shape);
  const Loss loss = Backpropagation().add_gradient(weights, batch, 0.5, gradient);
  EXPECT_NEAR(loss.chances + loss.values / 2, plain_loss(weights, batch, 0.5), 1e-4);

  Layers portable(samples::shape);
  Backpropagation(Vectors::portable).add_gradient(weights, batch, 0.5, portable);
  EXPECT_TRUE(portable == gradient);

  for_each_layer(
      [&](auto& layer, const auto& slopes) {
        int steep = 0;
        for (int i = 0; i < 100; ++i) {
          const int row = i % 5 == 0 ? layer.size() - 1 : stream.below(layer.size());
          const int unit = i < 10 ? 0 : stream.below(layer[row].size());
          float& weight = layer[row][unit];
          const float was = weight;
          const double high = weight = was + 1e-5F;
          const double above = plain_loss(weights, batch, 0.5);
          const double low = weight = was - 1e-5F;
          const double slope = (above - plain_loss(weights, batch, 0.5)) / (high - low);
          weight = was;
          EXPECT_NEAR(slopes[row][unit], slope, 1e-4) << row << ", " << unit;
          steep += int{std::abs(slope) > 1e-3};
        }
        EXPECT_GT(steep, 10);
      },
      weights, gradient);
}

// Each of six parts holds two armies. The first value is the number of parts where the first is
// larger, less 2, and a side named by the whole wins if that is above 0. No sum of inputs tells it.
Examples contests(int count, std::uint64_t seed) {
  chance::Stream stream(seed, 0);
  Examples examples(samples::shape);
  for (int i = 0; i < count; ++i) {
    const auto side = static_cast<std::uint16_t>(stream.below(3));
    Example example{.whole = {{side, 1}}};
    float lead = -2;
    for (int part = 0; part < 6; ++part) {
      const auto ours = static_cast<std::uint16_t>(stream.below(4));
      const auto theirs = static_cast<std::uint16_t>(stream.below(4));
      example.parts.push_back({{ours, 1}, {static_cast<std::uint16_t>(4 + theirs), 1}});
      if (ours > theirs) ++lead;
    }
    example.target.chances[lead > 0 ? side : 3] = 1;
    example.target.values[0] = lead;
    examples.add(example);
  }
  return examples;
}

TEST(Trainer, LearnsAKnownFunction) {
  const Examples lessons = contests(4000, 1);
  const Examples unseen = contests(500, 2);
  Trainer trainer(samples::shape, 1, {.batch = 32});
  EXPECT_GT(loss_of(trainer.networks(), unseen).chances, 1);
  chance::Stream stream(1, 0);
  for (int pass = 0; pass < 10; ++pass) trainer.learn(lessons, 0.003F, stream);
  const Loss loss = loss_of(trainer.networks(), unseen);
  EXPECT_LT(loss.chances, 0.03);
  EXPECT_LT(loss.values, 0.02);
  EXPECT_EQ(loss_of(Trainer(trainer.networks()).networks(), unseen), loss);
}

TEST(Trainer, TeachesEachNetworkItsOwnExamplesOnAnyThreads) {
  constexpr Shape of_two{20, 30, 1776, 2};
  Examples lessons(of_two);
  for (std::uint32_t i = 0; i < 600; ++i) {
    Example example{.parts = {{{1, 1}}}, .network = i % 2};
    example.target.chances[i % 2] = 1;
    lessons.add(example);
  }
  const auto trained = [&](int threads) {
    Trainer trainer(of_two, 1, {.batch = 4});
    chance::Stream stream(1, 0);
    trainer.learn({&lessons, 1}, 0.01F, stream, threads);
    return trainer;
  };
  EXPECT_LT(loss_of(trained(1).networks(), lessons).chances, 0.05);
  EXPECT_TRUE(trained(1).save(0) == trained(2).save(0));
}

TEST(Trainer, RevivesDeadUnits) {
  // No gradient passes a head whose every unit is far below 0.
  Layers layers = Trainer(samples::shape, 1).networks().front().layers();
  layers.head.back().fill(-1000);
  layers.whole.back().fill(-1000);
  Trainer trainer({Network(layers)}, {.batch = 32});
  const Examples lessons = contests(2500, 1);
  chance::Stream stream(1, 0);
  for (int pass = 0; pass < 8; ++pass) trainer.learn(lessons, 0.003F, stream);
  EXPECT_LT(loss_of(trainer.networks(), contests(500, 2)).chances, 0.3);
}

TEST(Trainer, ResumesToTheSameBytes) {
  const std::vector lessons{contests(150, 1), contests(77, 2)};
  const auto pass = [&](Trainer& trainer, std::uint64_t number) {
    chance::Stream stream(1, number);
    return trainer.learn(lessons, 0.001F, stream);
  };
  Trainer unbroken(samples::shape, 5, {.batch = 50, .value_weight = 2});
  pass(unbroken, 0);
  const std::string saved = unbroken.save(42, "half way");
  auto [resumed, progress, label] = Trainer::resume(saved, samples::shape, "a.training");
  EXPECT_EQ(progress, 42);
  EXPECT_EQ(label, "half way");
  EXPECT_EQ(pass(resumed, 1), pass(unbroken, 1));
  EXPECT_TRUE(resumed.save(0) == unbroken.save(0));
  EXPECT_FALSE(resumed.save(42, "half way") == saved);
  EXPECT_THROW(Trainer::resume(saved.substr(0, 999), samples::shape, "a"), InputError);
}

TEST(Trainer, RefusesWhatItCannotUse) {
  chance::Stream stream(1, 0);
  Trainer trainer(samples::shape, 1);
  EXPECT_THROW(trainer.learn(Examples({20, 31, 1776}), 0.001F, stream), InputError);
  EXPECT_THROW(trainer.learn(contests(1, 1), -1, stream), InputError);
  EXPECT_THROW(Trainer(samples::shape, 1, {.batch = 0}), InputError);
  EXPECT_EQ(trainer.learn(Examples(samples::shape), 0.001F, stream), Loss{});
}

}  // namespace
}  // namespace coinsim::learn
