#include "coinsim/insurgency/andean_abyss.h"

#include <algorithm>

#include "coinsim/insurgency/fight.h"

namespace coinsim::insurgency::andean_abyss {
namespace {

using enum Faction;
using enum Type;
using Halves = series::LastingCard::Halves;
using series::Standing;
using T = const Tracks&;

constexpr FactionSet insurgents{farc, auc, cartels};

// 3.3.3
void attack_in(Fight& f) {
  f.attack_for_two((insurgents | government) - f.faction,
                   [&](Kind kind) { return f.is_unshielded(kind); });
}

// 3.2.3, 3.2.4
void assault_in(Fight& f) {
  f.require_assault(government);
  f.require(f.space.shipments == 0 || f.count(insurgents, guerrillas) > 0,
            "shipments: a Guerrilla must hold each (4.5.3)");
  f.require(f.is_urban() || !f.cards.shaded(17),
            "terrain: Madrid Donors forbids an Assault in a Department (card 17)");
  f.limit(f.cards.shaded(3), 1, "spaces: Tapias allows an Assault only 1 (card 3)");
  if (f.space.sweep) {
    f.require(!f.cards.shaded(2) || f.earlier([](const Space& other) { return other.sweep; }) == 0,
              "sweep: Ospina & Mora allows only 1 space (card 2)");
    const int sweepers = f.cards.shaded(11) ? std::max(f.own(troops), f.own(police)) : f.own(cubes);
    f.activate(insurgents, sweepers / (f.space.terrain == Terrain::forest ? 2 : 1));
  }
  const bool mountain = f.space.terrain == Terrain::mountain;
  const bool as_city = f.is_urban() || (mountain && f.cards.unshaded(9));
  f.effect.hits = as_city ? f.own(cubes)
                          : f.own(troops) / (!mountain           ? 1
                                             : f.cards.shaded(9) ? 4
                                                                 : 2);
  f.remove(f.effect.hits, insurgents, [&](Kind kind) { return f.is_in_the_open(kind); });
  // 3.2.5
  if (f.count(insurgents, guerrillas) == 0) f.effect.aid += 6 * f.space.shipments;
}

int cartels_margin(int on_map, int resources) { return std::min(on_map - 10, resources - 40); }

int worth(const Space& space, Faction faction) {
  if (faction == government) return 0;
  return space.pieces.count(faction, bases) -
         (faction == auc ? space.pieces.count(farc, bases) : 0);
}

}  // namespace

const Volume& volume() {
  static const Volume rules{
      .kinds = {{{government, police}, "government_police", 30},
                {{government, troops}, "government_troops", 30},
                {{government, bases}, "government_bases", 2},
                {{farc, active}, "farc_active", 30},
                {{farc, underground}, "farc_underground", 30},
                {{farc, bases}, "farc_bases", 2},
                {{auc, active}, "auc_active", 18},
                {{auc, underground}, "auc_underground", 18},
                {{auc, bases}, "auc_bases", 2},
                {{cartels, active}, "cartels_active", 12},
                {{cartels, underground}, "cartels_underground", 12},
                {{cartels, bases}, "cartels_bases", 2}},
      .terrains = {{"grassland", Terrain::open, "in Grassland"},
                   {"forest", Terrain::forest, "in Forest"},
                   {"mountain", Terrain::mountain, "in Mountain"},
                   {"city", Terrain::city, "in a City"},
                   {"loc", Terrain::loc, "on a LoC"}},
      .cards = {{2, "Ospina & Mora"},
                {3, "Tapias"},
                {9, "High Mountain Battalions"},
                {11, "National Defense & Security Council"},
                {17, "Madrid Donors", Halves::shaded}},
      .attackers = insurgents,
      .assaulters = government,
      .scorers = insurgents | government,
      .ambushers = {farc, auc},
      .two_part_margin = {{cartels, "total_cartels_bases", "cartels_resources", cartels_margin}},
      .rulings =
          {{[](const Operation&, const Space& space) { return space.shipments > 0; },
            "This assumes that each Shipment is passed on for as long as any Guerrilla is left."}},
      .attack = attack_in,
      .assault = assault_in,
      .worth = worth};
  return rules;
}

const series::Scoring<Tracks>& scoring() {
  constexpr Tracks start{50, 14, 6, 1, 6, 10};
  static const series::Scoring<Tracks> rules{
      .tracks = {{"support", &Tracks::support, 99, "Total Support"},
                 {"opposition", &Tracks::opposition, 99, "Total Opposition, without the Bases"},
                 {"farc_bases", &Tracks::farc_bases, 9, "on the map"},
                 {"auc_bases", &Tracks::auc_bases, 6, "on the map"},
                 {"cartels_bases", &Tracks::cartels_bases, 15, "on the map"},
                 {"cartels_resources", &Tracks::cartels_resources, 99, "their Resources"}},
      .margins = {{"cartels", "Cartels",
                   [](T t) {
                     return Standing{cartels_margin(t.cartels_bases, t.cartels_resources)};
                   },
                   "the lower of Bases less 10 and Resources less 40"},
                  {"auc", "AUC", [](T t) { return Standing{t.auc_bases - t.farc_bases}; },
                   "its Bases less FARC's"},
                  {"farc", "FARC", [](T t) { return Standing{t.opposition + t.farc_bases - 25}; },
                   "Opposition and its Bases, less 25"},
                  {"government", "Government", [](T t) { return Standing{t.support - 60}; },
                   "Support less 60"}},
      .scenarios = {{"standard", start, series::whole_piles(4, 16)},
                    {"seeded", start, {{11, 16}, {27, 32}, {43, 48}, {59, 64}}},
                    {"quick-play", {56, 16, 6, 2, 7, 20}, {{7, 13}, {20, 26}}, true}},
      .round = "Propaganda",
      .solo_grades = {{1, "stalemate"}, {4, "progress"}, {9, "triumph"}}};
  return rules;
}

}  // namespace coinsim::insurgency::andean_abyss
