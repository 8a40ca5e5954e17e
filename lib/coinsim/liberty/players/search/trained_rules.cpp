#include "coinsim/liberty/players/search/trained_rules.h"

#include <fmt/format.h>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/positions/rule_keys.h"
#include "coinsim/liberty/victory.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr std::string_view under_house_rules = " under the house rules ";

std::string_view ending_of(std::string_view label) {
  return label.substr(std::min(label.find(under_house_rules), label.size()));
}

}  // namespace

std::string Volume::Search::label_ending(const State& state) {
  const Rules& rules = state.rules;
  return rules == Rules{} ? "" : std::string(under_house_rules) + text::join(house_rules(rules));
}

bool Volume::Search::is_trained_under(std::string_view label, const State& state) {
  return ending_of(label) == label_ending(state);
}

std::string training_note(const Evaluator& evaluator, const State& state) {
  const bool varied = evaluator.label().ends_with(Volume::Search::varied_ending);
  if (!varied && !Volume::Search::is_trained_under(evaluator.label(), state)) {
    const std::string_view ending = ending_of(evaluator.label());
    return fmt::format(
        "The evaluator was trained{}, and this position has other rules, so it may misjudge. "
        "`coinsim train` takes house rules.",
        ending.empty() ? " under the printed rules" : ending);
  }
  std::vector<std::string> reasons;
  for (const auto& [number, reach] : trained_numbers) {
    Rules alone;
    alone.*number = state.rules.*number;
    if (varied && std::abs(alone.*number - Rules{}.*number) > reach) {
      reasons.push_back(house_rules(alone).front());
    }
  }
  if (varied && state.rules.battle != BattleRules{}) {
    reasons.push_back(text::join(house_rules({.battle = state.rules.battle})));
  }
  const Margins leads = margins(score_of(state), Faction::british);
  // Games from the printed scenarios alone seldom come to half as much.
  if (std::abs(leads.second) > trained_casualty_lead / (varied ? 1 : 2)) {
    reasons.push_back(fmt::format("a lead of {} in Casualties", std::abs(leads.second)));
  }
  if (std::abs(leads.lead) > trained_support_lead) {
    reasons.push_back(fmt::format("a lead of {} in {}", std::abs(leads.lead),
                                  leads.lead > 0 ? "Support" : "Opposition"));
  }
  for (const Faction faction : all_factions - Faction::french) {
    if (state.on_map(pieces_of(faction)) == 0) {
      reasons.push_back(fmt::format("no pieces of the {} on the map", title(faction)));
    }
  }
  if (reasons.empty()) return {};
  return fmt::format(
      "This position is far from those that the evaluator was trained on, with {}, so it may "
      "misjudge.",
      text::join(reasons, " and "));
}

}  // namespace coinsim::liberty
