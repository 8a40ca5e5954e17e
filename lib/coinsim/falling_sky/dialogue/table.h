// Internal. This game's part in `coinsim play`.
#pragma once

#include "coinsim/dialogue/situation.h"
#include "coinsim/dialogue/table.h"
#include "coinsim/falling_sky/analysis/analysis.h"
#include "coinsim/falling_sky/players/seats/rollout.h"
#include "coinsim/falling_sky/session.h"
#include "coinsim/io/console.h"

namespace coinsim::falling_sky {

struct Volume::Table {
  using Moves = std::vector<Move>;

  // menu.cpp. The facets are the verb, origin, Region, target, owner, Tribe and each kind of piece,
  // its own and then borrowed.
  static constexpr int facets = 6 + 2 * all_kinds.size();
  static constexpr VerbSet endings{Verb::done};
  static int value_of(const Order& order, int facet);
  static bool is_count(int facet);
  static std::string question_among(const Moves& moves);
  static std::string shared_text(const Moves& moves);
  static std::string order_note(const GameHistory& history, const Moves& moves, int facet,
                                bool is_idle);
  static std::string answer_note(const GameHistory& history, const step::Answered& answered);
  static bool could_be_idle(const Order& order) {
    return order.verb == Verb::hide || (order.verb <= Verb::rally && !order.pieces);
  }
  static bool ends_unasked(const Action& /*action*/) { return true; }
  static std::string battles_on_offer(const GameHistory& history);

  // situation.cpp
  static constexpr const char* on_deck_question =
      "Which card is on deck? Type its number or title, or winter.\n";
  static std::string what_is_allowed(const GameHistory& history);
  static std::string question_text(const GameHistory& history);
  static std::string dice_text(const GameHistory& history);
  static std::string final_score(const GameHistory& history) {
    return std::string(text::trim(victory_text(history.state())));
  }

  // narrator.cpp. From `before`, an earlier moment of the same game: each card, turn, Battle and
  // phase, with its changes. `why` adds the non-players' flowchart boxes.
  static std::string narrate(const GameHistory& before, const GameHistory& after, bool why = false);
  static std::string card_heading(const State& state);

  // set_up.cpp
  static constexpr FactionSet usual_person = Faction::romans;
  static State ask_position(io::Console& console);

  // reports.cpp. `words` are a slug, and those functions throw InputError if they name nothing.
  static std::string space_text(const State& state, const std::string& words);
  static std::string card_text(const State& state, const std::string& words);
  static std::vector<std::string> piece_words() { return all_nouns(); }
  static std::vector<std::string> other_words();
  static std::string space_word(const std::string& /*words*/) { return {}; }
  static std::span<const dialogue::Report<Volume>> reports();
  static void save_map(const std::string& path, const GameHistory& since,
                       const GameHistory& history, const std::string& game_path);

  // help.cpp
  static std::string help_text(const std::string& topic);
};

using Table = Volume::Table;

}  // namespace coinsim::falling_sky
