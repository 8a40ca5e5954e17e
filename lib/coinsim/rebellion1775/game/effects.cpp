// The part of a Turn that knows where each card has an effect, and what the effect is.
#include <utility>
#include <variant>

#include "coinsim/rebellion1775/game/turn.h"

namespace coinsim::rebellion1775 {

AreaSet Turn::areas_at(const Site& site) const {
  const Board& board = box_->board;
  AreaSet areas = site.colonies == all_colonies ? board.areas : board.within(site.colonies);
  if (site.areas) areas &= *site.areas;
  if (!site.among_enemies) areas -= state_.forces.occupied(enemy_of(side()));
  switch (site.type) {
    case Site::Type::friendly: return areas & state_.forces.occupied(side());
    case Site::Type::city: return areas & cities_;
    case Site::Type::any_city: return areas & board.cities;
    case Site::Type::coast: return areas & board.beside(WaterSet::from_bits(~0U));
    case Site::Type::anywhere: break;
  }
  return areas;
}

AreaSet Turn::enemies_at(const Site& site, Kind kind) const {
  return areas_at(site) & state_.forces.areas_with(enemy_of(side()), kind);
}

bool Turn::fits_movement_card(const Card& card) const {
  const auto* extra = std::get_if<ExtraMovement>(&card.effect);
  if (extra == nullptr || !extra->not_with) return true;
  return spent_ & deck().movement && !extra->not_with.has(movement_.way);
}

AreaSet Turn::targets(CardId event) const {
  const Board& board = box_->board;
  const Forces& forces = state_.forces;
  const Card& card = deck()[event];
  const auto in_stock = [&](Kind kind) { return state_.stockpile.of(side(), kind) > 0; };
  if (const auto* place = std::get_if<Place>(&card.effect)) {
    const auto comes = [&](Kind kind) { return place->units[kind] > 0 && in_stock(kind); };
    return std::ranges::any_of(kinds, comes) ? areas_at(place->site) : AreaSet();
  }
  if (const auto* back = std::get_if<ReturnFled>(&card.effect)) {
    const int fled =
        back->kind == Kind::natives ? natives_in(state_.fled) : state_.fled[side()][back->kind];
    return fled > 0 ? areas_at(back->site) : AreaSet();
  }
  if (const auto* swap = std::get_if<Replace>(&card.effect)) {
    return in_stock(swap->with) ? enemies_at(swap->site, swap->enemy) : AreaSet();
  }
  if (const auto* flee = std::get_if<MakeFlee>(&card.effect)) {
    AreaSet areas;
    for (const AreaId area : enemies_at(flee->site, flee->enemy)) {
      if (flee->of(forces.army(enemy_of(side()), area)[flee->enemy]) > 0) areas |= area;
    }
    return areas;
  }
  if (card.is<Rearrange>()) {
    return forces.areas_with(side(), kind_of(faction_)) &
           board.within(board.controlled(forces, side()));
  }
  if (const auto* changed = std::get_if<ChangedDice>(&card.effect)) {
    return forces.contested() & forces.areas_with(changed->unit.side, changed->unit.kind);
  }
  if (const auto* swap = std::get_if<ReplaceFleeing>(&card.effect)) {
    return forces.contested() & enemies_at({}, swap->enemy);
  }
  return card.is<FreeRoll, Advance>() ? forces.contested() : AreaSet();
}

void Turn::act_in(const Effect& effect, AreaId area) {
  const Side enemy = enemy_of(side());
  Armies there = state_.forces.armies(area);
  if (const auto* place = std::get_if<Place>(&effect)) {
    for (const Kind kind : kinds) {
      there[side()][kind] += state_.stockpile.take(side(), kind, place->units[kind]);
    }
  } else if (const auto* back = std::get_if<ReturnFled>(&effect)) {
    for (const Side whose : sides) {
      if (whose == enemy && back->kind != Kind::natives) continue;
      there[side()][back->kind] += std::exchange(state_.fled[whose][back->kind], 0);
    }
  } else if (const auto* swap = std::get_if<Replace>(&effect)) {
    int& replaced = there[enemy][swap->enemy];
    const int count = state_.stockpile.take(side(), swap->with, std::min(swap->count, replaced));
    replaced -= count;
    there[side()][swap->with] += count;
    state_.stockpile.of(enemy, swap->enemy) += count;
  } else {
    rearranging_ = box_->board.areas_of[box_->board.colony_of[area]];
  }
  state_.forces.set(area, there, state_.forces.independent_natives(area));
}

void Turn::act(const Effect& effect) {
  const Side enemy = enemy_of(side());
  if (const auto* movement = std::get_if<Movement>(&effect)) {
    movement_.way = movement->way;
    movement_.units = movement->units;
    movement_.armies += movement->armies;
    movement_.distance += movement->distance;
  } else if (const auto* extra = std::get_if<ExtraMovement>(&effect)) {
    movement_.armies += extra->armies;
    movement_.distance += extra->distance;
    movement_.through_enemies |= extra->through_enemies;
  } else if (const auto* flee = std::get_if<MakeFlee>(&effect)) {
    for (const AreaId area : enemies_at(flee->site, flee->enemy)) {
      const int count = flee->of(state_.forces.army(enemy, area)[flee->enemy]);
      state_.forces.remove(enemy, area, army_of(flee->enemy, count));
      state_.fled[enemy][flee->enemy] += count;
    }
  } else if (const auto* changed = std::get_if<ChangedDice>(&effect)) {
    terms_.dice[changed->unit.side][changed->unit.kind] = changed->die;
  } else if (const auto* swap = std::get_if<ReplaceFleeing>(&effect)) {
    terms_.replaces_fleeing[swap->enemy] = swap->with;
  } else if (const auto* advance = std::get_if<Advance>(&effect)) {
    terms_.advance += advance->distance;
  } else {
    ++terms_.free_rolls;
  }
}

}  // namespace coinsim::rebellion1775
