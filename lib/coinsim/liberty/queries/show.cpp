#include "coinsim/liberty/notation/positions/keys.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"

namespace coinsim::liberty {
namespace {

struct ShowInput : PositionInput {
  bool in_short = false;
  std::string map;
};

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
  query::Declare<ShowInput> q("show", "The board of a scenario, a position file or a record");
  q.example("--position 1776 --map board.svg");
  q.example("--position 1778 --toml --short > my-game.toml");
  declare_position(q);
  declare_map(q, &ShowInput::map, "the board");
  q.table(write_board);
  const auto write_toml = [](const ShowInput& in, const sim::Plan& /*plan*/, query::Table& out) {
    check_position(in.at_rest());
    const std::string toml = (in.in_short ? short_position_text : position_text)(in.at_rest());
    out.columns({{"toml"}});
    out.text(toml);
    write_map(in.map, in.at_rest());
    out.row({toml});
  };
  q.table("toml", write_toml, "print it as a position file, to edit");
  q.text_is_file(".toml");
  q.flag("short", &ShowInput::in_short,
         "with --toml: a line for each space, in the words that `play` takes");
  return q;
}

}  // namespace coinsim::liberty
