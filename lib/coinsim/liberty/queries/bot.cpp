#include <fmt/core.h>

#include "coinsim/error.h"
#include "coinsim/io/output.h"
#include "coinsim/liberty/board/cards.h"
#include "coinsim/liberty/bots/listed_dice.h"
#include "coinsim/liberty/bots/non_player.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/liberty/records/record.h"
#include "coinsim/liberty/sequence/sequence.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

struct BotInput : TurnInput {
  FactionSet players;
  std::vector<int> dice;
  std::string save_position;
};

std::vector<int> parse_dice(const std::string& list) {
  std::vector<int> dice;
  for (const std::string_view word : text::split(list, ", ")) {
    if (word.empty()) continue;
    const auto pips = text::to_integer(word);
    if (!pips || *pips < 1 || *pips > 6) {
      throw InputError(text::quote(word) + " is no roll; use 1 to 6");
    }
    dice.push_back(static_cast<int>(*pips));
  }
  return dice;
}

// Who may pre-empt the card is asked of the non-players only.
class SoloTable : public NonPlayer {
 public:
  Answer answer(Game& game, const Question& question) override {
    const bool pre_empts = question.topic == Topic::stroke || question.topic == Topic::treaty;
    if (pre_empts && !game.non_players.has(question.faction)) return Answer::no;
    return NonPlayer::answer(game, question);
  }
};

void play_bot_turn(Game& game) {
  const Faction faction = *faction_to_act(game.state);
  if (offer_strokes(game)) return end_card(game.state);
  if (!game.non_players.has(faction)) {
    throw InputError(fmt::format(
        "faction: the {} are to act, and are among the players; no non-player pre-empts them",
        title(faction)));
  }
  take_turn(game, faction, turn_terms(game.state, faction, true));
  // With nobody left to act, this only adjusts Eligibility and discards the card.
  game.observer = nullptr;
  if (!faction_to_act(game.state)) play_card(game);
}

void write_bot_turn(const BotInput& in, const sim::Plan& plan, query::Table& out) {
  const std::optional<State> winter = in.at_winter_quarters();
  const State state = winter ? *winter : in.turn().first;
  SoloTable table;
  Recorder recorder;
  ListedDice dice(in.dice);
  Game game(state);
  game.players = {&table, &table, &table, &table};
  game.non_players = all_factions - in.players;
  game.solo = solo_rule(in.solo, game.non_players);
  game.observer = &recorder;
  game.dice = {Luck{plan.seed}.dice(state.calendar.cards_played()), &dice};
  game.choices = {Luck{plan.seed}.choices(state.calendar.cards_played()), &dice};
  std::optional<Ending> ending;
  if (winter) {
    ending = play_card(game);
  } else {
    play_bot_turn(game);
  }
  if (!in.save_position.empty()) io::write_file(in.save_position, position_text(game.state));

  const Card card = state.calendar.current;
  std::string steps = recorder.steps(Recorder::Reasons::as_comments);
  if (ending) {
    steps += fmt::format("  # {}: The game is over. {}\n", ending->by_check ? "6.1" : "6.4.3",
                         announcement(*ending));
  }

  out.columns({{"step"}, {"rule"}, {"text"}});
  out.text(winter ? steps : fmt::format("card {}  # {}\n{}", number_of(card), title(card), steps));
  int number = 0;
  for (const std::string_view line : text::split(text::trim(steps), "\n")) {
    const std::size_t colon = line.starts_with('#') ? line.find(':') : 0;
    out.row({++number, colon == 0 ? "" : std::string(line.substr(2, colon - 2)),
             std::string(colon == 0 ? line : line.substr(colon + 2))});
  }
}

}  // namespace

query::Query bot_query() {
  query::Declare<BotInput> q(
      "bot", "The non-player's turn, with the flowchart box behind each choice (8)");
  q.example("--position 1776 --card 42");
  q.example("--position now.toml --players patriots,french --dice 4,2,5 --save-position now.toml");
  declare_turn(q);
  q.parsed("players", &BotInput::players, read_factions, "the factions that people play").whole();
  q.parsed("dice", &BotInput::dice, parse_dice,
           "your own rolls, in the order that they are called for")
      .whole();
  q.string("save_position", &BotInput::save_position, "write the position after the turn")
      .called("FILE")
      .destination();
  q.table(write_bot_turn);
  q.note([](const BotInput& in) {
    return in.players
               ? "Any choice above that falls to a player is made as a non-player would make it."
               : "";
  });
  return q;
}

}  // namespace coinsim::liberty
