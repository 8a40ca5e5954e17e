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

Holding holding(const Board& board, const Forces& forces, Side side, ColonyId colony) {
  const AreaSet areas = board.areas_of[colony];
  const AreaSet own = areas & forces.occupied(side);
  return {own.size(), ((areas & forces.occupied(enemy_of(side))) - own).size(),
          (areas & forces.independent()).size()};
}

float judge(const Board& board, const State& state, Side side) {
  if (state.over) {
    constexpr float victory = 4;
    constexpr float each_colony = 0.25F;
    const BySide<int> colonies = score(board, state);
    const int lead = colonies[side] - colonies[enemy_of(side)];
    return victory * std::clamp(lead, -1, 1) + each_colony * lead;
  }
  const auto units = [&](Side whose) {
    int count = units_in(state.fled[whose]);
    for (const AreaId area : state.forces.occupied(whose)) {
      count += units_in(state.forces.army(whose, area));
    }
    return count;
  };
  float worth = unit_worth * (units(side) - units(enemy_of(side)));
  for (const ColonyId colony : all_colonies) {
    worth += holding(board, state.forces, side, colony).worth();
  }
  return worth;
}

}  // namespace coinsim::rebellion1775
