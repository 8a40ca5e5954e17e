#include <fmt/format.h>

#include <random>

#include "coinsim/error.h"
#include "coinsim/io/log.h"
#include "coinsim/io/transaction.h"
#include "coinsim/liberty/dialogue/dialogue.h"
#include "coinsim/liberty/pictures/pages.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/liberty/session/automatic.h"

namespace coinsim::liberty {
namespace {

// A Play, or a person.
enum class Seat : std::int8_t { human = -1 };

struct PlayInput {
  std::string file;
  std::optional<SharedPosition> position;
  PerFaction<std::optional<Seat>> seats;
  std::optional<Seat> all;
  std::optional<Solo> solo;
  std::optional<bool> deals_cards;
  std::optional<bool> rolls_dice;
  std::optional<std::uint64_t> seed;
  Evaluator evaluator;
  bool why = false;
  std::string map;
};

std::optional<Play> player_in(Seat seat) {
  return seat == Seat::human ? std::nullopt : std::optional(static_cast<Play>(seat));
}

std::uint64_t fresh_seed() { return std::random_device{}(); }

GameHistory new_game(const PlayInput& in) {
  if (!in.position) {
    throw InputError(
        fmt::format("{} is a new game, so give --position: 1775, 1776, 1778 or a file", in.file));
  }
  SessionSetup setup{.position = PositionInput{*in.position}.at_rest(),
                     .solo = in.solo,
                     .seed = in.seed ? *in.seed : fresh_seed(),
                     .deals_cards = in.deals_cards.value_or(false),
                     .rolls_dice = in.rolls_dice.value_or(false)};
  for (const Faction faction : all_factions) {
    const auto seat = in.seats[faction] ? in.seats[faction] : in.all;
    setup.players[faction] = seat ? player_in(*seat) : Play::non_player;
  }
  setup.evaluator = in.evaluator;
  return GameHistory(heading_of(setup));
}

GameHistory resumed_game(const PlayInput& in, GameHistory history) {
  Heading heading = history.heading();
  const auto check = [&](std::string_view flag, const auto& given, const auto& held) {
    if (given && *given != held) {
      io::log_warning(fmt::format("--{} is not used: {} keeps what it began with", flag, in.file));
    }
  };
  if (in.position) check("position", std::optional<State>(**in.position), heading.start);
  for (const Faction faction : all_factions) {
    const auto player = player_of(heading, faction);
    const Seat seat = player ? static_cast<Seat>(*player) : Seat::human;
    check(in.seats[faction] ? name(faction) : "all", in.seats[faction] ? in.seats[faction] : in.all,
          seat);
  }
  check("solo", in.solo, heading.solo);
  check("cards", in.deals_cards, heading.deals_cards);
  check("dice", in.rolls_dice, heading.rolls_dice);
  if (!heading.seed) heading.seed = in.seed ? *in.seed : fresh_seed();
  check("seed", in.seed, *heading.seed);
  heading.evaluator = in.evaluator;
  history.set_heading(heading);
  return history;
}

void check_map(const PlayInput& in) {
  const io::Destination map(in.map);
  if (map.path == io::Destination(in.file).path) {
    throw InputError("map: must be another file than the game");
  }
  if (io::Transaction::current()->has_read(in.map)) {
    throw InputError("map: writing " + in.map + " would overwrite an input; choose another name");
  }
  io::Lock::require_free(map);
}

void play_file(const PlayInput& in, io::Console& console) {
  GameFile file(in.file);
  const std::optional<GameHistory> saved = file.load();
  if (!in.map.empty()) check_map(in);
  const GameHistory history = saved ? resumed_game(in, *saved) : new_game(in);
  const std::string note = training_note(in.evaluator, history.state());
  if (!note.empty()) console.write(note + '\n');
  play_at_table(history, file, console, in.why, in.map);
}

}  // namespace

query::Query play_query() {
  query::Declare<PlayInput> q("play", "Run a game at the table, with menus, non-players and hints");
  q.example("solo.game --position 1776 --patriots human");
  q.example("solo.game --position 1778 --british human --all quick --cards dealt --dice rolled");
  q.example("solo.game");
  q.string("file", &PlayInput::file,
           "the .game file to start, or to resume with the seats and settings that it holds")
      .called("FILE")
      .positional()
      .required();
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
  declare_weights(q, &PlayInput::evaluator);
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
