#include "coinsim/rebellion1775/wording.h"

#include <fmt/format.h>

#include "coinsim/rebellion1775/army.h"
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

std::string_view singular(Side side, Kind kind) {
  const std::string_view many = title(side, kind);
  return many.substr(0, many.size() - 1);
}

std::string describe(Side side, const Army& army) {
  std::vector<std::string> parts;
  for (const Kind kind : kinds) {
    if (army[kind] > 0) parts.push_back(text::counted(army[kind], singular(side, kind)));
  }
  return parts.empty() ? "nothing" : text::join(parts);
}

std::string describe(const Die& die) {
  return fmt::format("{} hit, {} flee, {} command", die.hit, die.flee, die.command);
}

std::vector<query::Word> loss_words() { return {"best", "militia-first", "regulars-first"}; }

std::string assumptions(const Dice& dice, const Armies& armies) {
  std::vector<std::string> lines;
  for (const Side side : sides) {
    for (const Kind kind : kinds) {
      const Die& die = dice[side][kind];
      if (!die.assumed || die.reported || armies[side][kind] == 0) continue;
      if (lines.empty()) lines.emplace_back("Assumed dice, which --dice FILE replaces:");
      std::string line = fmt::format("  {:<16} {}", title(side, kind), describe(die));
      if (std::ranges::find(lines, line) == lines.end()) lines.push_back(std::move(line));
    }
  }
  if (natives_in(armies) > 0) {
    lines.emplace_back("Assumes that Natives fight on when they are all that a side has left.");
  }
  return text::join(lines, "\n");
}

std::string excess_warning(const Armies& units) {
  std::vector<std::string> excess;
  for (const Side side : sides) {
    for (const Kind kind : kinds) {
      if (kind == Kind::natives && side == Side::british) continue;
      const int count = kind == Kind::natives ? natives_in(units) : units[side][kind];
      if (count <= cubes_in_box[side][kind]) continue;
      excess.push_back(fmt::format("Warning: {} {} are more than the {} in the box.", count,
                                   title(side, kind), cubes_in_box[side][kind]));
    }
  }
  return text::join(excess, "\n");
}

}  // namespace coinsim::rebellion1775
