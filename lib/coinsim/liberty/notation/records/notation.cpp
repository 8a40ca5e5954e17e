#include "coinsim/liberty/notation/records/notation.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/positions/phrases.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/commands/action.h"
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

using record::Words;

Piece read_piece(Words& words) { return words.name("piece", piece_named, all_piece_words); }

}  // namespace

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
      const Piece piece = read_piece(words);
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

Answer read_answer(Topic topic, Words& words) {
  switch (topic_words[index(topic)].domain) {
    case Domain::space:
      return words.skip("none") ? Answer::none
                                : answer_of(words.one_of(all_spaces | Space::available, "space"));
    case Domain::piece: return answer_of(read_piece(words));
    case Domain::faction: return answer_of(words.one_of(all_factions, "faction"));
    case Domain::number: return answer_of(words.number(0, max_resources));
    default: return answer_of(words.skip("yes") || !words.skip("no"));
  }
}

std::string_view word_for(Verb verb) { return verb_words[index(verb)]; }
std::string_view word_for(Topic topic) { return topic_words[index(topic)].word; }
Cited meaning_of(Topic topic) {
  return {topic_words[index(topic)].rule, topic_words[index(topic)].meaning};
}

std::string_view activity_word(const step::Ordered& ordered) {
  const Verb verb = ordered.order.verb;
  return verb < Verb::then ? word_for(activity_of(verb, ordered.faction)) : "";
}

Volume::Notation::OrderBytes Volume::Notation::pack(const Order& order) {
  OrderBytes bytes{static_cast<std::uint8_t>(order.number), order.space.value_or(Space::available),
                   order.from.value_or(Space::available),
                   static_cast<std::uint8_t>(order.alone || order.first)};
  for (const Piece piece : all_pieces) bytes.pieces[piece] = order.pieces[piece];
  return bytes;
}

Order Volume::Notation::unpack(Verb verb, const OrderBytes& bytes) {
  Order order{.verb = verb, .number = bytes.value};
  if (bytes.space != Space::available) order.space = bytes.space;
  if (bytes.from != Space::available) order.from = bytes.from;
  for (const Piece piece : all_pieces) order.pieces[piece] = bytes.pieces[piece];
  (verb == Verb::battle ? order.alone : order.first) = bytes.extra != 0;
  return order;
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

std::vector<std::string> all_piece_words() {
  std::vector<std::string> words;
  for (const Piece piece : all_pieces) words.emplace_back(piece_words[piece].many);
  return words;
}

}  // namespace coinsim::liberty
