#include "coinsim/insurgency/fire_in_the_lake.h"

#include <algorithm>
#include <utility>

#include "coinsim/insurgency/fight.h"

namespace coinsim::insurgency::fire_in_the_lake {
namespace {

using enum Faction;
using enum Type;
using Halves = series::LastingCard::Halves;
using series::Half;
using series::Standing;
using T = const Tracks&;

constexpr FactionSet coin{us, arvn};
constexpr FactionSet insurgents{nva, vc};

// Any Insurgent unit shields every Insurgent Base, and NVA Troops go before Guerrillas (3.2.4).
bool is_exposed(const Fight& f, Kind kind) {
  if (kind.type == active) return f.count(nva, troops) == 0;
  return kind.type == troops ||
         (kind.type == bases && f.count(insurgents, all_types - all_bases) == 0);
}

int hit_exposed(Fight& f, int hits) {
  return f.remove(hits, insurgents, [&](Kind kind) { return is_exposed(f, kind); });
}

void count_casualties(Fight& f) { f.effect.casualties += f.effect.lost.count(us); }

// 3.3.3, 4.4.3, 4.5.3
void attack_in(Fight& f) {
  const bool ambush = f.space.ambush;
  f.require(f.space.adjacent.value_or(f.space.pieces).count(coin) > 0,
            "against: an Attack needs a US or ARVN piece to hit (3.3.3)");
  f.require(!ambush || !f.cards.unshaded(17), "ambush: Claymores forbids it (card 17)");
  const int ambushes = f.earlier([](const Space& other) { return other.ambush; });
  f.require(!ambush || ambushes == 0 || !(f.cards.unshaded(101) || f.cards.has(115)),
            "ambush: cards 101 and 115 allow only 1 space");
  f.require(!f.space.with_troops || (f.faction == nva && f.own(troops) > 0 && !ambush),
            "troops: only NVA Troops Attack in place of Guerrillas, and they never Ambush (3.3.3)");
  if (f.faction == nva && f.cards.unshaded(45)) f.lose({nva, troops});
  if (f.space.with_troops) {
    f.effect.hits = f.own(troops) / (f.cards.shaded(45) ? 1 : 2);
    f.effect.successes = int{f.effect.hits > 0};
  } else if (f.attack_roll() > 0) {
    f.effect.hits = !ambush || (f.faction == vc && f.cards.shaded(104)) ? 2 : 1;
  }
  if (f.space.adjacent) f.before.pieces = f.space.pieces = *f.space.adjacent;
  f.remove(f.effect.hits, coin, [&](Kind kind) {
    return kind.type != bases || f.count(coin, all_types - all_bases) == 0;
  });
  count_casualties(f);
  if (ambush) return;
  const int attrition = f.effect.lost.count(us, {troops, bases});
  if (f.space.with_troops) return f.lose({nva, troops}, attrition);
  f.space.pieces[{f.faction, active}] += std::exchange(f.space.pieces[{f.faction, underground}], 0);
  f.lose({f.faction, active}, attrition);
}

// 3.2.3
void sweep_in(Fight& f) {
  const int sweeps = f.earlier([](const Space& other) { return other.sweep; });
  f.require(f.faction != us || !f.cards.shaded(18) || sweeps < 2,
            "sweep: card 18 allows the US only 2 spaces");
  f.activate(insurgents,
             f.own(cubes | special_forces) / (f.space.terrain == Terrain::forest ? 2 : 1));
  if (f.cards.unshaded(13)) hit_exposed(f, 1);
  if (f.cards.shaded(101) && f.own(troops) > 0 && f.dice.roll() <= 3) f.lose({f.faction, troops});
}

int hits_of(const Fight& f, Faction faction) {
  const bool highland = f.space.terrain == Terrain::mountain;
  if (faction == arvn) return f.count(arvn, f.is_urban() ? cubes : troops) / (highland ? 3 : 2);
  const int patton = f.cards.unshaded(14) && f.space.terrain != Terrain::open ? 2 : 0;
  return patton + (f.count(us, bases) > 0 ? 2 * f.count(us, troops)
                                          : f.count(us, troops) / (highland ? 2 : 1));
}

// 3.2.4
void assault_by(Fight& f, Faction faction) {
  const Pieces before = f.effect.lost;
  int hits = hits_of(f, faction);
  f.effect.hits += hits;
  const bool has_hits = hits > 0;
  hits -= f.remove(hits, insurgents,
                   [&](Kind kind) { return kind == f.space.first && is_exposed(f, kind); });
  if (faction == us && f.cards.unshaded(11)) {
    hits -= f.remove(std::min(1, hits), insurgents, [](Kind kind) { return kind.type == bases; });
  }
  // Search and Destroy uses a hit, but also works where there was none.
  if (faction == us && f.cards.unshaded(28) && (hits > 0 || !has_hits)) {
    hits -= f.remove(1, insurgents, [](Kind kind) { return kind.type == underground; });
  }
  hits -= hit_exposed(f, hits);
  if (hits > 0 && f.count(insurgents) > 0 && f.count(insurgents) == f.count(insurgents, tunnels) &&
      f.dice.roll() >= 4) {
    const bool vc_first = f.space.first == Kind{vc, tunnels} && f.count(vc) > 0;
    const Faction owner = vc_first || f.count(nva) == 0 ? vc : nva;
    --f.space.pieces[{owner, tunnels}];
    ++f.space.pieces[{owner, bases}];
    ++f.effect.tunnels;
  }
  if (faction == arvn) {
    f.effect.aid += 6 * (f.effect.lost.count(insurgents, bases) - before.count(insurgents, bases));
  }
  if (f.cards.unshaded(72)) {
    f.effect.aid +=
        3 * (f.effect.lost.count(insurgents, guerrillas) - before.count(insurgents, guerrillas));
  }
}

void assault_in(Fight& f) {
  const bool is_us = f.faction == us;
  f.require_assault(f.faction);
  f.require(!is_us || !f.cards.shaded(78),
            "faction: General Lansdale forbids a US Assault (card 78)");
  f.limit(is_us && f.cards.shaded(11), 2, "spaces: Abrams allows a US Assault only 2 (card 11)");
  f.require(!f.space.with_ally ||
                (is_us && f.earlier([](const Space& other) { return other.with_ally; }) == 0),
            "with_ally: the ARVN follow up a US Assault, in 1 space (3.2.4)");
  if (f.space.sweep) sweep_in(f);
  if (!f.can_assault(f.faction)) return count_casualties(f);
  assault_by(f, f.faction);
  if (is_us && f.cards.shaded(13) && f.dice.roll() <= 3) f.lose({us, troops});
  if (f.space.with_ally && f.can_assault(arvn)) assault_by(f, arvn);
  if (f.cards.shaded(28) && !f.is_urban()) f.shift_toward_opposition(1);
  count_casualties(f);
}

int worth(const Space& space, Faction faction) {
  if (faction == us) return support_in(space);
  if (faction == arvn) return controlled_by(coin, space);
  return space.pieces.count(faction, all_bases) +
         (faction == nva ? controlled_by(nva, space) : opposition_in(space));
}

// Returns the hits that are left for pieces.
int strike_trail(const AirStrike& strike, int hits, EveryRoll& dice, Effect& effect) {
  const series::Capabilities& cards = strike.capabilities;
  const int room = strike.trail - (cards.shaded(31) ? 2 : 0);
  const int cost = strike.edition == Edition::later ? 2 : 0;
  if (!strike.lowers_trail || room <= 0 || cards.shaded(39) || hits < cost) return hits;
  if (!cards.shaded(4) || dice.roll() >= 4) {
    effect.trail = std::min(room, cards.unshaded(4) ? 2 : 1);
    if (cards.shaded(33) && !cards.unshaded(4)) {
      ++effect.casualties;
      --effect.margins[us];
    }
  }
  return cards.shaded(5) ? 0 : hits - cost;
}

// 4.2.3. Returns the pieces removed.
int strike_space(Fight& f, int hits, Edition edition) {
  const bool arc_light = f.cards.unshaded(8) && !f.is_urban() && f.earlier([](const Space& other) {
    return other.pieces.count(coin) == 0;
  }) == 0;
  f.require(f.count(coin) > 0 || arc_light,
            "acting: an Air Strike needs a US or ARVN piece in the space, except in one Province "
            "with Arc Light, card 8 (4.2.3)");
  // The 2014 rules leave the choice between Troops and Active Guerrillas open.
  const int removed = f.remove(hits, insurgents, [&](Kind kind) {
    return is_exposed(f, kind) || (kind.type == active && edition == Edition::first);
  });
  const bool spared =
      removed == 0 ? edition == Edition::later : removed == 1 && f.cards.unshaded(20);
  if (!spared) f.shift_toward_opposition(removed >= 2 && f.cards.shaded(8) ? 2 : 1);
  return removed;
}

}  // namespace

Outcomes air_strike(const AirStrike& strike) {
  const series::Capabilities& cards = strike.capabilities;
  const Operation operation{us, strike.spaces, cards};
  check_pieces(volume(), operation);
  Outcomes outcomes = EveryRoll::of([&](EveryRoll& dice) {
    Effect all;
    all.hits = strike.edition == Edition::later ? dice.roll() : 6;
    int hits = strike_trail(strike, all.hits, dice, all);
    hits = std::min(hits, cards.shaded(5) ? 1 : cards.shaded(20) ? 2 : hits);
    for (std::size_t number = 0; number < strike.spaces.size(); ++number) {
      Fight f(volume(), operation, number, dice);
      f.require(!cards.shaded(10) && !cards.shaded(22) && !cards.has(41),
                "capabilities: cards 10, 22 and 41 forbid an Air Strike");
      f.limit(true,
              cards.has(115)   ? 1
              : strike.monsoon ? 2
                               : 6,
              "spaces: an Air Strike has 6 at most, 2 in Monsoon and 1 in Typhoon Kate (4.2.3)");
      if (strike.lowers_trail && strike.spaces.size() == 1 && f.count(all_factions) == 0) break;
      hits -= strike_space(f, hits, strike.edition);
      all += f.finished();
    }
    return all;
  });
  std::ranges::stable_sort(outcomes, std::greater{}, &Outcome::chance);
  return outcomes;
}

const Volume& volume() {
  static const Volume rules{.kinds = {{{us, troops}, "us_troops", 40},
                                      {{us, special_forces}, "us_irregulars", 6},
                                      {{us, bases}, "us_bases", 2},
                                      {{arvn, police}, "arvn_police", 30},
                                      {{arvn, troops}, "arvn_troops", 30},
                                      {{arvn, special_forces}, "arvn_rangers", 6},
                                      {{arvn, bases}, "arvn_bases", 2},
                                      {{nva, troops}, "nva_troops", 40},
                                      {{nva, active}, "nva_active", 20},
                                      {{nva, underground}, "nva_underground", 20},
                                      {{nva, bases}, "nva_bases", 2},
                                      {{nva, tunnels}, "nva_tunnels", 2},
                                      {{vc, active}, "vc_active", 30},
                                      {{vc, underground}, "vc_underground", 30},
                                      {{vc, bases}, "vc_bases", 2},
                                      {{vc, tunnels}, "vc_tunnels", 2}},
                            .terrains = {{"lowland", Terrain::open, "in Lowland"},
                                         {"highland", Terrain::mountain, "in Highland"},
                                         {"jungle", Terrain::forest, "in Jungle"},
                                         {"city", Terrain::city, "in a City"},
                                         {"loc", Terrain::loc, "on a LoC"}},
                            .cards = {{4, "Top Gun"},
                                      {5, "Wild Weasels", Halves::shaded},
                                      {8, "Arc Light"},
                                      {10, "Rolling Thunder", Halves::shaded},
                                      {11, "Abrams"},
                                      {13, "Cobras"},
                                      {14, "M-48 Patton"},
                                      {15, "Medevac", Halves::unshaded},
                                      {17, "Claymores", Halves::unshaded},
                                      {18, "Combined Action Platoons"},
                                      {20, "Laser Guided Bombs"},
                                      {22, "Da Nang", Halves::shaded},
                                      {28, "Search and Destroy"},
                                      {31, "AAA"},
                                      {33, "MiGs"},
                                      {34, "SA-2s"},
                                      {39, "Oriskany", Halves::shaded},
                                      {41, "Bombing Pause", Halves::unshaded},
                                      {45, "PT-76"},
                                      {72, "Body Count", Halves::unshaded},
                                      {78, "General Lansdale", Halves::shaded},
                                      {101, "Booby Traps"},
                                      {104, "Main Force Bns"},
                                      {115, "Typhoon Kate", Halves::unshaded}},
                            .limited_cards = {{11, Half::unshaded, 1},
                                              {13, Half::unshaded, 2},
                                              {14, Half::unshaded, 2},
                                              {45, Half::shaded, 1},
                                              {104, Half::shaded, 1}},
                            .attackers = insurgents,
                            .assaulters = coin,
                            .scorers = coin | insurgents,
                            .ambushers = insurgents,
                            .ambush_spaces = 2,
                            .casualties = {.aid_each = -3, .troops_out_one_in = 3, .spared_by = 15},
                            .rulings = {{[](const Operation& operation, const Space& space) {
                                           return coin.has(operation.faction) &&
                                                  space.pieces.count(insurgents, tunnels) > 0;
                                         },
                                         "Ruling: an Assault rolls for a Tunnel only if it has a "
                                         "hit left, and takes other Bases first."}},
                            .attack = attack_in,
                            .assault = assault_in,
                            .worth = worth};
  return rules;
}

const series::Scoring<Tracks>& scoring() {
  static const series::Scoring<Tracks> rules{
      .tracks = {{"us_score", &Tracks::us_score, 150,
                  "Total Support, and Available US Troops and Bases"},
                 {"arvn_score", &Tracks::arvn_score, 150,
                  "COIN-Controlled Population, and Patronage"},
                 {"nva_score", &Tracks::nva_score, 75, "NVA-Controlled Population, and NVA Bases"},
                 {"vc_score", &Tracks::vc_score, 100, "Total Opposition, and VC Bases"}},
      .margins = {{"vc", "VC", [](T t) { return Standing{t.vc_score - 35}; }, "its score less 35"},
                  {"arvn", "ARVN", [](T t) { return Standing{t.arvn_score - 50}; },
                   "its score less 50"},
                  {"nva", "NVA", [](T t) { return Standing{t.nva_score - 18}; },
                   "its score less 18"},
                  {"us", "US", [](T t) { return Standing{t.us_score - 50}; }, "its score less 50"}},
      .scenarios = {{"short", {38, 41, 10, 23}, series::whole_piles(3, 9)},
                    {"medium", {37, 44, 8, 23}, series::whole_piles(3, 13)},
                    {"full", {38, 35, 4, 27}, series::whole_piles(6, 13)}},
      .round = "Coup",
      .last_event = "Monsoon",
      .solo_grades = {{1, "stalemate"}, {6, "win"}},
      .solo_rules = {{}, {.name = "hard", .must_lead_from_round = 2}},
      .pairings = {{"us", "arvn", true},
                   {"nva", "vc", true, series::Pairing::Margin::higher_at_checks}}};
  return rules;
}

}  // namespace coinsim::insurgency::fire_in_the_lake
