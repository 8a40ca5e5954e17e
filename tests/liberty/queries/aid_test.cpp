// Every look-up that a reader could make on the printed Battle aid, against the Battle itself.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "coinsim/chance/stream.h"
#include "coinsim/liberty/odds.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/rules/board/figures.h"
#include "coinsim/text/words.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

// The printed chances, found by their headings as a reader finds them.
class AidSheet {
 public:
  explicit AidSheet(const std::string& options) {
    const test::Folder folder;
    folder.text("aid -o aid.html " + options);
    const std::string page = folder.read("aid.html");
    for (auto at = page.find("<table class=\"wins"); at != std::string::npos;
         at = page.find("<table class=\"wins", at + 1)) {
      read_table(
          text::split(std::string_view(page).substr(at, page.find("\n</table>", at) - at), "\n"));
    }
  }

  // Throws if the sheet has no such cell.
  void expect_as(const Battle& battle) const {
    using enum Role;
    const PreparedBattle prepared = prepare(battle);
    const Heading row{prepared.force[attacker].level(), prepared.modifiers[defender].total()};
    const Heading column{prepared.force[defender].level(), prepared.modifiers[attacker].total()};
    const std::string& cell = rows_.at(row).at(column);
    const double chance = weigh(prepared, every_roll(prepared)).wins[attacker].value;
    const bool right = cell == "W" ? chance == 1
                       : cell == "0"
                           ? chance == 0
                           : std::abs(std::stoi(cell) - std::clamp(100 * chance, 1.0, 99.0)) <= 0.5;
    ASSERT_TRUE(right) << fmt::format("{} {:+} against {} {:+}: {} for {}", row.first, row.second,
                                      column.first, column.second, cell, chance);
  }

  static constexpr int most_force = 30;

 private:
  using Heading = std::pair<int, int>;  // a Force and a modifier

  static std::vector<std::string> cells_in(std::string_view row) {
    std::vector<std::string> cells;
    for (std::size_t end = 0; (end = row.find("</t", end + 1)) != std::string_view::npos;) {
      const std::size_t start = row.rfind('>', end) + 1;
      cells.emplace_back(row.substr(start, end - start));
    }
    return cells;
  }

  // Of "4", "0-1", "9+" or "-4 to +0".
  static std::vector<int> numbers_in(const std::string& label) {
    std::size_t used = 0;
    const int first = std::stoi(label, &used);
    const std::string rest = label.substr(used);
    const int last = rest.empty()  ? first
                     : rest == "+" ? most_force
                                   : std::stoi(rest.substr(rest[0] == '-' ? 1 : 4));
    std::vector<int> numbers;
    for (int number = first; number <= last; ++number) numbers.push_back(number);
    return numbers;
  }

  void read_table(const std::vector<std::string_view>& lines) {
    const auto forces = cells_in(lines[0]);
    const auto modifiers = cells_in(lines[1]);
    const std::size_t across = (modifiers.size() - 1) / (forces.size() - 1);
    std::string own_force;
    for (const std::string_view line : std::span(lines).subspan(2)) {
      auto cells = cells_in(line);
      if (cells.size() > modifiers.size()) {
        own_force = cells.front();
        cells.erase(cells.begin());
      }
      std::map<Heading, std::string> row;
      for (std::size_t at = 1; at < cells.size(); ++at) {
        for (const int force : numbers_in(forces[1 + (at - 1) / across])) {
          row[{force, std::stoi(modifiers[at])}] = cells[at];
        }
      }
      for (const int force : numbers_in(own_force)) {
        for (const int modifier : numbers_in(cells.front())) {
          rows_[{force, modifier}].insert(row.begin(), row.end());
        }
      }
    }
  }

  std::map<Heading, std::map<Heading, std::string>> rows_;
};

TEST(Aid, HasEveryForceAndModifierAsBattleGivesIt) {
  const AidSheet sheet("");
  for (int force = 0; force <= AidSheet::most_force; force += force < 12 ? 1 : 9) {
    for (int against = 0; against <= AidSheet::most_force; against += against < 12 ? 1 : 9) {
      // 3.6.5 and 3.6.6 add up to these at most.
      for (int modifier = -4; modifier <= 4; ++modifier) {
        for (int theirs = -1; theirs <= 5; ++theirs) {
          ASSERT_NO_FATAL_FAILURE(
              sheet.expect_as(with_figures({}, {{force, against}, {theirs, modifier}})));
        }
      }
    }
  }
}

// Armies of which the sheet says that it is exact, with each thing that gives a modifier.
Battle random_battle_for_the_aid(chance::Stream& dice) {
  using enum Piece;
  Battle battle{.attacker = static_cast<Faction>(dice.below(3)),
                .terrain = static_cast<Terrain>(dice.below(3))};
  const bool british = battle.attacker == Faction::british;
  battle.blockade = battle.terrain == Terrain::city && dice.below(2) == 0;
  battle.pieces[british_regular] = dice.below(14);
  battle.pieces[battle.attacker == Faction::french ? french_regular : continental] = dice.below(14);
  if (british) battle.pieces[french_regular] = dice.below(2) * dice.below(6);
  battle.pieces[british ? patriot_fort : british_fort] = dice.below(3);
  battle.pieces[underground_militia] = dice.below(2);
  battle.pieces[underground_war_party] = battle.terrain == Terrain::city ? 0 : dice.below(2);
  for (const Leader leader : {Leader::howe, Leader::washington, Leader::lauzun}) {
    if (dice.below(2) == 0) battle.leaders |= leader;
  }
  return battle;
}

TEST(Aid, IsRightForRealArmiesUnderAnyRules) {
  using Settings = std::map<std::string, int>;
  for (const Settings& settings :
       {Settings{}, Settings{{"most_dice", 4}, {"leader_modifier", 2}},
        Settings{{"force_per_die", 2}, {"fort_modifier", 0}, {"reserve_modifier", 3}},
        Settings{{"most_dice", 6},
                 {"regular_losses", 1},
                 {"continental_losses", 1},
                 {"fort_losses", 1}}}) {
    Settings keys;
    std::string options;
    for (const auto& [key, value] : settings) {
      keys["rules.battle." + key] = value;
      options += fmt::format(" --set rules.battle.{}={}", key, value);
    }
    const AidSheet sheet(options);
    const BattleRules rules = edit_position(load_position("1776"), keys).rules.battle;
    chance::Stream dice(1, 0);
    for (int count = 0; count < 10'000; ++count) {
      Battle battle = random_battle_for_the_aid(dice);
      battle.rules = rules;
      const auto force = prepare(battle).force;
      if (force[Role::attacker].level() == 0 || force[Role::defender].level() == 0) continue;
      ASSERT_NO_FATAL_FAILURE(sheet.expect_as(battle)) << options;
    }
  }
}

TEST(Aid, TakesForceZeroForOnePieceThatIsNotUnderground) {
  const AidSheet sheet("");
  for (const Piece lone : {Piece::village, Piece::active_war_party}) {
    for (int count = 1; count <= 10; ++count) {
      sheet.expect_as({Faction::patriots, {{Piece::continental, count}, {lone, 1}}});
      sheet.expect_as(
          {Faction::patriots, {{Piece::active_militia, 1}, {Piece::british_regular, count}}});
    }
  }
}

TEST(Aid, GivesTheChanceOfEachRoll) {
  const test::Folder folder;
  folder.text("aid -o aid.html");
  // Of the 9 throws of two dice, 8 reach 3, 6 reach 4, 3 reach 5 and 1 reaches 6.
  EXPECT_THAT(folder.read("aid.html"),
              testing::HasSubstr("<th>6-8</th><th>2</th><td>100</td><td>100</td><td>89</td><td>67</"
                                 "td><td>33</td><td>11</td><td>0</td>"));
}

TEST(Aid, EveryRowOfItsCsvIsWhatBattleSays) {
  for (const std::string rules :
       {"", " --force-bonus -2 --defender-loss-bonus -1 --attacker-loss-bonus 1",
        " --attacker patriots --set rules.battle.regular_losses=3"}) {
    const test::Folder folder;
    folder.text("aid -o aid.csv" + rules);
    const test::Csv aid(folder.read("aid.csv"));
    const auto battles = folder.csv("battle --cases aid.csv" + rules);
    ASSERT_GE(aid.size(), 10 * 9 * 10 * 7);
    for (const std::string& column : std::span(aid.header()).subspan(4)) {
      EXPECT_EQ(aid.column(column), battles.column(column)) << column;
    }
  }
}

}  // namespace
}  // namespace coinsim::liberty
