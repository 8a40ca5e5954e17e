// Internal. A simulation as an integer tally, which threads and shards can add up.
#pragma once

#include <functional>

#include "coinsim/liberty/simulate.h"
#include "coinsim/sim/tally.h"

namespace coinsim::liberty {

extern const std::size_t forecast_counters;

// Given each game's number and record, on any thread.
using RecordSink = std::function<void(std::int64_t, const std::string&)>;

sim::Tally tally_games(const Simulation& simulation, const sim::Plan& plan,
                       const RecordSink& keep = {});
Forecast forecast_from(const sim::Tally& tally);

}  // namespace coinsim::liberty
