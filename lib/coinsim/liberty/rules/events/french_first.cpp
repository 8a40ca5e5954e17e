// Cards 49 to 72.
#include "coinsim/liberty/rules/events/halves.h"

namespace coinsim::liberty::cards {
namespace {

void move_squadrons(State& state, int number, Space from, Space to) {
  number = std::min<int>(number, state.squadrons[from]);
  state.squadrons[from] -= number;
  state.squadrons[to] += number;
}

// 49
void saint_germain(Event e) {
  e.state.move(french_regular, std::min(5, e.state.available(french_regular)), available,
               unavailable);
}
void saint_germain_shaded(Event e) {
  e.state.move(french_regular, std::min(5, e.state.count(french_regular, unavailable)), unavailable,
               available);
}

// 50
void admiral_destaing(Event e) {
  e.make_ineligible(french);
  e.among(all_spaces, remove(2, french_regular));
}
void admiral_destaing_shaded(Event e) {
  e.in_one(colonies, {place(2, continental), place(2, french_regular).also_from(west_indies)});
}

// 51
void bermuda_gunpowder_plot(Event e) {
  march_and_battle(e.by(british), the_map, {.attacker_loss = -2});
}
void bermuda_gunpowder_plot_shaded(Event e) {
  march_and_battle(e.by(patriots), the_map, {.defender_loss = 2});
}

// 52
void fleet_in_the_wrong_spot(Event e) {
  e.anywhere(remove(4, french_regular).at_most());
  e.by(e.beneficiary(e.at_war(all_factions - indians))).battle(all_spaces, {.force = 2});
}

// 53
void french_ports(Event e) {
  e.add(british, 3);
  e.game.lower_fni(2);
}
void french_ports_shaded(Event e) {
  e.add(british, -2);
  e.add(patriots, 2);
  e.game.raise_fni(1);
}

// 54
void antoine_de_sartine(Event e) { move_squadrons(e.state, 1, west_indies, unavailable); }
void antoine_de_sartine_shaded(Event e) { move_squadrons(e.state, 2, unavailable, west_indies); }

// 55
void navy_dominates_caribbean(Event e) {
  e.anywhere(remove(3, french_regular).to(west_indies));
  e.by(french).battle(west_indies, {}, Need::may);
  e.game.lower_fni(1);
}
void navy_dominates_caribbean_shaded(Event e) {
  e.anywhere(remove(4, british_regular).to(west_indies));
  e.by(british).battle(west_indies);
}

// 56
void jacques_turgot(Event e) { e.add(patriots, -3); }
void jacques_turgot_shaded(Event e) { e.add(patriots, 3); }

// 57
void fleet_sails_for_caribbean(Event e) {
  e.in(west_indies, {place(2, french_regular)});
  e.make_ineligible(french);
  e.game.lower_fni(1);
}
void fleet_sails_for_caribbean_shaded(Event e) {
  e.anywhere(remove(2, british_regular).to(west_indies));
  e.make_ineligible(british);
}

// 58
void lafayette(Event e) { e.add(patriots, -4); }
void lafayette_shaded(Event e) {
  e.in({new_york, quebec, northwest}, {replace(all, tory, new_militia)});
}

// 59
void tronson_de_coudray(Event e) {
  e.in_one(the_map, {remove(2, continental), remove(2, french_regular)});
}
void tronson_de_coudray_shaded(Event e) { e.add(patriots, 3); }

// 60
void fleet_at_brest(Event e) {
  e.game.lower_fni(2);
  e.add(french, -4);
}
void fleet_at_brest_shaded(Event e) {
  e.game.raise_fni(1);
  e.add(british, -3);
}

// 61
void vergennes(Event e) { e.make_ineligible(patriots); }
void vergennes_shaded(Event e) {
  e.add(patriots, 3);
  e.add(french, 2);
}

// 62
void de_langlade(Event e) {
  const SpaceSet where{new_york, quebec, northwest};
  e.in_one(where, {place(3, e.choose_kind({new_war_party, tory}, where))});
}
void de_langlade_shaded(Event e) {
  const PieceSet kind = e.choose_kind({french_regular, new_militia}, {quebec, northwest});
  e.in(kind == french_regular ? quebec : northwest, {place(3, kind)});
}

// 63
void gibraltar(Event e) {
  e.add(british, 1);
  e.game.lower_fni(1);
  e.in(west_indies, {remove(2, british_regular)});
}
void gibraltar_shaded(Event e) { e.add(british, -5); }

// 64
void fielding_and_bylandt(Event e) {
  e.add(british, 3);
  e.game.lower_fni(1);
}
void fielding_and_bylandt_shaded(Event e) { e.add(patriots, 5); }

// 65
void jacques_necker(Event e) { e.add(french, -4); }
void jacques_necker_shaded(Event e) { e.add(french, 3); }

// 66
void pensacola(Event e) { e.in_one({florida, southwest}, {place(6, british_cubes)}); }
void pensacola_shaded(Event e) {
  march_and_battle(e.by(e.beneficiary(e.at_war({patriots, french}))), florida, {.force = 2});
}

// 67
void de_grasse(Event e) {
  e.game.lower_fni(1);
  e.in(west_indies, {remove(3, french_regular)});
}
void de_grasse_shaded(Event e) {
  const Faction helped = e.beneficiary({patriots, french});
  e.by(helped).free(helped == french ? Verb::muster : Verb::rally, all_spaces);
  e.make_eligible(helped);
}

// 68
void french_want_canada(Event e) {
  e.among(the_map - quebec, remove(6, cubes & pieces_of(e.faction)).to(quebec).at_most());
  e.in(quebec, {place(1, forts & friendly(e))});
}

// 69
void admiral_suffren(Event e) {
  e.game.lower_fni(2);
  e.add(british, 2);
}
void admiral_suffren_shaded(Event e) {
  e.game.raise_fni(1);
  e.add(french, 3);
}

// 70
void gains_in_india(Event e) { e.among(all_spaces, remove(3, regulars)); }

// 71
void amity_and_commerce(Event e) {
  e.add(patriots, population.sum(cities & e.state.rebellion_control()));
}
void amity_and_commerce_shaded(Event e) { e.add(french, 5); }

// 72
void french_settlers(Event e) {
  e.in_one(reserves,
           {place(1, forts_and_villages & friendly(e)), place(3, new_units & friendly(e))});
}

}  // namespace

const Quarter french_first{{
    {saint_germain, saint_germain_shaded},
    {admiral_destaing, admiral_destaing_shaded},
    {bermuda_gunpowder_plot, bermuda_gunpowder_plot_shaded},
    {fleet_in_the_wrong_spot},
    {french_ports, french_ports_shaded},
    {antoine_de_sartine, antoine_de_sartine_shaded},
    {navy_dominates_caribbean, navy_dominates_caribbean_shaded},
    {jacques_turgot, jacques_turgot_shaded},
    {fleet_sails_for_caribbean, fleet_sails_for_caribbean_shaded},
    {lafayette, lafayette_shaded},
    {tronson_de_coudray, tronson_de_coudray_shaded},
    {fleet_at_brest, fleet_at_brest_shaded},
    {vergennes, vergennes_shaded},
    {de_langlade, de_langlade_shaded},
    {gibraltar, gibraltar_shaded},
    {fielding_and_bylandt, fielding_and_bylandt_shaded},
    {jacques_necker, jacques_necker_shaded},
    {pensacola, pensacola_shaded},
    {de_grasse, de_grasse_shaded},
    {french_want_canada},
    {admiral_suffren, admiral_suffren_shaded},
    {gains_in_india},
    {amity_and_commerce, amity_and_commerce_shaded},
    {french_settlers},
}};

}  // namespace coinsim::liberty::cards
