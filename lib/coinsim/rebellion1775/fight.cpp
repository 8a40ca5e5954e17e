#include "coinsim/rebellion1775/fight.h"

#include "coinsim/rebellion1775/volley.h"

namespace coinsim::rebellion1775 {
namespace {

class ByTactics final : public Commanders {
 public:
  ByTactics(const Battle& battle, const Chain* chain)
      : battle_(battle), turns_(battle), chain_(chain) {}

  Kind loss(const Armies& armies, int turn, int hits) override {
    if (chain_ != nullptr) return chain_->loss(armies, turn, hits);
    const Side side = turns_.roller(turn);
    return first_to_fall(armies[side], battle_.tactics[side].losses);
  }
  bool leaves(const Armies& /*armies*/, int turn, Kind /*kind*/, int /*hits*/) override {
    return turns_.retreating(turn);
  }

 private:
  const Battle& battle_;
  Turns turns_;
  const Chain* chain_;
};

// Removes the losses of the side that rolls in `turn`, and returns them.
Army take_hits(Commanders& commanders, Armies& armies, Side side, int turn, int hits) {
  Army lost{};
  for (; hits > 0 && contested(armies); --hits) {
    const Kind kind = commanders.loss(armies, turn, hits);
    --armies[side][kind];
    ++lost[kind];
  }
  return lost;
}

// Rolls a side's dice, removes its units that flee or retreat, and returns its hits.
int roll_dice(Fight& fight, Side side, int turn, const ByKind<Die>& dice, Commanders& commanders,
              chance::Stream& stream) {
  int hits = 0;
  Army commanded{};
  Army& army = fight.left[side];
  for (const Kind kind : kinds) {
    for (int die = dice[kind].rolled_by(army[kind]); die > 0; --die) {
      const Face face = read_face(dice[kind], stream.below(Die::faces), true);
      const int flees = face == Face::flee ? 1 : 0;
      hits += face == Face::hit ? 1 : 0;
      commanded[kind] += face == Face::retreat ? 1 : 0;
      fight.fled[side] += flees;
      army[kind] -= flees;
    }
  }
  for (const Kind kind : kinds) {
    for (; commanded[kind] > 0; --commanded[kind]) {
      if (!commanders.leaves(fight.left, turn, kind, hits)) continue;
      ++fight.retreated[side];
      --army[kind];
    }
  }
  return hits;
}

}  // namespace

Fight fight(const Battle& battle, const Chain* chain, chance::Stream& stream) {
  ByTactics commanders(battle, chain);
  return fight(battle, commanders, stream);
}

Fight fight(const Battle& battle, Commanders& commanders, chance::Stream& stream) {
  const Turns turns(battle);
  Fight fight{.left = after_natives_cancel(battle.armies)};
  fight.fled.fill(native_pairs(battle.armies));
  for (int turn = 0; contested(fight.left); turn = turns.after(turn)) {
    if (turn >= turns.first_repeated() && turns.deadlocked(fight.left)) break;
    if (Turns::opens_round(turn)) ++fight.rounds;
    const Side side = turns.roller(turn);
    const int hits = roll_dice(fight, side, turn, battle.dice[side], commanders, stream);
    fight.killed[enemy_of(side)] +=
        units_in(take_hits(commanders, fight.left, enemy_of(side), turns.after(turn), hits));
  }
  fight.winner = winner(fight.left, battle.prize);
  return fight;
}

Army units_to_give_up(const Battle& battle, const Chain* chain, Side side, int hits) {
  Armies armies = after_natives_cancel(battle.armies);
  const Side enemy = enemy_of(side);
  const int enemy_turn = enemy == battle.defender() ? 0 : 1;
  const int enemy_dice = units_in(dice_rolled(armies[enemy], battle.dice[enemy]));
  ByTactics commanders(battle, chain);
  return take_hits(commanders, armies, side, Turns(battle).after(enemy_turn),
                   std::min(hits, enemy_dice));
}

}  // namespace coinsim::rebellion1775
