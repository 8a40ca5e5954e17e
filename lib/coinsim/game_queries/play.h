// Internal. `play`, for any volume: starting a game, or going on with one.
#pragma once

#include <random>

#include "coinsim/base/os.h"
#include "coinsim/dialogue/asking.h"
#include "coinsim/dialogue/dialogue.h"
#include "coinsim/game_queries/players.h"
#include "coinsim/io/log.h"
#include "coinsim/io/transaction.h"

namespace coinsim::game_queries {

using namespace dialogue;

// A Play, or a person.
enum class Seat : std::int8_t { human = -1 };

template <class V>
struct PlayInput {
  std::optional<std::string> file;
  std::optional<SharedPosition<V>> position;
  typename V::template PerFaction<std::optional<Seat>> seats;
  std::optional<Seat> all;
  std::optional<typename V::Solo> solo;
  std::optional<bool> deals_cards;
  std::optional<bool> rolls_dice;
  std::optional<std::uint64_t> seed;
  typename V::Evaluator evaluator;
  typename V::template PerFaction<std::optional<typename V::Evaluator>> seat_evaluators;
  bool why = false;
  std::string map;
};

inline std::optional<Play> player_in(Seat seat) {
  return seat == Seat::human ? std::nullopt : std::optional(static_cast<Play>(seat));
}

inline std::uint64_t fresh_seed() { return std::random_device{}(); }

template <class V>
bool names_a_seat(const PlayInput<V>& in) {
  return in.all || std::ranges::any_of(in.seats.values, [](auto seat) { return seat.has_value(); });
}

// Those that the flags do not name stay as they are.
template <class V>
void take_seats(const PlayInput<V>& in, Players<V>& players) {
  for (const auto faction : V::seats) {
    if (const auto seat = in.seats[faction] ? in.seats[faction] : in.all) {
      players[faction] = player_in(*seat);
    }
  }
}

template <class V>
Players<V> ask_players(io::Console& console) {
  console.write(fmt::format("\nWhich factions will people play? Name any of {}, or all.\n",
                            text::listed(text::names_of(V::seats))));
  const auto people = ask_factions(console, "people", V::Table::usual_person, V::seats);
  Players<V> players;
  if (people == V::seats) return players;
  std::vector<Offered> opponents{{"non-player", "the rulebook's flowcharts"},
                                 {"casual", "plays by a player's rules, like a newcomer"},
                                 {"quick", "plays well"},
                                 {"strong", "plays better, and takes a moment to think"}};
  const std::size_t others =
      V::players.has(Play::quick) ? ask_choice(console, "Who plays the others?", opponents) : 0;
  for (const auto faction : V::seats - people) {
    players[faction] = text::named<Play>(opponents[others].word);
  }
  return players;
}

// It asks for what the flags leave out. With a position and no terminal, there is nobody to ask.
template <class V>
GameHistory<V> new_game(const PlayInput<V>& in, io::Console& console) {
  SessionSetup<V> setup{.position = in.position ? PositionInput<V>{*in.position}.at_rest()
                                                : V::Table::ask_position(console),
                        .solo = in.solo,
                        .seed = in.seed ? *in.seed : fresh_seed()};
  std::ranges::fill(setup.players.values, Play::non_player);
  take_seats(in, setup.players);
  const bool asks = !names_a_seat(in) && (!in.position || os::is_terminal(os::standard_input));
  if (asks) setup.players = ask_players<V>(console);
  const bool has_box = !asks || in.deals_cards || in.rolls_dice || ask_has_box(console);
  setup.deals_cards = in.deals_cards.value_or(!has_box);
  setup.rolls_dice = in.rolls_dice.value_or(!has_box);
  setup.evaluator = in.evaluator;
  setup.seat_evaluators = in.seat_evaluators;
  return GameHistory<V>(heading_of(setup));
}

template <class V>
void change_seats(const PlayInput<V>& in, GameHistory<V>& history) {
  Heading<V> heading = history.heading();
  Players<V> players = players_of(heading);
  const auto as_saved = players;
  take_seats(in, players);
  if (players == as_saved && in.solo.value_or(heading.solo) == heading.solo) return;
  const auto non_players = name_players(heading, players);
  heading.by_hand = {};
  const Seating<V> before{heading.non_players, heading.solo};
  const Seating<V> after{
      non_players, solo_rule(!in.solo && non_players == before.non_players ? before.solo : in.solo,
                             non_players)};
  if (after != before && (history.ending() || !history.at_rest())) {
    throw InputError(
        history.ending()
            ? "the game is over, so no seat can change; start a new one under another name"
            : "a seat can change only between turns. Resume without that option, and finish or "
              "undo the turn first");
  }
  history.set_heading(heading);
  if (after != before) history.reseat(after);
}

template <class V>
GameHistory<V> resumed_game(const PlayInput<V>& in, GameHistory<V> history) {
  Heading<V> heading = history.heading();
  const auto check = [&](std::string_view flag, const auto& given, const auto& held) {
    if (given && *given != held) {
      io::log_warning(fmt::format("--{} is not used: the game keeps what it began with", flag));
    }
  };
  if (in.position) {
    check("position", std::optional<typename V::State>(**in.position), heading.start);
  }
  check("cards", in.deals_cards, heading.deals_cards);
  check("dice", in.rolls_dice, heading.rolls_dice);
  if (!heading.seed) heading.seed = in.seed ? *in.seed : fresh_seed();
  check("seed", in.seed, *heading.seed);
  heading.evaluator = in.evaluator;
  heading.seat_evaluators = in.seat_evaluators;
  history.set_heading(heading);
  change_seats(in, history);
  return history;
}

template <class V>
void check_map(const PlayInput<V>& in, const GameFile<V>& file) {
  if (io::Destination(in.map).path == io::Destination(file.path()).path) {
    throw InputError("map: must be another file than the game");
  }
  io::Transaction::current()->claim(in.map);
}

template <class V>
void play_file(const PlayInput<V>& in, io::Console& console) {
  GameFile<V> file(in.file ? *in.file : ask_file_name(console, V::game_title));
  const std::optional<GameHistory<V>> saved = file.load();
  if (!in.map.empty()) check_map(in, file);
  const GameHistory<V> history = saved ? resumed_game(in, *saved) : new_game(in, console);
  const std::string note = evaluator_note(Lineup<V>{.evaluator = in.evaluator}, history.state());
  if (!note.empty()) console.write(note + '\n');
  Dialogue<V>(history, file, console, in.why, in.map).run();
}

template <class V>
query::Query play_query(std::initializer_list<const char*> examples) {
  query::Declare<PlayInput<V>> q("play",
                                 "Run a game at the table, with menus, non-players and hints");
  q.example("");
  for (const char* example : examples) q.example(example);
  q.string(
       "file", &PlayInput<V>::file,
       "the .game file to start or to resume. With none, the program asks how to set the game up")
      .called("FILE")
      .positional();
  q.parsed("position", &PlayInput<V>::position, share_position<V>,
           "where a new game starts: " + position_sources<V>())
      .called("FILE");
  std::vector<query::Word> seats{{"human", Seat::human}};
  for (const Play player : V::players) seats.emplace_back(name(player), player);
  for (const auto faction : V::seats) {
    q.choice(
        std::string(name(faction)),
        [faction](PlayInput<V> & in) -> auto& { return in.seats[faction]; }, seats,
        "who plays the " + title(faction));
  }
  q.choice("all", &PlayInput<V>::all, seats, "who plays each faction that is not given")
      .by_default("non-player");
  declare_solo<V>(q, &PlayInput<V>::solo, "yes if just one faction plays by a player's rules");
  q.choice("cards", &PlayInput<V>::deals_cards, {"table", "dealt"},
           "type the cards that you draw, or have them dealt")
      .by_default("table");
  q.choice("dice", &PlayInput<V>::rolls_dice, {"table", "rolled"},
           "type the dice that you roll, or have them rolled")
      .by_default("table");
  q.integer("seed", &PlayInput<V>::seed, 0, std::int64_t{1} << 53,
            "for the deal, the dice and the built-in players; by default a fresh one");
  declare_weights<V>(q);
  q.flag("why", &PlayInput<V>::why, "show the non-players' flowchart boxes as they move");
  q.parsed(
       "map", &PlayInput<V>::map,
       [](const std::string& path) { return io::is_page(path) ? path : io::picture_name(path); },
       "a page (.html) or picture of the board, kept up with the game")
      .called("FILE");
  q.dialogue(play_file<V>);
  return q;
}

}  // namespace coinsim::game_queries
