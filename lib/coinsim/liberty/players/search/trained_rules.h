// Internal. The house rules that weights were trained under, which their label records.
#pragma once

#include <string>

#include <utility>
#include "coinsim/liberty/evaluate.h"
#include "coinsim/liberty/players/search/search.h"

namespace coinsim::liberty {

// What varied training covers: how far each number strays from the printed one, and the tracks.
inline constexpr std::pair<std::int8_t Rules::*, int> trained_numbers[]{
    {&Rules::victory_lead, 6}, {&Rules::fort_bonus, 3}, {&Rules::treaty_preparations, 6}};
inline constexpr int trained_casualty_lead = 45;
inline constexpr int trained_support_lead = 25;

// Says how the position is far from those that the evaluator was trained on, or nothing.
std::string training_note(const Evaluator& evaluator, const State& state);

}  // namespace coinsim::liberty
