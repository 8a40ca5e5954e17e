#include "coinsim/learn/examples.h"

#include <gmock/gmock.h>

#include "coinsim/error.h"
#include "learn/samples.h"

namespace coinsim::learn {
namespace {

void expect_kept(std::vector<Input> given, std::vector<Input> kept) {
  const auto order = [](const Input& input) { return std::pair(input.index, input.value); };
  std::ranges::sort(given, {}, order);
  std::ranges::sort(kept, {}, order);
  ASSERT_EQ(kept.size(), given.size());
  for (std::size_t i = 0; i < given.size(); ++i) {
    EXPECT_EQ(kept[i].index, given[i].index);
    EXPECT_NEAR(kept[i].value, given[i].value, std::abs(given[i].value) / 256);
  }
}

TEST(Examples, ComeBackAsTheyWentInAfterAClearAndAMerge) {
  chance::Stream stream(1, 0);
  Examples batch(samples::shape);
  Examples all(samples::shape);
  std::vector<Example> given;
  for (int i = 0; i < 600; ++i) {
    batch.add(given.emplace_back(samples::example(stream)));
    if (batch.size() < 100) continue;
    all.add(batch);
    batch.clear();
  }

  ASSERT_EQ(all.size(), given.size());
  Example kept;
  for (std::size_t i = 0; i < given.size(); ++i) {
    all.read(i, kept);
    EXPECT_EQ(kept.target, given[i].target);
    expect_kept(given[i].whole, kept.whole);
    ASSERT_EQ(kept.parts.size(), 4);
    for (int part = 0; part < 4; ++part) expect_kept(given[i].parts[part], kept.parts[part]);
  }
}

TEST(Examples, APartSeenBeforeTakesFourBytes) {
  Example example{.parts = {{{1, 1}, {2, 1}, {3, 0.5}}}, .target = {{1, 0, 0, 0}}};
  Examples examples(samples::shape);
  const auto growth = [&] {
    const std::size_t before = examples.bytes();
    examples.add(example);
    return examples.bytes() - before;
  };
  growth();
  const std::size_t with_one = growth();
  example.parts.push_back(example.parts[0]);
  EXPECT_EQ(growth(), with_one + 4);
}

TEST(Examples, RefuseWhatCouldNotBeLearned) {
  Examples examples(samples::shape);
  const Judgement target{{1, 0, 0, 0}};
  EXPECT_THROW(examples.add({.parts = {{{20, 1}}}, .target = target}), InputError);
  EXPECT_THROW(examples.add({.whole = {{30, 1}}, .target = target}), InputError);
  EXPECT_THROW(examples.add({.whole = {{0, NAN}}, .target = target}), InputError);
  EXPECT_THROW(examples.add({.target = {{1, 1, 0, 0}}}), InputError);
  EXPECT_THROW(examples.add({.target = {{1, 0, 0, 0}, {INFINITY}}}), InputError);
  EXPECT_THROW(examples.add(Examples({20, 30, 1})), InputError);
  EXPECT_EQ(examples.size(), 0);
}

}  // namespace
}  // namespace coinsim::learn
