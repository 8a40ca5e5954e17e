// Public. A game that stops at every decision. record/session.h has its functions.
#pragma once

#include "coinsim/liberty/simulate.h"
#include "coinsim/record/session.h"

namespace coinsim::liberty {

using Move = record::Move<Volume>;
using MoveFilter = record::MoveFilter<Volume>;
using Session = record::Session<Volume>;
using SessionSetup = record::SessionSetup<Volume>;

}  // namespace coinsim::liberty
