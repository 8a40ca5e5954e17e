// Liberty or Death's Position, Move and Session.
#include "../actions.h"
#include "../session.h"
#include "coinsim/liberty/notation/positions/adjust.h"
#include "coinsim/liberty/queries/fields.h"
#include "coinsim/liberty/session.h"

COINSIM_CHECKED_CASTERS(coinsim::liberty::Volume);

namespace coinsim::liberty {
namespace {

using namespace python;

class Words : public Vocabulary {
 public:
  Words() {
    for (const char* word : {"end", "alone", "first", "yes", "no", "none"}) add(word);
    verbs_ = add_verbs_and_topics<Volume>();
    add_each(all_factions);
    spaces_ = add_each(all_spaces | boxes);
    origins_ = add_each(all_spaces, "from ");
    numbers_ = add_numbers();
    for (const Piece piece : all_pieces) {
      pieces_[piece].push_back(add(answer_text(Topic::remove, answer_of(piece))));
      for (int count = 1; count <= pool[piece]; ++count) {
        pieces_[piece].push_back(add(fmt::format("{} {}", count, name(piece))));
      }
    }
  }

  Spelling spell(const Order& order) const {
    Spelling spelling{verbs_[index(order.verb)]};
    std::size_t next = 1;
    if (order.space) spelling[next++] = spaces_.at(index(*order.space));
    if (order.from) spelling[next++] = origins_.at(index(*order.from));
    for (const Piece piece : order.pieces.kinds()) {
      spelling[next++] = pieces_[piece].at(order.pieces[piece]);
    }
    if (order.number != 0) spelling[next++] = numbers_.at(order.number);
    if (order.alone || order.first) spelling[next] = number_of(order.alone ? "alone" : "first");
    return spelling;
  }

 private:
  std::vector<std::int16_t> verbs_, spaces_, origins_, numbers_;
  PerPiece<std::vector<std::int16_t>> pieces_;  // the kind itself, and then by count
};

py::dict pieces_in(const Move& move) {
  const Pieces pieces = order_in(move).pieces;
  py::dict counts;
  for (const Piece piece : pieces.kinds()) counts[py::cast(name(piece))] = int{pieces[piece]};
  return counts;
}

void bind_own_position(py::module_& module) {
  using S = const State&;
  const auto space_named = [](const std::string& word) {
    return read_member("space", all_spaces, word);
  };
  bind_position<Volume>(module, restore_position)
      .def(
          "count",
          [](S s, const std::string& piece, const std::string& space) {
            return s.count(read_member("piece", all_pieces, piece),
                           read_member("space", all_spaces | boxes, space));
          },
          "piece"_a, "space"_a, "The pieces of one kind in a space or a box.")
      .def(
          "level", [=](S s, const std::string& space) { return s.levels[space_named(space)]; },
          "space"_a, "From -2, Active Opposition, to 2, Active Support.")
      .def(
          "control",
          [=](S s, const std::string& space) { return control_of(s, space_named(space)); },
          "space"_a, "british, rebellion or none.")
      .def_property_readonly("support", [](S s) { return s.total_support(); })
      .def_property_readonly("opposition", [](S s) { return s.total_opposition(); })
      .def_readonly("cbc", &State::cbc)
      .def_readonly("crc", &State::crc)
      .def_readonly("treaty", &State::treaty)
      .def("__repr__", [](S s) {
        return fmt::format("<Position in {}: Support {}, Opposition {}>", century + s.calendar.year,
                           s.total_support(), s.total_opposition());
      });
}

void bind_own_move(py::module_& module) {
  bind_move<Volume>(module)
      .def_property_readonly(
          "space", [](const Move& move) { return word_if(order_in(move).space); },
          "The space that an order selects, or its destination.")
      .def_property_readonly("pieces", pieces_in, "How many of each kind an order names.")
      .def_property_readonly(
          "number", [](const Move& move) { return number_in(move) + order_in(move).number; },
          "Of Resources, levels or Squadrons; or the card or the die.")
      .def_property_readonly(
          "alone", [](const Move& move) { return order_in(move).alone; },
          "Whether it is a Battle without the ally.")
      .def_property_readonly(
          "first", [](const Move& move) { return order_in(move).first; },
          "Whether it is a Plunder ahead of its Raid.");
}

}  // namespace

}  // namespace coinsim::liberty

namespace coinsim::python {

void bind_liberty(py::module_& module) {
  using liberty::Volume;
  liberty::bind_own_move(module);
  bind_moves<Volume>(module);
  liberty::bind_own_position(module);
  bind_session<Volume>(module);
  bind_actions<Volume>(module, "ACTION_NAMES", liberty::Words());
  bind_feature_names(module);
}

}  // namespace coinsim::python
