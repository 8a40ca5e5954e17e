// Cards 25 to 48.
#include "coinsim/liberty/rules/events/halves.h"

namespace coinsim::liberty::cards {
namespace {

// 25
void prison_ships(Event e) { e.in_each(2, cities, {shift(1, passive_support)}); }
void prison_ships_shaded(Event e) {
  e.in_each(2, cities, {place(1, new_militia), shift(1, passive_opposition), propaganda(1)});
}

// 26
void josiah_martin(Event e) {
  const PieceSet kind = e.choose_kind({british_fort, tory}, north_carolina);
  e.in(north_carolina, {place(kind == tory ? 2 : 1, kind)});
}
void josiah_martin_shaded(Event e) {
  march_and_battle(e.by(patriots), north_carolina, {}, Need::may);
}

// 27
void queens_rangers(Event e) {
  e.in_each(2, colonies & e.state.british_control(), {place(2, tory).also_from(unavailable)});
}
void queens_rangers_shaded(Event e) {
  e.in_each(2, cities, {shift(1, active_opposition), place(1, new_militia)});
}

// 28
void moores_creek_bridge(Event e) { e.in_one(the_map, {replace(all, militia, tory, 2)}); }
void moores_creek_bridge_shaded(Event e) {
  e.in_one(the_map, {replace(all, tory, new_militia, 2)});
}

// 29
void edward_bancroft(Event e) {
  const Faction exposed = e.target({patriots, indians});
  const Piece hidden = underground_of(side_of(exposed));
  const int half = e.state.on_map(either_way_up(hidden)) / 2;
  e.by(exposed).anywhere(activate(half - e.state.on_map(as_active(hidden)), hidden));
}

// 30
void hessians(Event e) {
  e.in_each(3, the_map & e.state.british_control() & e.state.with(british_regular),
            {place(2, british_regular).also_from(unavailable).at_most()}, Need::may);
  e.add(british, 2);
}
void hessians_shaded(Event e) {
  e.by(british).anywhere(remove(e.state.on_map(british_regular) / 5, british_regular));
}

// 31
void kings_rangers(Event e) {
  e.in_one({south_carolina, georgia}, {place(1, british_fort), place(2, tory)});
}
void kings_rangers_shaded(Event e) {
  const SpaceSet where{south_carolina, georgia};
  const auto space = e.by(patriots).in_one(where, {place(2, new_militia)});
  e.by(patriots).free(Verb::partisans, space ? *space : where);
}

// 32
void rule_britannia(Event e) {
  e.in_one(colonies, {place(2, british_regular).also_from(unavailable).at_most(),
                      place(2, tory).also_from(unavailable).at_most()});
}
void rule_britannia_shaded(Event e) {
  e.add(e.beneficiary(all_factions), (cities & e.state.british_control()).size() / 2);
}

// 33
void burning_of_falmouth(Event e) {
  e.add(patriots, -3);
  e.by(patriots).anywhere(remove(2, militia));
}
void burning_of_falmouth_shaded(Event e) {
  e.by(patriots).free(Verb::rally, adjacent(massachusetts), 2);
  e.add(patriots, 3);
}

// 34
void lord_sandwich(Event e) {
  e.add(british, 6);
  e.game.lower_fni(1);
}
void lord_sandwich_shaded(Event e) {
  e.game.raise_fni(1);
  e.make_ineligible(british);
}

// 35
void tryon_plot(Event e) {
  e.in_one({new_york, new_york_city},
           {remove(2, patriot_pieces), activate(all, underground_militia)});
}
void tryon_plot_shaded(Event e) { e.in_one(in_or_adjacent(new_york), {remove(all, tory)}); }

// 36
void naval_battle_in_west_indies(Event e) {
  e.by(french).among(all_spaces, remove(3, french_regular));
  e.game.lower_fni(1);
}
void naval_battle_in_west_indies_shaded(Event e) {
  e.in(west_indies, {remove(4, british_regular)});
}

// 37
void armada_of_1779(Event e) {
  e.add(patriots, -2);
  e.add(french, -3);
  e.game.lower_fni(1);
}
void armada_of_1779_shaded(Event e) {
  e.anywhere(remove(4, british_regular));
  e.game.raise_fni(1);
}

// 38
void royal_greens(Event e) {
  e.by(british).in_one({quebec, new_york},
                       {place(4, british_cubes).also_from(unavailable).at_most()});
  e.make_eligible(british);
}
void royal_greens_shaded(Event e) {
  e.in(new_york, {place(3, e.choose_kind(underground, new_york))});
}

// 39
void king_mob(Event e) { e.in_each(3, cities, {shift(1, neutral)}); }

// 40
void battle_of_the_chesapeake(Event e) {
  e.game.lower_fni(squadron_pool);
  e.add(british, 2);
}
void battle_of_the_chesapeake_shaded(Event e) { e.game.raise_fni(squadron_pool); }

// 41
void william_pitt(Event e) { e.in_each(2, colonies, {shift(2, passive_support)}); }
void william_pitt_shaded(Event e) { e.in_each(2, colonies, {shift(2, passive_opposition)}); }

// 42
void attack_on_danbury(Event e) {
  e.add(patriots, -3);
  e.by(british).in(connecticut, {place(1, tory)});
}
void attack_on_danbury_shaded(Event e) {
  e.by(patriots).in(connecticut, {place(3, new_militia), place(1, continental)});
}

// 43
void russian_merchant(Event e) {
  e.by(british).in_each(3, e.state.with(british_regular),
                        {place(2, tory).also_from(unavailable).at_most()}, Need::may);
}
void russian_merchant_shaded(Event e) {
  e.by(british).anywhere(remove(e.state.on_map(tory) / 3, tory));
}

// 45
void wealth_of_nations(Event e) { e.add(british, 6); }
void wealth_of_nations_shaded(Event e) { e.add(british, -4); }

// 46
void edmund_burke(Event e) { e.in_each(3, the_map, {place(1, tory).also_from(unavailable)}); }
void edmund_burke_shaded(Event e) { e.in_each(2, cities, {shift(1, passive_opposition)}); }

// 47
void tories_tested(Event e) { e.in_one(colonies & e.state.british_control(), {place(3, tory)}); }
void tories_tested_shaded(Event e) {
  e.in_one(colonies, {replace(all, tory, new_militia), propaganda(2)});
}

// 48
void god_save_the_king(Event e) { march_and_battle(e.by(british), the_map, {}, Need::may); }
void god_save_the_king_shaded(Event e) {
  grant(e.game, e.beneficiary(all_factions - british),
        {.verbs = Verb::move, .origins = e.state.with(british_regular), .origin_count = 3});
}

}  // namespace

const Quarter british_first{{
    {prison_ships, prison_ships_shaded},
    {josiah_martin, josiah_martin_shaded},
    {queens_rangers, queens_rangers_shaded},
    {moores_creek_bridge, moores_creek_bridge_shaded},
    {edward_bancroft},
    {hessians, hessians_shaded},
    {kings_rangers, kings_rangers_shaded},
    {rule_britannia, rule_britannia_shaded},
    {burning_of_falmouth, burning_of_falmouth_shaded},
    {lord_sandwich, lord_sandwich_shaded},
    {tryon_plot, tryon_plot_shaded},
    {naval_battle_in_west_indies, naval_battle_in_west_indies_shaded},
    {armada_of_1779, armada_of_1779_shaded},
    {royal_greens, royal_greens_shaded},
    {king_mob},
    {battle_of_the_chesapeake, battle_of_the_chesapeake_shaded},
    {william_pitt, william_pitt_shaded},
    {attack_on_danbury, attack_on_danbury_shaded},
    {russian_merchant, russian_merchant_shaded},
    {anyone_ineligible},  // 44
    {wealth_of_nations, wealth_of_nations_shaded},
    {edmund_burke, edmund_burke_shaded},
    {tories_tested, tories_tested_shaded},
    {god_save_the_king, god_save_the_king_shaded},
}};

}  // namespace coinsim::liberty::cards
