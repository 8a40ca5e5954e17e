// Every game's Session.
#pragma once

#include "coinsim/analysis/evaluate.h"
#include "coinsim/learn/examples.h"
#include "coinsim/learn/weights.h"
#include "coinsim/query/fields/request.h"
#include "moves.h"
#include "position.h"

namespace coinsim::python {

using record::Play;
using record::Session;

template <class V>
std::optional<Play> read_seat(const std::string& keyword, const std::string& word) {
  auto words = game_queries::words_for(V::players);
  words.emplace_back("human", -1);
  const auto choice = read_choice(keyword, words, word);
  return choice < 0 ? std::nullopt : std::optional(static_cast<Play>(choice));
}

inline std::uint64_t read_seed(const py::object& seed) {
  const auto options = query::shared_options();
  query::Request request;
  std::ranges::find(options, "seed", [](const auto& option) {
    return option.field.name;
  })->give(request, std::string(py::str(seed)));
  return request.plan.seed;
}

// How long the built-in players may take decides how to wait for them.
void run_for(const auto& players, std::optional<Play> extra, const std::function<void()>& work) {
  const auto plays = [&](Play play) {
    return extra == play || std::ranges::count(players.values, play) > 0;
  };
  if (plays(Play::strong) || plays(Play::advised)) return run_watched(work);
  plays(Play::quick) || plays(Play::casual) ? run_unlocked(work) : work();
}

// Another Python thread may use the session meanwhile, so the work is done on a copy.
template <class V>
void change(Session<V>& session, std::optional<Play> extra, const auto& step) {
  Session<V> next = session;
  run_for(session.history().heading().players, extra, [&] { step(next); });
  session = next;
}

template <class V>
void warn_if_searching(const Session<V>& session, std::optional<Play> player) {
  if (player && searches(*player)) {
    warn(training_note(session.history().heading().evaluator, session.position()));
  }
}

// A file for every seat, or for some by their factions.
using Weights = std::variant<std::map<std::string, Path>, std::optional<Path>>;

template <class V>
Session<V> start(const Source<V>& position, const py::object& seed, const Word& first,
                 const Word& second, const Word& third, const Word& fourth, const std::string& all,
                 const std::variant<bool, Word>& solo, bool deals_cards, bool rolls_dice,
                 const Weights& weights) {
  using Solo = typename V::Solo;
  record::SessionSetup<V> setup{.position = position_from<V>(position),
                                .seed = read_seed(seed),
                                .deals_cards = deals_cards,
                                .rolls_dice = rolls_dice};
  const seats::PerSeat<V, Word> named{first, second, third, fourth};
  for (const auto faction : V::seats) {
    setup.players[faction] = read_seat<V>(named[faction] ? std::string(name(faction)) : "all",
                                          named[faction].value_or(all));
  }
  if (const bool* applies = std::get_if<bool>(&solo)) {
    setup.solo = *applies ? Solo::yes : Solo::no;
  } else if (const Word& word = std::get<Word>(solo)) {
    setup.solo = read_member(
        "solo", EnumSet<Solo>::range(Solo::no, Solo(text::names<Solo>().size() - 1)), *word);
  }
  const auto read = [](const Path& path) {
    return made_in_turn([&] { return game_queries::read_evaluator<V>(path); });
  };
  if (const auto* by_seat = std::get_if<0>(&weights)) {
    for (const auto& [seat, path] : *by_seat) {
      setup.seat_evaluators[read_member("weights", V::seats, seat)] = read(path);
    }
  } else if (const auto& path = std::get<1>(weights)) {
    setup.evaluator = read(*path);
  }
  std::optional<Session<V>> session;
  run_for(setup.players, {}, [&] { session.emplace(setup); });
  for (const auto player : setup.players) warn_if_searching(*session, player);
  return *session;
}

template <class V>
Session<V> parsed_session(const std::string& record) {
  return made_in_turn([&] { return Session<V>::parse(record); });
}

// Its record; with its weights, unless they are the built-in ones; or with its seats' own.
using SeatBytes = std::map<std::string, py::bytes>;
using SessionState =
    std::variant<std::string, std::pair<std::string, std::variant<py::bytes, SeatBytes>>>;

template <class V>
SessionState state_of_session(const Session<V>& session) {
  const auto bytes_of = [](const auto& evaluator) {
    return py::bytes(learn::weights_bytes(evaluator.weights().networks, evaluator.label()));
  };
  const record::Heading<V>& heading = session.history().heading();
  if (heading.evaluator != typename V::Evaluator()) {
    return std::pair(session.record(), bytes_of(heading.evaluator));
  }
  SeatBytes own;
  for (const auto seat : V::seats) {
    if (const auto& evaluator = heading.seat_evaluators[seat]) {
      own.emplace(name(seat), bytes_of(*evaluator));
    }
  }
  if (own.empty()) return session.record();
  return std::pair(session.record(), own);
}

template <class V>
Session<V> session_from_state(const SessionState& state) {
  if (const auto* record = std::get_if<std::string>(&state)) return parsed_session<V>(*record);
  const auto evaluator_of = [](const py::bytes& bytes) {
    return typename V::Evaluator(std::make_shared<const learn::Weights>(
        learn::parse_weights(std::string(bytes), V::Search::shape(), "the session's weights")));
  };
  const auto& [record, weights] = std::get<1>(state);
  auto history = parsed_session<V>(record).history();
  auto heading = history.heading();
  if (const auto* own = std::get_if<SeatBytes>(&weights)) {
    for (const auto& [seat, bytes] : *own) {
      heading.seat_evaluators[read_member("weights", V::seats, seat)] = evaluator_of(bytes);
    }
  } else {
    heading.evaluator = evaluator_of(std::get<py::bytes>(weights));
  }
  history.set_heading(heading);
  return Session<V>(history);
}

template <class V>
Moves<V> legal(const Session<V>& session, const Word& verb, const Word& space, const Word& origin) {
  const auto spaces = [](const char* keyword, const Word& word) {
    return word ? typename V::SpaceSet(read_member(keyword, V::spaces, *word)) : V::spaces;
  };
  return {session.legal({verb.value_or(""), spaces("space", space), spaces("origin", origin)})};
}

template <class V>
py::dict chances_in(const Session<V>& session) {
  warn_if_searching(session, Play::quick);
  const auto simulation = seats::simulation_of(session.history());
  seats::Evaluation<V> evaluation;
  run_unlocked([&] { evaluation = analysis::evaluate(simulation); });
  return by_faction<V>([&](auto faction) { return evaluation.wins[faction]; });
}

// Each part's inputs in turn, and then those of the whole.
template <class V>
py::object features(const Session<V>& session) {
  const record::Heading<V>& heading = session.history().heading();
  learn::Example example;
  describe_position(session.position(), {heading.non_players, heading.solo},
                    search::Offers::to_come, example);
  const learn::Shape shape = V::Search::shape();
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

template <class V>
Word winner(const Session<V>& session) {
  const auto& ending = session.history().ending();
  return ending ? Word(name(ending->winner)) : std::nullopt;
}

template <class V>
void bind_session(py::module_& module) {
  using S = const Session<V>&;
  static const std::vector<std::string> seat_names = text::names_of(V::seats);
  const auto seat = [](int at) { return py::arg(seat_names[at].c_str()) = py::none(); };
  const auto copy = [](S s) { return s; };
  const py::object none = py::none();
  auto bound = final_class<Session<V>>(
      module, class_name<V>("Session").c_str(),
      fmt::format("A game of {} that stops at every decision of yours.", V::game_title).c_str());
  add_pickling(bound, &state_of_session<V>, &session_from_state<V>);
  bound
      .def(py::init(&start<V>), "position"_a, py::kw_only(), "seed"_a = sim::default_seed, seat(0),
           seat(1), seat(2), seat(3), "all"_a = "human", "solo"_a = none, "deals_cards"_a = true,
           "rolls_dice"_a = true, "weights"_a = none,
           "Each seat is \"human\", which is you, or a built-in player; `all` fills those not "
           "given.")
      .def_static(
          "load",
          [](const Path& path) { return made_in_turn([&] { return Session<V>::load(path); }); },
          "path"_a, "Goes on with a .game file.")
      .def_static("parse", parsed_session<V>, "record"_a, "Goes on with the text of a record.")
      .def_property_readonly("over", &Session<V>::over)
      .def_property_readonly("winner", winner<V>, "None until the game is over.")
      .def_property_readonly(
          "to_act", [](S s) { return word_if(s.to_act()); },
          "None if a card or a die is due, or the game is over.")
      .def_property_readonly(
          "position", [](S s) { return s.position(); },
          "In the middle of a turn, the board as it stands.")
      .def("record", &Session<V>::record, "The game so far, as a .game file.")
      .def("legal", legal<V>, "verb"_a = none, "space"_a = none, "origin"_a = none,
           "The legal moves. The arguments narrow a faction's orders.")
      .def(
          "apply",
          [](Session<V>& s, const Move<V>& move) {
            change(s, {}, [&](Session<V>& next) { next.apply(move); });
          },
          "move"_a,
          "Then the built-in players, the deal and the dice go on until you are to move again.")
      .def(
          "apply",
          [](Session<V>& s, const std::string& steps) {
            change(s, {}, [&](Session<V>& next) { next.apply(steps); });
          },
          "move"_a, "One step or several, in the words of a record.")
      .def(
          "auto",
          [](Session<V>& s, const std::string& word) {
            const Play player = read_member("player", V::players, word);
            warn_if_searching(s, player);
            change(s, player, [&](Session<V>& next) { next.apply(player); });
          },
          "player"_a = "quick",
          "Lets a built-in player make this one choice, or deals or rolls what is due.")
      .def(
          "hand_over",
          [](Session<V>& s, const std::string& whose, const std::string& word) {
            const auto faction = read_member("faction", V::seats, whose);
            const auto player = read_seat<V>("player", word);
            warn_if_searching(s, player);
            change(s, player, [&](Session<V>& next) { next.hand_over(faction, player); });
          },
          "faction"_a, "player"_a, "Gives a seat to a built-in player, or with \"human\" to you.")
      .def("undo", &Session<V>::undo,
           "Takes back your last move and all that followed. False if there is none.")
      .def("copy", copy, "An independent game, with the same cards and dice to come.")
      .def(
          "redealt", [](S s, const py::object& seed) { return s.redealt(read_seed(seed)); },
          "seed"_a, "A copy with other cards and dice to come.")
      .def("evaluate", chances_in<V>, "Each faction's chance to win, by the evaluator.")
      .def("features", features<V>, "What the evaluator is told, as a NumPy array of float32.")
      .def("__repr__",
           [](S s) {
             return s.over() ? fmt::format("<Session: the {} won>", *winner(s))
                             : fmt::format("<Session in {}: {} to act>",
                                           V::Analysis::year_name(s.position().calendar),
                                           word_if(s.to_act()).value_or("chance"));
           })
      .def("__copy__", copy)
      .def("__deepcopy__", [](S s, const py::object& /*memo*/) { return s; });
}

}  // namespace coinsim::python
