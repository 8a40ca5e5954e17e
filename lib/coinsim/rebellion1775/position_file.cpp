#include <fmt/core.h>

#include <string>
#include <vector>

#include "coinsim/error.h"
#include "coinsim/io/toml.h"
#include "coinsim/rebellion1775/files.h"
#include "coinsim/text/words.h"

namespace coinsim::rebellion1775 {
namespace {

constexpr int position_format = 1;
constexpr std::size_t most_areas = 30;  // in a Colony; Virginia has 7

// Reads the units of a table, which may also have `other_keys`.
Armies read_armies(const io::Toml& table, std::vector<std::string> other_keys = {}) {
  Armies armies{};
  for (const Side side : sides) {
    for (const Kind kind : kinds) {
      other_keys.emplace_back(name(side, kind));
      if (const io::Toml* count = table.find(name(side, kind))) {
        armies[side][kind] = count->integer(0, cubes[side][kind]);
      }
    }
  }
  table.allow_only(other_keys);
  return armies;
}

Colony read_colony(const io::Toml& table) {
  if (table.entries().size() > most_areas) {
    table.fail(fmt::format("has more than {} Areas", most_areas));
  }
  Colony colony{.name = text::label(table.key())};
  for (const io::Toml& area : table.entries()) {
    if (!area.is_table()) {
      area.fail(fmt::format("units belong in an Area, as in [colonies.{}.AREA]", colony.name));
    }
    const io::Toml* natives = area.find("natives");
    colony.areas.push_back({text::label(area.key()), read_armies(area, {"natives"}),
                            natives != nullptr ? natives->integer(0, most_natives) : 0});
  }
  return colony;
}

}  // namespace

Position load_position(const std::string& path) {
  const io::Toml file = io::Toml::load(path);
  file.check_format(position_format);
  file.allow_only({"format", "attacker", "fled", "colonies"});

  Position position;
  if (const io::Toml* attacker = file.find("attacker")) {
    position.attacker = sides.at(attacker->choice({"british", "americans"}));
  }
  if (const io::Toml* fled = file.find("fled")) position.fled = read_armies(*fled);
  const io::Toml& colonies = file.at("colonies");
  colonies.allow_only({colony_names.begin(), colony_names.end()});
  for (const io::Toml& colony : colonies.entries()) {
    position.colonies.push_back(read_colony(colony));
  }
  try {
    check(position);
  } catch (const InputError& error) {
    file.fail(error.what());
  }
  return position;
}

}  // namespace coinsim::rebellion1775
