// Internal. The queries of the five modern volumes.
#pragma once

#include "coinsim/insurgency/volume.h"
#include "coinsim/query/fields/query.h"

namespace coinsim::insurgency {

query::Query attack_query(const Volume& volume);
query::Query assault_query(const Volume& volume);
query::Query need_query(const Volume& volume);
query::Query air_strike_query();
// Cuba Libre has Raul, and Andean Abyss three spaces and the AUC.
query::Query kidnap_query(const Volume& volume);
query::Query coup_query();

std::vector<query::Game> games();

}  // namespace coinsim::insurgency
