// Public. A game of Falling Sky that stops at every decision. record/session.h has its functions.
#pragma once

#include "coinsim/falling_sky/simulate.h"
#include "coinsim/record/session.h"

namespace coinsim::falling_sky {

using Move = record::Move<Volume>;
using MoveFilter = record::MoveFilter<Volume>;
using Session = record::Session<Volume>;
using SessionSetup = record::SessionSetup<Volume>;

}  // namespace coinsim::falling_sky
