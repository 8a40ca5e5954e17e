// Session and its positions.
#include "coinsim/liberty/session.h"

#include <fmt/format.h>
#include <pybind11/stl/filesystem.h>

#include "bindings.h"
#include "coinsim/error.h"
#include "coinsim/learn/weights.h"
#include "coinsim/liberty/analysis/analysis.h"
#include "coinsim/liberty/notation/positions/adjust.h"
#include "coinsim/liberty/pictures/map.h"
#include "coinsim/liberty/players/search/features.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/query/fields/request.h"
#include "moves.h"
#include "work.h"

namespace pybind11::detail {
template <>
struct type_caster<coinsim::liberty::State>
    : coinsim::python::CheckedCaster<coinsim::liberty::State> {};
template <>
struct type_caster<coinsim::liberty::Session>
    : coinsim::python::CheckedCaster<coinsim::liberty::Session> {};
}  // namespace pybind11::detail

namespace coinsim::python {
namespace {

using namespace liberty;
using namespace py::literals;
using Word = std::optional<std::string>;
using Path = std::filesystem::path;

// Words are read as the program's flags are, and refused with the same messages.
std::int64_t read_choice(const std::string& keyword, std::vector<query::Word> words,
                         const std::string& word) {
  const query::Field field{
      .name = keyword, .kind = query::Field::Kind::choice, .words = std::move(words)};
  return std::any_cast<std::int64_t>(field.read(word).typed);
}

template <class Enum, class Bits>
Enum read_member(const std::string& keyword, EnumSet<Enum, Bits> members, const std::string& word) {
  const auto found = named<Enum>(word);
  return found && members.has(*found)
             ? *found
             : static_cast<Enum>(read_choice(keyword, words_for(members), word));
}

std::optional<Play> read_seat(const std::string& keyword, const std::string& word) {
  auto words = words_for(Volume::players);
  words.emplace_back("human", -1);
  const auto choice = read_choice(keyword, words, word);
  return choice < 0 ? std::nullopt : std::optional(static_cast<Play>(choice));
}

std::uint64_t read_seed(const py::object& seed) {
  const auto options = query::shared_options();
  query::Request request;
  std::ranges::find(options, "seed", [](const auto& option) {
    return option.field.name;
  })->give(request, std::string(py::str(seed)));
  return request.plan.seed;
}

Word word_for(std::optional<Faction> faction) {
  return faction ? Word(name(*faction)) : std::nullopt;
}

py::dict by_faction(auto figure) {
  py::dict figures;
  for (const Faction faction : all_factions) figures[py::cast(name(faction))] = figure(faction);
  return figures;
}

template <class Make>
auto made_in_turn(Make make) {
  std::optional<decltype(make())> made;
  const Logged logged = run_in_turn([&] { made.emplace(make()); });
  for (const auto* messages : {&logged.notes, &logged.warnings}) {
    std::ranges::for_each(*messages, warn);
  }
  return *made;
}

// Positions

using Source = std::variant<State, Path>;

State position_from(const Source& source) {
  if (const auto* given = std::get_if<State>(&source)) return *given;
  return made_in_turn(
      [&] { return PositionInput{share_position(std::get<Path>(source))}.at_rest(); });
}

State parsed_position(const std::string& text) {
  return made_in_turn([&] { return parse_position(text, "position"); });
}

State unpickled_position(const std::string& text) {
  return made_in_turn([&] { return restore_position(text); });
}

State edited(const State& state, const py::dict& changes) {
  std::vector<std::string> settings;
  for (const auto& [key, value] : changes) {
    const std::string text =
        py::isinstance<py::list>(value)
            ? py::module_::import("json").attr("dumps")(value).cast<std::string>()
            : std::string(py::str(value));
    settings.push_back(std::string(py::str(key)) + '=' + text);
  }
  return made_in_turn([&] {
    State changed = state;
    for (const std::string& setting : settings) changed = adjust_position(changed, setting);
    return changed;
  });
}

std::optional<int> card_number(Card card) {
  return card == Card::none ? std::nullopt : std::optional(number_of(card));
}

void bind_position(py::module_& module) {
  using S = const State&;
  const auto space_named = [](const std::string& word) {
    return read_member("space", all_spaces, word);
  };
  auto bound = final_class<State>(
      module, "Position",
      "A game of Liberty or Death at one moment. It never changes, and str() gives its file.");
  add_pickling(bound, &position_text, &unpickled_position);
  bound
      .def(py::init(&position_from), "source"_a,
           "A scenario such as \"1778\", a position file, or the end of a record.")
      .def_static("parse", parsed_position, "text"_a, "From the text of a position file.")
      .def("edit", edited, "changes"_a,
           "A copy with these keys of a position file changed, in order.")
      .def(
          "to_dict",
          [](S s) { return py::module_::import("tomllib").attr("loads")(position_text(s)); },
          "All that its file says.")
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
      .def_property_readonly("year", [](S s) { return century + s.calendar.year; })
      .def_property_readonly("card", [](S s) { return card_number(s.calendar.current); })
      .def_property_readonly("next_card", [](S s) { return card_number(s.calendar.next); })
      .def_property_readonly(
          "resources",
          [](S s) { return by_faction([&](Faction f) { return int{s.resources[f]}; }); })
      .def_property_readonly(
          "totals",
          [](S s) {
            return by_faction(
                [score = score_of(s)](Faction f) { return margins(score, f).total(); });
          },
          "Each faction's total victory margin (7.3).")
      .def(
          "__eq__", [](S s, S other) { return s == other; }, py::is_operator())
      .def("__hash__", [](S s) { return std::hash<std::string>()(position_text(s)); })
      .def("__str__", position_text)
      .def(
          "_repr_svg_", [](S s) { return map_svg(s); }, "The map, which a notebook shows.")
      .def("__repr__",
           [](S s) {
             return fmt::format("<Position in {}: Support {}, Opposition {}>",
                                century + s.calendar.year, s.total_support(), s.total_opposition());
           })
      .def("__copy__", [](S s) { return s; })
      .def("__deepcopy__", [](S s, const py::object& /*memo*/) { return s; });
}

// Sessions

// How long the built-in players may take decides how to wait for them.
void run_for(const PerFaction<std::optional<Play>>& players, std::optional<Play> extra,
             const std::function<void()>& work) {
  const auto plays = [&](Play play) {
    return extra == play || std::ranges::count(players.values, play) > 0;
  };
  if (plays(Play::strong) || plays(Play::advised)) return run_watched(work);
  plays(Play::quick) || plays(Play::casual) ? run_unlocked(work) : work();
}

// Another Python thread may use the session meanwhile, so the work is done on a copy.
void change(Session& session, std::optional<Play> extra, const auto& step) {
  Session next = session;
  run_for(session.history().heading().players, extra, [&] { step(next); });
  session = next;
}

void warn_of_training(const Session& session) {
  warn(training_note(session.history().heading().evaluator, session.position()));
}

void warn_if_searching(const Session& session, std::optional<Play> player) {
  if (player && searches(*player)) warn_of_training(session);
}

// A file for every seat, or for some by their factions.
using Weights = std::variant<std::map<std::string, Path>, std::optional<Path>>;

Session start(const Source& position, const py::object& seed, const Word& british,
              const Word& patriots, const Word& french, const Word& indians, const std::string& all,
              const std::variant<bool, Word>& solo, bool deals_cards, bool rolls_dice,
              const Weights& weights) {
  SessionSetup setup{.position = position_from(position),
                     .seed = read_seed(seed),
                     .deals_cards = deals_cards,
                     .rolls_dice = rolls_dice};
  const PerFaction<Word> seats{british, patriots, french, indians};
  for (const Faction faction : all_factions) {
    setup.players[faction] = seats[faction] ? read_seat(std::string(name(faction)), *seats[faction])
                                            : read_seat("all", all);
  }
  if (const bool* applies = std::get_if<bool>(&solo)) {
    setup.solo = *applies ? Solo::yes : Solo::no;
  } else if (const Word& word = std::get<Word>(solo)) {
    setup.solo = static_cast<Solo>(
        read_choice("solo", {{"no", Solo::no}, {"yes", Solo::yes}, {"hard", Solo::hard}}, *word));
  }
  const auto read = [](const Path& path) {
    return made_in_turn([&] { return read_evaluator(path); });
  };
  if (const auto* by_seat = std::get_if<0>(&weights)) {
    for (const auto& [seat, path] : *by_seat) {
      setup.seat_evaluators[read_member("weights", all_factions, seat)] = read(path);
    }
  } else if (const auto& path = std::get<1>(weights)) {
    setup.evaluator = read(*path);
  }
  std::optional<Session> session;
  run_for(setup.players, {}, [&] { session.emplace(setup); });
  for (const auto player : setup.players.values) warn_if_searching(*session, player);
  return *session;
}

Session parsed_session(const std::string& record) {
  return made_in_turn([&] { return Session::parse(record); });
}

// Its record; with its weights, unless they are the built-in ones; or with its seats' own.
using SeatBytes = std::map<std::string, py::bytes>;
using SessionState =
    std::variant<std::string, std::pair<std::string, std::variant<py::bytes, SeatBytes>>>;

SessionState state_of_session(const Session& session) {
  const auto bytes_of = [](const Evaluator& evaluator) {
    return py::bytes(learn::weights_bytes(evaluator.weights().networks, evaluator.label()));
  };
  const Heading& heading = session.history().heading();
  if (heading.evaluator != Evaluator()) {
    return std::pair(session.record(), bytes_of(heading.evaluator));
  }
  SeatBytes own;
  for (const Faction seat : all_factions) {
    if (const auto& evaluator = heading.seat_evaluators[seat]) {
      own.emplace(name(seat), bytes_of(*evaluator));
    }
  }
  if (own.empty()) return session.record();
  return std::pair(session.record(), own);
}

Session session_from_state(const SessionState& state) {
  if (const auto* record = std::get_if<std::string>(&state)) return parsed_session(*record);
  const auto evaluator_of = [](const py::bytes& bytes) {
    return Evaluator(std::make_shared<const learn::Weights>(learn::parse_weights(
        std::string(bytes), Volume::Search::shape(), "the session's weights")));
  };
  const auto& [record, weights] = std::get<1>(state);
  GameHistory history = parsed_session(record).history();
  Heading heading = history.heading();
  if (const auto* own = std::get_if<SeatBytes>(&weights)) {
    for (const auto& [seat, bytes] : *own) {
      heading.seat_evaluators[read_member("weights", all_factions, seat)] = evaluator_of(bytes);
    }
  } else {
    heading.evaluator = evaluator_of(std::get<py::bytes>(weights));
  }
  history.set_heading(heading);
  return Session(history);
}

Moves legal(const Session& session, const Word& verb, const Word& space, const Word& origin) {
  const auto spaces = [](const char* keyword, const Word& word) {
    return word ? SpaceSet(read_member(keyword, all_spaces, *word)) : all_spaces;
  };
  return {session.legal({verb.value_or(""), spaces("space", space), spaces("origin", origin)})};
}

py::dict evaluate(const Session& session) {
  warn_of_training(session);
  const Simulation simulation = simulation_of(session.history());
  Evaluation evaluation;
  run_unlocked([&] { evaluation = liberty::evaluate(simulation); });
  return by_faction([&](Faction faction) { return evaluation.wins[faction]; });
}

// Each part's inputs in turn, and then those of the whole.
py::object features(const Session& session) {
  const Heading& heading = session.history().heading();
  learn::Example example;
  describe_position(session.position(), {heading.non_players, heading.solo}, Offers::to_come,
                    example);
  const learn::Shape shape = Volume::Search::shape();
  py::buffer array = py::module_::import("numpy").attr("zeros")(
      example.parts.size() * shape.part_inputs + shape.whole_inputs, "float32");
  const py::buffer_info memory = array.request(true);
  auto* run = static_cast<float*>(memory.ptr);
  example.parts.push_back(example.whole);
  for (const auto& inputs : example.parts) {
    for (const learn::Input& input : inputs) run[input.index] += input.value;
    if (&inputs != &example.parts.back()) run += shape.part_inputs;
  }
  return array;
}

Word winner(const Session& session) {
  const auto& ending = session.history().ending();
  return ending ? word_for(ending->winner) : std::nullopt;
}

void bind_game(py::module_& module) {
  using S = const Session&;
  const auto copy = [](S s) { return s; };
  const py::object none = py::none();
  auto bound = final_class<Session>(
      module, "Session", "A game of Liberty or Death that stops at every decision of yours.");
  add_pickling(bound, &state_of_session, &session_from_state);
  bound
      .def(py::init(&start), "position"_a, py::kw_only(), "seed"_a = sim::default_seed,
           "british"_a = none, "patriots"_a = none, "french"_a = none, "indians"_a = none,
           "all"_a = "human", "solo"_a = none, "deals_cards"_a = true, "rolls_dice"_a = true,
           "weights"_a = none,
           "Each seat is \"human\", which is you, or a built-in player; `all` fills those not "
           "given.")
      .def_static(
          "load",
          [](const Path& path) { return made_in_turn([&] { return Session::load(path); }); },
          "path"_a, "Goes on with a .game file.")
      .def_static("parse", parsed_session, "record"_a, "Goes on with the text of a record.")
      .def_property_readonly("over", &Session::over)
      .def_property_readonly("winner", winner, "None until the game is over.")
      .def_property_readonly(
          "to_act", [](S s) { return word_for(s.to_act()); },
          "None if a card or a die is due, or the game is over.")
      .def_property_readonly(
          "position", [](S s) { return s.position(); },
          "In the middle of a turn, the board as it stands.")
      .def("record", &Session::record, "The game so far, as a .game file.")
      .def("legal", legal, "verb"_a = none, "space"_a = none, "origin"_a = none,
           "The legal moves. The arguments narrow a faction's orders.")
      .def(
          "apply",
          [](Session& s, const Move& move) {
            change(s, {}, [&](Session& next) { next.apply(move); });
          },
          "move"_a,
          "Then the built-in players, the deal and the dice go on until you are to move again.")
      .def(
          "apply",
          [](Session& s, const std::string& steps) {
            change(s, {}, [&](Session& next) { next.apply(steps); });
          },
          "move"_a, "One step or several, in the words of a record.")
      .def(
          "auto",
          [](Session& s, const std::string& word) {
            const Play player = read_member("player", Volume::players, word);
            warn_if_searching(s, player);
            change(s, player, [&](Session& next) { next.apply(player); });
          },
          "player"_a = "quick",
          "Lets a built-in player make this one choice, or deals or rolls what is due.")
      .def(
          "hand_over",
          [](Session& s, const std::string& seat, const std::string& word) {
            const Faction faction = read_member("faction", all_factions, seat);
            const auto player = read_seat("player", word);
            warn_if_searching(s, player);
            change(s, player, [&](Session& next) { next.hand_over(faction, player); });
          },
          "faction"_a, "player"_a, "Gives a seat to a built-in player, or with \"human\" to you.")
      .def("undo", &Session::undo,
           "Takes back your last move and all that followed. False if there is none.")
      .def("copy", copy, "An independent game, with the same cards and dice to come.")
      .def(
          "redealt", [](S s, const py::object& seed) { return s.redealt(read_seed(seed)); },
          "seed"_a, "A copy with other cards and dice to come.")
      .def("evaluate", evaluate, "Each faction's chance to win, by the evaluator.")
      .def("features", features, "What the evaluator is told, as a NumPy array of float32.")
      .def("__repr__",
           [](S s) {
             return s.over() ? fmt::format("<Session: the {} won>", *winner(s))
                             : fmt::format("<Session in {}: {} to act>",
                                           century + s.position().calendar.year,
                                           word_for(s.to_act()).value_or("chance"));
           })
      .def("__copy__", copy)
      .def("__deepcopy__", [](S s, const py::object& /*memo*/) { return s; });
}

}  // namespace

void bind_session(py::module_& module) {
  bind_position(module);
  bind_game(module);
}

}  // namespace coinsim::python
