#include "coinsim/insurgency/colonial_twilight.h"

#include <algorithm>
#include <utility>

#include "coinsim/insurgency/fight.h"

namespace coinsim::insurgency::colonial_twilight {
namespace {

using enum Faction;
using enum Type;
using Halves = series::LastingCard::Halves;
using series::Standing;
using T = const Tracks&;

constexpr FactionSet authorities{government, french, algerian};

void count_for_government(Fight& f, int commitment) {
  f.effect.commitment += commitment;
  f.effect.margins[government] += commitment;
}

// 3.3.3, 4.3.3
void attack_in(Fight& f) {
  f.require(!f.cards.has(57), "capabilities: Peace Talks forbids an Attack (card 57)");
  f.require(f.count(authorities) > 0, "against: an Attack needs a Government piece to hit (3.3.3)");
  const int roll = f.attack_roll();
  if (roll == 0) return;
  f.effect.hits = f.space.ambush ? 1 : 2;
  f.effect.casualties = f.remove(f.effect.hits, authorities, [&](Kind kind) {
    return kind.type == police || f.count(authorities, kind.type == troops ? police : cubes) == 0;
  });
  count_for_government(f, -f.effect.lost[{government, bases}]);
  if (f.space.ambush) return;
  f.space.pieces[{fln, active}] += std::exchange(f.space.pieces[{fln, underground}], 0);
  f.lose({fln, active}, f.effect.lost.count({french, government}));
  // They go to Available and to Casualties by turns.
  f.effect.casualties += f.effect.lost.count(fln) / 2;
  if (roll == 1) f.capture_goods();
}

// Card 5 takes a Guerrilla that an Assault could not, if there is one.
void offer_amnesty(Fight& f) {
  if (f.cards.unshaded(5)) f.lose({fln, f.count(fln, underground) > 0 ? underground : active});
}

// 3.2.3, 3.2.4
void assault_in(Fight& f) {
  f.require(!f.cards.has(57), "capabilities: Peace Talks forbids an Assault (card 57)");
  f.require_assault(authorities);
  f.limit(f.cards.shaded(13), 1, "spaces: SAS allows an Assault only 1 (card 13)");
  const int per_piece = f.space.terrain == Terrain::mountain ? 2 : 1;
  if (f.space.sweep) {
    const int commandos = f.cards.unshaded(17) ? f.count(algerian, cubes) : 0;
    f.activate(fln, commandos + (f.count(authorities, cubes) - commandos) / per_piece);
    offer_amnesty(f);
    if (!f.can_assault(authorities)) return;
  }
  offer_amnesty(f);
  int counted = f.count(
      authorities,
      f.space.terrain == Terrain::city || f.space.border || f.cards.unshaded(45) ? cubes : troops);
  const int per_guerrilla = f.cards.unshaded(35) ? 1 : per_piece;
  const int killed =
      f.remove(counted / per_guerrilla, fln, [](Kind kind) { return kind.type == active; });
  counted -= killed * per_guerrilla;
  f.effect.hits = killed + counted / per_piece;
  f.effect.casualties = killed / 2;
  count_for_government(f, f.remove(counted / per_piece, fln, [&](Kind kind) {
    return kind.type == bases && f.is_unshielded(kind);
  }));
}

int worth(const Space& space, Faction faction) {
  return faction == fln ? space.pieces[{fln, bases}] : 0;
}

}  // namespace

std::vector<Coup> coup_d_etat(int commitment, int resources) {
  constexpr int track_end = 50;
  std::vector<Coup> throws;
  for (int own = 1; own <= 6; ++own) {
    for (int other = 1; other <= 6; ++other) {
      throws.push_back(own > other   ? Coup{government, std::min(other, track_end - commitment),
                                          std::min(own + other, track_end - resources)}
                       : own < other ? Coup{fln, 0, 0, own}
                                     : Coup{});
    }
  }
  return throws;
}

const Volume& volume() {
  static const Volume rules{
      .kinds = {{{french, police}, "french_police", 30},
                {{algerian, police}, "algerian_police", 30},
                {{french, troops}, "french_troops", 30},
                {{algerian, troops}, "algerian_troops", 30},
                {{government, bases}, "government_bases", 2},
                {{fln, active}, "fln_active", 30},
                {{fln, underground}, "fln_underground", 30},
                {{fln, bases}, "fln_bases", 2}},
      .terrains = {{"sector", Terrain::open, "in an open Sector"},
                   {"mountain", Terrain::mountain, "in a Mountain Sector"},
                   {"city", Terrain::city, "in a City"}},
      .cards = {{5, "Peace of the Brave", Halves::unshaded},
                {13, "SAS"},
                {17, "Commandos"},
                {35, "Napalm"},
                {45, "Challe Plan", Halves::unshaded},
                {57, "Peace Talks", Halves::unshaded}},
      .attackers = fln,
      .assaulters = government,
      .scorers = {government, fln},
      .ambushers = fln,
      .ambush_spaces = 2,
      .rulings =
          {{[](const Operation& operation, const Space&) { return operation.spaces.size() > 1; },
            "Ruling: lost Guerrillas go to Available and Casualties by turns, starting afresh in "
            "each space."},
           {[](const Operation& operation, const Space&) {
              return operation.faction == government && operation.capabilities.unshaded(5);
            },
            "This assumes that the Government pays for Peace of the Brave each time that it may."}},
      .attack = attack_in,
      .assault = assault_in,
      .worth = worth};
  return rules;
}

const series::Scoring<Tracks>& scoring() {
  static const series::Scoring<Tracks> rules{
      .tracks = {{"support", &Tracks::support, 50, "Population in Support"},
                 {"commitment", &Tracks::commitment, 50, "the Government's"},
                 {"opposition", &Tracks::opposition, 50, "Population in Opposition, in Algeria"},
                 {"fln_bases", &Tracks::fln_bases, 30, "on the map"}},
      .margins = {{"fln", "FLN", [](T t) { return Standing{t.opposition + t.fln_bases - 30}; },
                   "Opposition and its Bases, less 30"},
                  {"government", "Government",
                   [](T t) { return Standing{t.support + t.commitment - 35}; },
                   "Support and Commitment, less 35"}},
      .scenarios = {{"short", {7, 15, 11, 8}, series::whole_piles(3, 13), true},
                    {"medium", {7, 20, 9, 10}, series::whole_piles(4, 13), true},
                    {"full", {0, 25, 5, 4}, series::whole_piles(5, 13), true}},
      .round = "Propaganda",
      .players_lose = false,
      .solo_grades = {{1, "lesser win"}, {6, "greater win"}},
      .always_played = "government"};
  return rules;
}

}  // namespace coinsim::insurgency::colonial_twilight
