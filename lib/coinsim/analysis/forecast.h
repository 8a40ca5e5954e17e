// Internal. A simulation as an integer tally, which threads and shards can add up.
#pragma once

#include "coinsim/analysis/evaluator_error.h"
#include "coinsim/analysis/win_shares.h"
#include "coinsim/record/recorder.h"
#include "coinsim/seats/rollout.h"
#include "coinsim/sim/runner.h"

namespace coinsim::analysis {

// Where each count is. Shard files store tallies, so new counters go at the end. Some volumes have
// no use for some of them.
namespace counter {

inline constexpr int widest_margin = 127;
inline constexpr std::size_t years = 6;

inline constexpr std::size_t wins = 0;
inline constexpr std::size_t first_side_wins = wins + 4;
inline constexpr std::size_t by_check = first_side_wins + 1;
inline constexpr std::size_t milestone = by_check + 1;  // such as the Treaty of Alliance
inline constexpr std::size_t cards = milestone + 1;
inline constexpr std::size_t ends_in = cards + 2;
inline constexpr std::size_t milestone_in = ends_in + years;
inline constexpr std::size_t totals = milestone_in + years;
inline constexpr std::size_t margins = totals + 8;
inline constexpr std::size_t solo = margins + 4 * (2 * widest_margin + 1);
inline constexpr std::size_t shared = solo + 3;  // games that were counted as shares of a win too
inline constexpr std::size_t shares = shared + 1;
inline constexpr std::size_t side_shares = shares + 8;
inline constexpr std::size_t truncated = side_shares + 4;  // games that may have been
inline constexpr std::size_t tie_break = truncated + 1;
inline constexpr std::size_t played_out = tie_break + 1;  // of those that may have been truncated
inline constexpr std::size_t end = played_out + 1;

constexpr std::size_t margin(std::size_t faction, int total) {
  return margins + faction * (2 * widest_margin + 1) +
         (std::clamp(total, -widest_margin, widest_margin) + widest_margin);
}

}  // namespace counter

// The widest interval among the chances. With luck taken off, the chances to win are far narrower
// than the plain counts, and are what was asked for.
double widest_chance(const sim::Tally& tally);
int percentile(const sim::Tally& tally, std::size_t faction, int percent);
// A few games end many cards early, which Student's t would not allow for if none was seen.
chance::Estimate mean_cards(const sim::Tally& tally, double most_cards);
// Of the lone player's loss, lesser win or greater win. Exactly 0 if there is no lone player.
chance::Estimate solo_share(const sim::Tally& tally, std::size_t outcome);

// What every volume counts of a game. Its `Analysis` adds the rest.
template <class V>
void count_game(const Simulation<V>& simulation, const typename V::GameResult& game,
                sim::Tally& tally) {
  ++tally[counter::wins + index(game.winner)];
  tally[counter::by_check] += int{game.by_check};
  tally.add_sample(counter::cards, game.cards);
  ++tally[counter::ends_in + std::abs(game.year - V::Forecast::first_year)];
  if (game.solo) ++tally[counter::solo + index(game.solo->outcome)];
  const Outlook<V> end = V::Search::standing(game.score);
  for (const auto faction : V::seats) {
    const auto total = static_cast<int>(end.total(faction));
    tally.add_sample(counter::totals + 2 * index(faction), total);
    ++tally[counter::margin(index(faction), total)];
  }
  V::Analysis::count(simulation, game, tally);
}

// The figures that every volume has, by plain counts.
template <class V>
typename V::Forecast counted_forecast(const sim::Tally& tally) {
  typename V::Forecast forecast;
  forecast.games = tally.trials;
  forecast.by_check = tally.chance(counter::by_check);
  forecast.cards = mean_cards(tally, V::most_cards);
  forecast.solo_stalemate = solo_share(tally, 1);
  forecast.solo_victory = solo_share(tally, 2);
  forecast.tie_break = tally.chance(counter::tie_break);
  for (const auto faction : V::seats) {
    const std::size_t at = index(faction);
    forecast.wins[faction] = tally.chance(counter::wins + at);
    forecast.total[faction] = {tally.mean(counter::totals + 2 * at), percentile(tally, at, 10),
                               percentile(tally, at, 50), percentile(tally, at, 90)};
  }
  for (std::size_t year = 0; year < forecast.ends_in.size(); ++year) {
    forecast.ends_in[year] = tally.chance(counter::ends_in + year);
  }
  return forecast;
}

inline constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
inline constexpr chance::Estimate unknown_figure{not_a_number, not_a_number, not_a_number};

template <class V>
typename V::Forecast forecast_from(const sim::Tally& tally) {
  typename V::Forecast forecast = counted_forecast<V>(tally);
  forecast.truncated = tally[counter::truncated] > 0;
  // The share of the games that the evaluator ended.
  const double judged =
      static_cast<double>(tally[counter::truncated] - tally[counter::played_out]) / tally.trials;
  for (const auto faction : V::seats) {
    chance::Estimate& wins = forecast.wins[faction];
    if (tally[counter::shared] > 0) wins = mean_share(tally, counter::shares + 2 * index(faction));
    if (forecast.truncated) wins = with_evaluator_error<V>(wins, judged);
  }
  if (forecast.truncated) {
    forecast.tie_break = forecast.by_check = forecast.cards = forecast.solo_stalemate =
        forecast.solo_victory = unknown_figure;
    forecast.ends_in.fill(unknown_figure);
    forecast.total.fill({unknown_figure});
  }
  V::Analysis::complete(forecast, tally, judged);
  return forecast;
}

// Plays a game for its shares of a win. Returns its result, unless the evaluator judged it.
template <class V>
std::optional<typename V::GameResult> count_shares(const Simulation<V>& simulation,
                                                   RandomStreams streams, sim::Tally& tally) {
  const WinShares<V> game = play_for_shares(simulation, streams);
  ++tally[counter::shared];
  for (const auto faction : V::seats) {
    add_share(tally, counter::shares + 2 * index(faction), game.wins[faction]);
  }
  V::Analysis::count_side_shares(game.wins, tally);
  return game.result;
}

template <class V>
std::pair<typename V::GameResult, std::string> play_and_record(const Simulation<V>& simulation,
                                                               RandomStreams streams) {
  if (simulation.half_played) {
    throw InputError(
        "position: the record stops part way through a turn, so games from it cannot be saved");
  }
  Rollout<V> rollout(simulation, streams);
  Recorder<V> recorder;
  rollout.game.observer = &recorder;
  const auto result = rollout.play();
  return {result, recorder.record({.start = simulation.position,
                                   .non_players = rollout.game.non_players,
                                   .solo = rollout.game.solo})};
}

// Given each game's number and record, on any thread.
using RecordSink = std::function<void(std::int64_t, const std::string&)>;

template <class V>
sim::Tally tally_games(const Simulation<V>& simulation, const sim::Plan& plan,
                       const RecordSink& keep = {}) {
  check_simulation(simulation);
  const bool by_shares = counts_shares(simulation);
  const bool truncates = simulation.truncates();
  const auto play = [&](sim::Range trials, sim::Tally& tally) {
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      const RandomStreams streams = streams_of_trial(plan, trial);
      std::optional<typename V::GameResult> result;
      if (keep) {
        const auto [ending, record] = play_and_record(simulation, streams);
        keep(trial + 1, record);
        result = ending;
      }
      if (by_shares) result = count_shares(simulation, streams, tally);
      if (truncates) {
        ++tally[counter::truncated];
        tally[counter::played_out] += int{result.has_value()};
      } else {
        count_game(simulation, result ? *result : Rollout<V>(simulation, streams).play(), tally);
      }
    }
  };
  return sim::run(plan, {counter::end, block_size(simulation), play, widest_chance});
}

// What each volume's simulate.h declares.
template <class V>
typename V::GameResult result_of_game(const Simulation<V>& simulation, std::uint64_t seed,
                                      std::int64_t number) {
  check_simulation(simulation);
  return Rollout<V>(simulation, {seed, static_cast<std::uint64_t>(number)}).play();
}

template <class V>
std::string record_of_game(const Simulation<V>& simulation, std::uint64_t seed,
                           std::int64_t number) {
  check_simulation(simulation);
  return play_and_record(simulation, {seed, static_cast<std::uint64_t>(number)}).second;
}

template <class V>
typename V::Forecast forecast_of(const Simulation<V>& simulation, const sim::Plan& plan) {
  if (plan.trials < 1) throw InputError("trials: play at least one game");
  return forecast_from<V>(tally_games(simulation, plan));
}

}  // namespace coinsim::analysis
