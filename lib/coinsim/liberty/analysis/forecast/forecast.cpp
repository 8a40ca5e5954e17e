#include "coinsim/liberty/analysis/forecast/forecast.h"

#include <limits>
#include "coinsim/error.h"
#include "coinsim/liberty/analysis/forecast/evaluator_error.h"
#include "coinsim/liberty/analysis/forecast/win_shares.h"
#include "coinsim/liberty/notation/records/recorder.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/sim/runner.h"

namespace coinsim::liberty {
namespace {

constexpr int widest_margin = 127;

// Where each count is. Shard files store tallies, so new counters go at the end.
namespace counter {
constexpr std::size_t wins = 0;
constexpr std::size_t royalist_wins = wins + 4;
constexpr std::size_t by_check = royalist_wins + 1;
constexpr std::size_t treaty = by_check + 1;
constexpr std::size_t cards = treaty + 1;
constexpr std::size_t ends_in = cards + 2;
constexpr std::size_t treaty_in = ends_in + 6;
constexpr std::size_t totals = treaty_in + 6;
constexpr std::size_t margins = totals + 8;
constexpr std::size_t solo = margins + 4 * (2 * widest_margin + 1);
constexpr std::size_t shared = solo + 3;  // games that were counted as shares of a win too
constexpr std::size_t shares = shared + 1;
constexpr std::size_t side_shares = shares + 8;
constexpr std::size_t truncated = side_shares + 4;  // games that may have been
constexpr std::size_t tie_break = truncated + 1;
constexpr std::size_t played_out = tie_break + 1;  // of those that may have been truncated
constexpr std::size_t end = played_out + 1;

constexpr std::size_t outcome(SoloOutcome outcome) { return solo + index(outcome); }

constexpr std::size_t margin(Faction faction, int total) {
  return margins + index(faction) * (2 * widest_margin + 1) +
         (std::clamp(total, -widest_margin, widest_margin) + widest_margin);
}
}  // namespace counter

// Whether the opposite order would give another winner. 8.8 has an order of its own.
bool is_won_by_tie_order(const GameResult& game, FactionSet non_players) {
  Score other = game.score;
  std::ranges::reverse(other.rules.tie_order);
  return !game.solo && game.winner != (game.by_check ? check_winner(other, non_players)
                                                     : final_ranking(other, non_players).front());
}

void count_game(const GameResult& game, FactionSet non_players, sim::Tally& tally) {
  tally[counter::tie_break] += int{is_won_by_tie_order(game, non_players)};
  ++tally[counter::wins + index(game.winner)];
  tally[counter::royalist_wins] += int{side_of(game.winner) == Side::royalist};
  tally[counter::by_check] += int{game.by_check};
  tally[counter::treaty] += int{game.score.treaty};
  tally.add_sample(counter::cards, game.cards);
  ++tally[counter::ends_in + (game.year - Forecast::first_year)];
  if (game.treaty_year) ++tally[counter::treaty_in + (*game.treaty_year - Forecast::first_year)];
  if (game.solo) ++tally[counter::outcome(game.solo->outcome)];
  for (const Faction faction : all_factions) {
    const int total = margins(game.score, faction).total();
    tally.add_sample(counter::totals + 2 * index(faction), total);
    ++tally[counter::margin(faction, total)];
  }
}

void count_shares(const Chances& wins, sim::Tally& tally) {
  ++tally[counter::shared];
  for (const Side side : {Side::royalist, Side::rebellion}) {
    double both = 0;
    for (const Faction faction : factions_of(side)) {
      add_share(tally, counter::shares + 2 * index(faction), wins[faction]);
      both += wins[faction];
    }
    add_share(tally, counter::side_shares + 2 * index(side), both);
  }
}

// With luck taken off, the chances to win are far narrower than the plain counts, and are what
// was asked for.
double widest_chance(const sim::Tally& tally) {
  double widest = 0;
  if (tally[counter::shared] > 0) {
    for (std::size_t i = counter::shares; i < counter::truncated; i += 2) {
      widest = std::max(widest, mean_share(tally, i).width());
    }
    return widest;
  }
  for (const auto& [first, end] : {std::pair(counter::wins, counter::cards),
                                   {counter::ends_in, counter::totals},
                                   {counter::solo, counter::shared}}) {
    for (auto i = first; i < end; ++i) widest = std::max(widest, tally.chance(i).width());
  }
  return widest;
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

// A few games end many cards early, which Student's t would not allow for if none was seen.
chance::Estimate mean_cards(const sim::Tally& tally) {
  constexpr double most = 6 * pile_size;
  const auto [share, low, high] = chance::mean_score(
      tally[counter::cards] / most, tally[counter::cards + 1] / most / most, tally.trials);
  return {tally.mean(counter::cards).value, low * most, high * most};
}

int percentile(const sim::Tally& tally, Faction faction, int percent) {
  int total = -widest_margin;
  for (std::int64_t seen = 0; total < widest_margin; ++total) {
    seen += tally[counter::margin(faction, total)];
    if (100 * seen >= percent * tally.trials) break;
  }
  return total;
}

chance::Estimate solo_share(const sim::Tally& tally, SoloOutcome outcome) {
  const auto counts = std::span(tally.counts).subspan(counter::solo, 3);
  return std::ranges::max(counts) > 0 ? tally.chance(counter::outcome(outcome))
                                      : chance::exactly(0);
}

std::pair<GameResult, std::string> play_and_record(const Simulation& simulation,
                                                   RandomStreams streams) {
  Rollout rollout(simulation, streams);
  if (simulation.half_played) {
    throw InputError(
        "position: the record stops part way through a turn, so games from it cannot be saved");
  }
  Recorder recorder;
  rollout.game.observer = &recorder;
  const GameResult result = rollout.play();
  return {result, recorder.record({.start = simulation.position,
                                   .non_players = rollout.game.non_players,
                                   .solo = rollout.game.solo})};
}

}  // namespace

const std::size_t forecast_counters = counter::end;

sim::Tally tally_games(const Simulation& simulation, const sim::Plan& plan,
                       const RecordSink& keep) {
  check_simulation(simulation);
  const bool by_shares = counts_shares(simulation);
  const bool truncates = simulation.truncates();
  const auto play = [&](sim::Range trials, sim::Tally& tally) {
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      const RandomStreams streams = streams_of_trial(plan, trial);
      std::optional<GameResult> result;
      if (keep) {
        const auto [ending, record] = play_and_record(simulation, streams);
        keep(trial + 1, record);
        result = ending;
      }
      if (by_shares) {
        const WinShares shares = play_for_shares(simulation, streams);
        count_shares(shares.wins, tally);
        result = shares.result;
      }
      if (truncates) {
        ++tally[counter::truncated];
        tally[counter::played_out] += int{result.has_value()};
      } else {
        count_game(result ? *result : Rollout(simulation, streams).play(), simulation.non_players(),
                   tally);
      }
    }
  };
  return sim::run(plan, {counter::end, block_size(simulation), play, widest_chance});
}

Forecast forecast_from(const sim::Tally& tally) {
  Forecast forecast{
      .games = tally.trials,
      .side_wins = {tally.chance(counter::royalist_wins),
                    chance::wilson(tally.trials - tally[counter::royalist_wins], tally.trials)},
      .by_check = tally.chance(counter::by_check),
      .cards = mean_cards(tally),
      .treaty = tally.chance(counter::treaty),
      .solo_stalemate = solo_share(tally, SoloOutcome::stalemate),
      .solo_victory = solo_share(tally, SoloOutcome::victory),
      .tie_break = tally.chance(counter::tie_break)};
  for (const Faction faction : all_factions) {
    forecast.wins[faction] = tally.chance(counter::wins + index(faction));
    forecast.total[faction] = {tally.mean(counter::totals + 2 * index(faction)),
                               percentile(tally, faction, 10), percentile(tally, faction, 50),
                               percentile(tally, faction, 90)};
  }
  if (tally[counter::shared] > 0) {
    for (const Faction f : all_factions) {
      forecast.wins[f] = mean_share(tally, counter::shares + 2 * index(f));
    }
    forecast.side_wins = {mean_share(tally, counter::side_shares),
                          mean_share(tally, counter::side_shares + 2)};
  }
  for (std::size_t year = 0; year < forecast.ends_in.size(); ++year) {
    forecast.ends_in[year] = tally.chance(counter::ends_in + year);
    forecast.treaty_in[year] = tally.chance(counter::treaty_in + year);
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
  return play_and_record(simulation, {seed, static_cast<std::uint64_t>(number)}).second;
}

Forecast simulate(const Simulation& simulation, const sim::Plan& plan) {
  if (plan.trials < 1) throw InputError("trials: play at least one game");
  return forecast_from(tally_games(simulation, plan));
}

}  // namespace coinsim::liberty
