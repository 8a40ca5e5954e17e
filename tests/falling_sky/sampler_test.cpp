// The exact odds, against Battles fought die by die with none of the library's rules.
#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <random>

#include "coinsim/falling_sky/battle.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

struct Dice {
  std::mt19937 bits{2018};
  int below(int sides) { return static_cast<int>(bits() % sides); }
  int roll() { return 1 + below(6); }
};

struct Side {
  Army army;
  int leader = int{army.leader != Leader::none};
  int elite = 0;
  Lost lost;
};

// 3.2.4 and 8.4.1
void take(Side& side, int losses, bool rolls, bool retreats, const Battle& battle, Dice& dice) {
  struct Group {
    int& count;
    int& lost;
    int falls_on;
  };
  Army& army = side.army;
  int no_fort = 0;
  const std::vector<Group> groups{{side.elite, side.lost.warbands, 3},
                                  {army.warbands, side.lost.warbands, 6},
                                  {army.auxilia, side.lost.auxilia, 6},
                                  {army.legions, side.lost.legions, 3},
                                  {side.leader, side.lost.leader, 3},
                                  {army.allies, side.lost.allies, 6},
                                  {army.citadels, side.lost.citadels, 3},
                                  {battle.provincia ? no_fort : army.forts, side.lost.forts,
                                   battle.capabilities.unshaded(10) ? 2 : 3}};
  for (; losses > 0; --losses) {
    for (std::size_t place = 0; place < groups.size(); ++place) {
      const Group& group = groups[(place + (retreats ? 5 : 0)) % groups.size()];
      if (group.count == 0) continue;
      if (!rolls || dice.roll() <= group.falls_on) --group.count, ++group.lost;
      break;
    }
  }
}

int caused(const Side& by, const Side& on, bool attacks, bool halved, const Battle& battle) {
  const series::Capabilities& cards = battle.capabilities;
  const Army& army = by.army;
  const Leader doubler = attacks && by.leader > 0 ? army.leader : Leader::none;
  double sum = army.legions + by.leader + by.elite + army.auxilia * (cards.unshaded(59) ? 1 : 0.5) +
               army.warbands * (doubler == Leader::ambiorix ? 1 : 0.5);
  if (doubler == Leader::caesar) sum += cards.shaded(15) ? std::min(1, army.legions) : army.legions;
  if (attacks && army.faction == arverni && cards.unshaded(27)) sum = std::max(0.0, sum - 1);
  if (cards.shaded(59) && army.faction == battle.holder &&
      battle.defender.forts + battle.defender.citadels == 0) {
    sum *= 2;
  }
  const auto legio_x = [&](const Side& side) {
    return cards.unshaded(15) && side.leader > 0 && side.army.legions > 0;
  };
  return static_cast<int>(sum / (halved ? 2 : 1)) + (legio_x(by) ? 2 : 0) - (legio_x(on) ? 1 : 0);
}

std::pair<Lost, Lost> fight(const Battle& battle, Dice& dice) {
  const series::Capabilities& cards = battle.capabilities;
  Side attacker{battle.attacker};
  Side defender{battle.defender};
  for (Side* side : {&attacker, &defender}) {
    if (cards.shaded(30) && side->army.faction == arverni && side->leader > 0) {
      side->army.warbands -= side->elite = std::min(4, side->army.warbands);
    }
  }
  const auto archers = [&](const Side& side) {
    return int{cards.shaded(27) && side.army.faction == arverni &&
               side.army.warbands + side.elite >= 6};
  };
  const int slingers =
      cards.unshaded(13) ? battle.defender.auxilia / (cards.unshaded(59) ? 1 : 2) : 0;
  take(attacker, slingers + archers(defender), true, false, battle, dice);
  take(defender, archers(attacker), true, false, battle, dice);

  const bool retreats = battle.retreat == Retreat::yes &&
                        defender.army.legions + defender.army.auxilia + defender.army.warbands +
                                defender.elite + defender.leader >
                            0;
  if (battle.besiege == Besiege::citadel) --defender.army.citadels, ++defender.lost.citadels;
  if (battle.besiege == Besiege::ally) --defender.army.allies, ++defender.lost.allies;
  const bool walls =
      battle.defender.forts > 0 ||
      (battle.defender.citadels > 0 && !(cards.unshaded(10) && battle.besiege != Besiege::none));
  const bool fights_back =
      !battle.ambush || (defender.leader > 0 && battle.defender.leader == Leader::caesar &&
                         dice.roll() >= (battle.attacker.faction == belgae ? 5 : 4));
  take(defender, caused(attacker, defender, true, walls || retreats, battle), fights_back, retreats,
       battle, dice);
  if (fights_back && !retreats) {
    take(attacker, caused(defender, attacker, false, false, battle), true, false, battle, dice);
  }
  if (battle.ambush && cards.shaded(10) && battle.attacker.faction == battle.holder) {
    defender.lost.citadels = battle.defender.citadels;
    defender.lost.forts = battle.provincia ? 0 : battle.defender.forts;
  }
  return {attacker.lost, defender.lost};
}

Army any_army(Dice& dice) {
  Army army{.faction = static_cast<Faction>(std::max(0, dice.below(7) - 2)),
            .allies = dice.below(3) / 2};
  const Leader named[]{Leader::caesar, Leader::vercingetorix, Leader::none, Leader::ambiorix,
                       Leader::none};
  if (dice.below(3) > 0) army.leader = named[static_cast<int>(army.faction)];
  if (army.leader != Leader::none && dice.below(4) == 0) army.leader = Leader::successor;
  if (army.faction == romans) {
    army.legions = dice.below(6), army.auxilia = dice.below(5), army.forts = dice.below(3) / 2;
  } else {
    army.warbands = dice.below(12), army.citadels = army.faction == germans ? 0 : dice.below(3) / 2;
  }
  return army;
}

Battle any_legal_battle(Dice& dice) {
  while (true) {
    Battle battle{any_army(dice),
                  any_army(dice),
                  dice.below(3) == 0,
                  dice.below(8) == 0,
                  static_cast<Besiege>(std::max(0, dice.below(8) - 5)),
                  dice.below(3) == 0 ? Retreat::yes : Retreat::no};
    battle.attacker.hidden = battle.attacker.warbands;
    battle.holder =
        is_gallic(battle.attacker.faction) ? battle.attacker.faction : battle.defender.faction;
    for (const series::LastingCard& card : battle_cards()) {
      using enum series::LastingCard::Halves;
      const bool is_shaded = card.halves == shaded || (card.halves == both && dice.below(2) == 0);
      if (dice.below(4) == 0) {
        battle.capabilities.add(card.number,
                                is_shaded ? series::Half::shaded : series::Half::unshaded);
      }
    }
    if (why_impossible(battle).empty()) return battle;
  }
}

TEST(FallingSkySampler, AgreesWithTheExactOdds) {
  constexpr int trials = 1000;
  Dice dice;
  for (int number = 0; number < 300; ++number) {
    const Battle battle = any_legal_battle(dice);
    std::map<std::pair<Lost, Lost>, int> seen;
    for (int trial = 0; trial < trials; ++trial) ++seen[fight(battle, dice)];
    int expected = 0;
    for (const Outcome& outcome : outcomes(battle)) {
      const int count = seen[{outcome.attacker, outcome.defender}];
      const double mean = trials * outcome.chance;
      ASSERT_NEAR(count, mean, 5 * std::sqrt(mean * (1 - outcome.chance)) + 2)
          << "Battle " << number;
      expected += count;
    }
    ASSERT_EQ(expected, trials) << "Battle " << number << " had a result that was given no chance";
  }
}

double net_cost(const Battle& battle) {
  double sum = 0;
  for (const Outcome& outcome : outcomes(battle)) {
    sum +=
        outcome.chance * (battle.values.of(outcome.defender) - battle.values.of(outcome.attacker));
  }
  return sum;
}

TEST(FallingSkySampler, TheBestRetreatIsTheCheaperOfTheTwo) {
  Dice dice;
  for (int compared = 0; compared < 100;) {
    Battle battle = any_legal_battle(dice);
    if (battle.retreat != Retreat::yes) continue;
    battle.capabilities = {};  // dice before the Battle would let it choose after seeing them
    battle.losses = Losses::best;
    const double retreating = net_cost(battle);
    battle.retreat = Retreat::no;
    const double standing = net_cost(battle);
    battle.retreat = Retreat::best;
    EXPECT_NEAR(net_cost(battle), std::min(retreating, standing), 1e-6) << "Battle " << compared;
    ++compared;
  }
}

// Every way to give out the Losses, with nothing remembered.
double least_loss(int auxilia, int legions, int losses, const Values& values) {
  if (losses == 0 || auxilia + legions == 0) return 0;
  double least = 1e9;
  if (auxilia > 0) least = values.auxilia + least_loss(auxilia - 1, legions, losses - 1, values);
  if (legions == 0) return least;
  return std::min(least, (values.legion + least_loss(auxilia, legions - 1, losses - 1, values) +
                          least_loss(auxilia, legions, losses - 1, values)) /
                             2);
}

TEST(FallingSkySampler, TheBestLossesAreThoseOfAFullSearch) {
  Dice dice;
  for (int number = 0; number < 100; ++number) {
    const Army group{.legions = 1 + dice.below(4), .auxilia = dice.below(5)};
    const Values values{.legion = 0.5 * (1 + dice.below(8))};
    const int losses = dice.below(8);
    double mean = 0;
    for (const Outcome& outcome : harassment(group, losses, Losses::best, values)) {
      mean += outcome.chance * values.of(outcome.defender);
    }
    EXPECT_NEAR(mean, least_loss(group.auxilia, group.legions, losses, values), 1e-9) << number;
  }
}

}  // namespace
}  // namespace coinsim::falling_sky
