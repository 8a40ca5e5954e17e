// The actions of coinsim.gym. There are far too many moves to number, so a faction's move is spelt
// in a few words, such as: march, boston, from new-york, 3 tories, end.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/notation/records/notation.h"
#include "coinsim/liberty/session.h"
#include "moves.h"

namespace coinsim::python {
namespace {

using namespace liberty;
using Actions = std::vector<int>;

// With room for the longest, and 0 after its last word.
using Spelling = std::array<std::int16_t, all_pieces.size() + 7>;

class Vocabulary {
 public:
  // Trained agents know the actions by number, so new ones go at the end.
  Vocabulary() {
    for (const char* word : {"end", "alone", "first", "yes", "no", "none"}) add(word);
    for (const Verb verb : all_verbs) verbs_[index(verb)] = add(word_for(verb));
    for (const Topic topic : EnumSet<Topic>::range(Topic::select, Topic::treaty)) {
      add(word_for(topic));
    }
    for (const Faction faction : all_factions) add(name(faction));
    for (const Space space : all_spaces | boxes) spaces_.push_back(add(name(space)));
    for (const Space space : all_spaces) {
      origins_.push_back(add(fmt::format("from {}", name(space))));
    }
    for (std::size_t number = 0; number < index(Answer::none); ++number) {
      numbers_.push_back(add(std::to_string(number)));
    }
    for (const Piece piece : all_pieces) {
      pieces_[piece].push_back(add(answer_text(Topic::remove, answer_of(piece))));
      for (int count = 1; count <= pool[piece]; ++count) {
        pieces_[piece].push_back(add(fmt::format("{} {}", count, name(piece))));
      }
    }
  }

  Spelling spell(const Move& move) const {
    const Step step = MoveCode::step(move);
    if (const auto* answered = std::get_if<step::Answered>(&step)) {
      return {known_.at(std::string(word_for(answered->topic))),
              known_.at(answer_text(answered->topic, answered->answer))};
    }
    const Order& order = std::get<step::Ordered>(step).order;
    Spelling spelling{verbs_[index(order.verb)]};
    std::size_t next = 1;
    if (order.space) spelling[next++] = spaces_.at(index(*order.space));
    if (order.from) spelling[next++] = origins_.at(index(*order.from));
    for (const Piece piece : order.pieces.kinds()) {
      spelling[next++] = pieces_[piece].at(order.pieces[piece]);
    }
    if (order.number != 0) spelling[next++] = numbers_.at(order.number);
    if (order.alone || order.first) spelling[next] = known_.at(order.alone ? "alone" : "first");
    return spelling;
  }

  std::vector<std::string> words;

 private:
  std::int16_t add(std::string_view word) {
    const auto [known, is_new] = known_.try_emplace(std::string(word), words.size());
    if (is_new) words.emplace_back(word);
    return known->second;
  }

  std::map<std::string, std::int16_t> known_;
  std::array<std::int16_t, index(Verb::done) + 1> verbs_{};
  std::vector<std::int16_t> spaces_, origins_, numbers_;
  PerPiece<std::vector<std::int16_t>> pieces_;  // the kind itself, and then by count
};

// Of the moves that begin with `chosen`: all the words that they share, and those that could come
// next. If there is just one, that move.
std::tuple<Actions, Actions, std::optional<Move>> narrow(const Vocabulary& vocabulary,
                                                         const Moves& moves, Actions chosen) {
  std::vector<Spelling> fitting;
  std::optional<Move> last;
  for (const Move& move : moves.list) {
    const Spelling spelling = vocabulary.spell(move);
    if (std::ranges::mismatch(chosen, spelling).in1 != chosen.end()) continue;
    fitting.push_back(spelling);
    last = move;
  }
  while (fitting.size() > 1) {
    Actions next;
    for (const Spelling& spelling : fitting) {
      const int word = spelling.at(chosen.size());
      if (std::ranges::find(next, word) == next.end()) next.push_back(word);
    }
    if (next.size() > 1) return {chosen, next, std::nullopt};
    chosen.push_back(next[0]);
  }
  return {chosen, {}, last};
}

}  // namespace

void bind_actions(py::module_& module) {
  const Vocabulary vocabulary;
  module.attr("ACTION_NAMES") = py::tuple(py::cast(vocabulary.words));
  module.def("narrow", [vocabulary](const Moves& moves, const Actions& chosen) {
    return narrow(vocabulary, moves, chosen);
  });
}

}  // namespace coinsim::python
