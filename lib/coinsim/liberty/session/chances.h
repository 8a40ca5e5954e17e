// Internal. The evaluator's figures at any moment of a game.
#pragma once

#include "coinsim/liberty/analysis/decision.h"

namespace coinsim::liberty {

// The evaluator knows no half-played turn, so the players finish the card, on each of a few throws.
Evaluation evaluate_within_card(const Trail& trail, const PerFaction<Play>& play, Solo solo,
                                const Evaluator& evaluator);

// With `quick` for each faction that is not a non-player.
Evaluation evaluate_course(const Course& course);

}  // namespace coinsim::liberty
