// Internal. A Battle on the board, and Harassment. The sums and the order of Losses are those that
// give the exact odds.
#pragma once

#include "coinsim/falling_sky/rules/board/strength.h"
#include "coinsim/falling_sky/rules/game/game.h"

namespace coinsim::falling_sky {

// The pieces of one side that take part, or of one group that Marches.
struct Side {
  Faction faction{};
  Forces own;
  Forces borrowed;  // Warbands or Auxilia of the `lender` that count as its own
  Faction lender{};

  Forces all() const { return own + borrowed; }
};

inline Side side_of(const Board& board, Region region, Faction faction) {
  return {faction, board.at(region, faction), {}, lender_to(faction)};
}

Army army_of(const State& state, const Side& side);

// How an Event changes a Battle.
struct BattleTerms {
  FactionSet targets = all_factions;
  Battle::Event sums;
  std::optional<Forces> group;  // attacks alone
  bool ambush_anywhere = false;
  bool no_retreat = false;
  bool from_cover = false;    // card 36: no Counterattack, and the Attackers end Hidden
  bool legion_first = false;  // card 2
  bool with_aedui = false;    // card 45
};

struct Attack {
  Region region;
  Side attacker;
  Faction defender;
  Verb verb = Verb::battle;  // or `besiege` or `ambush`
};

// The Capabilities that are good in one Region of each Battle Command, and have been used.
struct UsedOnce {
  bool slingers = false;
  FactionSet horse;
};

// As it would be fought, with every Capability that has not been used.
Battle battle_for(const State& state, const Attack& attack, const BattleTerms& terms = {},
                  const UsedOnce& used = {});
// The same against other pieces than those that are there.
Battle battle_for(const State& state, const Attack& attack, const Side& defender,
                  const BattleTerms& terms = {}, const UsedOnce& used = {});

// 3.2.4, 3.3.4, 3.4.4
void fight(Game& game, const Attack& attack, const BattleTerms& terms, UsedOnce& used);

// Where a faction could Retreat from a Region, if these factions let it.
inline RegionSet refuges(const State& state, Region region, Faction faction, FactionSet hosts) {
  return adjacent[region] & state.controlled(hosts) & state.regions_open_to(faction);
}
// The same once those that it needs have been asked.
RegionSet ask_for_refuges(Game& game, Region region, Faction faction);

// 3.2.2, 3.2.3
constexpr int harassment_by(int hidden) { return hidden / 3; }
// Each faction that wishes to Harasses the group, which is left with its survivors.
void harass(Game& game, Region region, Side& group);

// The owner removes so many of its pieces of these kinds, with no roll.
void lose_pieces(Game& game, Region region, Faction faction, KindSet kinds, int count);

// 8.6.8, 8.8.8: whether the lender agrees to card 38.
bool lends(Game& game, Faction borrower, bool to_defend);

}  // namespace coinsim::falling_sky
