#include "coinsim/rebellion1775/queries/battle_input.h"

#include "coinsim/error.h"

namespace coinsim::rebellion1775 {
namespace {

// The attacker, if the names of the units tell.
std::optional<Side> named_attacker(const Shorthand& attacking, const Shorthand& defending) {
  if (attacking.side && attacking.side == defending.side) {
    throw InputError(fmt::format("defending: both lists are of the {}", title(*attacking.side)));
  }
  return defending.side ? enemy_of(*defending.side) : attacking.side;
}

}  // namespace

void BattleInput::prepare() {
  const Shorthand attacking = lists[Role::attacker].value_or(Shorthand{});
  const Shorthand defending = lists[Role::defender].value_or(Shorthand{});
  if (const auto side = named_attacker(attacking, defending)) {
    given.attacker = *side;
  } else if (defending.regulars > 0 && attacking.regulars == 0) {
    given.attacker = Side::americans;  // Plain regulars are likelier British than French.
  }
  for (const Role role : roles) {
    const Side side = side_in(given, role);
    if (lists[role]) given.armies[side] = lists[role]->army_for(side);
  }
  listed_attacker = given.attacker;
}

std::string BattleInput::fault() const {
  if (given.attacker == listed_attacker) return {};
  return fmt::format("attacker: the attacking side comes first, and here it is the {}",
                     title(listed_attacker));
}

Battle BattleInput::battle() const {
  Battle battle = given;
  for (const Role role : roles) {
    Tactics& tactics = battle.tactics[side_in(battle, role)];
    tactics = {orders[role].losses.value_or(losses), orders[role].retreat_round};
    if (orders[role].commands == Commands::retreat && !tactics.retreat_from) {
      tactics.retreat_from = 1;
    }
  }
  return battle;
}

std::string line_up(const Battle& battle) {
  std::string out;
  for (const Role role : roles) {
    const Side side = side_in(battle, role);
    const auto& from = battle.tactics[side].retreat_from;
    out +=
        fmt::format("{} {} with {}{}.\n", title(side), role == Role::attacker ? "attack" : "defend",
                    describe(side, battle.armies[side]),
                    from ? fmt::format(", and retreat on Commands from round {}", *from) : "");
  }
  return out;
}

std::string size_note(const Battle& battle) {
  if (fits_exactly(battle)) return {};
  const bool wants_best = std::ranges::any_of(
      battle.tactics, [](const Tactics& tactics) { return tactics.losses == Losses::best; });
  return fmt::format("A battle too large to solve exactly was sampled{}.",
                     wants_best ? ", with militia-first losses in place of best" : "");
}

}  // namespace coinsim::rebellion1775
