// What every game's Position has.
#pragma once

#include <pybind11/stl/filesystem.h>

#include "coinsim/analysis/reasons.h"
#include "words.h"

namespace coinsim::python {

template <class V>
using Source = std::variant<typename V::State, Path>;

template <class V>
typename V::State position_from(const Source<V>& source) {
  if (source.index() == 0) return std::get<0>(source);
  return made_in_turn([&] {
    return game_queries::PositionInput<V>{game_queries::share_position<V>(std::get<Path>(source))}
        .at_rest();
  });
}

template <class State>
State edited(const State& state, const py::dict& changes) {
  std::vector<std::string> settings;
  for (const auto& [key, value] : changes) {
    const std::string text =
        py::isinstance<py::list>(value)
            ? py::module_::import("json").attr("dumps")(value).template cast<std::string>()
            : std::string(py::str(value));
    settings.push_back(std::string(py::str(key)) + '=' + text);
  }
  return made_in_turn([&] {
    State changed = state;
    for (const std::string& setting : settings) changed = adjust_position(changed, setting);
    return changed;
  });
}

// `restore` reads a position's text, even if the position is of the middle of a turn.
template <class V>
auto bind_position(py::module_& module, auto restore) {
  using State = typename V::State;
  using S = const State&;
  const auto text_of = [](S s) { return position_text(s); };
  const auto number = [](auto card) {
    return index(card) == 0 ? std::nullopt : std::optional(index(card));
  };
  auto bound = final_class<State>(
      module, class_name<V>("Position").c_str(),
      fmt::format("A game of {} at one moment. It never changes, and str() gives its file.",
                  V::game_title)
          .c_str());
  add_pickling(bound, text_of, [=](const std::string& text) {
    return made_in_turn([&] { return restore(text); });
  });
  bound
      .def(py::init(&position_from<V>), "source"_a,
           "A scenario's name, a position file, or the end of a record.")
      .def_static(
          "parse",
          [](const std::string& text) {
            return made_in_turn([&] { return V::Notation::parse(text, "position"); });
          },
          "text"_a, "From the text of a position file.")
      .def("edit", edited<State>, "changes"_a,
           "A copy with these keys of a position file changed, in order.")
      .def(
          "to_dict",
          [](S s) { return py::module_::import("tomllib").attr("loads")(position_text(s)); },
          "All that its file says.")
      .def_property_readonly("year", [](S s) { return V::Queries::year(s.calendar); })
      .def_property_readonly("card", [=](S s) { return number(s.calendar.current); })
      .def_property_readonly("next_card", [=](S s) { return number(s.calendar.next); })
      .def_property_readonly(
          "resources",
          [](S s) { return by_faction<V>([&](auto f) { return int{s.resources[f]}; }); })
      .def_property_readonly(
          "totals",
          [](S s) { return by_faction<V>([&](auto f) { return analysis::total_in<V>(s, f); }); },
          "Each faction's total victory margin (7.3).")
      .def(
          "__eq__", [](S s, S other) { return s == other; }, py::is_operator())
      .def("__hash__", [](S s) { return std::hash<std::string>()(position_text(s)); })
      .def("__str__", text_of)
      .def(
          "_repr_svg_", [](S s) { return map_svg(s); }, "The map, which a notebook shows.")
      .def("__copy__", [](S s) { return s; })
      .def("__deepcopy__", [](S s, const py::object& /*memo*/) { return s; });
  return bound;
}

}  // namespace coinsim::python
