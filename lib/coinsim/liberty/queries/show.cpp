#include "coinsim/game_queries/show.h"
#include "coinsim/liberty/notation/positions/keys.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"

namespace coinsim::liberty {
namespace {

using ShowInput = game_queries::ShowInput<Volume>;

void write_board(const ShowInput& in, const sim::Plan& /*plan*/, query::Table& out) {
  const State state = in.edited();
  std::vector<query::Column> columns{{"space"}, {"support"}, {"control"}};
  for (const Piece piece : all_pieces) columns.push_back({std::string(name(piece))});
  columns.insert(
      columns.end(),
      {{"leaders"}, {"propaganda"}, {"raids"}, {"squadrons"}, {"terrain"}, {"population"}});
  out.columns(columns);
  out.text(board_text(state));
  write_map(in.map, state);
  for (const Space space : all_spaces) {
    query::Row row{std::string(name(space)), state.levels[space], control_of(state, space)};
    for (const Piece piece : all_pieces) row.emplace_back(state.count(piece, space));
    row.insert(row.end(), {spaced_names(state.leaders_in(space)), state.propaganda[space],
                           state.raids[space], state.squadrons[space],
                           std::string(name(terrain_of(space))), population_of(space)});
    out.row(row);
  }
}

}  // namespace

query::Query show_query() {
  return game_queries::show_query<Volume>(write_board,
                                          "a line for each space, in the words that `play` takes");
}

}  // namespace coinsim::liberty
