#include "coinsim/rebellion1775/game/game.h"

#include "coinsim/error.h"
#include "coinsim/rebellion1775/game/describe.h"
#include "coinsim/rebellion1775/truce.h"

namespace coinsim::rebellion1775 {
namespace {

constexpr Faction partner_of(Faction faction) { return factions[index(faction) ^ 1]; }

}  // namespace

Game::Game(const Box& box, const BySide<Player*>& players, RandomStreams streams, Log* log)
    : box_(box),
      players_(players),
      bag_(streams.stream(RandomStreams::Lane::bag)),
      dice_(streams.stream(RandomStreams::Lane::dice)),
      cards_(streams.stream(RandomStreams::Lane::cards)),
      log_(log) {}

void Game::set_up() {
  state_ = state_with(box_.board, box_.board.start);
  setting_up_ = true;
  deal();
  const Faction first = draw_turn_cube();
  const Faction third = factions[index(first) ^ 2];
  for (const Faction faction : {first, partner_of(first), third, partner_of(third)}) {
    const Side side = side_of(faction);
    const Kind kind = kind_of(faction);
    const int extra_units = box_.board.scenario.faction[faction].extra_units;
    for (int unit = 0; unit < extra_units && state_.stockpile.of(side, kind) > 0; ++unit) {
      const AreaId area = players_[side]->set_up(state_, faction);
      if (!state_.forces.occupied(side).has(area)) {
        throw InputError("set-up units go where their side has units");
      }
      state_.forces.add(side, area, army_of(kind, state_.stockpile.take(side, kind, 1)));
      note([&] { return describe(box_, faction, Reinforce{area, army_of(kind)}); });
    }
  }
  setting_up_ = false;
}

void Game::resume(const Start& start) {
  state_ = start.state;
  hands_ = start.hands;
  drawn_ = start.turn;
  deal();
  if (start.attacker) fight_battles(*start.attacker, {box_.dice});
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
  const Faction faction = turn.faction();
  active_ = faction;
  note([&] { return "hold " + describe(turn.deck(), hands_[faction]); });
  for (const Step& step : turn.steps()) note([&] { return describe(box_, faction, step); });
  fight_battles(turn.side(), turn.battle_terms());
  note([&] { return "Score: " + describe(score(box_.board, state_)); });
  active_.reset();
  state_.played[faction] |= turn.spent();
  hands_[faction] -= turn.spent();
  draw_up(faction);
  state_.moved[faction] = true;
  end_round_if_done();
}

void Game::end_round_if_done() {
  if (std::ranges::count(state_.moved, false) > 0) return;
  const auto truce = [&](Faction f) { return bool(state_.played[f] & box_.decks[f].truce); };
  const auto both = [&](Faction f) { return truce(f) && truce(partner_of(f)); };
  state_.over = state_.round == box_.board.scenario.last_round ||
                (state_.round >= earliest_end && std::ranges::any_of(factions, both));
  if (state_.over) return;
  ++state_.round;
  state_.moved = {};
}

}  // namespace coinsim::rebellion1775
