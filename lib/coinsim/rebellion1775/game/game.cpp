#include "coinsim/rebellion1775/game/game.h"

#include <utility>

#include "coinsim/error.h"
#include "coinsim/rebellion1775/fight.h"
#include "coinsim/rebellion1775/truce.h"

namespace coinsim::rebellion1775 {
namespace {

constexpr int units_set_up = 4;

constexpr Faction partner_of(Faction faction) { return factions[index(faction) ^ 1]; }

// A battle on the board. It puts each choice to a player, and sends each unit where it belongs.
class Field final : public Commanders {
 public:
  Field(const Board& board, State& state, const BySide<Player*>& players, AreaId area,
        const Battle& battle)
      : board_(board), state_(state), players_(players), area_(area), battle_(battle) {}

  void fight_out(chance::Stream& dice) {
    const Armies left = fight(battle_, *this, dice).left;
    for (const Side side : sides) {
      state_.fled[side] = state_.fled[side] + (battle_.armies[side] - left[side] - gone_[side]);
    }
    state_.forces.set(area_, left);
  }

  Kind loss(const Armies& armies, int turn, int /*hits*/) override {
    const Side side = Turns(battle_).roller(turn);
    const Kind kind = players_[side]->loss(armies[side]);
    if (armies[side][kind] == 0) throw InputError("a loss must be a unit in the battle");
    ++state_.stockpile.of(side, kind);
    ++gone_[side][kind];
    return kind;
  }

  // A Command move goes to an adjacent Area that is empty, or has a unit of the side.
  bool leaves(const Armies& armies, int turn, Kind kind, int hits) override {
    const Side side = Turns(battle_).roller(turn);
    Forces& forces = state_.forces;
    const AreaSet exits = board_.adjacent[area_] - (forces.opposing(side) - forces.occupied(side));
    if (!exits) return false;
    const auto exit = players_[side]->command(state_, {{side, kind}, armies, hits, exits});
    if (!exit) return false;
    if (!exits.has(*exit)) throw InputError("a Command move cannot go there");
    forces.add(side, *exit, army_of(kind));
    ++gone_[side][kind];
    return true;
  }

 private:
  const Board& board_;
  State& state_;
  const BySide<Player*>& players_;
  AreaId area_;
  const Battle& battle_;
  Armies gone_{};  // killed or moved out
};

}  // namespace

Game::Game(const Box& box, const BySide<Player*>& players, Luck luck)
    : box_(box),
      players_(players),
      bag_(luck.stream(Luck::Lane::bag)),
      dice_(luck.stream(Luck::Lane::dice)),
      cards_(luck.stream(Luck::Lane::cards)) {}

void Game::set_up() {
  state_ = state_with(box_.board, box_.board.start);
  deal();
  const Faction first = draw_turn_cube();
  const Faction third = factions[index(first) ^ 2];
  for (const Faction faction : {first, partner_of(first), third, partner_of(third)}) {
    const Side side = side_of(faction);
    const Kind kind = kind_of(faction);
    for (int unit = 0; unit < units_set_up && state_.stockpile.of(side, kind) > 0; ++unit) {
      const AreaId area = players_[side]->set_up(state_, faction);
      if (!state_.forces.occupied(side).has(area)) {
        throw InputError("set-up units go where their side has units");
      }
      state_.forces.add(side, area, army_of(kind, state_.stockpile.take(side, kind, 1)));
    }
  }
}

void Game::resume(const Start& start) {
  state_ = start.state;
  hands_ = start.hands;
  drawn_ = start.turn;
  deal();
  if (start.attacker) fight_battles(*start.attacker, nullptr);
  end_round_if_done();
}

void Game::take_over(const Turn& turn) {
  state_ = turn.state();
  hands_ = turn.hands();
  deal();
  end_turn(turn);
}

void Game::play_turn() {
  const Faction faction = drawn_ ? *drawn_ : draw_turn_cube();
  drawn_.reset();
  Turn turn(box_, state_, faction, hands_);
  players_[side_of(faction)]->play(turn);
  state_ = turn.state();
  end_turn(turn);
}

void Game::play_out() {
  while (!state_.over) play_turn();
}

void Game::deal() {
  for (const Faction faction : factions) {
    const Deck& deck = box_.decks[faction];
    CardSet& played = state_.played[faction];
    for (int left = unknown_discards(deck, state_, faction); left > 0; --left) {
      played |= any_of(deck.movement - deck.truce - played - hands_[faction], cards_);
    }
    if (!hands_[faction]) draw_up(faction);
  }
}

// A hand with no Movement card goes back into the deck, as long as that has one.
void Game::draw_up(Faction faction) {
  const Deck& deck = box_.decks[faction];
  const CardSet unplayed = deck.all - state_.played[faction];
  for (CardSet& hand = hands_[faction];; hand = {}) {
    while (hand.size() < hand_size && hand != unplayed) hand |= any_of(unplayed - hand, cards_);
    if (hand & deck.movement || !(unplayed & deck.movement)) return;
  }
}

Faction Game::draw_turn_cube() {
  EnumSet<Faction> bag;
  for (const Faction faction : factions) {
    if (!state_.moved[faction]) bag |= faction;
  }
  return any_of(bag, bag_);
}

void Game::end_turn(const Turn& turn) {
  turn.check_ready_for(Phase::battle);
  fight_battles(turn.side(), &turn);
  const Faction faction = turn.faction();
  state_.played[faction] |= turn.spent();
  hands_[faction] -= turn.spent();
  draw_up(faction);
  state_.moved[faction] = true;
  end_round_if_done();
}

void Game::fight_battles(Side attacker, const Turn* turn) {
  for (AreaSet battles = state_.forces.contested(); battles;) {
    const AreaId area = players_[attacker]->next_battle(state_, attacker, battles);
    if (!battles.has(area)) throw InputError("there is no battle to fight there");
    battles -= area;
    const Battle battle{.attacker = attacker,
                        .armies = state_.forces.armies(area),
                        .dice = turn != nullptr ? turn->dice_in(area) : box_.dice};
    Field(box_.board, state_, players_, area, battle).fight_out(dice_);
  }
}

void Game::end_round_if_done() {
  if (std::ranges::count(state_.moved, false) > 0) return;
  const auto truce = [&](Faction f) { return state_.played[f].has(box_.decks[f].truce); };
  const auto both = [&](Faction f) { return truce(f) && truce(partner_of(f)); };
  state_.over = state_.round >= earliest_end && std::ranges::any_of(factions, both);
  if (state_.over) return;
  ++state_.round;
  state_.moved = {};
}

}  // namespace coinsim::rebellion1775
