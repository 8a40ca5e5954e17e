#include "coinsim/insurgency/a_distant_plain.h"

#include <algorithm>

#include "coinsim/insurgency/fight.h"

namespace coinsim::insurgency::a_distant_plain {
namespace {

using enum Faction;
using enum Type;

using series::Standing;
using T = const Tracks&;

constexpr FactionSet coin{coalition, government};
constexpr FactionSet insurgents{taliban, warlords};

// 3.3.3: Government cubes go before the Coalition's, and any cube shields both factions' Bases.
void attack_in(Fight& f) {
  f.attack_for_two((coin | insurgents) - f.faction, [&](Kind kind) {
    if (!coin.has(kind.faction)) return f.is_unshielded(kind);
    return f.count(kind.type == bases          ? coin
                   : kind.faction == coalition ? government
                                               : FactionSet{},
                   cubes) == 0;
  });
  f.effect.casualties = f.effect.lost.count(coalition);
}

// 3.2.3, 3.2.4
void assault_in(Fight& f) {
  f.require_assault(f.faction);
  f.require(!f.space.with_ally || f.faction == coalition,
            "with_ally: only the Coalition Assaults with its ally's cubes (3.2.4)");
  if (f.space.sweep) {
    f.activate(insurgents, f.count(f.faction == coalition ? coin : government, cubes));
  }
  const int counted = f.count(f.space.with_ally ? coin : f.faction, f.is_urban() ? cubes : troops);
  f.effect.hits =
      f.faction == coalition ? counted : counted / (f.space.terrain == Terrain::mountain ? 3 : 2);
  f.remove(f.effect.hits, insurgents, [&](Kind kind) { return f.is_in_the_open(kind); });
  if (f.faction == government) f.effect.aid += 6 * f.effect.lost[{taliban, bases}];
}

int warlords_margin(int uncontrolled, int resources) {
  return std::min(uncontrolled - 15, resources - 40);
}

int worth(const Space& space, Faction faction) {
  if (faction == government) return controlled_by(coin, space);
  if (faction == warlords) {
    return space.population - controlled_by(coin, space) - controlled_by(taliban, space);
  }
  return faction == taliban ? space.pieces[{taliban, bases}] : 0;
}

}  // namespace

const Volume& volume() {
  static const Volume rules{
      .kinds = {{{government, police}, "government_police", 60},
                {{government, troops}, "government_troops", 60},
                {{government, bases}, "government_bases", 2},
                {{coalition, troops}, "coalition_troops", 30},
                {{coalition, bases}, "coalition_bases", 2},
                {{taliban, active}, "taliban_active", 40},
                {{taliban, underground}, "taliban_underground", 40},
                {{taliban, bases}, "taliban_bases", 2},
                {{warlords, active}, "warlords_active", 30},
                {{warlords, underground}, "warlords_underground", 30},
                {{warlords, bases}, "warlords_bases", 2}},
      .terrains = {{"province", Terrain::open, "in an open Province"},
                   {"mountain", Terrain::mountain, "in Mountain"},
                   {"kabul", Terrain::city, "in Kabul"},
                   {"city", Terrain::city, "in Kabul"},
                   {"loc", Terrain::loc, "on a LoC"}},
      .attackers = insurgents,
      .assaulters = coin,
      .scorers = coin | insurgents,
      .ambushers = taliban,
      .ambush_spaces = 3,
      .casualties = {.aid_each = -3, .troops_out_one_in = 2},
      .two_part_margin = {{warlords, "total_uncontrolled", "warlords_resources", warlords_margin}},
      .attack = attack_in,
      .assault = assault_in,
      .worth = worth};
  return rules;
}

const series::Scoring<Tracks>& scoring() {
  static const series::Scoring<Tracks> rules{
      .tracks = {{"coalition_score", &Tracks::coalition_score, 75,
                  "Population in Support, and Available Coalition pieces"},
                 {"government_score", &Tracks::government_score, 75,
                  "COIN-Controlled Population, and Patronage"},
                 {"taliban_score", &Tracks::taliban_score, 75,
                  "Population in Opposition, and Taliban Bases"},
                 {"uncontrolled", &Tracks::uncontrolled, 31, "Uncontrolled Afghan Population"},
                 {"warlords_resources", &Tracks::warlords_resources, 75, "their Resources"}},
      .margins = {{"warlords", "Warlords",
                   [](T t) {
                     return Standing{warlords_margin(t.uncontrolled, t.warlords_resources)};
                   },
                   "the lower of Uncontrolled Population less 15 and Resources less 40"},
                  {"government", "Government",
                   [](T t) { return Standing{t.government_score - 35}; }, "its score less 35"},
                  {"taliban", "Taliban", [](T t) { return Standing{t.taliban_score - 20}; },
                   "its score less 20"},
                  {"coalition", "Coalition", [](T t) { return Standing{t.coalition_score - 30}; },
                   "its score less 30"}},
      .scenarios = {{"short", {10, 21, 9, 13, 20}, series::whole_piles(4, 13)},
                    {"main", {17, 17, 8, 9, 15}, series::whole_piles(5, 13)},
                    {"extended", {20, 13, 4, 16, 10}, series::whole_piles(6, 13)}},
      .round = "Propaganda",
      .solo_grades = {{1, "stalemate"}, {6, "win"}},
      .solo_rules = {{.loses_to_a_condition = false, .must_lead_from_round = 2}}};
  return rules;
}

}  // namespace coinsim::insurgency::a_distant_plain
