// Internal. Builds a turn one step at a time, each the best that battle odds can show.
#pragma once

#include "coinsim/rebellion1775/game/turn.h"
#include "coinsim/rebellion1775/players/judgement.h"

namespace coinsim::rebellion1775 {

// Shifts the choices, so that one hand gives several good turns.
struct Bias {
  std::optional<CardId> card;  // the Movement card to play
  ByArea<float> toward{};      // added to the worth of going there
};

void play_greedily(Turn& turn, const OddsTable& odds, const Bias& bias = {});

// Where among these Areas new units have the most to do.
AreaId best_post(const Board& board, const Forces& forces, Side side, AreaSet areas,
                 const Bias& bias = {});

// The first Area with the highest `worth(area)`, of a set that is not empty.
AreaId best_area(AreaSet areas, auto worth) {
  AreaId best = areas.front();
  float most = worth(best);
  for (const AreaId area : areas - best) {
    if (const float value = worth(area); value > most) {
      most = value;
      best = area;
    }
  }
  return best;
}

}  // namespace coinsim::rebellion1775
