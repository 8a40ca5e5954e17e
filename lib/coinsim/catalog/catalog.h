// Internal. Every game's queries, for the program and for Python.
#pragma once

#include "coinsim/falling_sky/queries/queries.h"
#include "coinsim/insurgency/queries/queries.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/live_free/queries.h"
#include "coinsim/rebellion1775/queries.h"
#include "coinsim/tarleton/queries.h"

namespace coinsim {

inline query::Catalog whole_catalog() {
  query::Catalog all{liberty::queries(), falling_sky::queries(), rebellion1775::queries(),
                     tarleton::queries(), live_free::queries()};
  for (query::Game& game : insurgency::games()) all.push_back(std::move(game));
  return all;
}

}  // namespace coinsim
