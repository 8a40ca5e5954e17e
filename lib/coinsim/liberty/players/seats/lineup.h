// Internal. Who plays on in this game.
#pragma once

#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/players/search/features.h"
#include "coinsim/liberty/simulate.h"
#include "coinsim/seats/lineup.h"

namespace coinsim::liberty {

using Lineup = seats::Lineup<Volume>;
using seats::anyone_searches;
using seats::the_factions;

}  // namespace coinsim::liberty
