#include "coinsim/rebellion1775/game/board.h"

#include "coinsim/text/words.h"

namespace coinsim::rebellion1775 {

ColonySet Board::controlled(const Forces& forces, Side side) const {
  const AreaSet own = forces.occupied(side);
  const AreaSet opposing = forces.opposing(side);
  ColonySet colonies;
  for (const ColonyId colony : all_colonies) {
    if (areas_of[colony] & own && !(areas_of[colony] & opposing)) colonies |= colony;
  }
  return colonies;
}

AreaId Board::area_named(const std::string& word, const io::Toml& place) const {
  const std::string label = text::label(word);
  auto found = std::ranges::find(names, label);
  if (const std::string plain = text::slug(word); found == names.end() && !plain.empty()) {
    found = std::ranges::find(names, plain, [](const auto& own) { return text::slug(own); });
  }
  if (found == names.end()) {
    place.fail(text::quote(word) + " is no Area of the board" + text::did_you_mean(word, names));
  }
  return static_cast<AreaId>(found - names.begin());
}

}  // namespace coinsim::rebellion1775
