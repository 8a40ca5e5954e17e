// Internal. Does what a record says, for every faction and the dice.
#pragma once

#include "coinsim/record/notation.h"
#include "coinsim/record/pending_step.h"

namespace coinsim::record {

// "my.game:12: " and the problem, or the problem alone if there is no path.
[[noreturn]] inline void fail_at(std::string_view path, int line, std::string_view problem) {
  throw InputError(path.empty() ? std::string(problem)
                                : fmt::format("{}:{}: {}", path, line, problem));
}

std::string options_text(const auto& question) {
  std::vector<std::string> words;
  for (const Answer option : question.options) words.push_back(answer_text(question.topic, option));
  return text::either(words);
}

std::string missing_answer(const auto& question) {
  return fmt::format("{} is missing; write \"{}: {}\" and {}", meaning_of(question.topic).text(),
                     name(question.faction), word_for(question.topic), options_text(question));
}

// What the game waits for, with its rule, and the answers if it is a question.
template <class V>
std::string what_is_due(const PendingStep<V>& pending) {
  switch (pending.kind) {
    case Due::order:
      return fmt::format("2.3.2: the {} are to {}", title(*pending.faction()),
                         pending.between_turns() ? "act or pass" : "give an order");
    case Due::question: return missing_answer(*pending.question);
    case Due::die: return V::Notation::missing_die;
    case Due::card: return "2.2: name the card first, as in \"card 56\"";
    case Due::on_deck: return V::Notation::missing_on_deck;
    default: return "6.1: the game is over";
  }
}

// Reads orders, answers and dice, and fills in what they leave out. Throws InputError, with the
// line and the rule, at a step that is illegal or missing.
template <class V>
class Script : public AllSeats<V>, public Observer<V> {
 public:
  using Action = typename V::Action;
  using Order = typename V::Order;
  using Question = typename V::Question;

  // What happens when the entries run out.
  struct Close {
    bool by_default = true;             // choices that have a default take it
    AllSeats<V>* afterwards = nullptr;  // makes the rest; without one they are missing
    bool fills_gaps = false;            // it also gives what is missing before then
  };

  // With no `path`, a message names no line.
  Script(std::span<const Entry<V>> entries, std::string_view path, Close close, int last_line = 1)
      : entries_(entries), path_(path), close_(close), last_line_(last_line) {}

  void act(Action& action) override {
    while (!action.finished() && !action.game.halted()) {
      if (!action.is_granted() && next<Reply<V>>() != nullptr) action.game.ask_what_waits();
      const Order* order = next_order(action);
      if (order == nullptr || action.game.halted()) break;
      give(action, *order);
    }
    if (action.finished() || action.game.halted()) return;

    const Order done{V::Verb::done};
    const Refusal refusal = action.check(done).refusal;
    if (entries_.empty() && hands_over(!refusal)) return close_.afterwards->act(action);
    if (!refusal) return action.execute(done);
    if (action.begun()) fail_at(path_, last_line_, refusal.reason);
    if (next<Ordered<V>>() == nullptr) check_all_used();
    if (!action.is_turn()) fail_at(path_, last_line_, refusal.reason);
    fail(fmt::format("2.3.2: the {} are to act or pass", title(action.faction)));
  }

  Answer answer(typename V::Game& game, const Question& question) override {
    if (const auto answer = take_reply(question)) {
      if (open_answers(game, question).has(*answer)) return *answer;
      fail_at(path_, last_line_, V::Notation::dead_end);
    }
    if (hands_over(question.usual.has_value())) return close_.afterwards->answer(game, question);
    if (question.usual) return *question.usual;
    fail(missing_answer(question));
  }

  void no_choice(const Question& question) override { take_reply(question); }

  int roll(int sides) override {
    if (const auto* rolled = next<Rolled>()) {
      advance();
      return rolled->pips;
    }
    if (hands_over(false)) return close_.afterwards->roll(sides);
    fail(V::Notation::missing_die);
  }

  // A question with one answer is put only in a watched game.
  void saw(const Step<V>&, const typename V::State&) override {}

  // Complains of any entry that the rules had no use for.
  void check_all_used() const {
    if (const auto* ordered = next<Ordered<V>>()) {
      fail(fmt::format("2.3.4: the {} have no action here", title(ordered->faction)));
    }
    if (const auto* reply = next<Reply<V>>()) {
      for (const auto topic : V::Notation::topics) {
        if (!V::pre_empts(topic) || word_for(topic) != reply->word) continue;
        fail(fmt::format("{}: {} cannot be played now", meaning_of(topic).rule,
                         V::Notation::offered(topic)));
      }
      fail(fmt::format("2.3: no rule asks for \"{}\" here", reply->word));
    }
    if (!entries_.empty()) fail(V::Notation::spare_die);
  }

 private:
  template <class Kind>
  const Kind* next() const {
    return entries_.empty() ? nullptr : std::get_if<Kind>(&entries_.front().step);
  }

  bool hands_over(bool has_default) const {
    if (close_.fills_gaps && !has_default) return true;
    return entries_.empty() && close_.afterwards != nullptr && !(has_default && close_.by_default);
  }

  // A granted action ends at the first order that belongs to something else.
  const Order* next_order(const Action& action) const {
    const auto* ordered = next<Ordered<V>>();
    if (ordered == nullptr || ordered->faction != action.faction) return nullptr;
    const bool belongs = ordered->order.verb == V::Verb::done || action.could_take(ordered->order);
    return belongs ? &ordered->order : nullptr;
  }

  std::optional<Answer> take_reply(const Question& question) {
    const auto* reply = next<Reply<V>>();
    if (reply == nullptr || reply->word != word_for(question.topic) ||
        reply->faction.value_or(question.faction) != question.faction) {
      return std::nullopt;
    }
    if (!question.options.has(reply->answer)) {
      mismatch_ =
          fmt::format("{} cannot be {}; the {} may choose {}", meaning_of(question.topic).text(),
                      answer_text(question.topic, reply->answer), title(question.faction),
                      options_text(question));
      return std::nullopt;
    }
    advance();
    return reply->answer;
  }

  void give(Action& action, const Order& order) {
    // Where more is written, it shows whether a duty is met.
    const Refusal refusal =
        entries_.size() == 1 ? check_with_duties(action, order) : action.check(order).refusal;
    if (refusal) fail(refusal.reason);
    advance();
    action.execute(order);
  }

  void advance() {
    last_line_ = entries_.front().line;
    entries_ = entries_.subspan(1);
    mismatch_.clear();
  }

  // Names the next entry's line, or the last one's.
  [[noreturn]] void fail(std::string_view problem) const {
    fail_at(path_, entries_.empty() ? last_line_ : entries_.front().line,
            mismatch_.empty() ? problem : mismatch_);
  }

  std::span<const Entry<V>> entries_;
  std::string_view path_;
  Close close_;
  int last_line_;
  std::string mismatch_;  // why the next entry did not answer a question that it might have
};

}  // namespace coinsim::record
