// Cards 73 to 96.
#include "coinsim/liberty/rules/events/halves.h"

namespace coinsim::liberty::cards {
namespace {

constexpr SpaceSet the_south{virginia, north_carolina, south_carolina, georgia};

// Villages go last.
void remove_three_indians(Event e, SpaceSet spaces) {
  const int removed = e.among(spaces, remove(3, war_parties));
  e.among(spaces, remove(3 - removed, village));
}

// 73
void sullivan_expedition(Event e) {
  e.in_one({new_york, northwest, quebec}, {remove(1, forts_and_villages)});
}

// 74
void chickasaw(Event e) { e.add(e.beneficiary({british, indians}), e.state.on_map(village) / 2); }
void chickasaw_shaded(Event e) {
  e.in_each(2, e.state.with(war_parties) & e.state.with(militia),
            {remove(1, war_parties), remove(1, militia), remove(1, war_parties | militia)});
}

// 75
void speech_to_the_six_nations(Event e) {
  const SpaceSet gathered = e.by(indians).free(Verb::gather, reserves, 3);
  e.by(indians).free(Verb::war_path, gathered.size() == 3 ? gathered : reserves);
}
void speech_to_the_six_nations_shaded(Event e) { remove_three_indians(e, northwest); }

// 76
void edward_hand(Event e) { e.by(british).in_one(provinces, {replace(3, militia, tory)}); }
void edward_hand_shaded(Event e) { e.by(british).anywhere(remove(2, village)); }

// 77
void burgoyne_cracks_down(Event e) {
  e.by(indians).in_one(e.state.with(british_pieces) & e.state.with(indian_pieces),
                       {place(1, village)});
  for (const Space space : provinces) e.state.flip(active_war_party, all, space);
}
void burgoyne_cracks_down_shaded(Event e) {
  SpaceSet shared = provinces & e.state.with(indian_pieces);
  for (int left = 3; left > 0; --left) {
    const auto space = e.select(shared, {remove(1, british_pieces)});
    if (!space) break;
    if (e.in(*space, {remove(1, british_cubes), raid_marker()}) == 0) {
      e.in(*space, {remove(1, british_fort)});
    }
    shared -= *space;
  }
}

// 78
void cherry_valley(Event e) {
  e.by(patriots).anywhere(remove(e.state.on_map(patriot_units) / 4, patriot_units));
}
void cherry_valley_shaded(Event e) {
  e.in_each(4, e.state.with(indian_pieces | tory), {place(1, new_militia)});
}

// 79
void tuscarora_and_oneida(Event e) {
  e.in_one(colonies, {place(1, village), place(2, new_war_party)});
}
void tuscarora_and_oneida_shaded(Event e) {
  e.in_one(colonies, {remove(1, village), remove(2, war_parties)});
}

// 80
void slaves_escape(Event e) {
  const Faction victim = e.target(all_factions);
  const Effects losses{remove(2, pieces_of(victim))};
  SpaceSet spaces = the_map;
  for (int left = 2; left > 0; --left) {
    const auto space = e.select(spaces, losses);
    if (!space) break;
    e.by(victim).in(*space, losses);
    spaces -= *space;
  }
}

// 81
void creek_and_seminole(Event e) {
  e.in_one({south_carolina, georgia}, {place(2, new_war_party), raid_marker(), place(1, village)});
}
void creek_and_seminole_shaded(Event e) {
  e.among({south_carolina, georgia}, remove(2, war_parties));
}

// 82
void shawnee_warriors(Event e) {
  e.by(indians).in(the_south, {place(1, new_war_party), raid_marker()});
}
void shawnee_warriors_shaded(Event e) { remove_three_indians(e, the_south); }

// 83
void guy_carleton(Event e) {
  e.in(quebec_city, {shift(all, active_support)});
  e.in(quebec, {place(2, new_war_party)});
}
void guy_carleton_shaded(Event e) {
  const auto space =
      e.select({quebec, quebec_city}, {place(1, forts_and_villages), place(3, new_units)});
  if (!space) return;
  const int built = e.in(*space, {place(1, forts_and_villages).at_most()});
  e.in(*space, {place(3 - built, new_units).at_most()});
}

// 84
void merciless_indian_savages(Event e) { e.by(indians).free(Verb::gather, colonies, 2); }
void merciless_indian_savages_shaded(Event e) { e.by(patriots).anywhere(remove(1, village)); }

// 85
void raids_on_mississippi(Event e) { e.by(british).in(southwest, {place(3, british_cubes)}); }
void raids_on_mississippi_shaded(Event e) {
  e.in(southwest, {place(2, {new_militia, continental}), place(2, french_regular)});
}

// 86
void stockbridge_indians(Event e) {
  e.in_one(e.state.with(indian_pieces) | massachusetts,
           {activate(all, underground_militia).or_active()});
}
void stockbridge_indians_shaded(Event e) {
  e.in_one(e.state.with(indian_pieces) | massachusetts, {place(3, new_militia)});
}

// 87
void lenape_massacre(Event e) {
  e.in(pennsylvania, {remove(1, all_pieces)});
  e.make_eligible(e.faction);
}

// 88
void so_foggy(Event e) {
  const Faction other = e.target(all_factions - e.faction);
  grant(e.game, e.faction, {.verbs = Verb::move, .origins = e.state.with(pieces_of(other))});
}

// 89
void war_damages_economy(Event e) { e.anywhere(replace(4, patriot_units, tory)); }
void war_damages_economy_shaded(Event e) { e.anywhere(replace(3, tory, new_militia)); }

// 90
void world_turned_upside_down(Event e) { e.anywhere(place(1, forts_and_villages & friendly(e))); }
void world_turned_upside_down_shaded(Event e) { e.anywhere(kill(2, british_regular)); }

// 91
void help_outside_colonies(Event e) {
  e.in_one(reserves, {place(1, village), place(2, new_war_party)});
}
void help_outside_colonies_shaded(Event e) { e.in_one(reserves, {remove(1, village)}); }

// 92
void cherokees_supplied(Event e) {
  const PieceSet own = forts_and_villages & pieces_of(e.faction);
  e.in_one(the_map & e.state.with(own), {place(1, own)});
}

// 93
void wyoming_massacre(Event e) {
  e.in_each(3, colonies & adjacent(reserves), {shift(1, neutral), raid_marker()}, Need::may);
}

// 94
void herkimers_relief_column(Event e) {
  e.by(indians).free(Verb::gather, new_york);
  grant(e.game, british, {.verbs = Verb::muster, .spaces = 1, .where = new_york, .musters = tory});
  e.in(new_york, {remove(all, militia)});
}
void herkimers_relief_column_shaded(Event e) {
  e.among(in_or_adjacent(pennsylvania), remove(4, war_parties));
}

// 95
void ohio_country(Event e) {
  e.in(northwest, {remove(1, forts_and_villages - friendly(e)), place(3, new_units & friendly(e))});
}

// 96
void iroquois_confederacy(Event e) {
  const SpaceSet gathered = e.by(indians).free(Verb::gather, reserves, 2);
  e.by(indians).free(Verb::war_path, gathered, 2);
  // Only two Reserves take part, so War Path may go to as many others as the Gather left unused.
  const int unused = 2 - gathered.size();
  if (unused > 0) e.by(indians).free(Verb::war_path, reserves - gathered, unused);
}
void iroquois_confederacy_shaded(Event e) { e.anywhere(remove(1, village)); }

}  // namespace

const Quarter indians_first{{
    {sullivan_expedition},
    {chickasaw, chickasaw_shaded},
    {speech_to_the_six_nations, speech_to_the_six_nations_shaded},
    {edward_hand, edward_hand_shaded},
    {burgoyne_cracks_down, burgoyne_cracks_down_shaded},
    {cherry_valley, cherry_valley_shaded},
    {tuscarora_and_oneida, tuscarora_and_oneida_shaded},
    {slaves_escape},
    {creek_and_seminole, creek_and_seminole_shaded},
    {shawnee_warriors, shawnee_warriors_shaded},
    {guy_carleton, guy_carleton_shaded},
    {merciless_indian_savages, merciless_indian_savages_shaded},
    {raids_on_mississippi, raids_on_mississippi_shaded},
    {stockbridge_indians, stockbridge_indians_shaded},
    {lenape_massacre},
    {so_foggy},
    {war_damages_economy, war_damages_economy_shaded},
    {world_turned_upside_down, world_turned_upside_down_shaded},
    {help_outside_colonies, help_outside_colonies_shaded},
    {cherokees_supplied},
    {wyoming_massacre},
    {herkimers_relief_column, herkimers_relief_column_shaded},
    {ohio_country},
    {iroquois_confederacy, iroquois_confederacy_shaded},
}};

}  // namespace coinsim::liberty::cards
