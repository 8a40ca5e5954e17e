#include "coinsim/liberty/session/move.h"

#include "coinsim/liberty/notation/records/draws.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/moves/duties.h"
#include "coinsim/sim/cancel.h"

namespace coinsim::liberty {
namespace {

enum class Kind : std::uint8_t { order, answer, die, card, on_deck };

struct Fields {
  Kind kind;
  Faction faction{};
  std::uint8_t word = 0;   // a verb or a topic
  std::uint8_t value = 0;  // a number, an answer, pips or a card
  Space space = Space::available;
  Space from = Space::available;
  std::uint8_t extra = 0;  // alone or first; an answer's repeats
  PerPiece<std::int8_t> pieces;
};

std::optional<Space> named_space(Space space) {
  return space == Space::available ? std::nullopt : std::optional(space);
}

// How many of the answers just before this one would take it for their own.
int repeats_needed(std::span<const Step> steps, const step::Answered& wanted) {
  int repeats = 0;
  for (; !steps.empty() && !is_a_choice(steps.back()); steps = steps.first(steps.size() - 1)) {
    const auto* forced = std::get_if<step::Answered>(&steps.back());
    repeats +=
        int{forced != nullptr && forced->faction == wanted.faction &&
            forced->answer == wanted.answer && word_for(forced->topic) == word_for(wanted.topic)};
  }
  return repeats;
}

}  // namespace

Move MoveCode::of(Faction faction, const Order& order) {
  Fields fields{Kind::order,
                faction,
                static_cast<std::uint8_t>(order.verb),
                static_cast<std::uint8_t>(order.number),
                order.space.value_or(Space::available),
                order.from.value_or(Space::available),
                static_cast<std::uint8_t>(order.alone || order.first)};
  for (const Piece piece : all_pieces) fields.pieces[piece] = order.pieces[piece];
  return std::bit_cast<Move>(fields);
}

Move MoveCode::of(const step::Answered& answered, int repeats) {
  return std::bit_cast<Move>(Fields{.kind = Kind::answer,
                                    .faction = answered.faction,
                                    .word = static_cast<std::uint8_t>(answered.topic),
                                    .value = static_cast<std::uint8_t>(answered.answer),
                                    .extra = static_cast<std::uint8_t>(repeats)});
}

Move MoveCode::of(const Step& chance) {
  const auto code = [](Kind kind, auto value) {
    return std::bit_cast<Move>(Fields{.kind = kind, .value = static_cast<std::uint8_t>(value)});
  };
  if (const auto* rolled = std::get_if<step::Rolled>(&chance)) return code(Kind::die, rolled->pips);
  if (const auto* turned = std::get_if<step::Turned>(&chance)) {
    return code(Kind::card, turned->card);
  }
  return code(Kind::on_deck, std::get<step::OnDeck>(chance).card);
}

Step MoveCode::step(const Move& move) {
  const auto fields = std::bit_cast<Fields>(move);
  switch (fields.kind) {
    case Kind::answer:
      return step::Answered{fields.faction, static_cast<Topic>(fields.word),
                            answer_of(fields.value)};
    case Kind::die: return step::Rolled{fields.value};
    case Kind::card: return step::Turned{card_numbered(fields.value)};
    case Kind::on_deck: return step::OnDeck{card_numbered(fields.value)};
    default: break;
  }
  Order order{static_cast<Verb>(fields.word),
              named_space(fields.space),
              {},
              named_space(fields.from),
              fields.value};
  for (const Piece piece : all_pieces) order.pieces[piece] = fields.pieces[piece];
  (order.verb == Verb::battle ? order.alone : order.first) = fields.extra != 0;
  return step::Ordered{fields.faction, order};
}

std::optional<Faction> Move::faction() const { return chooser_of(MoveCode::step(*this)); }

std::string Move::text() const {
  const Step step = MoveCode::step(*this);
  std::string line = step_text(step);
  if (const auto* answered = std::get_if<step::Answered>(&step)) {
    for (int left = std::bit_cast<Fields>(*this).extra; left > 0; --left) {
      line += ' ' + answer_text(answered->topic, answered->answer);
    }
  }
  return line;
}

std::vector<Move> legal_moves(const GameHistory& history, const OrderFilter& filter) {
  const PendingStep& pending = history.pending();
  const Calendar& calendar = history.state().calendar;
  std::vector<Move> moves;
  switch (pending.kind) {
    case PendingStep::Kind::order:
      moves.reserve(256);
      for_each_order(*pending.action, filter, [&](const Order& order) {
        moves.push_back(MoveCode::of(pending.action->faction, order));
      });
      break;
    case PendingStep::Kind::question:
      for (const Answer answer : open_answers(pending.game, *pending.question)) {
        const step::Answered answered{pending.question->faction, pending.question->topic, answer};
        moves.push_back(
            MoveCode::of(answered, repeats_needed(history.last_card().steps, answered)));
      }
      break;
    case PendingStep::Kind::die:
      for (int pips = 1; pips <= 3; ++pips) moves.push_back(MoveCode::of(step::Rolled{pips}));
      break;
    case PendingStep::Kind::card:
      for (const Card card : cards_to_come(calendar)) {
        moves.push_back(MoveCode::of(step::Turned{card}));
      }
      break;
    case PendingStep::Kind::on_deck:
      for (int number = 1; number <= number_of(Card::last_event); ++number) {
        const Card card = card_numbered(number);
        if (could_follow(calendar, card)) moves.push_back(MoveCode::of(step::OnDeck{card}));
      }
      break;
    case PendingStep::Kind::end: break;
  }
  return moves;
}

std::int64_t count_sequences(const GameHistory& history, int depth) {
  sim::throw_if_cancelled();
  if (depth == 0) return 1;
  const std::vector<Move> moves = legal_moves(history);
  if (depth == 1) return std::ssize(moves);
  std::int64_t count = 0;
  for (const Move& move : moves) {
    GameHistory next = history;
    next.take(MoveCode::step(move));
    count += count_sequences(next, depth - 1);
  }
  return count;
}

}  // namespace coinsim::liberty
