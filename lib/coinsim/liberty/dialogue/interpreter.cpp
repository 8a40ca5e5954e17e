#include "coinsim/liberty/dialogue/interpreter.h"

#include <fmt/format.h>

#include "coinsim/liberty/dialogue/abbreviations.h"
#include "coinsim/liberty/notation/records/recorder.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/session/automatic.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

bool answers(const Reply& reply, Faction faction, Topic topic) {
  return reply.word == word_for(topic) && reply.faction.value_or(faction) == faction;
}

// Whether the entry is meant for the decision at hand, and so cannot pass over it.
bool is_meant_for(const PendingStep& pending, const Entry& entry) {
  if (const auto* reply = std::get_if<Reply>(&entry.step)) {
    return pending.question && answers(*reply, pending.question->faction, pending.question->topic);
  }
  const auto* ordered = std::get_if<step::Ordered>(&entry.step);
  if (ordered == nullptr || !pending.action || pending.action->faction != ordered->faction) {
    return false;
  }
  const Terms& terms = pending.action->terms;
  return terms.kind != Terms::Kind::granted ||
         terms.verbs.has(activity_of(ordered->order.verb, ordered->faction));
}

// Whether a reading has filled in a choice that is a built-in player's, or rolled for the program.
bool oversteps(const GameHistory& before, const GameHistory& after) {
  return std::ranges::any_of(steps_since(after, before.step_count()), [&](const Step& step) {
    return is_a_choice(step) && !is_typed(after.heading(), step);
  });
}

// What the program does itself, if the entry is such a step.
std::string programs_part(const Heading& heading, const Entry& entry) {
  std::optional<Faction> faction;
  if (const auto* ordered = std::get_if<step::Ordered>(&entry.step)) faction = ordered->faction;
  if (const auto* reply = std::get_if<Reply>(&entry.step)) faction = reply->faction;
  if (faction && !is_person(heading, *faction)) {
    return "the program plays the " + title(*faction);
  }
  const bool is_rolled = heading.rolls_dice && std::holds_alternative<step::Rolled>(entry.step);
  return is_rolled ? "the program rolls the dice in this game" : "";
}

bool is_persons_order(const GameHistory& history, const Step& step) {
  return std::holds_alternative<step::Ordered>(step) && is_typed(history.heading(), step);
}

bool has_persons_order(const GameHistory& history) {
  return std::ranges::any_of(history.last_card().steps,
                             [&](const Step& step) { return is_persons_order(history, step); });
}

// The person who gave the last order. Throws InputError if nobody has.
Faction last_to_order(const GameHistory& history) {
  const std::vector<Step> steps = steps_since(history, 0);
  const auto last = std::find_if(steps.rbegin(), steps.rend(),
                                 [&](const Step& step) { return is_persons_order(history, step); });
  if (last == steps.rend()) throw InputError(what_is_due(history.pending()));
  return *chooser_of(*last);
}

// `card 56; next 84` is one draw, so that the built-in players see both cards.
std::vector<std::string> steps_of(std::string_view line) {
  std::vector<std::string> steps;
  for (const std::string_view step : text::split(line, ";")) {
    const Typed words = typed_words(step);
    if (words.empty()) continue;
    const Typed last = steps.empty() ? Typed{} : typed_words(steps.back());
    if (words.front() == "next" && last.size() == 2 && last.front() == "card") {
      (steps.back() += ' ') += step;
    } else {
      steps.emplace_back(step);
    }
  }
  return steps;
}

}  // namespace

bool is_notation(std::string_view line) try {
  std::vector<Entry> entries;
  std::optional<Faction> anyone = Faction::british;
  read_steps(line, 1, anyone, entries);
  return true;
} catch (const InputError&) {
  return false;
}

void Interpreter::take(std::string_view line) {
  for (const std::string& step : steps_of(line)) {
    const GameHistory before = history_;
    try {
      take_step(step);
    } catch (const InputError& error) {
      if (!overruled_) throw RefusedStep(error, step, before);
      history_ = before;
      remark_ = fmt::format("The turn went another way, so the line stops before {}.\n",
                            text::quote(step));
      break;
    }
  }
  run_to_prompt(history_);
}

void Interpreter::take(const Move& move) {
  history_.take(MoveCode::step(move));
  run_to_prompt(history_);
}

void Interpreter::go_on() {
  decline_offers(history_);
  run_to_prompt(history_);
}

void Interpreter::take_auto() {
  if (history_.ending()) throw InputError(what_is_due(history_.pending()));
  std::vector<Step> chosen;
  const auto choose = [&](GameHistory& history) {
    const int known = history.step_count();
    take_one_step(history, Play::quick);
    const std::vector<Step> steps = steps_since(history, known);
    const auto choice = std::ranges::find_if(steps, is_a_choice);
    if (history.last_card().first_step < known && choice != steps.end()) chosen.push_back(*choice);
  };
  // The choice of a first turn includes the choice to pre-empt it.
  for (GameHistory offer : offers_before_first_turn(history_)) {
    const Question question = *offer.pending().question;
    const Step yes = step::Answered{question.faction, question.topic, Answer::yes};
    choose(offer);
    if (std::exchange(chosen, {}) == std::vector{yes}) {
      remark_ = step_text(yes) + '\n';
      return take(step_text(yes));
    }
  }
  const PendingStep& due = history_.pending();
  for (int left = due.kind == PendingStep::Kind::die ? due.game.rolling.dice : 1; left > 0;
       --left) {
    choose(history_);
  }
  remark_ = steps_text(chosen, {.spells_out_end = true});
  run_to_prompt(history_);
}

void Interpreter::take_step(std::string_view step) {
  const PendingStep::Kind due = history_.pending().kind;
  const Typed words = typed_words(step);
  const bool is_worded =
      std::ranges::count(step_words(), words.front()) > 0 || step.find(':') != step.npos;
  const bool card_is_due =
      (due == PendingStep::Kind::card || due == PendingStep::Kind::on_deck) && !is_worded;
  if (const auto draw = read_draw(step, history_.state().calendar, card_is_due)) {
    return take_draw(*draw);
  }
  std::string text(step);
  // What is due needs no word before it.
  if (due == PendingStep::Kind::die && text::to_number(words.front())) text = "dice " + text;
  if (const auto& question = history_.pending().question; question && !is_worded) {
    const std::string word(word_for(question->topic));
    if (!moves_with(history_, {word, words.front()}).empty()) text = word + ' ' + text;
  }

  const std::vector<Entry> entries =
      read_entries(is_notation(text) ? text : spelled_out(history_, text));
  if (entries.empty()) return;
  if (!std::holds_alternative<step::Rolled>(entries.front().step)) return take_entries(entries);
  for (const Entry& die : entries) take_entries({&die, 1});
}

std::vector<Entry> Interpreter::read_entries(const std::string& step) {
  std::vector<Entry> entries;
  std::optional<Faction> speaker = speaker_.value_or(Faction::british);
  read_steps(step, 1, speaker, entries);
  if (step.find(':') != std::string::npos) speaker_ = speaker;
  auto* ordered = entries.empty() ? nullptr : std::get_if<step::Ordered>(&entries.front().step);
  if (ordered == nullptr || speaker_) return entries;
  // An order that names no faction is for the one whose turn comes.
  while (at_offer(history_.pending())) decline_offers(history_);
  const auto faction = history_.pending().faction();
  ordered->faction = faction ? *faction : last_to_order(history_);
  return entries;
}

void Interpreter::take_entries(Entries entries) {
  const Entry& entry = entries.front();
  if (std::holds_alternative<Adjustment>(entry.step)) {
    history_.read_typed(entries);
    return run_on(history_);
  }
  if (const std::string part = programs_part(history_.heading(), entry); !part.empty()) {
    // A turn from `advise` comes with one throw of the dice, and with the other factions' answers.
    if (history_.step_count() == start_.step_count()) throw InputError(part);
    overruled_ = true;
    return;
  }
  if (answer_question(entries) || was_implied(entries)) return;
  if (take_up_offer(entry)) return;
  read_past_defaults(entries);
}

// A record would give a lone answer to a forced question just before, if that had the same word.
bool Interpreter::answer_question(Entries entries) {
  const auto* reply = std::get_if<Reply>(&entries.front().step);
  if (reply == nullptr || entries.size() > 1 ||
      !is_meant_for(history_.pending(), entries.front())) {
    return false;
  }
  const Question& question = *history_.pending().question;
  if (!question.options.has(reply->answer)) return false;
  history_.take(step::Answered{question.faction, question.topic, reply->answer});
  run_on(history_);
  return true;
}

// Whether the entries only say what has gone without asking: an answer that had no other, a Stroke
// that was not played, or the end of a turn.
bool Interpreter::was_implied(Entries entries) const {
  std::vector<Step> unasked;
  for (const Step& step : steps_since(history_, 0)) {
    const auto* answered = std::get_if<step::Answered>(&step);
    const auto* ordered = std::get_if<step::Ordered>(&step);
    const bool is_default =
        (answered != nullptr && pre_empts(answered->topic) && answered->usual) ||
        (ordered != nullptr && ordered->order.verb == Verb::done);
    unasked.push_back(step);
    if (!is_default && is_typed(history_.heading(), step)) unasked.clear();
  }
  return std::ranges::all_of(entries, [&](const Entry& entry) {
    const auto* reply = std::get_if<Reply>(&entry.step);
    const auto* said = std::get_if<step::Ordered>(&entry.step);
    const auto found = std::ranges::find_if(unasked, [&](const Step& step) {
      if (const auto* answered = std::get_if<step::Answered>(&step)) {
        return reply != nullptr && answers(*reply, answered->faction, answered->topic) &&
               reply->answer == answered->answer &&
               is_person(history_.heading(), answered->faction);
      }
      return said != nullptr && step == Step(*said) && default_step(history_.pending()) != step;
    });
    return found != unasked.end() && (unasked.erase(found), true);
  });
}

bool Interpreter::take_up_offer(const Entry& entry) {
  const auto* reply = std::get_if<Reply>(&entry.step);
  if (reply == nullptr || reply->answer != Answer::yes) return false;
  std::vector<GameHistory> offers = declined_offers(history_);
  std::erase_if(offers,
                [&](const GameHistory& offer) { return !is_meant_for(offer.pending(), entry); });
  if (offers.empty()) return false;
  if (offers.size() > 1) {
    const Faction faction =
        history_.pending().faction().value_or(*offers.front().pending().faction());
    throw InputError(fmt::format("say whose it is, as in \"{}: {}\"", name(faction), reply->word));
  }
  const Card on_deck = history_.state().calendar.next;
  go_back_to(offers.front());
  if (on_deck != Card::none) history_.take(step::OnDeck{on_deck});
  return answer_question({&entry, 1});
}

// A record's reader fills in every default. Here the built-in players go on between them.
void Interpreter::read_past_defaults(Entries entries) {
  std::optional<InputError> refusal;
  const int card = history_.state().calendar.cards_played();
  for (bool only_offers = true;;) {
    const PendingStep& pending = history_.pending();
    const bool is_meant = is_meant_for(pending, entries.front());
    try {
      GameHistory trial = history_;
      trial.read(entries);
      if (!oversteps(history_, trial)) {
        history_ = trial;
        return run_on(history_);
      }
    } catch (const InputError& error) {
      if (!refusal || is_meant) refusal = error;
    }
    const auto usual = default_step(pending);
    if (!usual || is_meant) break;
    only_offers = only_offers && at_offer(pending);
    history_.take(*usual);
    run_on(history_);
    // A step is never meant for a card that nobody has seen yet.
    const bool dealt_on =
        history_.heading().deals_cards && history_.state().calendar.cards_played() != card;
    if (dealt_on && !only_offers) break;
  }
  throw refusal.value_or(InputError(what_is_due(start_.pending())));
}

void Interpreter::take_draw(Draw draw) {
  const Calendar now = history_.state().calendar;
  if (history_.heading().deals_cards) {
    const auto is_showing = [](Card named, Card card) {
      return named == Card::none || named == card;
    };
    if (is_showing(draw.current, now.current) && is_showing(draw.on_deck, now.next)) return;
    throw InputError("the program deals the cards in this game");
  }
  // The card that is being played may be named again, for the sake of the one on deck.
  if (draw.current == now.current && !has_persons_order(history_)) draw.current = Card::none;
  if (draw.current == Card::none && is_winter_quarters(draw.on_deck)) {
    const Card played = history_.last_card().start.calendar.current;
    if (!history_.last_card().previous || is_winter_quarters(played) ||
        has_persons_order(history_) ||
        known_start(history_.last_card()).calendar.next != Card::none) {
      throw InputError(
          "2.3.7: Winter Quarters on deck comes before the current card; undo that card first");
    }
    GameHistory before = history_;
    before.rewind(history_.last_card().first_step);
    go_back_to(before);
    draw.current = played;
  }
  if (is_winter_quarters(draw.on_deck)) std::swap(draw.current, draw.on_deck);
  if (is_winter_quarters(draw.current) && draw.on_deck == Card::none && now.next != Card::none) {
    draw.on_deck = now.next;
  }

  std::vector<Entry> entries;
  if (draw.current != Card::none) entries.push_back({1, step::Turned{draw.current}});
  if (draw.on_deck != Card::none) entries.push_back({1, step::OnDeck{draw.on_deck}});
  if (entries.empty()) return;
  if (draw.current != Card::none) {
    return read_past_defaults(entries);
  }
  if (history_.last_card().start.calendar.current == Card::none) {
    throw InputError(what_is_due(history_.pending()));
  }
  history_.read(entries);
  run_on(history_);
}

void Interpreter::go_back_to(const GameHistory& earlier) {
  history_ = earlier;
  if (earlier.step_count() < start_.step_count()) start_ = earlier;
}

}  // namespace coinsim::liberty
