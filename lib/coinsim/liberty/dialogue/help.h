// Internal. What `help` says at the prompt.
#pragma once

#include <string>

namespace coinsim::liberty {

// What can be typed or, given its name, what a Command or Special Activity does. Throws InputError.
std::string help_text(const std::string& topic);

}  // namespace coinsim::liberty
