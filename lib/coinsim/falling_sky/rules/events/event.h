// Internal. The verbs that the cards are written with. Every choice is put to the faction that the
// Event gives it to (5.1).
#pragma once

#include "coinsim/falling_sky/rules/commands/germans.h"

namespace coinsim::falling_sky {

// Some pieces removed, or placed, or each of the first replaced by one of the second.
struct Change {
  PieceSet removed;
  PieceSet placed;
  int count = 1;
  TribeSet tribes = printed_tribes | Tribe::colony;  // at which Allies and Citadels come or go
  bool may_only_remove = false;
  bool legions_to_track = false;
  std::optional<Region> sends_to;  // in place of removing them
};

constexpr Change placing(int count, PieceSet pieces) { return {{}, pieces, count}; }
constexpr Change removing(int count, PieceSet pieces) { return {pieces, {}, count}; }
constexpr Change replacing(int count, PieceSet old, PieceSet with) { return {old, with, count}; }

constexpr PieceSet warbands_of(FactionSet factions) {
  return pieces_of(factions - Faction::romans, light_kinds);
}
constexpr PieceSet allies_of(FactionSet factions) { return pieces_of(factions, Kind::ally); }
inline constexpr PieceSet any_warbands = warbands_of(all_factions);
inline constexpr PieceSet any_allies = allies_of(all_factions);
inline constexpr PieceSet auxilia = pieces_of(Faction::romans, light_kinds);
inline constexpr PieceSet legions = piece_of(Faction::romans, Kind::legion);

// One half of a card being carried out, with the faction that chooses.
struct Event {
  Game& game;
  State& state;
  Faction faction;

  Event by(Faction other) const { return {game, state, other}; }
  // The chooser's own Warbands or Auxilia, and Allies.
  PieceSet own_light() const { return pieces_of(faction, light_kinds); }
  PieceSet own_allies() const { return allies_of(faction); }

  // Makes as much of the change as it can, among those Regions in all, and returns where.
  RegionSet among(RegionSet regions, Change change, Need need = Need::must) const;
  // The same in one of them.
  std::optional<Region> in_one(RegionSet regions, const Change& change,
                               Need need = Need::must) const;
  // "1 or more": the first piece must be, and the rest may be.
  void at_least_one(RegionSet regions, Change change) const;

  std::optional<Region> select(RegionSet regions, const char* words, Need need = Need::must,
                               const Change& change = {{}, {}, 0}, RegionSet preferred = {}) const;
  std::optional<Faction> beneficiary(FactionSet factions) const {
    return game.choose(Topic::beneficiary, faction, factions, Need::must);
  }
  // One or more of them.
  FactionSet several(Topic topic, FactionSet factions, int least = 1) const;
  // `words` list the two.
  bool takes_first(const char* words) const;
  bool wishes(const char* words) const {
    return game.ask_whether(Topic::use, faction, true, {.words = words});
  }

  Progress grant(const Terms& terms) const { return falling_sky::grant(game, faction, terms); }
  void make_ineligible(Faction other) const {
    state.sequence.made_ineligible |= other;
    state.sequence.eligible -= other;
  }
  void stay_eligible() const { state.sequence.stay_eligible |= faction; }
  void become_eligible() const;
};

// What several cards have: Citadels for Allies at Cities, as desired; and the choice of cards 35
// and 47.
void fortify(Event e, FactionSet owners, RegionSet regions, int count);
void command_or_eligible(Event e);

// Free Commands and the like, for `grant`.
constexpr Terms free_command(RegionSet where = all_regions, int regions = any_number) {
  return {all_commands, regions, where};
}
constexpr Terms free_march(RegionSet to = all_regions) {
  return {.verbs = Verb::march, .destinations = to};
}
constexpr Terms free_battle(RegionSet where, const BattleTerms& changes = {},
                            Terms::Duty duty = Terms::Duty::once) {
  return {.verbs = Verb::battle, .regions = 1, .where = where, .duty = duty, .battle = changes};
}
constexpr Terms with_germans(VerbSet verbs, int regions, RegionSet where = all_regions,
                             Terms::Duty duty = Terms::Duty::none) {
  return {
      .verbs = verbs, .regions = regions, .where = where, .army = Faction::germans, .duty = duty};
}

// A card's halves, which are null if they are Capabilities or there is only one.
struct CardEffects {
  void (*unshaded)(Event) = nullptr;
  void (*shaded)(Event) = nullptr;
};
// In a file for each faction that comes first on them.
extern const std::array<CardEffects, 18> romans_first, arverni_first, aedui_first, belgae_first;

bool has_shaded_half(Card card);
void execute_event(Game& game, Faction faction, Half half);

}  // namespace coinsim::falling_sky
