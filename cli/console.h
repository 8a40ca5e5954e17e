// Internal. Standard input and output as a dialogue.
#pragma once

#include <memory>

#include "coinsim/io/console.h"

namespace coinsim::cli {

// A terminal gets line editing, history and Tab completion. A pipe's lines are echoed, so that the
// output reads as the dialogue. While it lives, Ctrl-C only drops the line that is being typed.
std::unique_ptr<io::Console> open_console();

}  // namespace coinsim::cli
