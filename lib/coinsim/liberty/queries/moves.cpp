#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/liberty/session/move.h"

namespace coinsim::liberty {
namespace {

constexpr int most_depth = 8;

struct MovesInput : PositionInput {
  std::optional<VerbSet> verb;
  std::optional<Space> space;
  std::optional<int> depth;
};

void write_moves(const MovesInput& in, const sim::Plan& /*plan*/, query::Table& out) {
  const GameHistory history = in.open_history();
  out.columns({{"faction"}, {"move"}});
  std::string lines;
  for (const Move& move :
       legal_moves(history, {in.verb.value_or(all_verbs), in.space ? *in.space : all_spaces})) {
    const auto faction = move.faction();
    out.row({faction ? std::string(name(*faction)) : "chance", move.text()});
    lines += move.text() + '\n';
  }
  out.text(history.ending()
               ? fmt::format("# The game is over. {}\n", announcement(*history.ending()))
               : lines);
}

void write_count(const MovesInput& in, const sim::Plan& /*plan*/, query::Table& out) {
  if (in.verb || in.space) {
    throw InputError("depth: counts every move, so it cannot be used with verb or space");
  }
  const std::int64_t count = count_sequences(in.open_history(), *in.depth);
  out.columns({{"sequences"}});
  out.text(fmt::format("{}\n", count));
  out.row({count});
}

}  // namespace

query::Query moves_query() {
  query::Declare<MovesInput> q("moves", "Every legal next step, as lines for a record");
  q.example("my.game");
  q.example("my.game --verb march --space new-york");
  q.example("1776 --depth 3");
  declare_position(q);
  q.parsed(
      "verb", &MovesInput::verb,
      [](const std::string& word) { return std::optional(VerbSet(read_verb(word))); },
      "only the orders with this word, such as march");
  q.choice("space", &MovesInput::space, words_for(all_spaces), "only the orders for this space")
      .respelled(space_word);
  q.integer("depth", &MovesInput::depth, 0, most_depth, "count the sequences of so many moves");
  q.table(write_moves);
  q.table_when("depth", write_count);
  return q;
}

}  // namespace coinsim::liberty
