// What each release stored still opens, and means what it did. The first release's files are opened
// by the tests of their readers.
#include <gmock/gmock.h>

#include <filesystem>

#include "support/examples.h"
#include "support/program.h"

namespace coinsim {
namespace {

using testing::HasSubstr;

class Stored : public testing::TestWithParam<std::string> {
 protected:
  Stored() {
    std::filesystem::copy(test::source_path("tests/fixtures/" + GetParam()), folder.path());
  }

  bool has(const std::string& file) const { return std::filesystem::exists(folder.path(file)); }

  // Intervals are left out, since their method may be corrected.
  void expect_figures_of(const std::string& file, const std::string& command) const {
    const test::Csv then(folder.read(file));
    const test::Csv now = folder.csv(command);
    ASSERT_GT(then.size(), 0);
    for (const std::string& name : then.header()) {
      EXPECT_THAT(now.header(), testing::Contains(name));
      if (name.ends_with("_low") || name.ends_with("_high")) continue;
      EXPECT_EQ(now.column(name), then.column(name)) << command << ": " << name;
    }
  }

  const test::Folder folder;
};
INSTANTIATE_TEST_SUITE_P(Release, Stored, testing::Values("v2", "v3"),
                         [](const auto& release) { return release.param; });

// coinsim wrote these, so writing one again must give each of its lines.
TEST_P(Stored, PositionsOpenWhole) {
  for (const char* file : {"position.toml", "finished-end.toml"}) {
    const test::Lines again = test::lines_of(folder.text("show --toml " + std::string(file)));
    for (const std::string& line : test::lines_of(folder.read(file))) {
      if (!line.starts_with('#')) {
        EXPECT_THAT(again, testing::Contains(line)) << file;
      }
    }
  }
  if (has("short-position.toml")) {
    EXPECT_EQ(folder.csv("victory short-position.toml").number("crc"), 11);
  }
}

TEST_P(Stored, RecordsReachTheSameBoards) {
  EXPECT_THAT(folder.text("replay finished.game"), HasSubstr(" win"));
  EXPECT_EQ(folder.text("show finished.game --toml"), folder.text("show finished-end.toml --toml"));
  expect_figures_of("mid-turn.csv", "show mid-turn.game");
  const std::string record = folder.read("mid-turn.game");
  EXPECT_THAT(folder.text("play mid-turn.game </dev/null"), HasSubstr("> "));
  EXPECT_EQ(folder.read("mid-turn.game"), record);
  if (has("last-winter.game")) {
    EXPECT_THAT(folder.text("moves last-winter.game"), HasSubstr("british: loyalty virginia"));
  }
}

TEST_P(Stored, StudiesRunAndShardsMerge) {
  expect_figures_of("study.csv", "sweep study.toml");
  for (const std::string job : {"study", "simulate", "what-if"}) {
    expect_figures_of(job + ".csv", "merge " + job + "-?.shard");
  }
  if (has("truncated.csv")) expect_figures_of("truncated.csv", "merge truncated-?.shard");
}

TEST_P(Stored, WeightsJudgeAsTheyDidAndTrainingResumes) {
  const test::Csv then(folder.read("evaluate.csv"));
  const test::Csv now = folder.csv("evaluate 1776 --weights trained.weights");
  for (const std::string faction : {"british", "patriots", "french", "indians"}) {
    const std::string wins = "p_" + faction + "_wins";
    const std::string total = "mean_" + faction + "_total";
    EXPECT_NEAR(now.number(wins), then.number(wins), 1e-4);
    EXPECT_NEAR(now.number(total), then.number(total), 1e-3);
  }
  folder.shell("gunzip *.gz");
  EXPECT_THAT(folder.text("train -o trained.weights --games 12"), HasSubstr("resumed from"));
}

TEST_P(Stored, TheOtherGamesFilesOpen) {
  const test::Csv games = folder.csv(
      "1775-rebellion simulate 1775-game.toml --board 1775-board.toml --decks 1775-decks.toml "
      "--dice 1775-dice.toml --games 10");
  EXPECT_EQ(games.number("games"), 10);
  EXPECT_THAT(folder.text("1775-rebellion score 1775-position.toml"), HasSubstr("Americans"));
  EXPECT_THAT(folder.run("tarleton check tarleton-board.toml").out, HasSubstr("camden"));
  EXPECT_GT(
      folder.csv("live-free initiative --trait cautious --traits live-free-traits.toml").size(), 0);
}

}  // namespace
}  // namespace coinsim
