// Internal. Records of this game, and games so far.
#pragma once

#include "coinsim/falling_sky/notation/records/notation.h"
#include "coinsim/falling_sky/rules/moves/orders.h"
#include "coinsim/falling_sky/rules/sequence/sequence.h"
#include "coinsim/record/move.h"
#include "coinsim/record/recorder.h"
#include "coinsim/record/replay.h"

extern template class coinsim::record::GameHistory<coinsim::falling_sky::Volume>;

namespace coinsim::falling_sky {

using GameHistory = record::GameHistory<Volume>;
using record::Due;

// The record's game, at the first open choice after its last step. Throws InputError at the first
// illegal step, with its line and rule number.
GameHistory history_of(const record::Record<Volume>& record);

}  // namespace coinsim::falling_sky
