// Public. The one exception that coinsim throws for input it cannot accept.
#pragma once

#include <stdexcept>

namespace coinsim {

// The message names the field or line at fault, and what would be right. The program exits with 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace coinsim
