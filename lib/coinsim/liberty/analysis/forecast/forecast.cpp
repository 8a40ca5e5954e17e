#include "coinsim/liberty/analysis/forecast/forecast.h"

#include <limits>
#include "coinsim/error.h"
#include "coinsim/liberty/analysis/forecast/evaluator_error.h"
#include "coinsim/liberty/analysis/forecast/win_shares.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/sim/runner.h"

namespace coinsim::liberty {
namespace {

namespace counter = analysis::counter;

// Whether the opposite order would give another winner. 8.8 has an order of its own.
bool is_won_by_tie_order(const GameResult& game, FactionSet non_players) {
  Score other = game.score;
  std::ranges::reverse(other.rules.tie_order);
  return !game.solo && game.winner != (game.by_check ? check_winner(other, non_players)
                                                     : final_ranking(other, non_players).front());
}

// `judged` is the share of the games that the evaluator ended.
void mark_truncated(Forecast& forecast, double judged) {
  for (chance::Estimate& wins : forecast.wins.values) wins = with_evaluator_error(wins, judged);
  for (chance::Estimate& wins : forecast.side_wins.values) {
    wins = with_evaluator_error(wins, judged);
  }
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  constexpr chance::Estimate unknown{nan, nan, nan};
  forecast.truncated = true;
  forecast.tie_break = forecast.by_check = forecast.cards = forecast.treaty =
      forecast.solo_stalemate = forecast.solo_victory = unknown;
  forecast.ends_in.fill(unknown);
  forecast.treaty_in.fill(unknown);
  std::ranges::fill(forecast.total.values, Forecast::Spread{unknown});
}

}  // namespace

void count_more(const Simulation& simulation, const GameResult& game, sim::Tally& tally) {
  tally[counter::tie_break] += int{is_won_by_tie_order(game, simulation.non_players())};
  tally[counter::first_side_wins] += int{side_of(game.winner) == Side::royalist};
  tally[counter::milestone] += int{game.score.treaty};
  if (game.treaty_year) ++tally[counter::milestone_in + (*game.treaty_year - Forecast::first_year)];
}

std::optional<GameResult> count_shares(const Simulation& simulation, RandomStreams streams,
                                       sim::Tally& tally) {
  const WinShares game = play_for_shares(simulation, streams);
  ++tally[counter::shared];
  for (const Side side : {Side::royalist, Side::rebellion}) {
    double both = 0;
    for (const Faction faction : factions_of(side)) {
      add_share(tally, counter::shares + 2 * index(faction), game.wins[faction]);
      both += game.wins[faction];
    }
    add_share(tally, counter::side_shares + 2 * index(side), both);
  }
  return game.result;
}

Forecast forecast_from(const sim::Tally& tally) {
  Forecast forecast = analysis::counted_forecast<Volume>(tally);
  forecast.side_wins = {
      tally.chance(counter::first_side_wins),
      chance::wilson(tally.trials - tally[counter::first_side_wins], tally.trials)};
  forecast.treaty = tally.chance(counter::milestone);
  if (tally[counter::shared] > 0) {
    for (const Faction f : all_factions) {
      forecast.wins[f] = mean_share(tally, counter::shares + 2 * index(f));
    }
    forecast.side_wins = {mean_share(tally, counter::side_shares),
                          mean_share(tally, counter::side_shares + 2)};
  }
  for (std::size_t year = 0; year < forecast.ends_in.size(); ++year) {
    forecast.treaty_in[year] = tally.chance(counter::milestone_in + year);
  }
  if (tally[counter::truncated] > 0) {
    mark_truncated(forecast, 1 - static_cast<double>(tally[counter::played_out]) / tally.trials);
  }
  return forecast;
}

GameResult play_game(const Simulation& simulation, std::uint64_t seed, std::int64_t number) {
  check_simulation(simulation);
  return Rollout(simulation, {seed, static_cast<std::uint64_t>(number)}).play();
}

std::string record_game(const Simulation& simulation, std::uint64_t seed, std::int64_t number) {
  check_simulation(simulation);
  return analysis::play_and_record(simulation, {seed, static_cast<std::uint64_t>(number)}).second;
}

Forecast simulate(const Simulation& simulation, const sim::Plan& plan) {
  if (plan.trials < 1) throw InputError("trials: play at least one game");
  return forecast_from(tally_games(simulation, plan));
}

}  // namespace coinsim::liberty
