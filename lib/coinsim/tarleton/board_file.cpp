#include "coinsim/tarleton/board_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "coinsim/io/toml.h"
#include "coinsim/text/words.h"

namespace coinsim::tarleton {
namespace {

constexpr int board_format = 1;
constexpr int most_sp = 999;
constexpr std::size_t most_entries = 500;

std::span<const io::Toml> within_limit(const io::Toml& holder, std::span<const io::Toml> entries) {
  if (entries.size() > most_entries) holder.fail(fmt::format("has over {} entries", most_entries));
  return entries;
}

std::span<const io::Toml> section(const io::Toml& table, std::string_view key) {
  const io::Toml* found = table.find(key);
  return found != nullptr ? within_limit(*found, found->entries()) : std::span<const io::Toml>{};
}

// A misspelt area must not pass for an empty one.
std::string area_named(const io::Toml& value, const Names& known) {
  std::string name = text::label(value.text());
  if (std::ranges::find(known, name) == known.end()) {
    value.fail(fmt::format("{} is not under [areas], where an empty area is written {{}}{}",
                           text::quote(value.text()), text::did_you_mean(name, known)));
  }
  return name;
}

Names areas_named(const io::Toml& list, const Names& known) {
  Names names;
  for (const io::Toml& item : within_limit(list, list.items())) {
    names.push_back(area_named(item, known));
  }
  return names;
}

Stack read_stack(const io::Toml& table) {
  table.allow_only({"colony", "militia"});
  Stack stack{.colony = text::label(table.at("colony").text())};
  for (const io::Toml& count : section(table, "militia")) {
    stack.militia[text::label(count.key())] = count.integer(0, most_sp);
  }
  // Nor must a misspelt colony pass for one of which he has no militia.
  if (!stack.militia.contains(stack.colony)) {
    table.at("colony").fail(fmt::format(
        "{} is not among his militia; if he has none, list it with 0", text::quote(stack.colony)));
  }
  return stack;
}

Area read_area(const io::Toml& table, const Names& known) {
  table.allow_only({"regulars", "loyalists", "fort", "retaken_from"});
  Area area{.regulars = integer_or(table, "regulars", 0, 0, most_sp),
            .loyalists = integer_or(table, "loyalists", 0, 0, most_sp)};
  if (const io::Toml* fort = table.find("fort")) {
    area.fort = static_cast<Fort>(fort->choice({"none", "british", "build", "retake"}));
  }
  if (const io::Toml* from = table.find("retaken_from")) {
    if (area.fort != Fort::retake) from->fail("goes only with fort = \"retake\"");
    area.retaken_from = area_named(*from, known);
  }
  return area;
}

}  // namespace

Board load_board(const std::string& path) {
  const io::Toml file = io::Toml::load(path);
  file.check_format(board_format);
  file.allow_only({"format", "stacks", "areas", "supply", "kings_peace"});

  Board board;
  for (const io::Toml& stack : section(file, "stacks")) {
    board.stacks[text::label(stack.key())] = read_stack(stack);
  }
  Names known;
  for (const io::Toml& area : section(file, "areas")) known.push_back(text::label(area.key()));
  for (const io::Toml& area : section(file, "areas")) {
    board.areas[text::label(area.key())] = read_area(area, known);
  }
  for (const io::Toml& route : section(file, "supply")) {
    if (route.items().empty()) route.fail("must list the areas of the path");
    board.supply_paths[text::label(route.key())] = areas_named(route, known);
  }
  if (const io::Toml* peace = file.find("kings_peace")) {
    peace->allow_only({"north_carolina"});
    board.north_carolina = areas_named(peace->at("north_carolina"), known);
  }
  if (board.stacks.empty() && board.areas.empty()) file.fail("has no [stacks] or [areas] to check");
  return board;
}

}  // namespace coinsim::tarleton
