// Internal. A player that does what a record says.
#pragma once

#include <span>

#include "coinsim/liberty/commands/action.h"
#include "coinsim/liberty/records/notation.h"

namespace coinsim::liberty {

// Throws InputError, with the line and the rule, at a step that is illegal or missing.
class Script : public Player, public TableDice, public Observer {
 public:
  // Thrown when the entries end cleanly, just as a turn is due.
  struct Ended {};

  // With an `understudy`, the entries need give only a plan: it answers what they leave open, dice
  // that they lack are left to chance, and an order that those dice have made illegal is skipped.
  Script(std::span<const Entry> entries, std::string_view path, Player* understudy = nullptr)
      : entries_(entries), path_(path), understudy_(understudy) {}

  // Takes every seat and the dice, and watches the game unless something else does.
  void take_over(Game& game);

  void act(Action& action) override;
  Answer answer(Game& game, const Question& question) override;
  void no_choice(const Question& question) override;
  int roll(int sides) override;
  void saw(const Step&, const State&) override {}

  std::span<const Entry> rest() const { return entries_; }
  void advance();
  // Complains of the next entry, which the rules had no use for.
  [[noreturn]] void fail_unused() const;
  // Names the next entry's line, or the last one's.
  [[noreturn]] void fail(std::string_view problem) const;
  bool left_to_chance() const { return left_to_chance_; }

 private:
  template <class Kind>
  const Kind* next() const {
    return entries_.empty() ? nullptr : std::get_if<Kind>(&entries_.front().step);
  }
  const Order* next_order(const Action& action) const;
  std::optional<Answer> take_reply(const Question& question);

  std::span<const Entry> entries_;
  std::string_view path_;
  Player* understudy_;
  int last_line_ = 1;
  std::string mismatch_;  // why the next entry did not answer a question that it might have
  bool left_to_chance_ = false;
};

}  // namespace coinsim::liberty
