#include "coinsim/liberty/notation/records/script.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/rules/moves/duties.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

std::string options_text(const Question& question) {
  std::vector<std::string> words;
  for (const Answer option : question.options) words.push_back(answer_text(question.topic, option));
  return text::either(words);
}

std::string missing_answer(const Question& question) {
  return fmt::format("{} is missing; write \"{}: {}\" and {}", meaning_of(question.topic).text(),
                     name(question.faction), word_for(question.topic), options_text(question));
}

constexpr const char* missing_die =
    "3.6.4, 4.2.3: a D3 is rolled here; write \"dice\" and each die, the attacker's first";

}  // namespace

std::string what_is_due(const PendingStep& pending) {
  switch (pending.kind) {
    case PendingStep::Kind::order:
      return fmt::format("2.3.2: the {} are to {}", title(*pending.faction()),
                         pending.between_turns() ? "act or pass" : "give an order");
    case PendingStep::Kind::question: return missing_answer(*pending.question);
    case PendingStep::Kind::die: return missing_die;
    case PendingStep::Kind::card: return "2.2: name the card first, as in \"card 56\"";
    case PendingStep::Kind::on_deck:
      return "2.3.7: the Event swapped with Winter Quarters is missing; write \"next\" and its "
             "number";
    default: return "6.1: the game is over";
  }
}

void fail_at(std::string_view path, int line, std::string_view problem) {
  throw InputError(path.empty() ? std::string(problem)
                                : fmt::format("{}:{}: {}", path, line, problem));
}

void Script::advance() {
  last_line_ = entries_.front().line;
  entries_ = entries_.subspan(1);
  mismatch_.clear();
}

void Script::fail(std::string_view problem) const {
  fail_at(path_, entries_.empty() ? last_line_ : entries_.front().line,
          mismatch_.empty() ? problem : mismatch_);
}

void Script::check_all_used() const {
  if (const auto* ordered = next<step::Ordered>()) {
    fail(fmt::format("2.3.4: the {} have no action here", title(ordered->faction)));
  }
  if (const auto* reply = next<Reply>()) {
    if (reply->word == word_for(Topic::stroke)) {
      fail("2.3.8: that Brilliant Stroke cannot be played now");
    }
    if (reply->word == word_for(Topic::treaty)) {
      fail("2.3.9: the Treaty of Alliance cannot be played now");
    }
    fail(fmt::format("2.3: no rule asks for \"{}\" here", reply->word));
  }
  if (!entries_.empty()) fail("3.6.4: no die is rolled here");
}

// A granted Command ends at the first order that belongs to something else.
const Order* Script::next_order(const Action& action) const {
  const auto* ordered = next<step::Ordered>();
  if (ordered == nullptr || ordered->faction != action.faction) return nullptr;
  const Verb verb = ordered->order.verb;
  const bool belongs = action.terms.kind != Terms::Kind::granted || verb == Verb::done ||
                       action.terms.verbs.has(activity_of(verb, action.faction));
  return belongs ? &ordered->order : nullptr;
}

void Script::give(Action& action, const Order& order) {
  // Where more is written, it shows whether a duty is met.
  const Refusal refusal =
      entries_.size() == 1 ? check_with_duties(action, order) : action.check(order).refusal;
  if (refusal) fail(refusal.reason);
  advance();
  action.execute(order);
}

void Script::act(Action& action) {
  const bool granted = action.terms.kind == Terms::Kind::granted;
  while (!action.finished() && !action.game.halted()) {
    // A Leader's move may be written before the rest of the turn.
    if (!granted && next<Reply>() != nullptr) action.game.resolve_leaders();
    const Order* order = next_order(action);
    if (order == nullptr || action.game.halted()) break;
    give(action, *order);
  }
  if (action.finished() || action.game.halted()) return;

  const Refusal refusal = action.check({Verb::done}).refusal;
  if (entries_.empty() && hands_over(!refusal)) return close_.afterwards->act(action);
  if (!refusal) return action.execute({Verb::done});
  if (action.begun()) fail_at(path_, last_line_, refusal.reason);
  // Such as a Stroke that cannot Trump this one.
  if (next<step::Ordered>() == nullptr) check_all_used();
  if (action.terms.kind == Terms::Kind::stroke) fail_at(path_, last_line_, refusal.reason);
  fail(fmt::format("2.3.2: the {} are to act or pass", title(action.faction)));
}

std::optional<Answer> Script::take_reply(const Question& question) {
  const Reply* reply = next<Reply>();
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

Answer Script::answer(Game& game, const Question& question) {
  if (const auto answer = take_reply(question)) {
    if (open_answers(game, question).has(*answer)) return *answer;
    fail_at(path_, last_line_,
            "1.10: no Command of this Brilliant Stroke could involve the Leader");
  }
  if (hands_over(question.usual.has_value())) return close_.afterwards->answer(game, question);
  if (question.usual) return *question.usual;
  fail(missing_answer(question));
}

void Script::no_choice(const Question& question) { take_reply(question); }

int Script::roll(int sides) {
  if (const auto* rolled = next<step::Rolled>()) {
    advance();
    return rolled->pips;
  }
  if (hands_over(false)) return close_.afterwards->roll(sides);
  fail(missing_die);
}

}  // namespace coinsim::liberty
