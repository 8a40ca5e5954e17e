// Cards 19 to 36.
#include "coinsim/falling_sky/rules/events/event.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

void thrust_checked(Event e) {
  if (e.takes_first("1: remove Arverni Warbands; 2: place Auxilia")) {
    e.among(within_one(Region::provincia), removing(6, warbands_of(arverni)), Need::may);
  } else {
    e.among(Region::provincia, placing(5, auxilia), Need::may);
  }
}

void lucterius(Event e) {
  if (!e.state.successors.has(arverni)) return;
  e.game.place_leader(*e.game.choose(Topic::leader, arverni, printed_regions, Need::must), arverni);
  e.state.successors -= arverni;
}

void funnel_from_the_empire(Event e) {
  if (e.state.factions_in(Region::provincia) != romans) return;
  e.takes_first("1: place 5 Auxilia; 2: 10 Roman Resources")
      ? e.game.place(Region::provincia, romans, 5)
      : e.game.gain(romans, 10);
}

void cavalry_probes(Event e) {
  if (e.state.controlled(arverni).has(Region::provincia)) return e.game.shift_senate(-2);
  e.game.place(Region::provincia, arverni, 4);
  Terms terms = free_battle(Region::provincia, {.sums = {.ignores_stronghold = true}});
  terms.verbs |= Verb::raid;
  e.by(arverni).grant(terms);
}

void hostages(Event e) {
  Change change = replacing(4, pieces_of(all_factions - e.faction, light_kinds), e.own_light());
  change.may_only_remove = true;
  e.among(e.state.controlled(e.faction), change, Need::may);
}

void casus_belli(Event e) {
  for (const Need need : {Need::must, Need::may}) {
    const RegionSet there = e.among(e.state.with(romans), placing(1, allies_of(gauls)), need);
    e.among(there, placing(1, any_warbands));
  }
}

void sacking(Event e) {
  const TribeSet open = (cities & e.state.tribes_in(e.state.controlled(romans))) - e.state.razed();
  const auto city =
      e.game.choose(Topic::tribe, romans, open, Need::may,
                    {.removed = pieces_of(all_factions, tribal_kinds), .words = "to Raze"});
  if (!city) return;
  e.game.subdue(*city);
  e.state.disperse(*city, Board::Marker::razed);
  e.game.gain(romans, 8);
}

void costly_siege(Event e) {
  if (e.among(e.state.with(e.faction, Kind::citadel), removing(1, legions))) {
    e.make_ineligible(romans);
  }
}

void workers_diverted(Event e) {
  const FactionSet open =
      those(gauls, [&](Faction gaul) { return e.state.on_map(gaul)[Kind::citadel] > 0; });
  if (const auto gaul = e.game.choose(Topic::target, e.faction, open, Need::must)) {
    e.game.gain(*gaul, -10);
  }
}

void iron_miners(Event e) {
  e.in_one(e.state.with(arverni, Kind::citadel), removing(2, legions | auxilia));
}

void aquitani_invade(Event e) {
  e.grant(free_battle({Region::pictones, Region::arverni}, {.sums = {.extra_losses = 3}}));
}

void gobannitio(Event e) {
  e.game.subdue(Tribe::arverni);
  const PieceSet wanted = allies_of({romans, aedui}) | piece_of(aedui, Kind::citadel);
  const PieceSet open =
      those(wanted, [&](Piece p) { return e.state.available(owner_of(p), kind_of(p)) > 0; });
  const auto piece =
      e.game.choose(Topic::place, e.faction, open, Need::must, {Region::arverni, {}, wanted, 1});
  if (piece) e.game.place_at(Tribe::arverni, owner_of(*piece), kind_of(*piece));
}

void nephew_in_charge(Event e) {
  e.by(arverni).among(Region::arverni, removing(any_number, any_allies), Need::may);
  e.by(arverni).among(Region::arverni, placing(any_number, allies_of(arverni)), Need::may);
  if (e.state.successors.has(arverni) || !e.state.leader(arverni)) return;
  e.by(arverni).grant({.verbs = Verb::rally, .where = within_one(e.state.leader(arverni))});
}

void oppida(Event e) {
  Change change = placing(any_number, allies_of(gauls));
  change.tribes = cities;
  e.among(all_regions - e.state.controlled(romans), change, Need::may);
  fortify(e, gauls, all_regions, any_number);
}

void suebi_mobilize(Event e) {
  for (const Tribe tribe : suebi - e.state.allied(germans)) e.game.place_at(tribe, germans);
  germans_phase(e.game, Verb::rally);
}

void atrocity(Event e) { e.game.place_legions(Region::provincia, 1, e.state.legions.track); }

void traders_slaughtered(Event e) {
  for (const FactionSet owners :
       {FactionSet(romans), FactionSet(aedui), FactionSet{romans, aedui}}) {
    e.among(all_regions, removing(1, allies_of(owners)));
  }
}

void forced_marches(Event e) {
  constexpr RegionSet mainland = all_regions - Region::britannia;
  e.grant({.verbs = Verb::move,
           .where = mainland,
           .destinations = mainland,
           .relocation = Terms::Relocation::unseen});
}

void eagle_recovered(Event e) {
  const State& state = e.state;
  const RegionSet open = state.with(romans, Kind::legion) &
                         (state.with(arverni, light_kinds) | state.with(belgae, light_kinds) |
                          state.with(germans, light_kinds));
  if (state.legions.fallen == 0) return;
  const auto region = e.by(romans).select(open, "for the Legion");
  if (region) e.game.place_legions(*region, 1, e.state.legions.fallen);
}

void eagle_stolen(Event e) {
  LegionBoxes& boxes = e.state.legions;
  if (boxes.fallen > 0) --boxes.fallen, ++boxes.removed;
  e.state.lost_eagle = true;
}

void flogging(Event e) {
  e.by(*e.beneficiary(all_seats))
      .grant({.verbs = {Verb::rally, Verb::recruit}, .regions = 3, .as_if_control = true});
}

void acco_revolts(Event e) {
  e.among({Region::carnutes, Region::mandubii},
          replacing(any_number, pieces_of(all_factions - arverni, tribal_kinds),
                    pieces_of(arverni, tribal_kinds)));
}

void rapid_relay(Event e) {
  const Event gaul = e.by(*e.beneficiary(gauls));
  const bool full_first = gaul.takes_first("1: the full Command first; 2: the Limited one first");
  for (const bool is_full : {full_first, !full_first}) {
    gaul.grant({all_commands - Verb::battle, is_full ? any_number : 1});
  }
}

void hideout_found(Event e) {
  e.grant(free_battle(all_regions, {.targets = gauls,
                                    .sums = {.ignores_stronghold = true},
                                    .no_retreat = true,
                                    .from_cover = true}));
}

void morasses(Event e) {
  const Event gaul = e.by(*e.beneficiary(gauls));
  gaul.grant(
      {.verbs = Verb::ambush, .duty = Terms::Duty::once, .battle = {.ambush_anywhere = true}});
  gaul.grant(free_march());
}

}  // namespace

void fortify(Event e, FactionSet owners, RegionSet regions, int count) {
  for (; count > 0; --count) {
    TribeSet open;
    for (const Faction owner : owners) {
      if (e.state.available(owner, Kind::citadel) > 0) open |= e.state.allied(owner, Kind::ally);
    }
    const auto city = e.game.choose(
        Topic::tribe, e.faction, open & cities & e.state.tribes_in(regions), Need::may,
        {.placed = pieces_of(owners, Kind::citadel), .words = "to get a Citadel"});
    if (!city) return;
    e.game.place_at(*city, *e.state.owner_of(*city), Kind::citadel);
  }
}

void command_or_eligible(Event e) {
  if (!e.takes_first("1: a free Limited Command; 2: be Eligible")) return e.become_eligible();
  e.grant(free_command(all_regions, 1));
}

constexpr std::array<CardEffects, 18> arverni_first{{
    {thrust_checked, lucterius},                                        // 19
    {[](Event e) { e.state.optimates = true; }},                        // 20
    {funnel_from_the_empire, cavalry_probes},                           // 21
    {hostages, casus_belli},                                            // 22
    {sacking, costly_siege},                                            // 23
    {workers_diverted, iron_miners},                                    // 24
    {aquitani_invade},                                                  // 25
    {gobannitio, nephew_in_charge},                                     // 26
    {},                                                                 // 27
    {oppida},                                                           // 28
    {suebi_mobilize},                                                   // 29
    {},                                                                 // 30
    {atrocity, traders_slaughtered},                                    // 31
    {forced_marches},                                                   // 32
    {eagle_recovered, eagle_stolen},                                    // 33
    {flogging, acco_revolts},                                           // 34
    {[](Event e) { command_or_eligible(e.by(romans)); }, rapid_relay},  // 35
    {hideout_found, morasses},                                          // 36
}};

}  // namespace coinsim::falling_sky
