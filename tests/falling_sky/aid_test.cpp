// Every look-up that a reader could make on the printed aid, against the Battle itself.
#include <gtest/gtest.h>

#include <map>

#include "coinsim/falling_sky/battle.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"
#include "support/program.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

// A table of the page, by the counts that its row and column headings cover.
class Grid {
 public:
  Grid(const std::string& page, const std::string& id) {
    const std::size_t start = page.find("<table id=\"" + id);
    const auto rows = text::split(
        std::string_view(page).substr(start, page.find("</table>", start) - start), "\n");
    const std::vector<std::string> columns = cells_of(rows.front());
    for (const std::string_view row : std::span(rows).subspan(1)) {
      const std::vector<std::string> cells = cells_of(row);
      const std::string& label = cells.front();  // such as "4", "4–5" or "26+"
      const int last = label.ends_with('+')
                           ? 99
                           : std::stoi(label.substr(label.find_last_not_of("0123456789") + 1));
      for (int count = std::stoi(label); count <= last; ++count) {
        for (std::size_t at = 1; at < cells.size(); ++at) {
          cells_[{count, std::stoi(columns.at(at + 1))}] = cells[at];
        }
      }
    }
  }
  const std::string& at(int row, int column) const { return cells_.at({row, column}); }

 private:
  static std::vector<std::string> cells_of(std::string_view row) {
    std::vector<std::string> cells;
    for (std::size_t end = 0; (end = row.find("</t", end + 1)) != std::string_view::npos;) {
      const std::size_t start = row.rfind('>', end) + 1;
      if (row[end + 3] != 'r') cells.emplace_back(row.substr(start, end - start));
    }
    return cells;
  }

  std::map<std::pair<int, int>, std::string> cells_;
};

std::vector<Army> every_fighting_army() {
  std::vector<Army> armies;
  for (const Leader leader : {Leader::none, Leader::successor, Leader::caesar}) {
    for (int legions = 0; legions <= 12; ++legions) {
      for (int auxilia = 0; auxilia <= 20; ++auxilia) {
        armies.push_back({romans, leader, legions, auxilia});
      }
    }
  }
  for (int warbands = 0; warbands <= 35; ++warbands) {
    armies.push_back({arverni, Leader::none, 0, 0, warbands});
    armies.push_back({arverni, Leader::vercingetorix, 0, 0, warbands});
    if (warbands <= 25) armies.push_back({belgae, Leader::ambiorix, 0, 0, warbands});
  }
  std::erase_if(armies, [](const Army& army) { return army.pieces() == 0; });
  return armies;
}

class FallingSkyAid : public testing::Test {
 protected:
  static std::string printed() {
    const test::Folder folder;
    folder.text("falling-sky aid -o aid.html");
    return folder.read("aid.html");
  }

  // As the page tells a reader to count.
  int losses_of(const Army& army, bool attacks, bool halved) const {
    const Leader doubler = attacks ? army.leader : Leader::none;
    const int light = army.auxilia + army.warbands;
    const int halves = doubler == Leader::ambiorix ? 0 : light;
    const int wholes = int{army.leader != Leader::none} +
                       army.legions * (doubler == Leader::caesar ? 2 : 1) + light - halves;
    return std::stoi(std::string(text::split(losses.at(halves, wholes), "/").at(int{halved})));
  }

  const std::string page = printed();
  const Grid losses{page, "losses"};
  const Grid rolls{page, "rolls"};
};

TEST_F(FallingSkyAid, GivesTheLossesOfEveryAttackAndCounterattack) {
  for (const Army& army : every_fighting_army()) {
    // Enough Warbands to show every Loss.
    const Army crowd = army.faction == arverni ? Army{belgae, Leader::none, 0, 0, 25}
                                               : Army{arverni, Leader::none, 0, 0, 35};
    Army walled = crowd;
    walled.citadels = 1;
    ASSERT_EQ(outcomes(Battle{army, crowd}).front().defender.warbands,
              losses_of(army, true, false));
    ASSERT_EQ(outcomes(Battle{army, walled}).front().defender.warbands,
              losses_of(army, true, true));
    ASSERT_EQ(outcomes(Battle{.attacker = army, .defender = crowd, .retreat = Retreat::yes})
                  .front()
                  .defender.warbands,
              losses_of(army, true, true));
    for (const Outcome& outcome : outcomes(Battle{crowd, army})) {
      const Lost& lost = outcome.defender;
      const Army left{army.faction, lost.leader > 0 ? Leader::none : army.leader,
                      army.legions - lost.legions, army.auxilia - lost.auxilia,
                      army.warbands - lost.warbands};
      ASSERT_EQ(outcome.attacker.warbands, losses_of(left, false, false));
    }
  }
}

TEST_F(FallingSkyAid, GivesWhatEveryRollForLossesCosts) {
  std::vector<Army> defenders{{arverni, Leader::vercingetorix},
                              {arverni, Leader::vercingetorix, 0, 0, 3, 0, 1}};
  for (int legions = 0; legions <= 12; ++legions) {
    defenders.push_back({romans, Leader::caesar, legions});
    defenders.push_back({romans, Leader::caesar, legions, 2, 0, 0, 0, 1});
  }
  for (const Army& attacker : every_fighting_army()) {
    for (const Army& defender : defenders) {
      const int light = defender.auxilia + defender.warbands;
      const int rolled = losses_of(attacker, true, defender.citadels + defender.forts > 0) - light;
      if (attacker.faction == defender.faction || rolled < 1) continue;
      double mean = -light;
      double p_all = 0;
      for (const Outcome& outcome : outcomes(Battle{attacker, defender})) {
        mean += outcome.chance * outcome.defender.pieces();
        if (outcome.defender.pieces() == defender.pieces()) p_all += outcome.chance;
      }
      const auto cell = text::split(rolls.at(rolled, defender.pieces() - light), " ");
      ASSERT_NEAR(std::stod(std::string(cell.at(0))), mean, 0.0501);
      ASSERT_EQ(cell.at(1), text::escape_markup(text::percent(p_all, 0))) << rolled;
    }
  }
}

}  // namespace
}  // namespace coinsim::falling_sky
