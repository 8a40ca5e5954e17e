// Cards 37 to 54.
#include "coinsim/falling_sky/rules/events/event.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

void boii_resist(Event e) {
  const Event placer = e.by(*e.beneficiary({romans, aedui}));
  const RegionSet near = within_one(e.state.controlled(aedui));
  placer.among(near, placing(2, placer.own_allies()));
  placer.among(near, placing(2, placer.own_light()));
}

void boii_abandoned(Event e) {
  e.at_least_one(within_one(e.state.controlled(arverni)),
                 replacing(2, allies_of(aedui), allies_of(arverni)));
}

void alpine_tribes_join(Event e) {
  for (const Region region : adjacent[Region::cisalpina]) {
    const State before = e.state;
    if (!e.among(region, placing(1, any_warbands | auxilia | any_allies), Need::may)) continue;
    if (e.state.subdued() != before.subdued()) continue;
    const bool are_auxilia = e.state.on_map(romans) != before.on_map(romans);
    e.among(region, are_auxilia ? placing(1, auxilia) : placing(2, any_warbands), Need::may);
  }
  e.game.gain(e.faction, 4);
}

void alpine_tribes_threaten(Event e) {
  e.game.gain(romans, -5 * (adjacent[Region::cisalpina] - e.state.controlled(romans)).size());
  e.stay_eligible();
}

void avaricum(Event e) {
  if (!e.state.allied(e.faction).has(Tribe::bituriges)) return;
  constexpr RegionSet near = within_one(Region::bituriges);
  e.among(near, placing(2, e.own_allies()), Need::may);
  fortify(e, e.faction, near, 1);
  e.among(near, placing(1, piece_of(e.faction, Kind::fort)), Need::may);
  int holdings = 0;
  for (const Region region : near) {
    holdings += e.state.at(region, e.faction).count(all_kinds - mobile_kinds);
  }
  e.game.gain(e.faction, holdings);
}

void roman_wine(Event e) {
  const RegionSet controlled = e.state.controlled(romans);
  const bool within = e.takes_first("1: up to 4 under Roman Control; 2: up to 2 next to it");
  e.among(within ? controlled : next_to(controlled), removing(within ? 4 : 2, any_allies),
          Need::may);
}

void taste_for_war_lost(Event e) {
  e.at_least_one(supply_lines(e.state.controlled({arverni, belgae, germans})),
                 removing(3, allies_of({romans, aedui})));
}

// The new pieces are found by what each Region has gained.
void dumnorix_betrayed(Event e) {
  const State before = e.state;
  const RegionSet changed =
      e.among(all_regions, replacing(4, any_warbands, auxilia | warbands_of(aedui)));
  const State placed = e.state;
  PerRegion<PerFaction<int>> scouts;
  for (const Region from : changed) {
    for (const Faction owner : {romans, aedui}) {
      for (int left = (placed.at(from, owner) - before.at(from, owner)).total(); left > 0; --left) {
        const RegionSet open =
            from == Region::britannia ? RegionSet{} : adjacent[from] - Region::britannia;
        const auto to = e.game.choose(Topic::send, e.faction, open & e.state.regions_open_to(owner),
                                      Need::may, {from, piece_of(owner, Kind::hidden)});
        if (to) e.game.move(from, *to, owner, Kind::hidden);
        ++scouts[to.value_or(from)][owner];
      }
    }
  }
  RegionSet open = leader_range(e.state, romans);
  for (const Region region : all_regions) {
    for (const Faction owner : {romans, aedui}) {
      const int most = std::min({scouts[region][owner], e.state.at(region, owner)[Kind::hidden],
                                 (unscouted(e.state, region) + 1) / 2});
      if (!open.has(region) || most == 0) continue;
      const int count = e.game.ask_number(Topic::count, e.faction, 0, most,
                                          {.region = region, .words = "of the new pieces Scout"});
      e.game.reveal(region, owner, count);
      mark_scouted(e.game, e.faction, region, 2 * count);
      if (count > 0 && e.state.shaded(Card::titus_labienus)) open = region;
    }
  }
}

void dumnorix_lingers(Event e) {
  const RegionSet changed =
      e.among(all_regions, replacing(3, auxilia | warbands_of(aedui), any_warbands));
  if (changed) e.grant(free_command(changed));
}

void plot_thwarted(Event e) {
  const Change change = replacing(2, warbands_of(arverni), warbands_of(aedui));
  const auto first = e.in_one(all_regions, change, Need::may);
  if (first) e.in_one(all_regions - *first, change, Need::may);
  e.game.transfer(arverni, aedui, 4);
}

void litaviccus(Event e) {
  if (e.faction == romans) return;
  Terms terms = free_battle(all_regions, {.targets = romans, .with_aedui = true});
  terms.verbs |= Verb::ambush;
  e.grant(terms);
}

void celtic_rites(Event e) {
  for (const Faction gaul : e.several(Topic::target, gauls)) {
    e.game.gain(gaul, -3);
    e.make_ineligible(gaul);
  }
}

void gods_propitiated(Event e) {
  e.by(*e.beneficiary(gauls)).grant(free_command());
  e.stay_eligible();
}

void chieftains_council(Event e) {
  const auto players_in = [&](Region region) {
    return e.state.factions_in(region) & (all_seats - e.game.non_players);
  };
  const auto region = e.select(
      those(all_regions, [&](Region r) { return players_in(r).several(); }), "for the council");
  if (!region) return;
  const FactionSet chosen = e.several(Topic::beneficiary, players_in(*region), 2);
  for (const Faction faction : faction_order(e.state.calendar.current)) {
    if (chosen.has(faction)) command_or_eligible(e.by(faction));
  }
}

void druids(Event e) {
  const FactionSet chosen = e.several(Topic::beneficiary, gauls);
  for (const Faction faction : faction_order(e.state.calendar.current)) {
    if (chosen.has(faction)) e.by(faction).grant({all_commands | all_specials, 1});
  }
  e.stay_eligible();
}

void drought(Event e) {
  State& state = e.state;
  // The Aedui go first, so that any gift of theirs (8.6.6) is from what they have left.
  for (const Faction faction : {aedui, arverni, belgae, romans}) {
    e.game.gain(faction, state.resources[faction] / 2 - state.resources[faction]);
  }
  const auto region = e.select(state.regions_open_to(romans) - state.devastated, "to be Devastated",
                               Need::must, removing(1, pieces_of(all_factions, all_kinds)));
  if (region) state.devastated |= *region;
  for (const Region dry : state.devastated) {
    for (const Faction faction : state.factions_in(dry)) {
      lose_pieces(e.game, dry, faction, all_kinds, 1);
    }
  }
}

void shifting_loyalties(Event e) {
  EnumSet<std::size_t> open;
  for (std::size_t at = 0; at < capability_cards.size(); ++at) {
    if (e.state.capabilities.has(number_of(capability_cards[at]))) open |= at;
  }
  const auto at = e.game.choose(Topic::capability, e.faction, open, Need::must);
  if (at) e.state.remove_capability(capability_cards[*at]);
}

void surus_defeated(Event e) {
  e.in_one(within_one(Region::treveri),
           replacing(4, any_warbands - warbands_of(aedui), warbands_of(aedui)));
  e.by(aedui).grant(free_command());
}

void surus_rebels(Event e) {
  const auto region = e.in_one(within_one(Region::treveri),
                               replacing(4, warbands_of(aedui), warbands_of(germans)), Need::may);
  if (region) e.grant(with_germans({Verb::march, Verb::raid, Verb::ambush}, 1, *region));
}

void middle_of_gaul(Event e) {
  if (e.state.owner_of(Tribe::carnutes).value_or(romans) != romans) return;
  for (const Faction gaul : e.several(Topic::target, gauls)) e.game.gain(gaul, -8);
}

void sacred_spot(Event e) {
  const Faction host = e.state.controller(Region::carnutes).value_or(germans);
  if (host != germans) e.by(host).grant({.verbs = all_commands | all_specials, .special_count = 2});
}

void consuetudine(Event e) {
  for (const Region region : e.state.with(germans)) e.game.hide(region, germans);
  germans_phase(e.game, Verb::march, true);
}

void joined_ranks(Event e) {
  const State& state = e.state;
  Terms march = free_march(
      those(all_regions, [&](Region r) { return (state.factions_in(r) - e.faction).several(); }));
  march.groups = march.regions = 1;
  march.most_pieces = 8;
  march.one_destination = true;
  const RegionSet there = e.grant(march).arrivals;
  if (!there) return;
  const auto third =
      e.grant(free_battle(there, {.no_retreat = true}, Terms::Duty::none)).last_defender;
  const FactionSet targets = third ? *third : all_factions - e.faction;
  const FactionSet players =
      (state.factions_in(there.front()) & all_seats) - e.game.non_players - e.faction;
  const auto second = e.beneficiary(third ? players - *third : players);
  if (second) e.by(*second).grant(free_battle(there, {.targets = targets}, Terms::Duty::none));
}

}  // namespace

constexpr std::array<CardEffects, 18> aedui_first{{
    {boii_resist, boii_abandoned},                 // 37
    {},                                            // 38
    {},                                            // 39
    {alpine_tribes_join, alpine_tribes_threaten},  // 40
    {avaricum},                                    // 41
    {roman_wine, taste_for_war_lost},              // 42
    {},                                            // 43
    {dumnorix_betrayed, dumnorix_lingers},         // 44
    {plot_thwarted, litaviccus},                   // 45
    {celtic_rites, gods_propitiated},              // 46
    {chieftains_council},                          // 47
    {druids},                                      // 48
    {drought},                                     // 49
    {shifting_loyalties},                          // 50
    {surus_defeated, surus_rebels},                // 51
    {middle_of_gaul, sacred_spot},                 // 52
    {consuetudine},                                // 53
    {joined_ranks},                                // 54
}};

}  // namespace coinsim::falling_sky
