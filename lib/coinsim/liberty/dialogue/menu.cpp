#include "coinsim/liberty/dialogue/menu.h"

#include <fmt/format.h>

#include <map>

#include "coinsim/liberty/dialogue/battles.h"
#include "coinsim/liberty/dialogue/narrator.h"
#include "coinsim/liberty/dialogue/prompts.h"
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

Order order_of(const Move& move) { return std::get<step::Ordered>(MoveCode::step(move)).order; }

// An order's parts, as the menus ask for them: verb, space, origin, each kind of piece, and the
// rest.
enum Facet {
  verb_facet,
  space_facet,
  origin_facet,
  first_piece,
  number_facet = first_piece + all_pieces.size(),
  flag_facet,
  facets
};

int value_of(const Order& order, int facet) {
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

int first_difference(const std::vector<Move>& moves) {
  const Order first = order_of(moves.front());
  int facet = facets;
  for (const Move& move : moves) {
    const Order order = order_of(move);
    int at = 0;
    while (at < facet && value_of(order, at) == value_of(first, at)) ++at;
    facet = at;
  }
  return facet;
}

// What the orders have in common, and then dots if there is more to choose.
std::string shared_text(const std::vector<Move>& moves) {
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

std::string notes(std::vector<std::string> parts) {
  std::erase(parts, "");
  return text::join(parts, "; ");
}

std::string verb_note(const Action& action, Verb verb) {
  const Card card = action.state.calendar.current;
  if (verb == Verb::unshaded || verb == Verb::shaded) {
    return "Event: " +
           std::string(summary_of(card, verb == Verb::shaded ? Half::shaded : Half::unshaded));
  }
  return (all_specials.has(verb) ? "Special: " : "") + std::string(verb_notes[index(verb)]);
}

MenuItem order_item(const GameHistory& history, const std::vector<Move>& moves, int facet) {
  const Action& action = *history.pending().action;
  const Order order = order_of(moves.front());
  const Space place = (facet == origin_facet ? order.from : order.space).value_or(Space::available);
  const bool is_place = (facet == space_facet || facet == origin_facet) && all_spaces.has(place);
  const bool is_idle = std::ranges::all_of(
      moves, [&](const Move& move) { return only_spends(history, MoveCode::step(move)); });
  const bool is_battle = order.verb == Verb::battle && (moves.size() == 1 || facet == space_facet);
  return {
      .label = shared_text(moves),
      .note = notes(
          {facet == verb_facet || order.verb <= Verb::shaded ? verb_note(action, order.verb) : "",
           cost_text(action, moves), is_idle ? "does nothing" : "",
           is_battle ? battle_odds_after(history, MoveCode::step(moves.front())) : "",
           is_place ? space_in_brief(action.state, place) : ""}),
      .moves = moves,
      .is_idle = is_idle};
}

std::string offer_note(const Question& question) {
  return question.topic == Topic::treaty ? std::string(summary_of_treaty())
                                         : summary_of_stroke(question.faction);
}

MenuItem answer_item(const GameHistory& history, const Move& move) {
  const Question& question = *history.pending().question;
  const Step step = MoveCode::step(move);
  const Answer answer = std::get<step::Answered>(step).answer;
  const auto space = static_cast<Space>(answer);
  const bool names_space =
      question.topic < Topic::place && answer != Answer::none && all_spaces.has(space);
  const bool may_fight = question.topic == Topic::activate || question.topic == Topic::ally ||
                         question.topic == Topic::select;
  return {.label = bare_step_text(step),
          .note = notes(
              {may_fight ? battle_odds_after(history, step) : "",
               names_space ? space_in_brief(history.state(), space) : "",
               pre_empts(question.topic) && answer == Answer::yes ? offer_note(question) : ""}),
          .moves = {move}};
}

MenuItem chance_item(const Move& move) {
  const Step step = MoveCode::step(move);
  if (const auto* rolled = std::get_if<step::Rolled>(&step)) {
    return {std::to_string(rolled->pips), move.text(), "", {move}};
  }
  const auto* turned = std::get_if<step::Turned>(&step);
  const Card card = turned != nullptr ? turned->card : std::get<step::OnDeck>(step).card;
  return {std::to_string(number_of(card)), move.text(), std::string(title(card)), {move}};
}

// Where the choice is how many, from 0 or 1 up, each key is that many. What does nothing comes
// last.
Menu numbered(Menu menu, const std::vector<int>& counts = {}) {
  const bool from_zero = !counts.empty() && counts.front() == 0 &&
                         counts.back() + 1 == std::ssize(counts) && counts.size() > 1;
  const auto put_idle_last = [&] { std::ranges::stable_sort(menu, {}, &MenuItem::is_idle); };
  if (!from_zero) put_idle_last();
  for (int key = from_zero ? 0 : 1; MenuItem & item : menu) item.key = std::to_string(key++);
  put_idle_last();
  return menu;
}

}  // namespace

Menu main_menu(const GameHistory& history) {
  const PendingStep& pending = history.pending();
  if (!pending.faction()) return {};
  if (pending.question) return flat_menu(history, legal_moves(history));
  std::map<Verb, std::vector<Move>> by_verb;
  for (const Move& move : legal_moves(history)) by_verb[order_of(move).verb].push_back(move);
  Menu menu;
  for (const auto& [verb, moves] : by_verb) {
    // Ending the turn keeps its place at the top, as Pass has.
    menu.insert(verb >= Verb::then ? menu.begin() : menu.end(),
                order_item(history, moves, verb_facet));
  }
  for (const GameHistory& offer : declined_offers(history)) {
    const Question& question = *offer.pending().question;
    const bool is_own = question.faction == pending.faction();
    const std::string line =
        fmt::format("{}: {}", name(question.faction), word_for(question.topic));
    menu.push_back({.label = is_own ? std::string(word_for(question.topic)) : line,
                    .note = question.topic == Topic::treaty
                                ? "play the Treaty of Alliance in place of this card"
                                : "play the Brilliant Stroke in place of this card",
                    .line = line});
  }
  return numbered(menu);
}

Menu grouped_menu(const GameHistory& history, const std::vector<Move>& moves) {
  if (!history.pending().action || moves.size() == 1) return flat_menu(history, moves);
  const int facet = first_difference(moves);
  std::map<int, std::vector<Move>> groups;
  for (const Move& move : moves) groups[value_of(order_of(move), facet)].push_back(move);
  Menu menu;
  std::vector<int> counts;
  for (const auto& [value, group] : groups) {
    menu.push_back(order_item(history, group, facet));
    if (facet >= first_piece && facet <= number_facet) counts.push_back(value);
  }
  return numbered(menu, counts);
}

std::string question_among(const std::vector<Move>& moves) {
  const int facet = first_difference(moves);
  if (facet == space_facet) return "Where?";
  if (facet == origin_facet) return "From where?";
  if (facet < first_piece || facet >= number_facet) return "Which?";
  return fmt::format("How many {}?", kind_name(static_cast<Piece>(facet - first_piece), 2));
}

Menu flat_menu(const GameHistory& history, const std::vector<Move>& moves) {
  const PendingStep& pending = history.pending();
  Menu menu;
  std::vector<int> counts;
  for (const Move& move : moves) {
    menu.push_back(pending.action     ? order_item(history, {move}, facets)
                   : pending.question ? answer_item(history, move)
                                      : chance_item(move));
    if (pending.question && pending.question->topic >= Topic::count &&
        pending.question->topic < Topic::ally) {
      counts.push_back(index(std::get<step::Answered>(MoveCode::step(move)).answer));
    }
  }
  return pending.faction() ? numbered(menu, counts) : menu;
}

Menu lettered(Menu menu) {
  for (char key = 'a'; MenuItem & item : menu) item.key = key++;
  return menu;
}

std::string menu_text(const Menu& menu) {
  // A long label gets a line to itself, rather than squeeze every note.
  std::size_t widest_label = 80;
  for (const MenuItem& item : menu) {
    widest_label = std::min(widest_label, 92 - std::min<std::size_t>(item.note.size(), 56));
  }
  std::size_t width = 0;
  for (const MenuItem& item : menu) {
    if (item.label.size() <= widest_label) width = std::max(width, item.label.size());
  }
  std::string lines;
  for (const MenuItem& item : menu) {
    lines += fmt::format("{:>4}  {}", item.key, item.label);
    if (!item.note.empty()) {
      const std::size_t indent = width + 8;
      lines += item.label.size() > width ? '\n' + std::string(indent, ' ')
                                         : std::string(width + 2 - item.label.size(), ' ');
      lines += text::wrap(item.note, indent);
    } else {
      lines += '\n';
    }
  }
  return lines;
}

}  // namespace coinsim::liberty
