// The part of a Game that fights a turn's battles.
#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/rebellion1775/fight.h"
#include "coinsim/rebellion1775/game/describe.h"
#include "coinsim/rebellion1775/game/game.h"
#include "coinsim/rebellion1775/wording.h"

namespace coinsim::rebellion1775 {

// Puts each choice to a player, and sends each unit where it belongs.
class Game::BoardBattle final : public BattleChoices {
 public:
  BoardBattle(Game& game, AreaId area, Side attacker, const BattleTerms& terms)
      : game_(game),
        board_(game.box_.board),
        state_(game.state_),
        area_(area),
        terms_(terms),
        battle_{.attacker = attacker, .armies = state_.forces.armies(area), .dice = terms.dice} {}

  void fight_out() {
    game_.note([&] { return describe_battle(board_, state_.forces, area_, battle_.attacker); });
    if (const int pairs = native_pairs(battle_.armies); pairs > 0) {
      for (Army& fled : state_.fled) fled[Kind::natives] += pairs;
      game_.note([&] { return fmt::format("  Natives flee, {} from each side", pairs); });
    }
    state_.forces.set(area_, fight(battle_, *this, game_.dice_, terms_.free_rolls).left);
    game_.note([&] { return "  Left there: " + describe_units(state_.forces, area_); });
  }

  void rolled(Armies& armies, Side side, int /*turn*/, const Roll& roll) override {
    game_.note([&] { return "  " + describe(side, roll); });
    const Side enemy = enemy_of(side);
    for (const Kind kind : kinds) {
      const std::optional<Kind> with = terms_.replaces_fleeing[kind];
      if (side == battle_.attacker || !with || roll.flees[kind] == 0) {
        state_.fled[side][kind] += roll.flees[kind];
        continue;
      }
      state_.stockpile.of(side, kind) += roll.flees[kind];
      const Army joining = army_of(*with, state_.stockpile.take(enemy, *with, roll.flees[kind]));
      armies[enemy] = armies[enemy] + joining;
      game_.note([&] { return "  In place of those that flee: " + describe(enemy, joining); });
    }
  }

  Kind loss(const Armies& armies, int turn, int /*hits*/) override {
    const Side side = Turns(battle_).roller(turn);
    const Kind kind = game_.players_[side]->loss(armies[side]);
    if (armies[side][kind] == 0) throw InputError("a loss must be a unit in the battle");
    ++state_.stockpile.of(side, kind);
    game_.note([&] { return fmt::format("    a {} is lost", singular(side, kind)); });
    return kind;
  }

  // A Command move goes to any adjacent Area but one that the enemy has to itself (p. 10).
  bool leaves(const Armies& armies, int turn, Kind kind) override {
    const Side side = Turns(battle_).roller(turn);
    Forces& forces = state_.forces;
    const AreaSet exits =
        board_.adjacent[area_] - (forces.occupied(enemy_of(side)) - forces.occupied(side));
    if (!exits) return false;
    const auto exit = game_.players_[side]->command(state_, {{side, kind}, armies, exits});
    if (!exit) return false;
    if (!exits.has(*exit)) throw InputError("a Command move cannot go there");
    forces.add(side, *exit, army_of(kind));
    game_.note([&] {
      return fmt::format("    a {} leaves for {}", singular(side, kind), board_.name(*exit));
    });
    return true;
  }

 private:
  Game& game_;
  const Board& board_;
  State& state_;
  AreaId area_;
  const BattleTerms& terms_;
  Battle battle_;
};

void Game::fight_battles(Side attacker, const BattleTerms& terms) {
  AreaSet begun_by_advance;  // whose winners do not move on again
  for (AreaSet battles = state_.forces.contested(); battles;) {
    const AreaId area = players_[attacker]->next_battle(state_, attacker, battles);
    if (!battles.has(area)) throw InputError("there is no battle to fight there");
    battles -= area;
    BoardBattle(*this, area, attacker, terms).fight_out();
    if (!active_ || terms.advance == 0 || begun_by_advance.has(area)) continue;
    if (const auto entered = advance_from(area, *active_, terms.advance)) {
      begun_by_advance |= *entered;
      battles |= state_.forces.contested() & *entered;
    }
  }
}

std::optional<AreaId> Game::advance_from(AreaId area, Faction faction, int distance) {
  const Side side = side_of(faction);
  Forces& forces = state_.forces;
  const Army winners = forces.army(side, area);
  const AreaSet reach = box_.board.reach(area, distance, forces.opposing(side));
  if (forces.contested().has(area) || winners[kind_of(faction)] == 0 || !reach) return std::nullopt;
  const auto move = players_[side]->advance(state_, faction, area, reach);
  if (!move) return std::nullopt;
  if (move->from != area || !reach.has(move->to) || !is_part_of(move->units, winners) ||
      move->units[kind_of(faction)] == 0) {
    throw InputError("only winners move on, within reach and with a unit of the active faction");
  }
  forces.move(side, area, move->to, move->units);
  note([&] { return describe(box_, faction, *move); });
  return move->to;
}

}  // namespace coinsim::rebellion1775
