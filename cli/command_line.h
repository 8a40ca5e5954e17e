// Internal. The program: from arguments to an exit code.
#pragma once

#include <string>
#include <vector>

#include "coinsim/query/fields/query.h"

namespace coinsim::cli {

int run(const query::Catalog& catalog, std::vector<std::string> arguments);

}  // namespace coinsim::cli
