#include "coinsim/liberty/analysis/attack.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/liberty/rules/commands/rules.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

struct AttackInput : PositionInput {
  Faction faction = Faction::british;
  std::vector<Space> spaces;

  // They win ties (7.1).
  FactionSet non_players() const {
    return position->game ? position->game->open.heading().non_players : FactionSet{};
  }
};

std::vector<Space> parse_spaces(const std::string& list) {
  std::vector<Space> spaces;
  for (const std::string_view item : text::split(list, ",+")) {
    // "New York" is one space, and "boston norfolk" two.
    for (const std::string_view word :
         named<Space>(item) ? std::vector{item} : text::words_of(item, " ")) {
      const auto space = named<Space>(word);
      if (!space || boxes.has(*space)) {
        throw InputError(text::quote(word) + " is no space" +
                         text::suggest(word, names_of(all_spaces)));
      }
      spaces.push_back(*space);
    }
  }
  return spaces;
}

// One Battle Command, summed over its dice. Means are of the change from the position.
struct BattleSummary {
  std::vector<Space> spaces;
  PerFaction<double> passes;
  PerFaction<double> total;
  double cbc = 0;
  double crc = 0;
  double lead = 0;

  BattleSummary(const State& state, Faction attacker, std::vector<Space> where)
      : spaces(std::move(where)) {
    const Score before = score_of(state);
    PerFaction<double> fails;
    for (const auto& [score, chance] : attack(state, attacker, spaces)) {
      cbc += chance * (score.cbc - before.cbc);
      crc += chance * (score.crc - before.crc);
      lead +=
          chance * (margins(score, Faction::british).lead - margins(before, Faction::british).lead);
      for (const Faction faction : all_factions) {
        (passes_check(score, faction) ? passes : fails)[faction] += chance;
        total[faction] +=
            chance * (margins(score, faction).total() - margins(before, faction).total());
      }
    }
    // So that a certainty is exactly 1.
    for (const Faction faction : all_factions) passes[faction] /= passes[faction] + fails[faction];
  }
};

std::vector<BattleSummary> summaries(const AttackInput& in) {
  const State state = in.edited();
  if (!in.spaces.empty()) return {{state, in.faction, in.spaces}};
  std::vector<BattleSummary> found;
  for (const Space space : battle_spaces(state, in.faction)) {
    found.emplace_back(state, in.faction, std::vector{space});
  }
  if (found.empty()) {
    throw InputError(
        fmt::format("faction: the {} share no space with an enemy", title(in.faction)));
  }
  std::ranges::stable_sort(found, std::greater{}, [&](const BattleSummary& p) {
    return std::pair(p.passes[in.faction], p.total[in.faction]);
  });
  return found;
}

std::string summaries_text(const AttackInput& in, const std::vector<BattleSummary>& found) {
  std::size_t width = 14;
  for (const BattleSummary& summary : found) {
    width = std::max(width, spaced_names(summary.spaces).size());
  }
  std::string lines = fmt::format(
      "{0:<{1}}  {2:<30}  chance to pass a Victory Check then\n"
      "{3:<{1}}   score    CBC    CRC  Sup-Opp  British Patriots   French  Indians\n",
      "", width, "mean change", title(in.faction) + " Battle");
  for (const BattleSummary& p : found) {
    lines += fmt::format("{:<{}}  {:>+6.2f} {:>+6.2f} {:>+6.2f} {:>+8.2f}", spaced_names(p.spaces),
                         width, p.total[in.faction], p.cbc, p.crc, p.lead);
    for (const double chance : p.passes.values) {
      lines += fmt::format("{:>9}", text::percent(chance));
    }
    lines += '\n';
  }
  return lines;
}

void write_summaries(const AttackInput& in, const sim::Plan& /*plan*/, query::Table& out) {
  const std::vector<BattleSummary> found = summaries(in);
  std::vector<query::Column> columns{{"spaces"}};
  for (const Faction faction : all_factions) {
    columns.push_back({fmt::format("p_{}_passes", name(faction)), query::Unit::chance});
  }
  columns.insert(columns.end(), {{"mean_cbc"}, {"mean_crc"}, {"mean_support_lead_change"}});
  const auto total_column = [](Faction faction) {
    return fmt::format("mean_{}_total_change", name(faction));
  };
  for (const Faction faction : all_factions) columns.push_back({total_column(faction)});
  out.columns(columns);
  out.chart(
      {query::Shape::bars, "What each Battle is worth", {"spaces"}, {total_column(in.faction)}});
  out.text(summaries_text(in, found));
  for (const BattleSummary& p : found) {
    query::Row row{spaced_names(p.spaces)};
    row.insert(row.end(), std::begin(p.passes.values), std::end(p.passes.values));
    row.insert(row.end(), {p.cbc, p.crc, p.lead});
    row.insert(row.end(), std::begin(p.total.values), std::end(p.total.values));
    out.row(row);
  }
}

std::string outcomes_text(const std::vector<ScoreOutcome>& results, FactionSet non_players) {
  std::string lines =
      fmt::format("{:>6}{}\nchance{}  check\n", "", Volume::Queries::margins_caption,
                  Volume::Queries::margins_header);
  for (const auto& [score, chance] : results) {
    const auto winner = check_winner(score, non_players);
    lines +=
        fmt::format("{:>6}{}  {}\n", text::percent(chance), Volume::Queries::margins_line(score),
                    winner ? title(*winner) + " win" : "-");
  }
  return lines;
}

void write_score_outcomes(const AttackInput& in, const sim::Plan& /*plan*/, query::Table& out) {
  if (in.spaces.empty()) throw InputError("outcomes: name the Battle's spaces with --space");
  const auto results = attack(in.edited(), in.faction, in.spaces);
  std::vector<query::Column> columns{{"outcome"}, {"p", query::Unit::chance}};
  add_score(columns);
  for (const Faction faction : all_factions) {
    columns.insert(columns.end(), {{fmt::format("{}_margin_1", name(faction))},
                                   {fmt::format("{}_margin_2", name(faction))}});
  }
  columns.push_back({"check_winner"});
  out.columns(columns);
  out.text(outcomes_text(results, in.non_players()));
  for (int number = 0; const auto& [score, chance] : results) {
    query::Row row{++number, chance};
    add_score(row, score);
    for (const Faction faction : all_factions) {
      row.insert(row.end(), {margins(score, faction).first(), margins(score, faction).second});
    }
    const auto winner = check_winner(score, in.non_players());
    row.emplace_back(std::string(winner ? name(*winner) : "none"));
    out.row(row);
  }
}

}  // namespace

query::Query attack_query() {
  query::Declare<AttackInput> q(
      "attack", "Does this Battle win the game? Its exact effect on the victory margins");
  q.example("--position 1778 --faction british");
  q.example("--position 1776 --faction british --space new-york,new-york-city --outcomes");
  declare_position<Volume>(q);
  q.choice("faction", &AttackInput::faction, words_for(all_factions - Faction::indians),
           "who gives the Battle Command")
      .required();
  q.parsed("space", &AttackInput::spaces, parse_spaces,
           "its spaces, in order; with none, every Battle is ranked")
      .whole();
  q.table(write_summaries);
  q.table("outcomes", write_score_outcomes, "list every distinct result");
  q.note([](const AttackInput&) {
    return "Exact. Assumes the best Activation, an ally that pays if it can, and no Special "
           "Activity or free Rally.";
  });
  q.note([](const AttackInput&) {
    return "A leftover shift goes next door where it adds most to the winner's score, or else "
           "takes most from the loser's.";
  });
  return q;
}

}  // namespace coinsim::liberty
