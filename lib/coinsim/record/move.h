// Internal. The moves that are legal where a game is held.
#pragma once

#include <bit>

#include "coinsim/record/history.h"
#include "coinsim/record/session.h"
#include "coinsim/sim/cancel.h"

namespace coinsim::record {

// A Move is a Step in a few bytes. Pickles store them, so their order stays.
template <class V>
struct MoveCode {
  enum class Kind : std::uint8_t { order, answer, die, card, on_deck };

  struct Fields {
    Kind kind;
    typename V::Faction faction{};
    std::uint8_t word = 0;  // a verb or a topic
    // The rest of an order. Its `value` also holds an answer, pips or a card, and its `extra` an
    // answer's repeats.
    typename V::Notation::OrderBytes rest;
  };

  static Move<V> of(typename V::Faction faction, const typename V::Order& order) {
    return std::bit_cast<Move<V>>(
        Fields{Kind::order, faction, byte(order.verb), V::Notation::pack(order)});
  }

  // A record reads a value as the answer to the first choice that it fits, so it must be written
  // once more for each choice just before it that had only that answer.
  static Move<V> of(const Answered<V>& answered, int repeats) {
    Fields fields{Kind::answer, answered.faction, byte(answered.topic), {byte(answered.answer)}};
    fields.rest.extra = byte(repeats);
    return std::bit_cast<Move<V>>(fields);
  }

  static Move<V> of_chance(Kind kind, auto value) {
    return std::bit_cast<Move<V>>(Fields{.kind = kind, .rest = {byte(value)}});
  }

  // Out of line, or GCC takes the unused bytes of a Step for a fault.
  [[gnu::noinline]] static Step<V> step(const Move<V>& move) {
    const auto fields = std::bit_cast<Fields>(move);
    switch (fields.kind) {
      case Kind::answer:
        return Answered<V>{fields.faction, typename V::Topic(fields.word),
                           answer_of(fields.rest.value)};
      case Kind::die: return Rolled{fields.rest.value};
      case Kind::card: return Turned<V>{typename V::Card(fields.rest.value)};
      case Kind::on_deck: return OnDeck<V>{typename V::Card(fields.rest.value)};
      default: break;
    }
    return Ordered<V>{fields.faction,
                      V::Notation::unpack(typename V::Verb(fields.word), fields.rest)};
  }

  static std::uint8_t byte(auto value) { return static_cast<std::uint8_t>(value); }
};

template <class V>
Step<V> step_of(const Move<V>& move) {
  return MoveCode<V>::step(move);
}

// How many of the answers just before this one would take it for their own.
template <class V>
int repeats_needed(const std::vector<Step<V>>& steps, const Answered<V>& wanted) {
  int repeats = 0;
  for (auto step = steps.rbegin(); step != steps.rend() && !is_a_choice(*step); ++step) {
    const auto* forced = std::get_if<Answered<V>>(&*step);
    repeats +=
        int{forced != nullptr && forced->faction == wanted.faction &&
            forced->answer == wanted.answer && word_for(forced->topic) == word_for(wanted.topic)};
  }
  return repeats;
}

template <class V>
std::vector<Move<V>> legal_moves(const GameHistory<V>& history, const OrderFilter<V>& filter = {}) {
  using Code = MoveCode<V>;
  const PendingStep<V>& pending = history.pending();
  const auto& calendar = history.state().calendar;
  std::vector<Move<V>> moves;
  switch (pending.kind) {
    case Due::order:
      moves.reserve(256);
      for_each_order(*pending.action, filter, [&](const typename V::Order& order) {
        moves.push_back(Code::of(pending.action->faction, order));
      });
      break;
    case Due::question:
      for (const Answer answer : open_answers(pending.game, *pending.question)) {
        const Answered<V> answered{pending.question->faction, pending.question->topic, answer};
        moves.push_back(Code::of(answered, repeats_needed(history.last_card().steps, answered)));
      }
      break;
    case Due::die:
      for (int pips = 1; pips <= V::die_sides; ++pips) {
        moves.push_back(Code::of_chance(Code::Kind::die, pips));
      }
      break;
    case Due::card:
      for (const auto card : cards_to_come(calendar)) {
        moves.push_back(Code::of_chance(Code::Kind::card, card));
      }
      break;
    case Due::on_deck:
      for (std::size_t number = 1; number <= index(V::last_card); ++number) {
        if (!could_follow(calendar, typename V::Card(number))) continue;
        moves.push_back(Code::of_chance(Code::Kind::on_deck, number));
      }
      break;
    case Due::end: break;
  }
  return moves;
}

// How many sequences of so many moves there are. One that ends the game sooner is not counted.
template <class V>
std::int64_t count_sequences(const GameHistory<V>& history, int depth) {
  sim::throw_if_cancelled();
  if (depth == 0) return 1;
  const std::vector<Move<V>> moves = legal_moves(history);
  if (depth == 1) return std::ssize(moves);
  std::int64_t count = 0;
  for (const Move<V>& move : moves) {
    GameHistory<V> next = history;
    next.take(step_of(move));
    count += count_sequences(next, depth - 1);
  }
  return count;
}

}  // namespace coinsim::record
