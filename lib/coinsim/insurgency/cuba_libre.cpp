#include "coinsim/insurgency/cuba_libre.h"

#include <algorithm>

#include "coinsim/insurgency/fight.h"

namespace coinsim::insurgency::cuba_libre {
namespace {

using enum Faction;
using enum Type;
using Halves = series::LastingCard::Halves;
using series::Standing;
using T = const Tracks&;

constexpr FactionSet insurgents{july26, directorio, syndicate};

// 3.3.3: any cube shields a Casino too.
void attack_in(Fight& f) {
  FactionSet targets = (insurgents | government) - f.faction;
  if (f.cards.has(18)) targets -= {july26, directorio};
  f.attack_for_two(
      targets,
      [&](Kind kind) {
        return f.is_unshielded(kind) &&
               (kind != Kind{syndicate, bases} || f.count(government, cubes) == 0);
      },
      f.faction == july26 && f.cards.unshaded(22));
}

// 3.2.3, 3.2.4
void assault_in(Fight& f) {
  f.require_assault(government);
  if (f.space.sweep) {
    f.activate(insurgents, f.own(cubes) / (f.space.terrain == Terrain::forest ? 2 : 1));
  }
  const bool mountain = f.space.terrain == Terrain::mountain;
  const bool as_city = f.is_urban() || (mountain && f.cards.shaded(6));
  f.effect.hits =
      as_city ? f.own(cubes) : f.own(f.cards.shaded(4) ? cubes : troops) / (mountain ? 2 : 1);
  f.remove(f.effect.hits, insurgents, [&](Kind kind) { return f.is_in_the_open(kind); });
}

int syndicate_margin(int casinos, int resources) { return std::min(casinos - 7, resources - 30); }

int worth(const Space& space, Faction faction) {
  if (faction == government) return 0;
  return space.pieces.count(faction, bases) +
         (faction == directorio ? controlled_by(directorio, space) : 0);
}

}  // namespace

const Volume& volume() {
  static const Volume rules{
      .kinds = {{{government, police}, "government_police", 15},
                {{government, troops}, "government_troops", 15},
                {{government, bases}, "government_bases", 2},
                {{july26, active}, "july26_active", 15},
                {{july26, underground}, "july26_underground", 15},
                {{july26, bases}, "july26_bases", 2},
                {{directorio, active}, "directorio_active", 15},
                {{directorio, underground}, "directorio_underground", 15},
                {{directorio, bases}, "directorio_bases", 2},
                {{syndicate, active}, "syndicate_active", 6},
                {{syndicate, underground}, "syndicate_underground", 6},
                {{syndicate, bases}, "syndicate_casinos", 2}},
      .terrains = {{"grassland", Terrain::open, "in Grassland"},
                   {"forest", Terrain::forest, "in Forest"},
                   {"mountain", Terrain::mountain, "in Mountain"},
                   {"city", Terrain::city, "in a City"},
                   {"ec", Terrain::loc, "in an Economic Center"}},
      .cards = {{4, "S.I.M.", Halves::shaded},
                {6, "Sánchez Mosquera", Halves::shaded},
                {18, "Pact of Caracas", Halves::unshaded},
                {22, "Raúl"}},
      .attackers = {july26, directorio},
      .assaulters = government,
      .scorers = insurgents | government,
      .ambushers = {july26, directorio},
      .two_part_margin = {{syndicate, "total_casinos", "syndicate_resources", syndicate_margin}},
      .rulings = {{[](const Operation&, const Space& space) {
                     return space.pieces[{syndicate, bases}] > 0;
                   },
                   "Count only open Casinos. One that is shown as removed is closed (1.4.5)."},
                  {[](const Operation& operation, const Space& space) {
                     return operation.faction == july26 && operation.capabilities.unshaded(22) &&
                            !space.ambush;
                   },
                   "Ruling: Raúl rerolls only a failed Attack, and only once."}},
      .attack = attack_in,
      .assault = assault_in,
      .worth = worth};
  return rules;
}

const series::Scoring<Tracks>& scoring() {
  constexpr Tracks start{16, 0, 7, 1, 3, 15};
  static const series::Scoring<Tracks> rules{
      .tracks = {{"support", &Tracks::support, 50, "Total Support"},
                 {"all_cities", &Tracks::all_cities, 1, "every City is at Active Support"},
                 {"july26_score", &Tracks::july26_score, 50,
                  "Total Opposition, and 26July's Bases"},
                 {"directorio_score", &Tracks::directorio_score, 50,
                  "the Population that it Controls, and its Bases"},
                 {"casinos", &Tracks::casinos, 10, "open Casinos"},
                 {"syndicate_resources", &Tracks::syndicate_resources, 49, "its Resources"}},
      .margins = {{"syndicate", "Syndicate",
                   [](T t) { return Standing{syndicate_margin(t.casinos, t.syndicate_resources)}; },
                   "the lower of Casinos less 7 and Resources less 30"},
                  {"directorio", "Directorio", [](T t) { return Standing{t.directorio_score - 9}; },
                   "its score less 9"},
                  {"july26", "26July", [](T t) { return Standing{t.july26_score - 15}; },
                   "its score less 15"},
                  {"government", "Government",
                   [](T t) {
                     return Standing{t.support - 18, t.all_cities == 0};
                   },
                   "Support less 18; a check also needs every City at Active Support"}},
      .scenarios = {{"standard", start, series::whole_piles(4, 13)},
                    {"short", start, series::whole_piles(4, 11)}},
      .round = "Propaganda",
      .players_lose = false,
      .solo_grades = {{1, "stalemate"}, {5, "win"}},
      .pairings = {{"government", "syndicate", true}, {"july26", "directorio", true}}};
  return rules;
}

}  // namespace coinsim::insurgency::cuba_libre
