// Games that the evaluator ends, and evaluations that games end.
#include <gmock/gmock.h>

#include "coinsim/liberty/position.h"
#include "coinsim/liberty/simulate.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::HasSubstr;

TEST(Truncation, IsTheMeanOfTheEvaluatorAfterSoManyCards) {
  const test::Folder folder;
  double sum = 0;
  for (const std::string game : {"1", "2", "3"}) {
    std::string record = folder.text("simulate 1776 --all quick --game " + game);
    std::size_t at = 0;
    for (int card = 0; card < 3; ++card) at = record.find("\ncard ", at + 1);
    // The third card is on deck after two.
    record =
        record.substr(0, at) + "\nnext " + std::to_string(std::stoi(record.substr(at + 6))) + '\n';
    folder.write("two.game", record);
    sum += folder.csv("evaluate two.game --all quick").number("p_french_wins");
  }
  EXPECT_NEAR(folder.csv("simulate 1776 --all quick --reduce-variance no --games 3 --truncate 2")
                  .number("p_french_wins"),
              sum / 3, 0.002);
}

// Whole games use the network only to move. A network that said 25% for all would fail.
TEST(Evaluation, ByTheNetworkAgreesWithWholeGames) {
  const State start = edit_position(load_position("1778"), {{"deck.last_year", 1779}, {"cbc", 16}});
  const Forecast played = simulate({start}, {.trials = 100});
  const Evaluation said = Evaluator().evaluate(start);
  for (const Faction faction : all_factions) {
    EXPECT_LT(said.intervals[faction].low, played.wins[faction].high) << name(faction);
    EXPECT_GT(said.intervals[faction].high, played.wins[faction].low) << name(faction);
    EXPECT_LT(said.intervals[faction].width(), 0.17);
  }
}

TEST(Truncation, NeverLeavesToTheEvaluatorAPlayerThatItDoesNotKnow) {
  const std::string games = "simulate 1778 --all random --games 50";
  EXPECT_EQ(test::csv(games + " --truncate 2").number("p_british_wins"),
            test::csv(games).number("p_british_wins"));
}

TEST(Truncation, LeavesOutWhatItCannotKnowAndAllowsForTheEvaluatorsError) {
  const std::string games = "simulate 1776 --games 20 --truncate 3";
  const auto many = test::csv("simulate 1776 --games 300 --truncate 1");
  EXPECT_GT(many.number("p_british_wins_high") - many.number("p_british_wins_low"), 0.08);
  for (const char* column : {"mean_cards", "p_ends_at_check_high", "british_total_median"}) {
    EXPECT_EQ(test::csv(games).text(column), "") << column;
  }
  EXPECT_THAT(test::refusal(games + " --per-game"), HasSubstr("truncate"));
  EXPECT_THAT(test::refusal(games + " --game 1"), HasSubstr("truncate"));
  EXPECT_EQ(
      test::csv("what-if 1776 --games 20 --truncate 3 --against 1776").number("french_change"), 0);
}

TEST(Truncation, PlaysOutAGameThatCouldSoonEnd) {
  const std::string games = "simulate 1778 --set deck.last_year=1778 --games 64";
  EXPECT_EQ(test::csv(games + " --truncate 4").number("p_french_wins"),
            test::csv(games).number("p_french_wins"));
}

TEST(Evaluation, PlaysTheLastWinterQuarters) {
  // No die is rolled in these, so one game says all.
  for (const int casualties : {0, 8, 12, 30}) {
    const State last = edit_position(load_position("1778"), {{"deck.last_year", 1778},
                                                             {"deck.events_played", 7},
                                                             {"deck.current", 97},
                                                             {"deck.next", 5},
                                                             {"cbc", casualties}});
    const GameResult played =
        play_game({last, {Play::quick, Play::quick, Play::quick, Play::quick}}, 5, 1);
    EXPECT_NEAR(Evaluator().evaluate(last).wins[played.winner], 1, 1e-9) << casualties;
  }
}

TEST(Precision, StopsAtTheFirstGameThatMeetsIt) {
  const Simulation table{.position = load_position("1778"),
                         .play = in_every_seat(Play::non_player),
                         .reduce_variance = true};
  const auto widest = [](const Forecast& forecast) {
    return std::max(std::ranges::max(forecast.wins.values, {}, &chance::Estimate::width).width(),
                    forecast.side_wins[Side::royalist].width());
  };
  const Forecast met = simulate(table, {.trials = 10'000, .precision = 0.15});
  EXPECT_LE(widest(met), 0.15);
  EXPECT_GT(widest(simulate(table, {.trials = met.games - 1})), 0.15);
}

TEST(Champion, IsReplacedOnlyByWeightsThatBeatIt) {
  const test::Folder folder;
  const std::string last_year =
      " --position 1778 --set deck.last_year=1778 --games 1 --match-games 200 ";
  folder.text("train -o untrained.weights --warm-up 0" + last_year);
  const std::string untrained = folder.read("untrained.weights");
  folder.write("champion.weights", untrained);
  EXPECT_THAT(
      folder
          .run("train -o good.weights --weights built-in --champion champion.weights --format csv" +
               last_year)
          .err,
      testing::AllOf(HasSubstr("taken its place"), HasSubstr("kept as champion.weights.bak")));
  EXPECT_TRUE(folder.read("champion.weights.bak") == untrained);
  EXPECT_EQ(folder.read("champion.weights"), folder.read("good.weights"));
  EXPECT_THAT(folder.text("train -o untrained.weights --champion champion.weights" + last_year),
              HasSubstr("stays as it was"));
  EXPECT_EQ(folder.read("champion.weights"), folder.read("good.weights"));
}

}  // namespace
}  // namespace coinsim::liberty
