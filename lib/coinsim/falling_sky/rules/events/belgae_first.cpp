// Cards 55 to 72.
#include "coinsim/falling_sky/rules/events/event.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

constexpr RegionSet parisii_lands{Region::atrebates, Region::carnutes, Region::mandubii};

RegionSet ambiorix_region(const State& state) {
  return state.successors.has(belgae) ? RegionSet{} : state.leader(belgae);
}

void ambiorix_flees(Event e) {
  const bool is_weak = margins(e.state)[belgae] + 15 < 10;
  for (const Region region :
       ambiorix_region(e.state) & (is_weak ? all_regions : e.state.controlled(romans))) {
    e.game.remove(region, belgae, Kind::leader);
  }
}

void ambiorix_returns(Event e) {
  if (ambiorix_region(e.state)) return;
  const RegionSet near = within_one(germania) & printed_regions;
  e.game.place_leader(*e.game.choose(Topic::leader, e.faction, near, Need::must, {.other = belgae}),
                      belgae);
  e.state.successors -= belgae;
}

void britannia_beckons(Event e) {
  const Event visitor = e.by(*e.beneficiary(all_seats));
  visitor.grant(free_march(Region::britannia));
  if (!e.state.with(visitor.faction).has(Region::britannia)) return;
  visitor.grant({.verbs = all_specials - battle_specials,
                 .specials = Terms::Specials::freely,
                 .special_where = Region::britannia});
  if (e.state.with(visitor.faction).has(Region::britannia)) e.game.gain(visitor.faction, 4);
}

void britannia_revolts(Event e) {
  e.game.subdue(Tribe::catuvellauni);
  Change ally = placing(1, allies_of(gauls));
  ally.tribes = Tribe::catuvellauni;
  e.among(Region::britannia, ally);
  e.among(Region::britannia, placing(4, any_warbands), Need::may);
}

void baculus(Event e) {
  e.in_one(e.state.with(romans, Kind::fort), removing(9, warbands_of({belgae, germans})));
}

void sugambri_strike(Event e) {
  const RegionSet open =
      e.state.with(romans, Kind::fort) & within_one(e.state.with(germans, light_kinds));
  const auto region = e.select(open & printed_regions, "for the Germans to strike", Need::must,
                               removing(any_number, legions | auxilia));
  if (!region) return;
  Terms march = with_germans(Verb::march, any_number);
  march.destinations = *region;
  e.grant(march);
  Terms ambush = with_germans(Verb::ambush, 1, *region, Terms::Duty::once);
  ambush.battle = {
      .targets = romans, .sums = {.ignores_stronghold = true}, .ambush_anywhere = true};
  e.grant(ambush);
}

void cingetorix(Event e) {
  e.in_one(within_one(Region::treveri), removing(6, warbands_of(belgae) | allies_of(belgae)));
}

void indutiomarus(Event e) {
  for (const Tribe tribe : {Tribe::treveri, Tribe::ubii}) e.game.subdue(tribe);
  for (const Tribe tribe : {Tribe::treveri, Tribe::ubii}) {
    e.game.place_at(tribe, belgae);
    e.game.place(e.state.region_of(tribe), belgae, 2);
    e.game.place(e.state.region_of(tribe), germans, 1);
  }
}

void catuvolcus_dies(Event e) {
  const State before = e.state;
  e.among(Region::nervii, removing(1, any_allies));
  const FactionSet struck =
      those(all_factions, [&](Faction f) { return before.allied(f) != e.state.allied(f); });
  if (struck) e.among(Region::nervii, removing(any_number, allies_of(struck)), Need::may);
  e.among(Region::nervii, removing(5, any_warbands));
}

void co_king(Event e) {
  for (const Tribe tribe : {Tribe::nervii, Tribe::eburones}) e.game.place_at(tribe, belgae);
  e.game.gain(belgae, 6);
}

void war_fleet(Event e) {
  constexpr RegionSet coast = within_one(Region::britannia) | Region::arverni | Region::pictones;
  e.grant({.verbs = Verb::move, .where = coast, .destinations = coast});
  e.grant(free_command(coast, 1));
}

void correus_deals(Event e) {
  if (e.faction == belgae) return;
  e.among(Region::atrebates,
          replacing(8, warbands_of(belgae) | allies_of(belgae), e.own_light() | e.own_allies()),
          Need::may);
}

void bellovaci_rebel(Event e) {
  e.among(Region::atrebates, removing(2, any_allies));
  e.by(belgae).among(Region::atrebates, placing(2, allies_of(belgae)), Need::may);
  e.by(belgae).grant({Verb::rally, 1, belgica});
}

void intervention(Event e) {
  e.grant(with_germans(Verb::march, 2));
  e.grant(with_germans(Verb::ambush, any_number, all_regions, Terms::Duty::everywhere));
}

void fealty(Event e) {
  const RegionSet controlled = e.state.controlled(e.faction);
  for (Change change : {replacing(5, warbands_of(germans), e.own_light()),
                        replacing(1, allies_of(germans), e.own_allies())}) {
    change.may_only_remove = true;
    e.among(controlled, change);
  }
}

void germans_migrate(Event e) {
  e.grant(with_germans(Verb::rally, 2));
  e.grant(with_germans(Verb::march, 2));
}

void new_pastures(Event e) {
  const Event gaul = e.by(*e.beneficiary(gauls));
  const Change ally = placing(1, gaul.own_allies());
  const auto region = gaul.select(printed_regions - e.state.controlled(all_factions), "to move to",
                                  Need::must, ally);
  if (!region) return;
  gaul.grant({.verbs = Verb::move, .destinations = *region});
  gaul.among(*region, ally);
}

void arduenna(Event e) {
  constexpr RegionSet forest{Region::nervii, Region::treveri};
  const Event marcher = e.by(*e.beneficiary(all_seats));
  marcher.grant(free_march(forest));
  marcher.grant({all_commands - Verb::march, any_number, forest});
  for (const Region region : forest) e.game.hide(region, marcher.faction);
}

void remi_protect(Event e) {
  if (!(e.state.allied(romans) | e.state.subdued()).has(Tribe::remi)) return;
  e.at_least_one(within_one(Region::atrebates),
                 replacing(2, any_allies - allies_of(romans), allies_of(romans)));
}

void remi_mediate(Event e) {
  const Faction gaul = e.state.owner_of(Tribe::remi).value_or(romans);
  if (!is_gallic(gaul)) return;
  const auto city =
      e.game.choose(Topic::tribe, gaul, TribeSet{Tribe::mandubii, Tribe::carnutes}, Need::may,
                    {.removed = pieces_of(all_factions, tribal_kinds),
                     .placed = piece_of(gaul, Kind::citadel),
                     .words = "to get a Citadel and 4 Warbands"});
  if (!city) return;
  e.game.place_at(*city, gaul, Kind::citadel);
  e.game.place(e.state.region_of(*city), gaul, 4);
}

void segni_and_condrusi(Event e) {
  const bool is_scarce = e.state.available(germans, Kind::hidden) < 8;
  constexpr RegionSet both{Region::nervii, Region::treveri};
  const Region first = is_scarce ? *e.select(both, "to get its Germans first") : Region::nervii;
  for (const Region region : {first, (both - first).front()}) e.game.place(region, germans, 4);
  germans_phase(e.game, Verb::rally);
}

// The tip lets the Leader go with them.
void labienus_sent(Event e) {
  Terms march = free_march(parisii_lands);
  march.most_legions = 4;
  march.one_destination = march.hides_only_movers = true;
  const RegionSet there = e.by(romans).grant(march).arrivals;
  if (there) e.by(romans).grant(free_battle(there, {}, Terms::Duty::none));
}

void parisii_arise(Event e) {
  e.among(parisii_lands, placing(6, warbands_of(e.faction)), Need::may);
  e.grant({.verbs = all_commands | all_specials,
           .where = parisii_lands,
           .special_where = parisii_lands,
           .one_region = true});
}

void colony(Event e) {
  const RegionSet open =
      e.state.regions_open_to(e.faction) - e.state.controlled(all_factions - e.faction);
  const auto region = e.select(open - Region::cisalpina, "for the Colony", Need::must, {{}, {}, 0},
                               e.state.controlled(e.faction));
  if (!region || e.state.colony()) return;
  e.state.found_colony(*region);
  e.game.place_at(Tribe::colony, e.faction);
}

void rising_to_the_bait(Event e) {
  const FactionSet baited = FactionSet{arverni, belgae} - e.faction;
  Terms march = free_march(printed_regions);
  march.legs = 1;
  march.one_destination = true;
  const RegionSet there = e.grant(march).arrivals;
  if (!there) return;
  const auto attacker =
      e.game.choose(Topic::target, e.faction, baited & e.state.factions_in(there.front()),
                    Need::must, {.region = there.front(), .words = "is to attack you"});
  if (attacker) e.by(*attacker).grant(free_battle(there, {.targets = e.faction}));
}

void charging_in(Event e) {
  if (e.faction == romans) return;
  Terms march{Verb::march, 1, e.state.with(e.faction, Kind::hidden)};
  march.groups = 1;
  march.movers = Kind::hidden;
  march.hides_only_movers = true;
  const Progress moved = e.grant(march);
  const RegionSet there = moved.arrivals ? moved.arrivals : moved.selected;
  if (!there) return;
  const Forces group =
      moved.arrivals ? moved.group.own : e.state.at(there.front(), e.faction).only(Kind::hidden);
  e.grant(free_battle(there, {.group = group}, Terms::Duty::none));
}

}  // namespace

constexpr std::array<CardEffects, 18> belgae_first{{
    {},                                      // 55
    {ambiorix_flees, ambiorix_returns},      // 56
    {britannia_beckons, britannia_revolts},  // 57
    {baculus, sugambri_strike},              // 58
    {},                                      // 59
    {cingetorix, indutiomarus},              // 60
    {catuvolcus_dies, co_king},              // 61
    {war_fleet},                             // 62
    {},                                      // 63
    {correus_deals, bellovaci_rebel},        // 64
    {intervention, fealty},                  // 65
    {germans_migrate, new_pastures},         // 66
    {arduenna},                              // 67
    {remi_protect, remi_mediate},            // 68
    {segni_and_condrusi},                    // 69
    {labienus_sent, parisii_arise},          // 70
    {colony},                                // 71
    {rising_to_the_bait, charging_in},       // 72
}};

}  // namespace coinsim::falling_sky
