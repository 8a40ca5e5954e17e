#include "coinsim/liberty/players/search/trained_rules.h"

#include <fmt/core.h>

#include "coinsim/liberty/notation/positions/rule_keys.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr std::string_view under_house_rules = " under the house rules ";

std::string_view ending_of(std::string_view label) {
  return label.substr(std::min(label.find(under_house_rules), label.size()));
}

}  // namespace

std::string label_ending(const Rules& rules) {
  return rules == Rules{} ? "" : std::string(under_house_rules) + text::join(house_rules(rules));
}

bool is_trained_under(std::string_view label, const Rules& rules) {
  return ending_of(label) == label_ending(rules);
}

std::string training_note(const Evaluator& evaluator, const Rules& rules) {
  if (is_trained_under(evaluator.label(), rules)) return {};
  const std::string_view ending = ending_of(evaluator.label());
  return fmt::format(
      "The evaluator was trained{}, and this position has other rules, so it may misjudge. "
      "`coinsim train` takes house rules.",
      ending.empty() ? " under the printed rules" : ending);
}

}  // namespace coinsim::liberty
