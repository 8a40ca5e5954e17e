#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/io/output.h"
#include "coinsim/liberty/analysis/forecast/forecast.h"
#include "coinsim/liberty/analysis/studies/expectancy.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr std::int64_t most_saved_games = 100'000;
constexpr std::int64_t thin_cell = 100;

struct SimulateInput : SimulationInput {
  std::string save_games;
  std::optional<std::int64_t> game;
  std::vector<Feature> by;
  int band = 5;
};

// For the answers that are about whole games.
std::string check_truncation(const SimulateInput& in) {
  const bool needs_ends = in.game || !in.by.empty() || !in.save_games.empty();
  return in.truncate && needs_ends ? "truncate: cannot be used with game, by or save_games" : "";
}

std::vector<Feature> parse_features(const std::string& list) {
  std::vector<std::string> known;
  for (const Feature& feature : features()) known.emplace_back(feature.name);
  std::vector<Feature> chosen;
  for (const std::string_view word : text::split(list, ", ")) {
    if (word.empty()) continue;
    const auto found = std::ranges::find(known, text::slug(word));
    if (found == known.end()) {
      throw InputError("no field " + text::quote(word) + text::suggest(word, known));
    }
    const Feature& feature = features()[found - known.begin()];
    if (std::ranges::count(chosen, feature.name, &Feature::name) > 0) {
      throw InputError(*found + " is given twice");
    }
    chosen.push_back(feature);
  }
  if (chosen.empty()) throw InputError("name some of " + text::join(known));
  return chosen;
}

RecordSink record_sink(const SimulateInput& in, std::int64_t games) {
  if (in.save_games.empty()) return {};
  if (games > most_saved_games) {
    throw InputError(fmt::format("save_games: at most {} games can be saved; give --games",
                                 text::with_commas(most_saved_games)));
  }
  io::make_folder(in.save_games);
  return [folder = in.save_games](std::int64_t game, const std::string& record) {
    io::write_file(fmt::format("{}/{}.game", folder, game), record);
  };
}

std::string by_year(const Forecast::ByYear& years) {
  std::vector<std::string> parts;
  for (int year = Forecast::first_year; const auto& chance : years) {
    if (chance.value > 0) parts.push_back(fmt::format("{} {}", year, text::percent(chance.value)));
    ++year;
  }
  return text::join(parts);
}

std::string forecast_text(const SimulateInput& in, const Forecast& forecast) {
  std::string lines =
      fmt::format("{:<9} {:<47}{}\n", "",
                  fmt::format("chance to win, in {}", text::counted(forecast.games, "game")),
                  forecast.truncated ? "" : " final score (middle 80%)");
  for (const Faction faction : all_factions) {
    const Forecast::Spread& total = forecast.total[faction];
    lines +=
        fmt::format("{:<9} {:<26} {:<20}", title(faction), text::percent(forecast.wins[faction]),
                    text::bar(forecast.wins[faction].value));
    lines += forecast.truncated ? "\n"
                                : fmt::format(" {:>+3} ({:+} to {:+})\n", total.median,
                                              total.tenth_percentile, total.ninetieth_percentile);
  }
  lines += '\n';
  for (const Side side : {Side::royalist, Side::rebellion}) {
    lines += fmt::format("{:<9} {}\n", title(side), text::percent(forecast.side_wins[side]));
  }
  if (forecast.truncated) return lines;
  if (forecast.solo_victory.width() > 0) {
    lines +=
        fmt::format("\nThe lone player has a victory in {}, and a stalemate in {}.",
                    text::percent(forecast.solo_victory), text::percent(forecast.solo_stalemate));
  }
  lines += fmt::format("\nA Victory Check ends {} of games, and final scoring the rest.\n",
                       text::percent(forecast.by_check));
  lines += fmt::format("The order for ties decides {}.\n", text::percent(forecast.tie_break));
  lines += fmt::format("They last {} cards, and end in {}.\n", text::decimal(forecast.cards),
                       by_year(forecast.ends_in));
  if (!in.edited().treaty) {
    const std::string when = by_year(forecast.treaty_in);
    lines += fmt::format("The Treaty comes in {}{}.\n", text::percent(forecast.treaty),
                         when.empty() ? "" : ": " + when);
  }
  const auto even = chance::wilson(forecast.games / 2, forecast.games);
  return lines + fmt::format("Intervals are 95%; the shares by year are good to {:.1f}%.\n",
                             50 * even.width());
}

using Rows = std::vector<query::Row>;

std::vector<query::Column> game_columns() {
  std::vector<query::Column> columns{{"game"}, {"winner"}, {"ending"}, {"cards"}};
  add_score(columns);
  columns.insert(columns.end(), {{"year"}, {"treaty_year"}, {"solo_result"}, {"solo_margin"}});
  return columns;
}

query::Row game_row(std::int64_t number, const GameResult& game) {
  query::Row row{number, std::string(name(game.winner)), game.by_check ? "check" : "final",
                 game.cards};
  add_score(row, game.score);
  row.insert(row.end(), {game.year, query::to_cell(game.treaty_year)});
  add_solo_result(row, game.solo);
  return row;
}

// `play(rollout, number, rows)` adds one game's rows.
void write_each_game(const SimulateInput& in, const sim::Plan& plan, query::Table& out,
                     const std::vector<query::Column>& columns, auto play) {
  if (in.truncate) throw InputError("truncate: cannot be used with per_game or per_card");
  const Simulation simulation = in.simulation();
  check_simulation(simulation);
  const RecordSink keep = record_sink(in, plan.trials);
  out.columns(columns);
  const auto make = [&](sim::Range trials, Rows& rows) {
    rows.clear();
    for (auto trial = trials.begin; trial < trials.end; ++trial) {
      Rollout rollout(simulation, streams_of_trial(plan, trial));
      play(rollout, trial + 1, rows);
      if (keep) keep(trial + 1, record_game(simulation, plan.seed, trial + 1));
    }
  };
  sim::in_order<Rows>(sim::blocks_of(plan, block_size(simulation)), make, [&](const Rows& rows) {
    for (const query::Row& row : rows) out.row(row);
    return true;
  });
}

void write_games(const SimulateInput& in, const sim::Plan& plan, query::Table& out) {
  write_each_game(in, plan, out, game_columns(),
                  [](Rollout& rollout, std::int64_t number, Rows& rows) {
                    rows.push_back(game_row(number, rollout.play()));
                  });
}

void add_card_rows(Rollout& rollout, std::int64_t number, Rows& rows) {
  const std::size_t first = rows.size();
  // Turning a card moves no track, so the state before one card is that after the last.
  std::optional<Calendar> last;
  const auto note = [&](const State& state) {
    if (const auto played = std::exchange(last, state.calendar)) {
      query::Row row{number, std::ssize(rows) - static_cast<std::int64_t>(first) + 1,
                     number_of(played->current), century + played->year};
      add_tracks(row, state);
      rows.push_back(std::move(row));
    }
  };
  const GameResult result = rollout.play(note);
  note(rollout.game.state);
  for (query::Row& row : std::span(rows).subspan(first)) {
    row.emplace_back(std::string(name(result.winner)));
  }
}

void write_cards(const SimulateInput& in, const sim::Plan& plan, query::Table& out) {
  std::vector<query::Column> columns{{"game"}, {"turn"}, {"card"}, {"year"}};
  add_tracks(columns);
  columns.push_back({"winner"});
  write_each_game(in, plan, out, columns, add_card_rows);
}

void write_one_game(const SimulateInput& in, const sim::Plan& plan, query::Table& out) {
  if (plan.precision > 0) throw InputError("precision: cannot be used with game");
  const std::int64_t number = in.game.value_or(1);
  const std::string record = record_game(in.simulation(), plan.seed, number);
  if (const RecordSink keep = record_sink(in, 1)) keep(number, record);
  out.columns(game_columns());
  out.text(record);
  out.row(game_row(number, play_game(in.simulation(), plan.seed, number)));
}

void write_expectancy(const SimulateInput& in, const sim::Plan& plan, query::Table& out) {
  if (plan.precision > 0) throw InputError("precision: cannot be used with by; give --games");
  if (!in.save_games.empty()) throw InputError("save_games: cannot be used with by");
  std::vector<query::Column> columns;
  query::Chart chart{in.by.size() == 1 ? query::Shape::lines : query::Shape::heat_map,
                     "Win expectancy at Winter Quarters"};
  if (in.by.size() == 2) chart.marks = "thin";
  if (in.by.size() > 2) chart.shape = query::Shape::bars;
  for (const Feature& feature : in.by) {
    columns.push_back({feature.name});
    chart.keys.emplace_back(feature.name);
  }
  columns.insert(columns.end(), {{"count"}, {"thin"}});
  for (const Faction faction : all_factions) {
    query::add_estimate(columns, wins_column(faction), query::Unit::chance);
    chart.values.push_back(wins_column(faction));
  }
  const auto table = win_expectancy(in.simulation(), in.by, in.band, plan);
  out.columns(columns);
  out.chart(chart);
  for (const auto& [key, cell] : table) {
    query::Row row(key.begin(), key.end());
    row.insert(row.end(), {cell.games, cell.games < thin_cell});
    for (const auto wins : cell.wins.values) {
      query::add_estimate(row, chance::wilson(wins, cell.games));
    }
    out.row(row);
  }
}

std::string expectancy_note(const SimulateInput& in) {
  if (in.by.empty()) return {};
  return fmt::format(
      "Leads are the Royalists', as Winter Quarters begins. A banded value stands for itself and "
      "the {} above it. "
      "A cell is thin under {} games.",
      in.band - 1, thin_cell);
}

void declare_forecast(query::Declare<SimulateInput, Forecast>& q) {
  using F = const Forecast&;
  q.result("games", &Forecast::games, "games played");
  for (const Faction f : all_factions) {
    q.chance(
         wins_column(f), [f](F r) { return r.wins[f]; }, "it wins")
        .headline();
  }
  for (const Side s : {Side::royalist, Side::rebellion}) {
    q.chance(
        fmt::format("p_{}_wins", name(s)), [s](F r) { return r.side_wins[s]; },
        "either of its factions wins");
  }
  q.result("mean_cards", &Forecast::cards, "cards played from here, Winter Quarters included");
  q.chance("p_ends_at_check", &Forecast::by_check, "a Victory Check ends the game");
  q.chance("p_treaty", &Forecast::treaty, "the Treaty has been played by the end");
  for (const auto& [prefix, years] :
       {std::pair("p_ends_", &Forecast::ends_in), std::pair("p_treaty_", &Forecast::treaty_in)}) {
    for (std::size_t i = 0; i < Forecast::ByYear().size(); ++i) {
      q.chance(
          prefix + std::to_string(Forecast::first_year + i),
          [i, of = years](F r) { return (r.*of)[i]; }, "in that year");
    }
  }
  for (const Faction f : all_factions) {
    const std::string total = fmt::format("{}_total", name(f));
    q.result(
        "mean_" + total, [f](F r) { return r.total[f].mean; }, "its score at the end");
    for (const auto& [suffix, member] : {std::pair("_10th", &Forecast::Spread::tenth_percentile),
                                         {"_median", &Forecast::Spread::median},
                                         {"_90th", &Forecast::Spread::ninetieth_percentile}}) {
      q.result(
          total + suffix,
          [f, of = member](F r) {
            return r.truncated ? std::nullopt : std::optional(r.total[f].*of);
          },
          "a percentile of that score");
    }
  }
  q.chance("p_solo_stalemate", &Forecast::solo_stalemate,
           "the lone player ends 1 to 5 ahead (8.8)");
  q.chance("p_solo_victory", &Forecast::solo_victory, "the lone player ends 6 or more ahead");
  q.chance("p_tie_break", &Forecast::tie_break, "the game is decided by the order for ties (7.1)");
}

}  // namespace

query::Query simulate_query() {
  query::Declare<SimulateInput, Forecast> q("simulate", "Who wins from here, over whole games");
  q.example("--position 1776");
  q.example("--position my-game.toml --precision 0.01");
  q.example("--position 1778 --by year,support_lead");
  declare_simulation(q);
  declare_variance(q);
  q.string("save_games", &SimulateInput::save_games, "write each game as DIR/<game>.game")
      .called("DIR")
      .destination();
  q.integer("game", &SimulateInput::game, 1, sim::max_trials,
            "play only the game with this number, and print its record");
  q.parsed("by", &SimulateInput::by, parse_features,
           "a win-expectancy table of the states met at Winter Quarters, by such fields as "
           "year,support_lead,casualty_lead")
      .whole();
  q.integer("band", &SimulateInput::band, 1, 100,
            "how many values of a lead or track share a cell of that table");
  declare_forecast(q);
  q.check(check_truncation);
  q.sampled(
      forecast_counters,
      [](const SimulateInput& in, const sim::Plan& plan) {
        return tally_games(in.simulation(), plan, record_sink(in, plan.trials));
      },
      forecast_from);
  q.text(forecast_text);
  q.table("per_game", write_games, "one row a game", query::Split::by_trial);
  q.table("per_card", write_cards, "one row for each card of each game, with the tracks after it",
          query::Split::by_trial);
  q.table_when("game", write_one_game);
  q.table_ignores("games");
  q.text_is_file(".game");
  q.table_when("by", write_expectancy);
  q.note(expectancy_note);
  return q;
}

}  // namespace coinsim::liberty
