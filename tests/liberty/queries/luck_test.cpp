// The luck of cards and dice, and taking it off a simulation's results.
#include <gmock/gmock.h>

#include "coinsim/liberty/analysis/forecast/less_luck.h"
#include "coinsim/liberty/players/search/luck.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::HasSubstr;

TEST(Luck, OfEveryThrowOfABattleAveragesToNothing) {
  const test::Folder folder;
  folder.write("p.toml", "base = '1776'\nspaces.boston = {british_regulars = 3, continentals = 3}");
  double sum = 0;
  double spread = 0;
  for (const std::string dice : {"1 1", "1 2", "1 3", "2 1", "2 2", "2 3", "3 1", "3 2", "3 3"}) {
    folder.write("a.game", "position p.toml\ncard 25\nbritish: battle boston\ndice " + dice);
    const auto luck = folder.csv("review a.game --luck");
    sum += luck.number("british_luck", luck.size() - 1);
    spread += std::abs(luck.number("british_luck", luck.size() - 1));
  }
  EXPECT_NEAR(sum, 0, 1e-6);
  EXPECT_GT(spread, 0.01);
}

TEST(Luck, HasAMeanOfZeroOverGamesWithAnyDeck) {
  Simulation simulation{load_position("1778")};
  simulation.position.calendar.period_events = true;
  simulation.banned = Card{70};
  constexpr int games = 150;
  // The evaluator's part, and the whole of it with the last Campaign replayed.
  sim::Tally metered{.trials = games, .counts = std::vector<std::int64_t>(8)};
  sim::Tally measured = metered;
  for (std::int64_t game = 0; game < games; ++game) {
    Rollout rollout(simulation, streams_of_trial({}, game));
    LuckMeter meter({}, seating_of(rollout.game), simulation.position.calendar,
                    simulation.all_banned());
    rollout.game.observer = &meter;
    rollout.play();
    const Chances luck = play_measured(simulation, streams_of_trial({}, game)).luck;
    for (const Faction faction : all_factions) {
      add_reduced(metered, 2 * index(faction), meter.total[faction]);
      add_reduced(measured, 2 * index(faction), luck[faction]);
    }
  }
  for (const sim::Tally& tally : {metered, measured}) {
    for (const Faction faction : all_factions) {
      // Twice the 95% interval, since there are many of them and the weights may change.
      const chance::Estimate mean = reduced_change(tally, 2 * index(faction));
      EXPECT_LT(std::abs(mean.value), mean.width()) << name(faction);
    }
  }
}

TEST(Luck, EachPlaceOfTheLastWinterQuartersCountsAFifth) {
  // 2.1: it is one of the pile's last five cards. Non-players cannot know which, so the five decks
  // that differ only in that place are these five games.
  const Simulation last_campaign{
      edit_position(load_position("1778"), {{"deck.last_year", 1778}, {"deck.next", 2}})};
  int split_games = 0;
  for (std::uint64_t game = 1; game <= 40; ++game) {
    const RandomStreams streams{1, game};
    const Deck dealt(last_campaign.position.calendar, streams.deck());
    std::vector<Card> events(dealt.cards().begin(), dealt.cards().end());
    const Card winter = *std::ranges::find_if(events, is_winter_quarters);
    std::erase(events, winter);

    Chances expected;
    for (std::size_t events_above = 5; events_above <= 9; ++events_above) {
      std::vector<Card> cards = events;
      cards.insert(cards.begin() + events_above, winter);
      Rollout rollout(last_campaign, streams);
      std::optional<GameResult> result;
      for (auto top = cards.begin(); !result; result = rollout.next_card()) {
        turn_card(rollout.game.state.calendar, [&] { return *top++; });
      }
      expected[result->winner] += 0.2;
    }
    Chances found;
    for_every_winter(last_campaign, streams, [&](const GameResult& result, double share) {
      found[result.winner] += share;
    });
    EXPECT_THAT(found.values, testing::Pointwise(testing::DoubleNear(1e-6), expected.values));
    split_games += int{std::ranges::max(expected.values) < 0.9};
  }
  EXPECT_GT(split_games, 0);
}

TEST(Luck, LeavesEachGamesResultAsItWas) {
  const Simulation simulation{.position = load_position("1778"), .reduce_variance = true};
  for (std::uint64_t game = 1; game <= 20; ++game) {
    const GameResult plain = Rollout(simulation, {1, game}).play();
    const GameResult measured = play_measured(simulation, {1, game}).result.value();
    EXPECT_EQ(std::tie(measured.winner, measured.cards, measured.score),
              std::tie(plain.winner, plain.cards, plain.score));
  }
}

TEST(Luck, IsNotMentionedWhereItIsNotTakenOff) {
  const std::string games = "simulate 1778 --all quick --games 1";
  EXPECT_THAT(test::text(games), HasSubstr("luck is taken off"));
  EXPECT_THAT(test::text(games + " --per-game"), testing::Not(HasSubstr("luck")));
}

TEST(Luck, TakenOffTheResultsNarrowsThemAndStillAgrees) {
  for (const std::string query : {"simulate 1778", "what-if 1778 --set crc=20"}) {
    const std::string games = query + " --all quick --games 40 --reduce-variance no,yes";
    const auto both = test::csv(games);
    const auto width = [&](int row) {
      return both.number("p_british_wins_high", row) - both.number("p_british_wins_low", row);
    };
    EXPECT_LT(width(1), width(0));
    EXPECT_NEAR(both.number("p_british_wins", 1), both.number("p_british_wins", 0), width(0));
  }
  EXPECT_THAT(test::text("advise 1778 --card 52 --games 8 --reduce-variance yes"),
              HasSubstr("does not bias"));
}

}  // namespace
}  // namespace coinsim::liberty
