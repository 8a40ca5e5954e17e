// What `simulate` says of this game alone: the sides and the Treaty.
#include "coinsim/game_queries/simulate.h"

#include "coinsim/liberty/analysis/analysis.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"

namespace coinsim::liberty {

std::vector<query::Column> Volume::Queries::game_columns() {
  std::vector<query::Column> columns{{"game"}, {"winner"}, {"ending"}, {"cards"}};
  add_score(columns);
  columns.insert(columns.end(), {{"year"}, {"treaty_year"}, {"solo_result"}, {"solo_margin"}});
  return columns;
}

query::Row Volume::Queries::game_row(std::int64_t number, const GameResult& game) {
  query::Row row{number, std::string(name(game.winner)), game.by_check ? "check" : "final",
                 game.cards};
  add_score(row, game.score);
  row.insert(row.end(), {game.year, query::to_cell(game.treaty_year)});
  game_queries::add_solo_result(row, game.solo);
  return row;
}

std::string Volume::Queries::sides_text(const Forecast& forecast) {
  std::string lines = "\n";
  for (const Side side : {Side::royalist, Side::rebellion}) {
    lines += fmt::format("{:<9} {}\n", title(side), text::percent(forecast.side_wins[side]));
  }
  return lines;
}

std::string Volume::Queries::milestone_text(const State& start, const Forecast& forecast) {
  if (start.treaty) return {};
  const std::string when = game_queries::by_year<Volume>(forecast.treaty_in);
  return fmt::format("The Treaty comes in {}{}.\n", text::percent(forecast.treaty),
                     when.empty() ? "" : ": " + when);
}

void Volume::Queries::declare_sides(auto& q) {
  for (const Side side : {Side::royalist, Side::rebellion}) {
    q.chance(
        wins_column(side), [side](const Forecast& forecast) { return forecast.side_wins[side]; },
        "either of its factions wins");
  }
}

void Volume::Queries::declare_years(auto& q) {
  q.chance("p_treaty", &Forecast::treaty, "the Treaty has been played by the end");
  game_queries::declare_by_year<Volume>(q, "p_ends_", &Forecast::ends_in);
  game_queries::declare_by_year<Volume>(q, "p_treaty_", &Forecast::treaty_in);
}

query::Query simulate_query() { return game_queries::simulate_query<Volume>(); }

}  // namespace coinsim::liberty
