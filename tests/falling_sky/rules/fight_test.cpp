// Battles on the board come out as the exact odds say.
#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "coinsim/falling_sky/players/non_player/non_player.h"
#include "falling_sky/rules/rows.h"

namespace coinsim::falling_sky {
namespace {

Lost lost_from_map(const State& before, const State& after, Faction faction) {
  const auto gone = [&](KindSet kinds) {
    return before.on_map(faction).count(kinds) - after.on_map(faction).count(kinds);
  };
  const bool roman = faction == Faction::romans;
  return {gone(Kind::leader),
          gone(Kind::legion),
          roman ? gone(light_kinds) : 0,
          roman ? 0 : gone(light_kinds),
          gone(Kind::ally),
          gone(Kind::citadel),
          gone(Kind::fort)};
}

TEST(GallicFights, MatchTheExactOdds) {
  using enum Faction;
  constexpr int trials = 2000;
  struct Case {
    Faction attacker;
    Verb verb;
    Faction defender;
    const char* settings;
  };
  const Case cases[]{
      {romans, Verb::battle, arverni,
       "sequani=caesar, 6 legions, 3 auxilia, vercingetorix, 17 warbands, citadel, ally"},
      {belgae, Verb::battle, romans, "sequani=ambiorix, 4 warbands, 2 legions, 1 auxilia"},
      {belgae, Verb::battle, romans,
       "sequani=ambiorix, 7 warbands, 3 legions, 1 auxilia, "
       "fort|treveri=fort|capabilities=10-unshaded"},
      {arverni, Verb::ambush, romans,
       "sequani=vercingetorix, 6 warbands, caesar, 2 legions, 2 auxilia"},
      {belgae, Verb::ambush, romans,
       "sequani=ambiorix, 5 warbands, caesar, 2 legions, 1 auxilia, "
       "fort|capabilities=10-shaded-belgae 15-unshaded"},
      {romans, Verb::besiege, arverni,
       "sequani=4 legions, vercingetorix, 9 warbands, citadel, ally|capabilities=30-shaded "
       "27-shaded"},
      {romans, Verb::battle, aedui,
       "sequani=caesar, 6 legions, 2 auxilia, 4 aedui warbands, citadel, ally|aedui=1 aedui "
       "warband"},
      {arverni, Verb::battle, romans,
       "sequani=vercingetorix, 9 warbands, 4 legions, 4 auxilia|capabilities=13-unshaded 30-shaded "
       "59-shaded-arverni"},
      {germans, Verb::ambush, romans,
       "sequani=8 germanic warbands, caesar, 3 legions, 2 auxilia|capabilities=59-unshaded"}};
  NonPlayer seats;
  for (const Case& given : cases) {
    SCOPED_TRACE(given.settings);
    const State start = game_with(given.settings).state;
    const Attack attack{Region::sequani, side_of(start, Region::sequani, given.attacker),
                        given.defender, given.verb};
    std::map<std::pair<Lost, Lost>, std::pair<double, int>> results;  // the chance, and the count
    Battle battle = battle_for(start, attack);
    battle.retreat = Retreat::non_player;
    battle.has_refuge = !!refuges(start, attack.region, given.defender, given.defender);
    for (const Outcome& outcome : outcomes(battle)) {
      results[{outcome.attacker, outcome.defender}].first += outcome.chance;
    }

    for (int trial = 0; trial < trials; ++trial) {
      Game game(start);
      game.non_players = all_seats;
      game.seat(seats);
      game.dice.stream = RandomStreams{52, 1}.dice(trial);
      UsedOnce used;
      fight(game, attack, {}, used);
      ++results[{lost_from_map(start, game.state, given.attacker),
                 lost_from_map(start, game.state, given.defender)}]
            .second;
    }
    EXPECT_GT(results.size(), 1U);
    for (const auto& result : results) {
      const auto [chance, count] = result.second;
      // Four standard deviations, and none at all for what cannot happen.
      EXPECT_NEAR(count, trials * chance, 4 * std::sqrt(trials * chance * (1 - chance)));
    }
  }
}

}  // namespace
}  // namespace coinsim::falling_sky
