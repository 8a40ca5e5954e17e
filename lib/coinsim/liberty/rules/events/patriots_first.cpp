// Cards 1 to 24.
#include "coinsim/liberty/rules/events/halves.h"

namespace coinsim::liberty::cards {
namespace {

// 1
void waxhaws_massacre(Event e) {
  e.in_one(the_map & e.state.with(british_pieces),
           {kill(2, continental), shift(1, active_support), propaganda(2)});
}
void waxhaws_massacre_shaded(Event e) {
  const Effects aftermath{propaganda(2), shift(1, neutral)};
  const SpaceSet space = e.by(patriots).march_to(the_map, aftermath);
  e.by(patriots).battle(space);
  e.in(space, aftermath);
}

// 2
void common_sense(Event e) {
  e.by(british).in_one(
      cities, {place(2, british_regular).at_most(), place(2, tory).at_most(), propaganda(2)});
  e.add(british, 4);
}
void common_sense_shaded(Event e) {
  e.in_each(2, cities, {shift(1, active_opposition), propaganda(2)});
}

// 3
void illinois_campaign(Event e) { e.in({northwest, southwest}, {remove(all, patriot_pieces)}); }
void illinois_campaign_shaded(Event e) {
  for (const Space space : {northwest, southwest}) {
    e.by(patriots).in(space, {place(2, new_militia).at_most()});
    e.by(patriots).free(Verb::partisans, space);
  }
}

// 4
void penobscot_expedition(Event e) {
  e.anywhere(remove(3, militia));
  e.add(patriots, -2);
}
void penobscot_expedition_shaded(Event e) {
  e.in(massachusetts, {place(1, forts_and_villages), place(3, underground)});
}

// 5
void lord_stirling(Event e) { e.make_ineligible(patriots); }
void lord_stirling_shaded(Event e) { march_and_battle(e.by(patriots), the_map, {}, Need::may); }

// 6
void benedict_arnold(Event e) { e.in_one(colonies, {kill(1, patriot_fort), remove(2, militia)}); }
void benedict_arnold_shaded(Event e) {
  e.in_one(the_map, {kill(1, british_fort), kill(2, british_cubes)});
}

// 7
void john_paul_jones(Event e) {
  e.add(british, 3);
  e.game.lower_fni(1);
  e.in_one(cities | west_indies, {place(2, british_regular).at_most()});
}
void john_paul_jones_shaded(Event e) {
  e.add(patriots, 5);
  e.game.raise_fni(1);
}

// 8
void culper_spy_ring(Event e) {
  Counts unchosen = e.state[militia];
  for (int left = 3; left > 0; --left) {
    const auto space = e.select(unchosen > 0, {activate(1, underground_militia).or_active()});
    if (!space) return;
    const int hidden = e.state.count(underground_militia, *space);
    const int most = std::min(hidden, 1);
    const int least = unchosen[*space]-- > hidden ? 0 : 1;
    const int flipped = e.game.ask_number(Topic::count, e.faction, least, most, most, {*space});
    e.state.flip(underground_militia, flipped, *space);
  }
}
void culper_spy_ring_shaded(Event e) { e.anywhere(kill(3, british_cubes)); }

// 9
void von_steuben(Event e) { e.by(british).free(Verb::skirmish, all_spaces, 3); }
void von_steuben_shaded(Event e) { e.by(patriots).free(Verb::skirmish, the_map, 3); }

// 10
void franklin_travels_to_france(Event e) { e.in_each(2, cities, {shift(1, active_support)}); }
void franklin_travels_to_france_shaded(Event e) {
  e.add(french, 3);
  e.add(patriots, 2);
}

// 11
void kosciuszko(Event e) { e.by(patriots).anywhere(remove(2, patriot_fort)); }
void kosciuszko_shaded(Event e) {
  e.by(patriots).in_each(2, e.state.rebellion_control() & e.state.with_room(),
                         {replace(1, patriot_units, patriot_fort)}, Need::may);
}

// 12
void martha_washington(Event e) { patriot_desertion(e.game); }
void martha_washington_shaded(Event e) { e.add(patriots, 5); }

// 13
void origin_of_our_misfortunes(Event e) { patriot_desertion(e.game); }
void origin_of_our_misfortunes_shaded(Event e) {
  e.by(patriots).in_each(4, e.state.with(militia), {place(1, active_militia)}, Need::may);
}

// 14
void overmountain_men(Event e) {
  const SpaceSet where{north_carolina, southwest};
  SpaceSet space = e.by(indians).free({Verb::scout, Verb::march}, where);
  if (!space) space = *e.game.ask_space(Topic::select, indians, where, Need::must);
  if (e.beneficiary({british, indians}) == indians) {
    e.by(indians).free(Verb::war_path, space);
  } else {
    e.by(british).battle(space);
  }
}
void overmountain_men_shaded(Event e) {
  march_and_battle(e.by(patriots), {north_carolina, southwest});
}

// 15
void morgans_rifles(Event e) { e.in(virginia, {shift(2, active_support), place(2, tory)}); }
void morgans_rifles_shaded(Event e) {
  const SpaceSet colony = e.by(patriots).march_to(colonies);
  e.by(patriots).battle(colony);
  e.by(patriots).free(Verb::partisans, colony);
}

// 16
void the_motley_assembly(Event e) { e.anywhere(place(2, tory)); }
void the_motley_assembly_shaded(Event e) { e.in_one(cities, {shift(all, passive_opposition)}); }

// 17
void jane_mccrea(Event e) { e.in_one(reserves, {remove(1, patriot_fort)}); }
void jane_mccrea_shaded(Event e) { e.anywhere(remove(1, village)); }

// 19
void nathan_hale(Event e) { e.add(patriots, -4); }
void nathan_hale_shaded(Event e) {
  e.anywhere(place(3, new_militia));
  e.add(patriots, 3);
}

// 20
void continental_marines(Event e) { e.by(patriots).anywhere(remove(4, continental)); }
void continental_marines_shaded(Event e) { e.by(patriots).in(new_jersey, {place(4, continental)}); }

// 21
void thomas_sumter(Event e) { e.in_one({south_carolina, georgia}, {shift(2, active_support)}); }
void thomas_sumter_shaded(Event e) { march_and_battle(e.by(patriots), {south_carolina, georgia}); }

// 22
void newburgh_conspiracy(Event e) { e.in_one(colonies, {remove(4, patriot_units)}); }
void newburgh_conspiracy_shaded(Event e) { tory_desertion(e.game); }

// 23
void francis_marion(Event e) {
  Event mover = side_of(e.faction) == Side::royalist ? e : e.by(e.beneficiary({british, indians}));
  const auto from = mover.select({north_carolina, south_carolina}, {moving(patriot_units)});
  if (!from) return;
  const auto to = e.game.ask_space(Topic::move_to, mover.faction, adjacent(*from) & provinces,
                                   Need::must, {*from});
  mover.in(*from, {remove(all, patriot_units).to(*to)});
}
void francis_marion_shaded(Event e) {
  e.in_one(e.state.with(militia) & SpaceSet{north_carolina, south_carolina},
           {remove(4, british_cubes)});
}

// 24
void declaration_of_independence(Event e) {
  e.anywhere(remove(2, continental));
  e.anywhere(remove(2, militia));
  e.anywhere(remove(1, patriot_fort));
}
void declaration_of_independence_shaded(Event e) {
  for (int left = 3; left > 0; --left) {
    const auto space = e.select(the_map, {place(1, new_militia)}, Need::may);
    if (!space) break;
    e.game.add_propaganda(*space, e.in(*space, {place(1, new_militia)}));
  }
  e.anywhere(place(1, patriot_fort));
}

}  // namespace

const Quarter patriots_first{{
    {waxhaws_massacre, waxhaws_massacre_shaded},
    {common_sense, common_sense_shaded},
    {illinois_campaign, illinois_campaign_shaded},
    {penobscot_expedition, penobscot_expedition_shaded},
    {lord_stirling, lord_stirling_shaded},
    {benedict_arnold, benedict_arnold_shaded},
    {john_paul_jones, john_paul_jones_shaded},
    {culper_spy_ring, culper_spy_ring_shaded},
    {von_steuben, von_steuben_shaded},
    {franklin_travels_to_france, franklin_travels_to_france_shaded},
    {kosciuszko, kosciuszko_shaded},
    {martha_washington, martha_washington_shaded},
    {origin_of_our_misfortunes, origin_of_our_misfortunes_shaded},
    {overmountain_men, overmountain_men_shaded},
    {morgans_rifles, morgans_rifles_shaded},
    {the_motley_assembly, the_motley_assembly_shaded},
    {jane_mccrea, jane_mccrea_shaded},
    {anyone_ineligible},  // 18
    {nathan_hale, nathan_hale_shaded},
    {continental_marines, continental_marines_shaded},
    {thomas_sumter, thomas_sumter_shaded},
    {newburgh_conspiracy, newburgh_conspiracy_shaded},
    {francis_marion, francis_marion_shaded},
    {declaration_of_independence, declaration_of_independence_shaded},
}};

}  // namespace coinsim::liberty::cards
