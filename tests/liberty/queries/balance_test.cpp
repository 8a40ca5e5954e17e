// `balance`, `cards --halves`, and how often the order for ties decides.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>

#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::Each;
using testing::HasSubstr;

constexpr const char* short_game = " 1778 --set deck.last_year=1778";

TEST(TieBreak, IsTheShareOfGamesWhoseTopTotalsTie) {
  const auto games = test::csv(
      "simulate --all non-player 1778 --games 400 --set rules.victory_lead=99 --per-game");
  int ties = 0;
  for (std::size_t row = 0; row < games.size(); ++row) {
    const auto at = [&](const char* column) { return static_cast<int>(games.number(column, row)); };
    const int lead = at("support") - at("opposition");
    const int casualties = at("crc") - at("cbc");
    const int frontier = at("villages") - 3 - at("patriot_forts");
    const std::array totals{lead + casualties, -lead - casualties, lead + frontier,
                            -lead - frontier};
    ties += int{std::ranges::count(totals, std::ranges::max(totals)) > 1};
  }
  EXPECT_GT(ties, 0);
  EXPECT_EQ(test::csv("simulate --all non-player 1778 --games 400 --set rules.victory_lead=99")
                .number("p_tie_break"),
            ties / 400.0);
}

TEST(Balance, LevelsALopsidedGameWithAChangeThatCanBePasted) {
  const std::string lopsided = "1778 --set rules.handicap.french=4";
  const auto rows =
      test::csv("balance --all non-player " + lopsided + " --games 600 --vary handicap,tie-order");
  const auto changes = rows.column("change");
  const std::size_t unchanged = std::ranges::find(changes, "") - changes.begin();
  EXPECT_GT(rows.number("spread", unchanged), 0.4);
  EXPECT_LT(rows.number("spread"), rows.number("spread", unchanged) / 2);
  const test::Folder folder;
  folder.text("show " + lopsided + " --toml -o p.toml");
  // The final games are those of `simulate`, which the search never plays.
  for (const std::string& pasted : {rows.text("change"), "'" + rows.text("change") + "'"}) {
    EXPECT_EQ(folder.csv("simulate --all non-player p.toml --games 600 --set " + pasted)
                  .text("p_french_wins"),
              rows.text("p_french_wins"));
  }
}

TEST(Balance, ChangesOnlyWhatIsAllowedAndSaysIfThatIsNotEnough) {
  const std::string narrow =
      "balance --all non-player 1778 --set cbc=40 --games 100 --vary resources.indians";
  EXPECT_THAT(test::csv(narrow).column("change"),
              Each(testing::MatchesRegex("(resources.indians=[0-9]+)?")));
  EXPECT_THAT(test::text(narrow), HasSubstr("No change that was allowed balances the game"));
  EXPECT_THAT(test::refusal("balance 1778 --vary weather"),
              HasSubstr("'weather' is nothing that can change"));
}

TEST(Balance, CtrlCGivesWhatIsKnown) {
  const auto stopped = test::Folder().interrupt("balance --all non-player 1778 --games 10000");
  EXPECT_THAT(stopped.out, testing::AllOf(HasSubstr("(as it stands)"), HasSubstr("PARTIAL"),
                                          HasSubstr("flatter")));
}

TEST(Halves, CountOnlyTheFactionsThatCouldPlayTheEvent) {
  // Card 28 comes first, for the British; only they are Eligible.
  const test::Folder folder;
  folder.write("p.toml",
               "base = \"1778\"\ndeck = { last_year = 1778, current = 28, next = 3 "
               "}\nsequence.eligible = [\"british\"]\n");
  const auto rows = folder.csv("cards p.toml --halves --games 3 --all quick");
  int found = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    EXPECT_EQ(rows.text("thin", row), "yes");
    if (rows.text("card", row) != "28") continue;
    ++found;
    EXPECT_EQ(rows.number("games", row), rows.text("faction", row) == "british" ? 3 : 0);
    EXPECT_EQ(rows.text("gain", row).empty(), rows.text("faction", row) != "british");
  }
  EXPECT_EQ(found, 8);
}

TEST(Halves, ArePlottedFromTheHighestGainDown) {
  const test::Folder folder;
  const auto rows = folder.csv(
      std::string("cards --all non-player --halves --games 700 --plot h.svg") + short_game);
  std::size_t best = rows.size();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows.text("thin", row) == "yes") continue;
    if (best == rows.size() || rows.number("gain", row) > rows.number("gain", best)) best = row;
  }
  const std::string plot = folder.read("h.svg");
  const std::string label = fmt::format(">{}, {}, {}, ", rows.text("card", best),
                                        rows.text("half", best), rows.text("faction", best));
  EXPECT_EQ(plot.find("shaded, "), plot.find("shaded, ", plot.find(label)));
}

TEST(Shards, OfBalanceAndOfHalvesMergeToTheWhole) {
  for (const std::string job : {"balance --all non-player --vary handicap --most 1 --games 70",
                                "cards --all non-player --halves --games 2"}) {
    const test::Folder folder;
    for (const std::string part : {"1", "2", "3"}) {
      folder.text(fmt::format("{0}{1} --shard {2}/3 -o {2}.shard", job, short_game, part));
    }
    EXPECT_EQ(folder.text("merge 1.shard 2.shard 3.shard"),
              folder.text(job + short_game + " --format csv"))
        << job;
  }
}

}  // namespace
}  // namespace coinsim::liberty
