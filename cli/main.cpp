#include "coinsim/liberty/queries/queries.h"
#include "coinsim/live_free/queries.h"
#include "coinsim/rebellion1775/queries.h"
#include "coinsim/tarleton/queries.h"
#include "command_line.h"

int main(int argc, char** argv) {
  using namespace coinsim;
  const query::Catalog catalog{liberty::queries(), rebellion1775::queries(), tarleton::queries(),
                               live_free::queries()};
  return cli::run(catalog, {argv + 1, argv + argc});
}
