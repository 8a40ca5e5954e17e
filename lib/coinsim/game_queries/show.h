// Internal. `show`, for any volume.
#pragma once

#include "coinsim/game_queries/position.h"

namespace coinsim::game_queries {

template <class V>
struct ShowInput : PositionInput<V> {
  bool in_short = false;
  std::string map;
};

// `write_board` gives its table. `short_form` says what a short position file is.
template <class V>
query::Query show_query(auto write_board, std::string_view short_form) {
  using In = ShowInput<V>;
  query::Declare<In> q("show", "The board of a scenario, a position file or a record");
  q.example(fmt::format("--position {} --map board.svg", V::scenarios[1]));
  q.example(fmt::format("--position {} --toml --short > my-game.toml", V::scenarios[2]));
  declare_position<V>(q);
  declare_map(q, &In::map, "the board");
  q.table(write_board);
  const auto write_toml = [](const In& in, const sim::Plan& /*plan*/, query::Table& out) {
    const auto state = in.at_rest();
    check_position(state);
    const std::string toml = in.in_short ? short_position_text(state) : position_text(state);
    out.columns({{"toml"}});
    out.text(toml);
    write_map(in.map, state);
    out.row({toml});
  };
  q.table("toml", write_toml, "print it as a position file, to edit");
  q.text_is_file(".toml");
  q.flag("short", &In::in_short, fmt::format("with --toml: {}", short_form));
  return q;
}

}  // namespace coinsim::game_queries
