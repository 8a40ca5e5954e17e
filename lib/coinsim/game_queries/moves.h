// Internal. `moves`, for any volume.
#pragma once

#include "coinsim/game_queries/position.h"
#include "coinsim/record/move.h"

namespace coinsim::game_queries {

template <class V>
struct MovesInput : PositionInput<V> {
  std::optional<typename V::VerbSet> verb;
  std::optional<typename V::Space> space;
  std::optional<int> depth;
};

template <class V>
void write_moves(const MovesInput<V>& in, const sim::Plan& /*plan*/, query::Table& out) {
  const GameHistory<V> history = in.open_history();
  out.columns({{"faction"}, {"move"}});
  std::string lines;
  for (const Move<V>& move : legal_moves(
           history, {in.verb.value_or(V::Notation::verbs), in.space ? *in.space : V::spaces})) {
    const auto faction = move.faction();
    out.row({faction ? std::string(name(*faction)) : "chance", move.text()});
    lines += move.text() + '\n';
  }
  out.text(history.ending()
               ? fmt::format("# The game is over. {}\n", announcement(*history.ending()))
               : lines);
}

template <class V>
void write_count(const MovesInput<V>& in, const sim::Plan& /*plan*/, query::Table& out) {
  if (in.verb || in.space) {
    throw InputError("depth: counts every move, so it cannot be used with verb or space");
  }
  const std::int64_t count = count_sequences(in.open_history(), *in.depth);
  out.columns({{"sequences"}});
  out.text(fmt::format("{}\n", count));
  out.row({count});
}

// For Field::respelled: a space's name on the board.
template <class V>
std::string space_word(std::string_view typed) {
  const auto space = text::named<typename V::Space>(typed);
  return std::string(space ? text::name(*space) : typed);
}

template <class V>
query::Query moves_query(std::string_view some_space) {
  using In = MovesInput<V>;
  constexpr int most_depth = 8;
  query::Declare<In> q("moves", "Every legal next step, as lines for a record");
  q.example("my.game");
  q.example(fmt::format("my.game --verb march --space {}", some_space));
  q.example(fmt::format("{} --depth 3", V::scenarios[1]));
  declare_position<V>(q);
  q.parsed(
      "verb", &In::verb,
      [](const std::string& word) {
        return std::optional(typename V::VerbSet(read_verb<V>(word)));
      },
      "only the orders with this word, such as march");
  q.choice("space", &In::space, words_for(V::spaces), "only the orders for this space")
      .respelled(space_word<V>);
  q.integer("depth", &In::depth, 0, most_depth, "count the sequences of so many moves");
  q.table(write_moves<V>);
  q.table_when("depth", write_count<V>);
  return q;
}

}  // namespace coinsim::game_queries
