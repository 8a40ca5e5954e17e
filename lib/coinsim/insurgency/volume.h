// Public. Attack and Assault in the five modern volumes, exactly.
#pragma once

#include "coinsim/insurgency/space.h"

namespace coinsim::insurgency {

class Fight;

struct Volume {
  struct KnownKind {
    Kind kind;
    std::string_view name;  // such as "us_troops"
    int most;               // that one space could hold; both faces of Guerrilla share it
  };
  struct NamedTerrain {
    std::string_view name;
    Terrain terrain;
    std::string_view place;  // such as "in Jungle"
  };
  // A Capability that is good in only so many spaces of an Operation.
  struct LimitedCard {
    int number;
    series::Half half;
    int spaces;
  };
  // A margin that is the lower of one from the map and one from Resources.
  struct TwoPartMargin {
    Faction faction;
    std::string_view total;  // the names of the two tracks
    std::string_view resources;
    int (*of)(int total, int resources);
  };
  struct Ruling {
    bool (*bears_on)(const Operation&, const Space&);
    std::string_view words;
  };
  // At the next Coup or Propaganda Round.
  struct Casualties {
    int aid_each = 0;
    int troops_out_one_in = 0;
    int spared_by = 0;  // the card that keeps all Troops in play
  };

  std::vector<KnownKind> kinds;
  std::vector<NamedTerrain> terrains;
  std::vector<series::LastingCard> cards;
  std::vector<LimitedCard> limited_cards;
  FactionSet attackers;
  FactionSet assaulters;
  FactionSet scorers;
  FactionSet ambushers;
  int ambush_spaces = 1;
  Casualties casualties;
  std::optional<TwoPartMargin> two_part_margin;
  std::vector<Ruling> rulings;

  // Internal. Each plays the Operation in one space, or refuses it.
  void (*attack)(Fight&) = nullptr;
  void (*assault)(Fight&) = nullptr;
  // What the space counts toward a faction's margin.
  int (*worth)(const Space&, Faction) = nullptr;
};

std::string_view name(Faction faction);
FactionSet enemies_of(const Volume& volume, Faction faction);

// Every distinct result, the likeliest first. These throw InputError, with the rule, if the
// Operation is impossible.
Outcomes attack(const Volume& volume, const Operation& operation);
Outcomes assault(const Volume& volume, const Operation& operation);

// Kidnap (4.3.3), in Cuba Libre and Andean Abyss: a die of Resources for each space.
struct Kidnap {
  int spaces = 1;
  int victim_resources = 6;
  int rerolls_up_to = 0;  // with Raul, a roll of so much or less is rolled again, once
};
// The chance of each sum taken, from 0 up.
std::vector<double> takings(const Kidnap& kidnap);
// The `rerolls_up_to` that takes most on average.
int best_reroll(int victim_resources);

}  // namespace coinsim::insurgency
