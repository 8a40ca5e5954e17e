#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/rebellion1775/battle_rules.h"
#include "coinsim/rebellion1775/game/board.h"
#include "coinsim/rebellion1775/game/state.h"
#include "coinsim/rebellion1775/tables.h"
#include "coinsim/text/words.h"

namespace coinsim::rebellion1775 {
namespace {

constexpr int board_format = 1;

constexpr std::string_view practice_board_text =
#include "scenarios/1775-rebellion/practice-board.toml.inc"
    ;

class BoardReader {
 public:
  Board read(const io::Toml& file) {
    file.check_format(board_format);
    file.allow_only({"format", "practice", "colonies", "scenarios"});
    board_.practice = yes_no_or(file, "practice", false);
    read_areas(file.at("colonies"));
    join("borders", "border");
    board_.crossings = join("crossings", "River Crossing");
    read_waters();
    check_reach();
    return board_;
  }

 private:
  void read_areas(const io::Toml& colonies) {
    const Position start{read_colonies(colonies, {"city", "borders", "crossings", "waters"})};
    for (std::size_t i = 0; i < start.colonies.size(); ++i) {
      const Colony& colony = start.colonies[i];
      const auto number = std::ranges::find(colony_names, colony.name) - colony_names.begin();
      for (std::size_t j = 0; j < colony.areas.size(); ++j) {
        add_area(static_cast<ColonyId>(number), colony.areas[j],
                 colonies.entries()[i].entries()[j]);
      }
    }
    try {
      check(start);
    } catch (const InputError& error) {
      colonies.fail(error.what());
    }
    if (natives_in(board_.start.units()) + natives_in_stockpile > most_natives) {
      colonies.fail(fmt::format("has more than {} Natives", most_natives - natives_in_stockpile));
    }
  }

  void add_area(ColonyId colony, const Area& given, const io::Toml& table) {
    if (board_.names.size() == most_areas) {
      table.fail(fmt::format("a board has at most {} Areas", most_areas));
    }
    if (given.name.empty()) table.fail("an Area needs a name");
    if (std::ranges::count(board_.names, given.name) > 0) table.fail("another Area has this name");
    if (contested(given.armies)) table.fail("both sides cannot start in one Area");
    const auto area = static_cast<AreaId>(board_.names.size());
    board_.names.push_back(given.name);
    board_.areas |= area;
    board_.colony_of[area] = colony;
    board_.areas_of[colony] |= area;
    board_.start.set(area, given.armies, given.independent_natives);
    if (yes_no_or(table, "city", false)) board_.cities |= area;
    tables_[area] = &table;
  }

  // Each is written from both ends, so that a slip in typing shows.
  ByArea<AreaSet> join(std::string_view key, std::string_view what) {
    ByArea<AreaSet> joined{};
    for (const AreaId area : board_.areas) {
      for (const io::Toml& item : items_of(*tables_[area], key)) {
        const AreaId other = board_.area_named(item.text(), item);
        if (other == area) item.fail("an Area cannot be next to itself");
        if (board_.adjacent[area].has(other)) item.fail(board_.name(other) + " is given twice");
        board_.adjacent[area] |= other;
        joined[area] |= other;
      }
    }
    for (const AreaId area : board_.areas) {
      for (const AreaId other : joined[area]) {
        if (joined[other].has(area)) continue;
        tables_[area]->at(key).fail(fmt::format("a one-way {}: {} ({}) does not list {} in its {}",
                                                what, board_.name(other), tables_[other]->place(),
                                                board_.name(area), key));
      }
    }
    return joined;
  }

  void read_waters() {
    std::vector<std::string>& names = board_.water_names;
    for (const AreaId area : board_.areas) {
      for (const io::Toml& item : items_of(*tables_[area], "waters")) {
        const std::string label = text::label(item.text());
        const std::size_t number = std::ranges::find(names, label) - names.begin();
        if (number == most_waters) item.fail(fmt::format("a board has at most {} waters", number));
        if (number == names.size()) names.push_back(label);
        board_.waters[area] |= static_cast<WaterId>(number);
        board_.shores[static_cast<WaterId>(number)] |= area;
      }
    }
    for (std::size_t number = 0; number < names.size(); ++number) {
      const AreaSet shore = board_.shores[static_cast<WaterId>(number)];
      if (shore.size() > 1) continue;
      const std::string lone = names[number];
      std::erase(names, lone);
      tables_[shore.front()]->at("waters").fail("no other Area is on " + text::quote(lone) +
                                                text::did_you_mean(lone, names));
    }
  }

  AreaSet joined_to(AreaId first) const {
    AreaSet reached = first;
    for (AreaSet edge = first; edge; reached |= edge) {
      AreaSet next = board_.around(edge);
      for (const AreaId area : edge) next |= board_.beside(board_.waters[area]);
      edge = next - reached;
    }
    return reached;
  }

  // The fault is laid at the smaller part.
  void check_reach() const {
    AreaSet largest;
    for (AreaSet rest = board_.areas; rest;) {
      const AreaSet part = joined_to(rest.front());
      if (part.size() > largest.size()) largest = part;
      rest -= part;
    }
    if (const AreaSet cut_off = board_.areas - largest) {
      tables_[cut_off.front()]->fail(
          fmt::format("cannot be reached from {} by any border, River Crossing or water",
                      board_.name(largest.front())));
    }
  }

  Board board_;
  ByArea<const io::Toml*> tables_{};
};

}  // namespace

Board read_board(const io::Toml& file, std::string_view scenario) {
  return with_scenario(BoardReader().read(file), file, scenario);
}

Board practice_board(std::string_view scenario) {
  static const io::Toml file = io::Toml::parse(practice_board_text, "practice-board.toml");
  static const Board printed = BoardReader().read(file);
  return with_scenario(printed, file, scenario);
}

}  // namespace coinsim::rebellion1775
