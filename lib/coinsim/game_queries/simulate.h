// Internal. `simulate`, for any volume.
#pragma once

#include "coinsim/analysis/expectancy.h"
#include "coinsim/analysis/forecast.h"
#include "coinsim/game_queries/players.h"

namespace coinsim::game_queries {

using analysis::Feature;
using analysis::RecordSink;

inline constexpr std::int64_t most_saved_games = 100'000;
inline constexpr std::int64_t thin_cell = 100;

template <class V>
struct SimulateInput : SimulationInput<V> {
  std::string save_games;
  std::optional<std::int64_t> game;
  std::vector<Feature<V>> by;
  int band = 5;
};

// For the answers that are about whole games.
template <class V>
std::string check_truncation(const SimulateInput<V>& in) {
  const bool needs_ends = in.game || !in.by.empty() || !in.save_games.empty();
  return in.truncate && needs_ends ? "truncate: cannot be used with game, by or save_games" : "";
}

template <class V>
std::vector<Feature<V>> parse_features(const std::string& list) {
  std::vector<std::string> known;
  for (const Feature<V>& feature : V::Queries::features()) known.emplace_back(feature.name);
  std::vector<Feature<V>> chosen;
  for (const std::string_view word : text::split(list, ", ")) {
    if (word.empty()) continue;
    const auto found = std::ranges::find(known, text::slug(word));
    if (found == known.end()) {
      throw InputError("no field " + text::quote(word) + text::suggest(word, known));
    }
    const Feature<V>& feature = V::Queries::features()[found - known.begin()];
    if (std::ranges::count(chosen, feature.name, &Feature<V>::name) > 0) {
      throw InputError(*found + " is given twice");
    }
    chosen.push_back(feature);
  }
  if (chosen.empty()) throw InputError("name some of " + text::join(known));
  return chosen;
}

template <class V>
RecordSink record_sink(const SimulateInput<V>& in, std::int64_t games) {
  if (in.save_games.empty()) return {};
  if (games > most_saved_games) {
    throw InputError(fmt::format("save_games: at most {} games can be saved; give --games",
                                 text::with_commas(most_saved_games)));
  }
  io::Transaction::current()->make_folder(in.save_games);
  return [folder = in.save_games](std::int64_t game, const std::string& record) {
    io::write_file(fmt::format("{}/{}.game", folder, game), record);
  };
}

template <class V>
std::string by_year(const typename V::Forecast::ByYear& years) {
  std::vector<std::string> parts;
  for (std::size_t at = 0; at < years.size(); ++at) {
    if (years[at].value == 0) continue;
    parts.push_back(V::Queries::year_name(at) + ' ' + text::percent(years[at].value));
  }
  return text::join(parts);
}

template <class V>
std::string forecast_text(const SimulateInput<V>& in, const typename V::Forecast& forecast) {
  std::string lines =
      fmt::format("{:<9} {:<47}{}\n", "",
                  fmt::format("chance to win, in {}", text::counted(forecast.games, "game")),
                  forecast.truncated ? "" : " final score (middle 80%)");
  for (const auto faction : V::seats) {
    const auto& total = forecast.total[faction];
    lines +=
        fmt::format("{:<9} {:<26} {:<20}", title(faction), text::percent(forecast.wins[faction]),
                    text::bar(forecast.wins[faction].value));
    lines += forecast.truncated ? "\n"
                                : fmt::format(" {:>+3} ({:+} to {:+})\n", total.median,
                                              total.tenth_percentile, total.ninetieth_percentile);
  }
  lines += V::Queries::sides_text(forecast);
  if (forecast.truncated) return lines;
  if (forecast.solo_victory.width() > 0) {
    using Outcome = typename V::SoloOutcome;
    lines += fmt::format("\nThe lone player has a {} in {}, and a {} in {}.", name(Outcome{2}),
                         text::percent(forecast.solo_victory), name(Outcome{1}),
                         text::percent(forecast.solo_stalemate));
  }
  lines += fmt::format("\nA Victory Check ends {} of games, and final scoring the rest.\n",
                       text::percent(forecast.by_check));
  lines += fmt::format("The order for ties decides {}.\n", text::percent(forecast.tie_break));
  lines += fmt::format("They last {} cards, and end in {}.\n", text::decimal(forecast.cards),
                       by_year<V>(forecast.ends_in));
  const auto even = chance::wilson(forecast.games / 2, forecast.games);
  return lines + V::Queries::milestone_text(in.edited(), forecast) +
         fmt::format("Intervals are 95%; the shares by year are good to {:.1f}%.\n",
                     50 * even.width());
}

using Rows = std::vector<query::Row>;

// `play(rollout, number, rows)` adds one game's rows.
template <class V>
void write_each_game(const SimulateInput<V>& in, const sim::Plan& plan, query::Table& out,
                     const std::vector<query::Column>& columns, auto play) {
  if (in.truncate) throw InputError("truncate: cannot be used with per_game or per_card");
  const Simulation<V> simulation = in.simulation();
  check_simulation(simulation);
  const RecordSink keep = record_sink(in, plan.trials);
  out.columns(columns);
  const auto make = [&](sim::Range trials, Rows& rows) {
    rows.clear();
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      Rollout<V> rollout(simulation, streams_of_trial(plan, trial));
      play(rollout, trial + 1, rows);
      if (keep) keep(trial + 1, record_game(simulation, plan.seed, trial + 1));
    }
  };
  sim::in_order<Rows>(sim::blocks_of(plan, block_size(simulation)), make, [&](const Rows& rows) {
    for (const query::Row& row : rows) out.row(row);
    return true;
  });
}

template <class V>
void write_games(const SimulateInput<V>& in, const sim::Plan& plan, query::Table& out) {
  write_each_game(in, plan, out, V::Queries::game_columns(),
                  [](Rollout<V>& rollout, std::int64_t number, Rows& rows) {
                    rows.push_back(V::Queries::game_row(number, rollout.play()));
                  });
}

template <class V>
void add_card_rows(Rollout<V>& rollout, std::int64_t number, Rows& rows) {
  const std::size_t first = rows.size();
  // Turning a card moves no track, so the state before one card is that after the last.
  std::optional<decltype(rollout.game.state.calendar)> last;
  const auto note = [&](const typename V::State& state) {
    if (const auto played = std::exchange(last, state.calendar)) {
      query::Row row{number, std::ssize(rows) - static_cast<std::int64_t>(first) + 1,
                     query::to_cell(played->current), V::Queries::year(*played)};
      V::Queries::add_tracks(row, state);
      rows.push_back(std::move(row));
    }
  };
  const typename V::GameResult result = rollout.play(note);
  note(rollout.game.state);
  for (query::Row& row : std::span(rows).subspan(first)) {
    row.emplace_back(std::string(name(result.winner)));
  }
}

template <class V>
void write_cards(const SimulateInput<V>& in, const sim::Plan& plan, query::Table& out) {
  std::vector<query::Column> columns{{"game"}, {"turn"}, {"card"}, {"year"}};
  V::Queries::add_tracks(columns);
  columns.push_back({"winner"});
  write_each_game(in, plan, out, columns, add_card_rows<V>);
}

template <class V>
void write_one_game(const SimulateInput<V>& in, const sim::Plan& plan, query::Table& out) {
  if (plan.precision > 0) throw InputError("precision: cannot be used with game");
  const std::int64_t number = in.game.value_or(1);
  const std::string record = record_game(in.simulation(), plan.seed, number);
  if (const RecordSink keep = record_sink(in, 1)) keep(number, record);
  out.columns(V::Queries::game_columns());
  out.text(record);
  out.row(V::Queries::game_row(number, play_game(in.simulation(), plan.seed, number)));
}

template <class V>
void write_expectancy(const SimulateInput<V>& in, const sim::Plan& plan, query::Table& out) {
  if (plan.precision > 0) throw InputError("precision: cannot be used with by; give --games");
  if (!in.save_games.empty()) throw InputError("save_games: cannot be used with by");
  std::vector<query::Column> columns;
  query::Chart chart{in.by.size() == 1 ? query::Shape::lines : query::Shape::heat_map,
                     fmt::format("Win expectancy at {}", V::round)};
  if (in.by.size() == 2) chart.marks = "thin";
  if (in.by.size() > 2) chart.shape = query::Shape::bars;
  for (const Feature<V>& feature : in.by) {
    columns.push_back({feature.name});
    chart.keys.emplace_back(feature.name);
  }
  columns.insert(columns.end(), {{"count"}, {"thin"}});
  for (const auto faction : V::seats) {
    query::add_estimate(columns, wins_column(faction), query::Unit::chance);
    chart.values.push_back(wins_column(faction));
  }
  const auto table = win_expectancy(in.simulation(), in.by, in.band, plan);
  out.columns(columns);
  out.chart(chart);
  for (const auto& [key, cell] : table) {
    query::Row row(key.begin(), key.end());
    row.insert(row.end(), {cell.games, cell.games < thin_cell});
    for (const auto wins : cell.wins) {
      query::add_estimate(row, chance::wilson(wins, cell.games));
    }
    out.row(row);
  }
}

template <class V>
std::string expectancy_note(const SimulateInput<V>& in) {
  if (in.by.empty()) return {};
  return fmt::format(
      "{}, as {} begins. A banded value stands for itself and "
      "the {} above it. "
      "A cell is thin under {} games.",
      V::Queries::feature_note, V::round, in.band - 1, thin_cell);
}

// A column for each year, such as p_ends_1777.
template <class V>
void declare_by_year(auto& q, const std::string& prefix, auto years) {
  using Forecast = typename V::Forecast;
  for (std::size_t at = 0; at < typename Forecast::ByYear().size(); ++at) {
    q.chance(
        prefix + text::slug(V::Queries::year_name(at)),
        [=](const Forecast& forecast) { return (forecast.*years)[at]; }, "in that year");
  }
}

template <class V>
void declare_forecast(auto& q) {
  using Forecast = typename V::Forecast;
  using Spread = typename Forecast::Spread;
  using F = const Forecast&;
  q.result("games", &Forecast::games, "games played");
  for (const auto f : V::seats) {
    q.chance(
         wins_column(f), [f](F r) { return r.wins[f]; }, "it wins")
        .headline();
  }
  V::Queries::declare_sides(q);
  q.result("mean_cards", &Forecast::cards,
           fmt::format("cards played from here, {} included", V::round));
  q.chance("p_ends_at_check", &Forecast::by_check, "a Victory Check ends the game");
  V::Queries::declare_years(q);
  for (const auto f : V::seats) {
    const std::string total = fmt::format("{}_total", name(f));
    q.result(
        "mean_" + total, [f](F r) { return r.total[f].mean; }, "its score at the end");
    for (const auto& [suffix, member] : {std::pair("_10th", &Spread::tenth_percentile),
                                         {"_median", &Spread::median},
                                         {"_90th", &Spread::ninetieth_percentile}}) {
      q.result(
          total + suffix,
          [f, of = member](F r) {
            return r.truncated ? std::nullopt : std::optional(r.total[f].*of);
          },
          "a percentile of that score");
    }
  }
  const int greater = V::Queries::greater_win;
  q.chance("p_solo_stalemate", &Forecast::solo_stalemate,
           fmt::format("the lone player ends 1 to {} ahead", greater - 1));
  q.chance("p_solo_victory", &Forecast::solo_victory,
           fmt::format("the lone player ends {} or more ahead", greater));
  q.chance("p_tie_break", &Forecast::tie_break, "the game is decided by the order for ties (7.1)");
}

template <class V>
query::Query simulate_query() {
  const auto features = V::Queries::features();
  query::Declare<SimulateInput<V>, typename V::Forecast> q("simulate",
                                                           "Who wins from here, over whole games");
  q.example(fmt::format("--position {}", V::scenarios[1]));
  q.example("--position my-game.toml --precision 0.01");
  q.example(
      fmt::format("--position {} --by {},{}", V::scenarios[2], features[0].name, features[1].name));
  declare_simulation<V>(q);
  declare_variance<V>(q);
  q.string("save_games", &SimulateInput<V>::save_games, "write each game as DIR/<game>.game")
      .called("DIR")
      .destination();
  q.integer("game", &SimulateInput<V>::game, 1, sim::max_trials,
            "play only the game with this number, and print its record");
  q.parsed("by", &SimulateInput<V>::by, parse_features<V>,
           fmt::format("a win-expectancy table of the states met at {}, by such fields as {},{},{}",
                       V::round, features[0].name, features[1].name, features[2].name))
      .whole();
  q.integer("band", &SimulateInput<V>::band, 1, 100,
            "how many values of a lead or track share a cell of that table");
  declare_forecast<V>(q);
  q.check(check_truncation<V>);
  q.sampled(
      analysis::counter::end,
      [](const SimulateInput<V>& in, const sim::Plan& plan) {
        return analysis::tally_games(in.simulation(), plan, record_sink(in, plan.trials));
      },
      analysis::forecast_from<V>);
  q.text(forecast_text<V>);
  q.table("per_game", write_games<V>, "one row a game", query::Split::by_trial);
  q.table("per_card", write_cards<V>,
          "one row for each card of each game, with the tracks after it", query::Split::by_trial);
  q.table_when("game", write_one_game<V>);
  q.table_ignores("games");
  q.text_is_file(".game");
  q.table_when("by", write_expectancy<V>);
  q.note(expectancy_note<V>);
  return q;
}

}  // namespace coinsim::game_queries
