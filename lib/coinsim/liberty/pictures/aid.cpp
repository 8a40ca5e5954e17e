#include "coinsim/liberty/pictures/aid.h"

#include <fmt/format.h>

#include <cmath>

#include "coinsim/chance/d3.h"
#include "coinsim/query/output/html.h"

namespace coinsim::liberty {
namespace {

using enum Role;

// The least for each count of dice (3.6.4), and the small ones that can be wiped out.
constexpr std::array attacking_forces{1, 2, 3, 4, 6, 9};
constexpr std::array defending_forces{2, 3, 6, 9};
constexpr std::array attacking_modifiers{-3, -2, -1, 0, 1, 2, 3};
constexpr std::array defending_modifiers{-1, 0, 1, 2, 3, 4};
constexpr std::size_t cells_across = defending_forces.size() * defending_modifiers.size();

// Only what is certain is 0 or 100.
int percent_of(double chance) {
  const int rounded = static_cast<int>(std::lround(100 * chance));
  return chance > 0 && chance < 1 ? std::clamp(rounded, 1, 99) : rounded;
}

std::string wins_table(const std::vector<AidCell>& cells) {
  std::string table = R"(<table id="wins"><thead><tr><th colspan="2">Attacker</th>)";
  for (const int force : defending_forces) {
    table += fmt::format(R"(<th colspan="{}" class="first">Defender's Force {}</th>)",
                         defending_modifiers.size(), force);
  }
  table += "</tr><tr><th>Force</th><th>modifier</th>";
  const auto edge = [](std::size_t at) {
    return at % defending_modifiers.size() == 0 ? "first" : "";
  };
  for (std::size_t at = 0; at < cells_across; ++at) {
    table += fmt::format(R"(<th class="{}">{:+}</th>)", edge(at),
                         *cells[at].figures.loss_modifier[attacker]);
  }
  table += "</tr></thead>";
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const auto& [figures, odds] = cells[at];
    if (at % (cells_across * attacking_modifiers.size()) == 0) {
      table += fmt::format(R"({}<tbody><tr><th rowspan="{}">{}</th>)", at == 0 ? "" : "</tbody>",
                           attacking_modifiers.size(), *figures.force[attacker]);
    } else if (at % cells_across == 0) {
      table += "\n<tr>";
    }
    if (at % cells_across == 0) {
      table += fmt::format("<th>{:+}</th>", *figures.loss_modifier[defender]);
    }
    table += fmt::format(R"(<td class="{}{}">{}</td>)", edge(at),
                         odds.wins[attacker].value > 0.5 ? " likely" : "",
                         percent_of(odds.wins[attacker].value));
  }
  return table + "</tbody></table>";
}

// These hold whatever the pieces, and are before any bonus.
std::string losses_table() {
  std::string table = R"(<table id="losses"><tr><th>Force</th><th>dice</th>)";
  for (int modifier = -3; modifier <= 4; ++modifier) {
    table += fmt::format("<th>{:+}</th>", modifier);
  }
  for (int dice = 0; dice <= 3; ++dice) {
    table += fmt::format("\n<tr><th>{}{}</th><th>{}</th>", 3 * dice,
                         dice == 3 ? " or more" : fmt::format(" to {}", 3 * dice + 2), dice);
    for (int modifier = -3; modifier <= 4; ++modifier) {
      double mean = 0;
      int heavy = 0;
      const double throws = std::pow(3, dice);
      for (int total = dice; total <= 3 * dice; ++total) {
        const auto ways = chance::d3_ways[dice][total - dice];
        mean += ways * std::max(0, total + modifier) / throws;
        heavy += total + modifier >= 3 ? ways : 0;
      }
      table += fmt::format("<td>{:.1f} · {}%</td>", mean, percent_of(heavy / throws));
    }
  }
  return table + "</table>";
}

}  // namespace

std::vector<AidCell> aid_cells(const BattleBonus& bonus) {
  std::vector<AidCell> cells;
  for (const int force : attacking_forces) {
    for (const int modifier : attacking_modifiers) {
      for (const int against : defending_forces) {
        for (const int their_modifier : defending_modifiers) {
          const BattleFigures figures{{force, against}, {their_modifier, modifier}};
          const PreparedBattle battle = prepare(with_figures({.bonus = bonus}, figures));
          cells.push_back({figures, weigh(battle, every_roll(battle))});
        }
      }
    }
  }
  return cells;
}

std::string aid_text(const std::vector<AidCell>& cells) {
  std::string lines =
      "The attacker's chance to win, in percent, by each side's Force and the modifier to its "
      "roll\n\ndefender";
  for (const int force : defending_forces) {
    lines += fmt::format("{:>{}}", fmt::format("Force {}", force), 4 * defending_modifiers.size());
  }
  lines += "\nattacker";
  for (std::size_t at = 0; at < cells_across; ++at) {
    lines += fmt::format("{:>+4}", *cells[at].figures.loss_modifier[attacker]);
  }
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const auto& [figures, odds] = cells[at];
    if (at % cells_across == 0) {
      lines +=
          fmt::format("\n{:>4}{:>+4}", *figures.force[attacker], *figures.loss_modifier[defender]);
    }
    lines += fmt::format("{:>4}", percent_of(odds.wins[attacker].value));
  }
  return lines;
}

std::string aid_page(const BattleBonus& bonus, const Rules& rules,
                     const std::vector<std::string>& notes) {
  constexpr std::string_view pattern =
#include "pages/aid.html.inc"
      ;
  const std::string victory = fmt::format(
      "<b>Victory Check</b> (7.2): your side leads in Support or Opposition by over {}, and for "
      "the British CRC is over CBC; for the French, "
      "with the Treaty, the reverse; for the Patriots, Forts {:+} are over Villages; for the "
      "Indians, the reverse.",
      rules.victory_lead, rules.fort_bonus);
  return query::printed_sheet("Liberty or Death: Battle aid",
                              query::filled(pattern, {{"wins", wins_table(aid_cells(bonus))},
                                                      {"losses", losses_table()},
                                                      {"victory", victory},
                                                      {"notes", query::note_paragraphs(notes)}}));
}

}  // namespace coinsim::liberty
