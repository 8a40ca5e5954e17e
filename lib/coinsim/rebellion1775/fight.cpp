#include "coinsim/rebellion1775/fight.h"

#include "coinsim/rebellion1775/army.h"
#include "coinsim/rebellion1775/volley.h"

namespace coinsim::rebellion1775 {
namespace {

class ByTactics final : public BattleChoices {
 public:
  ByTactics(const Battle& battle, const Chain* chain)
      : battle_(battle), turns_(battle), chain_(chain) {}

  void rolled(Armies& /*armies*/, Side side, int turn, const Roll& roll) override {
    leaving_[side] = turns_.retreating(turn) ? roll.commands : Army{};
  }
  // Tactics are no secret, so a loss is chosen knowing which enemies are about to leave.
  Kind loss(const Armies& armies, int turn, int hits) override {
    const Side side = turns_.roller(turn);
    if (chain_ == nullptr) return first_to_fall(armies[side], battle_.tactics[side].losses);
    Armies staying = armies;
    staying[enemy_of(side)] = armies[enemy_of(side)] - leaving_[enemy_of(side)];
    return chain_->loss(staying, turn, hits);
  }
  bool leaves(const Armies& /*armies*/, int turn, Kind /*kind*/) override {
    return turns_.retreating(turn);
  }

 private:
  const Battle& battle_;
  Turns turns_;
  const Chain* chain_;
  Armies leaving_{};
};

// Removes the losses of the side that rolls in `turn`, and returns them.
Army take_hits(BattleChoices& choices, Armies& armies, Side side, int turn, int hits) {
  Army lost{};
  for (; hits > 0 && contested(armies); --hits) {
    const Kind kind = choices.loss(armies, turn, hits);
    --armies[side][kind];
    ++lost[kind];
  }
  return lost;
}

Roll roll_dice(const Army& army, const ByKind<Die>& dice, chance::Stream& stream) {
  Roll roll;
  for (const Kind kind : kinds) {
    for (int die = dice[kind].rolled_by(army[kind]); die > 0; --die) {
      const Face face = read_face(dice[kind], stream.below(Die::faces), true);
      ++(face == Face::hit ? roll.hits : face == Face::flee ? roll.flees : roll.commands)[kind];
    }
  }
  return roll;
}

// Flees, then Hits, then Commands (p. 10).
void apply_roll(Fight& fight, const Roll& roll, const Turns& turns, int turn,
                BattleChoices& choices) {
  const Side side = turns.roller(turn);
  const Side enemy = enemy_of(side);
  fight.left[side] = fight.left[side] - roll.flees;
  fight.fled[side] += units_in(roll.flees);
  choices.rolled(fight.left, side, turn, roll);
  fight.killed[enemy] +=
      units_in(take_hits(choices, fight.left, enemy, turns.after(turn), units_in(roll.hits)));
  for (const Kind kind : kinds) {
    for (int command = 0; command < roll.commands[kind]; ++command) {
      if (!choices.leaves(fight.left, turn, kind)) continue;
      ++fight.retreated[side];
      --fight.left[side][kind];
    }
  }
}

}  // namespace

Fight fight(const Battle& battle, const Chain* chain, chance::Stream& stream) {
  ByTactics choices(battle, chain);
  return fight(battle, choices, stream);
}

Fight fight(const Battle& battle, BattleChoices& choices, chance::Stream& stream, int free_rolls) {
  const Turns turns(battle);
  Fight fight{.left = after_natives_cancel(battle.armies)};
  fight.fled.fill(native_pairs(battle.armies));
  const auto roll_of = [&](Side side) {
    return roll_dice(fight.left[side], battle.dice[side], stream);
  };
  for (; free_rolls > 0 && contested(fight.left); --free_rolls) {
    constexpr int attackers_turn = 1;
    apply_roll(fight, {roll_of(battle.attacker).hits}, turns, attackers_turn, choices);
  }
  for (int turn = 0; contested(fight.left); turn = turns.after(turn)) {
    if (turn >= turns.first_repeated() && turns.deadlocked(fight.left)) break;
    if (Turns::opens_round(turn)) ++fight.rounds;
    apply_roll(fight, roll_of(turns.roller(turn)), turns, turn, choices);
  }
  fight.winner = winner(fight.left, battle.prize);
  return fight;
}

Army units_to_give_up(const Battle& battle, const Chain* chain, Side side, int hits) {
  Armies armies = after_natives_cancel(battle.armies);
  const Side enemy = enemy_of(side);
  const int enemy_turn = enemy == battle.defender() ? 0 : 1;
  const int enemy_dice = units_in(dice_rolled(armies[enemy], battle.dice[enemy]));
  ByTactics choices(battle, chain);
  return take_hits(choices, armies, side, Turns(battle).after(enemy_turn),
                   std::min(hits, enemy_dice));
}

}  // namespace coinsim::rebellion1775
