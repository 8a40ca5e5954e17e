#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "support/program.h"

namespace coinsim::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(LiveFreeQueries, ChargeShowsEachOptionBesideNone) {
  const std::string charge = "live-free charge --gap 6 --class 2 --charge-bonus yes --evade yes";
  EXPECT_NEAR(csv(charge).number("p_contact"), 95.0 / 216, 1e-9);
  EXPECT_NEAR(csv(charge).number("p_contact_without"), 13.0 / 18, 1e-9);
  EXPECT_THAT(text(charge), AllOf(HasSubstr("72.2%"), HasSubstr("25.9%"), HasSubstr("44.0%"),
                                  HasSubstr("Assumes")));
}

TEST(LiveFreeQueries, ArtilleryAndInitiative) {
  EXPECT_NEAR(csv("live-free artillery --dice 2 --bounce yes").number("p_rear_hit"), 11.0 / 36,
              1e-9);
  EXPECT_NEAR(csv("live-free initiative --bid 3 --enemy-bid 1").number("p_initiative"), 13.0 / 16,
              1e-9);
}

TEST(LiveFreeQueries, ReadsVersionOneTraits) {
  const std::string traits = " --traits " + source_path("tests/fixtures/v1/live-free-traits.toml");
  const Csv charge =
      csv("live-free charge --gap 9 --test-to-charge yes --enemy-class 1 --pass-chance 0.5 --trait "
          "Bold" +
          traits);
  EXPECT_NEAR(charge.number("p_contact"), 5.0 / 12 * 0.75, 1e-9);
  EXPECT_NEAR(csv("live-free initiative --enemy-trait bold" + traits).number("p_initiative"),
              10.0 / 31, 1e-9);
}

TEST(LiveFreeQueries, BadInputNamesTheField) {
  EXPECT_THAT(refusal("live-free charge --gap 4 --class 5"), HasSubstr("class"));
  EXPECT_THAT(refusal("live-free charge --gap 4 --test-to-charge yes --enemy-class 1"),
              HasSubstr("pass_chance"));
  EXPECT_THAT(refusal("live-free initiative --trait bold"), HasSubstr("--traits"));

  const Folder folder;
  folder.write("f.toml", "traits.bold.morale = 2");
  EXPECT_THAT(folder.refusal("live-free initiative --traits f.toml"), HasSubstr("morale"));
}

}  // namespace
}  // namespace coinsim::test
