#include <fmt/core.h>

#include <string>
#include <vector>

#include "coinsim/error.h"
#include "coinsim/io/toml.h"
#include "coinsim/rebellion1775/files.h"
#include "coinsim/rebellion1775/tables.h"
#include "coinsim/text/words.h"

namespace coinsim::rebellion1775 {
namespace {

constexpr int position_format = 1;
constexpr std::size_t most_in_a_colony = 30;  // Areas; Virginia has 7

Colony read_colony(const io::Toml& table, const std::vector<std::string>& other_keys) {
  if (table.entries().size() > most_in_a_colony) {
    table.fail(fmt::format("has more than {} Areas", most_in_a_colony));
  }
  Colony colony{.name = text::slug(table.key(), '-')};
  for (const io::Toml& area : table.entries()) {
    if (!area.is_table()) {
      area.fail(fmt::format("units belong in an Area, as in [colonies.{}.AREA]", colony.name));
    }
    const io::Toml* natives = area.find("natives");
    colony.areas.push_back({text::label(area.key()), read_armies(area, other_keys),
                            natives != nullptr ? natives->integer(0, most_natives) : 0});
  }
  return colony;
}

}  // namespace

Armies read_armies(const io::Toml& table, std::vector<std::string> other_keys) {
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

std::vector<Colony> read_colonies(const io::Toml& table, std::vector<std::string> other_keys) {
  table.allow_only({colony_names.begin(), colony_names.end()});
  other_keys.emplace_back("natives");
  std::vector<Colony> colonies;
  for (const io::Toml& colony : table.entries()) {
    colonies.push_back(read_colony(colony, other_keys));
  }
  return colonies;
}

Position load_position(const std::string& path) { return read_position(io::Toml::load(path)); }

Position read_position(const io::Toml& file) {
  file.check_format(position_format);
  file.allow_only({"format", "attacker", "fled", "colonies", "round", "moved", "turn", "cards"});

  Position position;
  if (const io::Toml* attacker = file.find("attacker")) {
    position.attacker = sides.at(attacker->choice({"british", "americans"}));
  }
  if (const io::Toml* fled = file.find("fled")) position.fled = read_armies(*fled);
  position.colonies = read_colonies(file.at("colonies"));
  try {
    check(position);
  } catch (const InputError& error) {
    file.fail(error.what());
  }
  return position;
}

}  // namespace coinsim::rebellion1775
