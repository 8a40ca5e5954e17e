// The Winter Round (6).
#include "coinsim/falling_sky/rules/sequence/sequence.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

// 1.5.2
void offer_transfers(Game& game) {
  for (const Faction giver : all_seats - game.non_players) {
    FactionSet open = those(
        all_seats, [&](Faction taker) { return transfer_limit(game.state, giver, taker) > 0; });
    while (game.state.resources[giver] > 0) {
      const auto taker = game.choose(Topic::recipient, giver, open, Need::may);
      if (!taker) break;
      ask_to_give(game, giver, *taker, 1, game.state.resources[giver]);
      open -= *taker;
    }
  }
}

void roll_for_each(Game& game, Region region, Faction faction, KindSet kinds, int count,
                   const char* words) {
  game.rolling_in = region;
  for (; count > 0; --count) {
    const Kind kind = (game.state.at(region, faction).kinds() & kinds).front();
    if (game.falls(region, piece_of(faction, kind), 3, faction, words)) {
      game.remove(region, faction, kind);
    }
  }
  game.rolling_in.reset();
}

// 6.3.1
void germans_go_home(Game& game) {
  const State& state = game.state;
  const RegionSet starving = (state.with(germans, light_kinds) & state.devastated) - germania -
                             state.with(germans, Kind::ally);
  if (!starving) return;
  const int roll =
      game.roll_die(germans, "where they Quarter: Sugambri on 1 to 3, or else Ubii (6.3.1)");
  for (const Region region : starving) {
    game.move(region, roll <= 3 ? Region::sugambri : Region::ubii, germans,
              free_to_move(state, region, germans));
  }
}

constexpr Terms to_next_door{.verbs = Verb::move, .relocation = Terms::Relocation::quarters};

// 6.3.2
void roll_in_devastation(Game& game, Faction gaul) {
  const State& state = game.state;
  for (const Region region : state.with(gaul) & state.devastated) {
    const Quarters quarters{army_of(state, side_of(state, region, gaul)), true};
    roll_for_each(game, region, gaul, light_kinds, quarters.at_risk(),
                  "a Warband in Devastation, which is removed on 1 to 3 (6.3.2)");
  }
}

// 6.3.3. The pieces that stay for nothing are the first that the Romans keep.
void pay_for_quarters(Game& game, Region region) {
  const Quarters quarters = quarters_in(game.state, region);
  if (quarters.at_risk() == 0 || quarters.price() == 0) return;
  const Forces there = game.state.at(region, romans);
  int free = there[Kind::ally] + there[Kind::fort];
  for (const KindSet kinds : {KindSet(Kind::legion), light_kinds}) {
    const int count = there.count(kinds);
    const int exempt = std::min(free, count);
    free -= exempt;
    int kept = exempt;
    // A gift from the Aedui (8.6.6) may make more affordable.
    for (int most;
         (most = std::min(count, kept + game.state.resources[romans] / quarters.price())) > kept;) {
      const int before = kept;
      kept = game.ask_number(Topic::keep, romans, kept, most,
                             {region, pieces_of(romans, kinds), {}, quarters.price()});
      game.gain(romans, (before - kept) * quarters.price());
      if (kept < most) break;
    }
    roll_for_each(game, region, romans, kinds, count - kept,
                  kinds == Kind::legion ? "an unpaid Legion, which is removed on 1 to 3 (6.3.3)"
                                        : "an unpaid Auxilia, which is removed on 1 to 3 (6.3.3)");
  }
}

void quarter_romans(Game& game) {
  const State& state = game.state;
  Action supply(game, romans, {});
  // One roll settles both for a non-player (8.6.6), but a player may host and yet not supply.
  const Consent hosts = grant(game, romans, to_next_door).consent;
  supply.progress.consent.given |= hosts.given & game.non_players;
  supply.progress.consent.refused |= hosts.refused & game.non_players;
  ask_for_supply(supply, state.with(romans, mobile_kinds - Kind::leader) - Region::provincia);
  grant(game, romans,
        {.verbs = Verb::move,
         .where = sure_supply(supply),
         .destinations = Region::provincia,
         .relocation = Terms::Relocation::to_provincia});
  // In the order of 8.8.7, which matters only to a faction that pays until it runs out.
  RegionSet left = state.with(romans) - Region::provincia;
  for (const RegionSet first : {state.with(romans, Kind::ally) - state.devastated,
                                left - state.devastated - state.with(romans, Kind::ally), left}) {
    for (const Region region : first& left) pay_for_quarters(game, region);
    left -= first;
  }
}

void quarters_phase(Game& game) {
  game.enter(Phase::quarters);
  offer_transfers(game);
  germans_go_home(game);
  for (const Faction gaul : {belgae, aedui, arverni}) {
    grant(game, gaul, to_next_door);
    roll_in_devastation(game, gaul);
  }
  quarter_romans(game);
}

// Card 63: two Commands, or two Special Abilities, or one of each.
void winter_campaign(Game& game) {
  if (!game.state.shaded(Card::winter_campaign)) return;
  Terms terms{
      .verbs = all_commands | all_specials, .pays = true, .specials = Terms::Specials::freely};
  const Progress first = grant(game, game.state.holder(Card::winter_campaign), terms);
  if (first.command.has_value() == !!first.specials) return;
  terms.specials = Terms::Specials::or_command;
  grant(game, game.state.holder(Card::winter_campaign), terms);
}

// 6.4
void harvest_phase(Game& game) {
  State& state = game.state;
  game.enter(Phase::harvest);
  while (state.legions.waiting > 0) {
    const Context about{.placed = legions, .count = state.legions.waiting};
    const Region region = *game.choose(Topic::select, romans, belgica, Need::must, about);
    const int count =
        game.ask_number(Topic::count, romans, 1, state.legions.waiting, {region, {}, legions});
    game.place_legions(region, count, state.legions.waiting);
  }
  game.gain(romans, roman_score(state));
  for (const Faction gaul : gauls) {
    game.gain(gaul, 2 * state.allied(gaul).size() + (gaul == aedui ? 4 : 0));
  }
  offer_transfers(game);
}

// 6.5
void senate_phase(Game& game) {
  State& state = game.state;
  LegionBoxes& boxes = state.legions;
  game.enter(Phase::senate);
  const int score = roman_score(state);
  const int toward_intrigue = static_cast<int>(Senate::intrigue) - static_cast<int>(state.senate);
  const int shift = score < 10 ? -1 : score > 12 ? 1 : toward_intrigue;
  if (state.senate == Senate::none) {
    state.senate = Senate::intrigue;
  } else if (shift < 0 || (boxes.fallen == 0 && !state.lost_eagle)) {
    game.shift_senate(shift);
  }
  state.lost_eagle = false;

  boxes.track += boxes.fallen - boxes.fallen / 2;
  boxes.fallen /= 2;
  const int rows_below = static_cast<int>(Senate::adulation) - static_cast<int>(state.senate);
  game.place_legions(Region::provincia, std::max(0, boxes.track - 4 * rows_below), boxes.track);
  if (state.leader(romans).has(Region::provincia)) {
    game.place(Region::provincia, romans, 5 - rows_below);
  }
}

// 6.6
void spring_phase(Game& game) {
  State& state = game.state;
  game.enter(Phase::spring);
  for (const Faction faction : {romans, arverni, belgae}) {
    if (state.leader(faction)) continue;
    const bool waits = faction == arverni && state.vercingetorix_waits;
    const RegionSet open = waits ? printed_regions : state.with(faction) | home_regions[faction];
    const auto region = game.choose(Topic::leader, faction, open, waits ? Need::may : Need::must);
    if (region) game.place_leader(*region, faction);
  }
  state.legions.track += std::exchange(state.legions.fallen, 0);
  for (const Faction faction : all_factions) {
    for (const Region region : state.with(faction)) {
      state.set(region, faction, state.at(region, faction).gone_hidden().gone_hidden());
    }
  }
  state.devastated = {};
  for (const Tribe tribe : state.dispersed() - state.razed()) {
    state.gathering().has(tribe) ? state.subdue(tribe)
                                 : state.disperse(tribe, Board::Marker::gathering);
  }
  state.sequence = {};
}

}  // namespace

Quarters quarters_in(const State& state, Region region) {
  return {army_of(state, side_of(state, region, romans)), state.devastated.has(region),
          state.unshaded(Card::winter_campaign), state.resources[romans],
          region == Region::provincia};
}

// 6.1, and card 20. Pax Gallica? has no Victory Phase in its first Winter.
std::optional<Ending> victory_phase(Game& game) {
  State& state = game.state;
  const Calendar& calendar = state.calendar;
  if (calendar.is_first_of_pax()) return std::nullopt;
  game.enter(Phase::victory_check);
  const int earlier = calendar.winters_played - int{calendar.scenario == Scenario::pax_gallica};
  const bool is_civil_war = state.optimates && earlier > 0 && roman_score(state) > 12;
  for (const Region region : is_civil_war ? state.with(romans) : RegionSet{}) {
    game.remove(region, romans, state.at(region, romans).only(Kind::legion), &state.legions.track);
  }
  return victory_check(game, is_civil_war || calendar.is_last_year());
}

std::optional<Ending> winter_round(Game& game) {
  if (const auto ending = victory_phase(game)) return ending;
  if (!game.state.calendar.is_first_of_pax()) {
    game.enter(Phase::germans);
    germans_phase(game);
  }
  quarters_phase(game);
  harvest_phase(game);
  winter_campaign(game);
  senate_phase(game);
  spring_phase(game);
  return std::nullopt;
}

void finish_winter(Game& game) {
  for (const Faction gaul : gauls) roll_in_devastation(game, gaul);
  for (const Region region : game.state.with(romans)) pay_for_quarters(game, region);
  harvest_phase(game);
  senate_phase(game);
  spring_phase(game);
  end_winter_card(game.state.calendar);
}

}  // namespace coinsim::falling_sky
