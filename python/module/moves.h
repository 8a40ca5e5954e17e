// A Session's moves, as Python holds them.
#pragma once

#include <bit>

#include "coinsim/io/digest.h"
#include "coinsim/record/move.h"
#include "words.h"

namespace coinsim::python {

using record::Move;

// A Python object for each move would cost more than finding them all.
template <class V>
struct Moves {
  std::vector<Move<V>> list;
};

// An empty one for any other kind of move.
template <class V>
typename V::Order order_in(const Move<V>& move) {
  const record::Step<V> step = step_of(move);
  const auto* ordered = std::get_if<record::Ordered<V>>(&step);
  return ordered != nullptr ? ordered->order : typename V::Order{};
}

template <class V>
std::string verb_of(const Move<V>& move) {
  const record::Step<V> step = step_of(move);
  if (const auto* ordered = std::get_if<record::Ordered<V>>(&step)) {
    return std::string(word_for(ordered->order.verb));
  }
  const std::string text = bare_step_text(step);
  return text.substr(0, text.find(' '));
}

// Its card or its die, or else 0.
template <class V>
int number_in(const Move<V>& move) {
  const record::Step<V> step = step_of(move);
  if (const auto* rolled = std::get_if<record::Rolled>(&step)) return rolled->pips;
  if (const auto* turned = std::get_if<record::Turned<V>>(&step)) return number_of(turned->card);
  const auto* on_deck = std::get_if<record::OnDeck<V>>(&step);
  return on_deck != nullptr ? number_of(on_deck->card) : 0;
}

template <class V>
Word answer_in(const Move<V>& move) {
  const record::Step<V> step = step_of(move);
  const auto* answered = std::get_if<record::Answered<V>>(&step);
  return answered != nullptr ? Word(answer_text(answered->topic, answered->answer)) : std::nullopt;
}

// Its bytes, their checksum and its text. A text alone does not say which choice it answers.
using MoveState = std::tuple<py::bytes, std::string, std::string>;

template <class V>
MoveState state_of_move(const Move<V>& move) {
  const auto code = std::bit_cast<std::array<char, sizeof(Move<V>)>>(move);
  const std::string bytes(code.begin(), code.end());
  return {bytes, io::digest_of(bytes), move.text()};
}

template <class V>
Move<V> move_from_state(const MoveState& state) {
  const auto& [stored, checksum, text] = state;
  const std::string bytes = stored;
  std::array<char, sizeof(Move<V>)> code{};
  bytes.copy(code.data(), code.size());
  const auto move = std::bit_cast<Move<V>>(code);
  if (bytes.size() != code.size() || io::digest_of(bytes) != checksum || move.text() != text) {
    throw InputError("this move's pickle is damaged, or from another version of coinsim");
  }
  return move;
}

template <class V>
auto bind_move(py::module_& module) {
  using M = const Move<V>&;
  auto bound =
      final_class<Move<V>>(module, class_name<V>("Move").c_str(),
                           "One step: an order for one space, an answer, a die or a card.");
  add_pickling(bound, &state_of_move<V>, &move_from_state<V>);
  bound
      .def_property_readonly(
          "faction", [](M move) { return word_if(move.faction()); }, "None for a card or a die.")
      .def_property_readonly("verb", verb_of<V>, "Its first word, such as march, remove or dice.")
      .def_property_readonly("origin", [](M move) { return word_if(order_in(move).from); })
      .def_property_readonly("answer", answer_in<V>,
                             "To a question of the rules, as a record gives it.")
      .def_property_readonly("text", &Move<V>::text, "A line of a record.")
      .def("__str__", &Move<V>::text)
      .def("__repr__", [](M move) { return "<Move " + move.text() + '>'; })
      .def(
          "__eq__", [](M move, M other) { return move == other; }, py::is_operator())
      .def(
          "__eq__", [](M move, const std::string& text) { return move.text() == text; },
          py::is_operator())
      .def("__hash__", [](M move) { return py::hash(py::str(move.text())); })
      .def("__copy__", [](M move) { return move; })
      .def("__deepcopy__", [](M move, const py::object& /*memo*/) { return move; });
  return bound;
}

template <class V>
void bind_moves(py::module_& module) {
  const auto listed = [](const Moves<V>& moves) {
    return py::cast(moves.list, py::return_value_policy::copy);
  };
  auto sequence = final_class<Moves<V>>(module, class_name<V>("Moves").c_str(),
                                        "The legal moves, as a sequence that cannot be changed.");
  // In a tuple, since pickle passes over a state that is empty.
  add_pickling(
      sequence, [](const Moves<V>& moves) { return std::tuple(moves.list); },
      [](const std::tuple<std::vector<Move<V>>>& state) { return Moves<V>{std::get<0>(state)}; });
  sequence.def("__len__", [](const Moves<V>& moves) { return moves.list.size(); })
      .def("__getitem__",
           [](const Moves<V>& moves, std::int64_t place) {
             return moves.list.at(place < 0 ? place + std::ssize(moves.list) : place);
           })
      .def("__getitem__", [=](const Moves<V>& moves,
                              const py::slice& part) { return py::object(listed(moves)[part]); })
      .def("__iter__", [=](const Moves<V>& moves) { return py::iter(listed(moves)); })
      .def("__contains__", [=](const Moves<V>& moves,
                               const py::object& move) { return listed(moves).contains(move); })
      .def("index",
           [=](const Moves<V>& moves, const py::args& arguments) {
             return listed(moves).attr("index")(*arguments);
           })
      .def("count", [=](const Moves<V>& moves,
                        const py::object& move) { return listed(moves).attr("count")(move); })
      .def("__eq__", [=](const Moves<V>& moves,
                         const py::object& other) { return listed(moves).equal(other); })
      .def("__repr__", [=](const Moves<V>& moves) { return py::repr(listed(moves)); });
  py::module_::import("collections.abc").attr("Sequence").attr("register")(sequence);
}

}  // namespace coinsim::python

// For a volume's four classes.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define COINSIM_CHECKED_CASTER(T) \
  template <>                     \
  struct pybind11::detail::type_caster<T> : coinsim::python::CheckedCaster<T> {}
#define COINSIM_CHECKED_CASTERS(V)                   \
  COINSIM_CHECKED_CASTER(V::State);                  \
  COINSIM_CHECKED_CASTER(coinsim::record::Move<V>);  \
  COINSIM_CHECKED_CASTER(coinsim::python::Moves<V>); \
  COINSIM_CHECKED_CASTER(coinsim::record::Session<V>)
// NOLINTEND(bugprone-macro-parentheses)
