#include "coinsim/rebellion1775/game/turn.h"

#include <utility>

#include "coinsim/error.h"

namespace coinsim::rebellion1775 {
namespace {

void require(bool holds, const char* rule) {
  if (!holds) throw InputError(rule);
}

}  // namespace

Turn::Turn(const Box& box, const State& state, Faction faction, const Hands& hands)
    : box_(&box), state_(state), faction_(faction) {
  constexpr std::size_t usual_steps = 10;
  steps_.reserve(usual_steps);
  for (const Faction other : factions) {
    if (side_of(other) == side()) hands_[other] = hands[other];
  }
  cities_ = box.board.cities & box.board.within(box.board.controlled(state.forces, side()));
  if (!cities_) return;
  // Allies have no turn of their own, so those that fled come back with either faction.
  const Kind own = kind_of(faction);
  for (const Kind kind : {own, Kind::allies, Kind::natives}) {
    reinforcements_[kind] = std::exchange(state_.fled[side()][kind], 0);
  }
  reinforcements_[own] += state_.stockpile.take(side(), own, units_reinforcing);
}

std::string_view Turn::movement_card() const {
  const CardSet card = spent_ & deck().movement;
  return card ? deck()[card.front()].name : std::string_view();
}

CardSet Turn::events_for(Phase phase) const {
  CardSet events;
  for (const CardId card : hand() - deck().movement) {
    if (deck()[card].phase == phase) events |= card;
  }
  return events;
}

AreaSet Turn::areas_at(const Site& site) const {
  const Board& board = box_->board;
  const AreaSet areas = board.within(site.colonies);
  switch (site.type) {
    case Site::Type::friendly: return areas & state_.forces.occupied(side());
    case Site::Type::city: return areas & cities_;
    case Site::Type::coast: return areas & board.beside(WaterSet::from_bits(~0U));
    case Site::Type::anywhere: break;
  }
  return areas;
}

AreaSet Turn::targets(CardId event) const {
  const auto& effect = deck()[event].effect;
  const auto in_stock = [&](Kind kind) { return state_.stockpile.of(side(), kind) > 0; };
  if (std::holds_alternative<ChangedDice>(effect)) return state_.forces.contested();
  if (const auto* place = std::get_if<Place>(&effect); place != nullptr && in_stock(place->kind)) {
    return areas_at(place->site);
  }
  AreaSet areas;
  if (const auto* swap = std::get_if<Replace>(&effect); swap != nullptr && in_stock(swap->with)) {
    const Side enemy = enemy_of(side());
    for (const AreaId area : areas_at(swap->site) & state_.forces.occupied(enemy)) {
      if (state_.forces.army(enemy, area)[swap->enemy] > 0) areas |= area;
    }
  }
  return areas;
}

Army Turn::unmoved(AreaId area) const {
  Army army = state_.forces.army(side(), area);
  if (!entered_.has(area)) return army;
  for (const Step& step : steps_) {
    const auto* move = std::get_if<MoveArmy>(&step);
    if (move != nullptr && move->to == area) army = army - move->units;
  }
  return army;
}

AreaSet Turn::origins() const {
  AreaSet areas;
  for (const AreaId area : state_.forces.occupied(side())) {
    if (unmoved(area)[kind_of(faction_)] > 0) areas |= area;
  }
  return areas;
}

AreaSet Turn::destinations(AreaId from, const Movement& movement) const {
  const Board& board = box_->board;
  if (movement.way == Way::boat && entered_) {
    return board.waters[from] & boats_water_ ? entered_ - from : AreaSet();
  }
  if (movement.way != Way::land) return board.beside(board.waters[from]) - from;

  const AreaSet stops = state_.forces.opposing(side());
  AreaSet edge = board.adjacent[from];
  AreaSet reached = edge | from;
  for (int distance = 1; distance < movement.distance; ++distance) {
    edge = board.around(edge - stops) - reached;
    reached |= edge;
  }
  return reached - from;
}

Dice Turn::dice_in(AreaId battle) const {
  Dice dice = box_->dice;
  for (const Step& step : steps_) {
    const auto* play = std::get_if<PlayCard>(&step);
    if (play == nullptr || play->area != battle) continue;
    if (const auto* changed = std::get_if<ChangedDice>(&deck()[play->card].effect)) {
      dice[changed->unit.side][changed->unit.kind] = changed->die;
    }
  }
  return dice;
}

void Turn::check_ready_for(Phase phase) const {
  require(phase >= phase_, "that phase is over");
  require(phase == Phase::reinforcement || units_in(reinforcements_) == 0,
          "the reinforcements must be placed first");
  require(phase != Phase::battle || spent_ & deck().movement || !(hand() & deck().movement),
          "a Movement card must be played first");
}

void Turn::take(const Reinforce& step) {
  require(cities_.has(step.city), "reinforcements go to a City in a Colony that the side controls");
  require(units_in(step.units) > 0 && is_part_of(step.units, reinforcements_),
          "those units are not among the reinforcements");
  reinforcements_ = reinforcements_ - step.units;
  state_.forces.add(side(), step.city, step.units);
  steps_.emplace_back(step);
}

void Turn::take(const PlayCard& step) {
  require(hand().has(step.card), "that card is not in the hand");
  const Card& card = deck()[step.card];
  check_ready_for(card.phase);
  require(!deck().movement.has(step.card) || !(spent_ & deck().movement),
          "a turn has only one Movement card");
  require(!step.area || targets(step.card).has(*step.area), "that card can do nothing there");
  phase_ = card.phase;
  spent_ |= step.card;
  carry_out(card, step.area);
  steps_.emplace_back(step);
}

void Turn::carry_out(const Card& card, std::optional<AreaId> area) {
  if (const auto* movement = std::get_if<Movement>(&card.effect)) {
    movement_ = {movement->way, movement_.armies + movement->armies,
                 movement_.distance + movement->distance, movement->units};
  } else if (const auto* extra = std::get_if<ExtraMovement>(&card.effect)) {
    movement_.armies += extra->armies;
    movement_.distance += extra->distance;
  } else if (const auto* place = std::get_if<Place>(&card.effect); place != nullptr && area) {
    const int count = state_.stockpile.take(side(), place->kind, place->count);
    state_.forces.add(side(), *area, army_of(place->kind, count));
  } else if (const auto* swap = std::get_if<Replace>(&card.effect); swap != nullptr && area) {
    Armies there = state_.forces.armies(*area);
    int& replaced = there[enemy_of(side())][swap->enemy];
    const int count = state_.stockpile.take(side(), swap->with, std::min(swap->count, replaced));
    replaced -= count;
    there[side()][swap->with] += count;
    state_.stockpile.of(enemy_of(side()), swap->enemy) += count;
    state_.forces.set(*area, there);
  }
}

void Turn::take(const MoveArmy& step) {
  require(phase_ == Phase::movement && spent_ & deck().movement,
          "Armies move after a Movement card, and before the Battle phase");
  require(movement_.armies > 0, "the card moves no more Armies");
  require(step.units[kind_of(faction_)] > 0, "an Army needs a unit of the active faction");
  require(is_part_of(step.units, unmoved(step.from)), "those units are not there, or have moved");
  require(units_in(step.units) <= movement_.units, "the Army is too large for a Boat");
  require(destinations(step.from, movement_).has(step.to), "the Army cannot reach that Area");
  const auto& waters = box_->board.waters;
  boats_water_ = waters[step.from] & (entered_ ? boats_water_ : waters[step.to]);
  entered_ |= step.to;
  --movement_.armies;
  state_.forces.remove(side(), step.from, step.units);
  state_.forces.add(side(), step.to, step.units);
  steps_.emplace_back(step);
}

}  // namespace coinsim::rebellion1775
