#include <gmock/gmock.h>

#include "coinsim/falling_sky/players/seats/rollout.h"
#include "coinsim/falling_sky/position.h"

namespace coinsim::falling_sky {
namespace {

TEST(GallicJudge, GivesTheBytesOfAFreshLookWhateverItHasSeen) {
  const Evaluator evaluator;
  Judge judge(evaluator);
  learn::Example example;
  int cards = 0;
  const auto look = [&](const State& state) {
    const Seating seating{++cards % 20 == 0 ? all_seats : FactionSet{}};
    describe_position(state, seating, {}, example);
    EXPECT_THAT(
        judge(state, seating).wins.values,
        testing::ElementsAreArray(learn::judge(evaluator.weights().networks, example).chances));
    if (cards % 3 == 0) judge.anchor(state, seating);
  };
  for (std::uint64_t game = 1; game <= 30; ++game) {
    Rollout({load_position("pax-gallica"), in_every_seat(Play::random)}, {3, game}).play(look);
  }
  EXPECT_GT(cards, 500);
}

}  // namespace

}  // namespace coinsim::falling_sky
