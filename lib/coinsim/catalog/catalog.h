// Internal. Every game's queries, for the program and for Python.
#pragma once

#include "coinsim/liberty/queries/queries.h"
#include "coinsim/live_free/queries.h"
#include "coinsim/rebellion1775/queries.h"
#include "coinsim/tarleton/queries.h"

namespace coinsim {

inline query::Catalog whole_catalog() {
  return {liberty::queries(), rebellion1775::queries(), tarleton::queries(), live_free::queries()};
}

}  // namespace coinsim
