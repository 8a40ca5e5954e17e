// The small changes to a position that `balance` may try.
#include "coinsim/liberty/analysis/analysis.h"
#include "coinsim/liberty/notation/positions/keys.h"
#include "coinsim/liberty/notation/positions/rule_keys.h"

namespace coinsim::liberty {
namespace {

using analysis::KindOfChange;

constexpr KindOfChange of_handicap{"handicap", most_handicap, 1, 0.05};
constexpr KindOfChange of_resources{"resources", 10, 0.4, 0.003};
constexpr KindOfChange of_rules{"rules", 6, 0.5, 0.008};
constexpr KindOfChange of_battle{"battle", 1, 2, 0.04, true};
constexpr KindOfChange of_units{"pieces", 3, 0.6, 0.004};
constexpr KindOfChange of_bases{"pieces", 1, 2, 0.015};
constexpr double error_of_tie = 0.03;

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

void Volume::Analysis::list_changes(const State& state, analysis::SingleChanges& changes) {
  for (const Faction faction : all_factions) {
    changes.add(of_handicap, fmt::format("rules.handicap.{}", name(faction)),
                state.rules.handicap[faction], -most_handicap, most_handicap);
    changes.add(of_resources, fmt::format("resources.{}", name(faction)), state.resources[faction],
                0, max_resources);
  }
  for_each_number(state.rules, [&](const std::string& key, int now, int least, int most) {
    changes.add(key.starts_with("battle.") ? of_battle : of_rules, "rules." + key, now, least,
                most);
  });
  // One piece always stays, so that no Leader is left alone.
  for (const Space space : all_spaces) {
    for (const Piece piece : state.in(space).kinds()) {
      const int now = state.count(piece, space);
      changes.add(units.has(piece) ? of_units : of_bases,
                  fmt::format("spaces.{}.{}", name(space), name(piece)), now, 1,
                  now + state.available(piece));
    }
  }
  for (int place = 0; const TieOrder& order : tie_orders()) {
    if (order != state.rules.tie_order) {
      changes.add("tie_order",
                  {{{"rules.tie_order", place}}, 2, reversals(state.rules.tie_order, order)});
    }
    ++place;
  }
}

std::string Volume::Analysis::value_text(std::string_view key, int value) {
  return names_tie_order(key) ? tie_order_word(tie_orders()[value]) : std::to_string(value);
}

}  // namespace coinsim::liberty
