// Internal. Carries out what the people at a table say, and lets the built-in players go on.
#pragma once

#include "coinsim/dialogue/draw.h"
#include "coinsim/dialogue/prompts.h"
#include "coinsim/record/recorder.h"

namespace coinsim::dialogue {

// Which step of a line was refused, and the game as that step met it.
template <class V>
struct RefusedStep : InputError {
  RefusedStep(const InputError& why, std::string_view typed, GameHistory<V> then)
      : InputError(why),
        step(typed),
        history(std::move(then)),
        is_unknown(dynamic_cast<const UnknownWord*>(&why) != nullptr) {}

  std::string step;
  GameHistory<V> history;
  bool is_unknown;
};

// Whether a record could have the line as it stands.
template <class V>
bool is_notation(std::string_view line) try {
  StepReader<V> reader;
  reader.speaker = V::seats.front();
  reader.read(line);
  return true;
} catch (const InputError&) {
  return false;
}

// Works on its own copy of the game. After an InputError, drop it.
template <class V>
class Interpreter {
 public:
  using History = GameHistory<V>;

  explicit Interpreter(const History& history) : start_(history), history_(history) {}

  // Steps as in a record, parted by semicolons. They may be abbreviated, and a card or dice that
  // are due need no word. A person's choice that they pass over takes its default; a built-in
  // player still makes its own.
  void take(std::string_view line) {
    for (const std::string& step : steps_of(line)) {
      const History before = history_;
      try {
        take_step(step);
      } catch (const InputError& error) {
        if (!overruled_) throw RefusedStep<V>(error, step, before);
        history_ = before;
        remark_ = fmt::format("The turn went another way, so the line stops before {}.\n",
                              text::quote(step));
        break;
      }
    }
    run_to_prompt(history_);
  }

  void take(const Move<V>& move) {
    history_.take(step_of(move));
    run_to_prompt(history_);
  }

  // Lets the usual built-in player make the choice at hand, or rolls or deals it.
  void take_auto() {
    if (history_.ending()) throw InputError(what_is_due(history_.pending()));
    std::vector<Step<V>> chosen;
    const auto choose = [&](History& history) {
      const int known = history.step_count();
      take_one_step(history, V::usual_player);
      const std::vector<Step<V>> steps = history.steps_since(known);
      const auto choice = std::ranges::find_if(steps, is_a_choice);
      if (history.last_card().first_step < known && choice != steps.end()) {
        chosen.push_back(*choice);
      }
    };
    // The choice of a first turn includes the choice to pre-empt it.
    for (History offer : offers_before_first_turn(history_)) {
      const auto question = *offer.pending().question;
      const Step<V> yes = Answered<V>{question.faction, question.topic, Answer::yes};
      choose(offer);
      if (std::exchange(chosen, {}) == std::vector{yes}) {
        remark_ = step_text(yes) + '\n';
        return take(step_text(yes));
      }
    }
    const PendingStep<V>& due = history_.pending();
    for (int left = due.kind == Due::die ? due.game.rolling.dice : 1; left > 0; --left) {
      choose(history_);
    }
    remark_ = steps_text(chosen, {.spells_out_end = true});
    run_to_prompt(history_);
  }

  void go_on() {
    decline_offers(history_);
    run_to_prompt(history_);
  }

  const History& history() const { return history_; }
  // Where the new steps begin: before the game as it was, if they had to take some back.
  const History& start() const { return start_; }
  // What the people should be told beyond the steps themselves.
  const std::string& remark() const { return remark_; }

 private:
  using Faction = typename V::Faction;
  using Entries = std::span<const Entry<V>>;
  static constexpr auto no_card = V::Card::none;

  static bool answers(const Reply<V>& reply, Faction faction, typename V::Topic topic) {
    return reply.word == word_for(topic) && reply.faction.value_or(faction) == faction;
  }

  // Whether the entry is meant for the decision at hand, and so cannot pass over it.
  static bool is_meant_for(const PendingStep<V>& pending, const Entry<V>& entry) {
    if (const auto* reply = std::get_if<Reply<V>>(&entry.step)) {
      return pending.question &&
             answers(*reply, pending.question->faction, pending.question->topic);
    }
    const auto* ordered = std::get_if<Ordered<V>>(&entry.step);
    return ordered != nullptr && pending.action && pending.action->faction == ordered->faction &&
           pending.action->could_take(ordered->order);
  }

  // `card 56; next 84` is one draw, so that the built-in players see both cards.
  static Typed steps_of(std::string_view line) {
    Typed steps;
    for (const std::string_view step : text::split(line, ";")) {
      const Typed words = typed_words<V>(step);
      if (words.empty()) continue;
      const Typed last = steps.empty() ? Typed{} : typed_words<V>(steps.back());
      if (words.front() == "next" && last.size() == 2 && last.front() == "card") {
        (steps.back() += ' ') += step;
      } else {
        steps.emplace_back(step);
      }
    }
    return steps;
  }

  // Whether a reading has filled in a choice that is a built-in player's, or rolled for the
  // program.
  bool oversteps(const History& after) const {
    return std::ranges::any_of(after.steps_since(history_.step_count()), [&](const Step<V>& step) {
      return is_a_choice(step) && !is_typed(after.heading(), step);
    });
  }

  // What the program does itself, if the entry is such a step.
  std::string programs_part(const Entry<V>& entry) const {
    std::optional<Faction> faction;
    if (const auto* ordered = std::get_if<Ordered<V>>(&entry.step)) faction = ordered->faction;
    if (const auto* reply = std::get_if<Reply<V>>(&entry.step)) faction = reply->faction;
    if (faction && player_of(history_.heading(), *faction)) {
      return "the program plays the " + title(*faction);
    }
    return history_.heading().rolls_dice && std::holds_alternative<Rolled>(entry.step)
               ? "the program rolls the dice in this game"
               : "";
  }

  // The person who gave the last of these orders, if any did.
  std::optional<Faction> last_to_order(const std::vector<Step<V>>& steps) const {
    const auto last = std::find_if(steps.rbegin(), steps.rend(), [&](const Step<V>& step) {
      return std::holds_alternative<Ordered<V>>(step) && is_typed(history_.heading(), step);
    });
    return last == steps.rend() ? std::nullopt : chooser_of(*last);
  }

  void take_step(std::string_view step) {
    const Due due = history_.pending().kind;
    const Typed words = typed_words<V>(step);
    const bool is_worded =
        vocabulary<V>().first.contains(words.front()) || step.find(':') != step.npos;
    const bool card_is_due = (due == Due::card || due == Due::on_deck) && !is_worded;
    if (const auto draw = read_draw<V>(step, history_.state().calendar, card_is_due)) {
      return take_draw(*draw);
    }

    std::string text(step);
    // What is due needs no word before it.
    if (due == Due::die && text::to_number(words.front())) text = "dice " + text;
    if (const auto& question = history_.pending().question; question && !is_worded) {
      const std::string word(word_for(question->topic));
      if (!moves_with(history_, {word, words.front()}).empty()) text = word + ' ' + text;
    }
    if (!is_notation<V>(text)) {
      text = phrases_of(legal_moves(history_)).spelled_out(text, text::names_of(V::factions));
    }
    const std::vector<Entry<V>> entries = read_entries(text);
    if (entries.empty()) return;
    if (!std::holds_alternative<Rolled>(entries.front().step)) return take_entries(entries);
    for (const Entry<V>& die : entries) take_entries({&die, 1});
  }

  std::vector<Entry<V>> read_entries(const std::string& step) {
    StepReader<V> reader;
    reader.speaker = speaker_.value_or(V::seats.front());
    reader.read(step);
    if (step.find(':') != std::string::npos) speaker_ = reader.speaker;
    auto& entries = reader.entries;
    auto* ordered = entries.empty() ? nullptr : std::get_if<Ordered<V>>(&entries.front().step);
    if (ordered == nullptr || speaker_) return entries;

    // An order that names no faction is for the one whose turn comes.
    while (at_offer(history_.pending())) decline_offers(history_);
    auto faction = history_.pending().faction();
    if (!faction) faction = last_to_order(history_.steps_since(0));
    if (!faction) throw InputError(what_is_due(history_.pending()));
    ordered->faction = *faction;
    return entries;
  }

  void take_entries(Entries entries) {
    const Entry<V>& entry = entries.front();
    if (std::holds_alternative<Adjustment>(entry.step)) {
      history_.read_typed(entries);
      return run_on(history_);
    }
    if (const std::string part = programs_part(entry); !part.empty()) {
      // A turn from `advise` comes with one throw of the dice, and with the others' answers.
      if (history_.step_count() == start_.step_count()) throw InputError(part);
      overruled_ = true;
      return;
    }
    if (answer_question(entries) || was_implied(entries) || take_up_offer(entry)) return;
    read_past_defaults(entries);
  }

  // A record would give a lone answer to a forced question just before, if that had the same word.
  bool answer_question(Entries entries) {
    const auto* reply = std::get_if<Reply<V>>(&entries.front().step);
    if (reply == nullptr || entries.size() > 1 ||
        !is_meant_for(history_.pending(), entries.front())) {
      return false;
    }
    const auto& question = *history_.pending().question;
    if (!question.options.has(reply->answer)) return false;
    history_.take(Answered<V>{question.faction, question.topic, reply->answer});
    run_on(history_);
    return true;
  }

  // Whether the entries only say what has gone without asking: an answer that had no other, an
  // offer that was declined, or the end of a turn.
  bool was_implied(Entries entries) const {
    std::vector<Step<V>> unasked;
    for (const Step<V>& step : history_.steps_since(0)) {
      const auto* answered = std::get_if<Answered<V>>(&step);
      const auto* ordered = std::get_if<Ordered<V>>(&step);
      const bool is_default =
          (answered != nullptr && V::pre_empts(answered->topic) && answered->usual) ||
          (ordered != nullptr && ordered->order.verb == V::Verb::done);
      unasked.push_back(step);
      if (!is_default && is_typed(history_.heading(), step)) unasked.clear();
    }
    return std::ranges::all_of(entries, [&](const Entry<V>& entry) {
      const auto* reply = std::get_if<Reply<V>>(&entry.step);
      const auto* said = std::get_if<Ordered<V>>(&entry.step);
      const auto found = std::ranges::find_if(unasked, [&](const Step<V>& step) {
        if (const auto* answered = std::get_if<Answered<V>>(&step)) {
          return reply != nullptr && answers(*reply, answered->faction, answered->topic) &&
                 reply->answer == answered->answer &&
                 !player_of(history_.heading(), answered->faction);
        }
        return said != nullptr && step == Step<V>(*said) &&
               default_step(history_.pending()) != step;
      });
      return found != unasked.end() && (unasked.erase(found), true);
    });
  }

  bool take_up_offer(const Entry<V>& entry) {
    const auto* reply = std::get_if<Reply<V>>(&entry.step);
    if (reply == nullptr || reply->answer != Answer::yes) return false;
    std::vector<History> offers = declined_offers(history_);
    std::erase_if(offers,
                  [&](const History& offer) { return !is_meant_for(offer.pending(), entry); });
    if (offers.empty()) return false;
    if (offers.size() > 1) {
      const auto faction = history_.pending().faction().value_or(*offers[0].pending().faction());
      throw InputError(
          fmt::format("say whose it is, as in \"{}: {}\"", name(faction), reply->word));
    }
    const auto on_deck = history_.state().calendar.next;
    go_back_to(offers.front());
    if (on_deck != no_card) history_.take(OnDeck<V>{on_deck});
    return answer_question({&entry, 1});
  }

  // A record's reader fills in every default. Here the built-in players go on between them.
  void read_past_defaults(Entries entries) {
    std::optional<InputError> refusal;
    const int card = history_.state().calendar.cards_played();
    for (bool only_offers = true;;) {
      const PendingStep<V>& pending = history_.pending();
      const bool is_meant = is_meant_for(pending, entries.front());
      try {
        History trial = history_;
        trial.read(entries);
        if (!oversteps(trial)) {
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

  void take_draw(Draw<V> draw) {
    const auto now = history_.state().calendar;
    if (history_.heading().deals_cards) {
      const auto is_showing = [](auto named, auto card) {
        return named == no_card || named == card;
      };
      if (is_showing(draw.current, now.current) && is_showing(draw.on_deck, now.next)) return;
      throw InputError("the program deals the cards in this game");
    }
    const bool has_order = last_to_order(history_.last_card().steps).has_value();
    // The card that is being played may be named again, for the sake of the one on deck.
    if (draw.current == now.current && !has_order) draw.current = no_card;
    if (draw.current == no_card && V::jumps_ahead(draw.on_deck)) {
      const CardHistory<V>& card = history_.last_card();
      draw.current = card.start.calendar.current;
      if (!card.previous || V::jumps_ahead(draw.current) || has_order ||
          known_start(card).calendar.next != no_card) {
        throw InputError(fmt::format(
            "2.3.7: {} on deck comes before the current card; undo that card first", V::round));
      }
      History before = history_;
      before.rewind(card.first_step);
      go_back_to(before);
    }
    if (V::jumps_ahead(draw.on_deck)) std::swap(draw.current, draw.on_deck);
    if (V::jumps_ahead(draw.current) && draw.on_deck == no_card) draw.on_deck = now.next;

    std::vector<Entry<V>> entries;
    if (draw.current != no_card) entries.push_back({1, Turned<V>{draw.current}});
    if (draw.on_deck != no_card) entries.push_back({1, OnDeck<V>{draw.on_deck}});
    if (entries.empty()) return;
    if (draw.current != no_card) return read_past_defaults(entries);
    if (history_.last_card().start.calendar.current == no_card) {
      throw InputError(what_is_due(history_.pending()));
    }
    history_.read(entries);
    run_on(history_);
  }

  void go_back_to(const History& earlier) {
    history_ = earlier;
    if (earlier.step_count() < start_.step_count()) start_ = earlier;
  }

  History start_;
  History history_;
  std::optional<Faction> speaker_;
  bool overruled_ = false;  // the line gave a step that the program takes itself
  std::string remark_;
};

}  // namespace coinsim::dialogue
