#include "coinsim/rebellion1775/wording.h"

#include <fmt/core.h>

#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::rebellion1775 {

std::string_view title(Side side) { return side == Side::british ? "British" : "Americans"; }

std::string_view title(Side side, Kind kind) {
  constexpr ByKind<std::string_view> british{
      {"British Regulars", "Loyalists", "Hessians", "Natives"}};
  constexpr ByKind<std::string_view> americans{
      {"Continentals", "Patriots", "French Regulars", "Natives"}};
  return (side == Side::british ? british : americans)[kind];
}

std::string_view title(Faction faction) { return title(side_of(faction), kind_of(faction)); }

std::string describe(Side side, const Army& army) {
  std::vector<std::string> parts;
  for (const Kind kind : kinds) {
    const std::string_view many = title(side, kind);
    if (army[kind] > 0) parts.push_back(text::counted(army[kind], many.substr(0, many.size() - 1)));
  }
  return parts.empty() ? "nothing" : text::join(parts);
}

std::vector<query::Word> loss_words() { return {"best", "militia-first", "regulars-first"}; }

std::string assumed_dice(const Dice& dice, const Armies& armies) {
  std::vector<std::string> assumed;
  for (const Side side : sides) {
    for (const Kind kind : kinds) {
      const Die& die = dice[side][kind];
      if (!die.assumed || armies[side][kind] == 0) continue;
      std::string line =
          fmt::format("\n  {:<16} {} hit, {} flee, {} command; at most {}", title(side, kind),
                      die.hit, die.flee, die.command, text::counted(die.most, "die", "dice"));
      if (std::ranges::find(assumed, line) == assumed.end()) assumed.push_back(std::move(line));
    }
  }
  if (assumed.empty()) return {};
  return "Assumed dice, which --dice FILE replaces:" + text::join(assumed, "");
}

}  // namespace coinsim::rebellion1775
