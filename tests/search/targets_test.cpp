#include "coinsim/liberty/players/search/search.h"

#include <gmock/gmock.h>

namespace coinsim::liberty {
namespace {

using enum Faction;
using search::Lambda;
using Targets = search::Targets<Volume>;

Outlook british_on(float chance, float margin) {
  return {.wins = {chance, 1 - chance, 0, 0}, .margins = {margin, 0, 0}};
}

Chances british_luck(double luck) {
  Chances all;
  all[british] = luck;
  all[patriots] = -luck;
  return all;
}

// Three positions, judged at 40%, 50% and 80%. Between the last two the dice give the British 20
// points, and after the last 10 more. They win, with a margin of 8.
TEST(Targets, BlendTheNextOpinionWithTheResultLessItsLuck) {
  constexpr Lambda lambda{0.5F, 0.25F};
  Targets targets(british_on(1, 8), british_luck(0.3));

  const Outlook third =
      targets.step_back(british_on(0.8F, 4), british_luck(0.2), false, lambda).value();
  EXPECT_NEAR(third.wins[british], 0.9, 1e-6);  // 1 - 0.1
  EXPECT_NEAR(third.margins[0], 8, 1e-6);

  const Outlook second =
      targets.step_back(british_on(0.5F, 1), british_luck(0), false, lambda).value();
  EXPECT_NEAR(second.wins[british], 0.65, 1e-6);  // (0.8 + 0.9) / 2 - 0.2
  EXPECT_NEAR(second.wins[patriots], 0.35, 1e-6);
  EXPECT_NEAR(second.margins[0], 5, 1e-6);  // 4 * 3/4 + 8 / 4

  const Outlook first =
      targets.step_back(british_on(0.4F, 0), british_luck(0), false, lambda).value();
  EXPECT_NEAR(first.wins[british], 0.575, 1e-6);  // (0.5 + 0.65) / 2
  EXPECT_NEAR(first.margins[0], 2, 1e-6);         // 1 * 3/4 + 5 / 4
}

TEST(Targets, LearnNothingFromWhatFollowedARandomTurn) {
  constexpr Lambda lambda{0.5F, 0.5F};
  Targets targets(british_on(0, -9), british_luck(0.4));
  EXPECT_FALSE(targets.step_back(british_on(0.7F, 3), british_luck(0.1), true, lambda));
  const Outlook before =
      targets.step_back(british_on(0.2F, 0), british_luck(0), false, lambda).value();
  EXPECT_NEAR(before.wins[british], 0.6, 1e-6);  // 0.7 - 0.1
  EXPECT_NEAR(before.margins[0], 3, 1e-6);
}

}  // namespace
}  // namespace coinsim::liberty
