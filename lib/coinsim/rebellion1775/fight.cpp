#include "coinsim/rebellion1775/fight.h"

#include "coinsim/rebellion1775/volley.h"

namespace coinsim::rebellion1775 {
namespace {

// Removes the losses of the side that rolls in `turn`, and returns them.
Army take_hits(const Battle& battle, const Chain* chain, Armies& armies, int turn, int hits) {
  const Side side = Turns(battle).roller(turn);
  Army lost{};
  for (; hits > 0 && contested(armies); --hits) {
    const Kind kind = chain != nullptr ? chain->loss(armies, turn, hits)
                                       : first_to_fall(armies[side], battle.tactics[side].losses);
    --armies[side][kind];
    ++lost[kind];
  }
  return lost;
}

// Rolls a side's dice, removes its units that flee or retreat, and returns its hits.
int roll_dice(Fight& fight, Side side, const ByKind<Die>& dice, bool retreating,
              chance::Stream& stream) {
  int hits = 0;
  Army& army = fight.left[side];
  for (const Kind kind : kinds) {
    for (int die = dice[kind].rolled_by(army[kind]); die > 0; --die) {
      const Face face = read_face(dice[kind], stream.below(Die::faces), retreating);
      if (face == Face::hit) ++hits;
      if (face == Face::flee) ++fight.fled[side];
      if (face == Face::retreat) ++fight.retreated[side];
      if (face == Face::flee || face == Face::retreat) --army[kind];
    }
  }
  return hits;
}

}  // namespace

Fight fight(const Battle& battle, const Chain* chain, chance::Stream& stream) {
  const Turns turns(battle);
  Fight fight{.left = after_natives_cancel(battle.armies)};
  fight.fled.fill(native_pairs(battle.armies));
  for (int turn = 0; contested(fight.left); turn = turns.after(turn)) {
    if (turn >= turns.first_repeated() && turns.deadlocked(fight.left)) break;
    if (Turns::opens_round(turn)) ++fight.rounds;
    const Side side = turns.roller(turn);
    const int hits = roll_dice(fight, side, battle.dice[side], turns.retreating(turn), stream);
    fight.killed[enemy_of(side)] +=
        units_in(take_hits(battle, chain, fight.left, turns.after(turn), hits));
  }
  fight.winner = winner(fight.left, battle.prize);
  return fight;
}

Army units_to_give_up(const Battle& battle, const Chain* chain, Side side, int hits) {
  Armies armies = after_natives_cancel(battle.armies);
  const Side enemy = enemy_of(side);
  const int enemy_turn = enemy == battle.defender() ? 0 : 1;
  const int enemy_dice = units_in(dice_rolled(armies[enemy], battle.dice[enemy]));
  return take_hits(battle, chain, armies, Turns(battle).after(enemy_turn),
                   std::min(hits, enemy_dice));
}

}  // namespace coinsim::rebellion1775
