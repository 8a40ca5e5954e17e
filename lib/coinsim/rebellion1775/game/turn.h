// Internal. A faction's turn up to its first battle die: every step, and the rules that limit it.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "coinsim/rebellion1775/game/state.h"

namespace coinsim::rebellion1775 {

struct Reinforce {
  AreaId area;
  Army units;
};
// An Event that needs an Area and is given none is spent for no effect.
struct PlayCard {
  CardId card;
  std::optional<AreaId> area;
};
struct MoveArmy {
  AreaId from;
  AreaId to;
  Army units;
};
// Straight after an Event that rearranges a Colony. It is not the units' move.
struct Relocate : MoveArmy {};
using Step = std::variant<Reinforce, PlayCard, MoveArmy, Relocate>;

// What a turn's Battle Events do in each of its battles.
struct BattleTerms {
  Dice dice;
  int free_rolls = 0;
  ByKind<std::optional<Kind>> replaces_fleeing{};  // by the enemy's kind
  int advance = 0;                                 // the distance that a winning Army may move on
};

// A value with no luck and no enemy hand in it, so a player may try steps on a copy.
class Turn {
 public:
  // Keeps a reference to the box.
  Turn(const Box& box, const State& state, Faction faction, const Hands& hands);

  const Box& box() const { return *box_; }
  const State& state() const { return state_; }
  Faction faction() const { return faction_; }
  Side side() const { return side_of(faction_); }
  const Deck& deck() const { return box_->decks[faction_]; }
  const std::vector<Step>& steps() const { return steps_; }

  // Those of the faction and its partner, as the turn began.
  const Hands& hands() const { return hands_; }
  CardSet hand() const { return hands_[faction_] - spent_; }
  CardSet spent() const { return spent_; }
  // The name of the Movement card played, if there is one.
  std::string_view movement_card() const;
  // Those in the hand that may be played now, if it is that phase.
  CardSet events_for(Phase phase) const;

  // The units still to be placed, and where they may go.
  const Army& reinforcements() const { return reinforcements_; }
  AreaSet reinforceable() const { return reinforceable_; }

  // Where an Event would have an effect.
  AreaSet targets(CardId event) const;
  // The Areas among which units may now be relocated.
  AreaSet rearranging() const { return rearranging_; }

  // What is left of the Movement card, with any Events added.
  const Movement& movement() const { return movement_; }
  // The Areas that have a unit of the faction which has yet to move, and all that could go with it.
  AreaSet origins() const;
  Army unmoved(AreaId area) const;
  AreaSet entered() const { return entered_; }
  AreaSet destinations(AreaId from, const Movement& movement) const;

  const BattleTerms& battle_terms() const { return terms_; }

  // Each throws InputError, and changes nothing, if the step is against the rules.
  void take(const Reinforce& step);
  void take(const PlayCard& step);
  void take(const MoveArmy& step);
  void take(const Relocate& step);

  // Throws InputError if the phases before this one have left something undone.
  void check_ready_for(Phase phase) const;

 private:
  AreaSet areas_at(const Site& site) const;
  AreaSet enemies_at(const Site& site, Kind kind) const;
  bool fits_movement_card(const Card& card) const;
  void act_in(const Effect& effect, AreaId area);
  void act(const Effect& effect);
  void note_step(const Step& step);

  const Box* box_;
  State state_;
  Faction faction_;
  Hands hands_{};
  CardSet spent_;
  Phase phase_ = Phase::reinforcement;
  Army reinforcements_{};
  AreaSet cities_;  // that the side controlled as the turn began
  AreaSet reinforceable_;
  AreaSet rearranging_;
  Movement movement_;
  AreaSet entered_;
  WaterSet boats_water_;  // that every Army so far could have crossed
  BattleTerms terms_;
  std::vector<Step> steps_;
};

}  // namespace coinsim::rebellion1775
