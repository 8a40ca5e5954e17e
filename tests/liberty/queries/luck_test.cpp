// The luck of cards and dice, and taking it off a simulation's results.
#include <gmock/gmock.h>

#include "coinsim/chance/ranges.h"
#include "coinsim/liberty/analysis/analysis.h"
#include "coinsim/liberty/players/search/luck.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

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
  Simulation simulation{load_position("1778"), in_every_seat(Play::non_player)};
  simulation.position.calendar.period_events = true;
  simulation.banned.set(70);
  simulation.reduce_variance = true;
  constexpr int games = 150;
  // The evaluator's part, and the whole of it with the last Campaign replayed.
  sim::Tally metered{.trials = games, .counts = std::vector<std::int64_t>(8)};
  sim::Tally replayed = metered;
  for (std::int64_t game = 0; game < games; ++game) {
    Rollout rollout(simulation, streams_of_trial({}, game));
    LuckMeter meter({}, seating_of(rollout.game), simulation.position.calendar, simulation.banned);
    rollout.game.observer = &meter;
    const Faction winner = rollout.play().winner;
    const Chances shares = analysis::play_for_shares(simulation, streams_of_trial({}, game)).wins;
    for (const Faction faction : all_factions) {
      analysis::add_share(metered, 2 * index(faction), meter.total[faction]);
      analysis::add_share(replayed, 2 * index(faction), int{faction == winner} - shares[faction]);
    }
  }
  for (const sim::Tally& tally : {metered, replayed}) {
    for (const Faction faction : all_factions) {
      // Twice the 95% interval, since there are many of them and the weights may change.
      const chance::Estimate mean = analysis::mean_change_of_share(tally, 2 * index(faction));
      EXPECT_LT(std::abs(mean.value), mean.width()) << name(faction);
    }
  }
}

TEST(Luck, EachPlaceOfTheLastWinterQuartersCountsAFifth) {
  // 2.1: it is one of the pile's last five cards. Non-players cannot know which, so the five decks
  // that differ only in that place are these five games. The final lead has no other luck taken
  // off.
  const Simulation last_campaign{
      .position =
          edit_position(load_position("1778"), {{"deck.last_year", 1778}, {"deck.next", 2}}),
      .play = in_every_seat(Play::non_player),
      .reduce_variance = true};
  const auto mean_lead = [&](RandomStreams streams) {
    const Deck dealt(last_campaign.position.calendar, streams.deck());
    std::vector<Card> events(dealt.cards().begin(), dealt.cards().end());
    const Card winter = *std::ranges::find_if(events, is_winter_quarters);
    std::erase(events, winter);
    double lead = 0;
    for (std::size_t events_above = 5; events_above <= 9; ++events_above) {
      std::vector<Card> cards = events;
      cards.insert(cards.begin() + events_above, winter);
      Rollout rollout(last_campaign, streams);
      std::optional<GameResult> result;
      for (auto top = cards.begin(); !result; result = rollout.next_card()) {
        turn_card(rollout.game.state.calendar, [&] { return *top++; });
      }
      lead +=
          search::outlook_at_end<Volume>(result->score, result->winner).lead(Faction::french) / 5.0;
    }
    return lead;
  };
  for (std::uint64_t game = 1; game <= 20; ++game) {
    const double of_both_playings =
        (mean_lead({1, game}) + mean_lead({1, game + chance::first_game::of_replays})) / 2;
    EXPECT_NEAR(analysis::play_for_shares(last_campaign, {1, game}).leads[Faction::french],
                of_both_playings, 1e-4);
  }
}

TEST(Luck, LeavesEachGamesResultAsItWas) {
  const Simulation simulation{.position = load_position("1778"),
                              .play = in_every_seat(Play::non_player),
                              .reduce_variance = true};
  for (std::uint64_t game = 1; game <= 20; ++game) {
    const GameResult plain = Rollout(simulation, {1, game}).play();
    const GameResult by_shares = analysis::play_for_shares(simulation, {1, game}).result.value();
    EXPECT_EQ(std::tie(by_shares.winner, by_shares.cards, by_shares.score),
              std::tie(plain.winner, plain.cards, plain.score));
  }
}

TEST(Luck, TakenOffTheResultsNarrowsThemAndStillAgrees) {
  for (const std::string query : {"simulate 1778", "what-if 1778 --set crc=20"}) {
    const std::string games =
        query + " --set deck.last_year=1779 --games 30 --reduce-variance no,yes";
    const auto both = test::csv(games);
    const auto width = [&](int row) {
      return both.number("p_british_wins_high", row) - both.number("p_british_wins_low", row);
    };
    EXPECT_LT(width(1), width(0));
    EXPECT_NEAR(both.number("p_british_wins", 1), both.number("p_british_wins", 0), width(0));
  }
}

}  // namespace
}  // namespace coinsim::liberty
