#include "coinsim/liberty/records/script.h"

#include <fmt/core.h>

#include "coinsim/error.h"
#include "coinsim/liberty/names.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

std::string options_text(const Question& question) {
  std::vector<std::string> words;
  for (const Answer option : question.options) words.push_back(answer_text(question.topic, option));
  return text::either(words);
}

}  // namespace

void Script::take_over(Game& game) {
  game.players = {this, this, this, this};
  game.dice.table = this;
  if (game.observer == nullptr) game.observer = this;
}

void Script::advance() {
  last_line_ = entries_.front().line;
  entries_ = entries_.subspan(1);
  mismatch_.clear();
}

void Script::fail(std::string_view problem) const {
  if (understudy_ != nullptr) throw InputError(fmt::format("{}: {}", path_, problem));
  const bool card_is_over =
      entries_.empty() || next<step::Turned>() != nullptr || next<OnDeck>() != nullptr;
  throw InputError(fmt::format("{}:{}: {}", path_,
                               card_is_over ? last_line_ : entries_.front().line,
                               mismatch_.empty() ? problem : mismatch_));
}

void Script::fail_unused() const {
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
  fail(mismatch_.empty() ? "3.6.4: no die is rolled here" : mismatch_);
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

void Script::act(Action& action) {
  if (next_order(action) == nullptr) {
    if (understudy_ != nullptr && action.terms.kind == Terms::Kind::granted) {
      return understudy_->act(action);
    }
    // Such as a Stroke that cannot Trump this one.
    if (action.terms.kind == Terms::Kind::stroke && next<Reply>() != nullptr) fail_unused();
    if (action.terms.kind == Terms::Kind::turn) {
      if (understudy_ == nullptr &&
          (entries_.empty() || (entries_.size() == 1 && next<OnDeck>() != nullptr))) {
        throw Ended{};
      }
      if (next<Reply>() != nullptr || next<step::Rolled>() != nullptr) fail_unused();
      fail(fmt::format("2.3.2: the {} are to act or pass", title(action.faction)));
    }
  }
  while (!action.finished()) {
    // A Leader's move may be written before the rest of the turn.
    if (action.terms.kind != Terms::Kind::granted && next<Reply>() != nullptr) {
      action.game.settle_leaders();
    }
    const Order* order = next_order(action);
    if (order == nullptr) break;
    const auto from_here = entries_;
    advance();
    const Refusal refusal = action.give(*order);
    if (!refusal || left_to_chance_) continue;
    entries_ = from_here;
    fail(understudy_ != nullptr ? fmt::format("{}: {}", order_text(*order), refusal.reason)
                                : refusal.reason);
  }
  if (action.finished()) return;
  if (const Refusal refusal = action.give({Verb::done})) {
    entries_ = {};
    fail(refusal.reason);
  }
}

std::optional<Answer> Script::take_reply(const Question& question) {
  const Reply* reply = next<Reply>();
  if (reply == nullptr || reply->word != word_for(question.topic) ||
      reply->faction.value_or(question.faction) != question.faction) {
    return std::nullopt;
  }
  if (!question.options.has(reply->answer)) {
    mismatch_ = fmt::format("{} cannot be {}; the {} may choose {}", meaning_of(question.topic),
                            answer_text(question.topic, reply->answer), title(question.faction),
                            options_text(question));
    return std::nullopt;
  }
  advance();
  return reply->answer;
}

Answer Script::answer(Game& game, const Question& question) {
  if (const auto answer = take_reply(question)) return *answer;
  if (understudy_ != nullptr) return understudy_->answer(game, question);
  if (question.usual) return *question.usual;
  fail(fmt::format("{} is missing; write \"{}: {}\" and {}", meaning_of(question.topic),
                   name(question.faction), word_for(question.topic), options_text(question)));
}

void Script::no_choice(const Question& question) { take_reply(question); }

int Script::roll(int /*sides*/) {
  if (const auto* rolled = next<step::Rolled>()) {
    advance();
    return rolled->pips;
  }
  if (understudy_ == nullptr) {
    fail("3.6.4, 4.2.3: a D3 is rolled here; write \"dice\" and each die, the attacker's first");
  }
  left_to_chance_ = true;
  return 0;
}

}  // namespace coinsim::liberty
