// Cards 1 to 18.
#include "coinsim/falling_sky/rules/events/event.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

constexpr Change recalling_legions(int count) {
  return {.removed = legions, .count = count, .legions_to_track = true};
}

void cicero(Event e) {
  if (e.state.senate == Senate::none) return;
  e.game.shift_senate(e.takes_first("1: toward Uproar; 2: toward Adulation") ? -1 : 1);
}

void personal_army(Event e) {
  LegionBoxes& boxes = e.state.legions;
  const bool can_shift =
      e.state.senate != Senate::none && !(e.state.senate == Senate::uproar && e.state.firm);
  if (!can_shift || !e.by(romans).wishes("shift the Senate toward Uproar, for 2 Legions")) return;
  e.game.shift_senate(-1);
  const int most = std::min<int>(2, boxes.fallen);
  const int fallen =
      e.game.ask_number(Topic::count, romans, std::clamp(2 - boxes.track, 0, most), most,
                        {.words = "Legions from Fallen. The rest come from the track"});
  e.game.place_legions(Region::provincia, fallen, boxes.fallen);
  e.game.place_legions(Region::provincia, 2 - fallen, boxes.track);
}

void green_legionaries(Event e) {
  e.grant(free_battle(all_regions, {.targets = romans, .legion_first = true}));
}

void consuls_support(Event e) {
  if (e.state.senate != Senate::adulation) return e.game.shift_senate(1);
  e.game.place_legions(Region::provincia, 1, e.state.legions.track);
}

void rival_requests_legions(Event e) {
  if (e.state.legions.track <= 4) e.by(romans).among(all_regions, recalling_legions(2));
}

void circumvallation(Event e) {
  State& state = e.state;
  Terms terms = free_march(state.regions_of(state.citadels()));
  terms.legs = 1;
  terms.one_destination = true;
  for (const Region region : e.by(romans).grant(terms).arrivals) {
    const Faction besieged = *state.owner_of((state.tribes_in(region) & state.citadels()).front());
    const Forces there = state.at(region, besieged);
    const Circumvallation ring{region, besieged, static_cast<std::int8_t>(there.light()),
                               there[Kind::leader] > 0};
    if (ring && state.with(romans).has(region)) state.circumvallation = ring;
  }
}

void gallia_togata(Event e) {
  e.state.gallia_togata = true;
  e.game.place(Region::cisalpina, romans, 3);
}

void cisalpine_garrison(Event e) {
  if (e.state.senate == Senate::adulation) return;
  e.by(romans).among(all_regions, recalling_legions(1));
  e.by(romans).among(all_regions, removing(2, auxilia));
}

void cavalry_commander(Event e) {
  e.by(romans).grant({.verbs = Verb::scout, .specials = Terms::Specials::freely});
  e.by(romans).grant(
      free_battle(all_regions, {.sums = {.auxilia_doubled = true}}, Terms::Duty::none));
}

void quaestor(Event e) {
  e.among(all_regions - Region::provincia,
          {.removed = auxilia, .count = 4, .sends_to = Region::provincia}, Need::may);
  e.make_ineligible(romans);
  e.stay_eligible();
}

void alaudae(Event e) {
  const auto region =
      e.by(romans).select(e.state.controlled(romans), "for the Legion and the Auxilia");
  if (!region) return;
  e.game.place_legions(*region, 1, e.state.legions.track);
  e.game.place(*region, romans, 1);
}

void unreliable_legion(Event e) {
  if (e.state.legions.track > 7) return;
  e.among(all_regions, recalling_legions(1));
  e.among(all_regions, removing(1, auxilia));
}

void mons_cevenna(Event e) {
  Terms march = free_march(within_one(Region::provincia));
  march.where = march.destinations;
  march.regions = march.legs = 1;
  march.one_destination = true;
  const RegionSet there = e.grant(march).arrivals;
  if (!there) return;
  e.grant({.verbs = all_commands | all_specials,
           .where = there,
           .specials = Terms::Specials::freely,
           .special_where = there});
}

void numidians(Event e) {
  const RegionSet near = within_one(e.state.leader(romans)) & e.state.regions_open_to(romans);
  const auto region = e.by(romans).select(near, "for 3 Auxilia and their Battle", Need::must,
                                          placing(3, auxilia), near - e.state.controlled(romans));
  if (!region) return;
  e.game.place(*region, romans, 3);
  e.by(romans).grant(free_battle(
      *region,
      {.sums = {.auxilia_doubled = true}, .group = e.state.at(*region, romans).only(light_kinds)}));
}

void clodius_murdered(Event e) {
  const RegionSet from = e.state.leader(romans);
  if (from) e.game.place_leader(Region::provincia, romans);
  e.make_ineligible(romans);
  e.stay_eligible();
}

void ambacti(Event e) {
  const RegionSet caesar = e.state.successors.has(romans) ? RegionSet{} : e.state.leader(romans);
  const auto region = e.select(e.state.with(romans), "for 4 Auxilia, or 6 with Caesar", Need::must,
                               placing(4, auxilia), caesar);
  if (region) e.game.place(*region, romans, caesar.has(*region) ? 6 : 4);
}

void vassals_go_home(Event e) {
  const int roll = e.game.roll_die(e.faction, "how many Auxilia may go in place of 3 (card 16)");
  const AnswerSet counts{answer_of(3), answer_of(roll)};
  const Answer count = e.game.ask({Topic::count, e.faction, counts, {}, {.removed = auxilia}});
  e.among(all_regions, removing(static_cast<int>(count), auxilia));
}

void germanic_chieftains(Event e) {
  e.by(romans).grant(with_germans(Verb::march, 3));
  e.by(romans).grant(with_germans(Verb::ambush, 1, all_regions, Terms::Duty::once));
}

void rhenus_bridge(Event e) {
  const RegionSet open = germania & within_one(e.state.controlled(romans)) & e.state.with(germans);
  const Change all = removing(any_number, pieces_of(germans, all_kinds));
  const auto region = e.by(romans).select(open, "to clear of Germans", Need::may, all);
  if (!region) return;
  for (const Tribe tribe : e.state.tribes_in(*region) & e.state.allied(germans)) {
    e.game.subdue(tribe);
  }
  e.game.remove(*region, germans, e.state.at(*region, germans));
}

void bogged_down(Event e) {
  if (!(e.state.with(romans, Kind::legion) & within_one(germania))) return;
  e.game.gain(romans, -6);
  e.make_ineligible(romans);
}

}  // namespace

constexpr std::array<CardEffects, 18> romans_first{{
    {cicero},                                                                  // 1
    {personal_army, green_legionaries},                                        // 2
    {consuls_support, rival_requests_legions},                                 // 3
    {circumvallation},                                                         // 4
    {gallia_togata, cisalpine_garrison},                                       // 5
    {cavalry_commander, quaestor},                                             // 6
    {alaudae, unreliable_legion},                                              // 7
    {},                                                                        // 8
    {mons_cevenna},                                                            // 9
    {},                                                                        // 10
    {numidians, [](Event e) { e.among(all_regions, removing(4, auxilia)); }},  // 11
    {},                                                                        // 12
    {},                                                                        // 13
    {[](Event e) { e.game.shift_senate(1); }, clodius_murdered},               // 14
    {},                                                                        // 15
    {ambacti, vassals_go_home},                                                // 16
    {germanic_chieftains, [](Event e) { germans_phase(e.game); }},             // 17
    {rhenus_bridge, bogged_down},                                              // 18
}};

}  // namespace coinsim::falling_sky
