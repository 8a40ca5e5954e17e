// The exact odds of an Attack over several spaces, against dice and none of the library's rules.
#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <random>

#include "coinsim/insurgency/a_distant_plain.h"
#include "coinsim/insurgency/andean_abyss.h"
#include "coinsim/insurgency/colonial_twilight.h"
#include "coinsim/insurgency/cuba_libre.h"
#include "coinsim/insurgency/fire_in_the_lake.h"

namespace coinsim::insurgency {
namespace {

using enum Faction;

// Cubes lost, Bases lost, Guerrillas lost and Guerrillas gained.
using Result = std::array<int, 4>;

struct Game {
  const Volume& volume;
  Faction attacker;
  Faction cubes_of;
  Faction bases_of;
  bool attrition;
  bool captures;
  int ambush_hits;
};

Result sample(const Game& game, const Operation& operation, std::mt19937& bits) {
  Result result{};
  for (const Space& space : operation.spaces) {
    const int own = space.pieces.count(game.attacker);
    const int roll = 1 + static_cast<int>(bits() % 6);
    if (!space.ambush && roll > own) continue;
    const int hits = space.ambush ? game.ambush_hits : 2;
    const int troops = std::min(hits, space.pieces.count(game.cubes_of, Type::troops));
    const int bases = std::min(hits - troops, space.pieces.count(game.bases_of, Type::bases));
    result[0] += troops;
    result[1] += bases;
    if (game.attrition && !space.ambush) result[2] += std::min(own, troops + bases);
    if (game.captures && (space.ambush ? game.ambush_hits == 2 : roll == 1)) ++result[3];
  }
  return result;
}

// The exact chance of each result is within five standard errors of its share of the samples.
void expect_agreement(const std::map<Result, double>& exact, const auto& sampler) {
  constexpr int trials = 2000;
  std::map<Result, int> seen;
  for (int trial = 0; trial < trials; ++trial) ++seen[sampler()];
  for (const auto& [result, chance] : exact) {
    EXPECT_NEAR(seen[result], trials * chance,
                5 * std::sqrt(std::abs(trials * chance * (1 - chance))) + 2);
  }
  EXPECT_EQ(seen.size(), exact.size());
}

TEST(InsurgencySampler, AgreesWithTheExactOddsOfAttacks) {
  std::mt19937 bits(2014);
  const auto below = [&](int many) { return static_cast<std::int8_t>(bits() % many); };
  for (const Game& game :
       {Game{fire_in_the_lake::volume(), vc, us, us, true, false, 1},
        Game{cuba_libre::volume(), july26, government, government, false, true, 2},
        Game{andean_abyss::volume(), farc, government, government, false, true, 2},
        Game{a_distant_plain::volume(), taliban, coalition, coalition, false, true, 2},
        Game{colonial_twilight::volume(), fln, french, government, true, true, 1}}) {
    for (int number = 0; number < 20; ++number) {
      Operation operation{game.attacker, std::vector<Space>(1 + below(3))};
      for (Space& space : operation.spaces) {
        space.pieces[{game.attacker, Type::underground}] = 1 + below(7);
        space.pieces[{game.cubes_of, Type::troops}] = below(4);
        space.pieces[{game.bases_of, Type::bases}] =
            below(2) + int{space.pieces.count(game.cubes_of) == 0};
      }
      operation.spaces.front().ambush = below(3) == 0;
      std::map<Result, double> exact;
      for (const auto& [chance, effect] : attack(game.volume, operation)) {
        exact[{effect.lost.count(all_factions, cubes), effect.lost.count(all_factions, all_bases),
               effect.lost.count(game.attacker), effect.captured}] += chance;
      }
      SCOPED_TRACE(testing::Message() << name(game.attacker) << ", Attack " << number);
      expect_agreement(exact, [&] { return sample(game, operation, bits); });
    }
  }
}

// 3.2.4: in a Lowland, US Troops hit once each, and then ARVN Troops once for two.
TEST(InsurgencySampler, AgreesWithTheExactOddsOfAssaultsOnTunnels) {
  std::mt19937 bits(2018);
  const auto below = [&](int many) { return static_cast<int>(bits() % many); };
  for (int number = 0; number < 50; ++number) {
    Space space{.with_ally = true};
    const int us_hits = 1 + below(4);
    const int arvn_troops = 1 + below(6);
    const int arvn_hits = arvn_troops / 2;
    const int active = below(4);
    const int tunnels = 1 + below(2);
    space.pieces[{us, Type::troops}] = us_hits;
    space.pieces[{arvn, Type::troops}] = arvn_troops;
    space.pieces[{vc, Type::active}] = active;
    space.pieces[{vc, Type::tunnels}] = tunnels;
    std::map<Result, double> exact;
    for (const auto& [chance, effect] : assault(fire_in_the_lake::volume(), {us, {space}})) {
      exact[{effect.tunnels, effect.lost.count(vc, all_bases),
             effect.lost.count(vc, guerrillas)}] += chance;
    }
    SCOPED_TRACE(number);
    expect_agreement(exact, [&] {
      Result result{};
      auto& [opened, bases, guerrillas_lost, none] = result;
      for (int hits : {us_hits, arvn_hits}) {
        for (; hits > 0 && (guerrillas_lost < active || bases < opened); --hits) {
          ++(guerrillas_lost < active ? guerrillas_lost : bases);
        }
        if (hits > 0 && opened < tunnels && bits() % 6 >= 3) ++opened;
      }
      return result;
    });
  }
}

}  // namespace
}  // namespace coinsim::insurgency
