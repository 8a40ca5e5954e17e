// Table's answers to `show SPACE` and `card?`.
#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/dialogue/table.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/positions/phrases.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/notation/words/cards.h"
#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/liberty/players/search/flowchart_fill.h"
#include "coinsim/liberty/rules/events/event.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

// For the first faction on the card of the side that the half is meant for (5.2).
std::string example_of(const State& state, Card card, Half half) {
  const auto order = faction_order(card);
  const Side side = half == Half::shaded ? Side::rebellion : Side::royalist;
  const Faction faction =
      has_shaded_half(card)
          ? *std::ranges::max_element(order, {}, [=](Faction one) { return side_of(one) == side; })
          : order.front();
  Game game(state);
  game.state.calendar.current = card;
  FlowchartFill filler;
  filler.take_over(game);
  execute_event(game, faction, card, half);
  return fmt::format("    Now, as the flowchart of the {} would choose: {}\n", title(faction),
                     changes_in_brief(state, game.state, 60));
}

std::string one_card_text(const State& state, Card card, std::string_view label) {
  std::string lines = fmt::format("{} {}\n", label, record::card_name(card));
  if (is_winter_quarters(card)) return lines + "  " + text::wrap(summary_of(card), 2);
  std::vector<std::string> order;
  for (const Faction faction : faction_order(card)) order.push_back(title(faction));
  lines += fmt::format("  Order: {}\n", text::join(order));
  for (const Half half : {Half::unshaded, Half::shaded}) {
    if (half == Half::shaded && !has_shaded_half(card)) break;
    const char* name = !has_shaded_half(card) ? "Event"
                       : half == Half::shaded ? "Shaded"
                                              : "Unshaded";
    lines += "  " + text::wrap(fmt::format("{}: {}", name, summary_of(card, half)), 2) +
             example_of(state, card, half);
  }
  return lines;
}

}  // namespace

std::string Table::space_text(const State& state, const std::string& words) {
  if (spaces_meant(words).empty()) {
    throw InputError(text::quote(words) + " is no space" +
                     text::did_you_mean(words, names_of(all_spaces)));
  }
  const Space space = space_named(words);
  std::vector<std::string> neighbours;
  for (const Space next : adjacent(space)) neighbours.push_back(title(next));
  return space_in_full(state, space) + '\n' +
         (neighbours.empty() ? "" : text::wrap("It borders " + text::listed(neighbours) + '.', 0));
}

std::string Table::card_text(const State& state, const std::string& words) {
  if (!words.empty()) return one_card_text(state, card_named(words), "Card");
  std::string lines;
  if (state.calendar.current != Card::none) {
    lines += one_card_text(state, state.calendar.current, "In play:");
  }
  if (state.calendar.next != Card::none) {
    lines += one_card_text(state, state.calendar.next, "On deck:");
  }
  if (lines.empty()) throw InputError("no card is showing; name one, as in \"card? 83\"");
  return lines;
}

}  // namespace coinsim::liberty
