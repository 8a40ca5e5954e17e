#include "coinsim/liberty/pictures/aid.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "coinsim/chance/d3.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/board/number_rules.h"
#include "coinsim/query/output/html.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

using enum Role;

// A run of Forces or modifiers that give the same figures.
struct Run {
  int first;
  int last;
  std::size_t place;  // of the first among a side's strengths
};

// The attacker's chances in percent, with the rows and columns that repeat others merged.
class WinsGrid {
 public:
  explicit WinsGrid(const Aid& aid) : aid_(aid) {
    for (const auto attack : aid.strengths(attacker)) {
      std::vector<int>& row = percents_.emplace_back();
      for (const auto defence : aid.strengths(defender)) {
        row.push_back(percent_of(aid.odds_of(attack, defence).wins[attacker].value));
      }
    }
  }

  // Only what is certain is 0 or 100.
  static int percent_of(double chance) {
    const int rounded = static_cast<int>(std::lround(100 * chance));
    return chance > 0 && chance < 1 ? std::clamp(rounded, 1, 99) : rounded;
  }

  int percent(std::size_t row, std::size_t column) const { return percents_[row][column]; }

  int least_modifier(Role role) const { return aid_.strengths(role).front().modifier; }
  int modifiers(Role role) const {
    return aid_.strengths(role).back().modifier - least_modifier(role) + 1;
  }

  std::vector<Run> forces(Role role) const {
    return runs(role, 0, aid_.strengths(role).back().force + 1, 0, modifiers(role));
  }
  std::vector<Run> attacking_modifiers(const Run& force) const {
    return runs(attacker, least_modifier(attacker), modifiers(attacker), force.place, 1);
  }

  std::string force_label(const Run& force) const {
    if (force.last == aid_.strengths(attacker).back().force) return fmt::format("{}+", force.first);
    return force.first == force.last ? std::to_string(force.first)
                                     : fmt::format("{}-{}", force.first, force.last);
  }

  // The defender's Forces, in bands of at most so many columns.
  std::vector<std::vector<Run>> bands(int columns) const {
    std::vector<std::vector<Run>> all;
    for (const Run& force : forces(defender)) {
      if (all.empty() || (std::ssize(all.back()) + 1) * modifiers(defender) > columns) {
        all.emplace_back();
      }
      all.back().push_back(force);
    }
    return all;
  }

 private:
  bool alike(Role role, std::size_t one, std::size_t other) const {
    if (role == attacker) return percents_[one] == percents_[other];
    return std::ranges::all_of(percents_, [=](const auto& row) { return row[one] == row[other]; });
  }

  // `count` values from `least`, each of which has `size` strengths, starting at `place`.
  std::vector<Run> runs(Role role, int least, int count, std::size_t place, int size) const {
    std::vector<Run> all;
    for (int value = least; value < least + count; ++value, place += size) {
      bool repeats = !all.empty();
      for (int at = 0; at < size && repeats; ++at) {
        repeats = alike(role, all.back().place + at, place + at);
      }
      if (!repeats) all.push_back({value, value, place});
      all.back().last = value;
    }
    return all;
  }

  const Aid& aid_;
  std::vector<std::vector<int>> percents_;
};

std::string modifier_label(const Run& run) {
  return run.first == run.last ? fmt::format("{:+}", run.first)
                               : fmt::format("{:+} to {:+}", run.first, run.last);
}

std::string wins_table(const WinsGrid& grid, const std::vector<Run>& band, double points,
                       double row_points) {
  const int across = grid.modifiers(defender);
  const auto each_column = [&](const auto& cell) {
    std::string cells;
    for (const Run& force : band) {
      for (int at = 0; at < across; ++at) {
        cells += cell(force.place + at, at, at == 0 ? "first" : "");
      }
    }
    return cells + '\n';
  };
  std::string table = fmt::format(
      R"(<table class="wins" style="font-size: {:.1f}pt; line-height: {:.1f}pt"><col class="force"><col class="modifier"><thead><tr><th colspan="2">Defender's Force</th>)",
      points, row_points);
  for (const Run& force : band) {
    table +=
        fmt::format(R"(<th colspan="{}" class="first">{}</th>)", across, grid.force_label(force));
  }
  table +=
      "\n<tr><th colspan=\"2\">and modifier</th>" +
      each_column([&](std::size_t /*column*/, int at, const char* edge) {
        return fmt::format(R"(<th class="{}">{}</th>)", edge, grid.least_modifier(defender) + at);
      });
  for (const Run& force : grid.forces(attacker)) {
    const std::vector<Run> rows = grid.attacking_modifiers(force);
    for (const Run& row : rows) {
      table += &row != rows.data() ? "<tr>"
                                   : fmt::format(R"(<tbody><tr><th rowspan="{}">{}</th>)",
                                                 rows.size(), grid.force_label(force));
      table +=
          fmt::format("<th>{}</th>", modifier_label(row)) +
          each_column([&](std::size_t column, int /*at*/, const char* edge) {
            const int percent = grid.percent(row.place, column);
            return fmt::format(R"(<td class="{}{}">{}</td>)", edge, percent > 50 ? " likely" : "",
                               percent == 100 ? "W" : std::to_string(percent));
          });
    }
  }
  return table + "</table>";
}

// The type shrinks to keep a house rule's larger table on the sheet, while it can still be read.
std::string wins_tables(const WinsGrid& grid) {
  constexpr double usual_points = 6.5;
  constexpr double least_points = 4;
  constexpr double points_down = 470;    // the rows times the size of type that fill the sheet
  constexpr double points_across = 445;  // and the columns
  constexpr int label_columns = 6;
  std::size_t rows = 2;
  for (const Run& force : grid.forces(attacker)) rows += grid.attacking_modifiers(force).size();
  const auto columns = grid.forces(defender).size() * grid.modifiers(defender) + label_columns;
  double points = std::min({usual_points, points_down / rows, points_across / columns});
  const bool fits = points >= least_points;
  if (!fits) points = usual_points;
  std::string tables;
  for (const auto& band : grid.bands(fits ? columns : points_across / points - label_columns)) {
    tables += wins_table(grid, band, points, std::clamp(points_down / rows, points, 1.5 * points));
  }
  return tables;
}

// These hold whatever the pieces.
std::string rolls_table(const BattleRules& rules) {
  std::string table = R"(<table id="rolls"><tr><th>Force</th><th>dice</th>)";
  for (int total = 1; total <= 3 * rules.most_dice; ++total) {
    table += fmt::format("<th>{}</th>", total);
  }
  for (int dice = 1; dice <= rules.most_dice; ++dice) {
    const int force = dice * rules.force_per_die;
    table += fmt::format("\n<tr><th>{}{}</th><th>{}</th>", force,
                         dice == rules.most_dice ? "+"
                         : rules.force_per_die == 1
                             ? ""
                             : fmt::format("-{}", force + rules.force_per_die - 1),
                         dice);
    const auto& ways = chance::d3_ways[dice];
    for (int total = 1; total <= 3 * rules.most_dice; ++total) {
      const int lower = std::clamp<int>(total - dice, 0, ways.size());
      const double reach = std::accumulate(ways.begin() + lower, ways.end(), 0);
      table += fmt::format("<td>{}</td>", WinsGrid::percent_of(reach / std::pow(3, dice)));
    }
  }
  return table + "</table>";
}

}  // namespace

Aid::Aid(const Battle& blank) : blank_(blank) {
  // 3.6.5, 3.6.6. Washington never defends with Indians, and a Reserve has no Blockade.
  const BattleRules& rules = blank.rules;
  const int own = rules.regulars_modifier + rules.underground_modifier + rules.leader_modifier;
  const int two_forts = stacking_limit * rules.fort_modifier;
  const int hindered =
      std::max<int>(rules.washington_modifier + rules.blockade_modifier, rules.reserve_modifier);
  const PerRole<int> least{-two_forts - hindered, -rules.blockade_modifier};
  const PerRole<int> most{own + rules.lauzun_modifier, own + two_forts};

  // More Force changes nothing once it has all the dice, and too many pieces to be eliminated.
  const int worst_loss = 3 * rules.most_dice + std::max(most[attacker] + blank.bonus.defender_loss,
                                                        most[defender] + blank.bonus.attacker_loss);
  const int absorbed = std::min<int>(rules.regular_losses, rules.continental_losses);
  const int safe =
      std::min((worst_loss + absorbed - 1) / absorbed + 1, pool[Piece::british_regular]);
  const int top =
      std::max(safe, rules.most_dice * rules.force_per_die - std::min(0, blank.bonus.force));
  for (const Role role : both_roles) {
    for (int force = 0; force <= top; ++force) {
      for (int modifier = least[role]; modifier <= most[role]; ++modifier) {
        strengths_[role].push_back({force, modifier});
      }
    }
  }
}

Odds Aid::odds_of(Strength attack, Strength defence) const {
  const PreparedBattle battle = prepare(
      with_figures(blank_, {{attack.force, defence.force}, {defence.modifier, attack.modifier}}));
  return weigh(battle, every_roll(battle));
}

std::string Aid::assumption() const {
  const BattleRules& rules = blank_.rules;
  const std::string pieces =
      rules.regular_losses == rules.continental_losses
          ? fmt::format("each point of Force is a Regular{}",
                        rules.fort_losses == rules.regular_losses
                            ? ", a Continental or a defending Fort"
                            : " or a Continental")
          : fmt::format("{} attack {}", kind_name(assumed_piece(blank_, attacker), 0),
                        kind_name(assumed_piece(blank_, defender), 0));
  return fmt::format(
      "The chances to win are exact when {}, and any other pieces are Underground. Force 0 is one "
      "piece that is not Underground. Tories, Militia and War Parties change the odds, so for "
      "those "
      "use `coinsim battle`.",
      pieces);
}

std::string Aid::text() const {
  const WinsGrid grid(*this);
  const int across = grid.modifiers(defender);
  std::string lines =
      "The attacker's chance to win, in percent, by each side's Force and the modifier to its roll";
  for (const std::vector<Run>& band : grid.bands(21)) {
    lines += fmt::format("\n\n{:<16}", "defender");
    for (const Run& force : band) {
      lines += fmt::format("{:>{}}", "Force " + grid.force_label(force), 4 * across);
    }
    lines += fmt::format("\n{:<16}", "attacker");
    for (int at = 0; at < across * std::ssize(band); ++at) {
      lines += fmt::format("{:>+4}", grid.least_modifier(defender) + at % across);
    }
    for (const Run& force : grid.forces(attacker)) {
      for (const Run& row : grid.attacking_modifiers(force)) {
        lines += fmt::format("\n{:<5}{:>11}", grid.force_label(force), modifier_label(row));
        for (int at = 0; at < across * std::ssize(band); ++at) {
          lines +=
              fmt::format("{:>4}", grid.percent(row.place, band[at / across].place + at % across));
        }
      }
    }
  }
  return lines;
}

std::string Aid::page(const Rules& rules, const std::vector<std::string>& notes) const {
  constexpr std::string_view pattern =
#include "pages/aid.html.inc"
      ;
  std::map<std::string_view, std::string> values{
      {"wins", wins_tables(WinsGrid(*this))},
      {"rolls", rolls_table(blank_.rules)},
      {"victory_lead", std::to_string(rules.victory_lead)},
      {"fort_bonus", fmt::format("{:+}", rules.fort_bonus)},
      {"notes", query::note_paragraphs(notes)}};
  for (const auto& rule : battle_rules) values[rule.key] = std::to_string(blank_.rules.*rule.value);
  return query::printed_sheet("Liberty or Death: Battle aid", query::filled(pattern, values));
}

}  // namespace coinsim::liberty
