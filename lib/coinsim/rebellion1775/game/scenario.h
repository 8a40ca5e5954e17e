// Internal. The rules in which scenarios differ (pp. 14-15), and the places that a rule can name.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "coinsim/rebellion1775/game/areas.h"

namespace coinsim::rebellion1775 {

// Where an Event may act, or a faction reinforce. A `city` is one that the side controls as the
// turn begins. The other members narrow the type.
struct Site {
  enum class Type : std::uint8_t { anywhere, friendly, city, coast, any_city };

  Type type = Type::anywhere;
  ColonySet colonies = all_colonies;
  std::optional<AreaSet> areas;
  bool among_enemies = true;
};

enum class Scoring : std::uint8_t { colonies, cities };

inline constexpr std::string_view standard_scenario = "standard";

struct Scenario {
  struct OfFaction {
    int extra_units = 4;  // that it places at set-up
    int reinforcements = units_reinforcing;
    Site site{Site::Type::city};
  };

  std::string name{standard_scenario};
  int first_round = 1;
  std::optional<int> last_round;  // without one, only Truces end the game
  Scoring scoring = Scoring::colonies;
  ByFaction<OfFaction> faction{};
};

}  // namespace coinsim::rebellion1775
