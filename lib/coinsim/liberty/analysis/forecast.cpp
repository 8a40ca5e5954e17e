// What a forecast of this game has, beside what every game's does.
#include "coinsim/liberty/analysis/analysis.h"

namespace coinsim::liberty {
namespace {

namespace counter = analysis::counter;

// Of the last Campaign; the game itself is the first. Two or three gain the most for equal time.
constexpr std::uint64_t playings = 2;

// Rao-Blackwellization. The last Campaign is played with its Winter Quarters card taken out, and
// wherever that could have come (2.1), a copy ends there and counts for the chance of that place.
// Returns the result with the card where the deck had it.
GameResult add_every_winter(WinShares& shares, const Simulation& simulation, Rollout& rollout) {
  const Calendar& calendar = rollout.game.state.calendar;
  auto [winter, depth] = rollout.deck.bury_winter_quarters();
  LuckMeter meter(simulation.evaluator, seating_of(rollout.game), calendar, simulation.banned);
  meter.only_events_come = true;
  rollout.game.observer = &meter;
  GameResult dealt;
  for (double weight = 1.0 / playings;; rollout.next_card(), --depth) {
    shares.wins.add(std::exchange(meter.total, {}), -weight);
    const double chance = winter_chance(calendar);
    if (chance == 0) continue;
    const GameResult result = rollout.result_with(winter);
    shares.add(result, weight * chance);
    if (depth == 0) dealt = result;
    if (chance == 1) break;
    weight *= 1 - chance;
  }
  rollout.game.observer = nullptr;
  return dealt;
}

// Whether the opposite order would give another winner. 8.8 has an order of its own.
bool is_won_by_tie_order(const GameResult& game, FactionSet non_players) {
  Score other = game.score;
  std::ranges::reverse(other.rules.tie_order);
  return !game.solo && game.winner != (game.by_check ? check_winner(other, non_players)
                                                     : final_ranking(other, non_players).front());
}

}  // namespace

// The evaluator cannot foresee the close turns that end a game, so more of their luck goes by
// playing the last Campaign again.
bool Volume::Analysis::finish_for_shares(WinShares& shares, const Simulation& simulation,
                                         Rollout& rollout, RandomStreams streams) {
  const Calendar& calendar = rollout.game.state.calendar;
  if (!calendar.is_last_year() || calendar.current != Card::none || calendar.next == Card::none) {
    return false;
  }
  Simulation last = simulation;
  last.position = rollout.game.state;
  last.half_played.reset();
  shares.result = add_every_winter(shares, last, rollout);
  for (std::uint64_t playing = 1; playing < playings; ++playing) {
    Rollout again(last, {streams.seed, streams.game + playing * chance::first_game::of_replays});
    add_every_winter(shares, last, again);
  }
  return true;
}

void Volume::Analysis::count(const Simulation& simulation, const GameResult& game,
                             sim::Tally& tally) {
  tally[counter::tie_break] += int{is_won_by_tie_order(game, simulation.non_players())};
  tally[counter::first_side_wins] += int{side_of(game.winner) == Side::royalist};
  tally[counter::milestone] += int{game.score.treaty};
  if (game.treaty_year) ++tally[counter::milestone_in + (*game.treaty_year - Forecast::first_year)];
}

void Volume::Analysis::count_side_shares(const Chances& wins, sim::Tally& tally) {
  for (const Side side : {Side::royalist, Side::rebellion}) {
    double both = 0;
    for (const Faction faction : factions_of(side)) both += wins[faction];
    analysis::add_share(tally, counter::side_shares + 2 * index(side), both);
  }
}

void Volume::Analysis::complete(Forecast& forecast, const sim::Tally& tally, double judged) {
  forecast.side_wins = {
      tally.chance(counter::first_side_wins),
      chance::wilson(tally.trials - tally[counter::first_side_wins], tally.trials)};
  if (tally[counter::shared] > 0) {
    forecast.side_wins = {analysis::mean_share(tally, counter::side_shares),
                          analysis::mean_share(tally, counter::side_shares + 2)};
  }
  const auto counted = [&](std::size_t at) {
    return forecast.truncated ? analysis::unknown_figure : tally.chance(at);
  };
  forecast.treaty = counted(counter::milestone);
  for (std::size_t year = 0; year < forecast.treaty_in.size(); ++year) {
    forecast.treaty_in[year] = counted(counter::milestone_in + year);
  }
  if (!forecast.truncated) return;
  for (chance::Estimate& wins : forecast.side_wins) {
    wins = analysis::with_evaluator_error<Volume>(wins, judged);
  }
}

GameResult play_game(const Simulation& simulation, std::uint64_t seed, std::int64_t number) {
  return analysis::result_of_game(simulation, seed, number);
}

std::string record_game(const Simulation& simulation, std::uint64_t seed, std::int64_t number) {
  return analysis::record_of_game(simulation, seed, number);
}

Forecast simulate(const Simulation& simulation, const sim::Plan& plan) {
  return analysis::forecast_of(simulation, plan);
}

}  // namespace coinsim::liberty
