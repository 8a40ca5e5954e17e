// Internal. An order is one step that a faction volunteers: a Pass, an Event, or one space's worth
// of a Command or Special Activity.
#pragma once

#include <optional>

#include "coinsim/liberty/map.h"
#include "coinsim/record/step.h"

namespace coinsim::liberty {

enum class Verb : std::uint8_t {
  pass,
  unshaded,
  shaded,
  // Commands (3)
  muster,
  garrison,
  march,
  battle,
  rally,
  rabble_rouse,
  gather,
  scout,
  raid,
  mobilize,
  hortalez,
  move,  // what some Events allow in place of a March
  // Special Activities (4)
  common_cause,  // never given by itself: it is a March or Battle that names War Parties
  skirmish,
  naval_pressure,
  persuade,
  partisans,
  trade,
  war_path,
  plunder,
  prepare,
  // Options within a Command
  build,
  reward,
  displace,
  regroup,
  promote,
  // Punctuation
  then,  // ends a Brilliant Stroke's first Command
  done,
};
using VerbSet = EnumSet<Verb>;

// Common Cause is part of a March or a Battle, and no order of its own.
inline constexpr VerbSet all_verbs = VerbSet::range(Verb::pass, Verb::done) - Verb::common_cause;
inline constexpr VerbSet all_commands = VerbSet::range(Verb::muster, Verb::hortalez);
inline constexpr VerbSet all_specials = VerbSet::range(Verb::common_cause, Verb::prepare);

struct Order {
  Verb verb = Verb::done;
  std::optional<Space> space;  // the space selected, or the destination
  Pieces pieces;               // placed, moved, replaced or struck
  std::optional<Space> from;
  int number = 0;      // of Resources, levels or Squadrons
  bool alone = false;  // a Battle without the ally
  bool first = false;  // a Plunder ahead of the Raid in its space

  bool operator==(const Order&) const = default;
};

using record::Refusal;

}  // namespace coinsim::liberty
