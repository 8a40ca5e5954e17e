#include "coinsim/rebellion1775/turn_order.h"

#include "coinsim/error.h"

namespace coinsim::rebellion1775 {

TurnOdds turn_odds(const ByFaction<bool>& moved) {
  const auto in_bag = static_cast<int>(std::ranges::count(moved, false));
  if (in_bag == 0) {
    throw InputError(
        "british_regulars_moved, loyalists_moved, continentals_moved and patriots_moved: "
        "the round is over; leave them all out to ask about the next");
  }
  // Every order of the cubes in the bag is as likely as any other.
  TurnOdds odds;
  BySide<int> waiting{};
  for (const Faction faction : factions) {
    if (moved[faction]) continue;
    odds.p_next[faction] = odds.p_last[faction] = 1.0 / in_bag;
    ++waiting[side_of(faction)];
  }
  for (const Side side : sides) {
    odds.p_side_last[side] = static_cast<double>(waiting[side]) / in_bag;
    if (waiting[side] == 2) odds.p_side_last_two[side] = odds.p_side_last[side] / (in_bag - 1);
  }
  return odds;
}

}  // namespace coinsim::rebellion1775
