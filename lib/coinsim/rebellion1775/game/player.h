// Internal. Whoever chooses for a side. It is shown no enemy hand and no luck to come.
#pragma once

#include "coinsim/chance/stream.h"
#include "coinsim/rebellion1775/game/turn.h"

namespace coinsim::rebellion1775 {

// A unit has rolled a Command.
struct Command {
  Unit unit;
  const Armies& armies;  // in the battle, once the roll's Hits are taken
  AreaSet exits;         // never empty
};

class Player {
 public:
  virtual ~Player() = default;

  // Where one of a faction's extra set-up units goes, among the Areas that its side occupies.
  virtual AreaId set_up(const State& state, Faction faction) = 0;

  virtual void play(Turn& turn) = 0;

  // Which of the battles is fought next.
  virtual AreaId next_battle(const State& state, Side side, AreaSet battles) = 0;

  // The unit to give up for a Hit.
  virtual Kind loss(const Army& army) = 0;

  // One of the exits, or nothing to stay.
  virtual std::optional<AreaId> command(const State& state, const Command& command) = 0;

  // Where an Event lets the winners of a battle move on: an Army with a unit of the faction, from
  // `from` to one of `reach`, or nothing to stay.
  virtual std::optional<MoveArmy> advance(const State& state, Faction faction, AreaId from,
                                          AreaSet reach) = 0;
};

// Any member of a set that is not empty, each as likely.
template <class Set>
auto any_of(Set set, chance::Stream& stream) {
  auto member = set.begin();
  for (int skip = stream.below(set.size()); skip > 0; --skip) ++member;
  return *member;
}

}  // namespace coinsim::rebellion1775
