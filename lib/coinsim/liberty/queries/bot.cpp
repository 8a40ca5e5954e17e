#include <fmt/format.h>
#include <fmt/ranges.h>

#include "coinsim/error.h"
#include "coinsim/io/log.h"
#include "coinsim/io/output.h"
#include "coinsim/liberty/notation/records/recorder.h"
#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/liberty/players/non_player/listed_dice.h"
#include "coinsim/liberty/players/non_player/non_player.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/sequence/sequence.h"
#include "coinsim/text/format.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

struct BotInput : TurnInput {
  std::optional<Solo> solo;
  FactionSet players;
  std::optional<Faction> stroke;
  std::vector<int> dice;
  std::string save_position;
};

std::vector<int> parse_dice(const std::string& list) {
  std::vector<int> dice;
  for (const std::string_view word : text::words_of(list, ", ")) {
    const auto pips = text::to_integer(word);
    if (!pips || *pips < 1 || *pips > 6) {
      throw InputError(text::quote(word) + " is no roll; use 1 to 6");
    }
    dice.push_back(static_cast<int>(*pips));
  }
  return dice;
}

// Of the players, only one that has said so pre-empts the card.
class SoloTable : public NonPlayer {
 public:
  struct PlayersStroke {};  // nobody Trumps it, so its orders are for the player to give

  explicit SoloTable(std::optional<Faction> stroke) : stroke_(stroke) {}

  void act(Action& action) override {
    if (action.terms.kind == Terms::Kind::stroke && action.faction == stroke_) {
      throw PlayersStroke{};
    }
    NonPlayer::act(action);
  }
  Answer answer(Game& game, const Question& question) override {
    if (!pre_empts(question.topic) || game.non_players.has(question.faction)) {
      return NonPlayer::answer(game, question);
    }
    return answer_of(question.topic == Topic::stroke && question.faction == stroke_);
  }

 private:
  std::optional<Faction> stroke_;
};

void check_stroke(const State& state, Faction faction) {
  if (is_winter_quarters(state.calendar.current) || !may_play_stroke(state, faction)) {
    throw InputError(fmt::format(
        "stroke: the {} need the card, their Leader on the board and to be Eligible, before anyone "
        "acts and with no Winter Quarters showing (2.3.8)",
        title(faction)));
  }
}

void play_bot_turn(Game& game) {
  const Faction faction = *faction_to_act(game.state);
  const State before = game.state;
  try {
    if (offer_strokes(game)) return end_card(game.state);
  } catch (const SoloTable::PlayersStroke&) {
    game.state = before;
    return game.tell(
        step::Reasoned{"8.3.7: no non-player Trumps it, so carry out your Brilliant Stroke", 0});
  }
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

std::string changes_as_comments(const State& before, const State& after) {
  const std::vector<std::string> lines = changes(before, after);
  return lines.empty() ? "" : fmt::format("# On the board:\n#   {}\n", fmt::join(lines, "\n#   "));
}

void write_bot_turn(const BotInput& in, const sim::Plan& plan, query::Table& out) {
  const std::optional<State> winter = in.at_winter_quarters();
  const State state = winter ? *winter : in.turn().first;
  if (in.stroke) check_stroke(state, *in.stroke);
  SoloTable table(in.stroke);
  Recorder recorder;
  ListedDice dice(in.dice);
  Game game(state);
  game.players = {&table, &table, &table, &table};
  game.non_players = all_factions - in.players;
  if (in.stroke) game.non_players -= *in.stroke;
  game.solo = solo_rule(in.solo, game.non_players);
  game.observer = &recorder;
  game.dice = {RandomStreams{plan.seed}.dice(state.calendar.cards_played()), &dice};
  game.choices = {RandomStreams{plan.seed}.choices(state.calendar.cards_played()), &dice};
  std::optional<Ending> ending;
  if (winter) {
    ending = play_card(game);
  } else {
    play_bot_turn(game);
  }
  if (!dice.unused().empty()) {
    io::log_warning(fmt::format("dice: {} not used: {}",
                                text::counted(dice.unused().size(), "roll"),
                                fmt::join(dice.unused(), ", ")));
  }
  if (!in.save_position.empty()) io::write_file(in.save_position, position_text(game.state));

  const Card card = state.calendar.current;
  std::vector<Cited> lines = step_lines(recorder.steps(), {.reasons = true});
  if (ending) {
    lines.push_back(
        {ending->by_check ? "6.1" : "6.4.3", "The game is over. " + announcement(*ending)});
  }

  out.columns({{"step"}, {"rule"}, {"text"}});
  const std::string heading =
      winter ? "" : fmt::format("card {}  # {}\n", number_of(card), title(card));
  out.text(heading + lines_text(lines) + changes_as_comments(state, game.state));
  for (int number = 0; const auto& [rule, words] : lines) {
    out.row({++number, std::string(rule), words});
  }
}

}  // namespace

query::Query bot_query() {
  query::Declare<BotInput> q(
      "bot", "The non-player's turn, with the flowchart box behind each choice (8)");
  q.example("--position 1776 --card 42");
  q.example("--position now.toml --players patriots,french --dice 4,2,5 --save-position now.toml");
  declare_turn(q);
  declare_solo(q, &BotInput::solo, "yes if just one faction plays by a player's rules");
  q.note([](const BotInput& in) { return in.assumption(); });
  q.parsed("players", &BotInput::players, read_factions, "the factions that people play").whole();
  q.choice("stroke", &BotInput::stroke, words_for(all_factions),
           "a player who plays a Brilliant Stroke, which a non-player may Trump");
  q.parsed("dice", &BotInput::dice, parse_dice,
           "your own rolls, in the order that they are called for")
      .whole();
  q.string("save_position", &BotInput::save_position, "write the position after the turn")
      .called("FILE")
      .destination();
  q.table(write_bot_turn);
  q.text_is_file(".game");
  q.note([](const BotInput& in) {
    return in.players
               ? "Any choice above that falls to a player is made as a non-player would make it."
               : "";
  });
  return q;
}

}  // namespace coinsim::liberty
