#include "coinsim/liberty/analysis/studies/changes.h"

#include <fmt/core.h>

#include <algorithm>

#include "coinsim/error.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/positions/keys.h"
#include "coinsim/liberty/notation/positions/rule_keys.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

struct Setting {
  const char* kind;
  std::string key;
  int now;
  int least;
  int most;
  double size_of_step;
};

std::vector<Setting> numbers_in(const State& state) {
  std::vector<Setting> all;
  const auto add = [&](const char* kind, std::string key, int now, int reach, int least, int most,
                       double size_of_step) {
    all.push_back({kind, std::move(key), now, std::max(least, now - reach),
                   std::min(most, now + reach), size_of_step});
  };
  for (const Faction faction : all_factions) {
    add("handicap", fmt::format("rules.handicap.{}", name(faction)), state.rules.handicap[faction],
        most_handicap, -most_handicap, most_handicap, 1);
    add("resources", fmt::format("resources.{}", name(faction)), state.resources[faction], 10, 0,
        max_resources, 0.4);
  }
  for (const NumberRule& rule : number_rules) {
    add("rules", fmt::format("rules.{}", rule.key), state.rules.*rule.value, 3, rule.least,
        rule.most, 1);
  }
  // One piece always stays, so that no Leader is left alone.
  for (const Space space : all_spaces) {
    for (const Piece piece : state.in(space).kinds()) {
      const int now = state.count(piece, space);
      const bool is_unit = units.has(piece);
      add("pieces", fmt::format("spaces.{}.{}", name(space), name(piece)), now, is_unit ? 3 : 1, 1,
          now + state.available(piece), is_unit ? 0.6 : 2);
    }
  }
  return all;
}

}  // namespace

std::string Change::text() const {
  std::vector<std::string> parts;
  for (const auto& [key, value] : settings) {
    parts.push_back(
        key + '=' +
        (names_tie_order(key) ? tie_order_word(tie_orders()[value]) : std::to_string(value)));
  }
  return text::join(parts, " ");
}

std::optional<Change> Change::with(const Change& other) const {
  Change both{settings, size + other.size};
  both.settings.insert(other.settings.begin(), other.settings.end());
  return both.settings.size() == settings.size() + other.settings.size() ? std::optional(both)
                                                                         : std::nullopt;
}

std::vector<Change> single_changes(const State& state, const std::vector<std::string>& allowed) {
  std::vector<bool> fitted(allowed.size());
  const auto allows = [&](std::string_view kind, std::string_view key) {
    bool found = allowed.empty();
    for (std::size_t at = 0; at < allowed.size(); ++at) {
      const std::string word = text::slug(allowed[at]);
      const bool fits = word == kind || (word.find('.') != std::string::npos &&
                                         (text::slug(key) + '.').starts_with(word + '.'));
      fitted[at] = fitted[at] || fits;
      found |= fits;
    }
    return found;
  };
  std::vector<Change> changes;
  for (const auto& [kind, key, now, least, most, size_of_step] : numbers_in(state)) {
    for (int value = least; value <= most && allows(kind, key); ++value) {
      if (value != now) {
        changes.push_back({{{key, value}}, 1 + size_of_step * std::abs(value - now)});
      }
    }
  }
  const std::vector<TieOrder> orders = tie_orders();
  for (int place = 0; place < std::ssize(orders) && allows("tie_order", "rules.tie_order");
       ++place) {
    if (orders[place] != state.rules.tie_order) {
      changes.push_back({{{"rules.tie_order", place}}, 2});
    }
  }
  if (const auto unfit = std::ranges::find(fitted, false); unfit != fitted.end()) {
    throw InputError(
        fmt::format("vary: {} is nothing that can change; use handicap, tie-order, resources, "
                    "pieces, rules, or the start of a key, such as resources.french",
                    text::quote(allowed[unfit - fitted.begin()])));
  }
  return changes;
}

}  // namespace coinsim::liberty
