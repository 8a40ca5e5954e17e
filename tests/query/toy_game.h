// Internal. A game of plain dice that uses every part of a declaration.
#pragma once

#include "coinsim/query/fields/query.h"

namespace coinsim::test {

// `toy roll`: the chance that any of `dice` dice shows `target` or more, exact or sampled.
// `toy walk`: a walk of coin flips, sampled into a tally.
query::Catalog toy_catalog();

}  // namespace coinsim::test
