// Internal. How one player does against three of another.
#pragma once

#include <span>

#include "coinsim/liberty/simulate.h"
#include "coinsim/sim/tally.h"

namespace coinsim::liberty {

struct Contestant {
  Play play = Play::quick;
  Evaluator evaluator;
};

struct Match {
  Contestant player;
  Contestant opponent;
  std::vector<State> starts;  // each deck takes the next
};

struct MatchResult {
  enum class Verdict : std::uint8_t { unclear, better, worse };

  std::int64_t games = 0;
  chance::Estimate share;  // of the wins, where an equal player has a quarter
  PerFaction<chance::Estimate> by_seat;

  // By three standard errors, and not the usual two, so that it may be asked again and again.
  Verdict verdict() const;
};

// Each deck is played four times, with the player in each seat, so neither a seat's strength nor a
// deck's favour counts for it. The games are rounded up to whole decks.
inline constexpr std::size_t match_counters = 1 + 2 + 8;
sim::Tally tally_match(const Match& match, const sim::Plan& plan);
MatchResult match_from(const sim::Tally& tally);

// The same, but it stops as soon as the verdict is clear.
MatchResult play_until_clear(const Match& match, const sim::Plan& plan);

}  // namespace coinsim::liberty
