// Internal. A study: a request saved as TOML, for `coinsim sweep`.
#pragma once

#include <string>

#include "coinsim/io/toml.h"
#include "coinsim/query/fields/request.h"

namespace coinsim::query {

// Files that the study names are looked for beside it first, in `folder`.
Request read_study(const Catalog& catalog, const io::Toml& study, const std::string& folder);

// The same from its file.
Request load_study(const Catalog& catalog, const std::string& path);

}  // namespace coinsim::query
