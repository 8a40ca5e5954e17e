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
#include "coinsim/sim/plan.h"

namespace coinsim::liberty {

// A seat that is left out is `quick`.
enum class Play : std::uint8_t {
  quick,       // by a player's rules: searches its own turn, and judges by the evaluator
  strong,      // the same, and then looks ahead over its best turns
  casual,      // as `quick`, but it often picks the wrong kind of turn, as a newcomer does
  random,      // any legal choice, by a player's rules
  non_player,  // the rulebook's flowchart (8)
  advised,     // the non-player, but on each turn it takes the best option of a short search
};

constexpr PerFaction<Play> in_every_seat(Play play) { return {play, play, play, play}; }

// For the seats that have weights of their own. No other seat is told of them.
using SeatEvaluators = PerFaction<std::optional<Evaluator>>;

template <>
std::span<const std::string_view> names<Play>();

struct HalfPlayed;

struct Simulation {
  State position;
  PerFaction<Play> play;
  CardSet banned;  // Events, by their numbers, that set-aside cards replace
  // 8.8. By default it applies when exactly one faction plays by a player's rules.
  std::optional<Solo> solo;
  Evaluator evaluator;  // for `quick`, `strong` and `casual`
  SeatEvaluators seat_evaluators;
  // Whether each game's luck is taken off its result. The chances stay unbiased and their intervals
  // narrow. By default it is, if any seat searches and 8.8 does not apply.
  std::optional<bool> reduce_variance;
  // If not 0, the evaluator judges each game after so many cards, unless its end is near. Only the
  // chances to win are then known, and their intervals allow for the evaluator's error. Games with
  // a seat that the evaluator does not know are played whole.
  int truncate = 0;
  // Internal. For games that start within the position's card.
  std::shared_ptr<const HalfPlayed> half_played;

  // Those that play by the non-players' rules (8.1).
  FactionSet non_players() const;
  bool reduces_variance() const;
  bool truncates() const;
};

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
