// Internal. The words of a game record, one step at a time. docs/reference/records.md is the
// reference.
#pragma once

#include <fmt/format.h>

#include <string>

#include "coinsim/error.h"
#include "coinsim/record/step.h"
#include "coinsim/text/names.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::record {

// Words with the number of the rule that they come from.
struct Cited {
  std::string_view rule;
  std::string words;

  std::string text() const { return std::string(rule) + ": " + words; }
};

// A flowchart's box, with the die that was rolled there.
Cited reason_of(const Reasoned& reasoned);

// An answer as a record gives it, before it is matched to a question.
template <class V>
struct Reply {
  std::optional<typename V::Faction> faction;
  std::string_view word;
  Answer answer;
};

struct Adjustment {
  std::string setting;  // KEY=VALUE
};

template <class V>
struct Entry {
  int line;
  std::variant<Ordered<V>, Reply<V>, Rolled, Turned<V>, OnDeck<V>, Adjustment> step;
};

// A word that begins no step, and is like none that does.
struct UnknownWord : InputError {
  using InputError::InputError;
};

// The words of one step, taken from the front. Each function throws InputError at a wrong word.
class Words {
 public:
  explicit Words(std::string_view text) : words_(text::words_of(text, " \t,")) {}

  bool empty() const { return next_ == words_.size(); }
  std::string_view peek() const { return empty() ? "" : words_[next_]; }
  bool skip(std::string_view word);
  std::string_view take(std::string_view wanted);
  int number(int least, int most);

  // Whatever `look_up` makes of the next name, which may have several words.
  template <class LookUp>
  auto name(std::string_view kind, LookUp look_up, const auto& known) {
    if (const auto spaced = take_spaced(look_up)) return *spaced;
    const std::string_view word = take(fmt::format("a {}", kind));
    if (const auto found = look_up(word)) return *found;
    throw InputError(
        fmt::format("{} is no {}{}", text::quote(word), kind, text::suggest(word, known())));
  }

  template <class Enum, class Word>
  Enum one_of(EnumSet<Enum, Word> set, std::string_view kind) {
    const auto member = [set](std::string_view word) {
      const auto found = text::named<Enum>(word);
      return found && set.has(*found) ? found : std::nullopt;
    };
    return name(kind, member, [set] { return text::names_of(set); });
  }

 private:
  // The longest name of several words that `look_up` knows, such as "New York City".
  template <class LookUp>
  std::invoke_result_t<LookUp, std::string_view> take_spaced(LookUp look_up) {
    for (auto length = std::min<std::size_t>(3, words_.size() - next_); length > 1; --length) {
      std::string joined(words_[next_]);
      for (std::size_t i = 1; i < length; ++i) (joined += '-') += words_[next_ + i];
      if (const auto found = look_up(joined)) {
        next_ += length;
        return found;
      }
    }
    return {};
  }

  std::vector<std::string_view> words_;
  std::size_t next_ = 0;
};

// A step without its faction, such as "pass" or "dice 2".
template <class V>
std::string bare_step_text(const Step<V>& step) {
  if (const auto* ordered = std::get_if<Ordered<V>>(&step)) return order_text(*ordered);
  if (const auto* answered = std::get_if<Answered<V>>(&step)) {
    return fmt::format("{} {}", word_for(answered->topic),
                       answer_text(answered->topic, answered->answer));
  }
  if (const auto* rolled = std::get_if<Rolled>(&step)) return fmt::format("dice {}", rolled->pips);
  if (const auto* turned = std::get_if<Turned<V>>(&step)) {
    return fmt::format("card {}", index(turned->card));
  }
  const auto* on_deck = std::get_if<OnDeck<V>>(&step);
  return on_deck != nullptr ? fmt::format("next {}", index(on_deck->card)) : "";
}

// A step as a line of a record, such as "british: pass".
template <class V>
std::string step_text(const Step<V>& step) {
  const auto faction = chooser_of(step);
  return faction ? fmt::format("{}: {}", name(*faction), bare_step_text(step))
                 : bare_step_text(step);
}

// The words that may begin a step.
template <class V>
std::vector<std::string> step_words() {
  std::vector<std::string> known{"card", "next", "dice", "adjust"};
  for (const auto verb : V::Notation::verbs) known.emplace_back(word_for(verb));
  for (const auto topic : V::Notation::topics) known.emplace_back(word_for(topic));
  return known;
}

// Throws InputError.
template <class V>
auto read_verb(std::string_view word) {
  std::vector<std::string> known;
  for (const auto verb : V::Notation::verbs) {
    if (text::same_word(word, word_for(verb))) return verb;
    known.emplace_back(word_for(verb));
  }
  throw InputError(fmt::format("{} is no order{}", text::quote(word), text::suggest(word, known)));
}

// Such as "british, indians". Throws InputError.
template <class V>
typename V::FactionSet read_factions(std::string_view list) {
  typename V::FactionSet factions;
  for (Words words(list); !words.empty();) factions |= words.one_of(V::seats, "faction");
  return factions;
}

// The card with this title, or else those that have these words in theirs.
std::vector<int> places_titled(std::string_view words, std::span<const std::string_view> titles);

template <class V>
std::vector<typename V::Card> cards_titled(std::string_view words) {
  std::vector<std::string_view> titles;
  for (std::size_t number = 1; number <= index(V::last_card); ++number) {
    titles.push_back(title(static_cast<typename V::Card>(number)));
  }
  std::vector<typename V::Card> cards;
  for (const int at : places_titled(words, titles)) cards.push_back(typename V::Card(at + 1));
  return cards;
}

// "56 Turgot's Economic Liberalism"
std::string card_name(auto card) { return fmt::format("{} {}", index(card), title(card)); }

// By its number or its title. Throws InputError.
template <class V>
typename V::Card card_named(std::string_view words) {
  if (const auto number = text::to_integer(words)) {
    if (*number >= 1 && *number <= int(index(V::last_card))) return typename V::Card(*number);
    throw InputError(fmt::format("the deck has no card {}; its cards are 1 to {}", *number,
                                 index(V::last_card)));
  }
  const auto cards = cards_titled<V>(words);
  if (cards.size() == 1) return cards.front();
  if (cards.empty()) throw InputError(fmt::format("no card is called {}", text::quote(words)));
  if (cards.size() > 8) {
    throw InputError(
        fmt::format("{} cards fit {}; give the number", cards.size(), text::quote(words)));
  }
  std::vector<std::string> titles(cards.size());
  std::ranges::transform(cards, titles.begin(), card_name<typename V::Card>);
  throw InputError(fmt::format("{} could be card {}", text::quote(words), text::either(titles)));
}

// Reads lines of steps into entries. It throws InputError without the line's number.
template <class V>
class StepReader {
 public:
  using Faction = typename V::Faction;

  std::optional<Faction> speaker;  // the faction of the last order, which later ones may leave out
  std::vector<Entry<V>> entries;

  void read(std::string_view line, int number = 1) {
    line_ = number;
    for (std::string_view text : text::split(line.substr(0, line.find('#')), ";")) {
      constexpr std::string_view adjust = "adjust ";
      if (text::same_word(text.substr(0, adjust.size()), adjust)) {
        add(Adjustment{std::string(text::trim(text.substr(adjust.size())))});
      } else if (!read_card(text)) {
        const auto prefix = take_prefix(text);
        if (prefix) speaker = prefix;
        Words words(text);
        if (!words.empty()) read_step(words, prefix);
        expect_end(words);
      }
    }
  }

 private:
  void add(auto step) { entries.push_back({line_, std::move(step)}); }

  static void expect_end(const Words& words) {
    if (words.empty()) return;
    throw InputError(fmt::format("{} has no place in this step", text::quote(words.peek())));
  }

  // Such as "card 83" or "next Common Sense". A title may hold a colon or a comma.
  bool read_card(std::string_view text) {
    Words words(text);
    const bool is_next = words.skip("next");
    if (!is_next && !words.skip("card")) return false;
    typename V::Card card{};
    if (words.empty() || text::to_number(words.peek())) {
      card = typename V::Card(words.number(1, int(index(V::last_card))));
      expect_end(words);
    } else {
      card = card_named<V>(text::slug(text.substr(words.peek().data() - text.data()), '-'));
    }
    if (is_next && V::jumps_ahead(card)) {
      throw InputError(fmt::format("2.3.7: {} is never left on deck", V::round));
    }
    is_next ? add(OnDeck<V>{card}) : add(Turned<V>{card});
    return true;
  }

  static std::optional<Faction> take_prefix(std::string_view& text) {
    const auto colon = text.find(':');
    if (colon == std::string_view::npos) return std::nullopt;
    Words who(text.substr(0, colon));
    if (who.empty()) throw InputError("a faction is missing before the colon");
    const Faction faction = who.one_of(V::factions, "faction");
    if (!who.empty()) throw InputError("only a faction goes before the colon");
    text.remove_prefix(colon + 1);
    return faction;
  }

  void read_step(Words& words, std::optional<Faction> prefix) {
    if (words.skip("dice")) {
      do {
        add(Rolled{words.number(1, V::die_sides)});
      } while (!words.empty());
      return;
    }
    for (const auto verb : V::Notation::verbs) {
      if (!words.skip(word_for(verb))) continue;
      if (speaker) return add(Ordered<V>{*speaker, read_order(verb, words)});
      throw InputError(fmt::format("say whose order this is, as in \"{}: {}\"",
                                   name(V::seats.front()), word_for(verb)));
    }
    for (const auto topic : V::Notation::topics) {
      if (!words.skip(word_for(topic))) continue;
      do {
        add(Reply<V>{prefix, word_for(topic), read_answer(topic, words)});
      } while (!words.empty() && !is_yes_no(topic));
      return;
    }
    const std::string problem = text::quote(words.peek()) + " is not an order, an answer or a card";
    const std::string guess = text::did_you_mean(words.peek(), step_words<V>());
    if (guess.empty()) throw UnknownWord(problem);
    throw InputError(problem + guess);
  }

  int line_ = 1;
};

}  // namespace coinsim::record
