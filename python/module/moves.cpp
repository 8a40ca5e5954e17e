#include "moves.h"

#include <array>
#include <bit>

#include "coinsim/io/digest.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/notation/records/notation.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/session.h"

namespace coinsim::python {
namespace {

using namespace liberty;

std::optional<std::string_view> word_if(auto value) {
  return value ? std::optional(name(*value)) : std::nullopt;
}

// An empty one for any other kind of move.
Order order_in(const Move& move) {
  const Step step = MoveCode::step(move);
  const auto* ordered = std::get_if<step::Ordered>(&step);
  return ordered != nullptr ? ordered->order : Order{};
}

std::string verb_of(const Move& move) {
  const Step step = MoveCode::step(move);
  if (const auto* ordered = std::get_if<step::Ordered>(&step)) {
    return std::string(word_for(ordered->order.verb));
  }
  const std::string text = bare_step_text(step);
  return text.substr(0, text.find(' '));
}

py::dict pieces_in(const Move& move) {
  const Pieces pieces = order_in(move).pieces;
  py::dict counts;
  for (const Piece piece : pieces.kinds()) counts[py::cast(name(piece))] = int{pieces[piece]};
  return counts;
}

int number_in(const Move& move) {
  const Step step = MoveCode::step(move);
  if (const auto* rolled = std::get_if<step::Rolled>(&step)) return rolled->pips;
  if (const auto* turned = std::get_if<step::Turned>(&step)) return number_of(turned->card);
  if (const auto* on_deck = std::get_if<step::OnDeck>(&step)) return number_of(on_deck->card);
  return order_in(move).number;
}

std::optional<std::string> answer_in(const Move& move) {
  const Step step = MoveCode::step(move);
  const auto* answered = std::get_if<step::Answered>(&step);
  if (answered == nullptr) return std::nullopt;
  return answer_text(answered->topic, answered->answer);
}

// Its bytes, their checksum and its text. A text alone does not say which choice it answers.
using MoveState = std::tuple<py::bytes, std::string, std::string>;

MoveState state_of_move(const Move& move) {
  const auto code = std::bit_cast<std::array<char, sizeof(Move)>>(move);
  const std::string bytes(code.begin(), code.end());
  return {bytes, io::digest_of(bytes), move.text()};
}

Move move_from_state(const MoveState& state) {
  const auto& [stored, checksum, text] = state;
  const std::string bytes = stored;
  std::array<char, sizeof(Move)> code{};
  bytes.copy(code.data(), code.size());
  const auto move = std::bit_cast<Move>(code);
  if (bytes.size() != code.size() || io::digest_of(bytes) != checksum || move.text() != text) {
    throw InputError("this move's pickle is damaged, or from another version of coinsim");
  }
  return move;
}

}  // namespace

void bind_moves(py::module_& module) {
  auto bound = final_class<Move>(module, "Move",
                                 "One step: an order for one space, an answer, a die or a card.");
  add_pickling(bound, &state_of_move, &move_from_state);
  bound
      .def_property_readonly(
          "faction", [](const Move& move) { return word_if(move.faction()); },
          "None for a card or a die.")
      .def_property_readonly("verb", verb_of, "Its first word, such as march, remove or dice.")
      .def_property_readonly(
          "space", [](const Move& move) { return word_if(order_in(move).space); },
          "The space that an order selects, or its destination.")
      .def_property_readonly("origin",
                             [](const Move& move) { return word_if(order_in(move).from); })
      .def_property_readonly("pieces", pieces_in, "How many of each kind an order names.")
      .def_property_readonly("number", number_in,
                             "Of Resources, levels or Squadrons; or the card or the die.")
      .def_property_readonly(
          "alone", [](const Move& move) { return order_in(move).alone; },
          "Whether it is a Battle without the ally.")
      .def_property_readonly(
          "first", [](const Move& move) { return order_in(move).first; },
          "Whether it is a Plunder ahead of its Raid.")
      .def_property_readonly("answer", answer_in,
                             "To a question of the rules, as a record gives it.")
      .def_property_readonly("text", &Move::text, "A line of a record.")
      .def("__str__", &Move::text)
      .def("__repr__", [](const Move& move) { return "<Move " + move.text() + '>'; })
      .def(
          "__eq__", [](const Move& move, const Move& other) { return move == other; },
          py::is_operator())
      .def(
          "__eq__", [](const Move& move, const std::string& text) { return move.text() == text; },
          py::is_operator())
      .def("__hash__", [](const Move& move) { return py::hash(py::str(move.text())); })
      .def("__copy__", [](const Move& move) { return move; })
      .def("__deepcopy__", [](const Move& move, const py::object& /*memo*/) { return move; });

  const auto listed = [](const Moves& moves) {
    return py::cast(moves.list, py::return_value_policy::copy);
  };
  auto sequence =
      final_class<Moves>(module, "Moves", "The legal moves, as a sequence that cannot be changed.");
  // In a tuple, since pickle passes over a state that is empty.
  add_pickling(
      sequence, [](const Moves& moves) { return std::tuple(moves.list); },
      [](const std::tuple<std::vector<Move>>& state) { return Moves{std::get<0>(state)}; });
  sequence.def("__len__", [](const Moves& moves) { return moves.list.size(); })
      .def("__getitem__",
           [](const Moves& moves, std::int64_t place) {
             return moves.list.at(place < 0 ? place + std::ssize(moves.list) : place);
           })
      .def("__getitem__", [=](const Moves& moves,
                              const py::slice& part) { return py::object(listed(moves)[part]); })
      .def("__iter__", [=](const Moves& moves) { return py::iter(listed(moves)); })
      .def("__contains__",
           [=](const Moves& moves, const py::object& move) { return listed(moves).contains(move); })
      .def("index",
           [=](const Moves& moves, const py::args& arguments) {
             return listed(moves).attr("index")(*arguments);
           })
      .def("count", [=](const Moves& moves,
                        const py::object& move) { return listed(moves).attr("count")(move); })
      .def("__eq__",
           [=](const Moves& moves, const py::object& other) { return listed(moves).equal(other); })
      .def("__repr__", [=](const Moves& moves) { return py::repr(listed(moves)); });
  py::module_::import("collections.abc").attr("Sequence").attr("register")(sequence);
}

}  // namespace coinsim::python
