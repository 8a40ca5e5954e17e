// Internal. This game's part in `coinsim play`.
#pragma once

#include "coinsim/dialogue/situation.h"
#include "coinsim/dialogue/table.h"
#include "coinsim/io/console.h"
#include "coinsim/liberty/analysis/analysis.h"
#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/session.h"

namespace coinsim::liberty {

using dialogue::at_offer;
using dialogue::default_step;

struct Volume::Table {
  using Moves = std::vector<Move>;

  // set_up.cpp
  static constexpr FactionSet usual_person = Faction::patriots;
  static State ask_position(io::Console& console);

  // menu.cpp. The facets are the verb, space, origin, each kind of piece, the number and the flag.
  static constexpr int facets = 5 + all_pieces.size();
  static constexpr VerbSet endings{Verb::then, Verb::done};
  static int value_of(const Order& order, int facet);
  static bool is_count(int facet);
  static std::string question_among(const Moves& moves);
  static std::string shared_text(const Moves& moves);
  static std::string order_note(const GameHistory& history, const Moves& moves, int facet,
                                bool is_idle);
  static std::string answer_note(const GameHistory& history, const step::Answered& answered);
  static bool could_be_idle(const Order& /*order*/) { return true; }
  static bool ends_unasked(const Action& action) { return !action.is_granted(); }

  // situation.cpp
  static constexpr const char* on_deck_question =
      "Which Event did Winter Quarters change places with?\n";
  static std::string what_is_allowed(const GameHistory& history);
  static std::string question_text(const GameHistory& history);
  static std::string dice_text(const GameHistory& history);
  static std::string final_score(const GameHistory& history);

  // narrator.cpp. From `before`, an earlier moment of the same game: each card, turn, Battle and
  // phase, with its changes. `why` adds the non-players' flowchart boxes.
  static std::string narrate(const GameHistory& before, const GameHistory& after, bool why = false);
  static std::string card_heading(const State& state);

  // look_up.cpp. `words` are a slug. These throw InputError if they name nothing.
  static std::string space_text(const State& state, const std::string& words);
  static std::string card_text(const State& state, const std::string& words);
  static std::vector<std::string> piece_words() { return all_piece_words(); }
  static std::vector<std::string> other_words() {
    return {"from", "to", "alone", "first", "squadron", "resources", "available"};
  }
  static std::string space_word(const std::string& words) {
    const auto space = named<Space>(words);
    return space ? std::string(name(*space)) : "";
  }

  // help.cpp
  static std::string help_text(const std::string& topic);

  // reports.cpp
  static std::span<const dialogue::Report<Volume>> reports();

  // live_map.cpp. It marks what has happened since the earlier moment.
  static void save_map(const std::string& path, const GameHistory& since,
                       const GameHistory& history, const std::string& game_path);
};

using Table = Volume::Table;

}  // namespace coinsim::liberty
