// The Aedui (8.6).
#include "coinsim/falling_sky/players/non_player/battles.h"
#include "coinsim/falling_sky/players/non_player/marches.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

// 8.6.3
void trade_if_worthwhile(Turn& turn) {
  const State& state = turn.state;
  const bool is_short = turn.resources() < 10 || turn.resources() + state.resources[romans] < 15;
  if (!turn.may(Verb::trade) || !(is_short || turn.action.progress.command == Verb::battle)) return;
  const auto yield = [&](std::optional<Region> region) {
    return trade_yield(turn.action, {Verb::trade, region},
                       all_factions - turn.action.progress.consent.refused);
  };
  const auto region =
      state.shaded(Card::river_commerce) ? turn.best(state.with(aedui), yield) : std::nullopt;
  turn.begin(Box::aedui_trade);
  if (trade_is_enough(turn.game, yield(region))) turn.give({Verb::trade, region});
}

void suborn_ally(Turn& turn, Region region) {
  const State& state = turn.state;
  const auto at_tribe = [&](TribeSet tribes, std::optional<Faction> target) {
    bool done = false;
    turn.each_best(
        tribes, [](Tribe tribe) { return prized_tribes.has(tribe); },
        [&](Tribe tribe) {
          done = done || turn.give({.verb = Verb::suborn,
                                    .region = region,
                                    .pieces = Kind::ally,
                                    .target = target,
                                    .tribe = tribe});
        });
  };
  at_tribe(open_tribes(state, region, aedui), {});
  turn.each_best(
      state.factions_in(region) - aedui,
      [&](Faction enemy) { return ally_to_suborn(turn.game, enemy); },
      [&](Faction enemy) {
        at_tribe(state.tribes_in(region) & state.allied(enemy, Kind::ally), enemy);
      });
}

void suborn_warbands(Turn& turn, Region region) {
  const State& state = turn.state;
  const auto room = [&] {
    return std::min(3 - turn.action.progress.suborned[region], turn.action.budget());
  };
  turn.give({Verb::suborn,
             region,
             {Kind::hidden, std::min(room(), state.available(aedui, Kind::hidden))}});
  for (const Faction enemy : {arverni, belgae, germans, romans}) {
    for (const Kind kind : {Kind::hidden, Kind::revealed, Kind::scouted}) {
      const Forces bribed = state.at(region, enemy).only(kind).first(room());
      if (bribed) turn.give({Verb::suborn, region, bribed, enemy});
    }
  }
}

void suborn_where_best(Turn& turn) {
  const State& state = turn.state;
  if (!turn.may(Verb::suborn) || turn.action.budget() == 0) return;
  const auto worth = [&](Region region) {
    const bool affords_ally = turn.action.budget() >= 2;
    const bool places =
        affords_ally && state.available(aedui, Kind::ally) > 0 && open_tribes(state, region, aedui);
    int removes = 0;
    for (const Faction enemy :
         affords_ally && !places ? state.factions_in(region) - aedui : FactionSet{}) {
      if (state.at(region, enemy)[Kind::ally] > 0) {
        removes = std::max(removes, ally_to_suborn(turn.game, enemy));
      }
    }
    int room = std::max(0, (places || removes > 0 ? 2 : 3) - state.available(aedui, Kind::hidden));
    int bribes = 0;
    for (const Faction enemy : {arverni, belgae, germans, romans}) {
      const int count = std::min(room, state.at(region, enemy).light());
      bribes = 4 * bribes + count;
      room -= count;
    }
    return std::tuple(places, removes, bribes);
  };
  turn.begin(Box::aedui_suborn);
  const RegionSet open = state.with(aedui, Kind::hidden) & turn.action.terms.special_where;
  const auto first = turn.best(open, worth);
  if (!first) return;
  suborn_ally(turn, *first);
  const auto second =
      turn.best(state.unshaded(Card::convictolitavis) ? open - *first : RegionSet{}, worth);
  if (second) suborn_ally(turn, *second);
  suborn_warbands(turn, *first);
  if (second) suborn_warbands(turn, *second);
}

void trade_or_suborn(Turn& turn) {
  trade_if_worthwhile(turn);
  if (!turn.has_special()) suborn_where_best(turn);
}

// 8.6.2: whether a Loss is sure to fall on a Leader, Ally, Citadel or Legion.
bool strikes_key_piece(const Prospect& battle) {
  const Ranks& enemy = battle.defenders;
  const int shield = enemy[Rank::light] + enemy[Rank::elite];
  const bool rolls_to_shield = enemy[Rank::elite] > 0 && !battle.battle.ambush;
  if (count_of(enemy) == shield || battle.caused <= shield || rolls_to_shield) return false;
  return battle.caused_in_retreat() >
         (enemy[Rank::ally] + enemy[Rank::stronghold] > 0 ? 0 : shield);
}

// Against the Counterattack of all that might be left if the Defender's rolls all succeed.
bool breaks_even(const Prospect& battle) {
  Ranks left = battle.defenders;
  left[Rank::light] -= std::min<int>(left[Rank::light], battle.caused);
  const int worst =
      battle.is_answered
          ? strength_of(battle.battle, Role::defender, left, battle.attackers).losses()
          : 0;
  return battle.caused_in_retreat() > 0 && battle.caused >= std::max(worst, battle.suffered);
}

bool aedui_battle(Turn& turn, bool needs_key_piece) {
  const State& state = turn.state;
  FactionSet enemies = event_targets(turn.game, aedui);
  if (margins(state)[aedui] <= 0) enemies -= romans;
  const auto attack = [&](Region region, bool (*is_good)(const Prospect&)) {
    const auto verb = [&](Faction target) {
      return battle_verb(turn, region, target, Verb::ambush);
    };
    const auto target = turn.best(
        those(
            enemies & state.factions_in(region),
            [&](Faction enemy) { return is_good(prospect_of(turn, region, enemy, verb(enemy))); }),
        [](Faction enemy) { return enmity(aedui, enemy); });
    if (!target) return;
    const bool ambushes =
        verb(*target) == Verb::ambush &&
        (!turn.may(Verb::battle) || prospect_of(turn, region, *target).gains_by_ambush());
    const Order order = battle_order(ambushes ? Verb::ambush : Verb::battle, region, *target);
    if (!turn.allows(order)) return;
    if (!turn.has_command()) turn.tell(Box::aedui_battle);
    turn.begin(ambushes ? std::optional(Box::aedui_ambush) : std::nullopt);
    turn.give(order);
  };
  if (turn.action.budget() < usual_cost(turn.action)) return false;
  // It takes 2 pieces to cause a Loss, but for what a card may add.
  const RegionSet open = those(turn.open_regions(), [&](Region region) {
    const bool is_helped = turn.action.is_granted() || state.shaded(Card::germanic_horse);
    return (enemies & state.factions_in(region)) &&
           turn.action.side_in(region).all().light() >= (is_helped ? 0 : 2);
  });
  RegionSet with_key_pieces;
  for (const Faction enemy : enemies) with_key_pieces |= state.with(enemy, all_kinds - light_kinds);
  turn.each(open & with_key_pieces, [&](Region region) { attack(region, strikes_key_piece); });
  if (needs_key_piece && !turn.has_command()) return false;
  turn.each(open - turn.action.progress.selected,
            [&](Region region) { attack(region, breaks_even); });
  if (!turn.has_special()) trade_if_worthwhile(turn);
  return turn.has_command();
}

void aedui_rally(Turn& turn) { turn.muster(Box::aedui_rally); }

// 8.6.5
void aedui_march(Turn& turn) {
  const State& state = turn.state;
  const auto prize = [&](Region region) {
    int most = 0;
    for (const Faction enemy : state.factions_in(region) - aedui) {
      if (state.at(region, enemy).only(tribal_kinds)) {
        most = std::max(most, state.allied(enemy).size());
      }
    }
    return most;
  };
  const RegionSet unvisited = printed_regions - state.with(aedui, Kind::hidden);
  const auto emissaries = [&](Region from) {
    return std::min({3, spare_warbands(turn, from, Leave::one_and_control)[Kind::hidden],
                     (reach_of(turn, from) & unvisited).size()});
  };
  turn.begin(Box::aedui_march);
  const auto origin = turn.best(those(state.with(aedui), emissaries), [&](Region from) {
    int best = 0;
    for (const Region to : reach_of(turn, from) & unvisited) best = std::max(best, prize(to));
    return std::pair(best, emissaries(from));
  });
  if (origin) {
    int left = emissaries(*origin);
    turn.each_best(reach_of(turn, *origin) & unvisited, prize, [&](Region to) {
      if (left > 0 && go(turn, *origin, to, Kind::hidden)) --left;
    });
  }
  const auto to = turn.best(within_control_reach(turn),
                            [&](Region region) { return -needed_for_control(turn, region); });
  if (to) Levy{*to, needed_for_control(turn, *to)}.bring(turn);
}

int aedui_raid_eagerness(const Turn& turn, Faction target) {
  const bool is_winning = turn.game.is_player(target) && margins(turn.state)[target] >= 0;
  return is_winning ? 4 + enmity(aedui, target) : target == romans ? 0 : enmity(aedui, target);
}

void aedui_turn(Turn& turn) {
  if (turn.passes_for_next_card(Box::aedui_pass_for_card) || plays_event(turn, Box::aedui_event)) {
    return;
  }
  turn.borrow_pieces();
  if (turn.may(Verb::battle) && aedui_battle(turn, true)) return;
  const auto is_worth_it = [&](const Turn& after) {
    const Growth growth(turn.state, after.state, aedui);
    return growth.allies > 0 || growth.pieces() >= 3;
  };
  const bool is_thin = turn.state.on_map(aedui).light() < 5;
  if (turn.may(Verb::rally) && (is_thin || turn.trial(aedui_rally, is_worth_it))) {
    aedui_rally(turn);
  } else if (!(turn.resources() < 4 && turn.rolls_1_to_4(Box::aedui_poor)) &&
             turn.may(Verb::march)) {
    aedui_march(turn);
  }
  turn.has_command() || turn.raid(Box::aedui_raid, aedui_raid_eagerness)
      ? trade_or_suborn(turn)
      : turn.pass(Box::aedui_pass);
}

}  // namespace

const Flowchart aedui_chart{
    aedui_turn,      [](Turn& turn) { aedui_battle(turn, false); },
    aedui_rally,     aedui_march,
    trade_or_suborn, [](Turn& turn) { gallic_quarters(turn, Box::aedui_quarters); }};

}  // namespace coinsim::falling_sky
