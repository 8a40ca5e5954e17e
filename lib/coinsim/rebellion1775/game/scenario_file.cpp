#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

#include "coinsim/error.h"
#include "coinsim/rebellion1775/battle_rules.h"
#include "coinsim/rebellion1775/game/board.h"
#include "coinsim/rebellion1775/game/cards.h"
#include "coinsim/rebellion1775/tables.h"
#include "coinsim/rebellion1775/truce.h"
#include "coinsim/text/words.h"

namespace coinsim::rebellion1775 {
namespace {

constexpr int most_units_placed = 20;
constexpr int most_points = 9;

ColonySet colonies_listed(const io::Toml& table) {
  const io::Toml* list = table.find("colonies");
  if (list == nullptr) return all_colonies;
  ColonySet colonies;
  for (const io::Toml& item : list->items()) {
    colonies |= static_cast<ColonyId>(item.choice({colony_names.begin(), colony_names.end()}));
  }
  if (!colonies) list->fail("names no Colony");
  return colonies;
}

void keep_only(AreaSet kept, Board& board) {
  for (const AreaId area : board.areas - kept) board.start.set(area, {});
  board.areas &= kept;
  board.cities &= kept;
  for (AreaSet& areas : board.areas_of.values) areas &= kept;
  for (AreaSet& areas : board.adjacent.values) areas &= kept;
  for (AreaSet& areas : board.shores.values) areas &= kept;
}

void replace_units(const io::Toml& table, Board& board) {
  for (const io::Toml& entry : table.entries()) {
    const Armies armies = read_armies(entry, {"natives"});
    if (contested(armies)) entry.fail("both sides cannot start in one Area");
    board.start.set(board.area_named(entry.key(), entry), armies,
                    integer_or(entry, "natives", 0, 0, natives_in_box));
  }
}

void read_faction(const io::Toml& table, Faction faction, Board& board) {
  Scenario::OfFaction& own = board.scenario.faction[faction];
  own.site = read_site(table, Site::Type::city, board, {"extra_units", "reinforcements"});
  own.reinforcements =
      integer_or(table, "reinforcements", own.reinforcements, 0, most_units_placed);
  const io::Toml* extra = table.find("extra_units");
  if (extra == nullptr) return;
  own.extra_units = extra->is_array() ? 0 : extra->integer(0, most_units_placed);
  if (!extra->is_array()) return;
  if (extra->items().size() > most_units_placed) {
    extra->fail(fmt::format("lists more than {} units", most_units_placed));
  }
  const Side side = side_of(faction);
  for (const io::Toml& item : extra->items()) {
    const AreaId area = board.area_named(item.text(), item);
    if (board.start.occupied(enemy_of(side)).has(area)) item.fail("the enemy starts there");
    board.start.add(side, area, army_of(kind_of(faction)));
  }
}

void add_region(Region region, Board& board) {
  for (const AreaId area : region.areas) board.region_of[area] = board.regions.size();
  board.regions.push_back(region);
}

void read_scoring(const io::Toml& table, Board& board) {
  if (const io::Toml* score = table.find("score")) {
    board.scenario.scoring = static_cast<Scoring>(score->choice({"colonies", "cities"}));
  }
  const io::Toml* points = table.find("points");
  if (board.scenario.scoring == Scoring::colonies) {
    if (points != nullptr) points->fail(R"(needs score = "cities")");
    for (const AreaSet& areas : board.areas_of.values) add_region({areas}, board);
    return;
  }
  for (const AreaId area : board.areas) add_region({area, board.cities.has(area) ? 1 : 0}, board);
  for (const Side side : sides) board.start.place_flags(side, board.cities);
  if (points == nullptr) return;
  for (const io::Toml& entry : points->entries()) {
    const AreaId city = board.area_named(entry.key(), entry);
    if (!board.cities.has(city)) entry.fail("is no City");
    board.regions[board.region_of[city]].points = entry.integer(0, most_points);
  }
}

void check_start(const Board& board, const io::Toml& place) {
  const Armies units = board.start.units();
  for (const Side side : sides) {
    if (!board.start.occupied(side)) {
      place.fail(fmt::format("the {} start with no units", name(side)));
    }
    for (const Kind kind : {Kind::regulars, Kind::militia, Kind::allies}) {
      if (units[side][kind] > cubes[side][kind]) {
        place.fail(fmt::format("starts with more {} than the box has", name(side, kind)));
      }
    }
  }
  if (natives_in(units) > most_natives) place.fail("starts with more natives than the box has");
}

// An empty table gives the standard game.
Board read_scenario(Board board, const io::Toml& table) {
  std::vector<std::string> keys = faction_names();
  keys.insert(keys.end(), {"first_round", "last_round", "colonies", "units", "score", "points"});
  table.allow_only(keys);
  Scenario& scenario = board.scenario;
  scenario.first_round = integer_or(table, "first_round", 1, 1, last_round);
  if (const io::Toml* last = table.find("last_round")) {
    scenario.last_round = last->integer(scenario.first_round, most_cards);
  }
  keep_only(board.within(colonies_listed(table)), board);
  if (const io::Toml* units = table.find("units")) replace_units(*units, board);
  for (const Faction faction : factions) {
    if (const io::Toml* own = table.find(name(faction))) read_faction(*own, faction, board);
  }
  read_scoring(table, board);
  return board;
}

}  // namespace

Site read_site(const io::Toml& table, Site::Type usual, const Board& board,
               std::vector<std::string> other_keys, bool lenient) {
  other_keys.insert(other_keys.end(), {"where", "colonies", "areas", "among_enemies"});
  table.allow_only(other_keys);
  Site site{usual, colonies_listed(table), {}, yes_no_or(table, "among_enemies", true)};
  if (const io::Toml* where = table.find("where")) {
    site.type = static_cast<Site::Type>(
        where->choice({"anywhere", "friendly", "city", "coast", "any-city"}));
  }
  const io::Toml* list = table.find("areas");
  if (list == nullptr) return site;
  if (list->items().empty()) list->fail("names no Area");
  AreaSet areas;
  for (const io::Toml& item : list->items()) {
    // A card may name an Area that this scenario leaves out.
    const auto area = board.find_area(item.text());
    if (area || !lenient) areas |= area ? *area : board.area_named(item.text(), item);
  }
  site.areas = areas;
  return site;
}

Board with_scenario(const Board& printed, const io::Toml& file, std::string_view scenario) {
  std::vector<std::string> names{std::string(standard_scenario)};
  std::vector<Board> boards{read_scenario(printed, {})};
  check_start(boards.front(), file.at("colonies"));
  if (const io::Toml* scenarios = file.find("scenarios")) {
    for (const io::Toml& table : scenarios->entries()) {
      const std::string label = text::slug(table.key(), '-');
      if (label.empty() || std::ranges::count(names, label) > 0) table.fail("needs another name");
      names.push_back(label);
      check_start(boards.emplace_back(read_scenario(printed, table)), table);
    }
  }
  const auto found = std::ranges::find(names, text::slug(scenario, '-'));
  if (found == names.end()) {
    throw InputError("scenario: the board has none called " + text::quote(scenario) +
                     text::suggest(scenario, names));
  }
  Board& board = boards[found - names.begin()];
  board.scenario.name = *found;
  return std::move(board);
}

}  // namespace coinsim::rebellion1775
