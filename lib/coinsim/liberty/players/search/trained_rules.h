// Internal. The house rules that weights were trained under, which their label records.
#pragma once

#include <string>

#include <utility>
#include "coinsim/liberty/evaluate.h"

namespace coinsim::liberty {

// What varied training covers: how far each number strays from the printed one, and the tracks.
inline constexpr std::pair<std::int8_t Rules::*, int> trained_numbers[]{
    {&Rules::victory_lead, 6}, {&Rules::fort_bonus, 3}, {&Rules::treaty_preparations, 6}};
inline constexpr int trained_casualty_lead = 45;
inline constexpr int trained_support_lead = 25;

// For the end of a label: " under the house rules victory_lead = 8", or nothing for the printed.
std::string label_ending(const Rules& rules);
inline constexpr std::string_view varied_ending = " under varied rules";
bool is_trained_under(std::string_view label, const Rules& rules);

// Says how the position is far from those that the evaluator was trained on, or nothing.
std::string training_note(const Evaluator& evaluator, const State& state);

}  // namespace coinsim::liberty
