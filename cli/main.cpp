#include "coinsim/catalog/catalog.h"
#include "command_line.h"

int main(int argc, char** argv) {
  return coinsim::cli::run(coinsim::whole_catalog(), {argv + 1, argv + argc});
}
