// Public. The files of 1775: Rebellion. Both readers throw InputError, naming the line and key.
#pragma once

#include <string>

#include "coinsim/rebellion1775/score.h"
#include "coinsim/rebellion1775/units.h"

namespace coinsim::rebellion1775 {

// Kinds of unit that the file leaves out keep their standard dice.
Dice load_dice(const std::string& path);

Position load_position(const std::string& path);

}  // namespace coinsim::rebellion1775
