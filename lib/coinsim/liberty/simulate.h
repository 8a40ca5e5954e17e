// Public. Who wins from here: whole games played out from a position.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "coinsim/chance/estimate.h"
#include "coinsim/liberty/evaluate.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/victory.h"
#include "coinsim/liberty/volume.h"
#include "coinsim/seats/simulation.h"
#include "coinsim/sim/plan.h"

namespace coinsim::liberty {

// seats/simulation.h has its members. A seat that is left out is `quick`.
using Simulation = seats::Simulation<Volume>;
using SeatEvaluators = PerFaction<std::optional<Evaluator>>;
constexpr PerFaction<Play> in_every_seat(Play play) { return seats::in_every_seat<Volume>(play); }

struct GameResult {
  Faction winner = Faction::british;
  bool by_check = false;  // at a Victory Check (6.1), and not by the final scoring (7.3)
  int cards = 0;          // from the position on, Winter Quarters included
  int year = 0;
  std::optional<int> treaty_year;  // if the Treaty came after the position
  Score score;
  std::optional<SoloResult> solo;  // under 8.8
};

// A seed and a number always give the same game.
GameResult play_game(const Simulation& simulation, std::uint64_t seed, std::int64_t number);

// That game as a .game file.
std::string record_game(const Simulation& simulation, std::uint64_t seed, std::int64_t number);

struct Forecast {
  static constexpr int first_year = 1775;
  using ByYear = std::array<chance::Estimate, 6>;
  // Of a faction's total victory margin when the game ends.
  struct Spread {
    chance::Estimate mean;
    int tenth_percentile;
    int median;
    int ninetieth_percentile;
  };

  std::int64_t games = 0;
  PerFaction<chance::Estimate> wins;
  EnumMap<Side, chance::Estimate, 2> side_wins;  // either of its factions
  chance::Estimate by_check;
  chance::Estimate cards;  // a mean
  ByYear ends_in;
  chance::Estimate treaty;  // it has been played by the end
  ByYear treaty_in;
  PerFaction<Spread> total;
  // For the lone player, whose wins they add up to. Exactly 0 where 8.8 does not apply.
  chance::Estimate solo_stalemate;
  chance::Estimate solo_victory;
  // Then only `wins` and `side_wins` are known, and the other estimates are not numbers.
  bool truncated = false;
  chance::Estimate tie_break;  // the winner tied, and won by the order of 7.1 or the house rule's
};

// Plays games 1 to `plan.trials`. Throws InputError if the position is impossible or over.
Forecast simulate(const Simulation& simulation, const sim::Plan& plan);

}  // namespace coinsim::liberty
