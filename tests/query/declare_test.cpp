#include <gmock/gmock.h>

#include "coinsim/error.h"
#include "coinsim/query/jobs/run.h"
#include "coinsim/query/jobs/shard.h"
#include "query/toy_game.h"
#include "support/program.h"

namespace coinsim::query {
namespace {

using testing::HasSubstr;

class ToyGame : public testing::Test {
 protected:
  std::string answer(Request request, const std::string& file = "out.csv") {
    request.output = folder.path(file);
    run(find_query(catalog, request.query), request);
    return folder.read(file);
  }

  std::string merged(Request request, int count) {
    std::vector<std::string> paths;
    for (int k = count; k >= 1; --k) {
      request.shard = {k, count};
      answer(request, std::to_string(k));
      paths.push_back(folder.path(std::to_string(k)));
    }
    merge(catalog, paths, folder.path("merged.csv"));
    return folder.read("merged.csv");
  }

  const Catalog catalog = test::toy_catalog();
  const test::Folder folder;
};

TEST_F(ToyGame, CsvIsInputsThenResults) {
  EXPECT_EQ(answer({"toy roll", "", {{"dice", {"1..2"}}}}),
            "dice,target,die,doubled,trials,p_hit,rolled\n"
            "1,6,d6,no,,0.166666666667,1\n"
            "2,6,d6,no,,0.305555555556,2\n");  // 11/36
}

TEST_F(ToyGame, JsonIsAnArrayOfTypedObjects) {
  EXPECT_EQ(answer({"toy roll", "", {{"label", {"a\"b"}}, {"target", {"4"}}}}, "out.json"),
            "[\n"
            R"({"label": "a\"b", "dice": 1, "target": 4, "die": "d6", "doubled": false, )"
            R"("trials": null, "p_hit": 0.5, "rolled": 1})"
            "\n]\n");
}

TEST_F(ToyGame, TwoVariedFieldsMakeAGridWithGapsAndNotes) {
  EXPECT_EQ(answer({"toy roll", "", {{"die", {"d6,d8"}}, {"target", {"4,7"}}}}, "out.txt"),
            "p_hit, by die (down) and target (across)\n\n"
            "        4     7\n"
            "d6  50.0%     -\n"
            "d8  62.5% 25.0%\n\n"
            "A d8 is assumed fair.\n");
}

TEST_F(ToyGame, SettingsSweepLikeFields) {
  const test::Csv csv(answer({"toy roll", "", {{"extra.red", {"0..4:2"}}, {"extra.blue", {"1"}}}}));
  EXPECT_THAT(csv.column("extra.red"), testing::ElementsAre("0", "2", "4"));
  EXPECT_THAT(csv.column("rolled"), testing::ElementsAre("2", "4", "6"));
}

TEST_F(ToyGame, ATablesRowsStartWithWhatVaries) {
  const test::Csv csv(answer({"toy roll", "", {{"faces", {"yes"}}, {"die", {"d6,d8"}}}}));
  EXPECT_THAT(csv.header(), testing::ElementsAre("die", "face", "p"));
  EXPECT_EQ(csv.size(), 14U);
  EXPECT_EQ(csv.number("p", 13), 0.125);
}

TEST_F(ToyGame, TalliesOfShardsMergeIntoTheUnsplitAnswer) {
  const Request request{"toy walk", "", {{"steps", {"1,10"}}, {"games", {"300"}}}};
  const auto whole = answer(request);
  EXPECT_THAT(whole, HasSubstr("p_ahead_low"));
  EXPECT_EQ(merged(request, 3), whole);
  EXPECT_EQ(merged(request, 7), whole);  // more shards than blocks
}

TEST_F(ToyGame, TablesMergeWhetherSplitByTrialOrByCase) {
  for (const char* steps : {"5", "5,6"}) {
    const Request request{"toy walk", "", {{"per_game", {"yes"}}, {"steps", {steps}}}};
    EXPECT_EQ(merged(request, 3), answer(request));
  }
}

TEST_F(ToyGame, PlotsABandForASampleAndEscapesText) {
  answer({.query = "toy roll",
          .arguments = {{"label", {"<b>&\1"}}, {"dice", {"1..3"}}, {"trials", {"50"}}},
          .plot = folder.path("p.svg")});
  EXPECT_THAT(folder.read("p.svg"), HasSubstr("<polygon"));
  EXPECT_THAT(folder.read("p.svg"), HasSubstr("&lt;b&gt;&amp; "));
}

TEST_F(ToyGame, PlotsATablesOwnChartWithItsMarks) {
  answer({.query = "toy walk",
          .arguments = {{"per_game", {"yes"}}, {"games", {"9"}}},
          .plot = folder.path("p.svg")});
  EXPECT_THAT(folder.read("p.svg"), HasSubstr("<title>Each walk</title>"));
  EXPECT_THAT(folder.read("p.svg"), HasSubstr(">the third<"));
}

TEST_F(ToyGame, APlotThatFailsLeavesNoFile) {
  EXPECT_THROW(
      answer({.query = "toy walk",
              .arguments = {{"per_game", {"yes"}}, {"steps", {"1,2"}}, {"games", {"30000"}}},
              .plot = folder.path("p.svg")}),
      InputError);
  EXPECT_THAT(folder.files(), testing::IsEmpty());
}

}  // namespace
}  // namespace coinsim::query
