#include "coinsim/liberty/analysis/studies/balance.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/analysis/forecast/forecast.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/sim/interrupt.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

// The leaders get all the final games, and the rest a part.
constexpr std::size_t finalists = 2;
constexpr std::size_t changes_reported = 6;
constexpr std::int64_t share_of_the_rest = 5;

struct BalanceInput : SimulationInput, BalanceGoal {};

query::Row balance_figures(const sim::Tally& tally) {
  query::Row row{tally.trials};
  const PerFaction<chance::Estimate> wins = forecast_from(tally).wins;
  for (const chance::Estimate& chance : wins.values) query::add_estimate(row, chance);
  query::add_estimate(row, spread_of(wins));
  return row;
}

std::string balance_line(const Contender& contender) {
  const PerFaction<chance::Estimate> wins = forecast_from(contender.tally).wins;
  const std::string change = contender.change.text();
  std::string line = fmt::format("{}\n ", change.empty() ? "(as it stands)" : change);
  for (const chance::Estimate& chance : wins.values) {
    line += fmt::format(" {:>6} ±{:<4.1f}", text::percent(chance.value),
                        100 * std::max(chance.high - chance.value, chance.value - chance.low));
  }
  return line +
         fmt::format("  {:<24}{:>6}\n", text::percent(spread_of(wins)), contender.tally.trials);
}

void write_balance(const BalanceInput& in, sim::Plan plan, query::Table& out) {
  if (in.position->half_played()) in.at_rest();  // which says why that will not do
  const sim::InterruptScope scope(plan.interactive);
  std::vector<Contender> ranked = search_for_balance(in.simulation(), in, plan);
  std::size_t place = 0;
  std::erase_if(ranked, [&](const Contender& one) {
    return ++place > changes_reported && !one.change.settings.empty();
  });
  const double searched_spread = spread_of(forecast_from(ranked.front().tally).wins).value;
  if (searched_spread > in.spread && !sim::interrupted()) {
    out.note(
        fmt::format("No change that was allowed balances the game: the best that the search found "
                    "has a spread of over {:g}%.",
                    100 * in.spread));
  }

  std::vector<query::Column> columns{{"change"}, {"games"}};
  query::Chart chart{query::Shape::bars, "Each faction's chance, by change", {"change"}};
  for (const Faction faction : all_factions) {
    query::add_estimate(columns, chart.values.emplace_back(wins_column(faction)),
                        query::Unit::chance);
  }
  query::add_estimate(columns, "spread", query::Unit::chance);
  out.columns(columns);
  out.chart(chart);

  const std::int64_t games = plan.trials;
  std::string lines =
      "   British      Patriots     French       Indians      spread                   games\n";
  for (std::size_t at = 0; Contender & contender : ranked) {
    plan.trials = at++ < finalists ? games : (games + share_of_the_rest - 1) / share_of_the_rest;
    if (sim::interrupted()) {
      out.note(
          "Rows that Ctrl-C came before have the figures of the search, which flatter the "
          "leaders.");
    } else {
      contender.tally = tally_games(contender.simulation, plan);
    }
    lines += balance_line(contender);
  }
  const double spread = spread_of(forecast_from(ranked.front().tally).wins).value;
  out.text(lines +
           fmt::format("\nThe first {} the goal of a spread of at most {:g}%. Give "
                       "any line after --set to play it.\nThe changes are in the order that the "
                       "search gave them. The figures are from fresh games, with 95% intervals.\n",
                       spread <= in.spread ? "meets" : "misses", 100 * in.spread));
  for (const Contender& contender : ranked) {
    out.tallied_row({contender.change.text()}, contender.tally);
  }
}

}  // namespace

query::Query balance_query() {
  query::Declare<BalanceInput> q("balance",
                                 "A small change that gives the four factions like chances");
  q.example("1776");
  q.example("1778 --vary handicap,tie-order --most 2");
  declare_simulation<Volume>(q);
  declare_variance<Volume>(q);
  q.parsed(
       "vary", &BalanceGoal::allowed,
       [](const std::string& list) {
         const auto words = text::words_of(list, ", ");
         return std::vector<std::string>(words.begin(), words.end());
       },
       "what may change: handicap, tie-order, resources, pieces, rules, or the start of a key; by "
       "default all")
      .whole();
  q.integer("most", &BalanceGoal::most_settings, 0, 3, "settings in one change");
  q.real("goal", &BalanceGoal::spread, 0, 1, "the spread that counts as balanced");
  q.table(write_balance);
  q.of_tallies(analysis::counter::end, balance_figures);
  return q;
}

}  // namespace coinsim::liberty
