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

AreaSet Board::controlled_cities(const Forces& forces, Side side) const {
  if (scenario.scoring == Scoring::cities) return forces.flags(side);
  return cities & within(controlled(forces, side));
}

AreaSet Board::reach(AreaId from, int distance, AreaSet stops) const {
  AreaSet edge = adjacent[from];
  AreaSet reached = edge | from;
  for (; distance > 1; --distance) {
    edge = around(edge - stops) - reached;
    reached |= edge;
  }
  return reached - from;
}

std::optional<AreaId> Board::find_area(const std::string& word) const {
  auto found = std::ranges::find(names, text::label(word));
  if (const std::string plain = text::slug(word); found == names.end() && !plain.empty()) {
    found = std::ranges::find(names, plain, [](const auto& own) { return text::slug(own); });
  }
  if (found == names.end()) return std::nullopt;
  return static_cast<AreaId>(found - names.begin());
}

AreaId Board::area_named(const std::string& word, const io::Toml& place) const {
  const auto area = find_area(word);
  if (!area) {
    place.fail(text::quote(word) + " is no Area of the board" + text::did_you_mean(word, names));
  }
  if (!areas.has(*area)) place.fail(text::quote(word) + " is not part of this scenario");
  return *area;
}

}  // namespace coinsim::rebellion1775
