// Internal. The verbs that cards are written with (5.1).
#pragma once

#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/commands/action.h"

namespace coinsim::liberty {

// Carries out one half of an Event card. A card with one text has only an unshaded half.
void execute_event(Game& game, Faction executor, Card card, Half half);
bool has_shaded_half(Card card);

// 6.7: the Event on a Winter Quarters card.
void execute_winter_event(Game& game, Card card);

// An Event as one faction carries it out. That faction makes the choices.
class Event {
 public:
  Event(Game& played, Faction deciding) : game(played), state(played.state), faction(deciding) {}

  Game& game;
  State& state;
  const Faction faction;

  // 5.1: a faction that the card names decides its own part.
  Event by(Faction other) const { return {game, other}; }

  // 5.1.3: only a space where something can be done may be selected, and all that can be, is.

  std::optional<Space> select(SpaceSet spaces, Effects effects, Need need = Need::must);
  // Returns how many pieces were placed, removed or replaced.
  int in(SpaceSet spaces, Effects effects);
  std::optional<Space> in_one(SpaceSet spaces, Effects effects);
  void in_each(int number, SpaceSet spaces, Effects effects, Need need = Need::must);
  // As in_each, but a space may be selected again. Returns how many times one was.
  int repeat(int number, SpaceSet spaces, Effects effects, Need need = Need::must);
  // Spreads the effect's count over any of the spaces, piece by piece.
  int among(SpaceSet spaces, Effect effect);
  int anywhere(Effect effect) { return among(the_map, effect); }

  // One of the kinds that could be placed somewhere in `spaces`; empty if none could.
  PieceSet choose_kind(PieceSet kinds, SpaceSet spaces);
  Faction target(FactionSet options) { return game.ask_faction(Topic::target, faction, options); }
  Faction beneficiary(FactionSet options) {
    return game.ask_faction(Topic::beneficiary, faction, options);
  }
  // Those of `factions` that can fight: the French only after the Treaty.
  FactionSet at_war(FactionSet factions) const {
    return state.treaty ? factions : factions - Faction::french;
  }

  void add(Faction who, int resources) { state.add_resources(who, resources); }
  void make_ineligible(Faction who);  // through the next card
  void make_eligible(Faction who);

  // Free Commands and Special Activities (5.3). These return the spaces selected.

  SpaceSet free(VerbSet verbs, SpaceSet where, int spaces = 1) {
    return grant(game, faction, {.verbs = verbs, .spaces = spaces, .where = where});
  }
  // Selects a space even if nothing Marches, where `rest` or a Battle could follow.
  SpaceSet march_to(SpaceSet where, Effects rest = {});
  void battle(SpaceSet where, BattleBonus bonus = {}, Need need = Need::must);

 private:
  SpaceSet possible(const Effect& effect) const;
  SpaceSet placeable(Piece piece, Space source) const;
  int apply(const Effect& effect, Space space);
  int place(const Effect& effect, Space space);
  int remove(const Effect& effect, Space space);
  int how_many(const Effect& effect, int most, Space space);
};

}  // namespace coinsim::liberty
