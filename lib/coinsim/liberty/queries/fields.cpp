#include "coinsim/liberty/queries/fields.h"

#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/io/input.h"
#include "coinsim/io/output.h"
#include "coinsim/liberty/notation/positions/adjust.h"
#include "coinsim/liberty/notation/positions/phrases.h"
#include "coinsim/liberty/notation/positions/rule_keys.h"
#include "coinsim/liberty/notation/records/replay.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/numbers.h"

namespace coinsim::liberty {

std::string space_word(std::string_view typed) {
  const auto space = named<Space>(typed);
  return std::string(space ? name(*space) : typed);
}

std::string card_numbers(std::string_view typed) {
  const std::string words = text::slug(typed, '-');
  if (std::ranges::none_of(words, [](char c) { return c >= 'a' && c <= 'z'; }) ||
      text::to_number(typed)) {
    return std::string(typed);
  }
  const std::size_t end = typed.find_first_of("+,");
  if (end == std::string_view::npos || cards_titled(words).size() == 1) {
    return std::to_string(number_of(card_named(words)));
  }
  // A comma may be within a title, so the list is cut at a + first.
  const std::size_t cut = typed.find('+') == std::string_view::npos ? end : typed.find('+');
  return card_numbers(typed.substr(0, cut)) + typed[cut] + card_numbers(typed.substr(cut + 1));
}

GivenPosition end_of(const GameHistory& open) {
  const GameHistory closed = close(open);
  return {closed.at_rest() ? closed.state_at_rest() : closed.state(),
          GivenPosition::Game{open, closed}};
}

SharedPosition share_position(const std::string& source) {
  std::error_code unreadable;
  const bool is_scenario = source == "1775" || source == "1776" || source == "1778";
  if (is_scenario || (source != "-" && !std::filesystem::exists(source, unreadable))) {
    return std::make_shared<const GivenPosition>(GivenPosition{load_position(source)});
  }
  const std::string text = io::read_text(source);
  if (!source.ends_with(".game") && !is_record(text)) {
    // --save-position may replace the position that it started from, but never a record.
    io::allow_update(source);
    return std::make_shared<const GivenPosition>(GivenPosition{parse_position(text, source)});
  }
  GivenPosition end = end_of(history_of(parse_record(text, source)));
  end.source = std::filesystem::path(source).filename().string();
  return std::make_shared<const GivenPosition>(std::move(end));
}

void refine_setting(query::Field& field) {
  using Kind = query::Field::Kind;
  check_number_key(field.name);
  const std::string key = text::slug(field.name);
  if (key == "treaty" || key == "deck.period_events" || key == "deck.game_over") {
    field.words = {{"no", 0}, {"yes", 1}, {"false", 0}, {"true", 1}};
  }

  if (key == "deck.current" || key == "deck.next") field.respelled(card_numbers);
  if (names_leader(key)) {
    field.kind = Kind::choice;
    field.words = words_for(all_spaces | Space::available);
    field.respelled(space_word);
  }
  if (key.starts_with("rules.handicap.")) field.bounds = {-most_handicap, most_handicap};
  if (names_tie_order(key)) {
    field.kind = Kind::choice;
    for (int place = 0; const TieOrder& order : tie_orders()) {
      field.words.emplace_back(tie_order_word(order), place++);
    }
  }
  for_each_number(Rules{},
                  [&](const std::string& rule, int /*printed*/, double least, double most) {
                    if (key == "rules." + rule) field.bounds = {least, most};
                  });
  for (const YesNoRule& rule : yes_no_rules) {
    if (key == std::string("rules.") + rule.key) field.kind = Kind::yes_no;
  }
}

Rules rules_from(const query::Settings& settings) {
  if (settings.empty()) return {};
  for (const auto& [key, value] : settings) {
    if (text::slug(key).starts_with("rules.")) continue;
    throw InputError("set: " + text::quote(key) + " needs a position; give --position");
  }
  static const State any_position = load_position("1775");
  return edit_position(any_position, settings).rules;
}

void write_map(const std::string& path, const State& state, const Marks& marks) {
  if (path.empty()) return;
  io::Output file(path);
  file.write(io::picture_bytes(map_svg(state, marks), path));
  file.commit();
}

}  // namespace coinsim::liberty
