// The actions of coinsim.gym. There are far too many moves to number, so a faction's move is spelt
// in a few words, such as: march, boston, from new-york, 3 tories, end.
#pragma once

#include <map>

#include "moves.h"

namespace coinsim::python {

using Actions = std::vector<int>;

// With room for the longest, and 0 after its last word.
using Spelling = std::array<std::int16_t, 20>;

// A game adds its words, and how an order is spelt in them. Trained agents know the actions by
// number, so new ones go at the end.
class Vocabulary {
 public:
  std::int16_t add(std::string_view word) {
    const auto [known, is_new] = known_.try_emplace(std::string(word), words.size());
    if (is_new) words.emplace_back(word);
    return known->second;
  }

  // A word for each member of a set, in their order.
  std::vector<std::int16_t> add_each(auto members, std::string_view before = {}) {
    std::vector<std::int16_t> numbers;
    for (const auto member : members) {
      numbers.push_back(add(fmt::format("{}{}", before, name(member))));
    }
    return numbers;
  }

  template <class V>
  std::vector<std::int16_t> add_verbs_and_topics() {
    std::vector<std::int16_t> verbs(index(V::Verb::done) + 1);
    for (const auto verb : V::Notation::verbs) verbs[index(verb)] = add(word_for(verb));
    for (const auto topic : V::Notation::topics) add(word_for(topic));
    return verbs;
  }

  std::vector<std::int16_t> add_numbers() {
    std::vector<std::int16_t> numbers;
    while (numbers.size() < index(record::Answer::none)) {
      numbers.push_back(add(std::to_string(numbers.size())));
    }
    return numbers;
  }

  std::int16_t number_of(std::string_view word) const { return known_.at(std::string(word)); }

  std::vector<std::string> words;

 private:
  std::map<std::string, std::int16_t> known_;
};

template <class V>
Spelling spelling_of(const auto& vocabulary, const Move<V>& move) {
  const record::Step<V> step = step_of(move);
  const auto* answered = std::get_if<record::Answered<V>>(&step);
  if (answered == nullptr) return vocabulary.spell(std::get<record::Ordered<V>>(step).order);
  return {vocabulary.number_of(word_for(answered->topic)),
          vocabulary.number_of(answer_text(answered->topic, answered->answer))};
}

// Of the moves that begin with `chosen`: all the words that they share, and those that could come
// next. If there is just one, that move.
template <class V>
std::tuple<Actions, Actions, std::optional<Move<V>>> narrow(const auto& vocabulary,
                                                            const Moves<V>& moves, Actions chosen) {
  std::vector<Spelling> fitting;
  std::optional<Move<V>> last;
  for (const Move<V>& move : moves.list) {
    const Spelling spelling = spelling_of(vocabulary, move);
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

template <class V>
void bind_actions(py::module_& module, const char* list_name, const auto& vocabulary) {
  module.attr(list_name) = py::tuple(py::cast(vocabulary.words));
  module.def("narrow", [vocabulary](const Moves<V>& moves, const Actions& chosen) {
    return narrow(vocabulary, moves, chosen);
  });
}

}  // namespace coinsim::python
