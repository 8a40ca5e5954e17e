// Internal. A question is a choice that the rules put to a faction.
#pragma once

#include <optional>
#include <span>

#include "coinsim/liberty/rules/game/effect.h"
#include "coinsim/liberty/volume.h"
#include "coinsim/record/step.h"

namespace coinsim::liberty {

enum class Topic : std::uint8_t {
  // Answered with a space
  select,      // for an Event's effects (5.1)
  move_to,     // where an Event sends pieces
  take,        // own pieces off the map, when none are Available (1.4.1)
  follow,      // whether a Leader goes with its units (1.10)
  stranded,    // where a Leader with no pieces goes (1.10)
  blockade,    // the City that gets one (1.9)
  lift,        // the City that loses one
  reblockade,  // where a Blockade goes after Winning the Day (3.6.8)
  spill,       // a shift that the Battle space could not take (3.6.8)
  pay,         // for supply (6.2.1)
  forage,      // British supply by a shift
  retreat,     // among the nearest Forts or Villages
  reward,      // Loyalty (6.4.1)
  committee,   // of Correspondence (6.4.2)
  redeploy,    // 6.5.2
  desert,      // 6.6
  // With a piece
  place,
  remove,
  // With a faction
  target,
  beneficiary,
  // With a number
  count,     // of "up to" so many
  draw,      // how many come from the box other than Available
  activate,  // before a Battle (3.6.3)
  offer,     // in Trade (4.4.1)
  keep,      // in the West Indies (6.2.2)
  // With yes or no
  ally,  // joins a free Battle
  stroke,
  treaty,
};

// 2.3.8, 2.3.9: a Stroke or the Treaty, either of which cancels the card.
constexpr bool pre_empts(Topic topic) { return topic == Topic::stroke || topic == Topic::treaty; }

using record::Answer;
using record::answer_of;
using record::AnswerSet;
using record::Need;

// What the choice is about, for a chooser that weighs it.
struct Context {
  Space space = Space::available;
  PieceSet pieces;  // those concerned; in a choice of piece, the one chosen just before
  std::span<const Effect> effects;
};

struct Question {
  Topic topic;
  Faction faction;
  AnswerSet options;
  std::optional<Answer> usual;  // what a record means by saying nothing
  Context about;

  Answer plainest() const { return usual.value_or(options.front()); }
  bool optional() const { return options.has(Answer::none); }
  SpaceSet spaces() const { return SpaceSet::from_bits(options.bits()); }
  PieceSet pieces() const { return PieceSet::from_bits(options.bits()); }
  FactionSet factions() const { return FactionSet::from_bits(options.bits()); }
  Answer most() const { return answer_of(std::bit_width(options.bits()) - 1); }
};

}  // namespace coinsim::liberty
