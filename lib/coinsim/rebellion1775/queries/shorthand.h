// Internal. One side of a battle as people say it: "3 regulars, 2 loyalists and a Hessian".
#pragma once

#include <optional>
#include <string>

#include "coinsim/rebellion1775/units.h"

namespace coinsim::rebellion1775 {

struct Shorthand {
  Army army{};
  int regulars = 0;          // of no stated nation: British, or on the American side French
  std::optional<Side> side;  // if any name tells

  [[nodiscard]] Army army_for(Side whose) const {
    Army all = army;
    all[whose == Side::british ? Kind::regulars : Kind::allies] += regulars;
    return all;
  }
};

// Throws InputError.
Shorthand parse_shorthand(const std::string& typed);

}  // namespace coinsim::rebellion1775
