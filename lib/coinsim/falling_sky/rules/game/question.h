// Internal. A question is a choice that the rules put to a faction.
#pragma once

#include "coinsim/falling_sky/volume.h"
#include "coinsim/record/step.h"

namespace coinsim::falling_sky {

using record::Answer;
using record::answer_of;
using record::AnswerSet;
using record::Need;

// A faction's kind of piece. An Arverni `legion` is one of card 30's elite Warbands.
enum class Piece : std::uint8_t {};
using PieceSet = EnumSet<Piece, std::uint64_t>;

constexpr Piece piece_of(Faction faction, Kind kind) {
  return static_cast<Piece>(8 * index(faction) + index(kind));
}
constexpr Faction owner_of(Piece piece) { return static_cast<Faction>(index(piece) / 8); }
constexpr Kind kind_of(Piece piece) { return static_cast<Kind>(index(piece) % 8); }

constexpr PieceSet pieces_of(FactionSet factions, KindSet kinds) {
  std::uint64_t bits = 0;
  for (const Faction faction : factions) bits |= std::uint64_t{kinds.bits()} << 8 * index(faction);
  return PieceSet::from_bits(bits);
}
constexpr KindSet kinds_of(PieceSet pieces, Faction faction) {
  return KindSet::from_bits(pieces.bits() >> 8 * index(faction) & 0xFF);
}

enum class Topic : std::uint8_t {
  // Answered with a Region
  select,  // for an Event's effects (5.1)
  send,    // where an Event moves a piece
  refuge,  // where a Retreat goes (3.2.4, 4.5.2)
  leader,  // where he is placed
  // With a Tribe
  tribe,     // for an Event, or the Germans' Rally
  disperse,  // 3.2.3
  besiege,   // 4.2.3
  give_up,   // which of its Allies a faction loses
  // With a piece
  place,
  remove,  // by an Event
  lose,    // its own
  mark,    // as Scouted (4.2.2)
  // With a faction
  target,
  beneficiary,
  recipient,  // of Resources in Winter (1.5.2)
  // With a Capability, by its place among them
  capability,
  // With a number
  option,  // which of an Event's alternatives, from 1
  count,
  amount,  // of Resources
  stay,    // Hidden Warbands, in a Retreat from the Romans (3.2.4)
  keep,    // in Quarters, without a roll (6.3.3)
  // With yes or no
  retreat,
  leader_stays,
  harass,
  agree,
  proceed,  // though another faction has not agreed (1.5.2)
  use,      // a Capability, or a part of an Event that is optional
};

// What the choice is about, for a chooser that weighs it.
struct Context {
  std::optional<Region> region;
  PieceSet removed;  // each is replaced, if some are `placed` too
  PieceSet placed;
  int count = 0;
  const char* words = "";  // for a person
  std::optional<Faction> other;
  RegionSet preferred;  // where the effect is greater
};

struct Question {
  Topic topic;
  Faction faction;
  AnswerSet options;
  std::optional<Answer> usual;  // what a record means by saying nothing
  Context about;

  Answer plainest() const { return usual.value_or(options.front()); }
  bool optional() const { return options.has(Answer::none); }
  template <class Set>
  Set as() const {
    return Set::from_bits((options - Answer::none).bits());
  }
  int most() const { return std::bit_width(options.bits()) - 1; }
};

}  // namespace coinsim::falling_sky
