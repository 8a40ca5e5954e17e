#include "coinsim/learn/weights.h"

#include <gmock/gmock.h>

#include "coinsim/error.h"
#include "coinsim/learn/file.h"
#include "coinsim/learn/trainer.h"

namespace coinsim::learn {
namespace {

// Written by another program. Its only weights: 0.5 from part input 1 to a part's first unit; 2
// from that and 1 from whole input 0 to the trunk; 3 to the head; 1 to the first value; a bias of
// -7.
constexpr std::string_view tiny =
#include "tests/fixtures/tiny.weights.inc"
    ;
constexpr Shape tiny_shape{2, 2, 1776};

std::string refusal(std::string_view bytes, const Shape& shape = tiny_shape) {
  try {
    parse_weights(bytes, shape, "my.weights");
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Weights, AFileOfOneNetworkStandsForThemAllAndIsSavedAsSeveral) {
  constexpr Shape of_three{2, 2, 1776, 3};
  auto [networks, label] = parse_weights(tiny, of_three, "tiny");
  EXPECT_EQ(label, "a single path");
  const Example last{.parts = {{{1, 4}}, {{1, 1}}}, .whole = {{0, 2}}, .network = 2};
  const Judgement by_hand{{0.25, 0.25, 0.25, 0.25}, {(2.5 * 2 + 2) * 3, -7, 0}};
  EXPECT_EQ(judge(networks, last), by_hand);

  networks.front() = Network(Layers(of_three));
  const std::string saved = weights_bytes(networks, label);
  const Networks read = parse_weights(saved, of_three, "saved").networks;
  EXPECT_EQ(judge(read, last), by_hand);
  EXPECT_EQ(judge(read, {.whole = {{0, 2}}}).values[1], 0);
  EXPECT_THAT(refusal(saved), testing::HasSubstr("another version"));
}

TEST(Weights, AFileFromBeforeInputsWereAddedJudgesAsItDid) {
  const Networks networks = parse_weights(tiny, {2, 5, 1776}, "tiny").networks;
  EXPECT_EQ(judge(networks, {.parts = {{{1, 4}}, {{1, 1}}}, .whole = {{0, 2}, {2, 9}, {4, 9}}}),
            (Judgement{{0.25, 0.25, 0.25, 0.25}, {(2.5 * 2 + 2) * 3, -7, 0}}));
  EXPECT_THAT(refusal(tiny, {2, 1, 1776}), testing::HasSubstr("another version"));
}

TEST(Weights, AnyChangedByteOrCutIsRefused) {
  for (std::size_t at = 0; at < tiny.size(); at += at < 80 ? 1 : 211) {
    std::string changed(tiny);
    changed[at] ^= 4;
    EXPECT_THAT(refusal(changed), testing::StartsWith("my.weights: ")) << at;
    EXPECT_THAT(refusal(tiny.substr(0, at)), testing::StartsWith("my.weights: ")) << at;
  }
}

TEST(Weights, ARefusalNamesItsCause) {
  using testing::HasSubstr;
  const std::string body(tiny.substr(0, tiny.size() - 8));
  const auto with = [&](std::size_t at, std::string_view bytes) {
    return sealed(std::string(body).replace(at, bytes.size(), bytes));
  };
  EXPECT_THAT(refusal("year = 1776\n"), HasSubstr("not a file of coinsim's weights"));
  EXPECT_THAT(refusal(Trainer(tiny_shape, 1).save(0)), HasSubstr("not a file of"));
  EXPECT_THAT(refusal(tiny, {2, 2, 1775}), HasSubstr("another game"));
  EXPECT_THAT(refusal(body), HasSubstr("checksum"));
  EXPECT_THAT(refusal(with(16, "\3")), HasSubstr("has format 3"));
  EXPECT_THAT(refusal(with(40, "\33")), HasSubstr("label"));
  EXPECT_THAT(refusal(with(body.size() - 2, "\xff\xff")), HasSubstr("not finite"));
  EXPECT_THAT(refusal(with(body.size() - 1, "\x7e")), HasSubstr("out of all range"));
  EXPECT_THAT(refusal(sealed(body + "more")), HasSubstr("goes on"));
  EXPECT_THAT(refusal(sealed(body.substr(0, 500))), HasSubstr("cut short"));
  EXPECT_THROW(weights_bytes({Network(Layers(tiny_shape))}, "two\nlines"), InputError);
}

}  // namespace
}  // namespace coinsim::learn
