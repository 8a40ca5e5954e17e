#include "coinsim/base/os.h"
#include "coinsim/catalog/catalog.h"
#include "command_line.h"

int main(int argc, char** argv) {
  return coinsim::cli::run(coinsim::whole_catalog(), coinsim::os::start_program(argc, argv));
}
