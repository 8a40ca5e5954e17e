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
    : box_(&box), state_(state), faction_(faction), terms_{box.dice} {
  constexpr std::size_t usual_steps = 10;
  steps_.reserve(usual_steps);
  for (const Faction other : factions) {
    if (side_of(other) == side()) hands_[other] = hands[other];
  }
  const Board& board = box.board;
  const Kind own = kind_of(faction);
  if (board.scenario.scoring == Scoring::cities) {
    state_.forces.place_flags(side(), board.cities & state.forces.areas_with(side(), own));
  }
  cities_ = board.controlled_cities(state_.forces, side());
  const Scenario::OfFaction& rules = board.scenario.faction[faction];
  reinforceable_ = areas_at(rules.site);
  if (!reinforceable_) return;
  // Only the faction's own fled units come back (p. 7).
  reinforcements_[own] = std::exchange(state_.fled[side()][own], 0) +
                         state_.stockpile.take(side(), own, rules.reinforcements);
}

std::string_view Turn::movement_card() const {
  const CardSet card = spent_ & deck().movement;
  return card ? deck()[card.front()].name : std::string_view();
}

CardSet Turn::events_for(Phase phase) const {
  CardSet events;
  for (const CardId card : hand() - deck().movement) {
    if (deck()[card].phase == phase && fits_movement_card(deck()[card])) events |= card;
  }
  return events;
}

Army Turn::unmoved(AreaId area) const {
  // Units among enemies have either moved there, or been pinned there by an Event (p. 13).
  if (state_.forces.contested().has(area)) return {};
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
  return board.reach(from, movement.distance,
                     movement.through_enemies ? AreaSet() : state_.forces.opposing(side()));
}

void Turn::check_ready_for(Phase phase) const {
  require(phase >= phase_, "that phase is over");
  require(phase == Phase::reinforcement || units_in(reinforcements_) == 0,
          "the reinforcements must be placed first");
  require(phase != Phase::battle || spent_ & deck().movement || !(hand() & deck().movement),
          "a Movement card must be played first");
}

void Turn::take(const Reinforce& step) {
  require(reinforceable_.has(step.area),
          "reinforcements go to a controlled City, or where the scenario says");
  require(units_in(step.units) > 0 && is_part_of(step.units, reinforcements_),
          "those units are not among the reinforcements");
  reinforcements_ = reinforcements_ - step.units;
  state_.forces.add(side(), step.area, step.units);
  note_step(step);
}

void Turn::take(const PlayCard& step) {
  require(hand().has(step.card), "that card is not in the hand");
  const Card& card = deck()[step.card];
  check_ready_for(card.phase);
  require(!deck().movement.has(step.card) || !(spent_ & deck().movement),
          "a turn has only one Movement card");
  require(fits_movement_card(card), "that Event must follow a Movement card that it may go with");
  require(!step.area || targets(step.card).has(*step.area), "that card can do nothing there");
  phase_ = card.phase;
  spent_ |= step.card;
  note_step(step);
  if (!card.needs_area()) {
    act(card.effect);
  } else if (step.area) {
    act_in(card.effect, *step.area);
  }
}

void Turn::take(const MoveArmy& step) {
  require(phase_ == Phase::movement && spent_ & deck().movement,
          "Armies move after a Movement card, and before the Battle phase");
  require(movement_.armies > 0, "the card moves no more Armies");
  require(step.units[kind_of(faction_)] > 0, "an Army needs a unit of the active faction");
  require(is_part_of(step.units, unmoved(step.from)),
          "those units are not there, have moved or are pinned");
  require(units_in(step.units) <= movement_.units, "the Army is too large for a Boat");
  require(destinations(step.from, movement_).has(step.to), "the Army cannot reach that Area");
  const auto& waters = box_->board.waters;
  boats_water_ = waters[step.from] & (entered_ ? boats_water_ : waters[step.to]);
  entered_ |= step.to;
  --movement_.armies;
  state_.forces.move(side(), step.from, step.to, step.units);
  note_step(step);
}

void Turn::take(const Relocate& step) {
  require(step.from != step.to && rearranging_.has(step.from) && rearranging_.has(step.to),
          "units are relocated within the Colony that an Event has just named");
  require(units_in(step.units) > 0 && is_part_of(step.units, unmoved(step.from)),
          "those units are not there, or have moved");
  state_.forces.move(side(), step.from, step.to, step.units);
  steps_.emplace_back(step);
}

void Turn::note_step(const Step& step) {
  rearranging_ = {};
  steps_.push_back(step);
}

}  // namespace coinsim::rebellion1775
