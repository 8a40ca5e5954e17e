#include "coinsim/liberty/notation/records/notation.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/positions/phrases.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr std::string_view verb_words[]{
    "pass",     "unshaded",     "shaded",   "muster",         "garrison", "march",     "battle",
    "rally",    "rabble-rouse", "gather",   "scout",          "raid",     "mobilize",  "hortalez",
    "move",     "common-cause", "skirmish", "naval-pressure", "persuade", "partisans", "trade",
    "war-path", "plunder",      "prepare",  "build",          "reward",   "displace",  "regroup",
    "promote",  "then",         "done"};
static_assert(std::size(verb_words) == index(Verb::done) + 1);

enum class Domain : std::uint8_t { space, piece, faction, number, yes_no };

struct TopicWords {
  std::string_view word;
  Domain domain;
  std::string_view rule;
  const char* meaning;
};
constexpr TopicWords topic_words[]{
    {"select", Domain::space, "5.1", "a space for the Event"},
    {"send", Domain::space, "5.1", "where the Event sends the units"},
    {"take", Domain::space, "1.4.1", "where to take a piece that is not Available"},
    {"leader", Domain::space, "1.10", "whether the Leader goes with the units"},
    {"leader", Domain::space, "1.10", "where a Leader left alone goes"},
    {"blockade", Domain::space, "1.9", "the City to Blockade"},
    {"lift", Domain::space, "1.9", "the Blockade to remove"},
    {"blockade", Domain::space, "3.6.8", "where the Blockade moves"},
    {"spill", Domain::space, "3.6.8", "where a leftover shift goes"},
    {"pay", Domain::space, "6.2.1", "a space to supply"},
    {"shift", Domain::space, "6.2.1", "a space to supply by a shift"},
    {"retreat", Domain::space, "6.2.1", "which nearest space the units move to"},
    {"loyalty", Domain::space, "6.4.1", "a space for Reward Loyalty"},
    {"committee", Domain::space, "6.4.2", "a space for Committees of Correspondence"},
    {"redeploy", Domain::space, "6.5.2", "where the Leader goes"},
    {"desert", Domain::space, "6.6", "where a unit deserts"},
    {"place", Domain::piece, "5.1", "which piece to place"},
    {"remove", Domain::piece, "3.1, 5.1", "which piece to remove"},
    {"faction", Domain::faction, "5.1", "the faction that the Event strikes"},
    {"faction", Domain::faction, "5.1", "the faction that the Event helps"},
    {"count", Domain::number, "5.1, 6.4", "how many"},
    {"draw", Domain::number, "5.1.1", "how many come from outside Available"},
    {"activate", Domain::number, "3.6.3", "how many to Activate"},
    {"offer", Domain::number, "4.4.1", "the Resources offered"},
    {"keep", Domain::number, "6.2.2", "how many stay in the West Indies"},
    {"ally", Domain::yes_no, "3.6.1", "whether the ally joins the Battle"},
    {"stroke", Domain::yes_no, "2.3.8", "whether to play the Brilliant Stroke"},
    {"treaty", Domain::yes_no, "2.3.9", "whether to play the Treaty of Alliance"}};
static_assert(std::size(topic_words) == index(Topic::treaty) + 1);

std::optional<Piece> piece_named(std::string_view word) {
  for (const Piece piece : all_pieces) {
    const std::string prefix = underground.has(piece)            ? "underground-"
                               : piece == Piece::british_regular ? "british-"
                                                                 : "";
    for (const std::string_view form : {piece_words[piece].one, piece_words[piece].many}) {
      if (same_word(word, form) || same_word(word, prefix + std::string(form))) return piece;
    }
  }
  return std::nullopt;
}

// The words of one step, taken from the front.
class Words {
 public:
  explicit Words(std::string_view text) : words_(text::words_of(text, " \t,")) {}

  bool empty() const { return next_ == words_.size(); }
  std::string_view peek() const { return empty() ? "" : words_[next_]; }
  bool skip(std::string_view word) {
    if (same_word(peek(), word)) return ++next_ != 0;
    if (word.find('-') == std::string_view::npos) return false;
    return take_spaced([=](std::string_view typed) { return same_word(typed, word); });
  }
  std::string_view take(std::string_view wanted) {
    if (empty()) {
      throw InputError(fmt::format("{} is missing after {}", wanted, text::quote(words_.back())));
    }
    return words_[next_++];
  }

  int number(int least, int most) {
    const std::string_view word = take("a number");
    const auto value = text::to_integer(word);
    if (!value || *value < least || *value > most) {
      throw InputError(
          fmt::format("{} should be a whole number from {} to {}", text::quote(word), least, most));
    }
    return static_cast<int>(*value);
  }
  template <class Enum, class Word>
  Enum one_of(EnumSet<Enum, Word> set, std::string_view kind) {
    if (const auto spaced = take_spaced(named<Enum>); spaced && set.has(*spaced)) return *spaced;
    const std::string_view word = take(fmt::format("a {}", kind));
    const auto found = named<Enum>(word);
    if (!found || !set.has(*found)) {
      throw InputError(fmt::format("{} is no {}{}", text::quote(word), kind,
                                   text::suggest(word, names_of(set))));
    }
    return *found;
  }
  Piece piece() {
    if (const auto spaced = take_spaced(piece_named)) return *spaced;
    const std::string_view word = take("a piece");
    if (const auto found = piece_named(word)) return *found;
    throw InputError(
        fmt::format("{} is no piece{}", text::quote(word), text::suggest(word, all_piece_words())));
  }

 private:
  // The longest name of several words that `look_up` knows, such as "New York City".
  template <class LookUp>
  std::invoke_result_t<LookUp, std::string_view> take_spaced(LookUp look_up) {
    for (std::size_t length = std::min<std::size_t>(3, words_.size() - next_); length > 1;
         --length) {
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

Order read_order(Verb verb, Words& words) {
  constexpr VerbSet bare{Verb::pass,           Verb::unshaded, Verb::shaded,
                         Verb::naval_pressure, Verb::then,     Verb::done};
  constexpr VerbSet spaces_only{Verb::rabble_rouse, Verb::persuade, Verb::trade, Verb::plunder};
  constexpr VerbSet numbered{Verb::hortalez, Verb::reward};
  constexpr VerbSet with_origin{Verb::garrison, Verb::march,    Verb::scout,  Verb::raid,
                                Verb::move,     Verb::displace, Verb::regroup};
  const bool with_pieces = !(bare | spaces_only | numbered | Verb::displace).has(verb);
  Order order{verb};
  if (verb == Verb::prepare && words.skip("resources")) return order;
  while (!words.empty() && !bare.has(verb)) {
    const bool counted = text::to_number(words.peek()).has_value();
    if (with_origin.has(verb) && !order.from && words.skip("from")) {
      order.from = words.one_of(all_spaces, "space");
    } else if (verb == Verb::battle && words.skip("alone")) {
      order.alone = true;
    } else if (verb == Verb::plunder && words.skip("first")) {
      order.first = true;
    } else if (verb == Verb::prepare && words.skip("squadron")) {
      order.number = 1;
    } else if (counted && numbered.has(verb) && order.number == 0) {
      order.number = words.number(0, max_resources);
    } else if (counted && with_pieces) {
      const int count = words.number(0, pool[Piece::tory]);
      const Piece piece = words.piece();
      if (order.pieces[piece] > 0) {
        throw InputError(fmt::format("{} are counted twice", piece_words[piece].many));
      }
      order.pieces[piece] = count;
    } else if (!order.space) {
      words.skip("to");
      order.space = words.one_of(all_spaces, "space");
    } else {
      break;
    }
  }
  return order;
}

Answer read_answer(Domain domain, Words& words) {
  switch (domain) {
    case Domain::space:
      return words.skip("none") ? Answer::none
                                : answer_of(words.one_of(all_spaces | Space::available, "space"));
    case Domain::piece: return answer_of(words.piece());
    case Domain::faction: return answer_of(words.one_of(all_factions, "faction"));
    case Domain::number: return answer_of(words.number(0, max_resources));
    default: return answer_of(words.skip("yes") || !words.skip("no"));
  }
}

[[noreturn]] void unknown_step(std::string_view word) {
  const std::string problem = text::quote(word) + " is no step of a record";
  const std::string guess = text::did_you_mean(word, step_words());
  if (guess.empty()) throw UnknownWord(problem);
  throw InputError(problem + guess);
}

// Such as "card Common Sense". A title may hold a colon or a comma.
std::optional<decltype(Entry::step)> card_by_title(std::string_view text) {
  Words words(text);
  const bool is_next = words.skip("next");
  if (!(is_next || words.skip("card")) || words.empty() || text::to_number(words.peek())) return {};
  const Card card = card_named(text::slug(text.substr(words.peek().data() - text.data()), '-'));
  if (!is_next) return step::Turned{card};
  if (is_winter_quarters(card)) throw InputError("2.3.7: Winter Quarters is never left on deck");
  return step::OnDeck{card};
}

void read_step(Words& words, std::optional<Faction> prefix, int line,
               std::optional<Faction>& speaker, std::vector<Entry>& entries) {
  const auto card = [&](Card last) { return card_numbered(words.number(1, number_of(last))); };
  if (words.skip("card")) return entries.push_back({line, step::Turned{card(Card::last_winter)}});
  if (words.skip("next")) return entries.push_back({line, step::OnDeck{card(Card::last_event)}});
  if (words.skip("dice")) {
    do {
      entries.push_back({line, step::Rolled{words.number(1, 3)}});
    } while (!words.empty());
    return;
  }
  for (const Verb verb : all_verbs) {
    if (!words.skip(word_for(verb))) continue;
    if (prefix) speaker = prefix;
    if (!speaker) {
      throw InputError(
          fmt::format("say whose order this is, as in \"british: {}\"", word_for(verb)));
    }
    return entries.push_back({line, step::Ordered{*speaker, read_order(verb, words)}});
  }
  for (const TopicWords& topic : topic_words) {
    if (!words.skip(topic.word)) continue;
    if (prefix) speaker = prefix;
    do {
      entries.push_back({line, Reply{prefix, topic.word, read_answer(topic.domain, words)}});
    } while (!words.empty() && topic.domain != Domain::yes_no);
    return;
  }
  unknown_step(words.peek());
}

}  // namespace

std::string_view word_for(Verb verb) { return verb_words[index(verb)]; }
std::string_view word_for(Topic topic) { return topic_words[index(topic)].word; }
Cited meaning_of(Topic topic) {
  return {topic_words[index(topic)].rule, topic_words[index(topic)].meaning};
}

std::string activity_name(Verb verb) {
  switch (verb) {
    case Verb::rabble_rouse: return "Rabble-Rousing";
    case Verb::mobilize: return "French Agent Mobilization";
    case Verb::hortalez: return "Roderigue Hortalez et Cie";
    case Verb::persuade: return "Persuasion";
    case Verb::prepare: return "Préparer la Guerre";
    default: return title_case(word_for(verb));
  }
}

std::string order_text(const Order& order) {
  std::string text(word_for(order.verb));
  if (order.space) text += fmt::format(" {}", name(*order.space));
  if (order.from) text += fmt::format(" from {}", name(*order.from));
  for (const char* comma = ""; const Piece piece : order.pieces.kinds()) {
    const int count = order.pieces[piece];
    text += fmt::format("{} {} {}", std::exchange(comma, ","), count,
                        count == 1 ? piece_words[piece].one : piece_words[piece].many);
  }
  if (order.verb == Verb::prepare && !order.pieces.kinds()) {
    return text + (order.number > 0 ? " squadron" : " resources");
  }
  if (order.number > 0) text += fmt::format(" {}", order.number);
  if (order.first) text += " first";
  return order.alone ? text + " alone" : text;
}

std::string answer_text(Topic topic, Answer answer) {
  if (answer == Answer::none) return "none";
  switch (topic_words[index(topic)].domain) {
    case Domain::space: return std::string(name(static_cast<Space>(answer)));
    case Domain::piece: return std::string(piece_words[static_cast<Piece>(answer)].one);
    case Domain::faction: return std::string(name(static_cast<Faction>(answer)));
    case Domain::number: return std::to_string(index(answer));
    default: return answer == Answer::yes ? "yes" : "no";
  }
}

Cited reason_of(const step::Reasoned& reasoned) {
  const std::string_view box = reasoned.box;
  const std::string_view rule = box.substr(0, box.find(':'));
  const auto roll = reasoned.roll == 0 ? "" : fmt::format(" [rolled {}]", reasoned.roll);
  return {rule, std::string(box.substr(rule.size() + 2)) + roll};
}

std::string step_text(const Step& step) {
  const auto faction = chooser_of(step);
  return faction ? fmt::format("{}: {}", name(*faction), bare_step_text(step))
                 : bare_step_text(step);
}

std::string bare_step_text(const Step& step) {
  if (const auto* ordered = std::get_if<step::Ordered>(&step)) return order_text(ordered->order);
  if (const auto* answered = std::get_if<step::Answered>(&step)) {
    return fmt::format("{} {}", word_for(answered->topic),
                       answer_text(answered->topic, answered->answer));
  }
  if (const auto* rolled = std::get_if<step::Rolled>(&step)) {
    return fmt::format("dice {}", rolled->pips);
  }
  if (const auto* turned = std::get_if<step::Turned>(&step)) {
    return fmt::format("card {}", number_of(turned->card));
  }
  const auto* on_deck = std::get_if<step::OnDeck>(&step);
  return on_deck != nullptr ? fmt::format("next {}", number_of(on_deck->card)) : "";
}

std::vector<std::string> step_words() {
  std::vector<std::string> known{"card", "next", "dice", "adjust"};
  for (const Verb verb : all_verbs) {
    known.emplace_back(word_for(verb));
  }
  for (const TopicWords& topic : topic_words) known.emplace_back(topic.word);
  return known;
}

std::vector<std::string> all_piece_words() {
  std::vector<std::string> words;
  for (const Piece piece : all_pieces) words.emplace_back(piece_words[piece].many);
  return words;
}

Verb read_verb(std::string_view word) {
  std::vector<std::string> known;
  for (const Verb verb : all_verbs) {
    if (same_word(word, word_for(verb))) return verb;
    known.emplace_back(word_for(verb));
  }
  throw InputError(fmt::format("{} is no order{}", text::quote(word), text::suggest(word, known)));
}

FactionSet read_factions(std::string_view list) {
  FactionSet factions;
  for (Words words(list); !words.empty();) factions |= words.one_of(all_factions, "faction");
  return factions;
}

void read_steps(std::string_view line, int number, std::optional<Faction>& speaker,
                std::vector<Entry>& entries) {
  for (std::string_view text : text::split(line.substr(0, line.find('#')), ";")) {
    constexpr std::string_view adjust = "adjust ";
    if (same_word(text.substr(0, adjust.size()), adjust)) {
      entries.push_back({number, Adjustment{std::string(text::trim(text.substr(adjust.size())))}});
      continue;
    }
    if (const auto step = card_by_title(text)) {
      entries.push_back({number, *step});
      continue;
    }
    std::optional<Faction> prefix;
    if (const auto colon = text.find(':'); colon != std::string_view::npos) {
      Words who(text.substr(0, colon));
      if (who.empty()) throw InputError("a faction is missing before the colon");
      prefix = who.one_of(all_factions, "faction");
      if (!who.empty()) throw InputError("only a faction goes before the colon");
      text.remove_prefix(colon + 1);
    }
    Words words(text);
    if (words.empty()) {
      if (prefix) speaker = prefix;
      continue;
    }
    read_step(words, prefix, number, speaker, entries);
    if (!words.empty()) {
      throw InputError(fmt::format("{} has no place in this step", text::quote(words.peek())));
    }
  }
}

}  // namespace coinsim::liberty
