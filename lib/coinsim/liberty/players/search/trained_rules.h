// Internal. The house rules that weights were trained under, which their label records.
#pragma once

#include <string>

#include "coinsim/liberty/evaluate.h"

namespace coinsim::liberty {

// " under the house rules victory_lead = 8" to end a label with, or nothing for the printed rules.
std::string label_ending(const Rules& rules);

bool is_trained_under(std::string_view label, const Rules& rules);

// Says that the evaluator was trained under other rules than these, or nothing.
std::string training_note(const Evaluator& evaluator, const Rules& rules);

}  // namespace coinsim::liberty
