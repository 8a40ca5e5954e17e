// Internal. Short lists of choices, which lead from Command to space to pieces.
//
// An order's parts are its facets, numbered in the order in which the menus ask for them. The first
// is its verb.
#pragma once

#include <map>

#include "coinsim/dialogue/prompts.h"
#include "coinsim/text/format.h"

namespace coinsim::dialogue {

struct MenuLine {
  std::string key;  // what to type
  std::string label;
  std::string note;
};

std::string lines_of(const std::vector<MenuLine>& lines);

// Those that are not empty, with semicolons.
std::string notes(std::vector<std::string> parts);

template <class V>
struct MenuItem {
  std::string key;
  std::string label;
  std::string note;
  std::vector<Move<V>> moves;  // one is played, and several make the next menu
  std::string line;            // with no moves, it stands for typing this
  bool is_idle = false;        // it would only spend Resources
};

template <class V>
using Menu = std::vector<MenuItem<V>>;

template <class V>
std::string menu_text(const Menu<V>& menu) {
  std::vector<MenuLine> lines;
  for (const MenuItem<V>& item : menu) lines.push_back({item.key, item.label, item.note});
  return lines_of(lines);
}

template <class V>
typename V::Order order_of(const Move<V>& move) {
  return std::get<Ordered<V>>(step_of(move)).order;
}

// The first facet in which the orders differ, or one past the last.
template <class V>
int first_difference(const std::vector<Move<V>>& moves) {
  const auto first = order_of(moves.front());
  int facet = V::Table::facets;
  for (const Move<V>& move : moves) {
    const auto order = order_of(move);
    int at = 0;
    while (at < facet && V::Table::value_of(order, at) == V::Table::value_of(first, at)) ++at;
    facet = at;
  }
  return facet;
}

// For orders that agree as far as `facet`.
template <class V>
MenuItem<V> order_item(const GameHistory<V>& history, const std::vector<Move<V>>& moves,
                       int facet) {
  const bool is_idle = std::ranges::all_of(moves, [&](const Move<V>& move) {
    return only_spends(history, std::get<Ordered<V>>(step_of(move)));
  });
  return {.label = V::Table::shared_text(moves),
          .note = V::Table::order_note(history, moves, facet, is_idle),
          .moves = moves,
          .is_idle = is_idle};
}

template <class V>
MenuItem<V> chance_item(const Move<V>& move) {
  const Step<V> step = step_of(move);
  if (const auto* rolled = std::get_if<Rolled>(&step)) {
    return {std::to_string(rolled->pips), move.text(), "", {move}};
  }
  const auto* turned = std::get_if<Turned<V>>(&step);
  const auto card = turned != nullptr ? turned->card : std::get<OnDeck<V>>(step).card;
  return {std::to_string(index(card)), move.text(), std::string(title(card)), {move}};
}

// Where the choice is how many, from 0 or 1 up, each key is that many. What does nothing comes
// last.
template <class V>
Menu<V> numbered(Menu<V> menu, const std::vector<int>& counts = {}) {
  const bool from_zero = !counts.empty() && counts.front() == 0 &&
                         counts.back() + 1 == std::ssize(counts) && counts.size() > 1;
  const auto put_idle_last = [&] { std::ranges::stable_sort(menu, {}, &MenuItem<V>::is_idle); };
  if (!from_zero) put_idle_last();
  for (int key = from_zero ? 0 : 1; MenuItem<V> & item : menu) item.key = std::to_string(key++);
  put_idle_last();
  return menu;
}

// With a, b, c for keys, so that it can stand beside a numbered menu.
template <class V>
Menu<V> lettered(Menu<V> menu) {
  for (char key = 'a'; MenuItem<V> & item : menu) item.key = key++;
  return menu;
}

// Each on its own line.
template <class V>
Menu<V> flat_menu(const GameHistory<V>& history, const std::vector<Move<V>>& moves) {
  const PendingStep<V>& pending = history.pending();
  Menu<V> menu;
  std::vector<int> counts;
  for (const Move<V>& move : moves) {
    if (!pending.question) {
      menu.push_back(pending.action ? order_item(history, {move}, V::Table::facets)
                                    : chance_item(move));
      continue;
    }
    const Step<V> step = step_of(move);
    const auto& answered = std::get<Answered<V>>(step);
    menu.push_back({"", bare_step_text(step), V::Table::answer_note(history, answered), {move}});
    if (is_number(answered.topic)) counts.push_back(index(answered.answer));
  }
  return pending.faction() ? numbered(menu, counts) : menu;
}

// These legal moves, grouped by the first thing in which they differ.
template <class V>
Menu<V> grouped_menu(const GameHistory<V>& history, const std::vector<Move<V>>& moves) {
  if (!history.pending().action || moves.size() == 1) return flat_menu(history, moves);
  const int facet = first_difference(moves);
  std::map<int, std::vector<Move<V>>> groups;
  for (const Move<V>& move : moves) {
    groups[V::Table::value_of(order_of(move), facet)].push_back(move);
  }
  Menu<V> menu;
  std::vector<int> counts;
  for (const auto& [value, group] : groups) {
    menu.push_back(order_item(history, group, facet));
    if (V::Table::is_count(facet)) counts.push_back(value);
  }
  return numbered(menu, counts);
}

// All that may be done now. Cards and dice have none, since their numbers speak for themselves.
template <class V>
Menu<V> main_menu(const GameHistory<V>& history) {
  const PendingStep<V>& pending = history.pending();
  if (!pending.faction()) return {};
  if (pending.question) return flat_menu(history, legal_moves(history));
  std::map<typename V::Verb, std::vector<Move<V>>> by_verb;
  for (const Move<V>& move : legal_moves(history)) by_verb[order_of(move).verb].push_back(move);
  Menu<V> menu;
  for (const auto& [verb, moves] : by_verb) {
    // Ending the turn keeps its place at the top, as Pass has.
    menu.insert(V::Table::endings.has(verb) ? menu.begin() : menu.end(),
                order_item(history, moves, 0));
  }
  for (const GameHistory<V>& offer : declined_offers(history)) {
    const auto& question = *offer.pending().question;
    const bool is_own = question.faction == pending.faction();
    const std::string line =
        fmt::format("{}: {}", name(question.faction), word_for(question.topic));
    menu.push_back(
        {.label = is_own ? std::string(word_for(question.topic)) : line,
         .note = fmt::format("play {} in place of this card", V::Notation::offered(question.topic)),
         .line = line});
  }
  return numbered(menu);
}

}  // namespace coinsim::dialogue
