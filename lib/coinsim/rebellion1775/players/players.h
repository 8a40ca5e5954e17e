// Internal. The built-in players. Each keeps references to what it is made from.
#pragma once

#include <vector>

#include "coinsim/rebellion1775/game/game.h"
#include "coinsim/rebellion1775/players/judgement.h"

namespace coinsim::rebellion1775 {

// Makes any legal choice.
class RandomPlayer : public Player {
 public:
  explicit RandomPlayer(chance::Stream stream) : stream_(stream) {}

  AreaId set_up(const State& state, Faction faction) override;
  void play(Turn& turn) override;
  AreaId next_battle(const State& state, Side side, AreaSet battles) override;
  Kind loss(const Army& army) override;
  std::optional<AreaId> command(const State& state, const Command& command) override;
  std::optional<MoveArmy> advance(const State& state, Faction faction, AreaId from,
                                  AreaSet reach) override;

 private:
  void play_events(Turn& turn, Phase phase);
  void move_army(Turn& turn);
  void rearrange(Turn& turn);
  Army some_of(const Army& ready, Kind needed, int most);

  chance::Stream stream_;
};

// Plays greedily, gives up militia first, and leaves a battle that is all but lost.
class QuickPlayer : public Player {
 public:
  QuickPlayer(const Board& board, const OddsTable& odds) : board_(board), odds_(odds) {}

  AreaId set_up(const State& state, Faction faction) override;
  void play(Turn& turn) override;
  AreaId next_battle(const State& state, Side side, AreaSet battles) override;
  Kind loss(const Army& army) override;
  std::optional<AreaId> command(const State& state, const Command& command) override;
  std::optional<MoveArmy> advance(const State& state, Faction faction, AreaId from,
                                  AreaSet reach) override;

 protected:
  // What the side gains by coming to hold an Area.
  float gain_in(const Forces& forces, Side side, AreaId area) const;

  const Board& board_;
  const OddsTable& odds_;
};

// Tries its best turns in short games between quick players, dealing the unseen cards afresh.
class StrongPlayer : public QuickPlayer {
 public:
  StrongPlayer(const Board& board, const OddsTable& odds, chance::Stream stream)
      : QuickPlayer(board, odds), stream_(stream) {}

  void play(Turn& turn) override;

 private:
  chance::Stream stream_;
};

// At most so many different ways to play a turn that has just begun. The first is the quick
// player's, and the next few cover the other Movement cards.
std::vector<Turn> good_turns(const Turn& turn, const OddsTable& odds, std::size_t most,
                             chance::Stream& stream);

// How far the side is ahead after this turn's battles and a few more turns between quick players.
float look_ahead(const Turn& turn, const OddsTable& odds, RandomStreams streams);

}  // namespace coinsim::rebellion1775
