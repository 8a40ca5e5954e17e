// Internal. Records of this game, and games so far.
#pragma once

#include "coinsim/liberty/notation/positions/adjust.h"
#include "coinsim/liberty/notation/records/draws.h"
#include "coinsim/liberty/notation/records/notation.h"
#include "coinsim/liberty/rules/moves/duties.h"
#include "coinsim/liberty/rules/moves/orders.h"
#include "coinsim/liberty/rules/sequence/sequence.h"
#include "coinsim/record/move.h"
#include "coinsim/record/recorder.h"
#include "coinsim/record/replay.h"

extern template class coinsim::record::GameHistory<coinsim::liberty::Volume>;

namespace coinsim::liberty {

using CardHistory = record::CardHistory<Volume>;
using GameHistory = record::GameHistory<Volume>;
using Heading = record::Heading<Volume>;
using MoveCode = record::MoveCode<Volume>;
using Record = record::Record<Volume>;
using Recorder = record::Recorder<Volume>;
using Replay = record::Replay<Volume>;
using Script = record::Script<Volume>;

// These throw InputError, which names the line.
Record parse_record(std::string_view text, const std::string& path);
Record load_record(const std::string& path);

// The record's game, at the first open choice after its last step. Throws InputError at the first
// illegal step, with its line and rule number.
GameHistory history_of(const Record& record);

}  // namespace coinsim::liberty
