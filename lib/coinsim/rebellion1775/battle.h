// Public. A battle of 1775: Rebellion, fought to the end, and its exact odds.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "coinsim/rebellion1775/units.h"

namespace coinsim::rebellion1775 {

// `best` makes the side's chance to win, less the enemy's, the highest.
enum class Losses : std::uint8_t { best, militia_first, regulars_first };

struct Tactics {
  static constexpr int latest_retreat = 20;

  Losses losses = Losses::best;
  std::optional<int> retreat_from;  // the first round in which a Command moves a unit out

  [[nodiscard]] bool retreats_in(int round) const { return retreat_from && round >= *retreat_from; }
};

// Natives left alone win a battle, but turn independent, and so hold the Area for nobody.
enum class Prize : std::uint8_t { battle, area };

struct Battle {
  Side attacker = Side::british;
  Armies armies{};
  BySide<Tactics> tactics{};
  Dice dice = standard_dice();
  Prize prize = Prize::battle;

  [[nodiscard]] Side defender() const { return enemy_of(attacker); }
};

// A figure is a plain number, or a chance::Estimate where it may have been sampled.
template <class Figure>
struct Odds {
  struct OfSide {
    Figure p_wins{};
    Figure mean_killed{};
    Figure mean_fled{};
    Figure mean_retreated{};
    std::map<int, Figure> survivors;  // the chance to win with just so many units left
  };

  BySide<OfSide> side{};
  Figure p_no_winner{};  // Natives cancelled all there was, or no die can change anything
  Figure mean_rounds{};
};
using BattleOdds = Odds<double>;

// Whether `exact_odds` can solve the battle within a few seconds and 400 MB.
bool fits_exactly(const Battle& battle);

// Throws InputError for an impossible battle, or one that does not fit.
BattleOdds exact_odds(const Battle& battle);

}  // namespace coinsim::rebellion1775
