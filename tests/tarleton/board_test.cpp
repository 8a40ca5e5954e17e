#include "coinsim/tarleton/board.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace coinsim::tarleton {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(CommandLimit, AppliesToEachOtherColonyAlone) {
  EXPECT_THAT(over_command_limit({"sc", {{"sc", 2}, {"nc", 2}, {"ga", 2}}}), IsEmpty());
  EXPECT_THAT(over_command_limit({"sc", {{"sc", 2}, {"nc", 3}, {"ga", 1}}}), ElementsAre("nc"));
  EXPECT_THAT(over_command_limit({"sc", {{"ga", 1}}}), ElementsAre("ga"));
}

TEST(Garrison, IsOneSpAnAreaOrAFortsOwn) {
  const Garrisons held = garrisons(
      {{"a", {.regulars = 5}}, {"b", {.loyalists = 1}}, {"c", {.fort = Fort::british}}, {"d", {}}});
  EXPECT_THAT(held.controlled, ElementsAre("a", "b", "c"));
  EXPECT_EQ(held.tied_down, 3);
  EXPECT_THAT(not_controlled({"a", "c", "b"}, held), IsEmpty());
  EXPECT_THAT(not_controlled({"a", "d", "b"}, held), ElementsAre("d"));
}

TEST(Garrison, AFortBuiltOrRetakenCostsOneSp) {
  const Garrisons held =
      garrisons({{"built", {.loyalists = 1, .fort = Fort::build}},
                 {"empty", {.fort = Fort::build}},
                 {"nearest", {.regulars = 1}},
                 {"retaken", {.fort = Fort::retake, .retaken_from = "nearest"}}});
  EXPECT_THAT(held.controlled, ElementsAre("built", "retaken"));
  EXPECT_THAT(held.unpaid_forts, ElementsAre("empty"));
}

TEST(Garrison, AnAreasOwnNewFortIsPaidBeforeADistantOne) {
  const Garrisons held = garrisons({{"a", {.fort = Fort::retake, .retaken_from = "b"}},
                                    {"b", {.regulars = 1, .fort = Fort::build}}});
  EXPECT_THAT(held.unpaid_forts, ElementsAre("a"));
}

TEST(KingsPeace, NorthCarolinaNeedsHillsboroughToo) {
  EXPECT_THAT(lacking_for_kings_peace({"a"}, {.controlled = {"a"}}), ElementsAre("hillsborough"));
  EXPECT_THAT(lacking_for_kings_peace({"a"}, {.controlled = {"hillsborough"}}), ElementsAre("a"));
  EXPECT_THAT(lacking_for_kings_peace({"a"}, {.controlled = {"a", "hillsborough"}}), IsEmpty());
}

}  // namespace
}  // namespace coinsim::tarleton
