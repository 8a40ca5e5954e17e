// Public. What the events table will do over a span of the war.
#pragma once

#include "coinsim/sim/plan.h"
#include "coinsim/tarleton/events.h"
#include "coinsim/tarleton/spread.h"

namespace coinsim::tarleton {

// Each part of `War` at the end of the span.
struct Outlook {
  Spread<bool> arnold;
  Spread<bool> pensacola_fortified;
  Spread<bool> pensacola_threatened;
  Spread<int> raids;
  Spread<int> loyalist_militia;
  Spread<int> rally_quarters;
  Spread<Month> rochambeau;
  Spread<Month> clinton;
};

// Exact, unless the plan has trials.
Outlook outlook(const Span& span, const sim::Plan& plan = {});

}  // namespace coinsim::tarleton
