// Table's menus: what each choice is called, and the note beside it.
#include <fmt/format.h>

#include <map>

#include "coinsim/liberty/dialogue/battles.h"
#include "coinsim/liberty/dialogue/table.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/notation/words/cards.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr std::string_view verb_notes[]{"take Resources and stay Eligible",
                                        "",
                                        "",
                                        "place cubes",
                                        "move Regulars into Cities",
                                        "move units",
                                        "fight",
                                        "place Militia",
                                        "shift toward Opposition",
                                        "place War Parties",
                                        "move with the British, and find Militia",
                                        "shift Opposition toward Neutral",
                                        "place Militia or a Continental",
                                        "pay to give the Patriots Resources",
                                        "move units",
                                        "",
                                        "cubes remove enemy pieces",
                                        "shift the French Navy",
                                        "Militia raise Resources",
                                        "Militia remove enemy pieces",
                                        "take Resources in a Village's Province",
                                        "War Parties remove enemy pieces",
                                        "take Patriot Resources where you Raid",
                                        "ready Regulars, a Squadron or Resources",
                                        "replace pieces with a Fort or Village",
                                        "Reward Loyalty",
                                        "push Rebellion units out of a City",
                                        "move in and go Underground",
                                        "replace Militia with Continentals",
                                        "go on to the second Command",
                                        "give no more orders"};
static_assert(std::size(verb_notes) == index(Verb::done) + 1);

using dialogue::first_difference;
using dialogue::notes;
using dialogue::order_of;

// An order's parts, as the menus ask for them: verb, space, origin, each kind of piece, and the
// rest.
enum Facet {
  verb_facet,
  space_facet,
  origin_facet,
  first_piece,
  number_facet = first_piece + all_pieces.size(),
  flag_facet,
};

std::string cost_text(const Action& action, const std::vector<Move>& moves) {
  int least = max_resources;
  int most = 0;
  bool ally_pays = true;
  for (const Move& move : moves) {
    const Cost cost = action.check(order_of(move)).cost;
    const int own = cost.even_if_free + (action.terms.free() ? 0 : cost.own);
    least = std::min(least, own);
    most = std::max(most, own);
    ally_pays = ally_pays && cost.ally > 0 && !action.terms.free();
  }
  if (most == 0 && !ally_pays) return {};
  return fmt::format(
      "costs {}{}{}", least, most > least ? fmt::format(" to {}", most) : "",
      ally_pays ? fmt::format(", and the {} 1", title(ally_of(action.faction))) : "");
}

std::string verb_note(const Action& action, Verb verb) {
  const Card card = action.state.calendar.current;
  if (verb == Verb::unshaded || verb == Verb::shaded) {
    return "Event: " +
           std::string(summary_of(card, verb == Verb::shaded ? Half::shaded : Half::unshaded));
  }
  return (all_specials.has(verb) ? "Special: " : "") + std::string(verb_notes[index(verb)]);
}

std::string offer_note(const Question& question) {
  return question.topic == Topic::treaty ? std::string(summary_of_treaty())
                                         : summary_of_stroke(question.faction);
}

}  // namespace

int Table::value_of(const Order& order, int facet) {
  const auto place = [](std::optional<Space> space) { return space ? int(index(*space)) : -1; };
  switch (facet) {
    case verb_facet: return index(order.verb);
    case space_facet: return place(order.space);
    case origin_facet: return place(order.from);
    case number_facet: return order.number;
    case flag_facet: return int{order.alone || order.first};
    default: return order.pieces[static_cast<Piece>(facet - first_piece)];
  }
}

bool Table::is_count(int facet) { return facet >= first_piece && facet <= number_facet; }

std::string Table::question_among(const std::vector<Move>& moves) {
  const int facet = first_difference(moves);
  if (facet == space_facet) return "Where?";
  if (facet == origin_facet) return "From where?";
  if (facet < first_piece || facet >= number_facet) return "Which?";
  return fmt::format("How many {}?", kind_name(static_cast<Piece>(facet - first_piece), 2));
}

// What the orders have in common, and then dots if there is more to choose.
std::string Table::shared_text(const std::vector<Move>& moves) {
  const int open = first_difference(moves);
  Order order = order_of(moves.front());
  if (open == facets) return order_text(order);
  if (open <= space_facet) order.space.reset();
  if (open <= origin_facet) order.from.reset();
  for (const Piece piece : all_pieces) {
    if (open <= first_piece + int(index(piece))) order.pieces[piece] = 0;
  }
  if (open <= number_facet) order.number = 0;
  order.alone = order.first = false;
  return (order.verb == Verb::prepare ? "prepare" : order_text(order)) + " ...";
}

std::string Table::order_note(const GameHistory& history, const Moves& moves, int facet,
                              bool is_idle) {
  const Action& action = *history.pending().action;
  const Order order = order_of(moves.front());
  const Space place = (facet == origin_facet ? order.from : order.space).value_or(Space::available);
  const bool is_place = (facet == space_facet || facet == origin_facet) && all_spaces.has(place);
  const bool is_battle = order.verb == Verb::battle && (moves.size() == 1 || facet == space_facet);
  return notes(
      {facet == verb_facet || order.verb <= Verb::shaded ? verb_note(action, order.verb) : "",
       cost_text(action, moves), is_idle ? "does nothing" : "",
       is_battle ? battle_odds_after(history, MoveCode::step(moves.front())) : "",
       is_place ? space_in_brief(action.state, place) : ""});
}

std::string Table::answer_note(const GameHistory& history, const step::Answered& answered) {
  const Question& question = *history.pending().question;
  const Answer answer = answered.answer;
  const auto space = static_cast<Space>(answer);
  const bool names_space =
      question.topic < Topic::place && answer != Answer::none && all_spaces.has(space);
  const bool may_fight = question.topic == Topic::activate || question.topic == Topic::ally ||
                         question.topic == Topic::select;
  return notes({may_fight ? battle_odds_after(history, answered) : "",
                names_space ? space_in_brief(history.state(), space) : "",
                pre_empts(question.topic) && answer == Answer::yes ? offer_note(question) : ""});
}

}  // namespace coinsim::liberty
