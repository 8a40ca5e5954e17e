// Internal. An order is one step that a faction volunteers: a Pass, an Event, or one Region's worth
// of a Command or Special Ability.
#pragma once

#include "coinsim/falling_sky/volume.h"
#include "coinsim/record/step.h"

namespace coinsim::falling_sky {

using record::Refusal;

enum class Verb : std::uint8_t {
  pass,
  unshaded,
  shaded,
  // Commands (3)
  recruit,
  rally,
  march,
  seize,
  raid,
  battle,
  // Special Abilities (4). Besiege and Ambush are Battles too.
  besiege,
  ambush,
  build,
  scout,
  entreat,
  devastate,
  trade,
  suborn,
  enlist,
  rampage,
  // Parts of those
  hide,     // selects an origin of March, and moves nothing yet
  onward,   // the group that has just Marched goes on
  declare,  // selects a Region for Battle, to be fought after a Special Ability
  subdue,   // in Build
  reveal,   // in Scout
  // The rest
  borrow,   // the pieces of the Aedui or the Romans, by card 38
  move,     // in Quarters, or by an Event
  enter,    // Vercingetorix, in Pax Gallica?
  disband,  // 1.4.1
  give,     // 1.5.2
  request,
  done,
};
using VerbSet = EnumSet<Verb>;

inline constexpr VerbSet all_verbs = VerbSet::range(Verb::pass, Verb::done);
inline constexpr VerbSet all_commands = VerbSet::range(Verb::recruit, Verb::battle);
inline constexpr VerbSet all_specials = VerbSet::range(Verb::besiege, Verb::rampage);
inline constexpr VerbSet battle_specials{Verb::besiege, Verb::ambush};

constexpr VerbSet commands_of(Faction faction) {
  return faction == Faction::romans ? all_commands - Verb::rally - Verb::raid
                                    : all_commands - Verb::recruit - Verb::seize;
}

inline constexpr PerFaction<VerbSet> specials_of{{{Verb::build, Verb::scout, Verb::besiege},
                                                  {Verb::entreat, Verb::devastate, Verb::ambush},
                                                  {Verb::trade, Verb::suborn, Verb::ambush},
                                                  {Verb::enlist, Verb::rampage, Verb::ambush},
                                                  {Verb::ambush}}};

// The Command or Special Ability that an order is part of, or else its own verb.
constexpr Verb activity_of(Verb verb) {
  switch (verb) {
    case Verb::hide:
    case Verb::onward: return Verb::march;
    case Verb::declare: return Verb::battle;
    case Verb::subdue: return Verb::build;
    case Verb::reveal: return Verb::scout;
    default: return verb;
  }
}

struct Order {
  Verb verb = Verb::done;
  std::optional<Region> region;   // the one selected, or the destination
  Forces pieces;                  // placed, moved, flipped or removed
  std::optional<Faction> target;  // the enemy, or the other party to a transfer
  std::optional<Region> from;
  std::optional<Tribe> tribe;
  std::optional<Faction> owner;  // of the pieces, if they are not the faction's own or the target's
  Forces borrowed;               // Warbands or Auxilia that count as its own (4.5.1, card 38)

  bool operator==(const Order&) const = default;
};

}  // namespace coinsim::falling_sky
