// Internal. `balance`, for any volume.
#pragma once

#include "coinsim/analysis/balance.h"
#include "coinsim/game_queries/decision.h"

namespace coinsim::game_queries {

template <class V>
struct BalanceInput : SimulationInput<V>, BalanceGoal {};

template <class V>
query::Row balance_figures(const sim::Tally& tally) {
  query::Row row{tally.trials};
  const auto wins = forecast_from<V>(tally).wins;
  for (const chance::Estimate& chance : wins) query::add_estimate(row, chance);
  query::add_estimate(row, spread_of(wins));
  return row;
}

template <class V>
std::string balance_line(const Contender<V>& contender) {
  const auto wins = contender.wins();
  std::string line =
      fmt::format("{}\n ", contender.change.settings.empty() ? "(as it stands)" : contender.text());
  for (const chance::Estimate& chance : wins) {
    line += fmt::format(" {:>6} ±{:<4.1f}", text::percent(chance.value),
                        100 * std::max(chance.high - chance.value, chance.value - chance.low));
  }
  return line +
         fmt::format("  {:<24}{:>6}\n", text::percent(spread_of(wins)), contender.tally.trials);
}

template <class V>
void write_balance(const BalanceInput<V>& in, sim::Plan plan, query::Table& out) {
  // The leaders get all the final games, and the rest a part.
  constexpr std::size_t finalists = 2;
  constexpr std::size_t changes_reported = 6;
  constexpr std::int64_t share_of_the_rest = 5;
  if (in.position->half_played()) in.at_rest();  // which says why that will not do
  const sim::InterruptScope scope(plan.interactive);
  std::vector<Contender<V>> ranked = search_for_balance(in.simulation(), in, plan);
  std::size_t place = 0;
  std::erase_if(ranked, [&](const Contender<V>& one) {
    return ++place > changes_reported && !one.change.settings.empty();
  });
  if (spread_of(ranked.front().wins()).value > in.spread && !sim::interrupted()) {
    out.note(
        fmt::format("No change that was allowed balances the game: the best that the search found "
                    "has a spread of over {:g}%.",
                    100 * in.spread));
  }

  std::vector<query::Column> columns{{"change"}, {"games"}};
  query::Chart chart{query::Shape::bars, "Each faction's chance, by change", {"change"}};
  std::string lines = "   ";
  for (const auto faction : V::seats) {
    query::add_estimate(columns, chart.values.emplace_back(wins_column(faction)),
                        query::Unit::chance);
    lines += fmt::format("{:<13}", title(faction));
  }
  query::add_estimate(columns, "spread", query::Unit::chance);
  out.columns(columns);
  out.chart(chart);

  const std::int64_t games = plan.trials;
  lines += "spread                   games\n";
  for (std::size_t at = 0; Contender<V> & contender : ranked) {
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
  out.text(lines +
           fmt::format("\nThe first {} the goal of a spread of at most {:g}%. Give "
                       "any line after --set to play it.\nThe changes are in the order that the "
                       "search gave them. The figures are from fresh games, with 95% intervals.\n",
                       spread_of(ranked.front().wins()).value <= in.spread ? "meets" : "misses",
                       100 * in.spread));
  for (const Contender<V>& contender : ranked) out.tallied_row({contender.text()}, contender.tally);
}

template <class V>
query::Query balance_query(Examples examples) {
  query::Declare<BalanceInput<V>> q("balance",
                                    "A small change that gives the four factions like chances");
  add_examples(q, examples);
  declare_simulation<V>(q);
  declare_variance<V>(q);
  const auto read_list = [](const std::string& list) {
    const auto words = text::words_of(list, ", ");
    return std::vector<std::string>(words.begin(), words.end());
  };
  q.parsed("vary", &BalanceGoal::allowed, read_list,
           fmt::format("what may change: {}; by default all", V::Analysis::kinds_of_change))
      .whole();
  q.integer("most", &BalanceGoal::most_settings, 0, 3, "settings in one change");
  q.real("goal", &BalanceGoal::spread, 0, 1, "the spread that counts as balanced");
  q.table(write_balance<V>);
  q.of_tallies(counter::end, balance_figures<V>);
  return q;
}

}  // namespace coinsim::game_queries
