#include "coinsim/liberty/queries/fields.h"

#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/io/input.h"
#include "coinsim/liberty/notation/positions/adjust.h"
#include "coinsim/liberty/notation/positions/phrases.h"
#include "coinsim/liberty/notation/positions/rule_keys.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/numbers.h"

namespace coinsim::liberty {

void Volume::Queries::refine_setting(query::Field& field) {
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

}  // namespace coinsim::liberty
