#include <fmt/format.h>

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
    colony.areas.push_back({text::label(area.key()), read_armies(area, other_keys),
                            integer_or(area, "natives", 0, 0, most_natives)});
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

Position load_position(const std::string& path) {
  const io::Toml file = io::Toml::load(path);
  for (const char* key : {"scenario", "flags"}) {
    if (const io::Toml* given = file.find(key)) {
      given->fail("only Colonies are scored here; show and simulate know the scenarios");
    }
  }
  return read_position(file);
}

Position read_position(const io::Toml& file) {
  file.check_format(position_format);
  file.allow_only({"format", "attacker", "fled", "colonies", "round", "moved", "turn", "cards",
                   "scenario", "flags"});

  Position position;
  if (const io::Toml* attacker = file.find("attacker")) {
    position.attacker = sides.at(attacker->choice({"british", "americans"}));
  }
  if (const io::Toml* fled = file.find("fled")) {
    // Fled Natives belong to neither side (p. 13), so either's count may hold them.
    position.fled = read_armies(*fled, {"natives"});
    position.fled[Side::british][Kind::natives] += integer_or(*fled, "natives", 0, 0, most_natives);
  }
  position.colonies = read_colonies(file.at("colonies"));
  try {
    check(position);
  } catch (const InputError& error) {
    file.fail(error.what());
  }
  return position;
}

}  // namespace coinsim::rebellion1775
