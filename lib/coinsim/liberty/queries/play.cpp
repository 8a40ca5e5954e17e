#include <fmt/format.h>

#include <random>

#include "coinsim/base/os.h"
#include "coinsim/error.h"
#include "coinsim/io/log.h"
#include "coinsim/io/transaction.h"
#include "coinsim/liberty/dialogue/dialogue.h"
#include "coinsim/liberty/dialogue/set_up.h"
#include "coinsim/liberty/pictures/pages.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/liberty/session/automatic.h"

namespace coinsim::liberty {
namespace {

// A Play, or a person.
enum class Seat : std::int8_t { human = -1 };

struct PlayInput {
  std::optional<std::string> file;
  std::optional<SharedPosition> position;
  PerFaction<std::optional<Seat>> seats;
  std::optional<Seat> all;
  std::optional<Solo> solo;
  std::optional<bool> deals_cards;
  std::optional<bool> rolls_dice;
  std::optional<std::uint64_t> seed;
  Evaluator evaluator;
  SeatEvaluators seat_evaluators;
  bool why = false;
  std::string map;
};

std::optional<Play> player_in(Seat seat) {
  return seat == Seat::human ? std::nullopt : std::optional(static_cast<Play>(seat));
}

std::uint64_t fresh_seed() { return std::random_device{}(); }

bool names_a_seat(const PlayInput& in) {
  return in.all || std::ranges::any_of(in.seats.values, [](auto seat) { return seat.has_value(); });
}

// Those that the flags do not name stay as they are.
void take_seats(const PlayInput& in, PerFaction<std::optional<Play>>& players) {
  for (const Faction faction : all_factions) {
    if (const auto seat = in.seats[faction] ? in.seats[faction] : in.all) {
      players[faction] = player_in(*seat);
    }
  }
}

// It asks for what the flags leave out. With a position and no terminal, there is nobody to ask.
GameHistory new_game(const PlayInput& in, io::Console& console) {
  SessionSetup setup{
      .position = in.position ? PositionInput{*in.position}.at_rest() : ask_position(console),
      .solo = in.solo,
      .seed = in.seed ? *in.seed : fresh_seed()};
  std::ranges::fill(setup.players.values, Play::non_player);
  take_seats(in, setup.players);
  const bool asks = !names_a_seat(in) && (!in.position || os::is_terminal(os::standard_input));
  if (asks) setup.players = ask_players(console);
  const bool has_box = !asks || in.deals_cards || in.rolls_dice || ask_has_box(console);
  setup.deals_cards = in.deals_cards.value_or(!has_box);
  setup.rolls_dice = in.rolls_dice.value_or(!has_box);
  setup.evaluator = in.evaluator;
  setup.seat_evaluators = in.seat_evaluators;
  return GameHistory(heading_of(setup));
}

void change_seats(const PlayInput& in, GameHistory& history) {
  Heading heading = history.heading();
  PerFaction<std::optional<Play>> players;
  for (const Faction faction : all_factions) players[faction] = player_of(heading, faction);
  const auto as_saved = players;
  take_seats(in, players);
  if (players == as_saved && in.solo.value_or(heading.solo) == heading.solo) return;
  const FactionSet non_players = name_players(heading, players);
  heading.by_hand = {};
  const Seating before{heading.non_players, heading.solo};
  const Seating after{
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

GameHistory resumed_game(const PlayInput& in, GameHistory history) {
  Heading heading = history.heading();
  const auto check = [&](std::string_view flag, const auto& given, const auto& held) {
    if (given && *given != held) {
      io::log_warning(fmt::format("--{} is not used: the game keeps what it began with", flag));
    }
  };
  if (in.position) check("position", std::optional<State>(**in.position), heading.start);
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

void check_map(const PlayInput& in, const GameFile& file) {
  const io::Destination map(in.map);
  if (map.path == io::Destination(file.path()).path) {
    throw InputError("map: must be another file than the game");
  }
  if (io::Transaction::current()->has_read(in.map)) {
    throw InputError("map: writing " + in.map + " would overwrite an input; choose another name");
  }
  io::Lock::require_free(map);
}

void play_file(const PlayInput& in, io::Console& console) {
  GameFile file(in.file ? *in.file : ask_file_name(console));
  const std::optional<GameHistory> saved = file.load();
  if (!in.map.empty()) check_map(in, file);
  const GameHistory history = saved ? resumed_game(in, *saved) : new_game(in, console);
  const std::string note = training_note(in.evaluator, history.state());
  if (!note.empty()) console.write(note + '\n');
  play_at_table(history, file, console, in.why, in.map);
}

}  // namespace

query::Query play_query() {
  query::Declare<PlayInput> q("play", "Run a game at the table, with menus, non-players and hints");
  q.example("");
  q.example("solo.game --position 1776 --patriots human");
  q.example("solo.game --position 1778 --british human --all quick --cards dealt --dice rolled");
  q.example("solo.game --french casual");
  q.string(
       "file", &PlayInput::file,
       "the .game file to start or to resume. With none, the program asks how to set the game up")
      .called("FILE")
      .positional();
  q.parsed("position", &PlayInput::position, share_position,
           "where a new game starts: 1775, 1776, 1778, a position file or a record")
      .called("FILE");
  std::vector<query::Word> seats{{"human", Seat::human}};
  for (int play = 0; const std::string_view player : names<Play>()) {
    seats.emplace_back(player, play++);
  }
  for (const Faction faction : all_factions) {
    q.choice(
        std::string(name(faction)),
        [faction](PlayInput & in) -> auto& { return in.seats[faction]; }, seats,
        "who plays the " + title(faction));
  }
  q.choice("all", &PlayInput::all, seats, "who plays each faction that is not given")
      .by_default("non-player");
  declare_solo(q, &PlayInput::solo, "yes if just one faction plays by a player's rules");
  q.choice("cards", &PlayInput::deals_cards, {"table", "dealt"},
           "type the cards that you draw, or have them dealt")
      .by_default("table");
  q.choice("dice", &PlayInput::rolls_dice, {"table", "rolled"},
           "type the dice that you roll, or have them rolled")
      .by_default("table");
  q.integer("seed", &PlayInput::seed, 0, std::int64_t{1} << 53,
            "for the deal, the dice and the built-in players; by default a fresh one");
  declare_weights(q);
  q.flag("why", &PlayInput::why, "show the non-players' flowchart boxes as they move");
  q.parsed(
       "map", &PlayInput::map,
       [](const std::string& path) { return is_page(path) ? path : io::picture_name(path); },
       "a page (.html) or picture of the board, kept up with the game")
      .called("FILE");
  q.dialogue(play_file);
  return q;
}

}  // namespace coinsim::liberty
