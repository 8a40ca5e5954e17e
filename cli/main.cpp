#include "command_line.h"

int main(int argc, char** argv) {
  using namespace coinsim;
  const query::Catalog catalog{};
  return cli::run(catalog, {argv + 1, argv + argc});
}
