#include <gmock/gmock.h>

#include <algorithm>

#include "support/positions.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::HasSubstr;

double share(const std::vector<std::string>& cells, const std::string& word) {
  return static_cast<double>(std::ranges::count(cells, word)) / cells.size();
}

TEST(Simulate, TheSummaryIsTheSumOfItsGames) {
  const auto summary = test::csv("simulate --all non-player 1776 --games 200");
  const auto games = test::csv("simulate --all non-player 1776 --games 200 --per-game");
  for (const std::string faction : {"british", "patriots", "french", "indians"}) {
    EXPECT_NEAR(summary.number("p_" + faction + "_wins"), share(games.column("winner"), faction),
                1e-9);
  }
  EXPECT_NEAR(summary.number("p_ends_at_check"), share(games.column("ending"), "check"), 1e-9);
  EXPECT_NEAR(summary.number("p_ends_1779"), share(games.column("year"), "1779"), 1e-9);
  EXPECT_NEAR(summary.number("p_treaty_1777"), share(games.column("treaty_year"), "1777"), 1e-9);

  double cards = 0;
  std::vector<double> totals;
  for (std::size_t row = 0; row < games.size(); ++row) {
    const auto n = [&](const char* column) { return games.number(column, row); };
    cards += n("cards");
    totals.push_back(n("support") - n("opposition") + n("crc") - n("cbc"));
  }
  std::ranges::sort(totals);
  EXPECT_NEAR(summary.number("mean_cards"), cards / 200, 1e-9);
  EXPECT_EQ(summary.number("british_total_median"), totals[99]);
  EXPECT_EQ(summary.number("british_total_90th"), totals[179]);
}

TEST(Simulate, EachGamesWinnerIsTheOneThatVictoryNames) {
  const test::Folder folder;
  folder.text("simulate --all non-player 1778 --games 200 --per-game -o games.csv");
  const auto scored = folder.csv("victory --cases games.csv");
  ASSERT_EQ(scored.size(), 200);
  for (std::size_t row = 0; row < scored.size(); ++row) {
    EXPECT_EQ(scored.text("winner", row), scored.text(scored.text("ending", row) + "_winner", row));
  }
}

TEST(Simulate, APassedCheckEndsEveryGameAtOnce) {
  const test::Folder folder;
  folder.write("won.toml", test::on_the_brink);
  const auto answer = folder.csv(
      "simulate --all non-player won.toml --games 50 --set crc=20 --set deck.current=97 --set "
      "deck.events_played=29");
  EXPECT_EQ(answer.number("p_british_wins"), 1);
  EXPECT_EQ(answer.number("p_ends_at_check"), 1);
  EXPECT_EQ(answer.number("mean_cards"), 1);
}

TEST(Simulate, ThreadsAndShardsGiveTheSameBytes) {
  const test::Folder folder;
  for (const std::string job :
       {"simulate --all non-player 1776,1778 --games 150",
        "simulate --all non-player 1778 --games 150 --per-game",
        "what-if --all non-player 1778 --games 100 --set resources.french=0,20"}) {
    const std::string whole = folder.text(job + " --format csv --threads 1");
    EXPECT_EQ(folder.text(job + " --format csv --threads 3"), whole);
    for (const char* part : {" --shard 1/3 -o 1", " --shard 2/3 -o 2", " --shard 3/3 -o 3"}) {
      folder.text(job + part);
    }
    EXPECT_EQ(folder.text("merge 3 1 2"), whole);
  }
}

TEST(Simulate, StopsAtAPrecision) {
  // An interval at about 46% is 0.1 wide after some 380 games.
  const auto answer = test::csv("simulate --all non-player 1778 --precision 0.1");
  EXPECT_LE(answer.number("p_french_wins_high") - answer.number("p_french_wins_low"), 0.1);
  EXPECT_NEAR(answer.number("games"), 384, 32);
}

TEST(Simulate, SavedGamesReplayAndAnyOneCanBePlayedAlone) {
  const test::Folder folder;
  const auto games =
      folder.csv("simulate --all non-player 1776 --games 5 --seed 9 --per-game --save-games out");
  for (std::size_t row = 0; row < games.size(); ++row) {
    const std::string number = games.text("game", row);
    const auto cards = folder.csv("replay out/" + number + ".game");
    EXPECT_EQ(cards.size(), games.number("cards", row));
    EXPECT_EQ(cards.text("cbc", cards.size() - 1), games.text("cbc", row));
    EXPECT_THAT(folder.text("simulate --all non-player 1776 --seed 9 --game " + number),
                testing::StartsWith(folder.read("out/" + number + ".game")));
  }
}

TEST(Simulate, SaysWhosePlayItAssumes) {
  EXPECT_THAT(test::text("simulate --all non-player 1778 --games 10"),
              HasSubstr("all four play as the rulebook's non-players"));
  EXPECT_THAT(
      test::text("simulate --all non-player 1778 --games 10 --french random"),
      HasSubstr("the French play at random; the British, the Patriots and the Indians play as"));
}

TEST(Simulate, CtrlCPrintsWhatIsKnownAsPartial) {
  const auto [code, out, err] =
      test::Folder().interrupt("simulate --all non-player 1776 --games 1000000000");
  EXPECT_EQ(code, 130);
  EXPECT_THAT(out, testing::AllOf(HasSubstr("British"), HasSubstr("PARTIAL")));
}

TEST(Simulate, NamesWhatItRefuses) {
  EXPECT_THAT(test::refusal("simulate 1777"), HasSubstr("1775, 1776 and 1778"));
  EXPECT_THAT(test::refusal("simulate 1776 --games 0"), HasSubstr("games"));
  EXPECT_THAT(test::refusal("simulate 1776 --british expert"), HasSubstr("non-player"));
  EXPECT_THAT(test::refusal("simulate 1776 --by yeer"), HasSubstr("did you mean 'year'"));
  EXPECT_THAT(test::refusal("simulate 1776 --games 1000000 --save-games x"), HasSubstr("100,000"));
  EXPECT_THAT(test::refusal("simulate 1776,1778 --games 2 --save-games x"),
              HasSubstr("save_games"));
}

TEST(WinExpectancy, ByYearCountsTheGamesThatLastedSoLong) {
  const auto table = test::csv("simulate --all non-player 1776 --games 150 --by year");
  const auto games = test::csv("simulate --all non-player 1776 --games 150 --per-game");
  ASSERT_THAT(table.column("year"), testing::ElementsAre("1776", "1777", "1778", "1779"));
  for (std::size_t cell = 0; cell < table.size(); ++cell) {
    std::vector<std::string> winners;
    for (std::size_t row = 0; row < games.size(); ++row) {
      if (games.number("year", row) >= table.number("year", cell)) {
        winners.push_back(games.text("winner", row));
      }
    }
    EXPECT_EQ(table.number("count", cell), winners.size());
    EXPECT_NEAR(table.number("p_french_wins", cell), share(winners, "french"), 1e-9);
  }
}

TEST(WinExpectancy, BandsItsLeadsAndMarksThinCells) {
  const test::Folder folder;
  const auto table =
      folder.csv("simulate --all non-player 1778 --games 400 --by year,support_lead --plot t.svg");
  EXPECT_THAT(table.column("thin"), testing::IsSupersetOf({"yes", "no"}));
  for (std::size_t cell = 0; cell < table.size(); ++cell) {
    EXPECT_EQ(static_cast<int>(table.number("support_lead", cell)) % 5, 0);
    EXPECT_EQ(table.text("thin", cell), table.number("count", cell) < 100 ? "yes" : "no");
  }
  EXPECT_THAT(folder.read("t.svg"), testing::AllOf(HasSubstr("indians wins"), HasSubstr("thin")));
}

TEST(Bot, PrintsTheBoxBehindEachOrderAndSavesThePosition) {
  // 8.6.1: a D3 of 3 is over the Patriots' 2 Resources, and the next D3 is the payment.
  const test::Folder folder;
  EXPECT_THAT(folder.text("bot 1776 --card 68 --dice 3,2 --save-position next.toml"),
              testing::AllOf(HasSubstr("# 8.1: a sword"), HasSubstr("french: hortalez 2\n"),
                             HasSubstr("# 8.6.1: prepare a Squadron\nfrench: prepare squadron")));
  EXPECT_THAT(folder.text("show next.toml"), HasSubstr("Patriots 5, French 3"));
  EXPECT_THAT(folder.refusal("bot 1776 --card 68 --dice 5"), HasSubstr("D3"));
  EXPECT_THAT(folder.refusal("bot 1776 --card 68 --players french"), HasSubstr("faction"));
}

TEST(Bot, PlaysWinterQuarters) {
  const test::Folder folder;
  EXPECT_THAT(folder.text("bot 1776 --set deck.events_played=8 --set deck.current=97 "
                          "--set deck.next=1 --save-position next.toml"),
              HasSubstr("# 8.5.9: Committees"));
  EXPECT_THAT(folder.text("show next.toml"), testing::StartsWith("1777 of"));
}

TEST(Show, WritesAPositionThatShowsTheSameBoard) {
  const test::Folder folder;
  folder.write("copy.toml", folder.text("show 1778 --toml"));
  EXPECT_EQ(folder.text("show copy.toml"), folder.text("show 1778"));
  const auto board = folder.csv("show 1776");
  EXPECT_EQ(board.size(), 23);
  EXPECT_EQ(board.text("space", 2), "new-york-city");
  EXPECT_EQ(board.text("control", 2), "british");
  EXPECT_EQ(board.number("british_regulars", 2), 6);
}

}  // namespace
}  // namespace coinsim::liberty
