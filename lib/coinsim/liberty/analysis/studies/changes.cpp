#include "coinsim/liberty/analysis/studies/changes.h"

#include <fmt/format.h>

#include <algorithm>

#include "coinsim/error.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/positions/keys.h"
#include "coinsim/liberty/notation/positions/rule_keys.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

struct Kind {
  const char* name;
  int reach;
  double size_of_step;
  double error_of_step;
  bool only_if_named = false;
};
constexpr Kind of_handicap{"handicap", most_handicap, 1, 0.05};
constexpr Kind of_resources{"resources", 10, 0.4, 0.003};
constexpr Kind of_rules{"rules", 6, 0.5, 0.008};
constexpr Kind of_battle{"battle", 1, 2, 0.04, true};
constexpr Kind of_units{"pieces", 3, 0.6, 0.004};
constexpr Kind of_bases{"pieces", 1, 2, 0.015};
constexpr double error_of_tie = 0.03;

struct Setting {
  Kind kind;
  std::string key;
  int now;
  int least;
  int most;
};

std::vector<Setting> numbers_in(const State& state) {
  std::vector<Setting> all;
  const auto add = [&](Kind kind, std::string key, int now, int least, int most) {
    all.push_back({kind, std::move(key), now, std::max(least, now - kind.reach),
                   std::min(most, now + kind.reach)});
  };
  for (const Faction faction : all_factions) {
    add(of_handicap, fmt::format("rules.handicap.{}", name(faction)), state.rules.handicap[faction],
        -most_handicap, most_handicap);
    add(of_resources, fmt::format("resources.{}", name(faction)), state.resources[faction], 0,
        max_resources);
  }
  for_each_number(state.rules, [&](const std::string& key, int now, int least, int most) {
    add(key.starts_with("battle.") ? of_battle : of_rules, "rules." + key, now, least, most);
  });
  // One piece always stays, so that no Leader is left alone.
  for (const Space space : all_spaces) {
    for (const Piece piece : state.in(space).kinds()) {
      const int now = state.count(piece, space);
      add(units.has(piece) ? of_units : of_bases,
          fmt::format("spaces.{}.{}", name(space), name(piece)), now, 1,
          now + state.available(piece));
    }
  }
  return all;
}

// An order for ties matters only through the pairs of factions that it reverses.
std::map<std::string, double> reversals(const TieOrder& from, const TieOrder& to) {
  std::map<std::string, double> amounts;
  for (std::size_t first = 0; first < from.size(); ++first) {
    for (std::size_t second = first + 1; second < from.size(); ++second) {
      if (std::ranges::find(to, from[second]) < std::ranges::find(to, from[first])) {
        amounts[fmt::format("tie {} {}", first, second)] = error_of_tie;
      }
    }
  }
  return amounts;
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

Change Change::with(const Change& other) const {
  Change both{settings, size + other.size, amounts};
  both.settings.insert(other.settings.begin(), other.settings.end());
  both.amounts.insert(other.amounts.begin(), other.amounts.end());
  return both;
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
  for (const auto& [kind, key, now, least, most] : numbers_in(state)) {
    if (kind.only_if_named && allowed.empty()) continue;
    for (int value = least; value <= most && allows(kind.name, key); ++value) {
      if (value != now) {
        changes.push_back({{{key, value}},
                           1 + kind.size_of_step * std::abs(value - now),
                           {{key, kind.error_of_step * (value - now)}}});
      }
    }
  }
  const std::vector<TieOrder> orders = tie_orders();
  for (int place = 0; place < std::ssize(orders) && allows("tie_order", "rules.tie_order");
       ++place) {
    if (orders[place] != state.rules.tie_order) {
      changes.push_back(
          {{{"rules.tie_order", place}}, 2, reversals(state.rules.tie_order, orders[place])});
    }
  }
  if (const auto unfit = std::ranges::find(fitted, false); unfit != fitted.end()) {
    throw InputError(
        fmt::format("vary: {} is nothing that can change; use handicap, tie-order, resources, "
                    "pieces, rules, battle, or the start of a key, such as resources.french",
                    text::quote(allowed[unfit - fitted.begin()])));
  }
  return changes;
}

}  // namespace coinsim::liberty
