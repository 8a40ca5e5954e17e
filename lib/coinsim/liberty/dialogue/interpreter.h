// Internal. Carries out what the people at a table say, and lets the built-in players go on.
#pragma once

#include "coinsim/error.h"
#include "coinsim/liberty/dialogue/draw.h"
#include "coinsim/liberty/dialogue/prompts.h"
#include "coinsim/liberty/session.h"

namespace coinsim::liberty {

// Which step of a line was refused, and the game as that step met it.
struct RefusedStep : InputError {
  RefusedStep(const InputError& why, std::string_view typed, GameHistory then)
      : InputError(why),
        step(typed),
        history(std::move(then)),
        is_unknown(dynamic_cast<const UnknownWord*>(&why) != nullptr) {}

  std::string step;
  GameHistory history;
  bool is_unknown;
};

// Whether a record could have the line as it stands.
bool is_notation(std::string_view line);

// Works on its own copy of the game. After an InputError, drop it.
class Interpreter {
 public:
  explicit Interpreter(const GameHistory& history) : start_(history), history_(history) {}

  // Steps as in a record, parted by semicolons. They may be abbreviated, and a card or dice that
  // are due need no word. A person's choice that they pass over takes its default; a built-in
  // player still makes its own.
  void take(std::string_view line);
  void take(const Move& move);
  // Lets `quick` make the choice at hand, or rolls or deals it.
  void take_auto();
  void go_on();

  const GameHistory& history() const { return history_; }
  // Where the new steps begin: before the game as it was, if they had to take some back.
  const GameHistory& start() const { return start_; }
  // What the people should be told beyond the steps themselves.
  const std::string& remark() const { return remark_; }

 private:
  using Entries = std::span<const Entry>;

  void take_step(std::string_view step);
  std::vector<Entry> read_entries(const std::string& step);
  void take_draw(Draw draw);
  void take_entries(Entries entries);
  bool answer_question(Entries entries);
  bool take_up_offer(const Entry& entry);
  bool was_implied(Entries entries) const;
  void read_past_defaults(Entries entries);
  void go_back_to(const GameHistory& earlier);

  GameHistory start_;
  GameHistory history_;
  std::optional<Faction> speaker_;
  bool overruled_ = false;  // the line gave a step that the program takes itself
  std::string remark_;
};

}  // namespace coinsim::liberty
