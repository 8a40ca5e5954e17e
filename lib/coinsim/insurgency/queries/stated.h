// Internal. An Operation as far as a user has stated it, and what can be known of it from that.
#pragma once

#include <functional>
#include <string>

#include "coinsim/insurgency/fire_in_the_lake.h"

namespace coinsim::insurgency {

enum class Activity : std::uint8_t { attack, assault, air_strike };

// What a user may leave out. `totals` are the two tracks of a two-part margin.
enum class Unstated : std::uint8_t {
  terrain,
  border,
  population,
  support,
  trail,
  adjacent,
  totals
};

struct StatedSpace : Space {
  std::optional<Terrain> said_terrain;
  std::optional<bool> said_border;
  std::optional<int> said_population;
  std::optional<int> said_support;
  std::optional<bool> said_with_troops;
};

// Values to try, in every space, for what was left out.
struct Guess {
  Terrain terrain = Terrain::open;
  bool border = false;
  int population = 1;
  int support = 0;
  int trail = 4;
  std::optional<Pieces> adjacent;
};

struct Stated {
  const Volume* volume = nullptr;
  Activity activity = Activity::attack;
  Faction faction = Faction::government;
  std::vector<StatedSpace> spaces;
  series::Capabilities capabilities;
  fire_in_the_lake::AirStrike strike;
  std::optional<int> trail;
  std::optional<int> total;
  std::optional<int> resources;

  FactionSet enemies() const { return enemies_of(*volume, faction); }
  // These throw InputError if it is impossible.
  Operation operation(const Guess& guess = {}) const;
  Outcomes outcomes(const Guess& guess) const;
};

// Who acts, with what, against what and where.
std::string heading(const Stated& stated);

// For an Assault that does not say where it is: "If that is in a City, " and so on, before what
// `tell` says of it there. Kinds of space of which it says the same go together.
std::string text_by_place(const Stated& stated,
                          const std::function<std::string(const Stated&)>& tell);

using Figures = std::vector<std::optional<double>>;

struct Known {
  Figures figures;  // empty where they depend on what was left out
  EnumSet<Unstated> wanted;
  Guess guess;  // one that is legal
};
// Solves it for each value of what was left out, and keeps the figures that never differ.
Known known_of(const Stated& stated, const std::function<Figures(const Guess&)>& solve);

// "Give --terrain to learn the hits.", or nothing.
std::string note_of_wanted(const Stated& stated, const Known& known, std::string_view topics);

}  // namespace coinsim::insurgency
