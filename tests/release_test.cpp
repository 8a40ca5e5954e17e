// What release 9107f1d wrote still opens, and means what it did. Its programs are run by
// scripts/check-install and by pytest.
#include <gmock/gmock.h>

#include <filesystem>

#include "coinsim/liberty/types.h"
#include "support/program.h"

namespace coinsim {
namespace {

using testing::HasSubstr;

// Its comparisons were the default ones: usable in constants, and by each value's own `==`.
static_assert(liberty::Pieces() == liberty::Pieces());
struct Parity {
  char number = 0;
  constexpr bool operator==(Parity other) const { return number % 2 == other.number % 2; }
};
static_assert(liberty::PerFaction<Parity>{{{2}}} == liberty::PerFaction<Parity>{});

class SecondRelease : public testing::Test {
 protected:
  SecondRelease() { std::filesystem::copy(test::source_path("tests/fixtures/v2"), folder.path()); }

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

TEST_F(SecondRelease, PositionsAndStudiesOpen) {
  const test::Csv score = folder.csv("victory position.toml");
  EXPECT_EQ(score.number("cbc"), 11);
  EXPECT_EQ(score.number("british_margin_1"), 17 - 16 - 8);
  EXPECT_THAT(folder.text("show position.toml --toml"), HasSubstr("scout_without_target = true"));
  expect_figures_of("study.csv", "sweep study.toml");
}

TEST_F(SecondRelease, RecordsReachTheSameBoards) {
  EXPECT_THAT(folder.text("replay finished.game"), HasSubstr("The British win on final scoring"));
  EXPECT_EQ(folder.text("show finished.game --toml"), folder.text("show finished-end.toml --toml"));
  expect_figures_of("mid-turn.csv", "show mid-turn.game");
  EXPECT_THAT(folder.text("play mid-turn.game </dev/null"), HasSubstr("go on, or end the turn"));
  EXPECT_THAT(folder.text("moves last-winter.game"), HasSubstr("british: loyalty virginia"));
}

TEST_F(SecondRelease, ShardsMerge) {
  for (const std::string job : {"study", "simulate", "what-if"}) {
    expect_figures_of(job + ".csv", "merge " + job + "-?.shard");
  }
}

TEST_F(SecondRelease, WeightsJudgeAsTheyDidAndTrainingResumes) {
  // Sums are rounded in another layer now.
  const test::Csv then(folder.read("evaluate.csv"));
  const test::Csv now = folder.csv("evaluate 1776 --weights trained.weights");
  for (const std::string faction : {"british", "patriots", "french", "indians"}) {
    const std::string wins = "p_" + faction + "_wins";
    const std::string total = "mean_" + faction + "_total";
    EXPECT_NEAR(now.number(wins), then.number(wins), 1e-4);
    EXPECT_NEAR(now.number(total), then.number(total), 1e-3);
  }
  EXPECT_THAT(folder.text("train -o trained.weights --games 5"), HasSubstr("resumed from 4"));
}

TEST_F(SecondRelease, TheOtherGamesFilesOpen) {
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
