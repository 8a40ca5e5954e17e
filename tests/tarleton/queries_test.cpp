#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "support/program.h"

namespace coinsim::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(TarletonQueries, EventsOverTheWar) {
  const Csv row = csv("tarleton events --quarters 12");
  EXPECT_EQ(row.text("start"), "1779-01");
  EXPECT_NEAR(row.number("p_arnold"), 0.1545, 5e-5);
  EXPECT_NEAR(row.number("p_pensacola_fortified"), 0.6480, 5e-5);
  EXPECT_NEAR(row.number("p_pensacola_threatened"), 0.5015, 5e-5);
  EXPECT_NEAR(row.number("mean_raids"), 0.3840 + 2 * 0.2640, 2e-4);
  EXPECT_EQ(row.number("mean_loyalist_militia"), 0);
}

TEST(TarletonQueries, SampledEventsCarryIntervals) {
  const Csv row = csv("tarleton events --trials 5000");
  EXPECT_LT(row.number("p_arnold_low"), row.number("p_arnold"));
  EXPECT_NEAR(row.number("p_arnold"), 0.1545, 0.02);
}

TEST(TarletonQueries, ArrivalsHaveARowAMonth) {
  const Csv rows = csv("tarleton events --quarters 1 --clinton-due 1779-12 --arrivals");
  EXPECT_THAT(rows.column("month"),
              ElementsAre("1779-10", "1779-11", "1779-12", "1780-01", "1780-02"));
  EXPECT_NEAR(rows.number("p", 2), 11.0 / 12, 1e-9);
}

TEST(TarletonQueries, SingleDieRules) {
  EXPECT_NEAR(csv("tarleton parole --months 2").number("p_paroled"), 11.0 / 36, 1e-9);
  EXPECT_NEAR(csv("tarleton militia --hanged 2").number("mean_gain"), 1.5, 1e-9);
  EXPECT_NEAR(csv("tarleton cavalry --battles 2 --cavalry 1").number("mean_lost"), 11.0 / 36, 1e-9);
  EXPECT_EQ(csv("tarleton leader --activation 3").number("p_moves"), 0.5);
  EXPECT_EQ(csv("tarleton pensacola --months 4").number("p_back"), 0.75);
}

TEST(TarletonQueries, ChecksAVersionOneBoard) {
  const std::string check =
      "tarleton check " + source_path("tests/fixtures/v1/tarleton-board.toml");
  EXPECT_THAT(csv(check).column("detail"),
              ElementsAre(HasSubstr("south-carolina"), "controlled", "no garrison", "controlled",
                          "controlled", "broken at charlotte", "qualifies"));
  EXPECT_THAT(text(check), HasSubstr("tie down 3 SP"));
}

TEST(TarletonQueries, BadInputNamesTheField) {
  EXPECT_THAT(refusal("tarleton events --start 1779-13"), HasSubstr("start"));
  EXPECT_THAT(refusal("tarleton events --arrivals"), HasSubstr("rochambeau_due"));
  EXPECT_THAT(refusal("tarleton leader"), HasSubstr("activation"));

  const auto refused = [](const std::string& contents) {
    const Folder folder;
    folder.write("f.toml", contents);
    return folder.refusal("tarleton check f.toml");
  };
  EXPECT_THAT(refused("format = 2"), HasSubstr("newer"));
  EXPECT_THAT(refused("stacks.a = {colony = 'gorgia', militia.georgia = 1}"),
              HasSubstr("stacks.a.colony"));
  EXPECT_THAT(refused("areas.camden.regular = 1"), HasSubstr("did you mean 'regulars'"));
  EXPECT_THAT(refused("areas.camden.regulars = 1000"), HasSubstr("areas.camden.regulars"));
  EXPECT_THAT(refused("areas.camden = {}\nsupply.a = ['camdon']"),
              HasSubstr("did you mean 'camden'"));
}

}  // namespace
}  // namespace coinsim::test
