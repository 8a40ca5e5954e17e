// What Table says when it is asked, and the picture that it keeps.
#include "coinsim/dialogue/asking.h"
#include "coinsim/dialogue/hint.h"
#include "coinsim/falling_sky/dialogue/table.h"
#include "coinsim/falling_sky/pictures/map.h"
#include "coinsim/io/picture.h"
#include "coinsim/io/replace.h"
#include "coinsim/query/output/html.h"

namespace coinsim::falling_sky {
namespace {

std::string one_card_text(Card card) {
  std::vector<std::string> order;
  for (const Faction faction : faction_order(card)) order.push_back(title(faction));
  std::string lines = fmt::format("{}{}\n", record::card_name(card),
                                  card == Card::winter ? "" : ": " + text::join(order));
  const bool has_two = card != Card::winter && has_shaded_half(card);
  lines +=
      "  " +
      text::wrap((has_two ? "Unshaded: " : "") + std::string(summary_of(card, Half::unshaded)), 4);
  return has_two ? lines + "  " +
                       text::wrap("Shaded: " + std::string(summary_of(card, Half::shaded)), 4)
                 : lines;
}

}  // namespace

std::string Table::space_text(const State& state, const std::string& words) {
  return region_text(state,
                     static_cast<Region>(dialogue::place_among(words, names_of(all_regions))));
}

std::string Table::card_text(const State& state, const std::string& words) {
  if (!words.empty()) return one_card_text(record::card_named<Volume>(words));
  std::string lines;
  for (const Card card : {state.calendar.current, state.calendar.next}) {
    if (card != Card::none) {
      lines += (card == state.calendar.next ? "On deck: " : "") + one_card_text(card);
    }
  }
  return lines.empty() ? "No card is showing.\n" : lines;
}

std::vector<std::string> Table::other_words() {
  std::vector<std::string> words = names_of(printed_tribes | Tribe::colony);
  words.insert(words.end(), {"from", "to", "against", "for", "at", "with"});
  return words;
}

std::span<const dialogue::Report<Volume>> Table::reports() {
  using H = const GameHistory&;
  static constexpr dialogue::Report<Volume> all[]{
      {"battle?", battles_on_offer},
      {"odds", dialogue::odds_text<Volume>},
      {"show", [](H history) { return board_text(history.state()); }},
      {"status", dialogue::status_at_prompt<Volume>},
      {"victory", [](H history) { return victory_text(history.state()); }}};
  return all;
}

void Table::save_map(const std::string& path, const GameHistory& since, const GameHistory& history,
                     const std::string& game_path) {
  const State& state = history.state();
  const Marks marks = marks_of(since.state(), state, history.steps_since(since.step_count()));
  io::save_now(
      path, io::is_page(path)
                ? query::board_page({std::filesystem::path(game_path).filename().string(),
                                     dialogue::situation(history),
                                     dialogue::moves_since(since, history), card_text(state, "")},
                                    map_elements(state, marks))
                : io::picture_bytes(map_svg(state, marks), path));
}

}  // namespace coinsim::falling_sky
