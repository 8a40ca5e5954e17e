#include "coinsim/rebellion1775/players/judgement.h"

#include "coinsim/rebellion1775/chain.h"

namespace coinsim::rebellion1775 {

OddsTable::OddsTable(const Dice& dice) {
  constexpr Army fullest{{most, most}};
  constexpr Tactics tactics{.losses = Losses::militia_first};
  for (const Side side : sides) {
    const Battle battle{side, {{fullest, fullest}}, {{tactics, tactics}}, dice};
    const Chain chain(battle, Chain::Yield::leads);
    for (int own = 0; own < span * span; ++own) {
      for (int enemy = 0; enemy < span * span; ++enemy) {
        Armies armies{};
        armies[side] = {{own / span, own % span}};
        armies[enemy_of(side)] = {{enemy / span, enemy % span}};
        chances_[side].push_back(static_cast<float>((1 + chain.lead(armies)) / 2));
      }
    }
  }
}

Holding holding(const Forces& forces, Side side, const Region& region) {
  const AreaSet areas = region.areas;
  const AreaSet own = areas & forces.occupied(side);
  return {own.size(), ((areas & forces.occupied(enemy_of(side))) - own).size(),
          (areas & forces.independent()).size(), region.points};
}

float judge(const Board& board, const State& state, Side side) {
  if (state.over) {
    constexpr float victory = 4;
    constexpr float each_point = 0.25F;
    const BySide<int> points = score(board, state);
    const int lead = points[side] - points[enemy_of(side)];
    return victory * std::clamp(lead, -1, 1) + each_point * lead;
  }
  const auto units = [&](Side whose) {
    // Only these come back without an Event.
    int count = state.fled[whose][Kind::regulars] + state.fled[whose][Kind::militia];
    for (const AreaId area : state.forces.occupied(whose)) {
      count += units_in(state.forces.army(whose, area));
    }
    return count;
  };
  float worth = unit_worth * (units(side) - units(enemy_of(side)));
  for (const Region& region : board.regions) worth += holding(state.forces, side, region).worth();
  return worth;
}

}  // namespace coinsim::rebellion1775
