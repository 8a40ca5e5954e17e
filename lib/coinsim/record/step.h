// Internal. The steps that a game is made of.
//
// Here and in the layers above, `V` is a game's `Volume`: a struct that names its types. Its
// functions are found beside those types. docs/architecture.md lists what a volume must supply.
#pragma once

#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "coinsim/base/enum_set.h"

namespace coinsim::record {

// A space, piece, faction or number, as a question's topic says; or yes or no.
enum class Answer : std::uint8_t { no, yes, none = 63 };
using AnswerSet = EnumSet<Answer, std::uint64_t>;

template <class Value>
constexpr Answer answer_of(Value value) {
  return static_cast<Answer>(value);
}
template <class Value>
constexpr Answer answer_of(std::optional<Value> value) {
  return value ? answer_of(*value) : Answer::none;
}

// Whether a faction may decline a choice.
enum class Need : bool { may, must };

// Why an order is illegal, with its rule's number; or nothing.
struct [[nodiscard]] Refusal {
  const char* reason = nullptr;

  constexpr Refusal() = default;
  constexpr Refusal(const char* why) : reason(why) {}
  constexpr explicit operator bool() const { return reason != nullptr; }
};

// The orders that are wanted. One with no space is wanted whatever `spaces` are, and likewise one
// with no origin.
template <class V>
struct OrderFilter {
  typename V::VerbSet verbs = V::VerbSet::range(V::Verb::pass, V::Verb::done);
  typename V::SpaceSet spaces = V::spaces;
  typename V::SpaceSet origins = V::spaces;
};

template <class V>
struct Ordered {
  typename V::Faction faction;
  typename V::Order order;
  bool opens = false;  // it is the first of its Action

  bool operator==(const Ordered& other) const {
    return faction == other.faction && order == other.order;
  }
};

template <class V>
struct Answered {
  typename V::Faction faction;
  typename V::Topic topic;
  Answer answer;
  bool usual = false;   // a record may leave it out
  bool forced = false;  // there was no other

  bool operator==(const Answered& other) const {
    return faction == other.faction && topic == other.topic && answer == other.answer;
  }
};

struct Rolled {
  int pips;
  bool operator==(const Rolled&) const = default;
};

template <class V>
struct Turned {
  typename V::Card card;
  bool operator==(const Turned&) const = default;
};

template <class V>
struct OnDeck {
  typename V::Card card;
  bool operator==(const OnDeck&) const = default;
};

// The position was edited by hand.
struct Adjusted {
  bool operator==(const Adjusted&) const = default;
};

// A non-player's flowchart box, and the die that it rolled there, if any.
struct Reasoned {
  const char* box;  // its rule number, then what it says
  int roll;
  bool operator==(const Reasoned&) const = default;
};

template <class V>
using Step =
    std::variant<Ordered<V>, Answered<V>, Rolled, Turned<V>, OnDeck<V>, Adjusted, Reasoned>;

// Whether it is one of the orders, answers and dice that carry a card forward.
inline constexpr auto moves_play_on = []<class V>(const Step<V>& step) {
  return std::holds_alternative<Ordered<V>>(step) || std::holds_alternative<Answered<V>>(step) ||
         std::holds_alternative<Rolled>(step);
};

// Whether it is such a step, and could have been another.
inline constexpr auto is_a_choice = []<class V>(const Step<V>& step) {
  const auto* answered = std::get_if<Answered<V>>(&step);
  return moves_play_on(step) && (answered == nullptr || !answered->forced);
};

// Who chose it, unless chance did.
template <class V>
std::optional<typename V::Faction> chooser_of(const Step<V>& step) {
  if (const auto* ordered = std::get_if<Ordered<V>>(&step)) return ordered->faction;
  if (const auto* answered = std::get_if<Answered<V>>(&step)) return answered->faction;
  return std::nullopt;
}

// Whose rules each faction plays by.
template <class V>
struct Seating {
  typename V::FactionSet non_players;
  typename V::Solo solo{};

  bool operator==(const Seating&) const = default;
};

// A moment within a card, as the way to it. A turn in progress lives on the stack, so this is how
// a Session or a search comes back to one.
template <class V>
struct CardSteps {
  // From this step on, other rules applied: a player took over a non-player's seat, say.
  struct Handover {
    std::size_t step;
    typename V::FactionSet non_players;
    typename V::Solo solo;
  };

  typename V::State start;  // with its card current
  std::vector<Step<V>> steps;
  typename V::FactionSet non_players;  // under whose rules they were taken
  typename V::Solo solo{};
  std::vector<Handover> handovers;
};

}  // namespace coinsim::record
