// Internal. This game's words in a record. docs/reference/falling-sky-games.md is the reference.
#pragma once

#include "coinsim/falling_sky/notation/words/board.h"
#include "coinsim/falling_sky/position.h"
#include "coinsim/falling_sky/rules/game/game.h"
#include "coinsim/record/notation.h"

namespace coinsim::falling_sky {

using record::Cited;

struct Volume::Notation {
  // Each that may be missing is 0 then, and otherwise one more than its index.
  struct OrderBytes {
    std::uint8_t value = 0;
    std::uint8_t extra = 0;
    std::array<std::uint8_t, 5> names{};
    std::array<std::uint8_t, 8> pieces{};
    std::array<std::uint8_t, 8> borrowed{};
  };

  static constexpr VerbSet verbs = all_verbs;
  static constexpr auto topics = EnumSet<Topic>::range(Topic::select, Topic::use);
  static constexpr auto load = load_position;
  static constexpr auto parse = parse_position;
  static constexpr const char* missing_die =
      "1.2: a die is rolled here; write \"dice\" and each roll in turn";
  static constexpr const char* spare_die = "1.2: no die is rolled here";
  static constexpr const char* missing_on_deck =
      "2.3.7: the card on deck is missing; write \"next\" and its number";
  static constexpr const char* dead_end = "5.1: nothing could follow that answer";

  static std::string_view offered(Topic /*topic*/) { return {}; }
  static OrderBytes pack(const Order& order);
  static Order unpack(Verb verb, const OrderBytes& bytes);
};

std::string_view word_for(Verb verb);
std::string_view word_for(Topic topic);
// What the question asks.
Cited meaning_of(Topic topic);

// What answers a question.
enum class Domain : std::uint8_t { region, tribe, piece, faction, capability, number, yes_no };
Domain domain_of(Topic topic);
inline bool is_yes_no(Topic topic) { return domain_of(topic) == Domain::yes_no; }
inline bool is_number(Topic topic) { return domain_of(topic) == Domain::number; }

// Whose pieces it names.
Faction owner_in(const step::Ordered& ordered);
std::string order_text(const step::Ordered& ordered);
std::string answer_text(Topic topic, Answer answer);
// The Command, Special Ability or half that an order is part of; or nothing.
std::string_view activity_word(const step::Ordered& ordered);

// These throw InputError.
Order read_order(Verb verb, record::Words& words);
Answer read_answer(Topic topic, record::Words& words);

}  // namespace coinsim::falling_sky
