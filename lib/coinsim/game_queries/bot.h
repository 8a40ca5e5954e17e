// Internal. `bot`, for any volume.
#pragma once

#include "coinsim/game_queries/players.h"
#include "coinsim/io/log.h"
#include "coinsim/record/listed_dice.h"
#include "coinsim/record/recorder.h"

namespace coinsim::game_queries {

template <class V>
struct BotInput : TurnInput<V> {
  std::optional<typename V::Solo> solo;
  typename V::FactionSet players;
  std::vector<int> dice;
  std::string save_position;
};

inline std::vector<int> parse_dice(const std::string& list) {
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

// `player` takes every seat. It plays the whole card if that is a Round, and otherwise `play_turn`.
template <class V>
void write_bot_turn(const BotInput<V>& in, const typename V::State& state, Player<V>& player,
                    typename V::FactionSet non_players, const sim::Plan& plan, query::Table& out,
                    auto play_turn) {
  const auto card = state.calendar.current;
  const int played = state.calendar.cards_played();
  Recorder<V> recorder;
  ListedDice dice(in.dice);
  auto game = seated_game<V>(state, {non_players, solo_rule(in.solo, non_players)});
  game.players.fill(&player);
  game.observer = &recorder;
  game.dice = {RandomStreams{plan.seed}.dice(played), &dice};
  game.choices = {RandomStreams{plan.seed}.choices(played), &dice};
  std::optional<typename V::Ending> ending;
  starts_round(card) ? void(ending = play_card(game)) : play_turn(game);
  if (!dice.unused().empty()) {
    io::log_warning(fmt::format("dice: {} not used: {}",
                                text::counted(dice.unused().size(), "roll"),
                                fmt::join(dice.unused(), ", ")));
  }
  if (!in.save_position.empty()) {
    io::write_file(in.save_position, position_text(game.state), io::Transaction::Purpose::update);
  }

  std::vector<Cited> lines = step_lines(recorder.steps(), {.reasons = true});
  if (ending) {
    lines.push_back({ending->by_check ? "6.1" : V::Queries::final_scoring_rule,
                     "The game is over. " + announcement(*ending)});
  }
  const std::vector<std::string> changed = changes(state, game.state);
  const std::string next = needs_card_on_deck(state.calendar) && !starts_round(card)
                               ? next_line(state.calendar.next)
                               : "";
  out.columns({{"step"}, {"rule"}, {"text"}});
  out.text((starts_round(card) ? "" : fmt::format("card {}  # {}\n", index(card), title(card))) +
           next + lines_text(lines) +
           (changed.empty()
                ? ""
                : fmt::format("# On the board:\n#   {}\n", fmt::join(changed, "\n#   "))));
  for (int number = 0; const auto& [rule, words] : lines) {
    out.row({++number, std::string(rule), words});
  }
}

template <class V>
void declare_bot(auto& q, auto write) {
  using In = BotInput<V>;
  declare_turn<V>(q);
  declare_solo<V>(q, &In::solo, "yes if just one faction plays by a player's rules");
  q.note([](const In& in) { return in.assumption(); });
  q.parsed("players", &In::players, read_factions<V>, "the factions that people play").whole();
  q.parsed("dice", &In::dice, parse_dice, "your own rolls, in the order that they are called for")
      .whole();
  q.string("save_position", &In::save_position, "write the position after the turn")
      .called("FILE")
      .destination();
  q.table(write);
  q.text_is_file(".game");
  q.note([](const In& in) {
    return in.players
               ? "Any choice above that falls to a player is made as a non-player would make it."
               : "";
  });
}

}  // namespace coinsim::game_queries
