// Internal. This game's words in a record. docs/reference/records.md is the reference.
#pragma once

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/game/step.h"
#include "coinsim/record/notation.h"

namespace coinsim::liberty {

using Entry = record::Entry<Volume>;
using Reply = record::Reply<Volume>;
using StepReader = record::StepReader<Volume>;
using record::Cited;

struct Volume::Notation {
  struct OrderBytes {
    std::uint8_t value = 0;
    Space space = Space::available;
    Space from = Space::available;
    std::uint8_t extra = 0;  // alone or first
    PerPiece<std::int8_t> pieces;
  };

  static constexpr VerbSet verbs = all_verbs;
  static constexpr auto topics = EnumSet<Topic>::range(Topic::select, Topic::treaty);
  static constexpr auto load = load_position;
  static constexpr auto parse = parse_position;
  static constexpr const char* missing_die =
      "3.6.4, 4.2.3: a D3 is rolled here; write \"dice\" and each die, the attacker's first";
  static constexpr const char* spare_die = "3.6.4: no die is rolled here";
  static constexpr const char* missing_on_deck =
      "2.3.7: the Event swapped with Winter Quarters is missing; write \"next\" and its number";
  static constexpr const char* dead_end =
      "1.10: no Command of this Brilliant Stroke could involve the Leader";

  static std::string_view offered(Topic topic) {
    return topic == Topic::treaty ? "the Treaty of Alliance" : "the Brilliant Stroke";
  }
  static OrderBytes pack(const Order& order);
  static Order unpack(Verb verb, const OrderBytes& bytes);
};

std::string_view word_for(Verb verb);
std::string_view word_for(Topic topic);  // topics that never meet may share one
// What the question asks.
Cited meaning_of(Topic topic);
constexpr bool is_yes_no(Topic topic) { return topic >= Topic::ally; }
constexpr bool is_number(Topic topic) { return topic >= Topic::count && topic < Topic::ally; }

std::string order_text(const Order& order);
inline std::string order_text(const step::Ordered& ordered) { return order_text(ordered.order); }
std::string answer_text(Topic topic, Answer answer);
inline std::string step_text(const Step& step) { return record::step_text(step); }
// The Command, Special Activity or half that an order is part of; or nothing.
std::string_view activity_word(const step::Ordered& ordered);
// As the player aids have it: "Rabble-Rousing" for `rabble-rouse`.
std::string activity_name(Verb verb);
std::vector<std::string> all_piece_words();

// These throw InputError.
Order read_order(Verb verb, record::Words& words);
Answer read_answer(Topic topic, record::Words& words);

}  // namespace coinsim::liberty
