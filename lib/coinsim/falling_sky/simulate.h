// Public. Who wins Falling Sky from here: whole games played out from a position.
#pragma once

#include "coinsim/chance/estimate.h"
#include "coinsim/falling_sky/evaluate.h"
#include "coinsim/falling_sky/position.h"
#include "coinsim/seats/simulation.h"
#include "coinsim/sim/plan.h"

namespace coinsim::falling_sky {

// seats/simulation.h has its members. A seat that is left out is `quick`.
using Simulation = seats::Simulation<Volume>;
constexpr PerFaction<Play> in_every_seat(Play play) { return seats::in_every_seat<Volume>(play); }

struct SoloResult {
  SoloOutcome outcome;
  int margin;  // the lone player's, less the best non-player's
};

struct Ending {
  Faction winner;
  bool by_check;      // a faction met its condition (7.2), and did not merely lead (7.3)
  bool by_tie_order;  // another had the same margin (7.1)
  std::optional<SoloResult> solo;  // under 8.9
};

struct GameResult : Ending {
  int cards = 0;  // from the position on, Winters included
  int year = 0;   // BC
  Tracks score;
};

// A seed and a number always give the same game.
GameResult play_game(const Simulation& simulation, std::uint64_t seed, std::int64_t number);
// That game as a .game file.
std::string record_game(const Simulation& simulation, std::uint64_t seed, std::int64_t number);

struct Forecast {
  static constexpr int first_year = 54;  // BC
  using ByYear = std::array<chance::Estimate, 5>;

  // Of a faction's victory margin when the game ends.
  struct Spread {
    chance::Estimate mean;
    int tenth_percentile;
    int median;
    int ninetieth_percentile;
  };

  std::int64_t games = 0;
  seats::PerSeat<Volume, chance::Estimate> wins;
  chance::Estimate by_check;
  chance::Estimate tie_break;
  chance::Estimate cards;  // a mean
  ByYear ends_in;
  seats::PerSeat<Volume, Spread> total;
  // The lone player's lesser and greater wins. Exactly 0 where 8.9 does not apply.
  chance::Estimate solo_stalemate;
  chance::Estimate solo_victory;
  // Then only `wins` is known, and the other estimates are not numbers.
  bool truncated = false;
};

// Plays games 1 to `plan.trials`. Throws InputError if the position is impossible or over.
Forecast simulate(const Simulation& simulation, const sim::Plan& plan);

}  // namespace coinsim::falling_sky
