// Internal. Does what a record says, for every faction and the dice.
#pragma once

#include <span>

#include "coinsim/liberty/notation/records/notation.h"
#include "coinsim/liberty/rules/moves/pending_step.h"

namespace coinsim::liberty {

// Reads orders, answers and dice, and fills in what they leave out. Throws InputError, with the
// line and the rule, at a step that is illegal or missing.
class Script : public AllSeats, public Observer {
 public:
  // What happens when the entries run out.
  struct Close {
    bool by_default = true;          // choices that have a default take it
    AllSeats* afterwards = nullptr;  // makes the rest; without one they are missing
    bool fills_gaps = false;         // it also gives what is missing before then
  };

  // With no `path`, a message names no line.
  Script(std::span<const Entry> entries, std::string_view path, Close close, int last_line = 1)
      : entries_(entries), path_(path), close_(close), last_line_(last_line) {}

  void act(Action& action) override;
  Answer answer(Game& game, const Question& question) override;
  void no_choice(const Question& question) override;
  int roll(int sides) override;
  // A question with one answer is put only in a watched game.
  void saw(const Step&, const State&) override {}

  // Complains of any entry that the rules had no use for.
  void check_all_used() const;

 private:
  template <class Kind>
  const Kind* next() const {
    return entries_.empty() ? nullptr : std::get_if<Kind>(&entries_.front().step);
  }
  bool hands_over(bool has_default) const {
    if (close_.fills_gaps && !has_default) return true;
    return entries_.empty() && close_.afterwards != nullptr && !(has_default && close_.by_default);
  }
  const Order* next_order(const Action& action) const;
  std::optional<Answer> take_reply(const Question& question);
  void give(Action& action, const Order& order);
  void advance();
  // Names the next entry's line, or the last one's.
  [[noreturn]] void fail(std::string_view problem) const;

  std::span<const Entry> entries_;
  std::string_view path_;
  Close close_;
  int last_line_;
  std::string mismatch_;  // why the next entry did not answer a question that it might have
};

// What the game waits for, with its rule, and the answers if it is a question.
std::string what_is_due(const PendingStep& pending);

// "my.game:12: " and the problem, or the problem alone if there is no path.
[[noreturn]] void fail_at(std::string_view path, int line, std::string_view problem);

}  // namespace coinsim::liberty
