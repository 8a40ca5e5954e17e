#include "coinsim/falling_sky/players/non_player/instructions.h"

#include "coinsim/falling_sky/players/non_player/battles.h"
#include "coinsim/falling_sky/players/non_player/marches.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

int card_in_play(const State& state) { return number_of(state.calendar.current); }

bool is_move(const Turn& turn) {
  return turn.action.terms.verbs == Verb::march || turn.action.terms.verbs == Verb::move;
}

// The Battle with the highest score above 0.
void fight_best(Turn& turn, const auto& score) {
  const auto verb = [&](Region region, Faction target) {
    return battle_verb(turn, region, target, Verb::ambush);
  };
  const auto value = [&](Region region, Faction target) {
    const bool is_legal = turn.action.allows(battle_order(verb(region, target), region, target));
    return is_legal ? score(prospect_of(turn, region, target, verb(region, target))) : 0;
  };
  const auto target_in = [&](Region region) {
    return *turn.best(all_factions, [&](Faction f) { return value(region, f); });
  };
  const auto worth = [&](Region region) { return value(region, target_in(region)); };
  turn.each_best(those(turn.open_regions(), worth), worth, [&](Region region) {
    const Faction target = target_in(region);
    if (value(region, target) > 0) turn.give(battle_order(verb(region, target), region, target));
  });
}

void strike_legions(Turn& turn) {
  fight_best(turn, [](const Prospect& battle) { return battle.on_legions(); });
}

// All that can go there, with the Leader if the Event lets him.
int gather(Turn& turn, Region to, bool for_real) {
  const Levy levy{to, any_number, Leave::nothing};
  const int warbands = levy.size(turn);
  const RegionSet leader = those(turn.state.leader(turn.me), [&](Region from) {
    return reach_of(turn, from).has(to) && movable(turn.action, from).own[Kind::leader] > 0;
  });
  if (!for_real) return warbands + leader.size();
  levy.bring(turn);
  for (const Region from : leader) go(turn, from, to, Kind::leader);
  return 0;
}

// The player in that Region that the faction most wants to Battle, as a score above 0.
int quarry(const Turn& turn, Faction enemy) {
  if (!turn.game.is_player(enemy) || enemy == turn.me) return 0;
  return turn.me == arverni ? enmity(arverni, enemy) : any_number + margins(turn.state)[enemy];
}

// Cards 62 and 72: go for a player, and then Battle it.
void hunt_player(Turn& turn) {
  if (!is_move(turn)) {
    return fight_best(turn, [&](const Prospect& battle) {
      return battle.caused > 0
                 ? 64 * quarry(turn, battle.battle.defender.faction) +
                       battle.caused * int{quarry(turn, battle.battle.defender.faction) > 0}
                 : 0;
    });
  }
  const auto worth = [&](Region to) {
    int most = 0;
    for (const Faction enemy : turn.state.factions_in(to)) {
      most = std::max(most, quarry(turn, enemy));
    }
    const int coming = most > 0 ? gather(turn, to, false) : 0;
    const int needed = turn.me == arverni ? needed_for_control(turn, to) : 1;
    return needed > 0 && coming >= needed ? 64 * most + coming : 0;
  };
  if (const auto to = turn.best(those(printed_regions, worth), worth)) gather(turn, *to, true);
}

// Card 67
void arverni_in_arduenna(Turn& turn) {
  if (!is_move(turn)) return strike_legions(turn);
  const auto worth = [&](Region to) {
    const Forces romans_there = turn.state.at(to, romans);
    const int losses =
        (turn.own(to).light() + gather(turn, to, false)) / (romans_there[Kind::fort] > 0 ? 4 : 2);
    return losses - romans_there.light();
  };
  const RegionSet open = turn.action.terms.destinations & turn.state.with(romans, Kind::legion);
  turn.each_best(open, worth, [&](Region to) {
    if (worth(to) > 0) gather(turn, to, true);
  });
}

// Cards 62 and 66: just enough to add Control where there is a Subdued Tribe.
RegionSet settleable(const Turn& turn) {
  return those(within_control_reach(turn),
               [&](Region region) { return !!open_tribes(turn.state, region, belgae); });
}

void belgae_settle(Turn& turn) {
  if (!is_move(turn)) return belgic_chart.muster(turn);
  const auto to =
      turn.best(settleable(turn), [&](Region region) { return control_value(turn.state, region); });
  if (to) Levy{*to, needed_for_control(turn, *to)}.bring(turn);
}

// Card 36
void belgae_in_morasses(Turn& turn) {
  if (is_move(turn)) {
    for (const Region region : turn.state.with(belgae, {Kind::scouted, Kind::revealed})) {
      turn.give({Verb::hide, region});
    }
    return;
  }
  fight_best(turn, [](const Prospect& battle) {
    const Faction enemy = battle.battle.defender.faction;
    return battle.caused > 0 && enemy != germans ? enmity(belgae, enemy) : 0;
  });
}

// Card 62
void aedui_sail(Turn& turn) {
  if (!is_move(turn)) {
    aedui_chart.muster(turn);
    turn.each(turn.open_regions() & turn.state.with(aedui, Kind::hidden), [&](Region region) {
      if (!turn.state.devastated.has(region)) {
        turn.give({Verb::raid, region, turn.own(region).only(Kind::hidden).first(2)});
      }
    });
    return;
  }
  const auto from = turn.best(turn.open_regions() & turn.state.with(aedui, light_kinds),
                              [&](Region r) { return turn.own(r).light(); });
  if (from) {
    go(turn, *from, at_random(turn.game, reach_of(turn, *from)), movable(turn.action, *from).own);
  }
}

// Card 66
void aedui_migrate(Turn& turn) {
  const Region to = turn.action.terms.destinations.front();
  for (int moved = 0; moved < 2; ++moved) {
    const RegionSet origins =
        those(turn.state.with(aedui) - to, [&](Region r) { return !!movable(turn.action, r).own; });
    if (!origins) return;
    const Region from = at_random(turn.game, origins);
    go(turn, from, to, movable(turn.action, from).own.first(1));
  }
}

using Instruction = void (*)(Turn&);

Instruction instruction_for(Faction faction, int card, Half half) {
  constexpr struct {
    Faction faction;
    int card;
    Instruction orders;
  } all[]{{arverni, 62, hunt_player},       {arverni, 67, arverni_in_arduenna},
          {arverni, 72, hunt_player},       {aedui, 62, aedui_sail},
          {aedui, 66, aedui_migrate},       {belgae, 2, strike_legions},
          {belgae, 36, belgae_in_morasses}, {belgae, 45, strike_legions},
          {belgae, 62, belgae_settle},      {belgae, 66, belgae_settle},
          {belgae, 72, hunt_player}};
  if (half == Half::unshaded && card != 62 && card != 67) return nullptr;
  for (const auto& one : all) {
    if (one.faction == faction && one.card == card) return one.orders;
  }
  return nullptr;
}

// The factions that a Capability helps or hinders.
FactionSet affected_by(const State& state, Card card) {
  switch (card) {
    case Card::baggage_trains:
    case Card::aquitani: return state.holder(card);
    case Card::ballistae:
    case Card::germanic_horse:
    case Card::winter_campaign: return state.shaded(card) ? state.holder(card) : romans;
    case Card::massed_archers:
    case Card::elite: return arverni;
    case Card::diviciacus: return {romans, aedui};
    case Card::river_commerce:
    case Card::convictolitavis: return aedui;
    case Card::commius: return state.shaded(card) ? belgae : romans;
    default: return romans;
  }
}

}  // namespace

bool follow_instruction(Turn& turn) {
  const Instruction orders = instruction_for(turn.me, card_in_play(turn.state), turn.game.half);
  if (orders == nullptr) return false;
  turn.begin(Box::event_instruction);
  orders(turn);
  return true;
}

FactionSet event_targets(const Game& game, Faction faction) {
  const auto is_one_of = [&](std::initializer_list<int> cards) {
    return game.executing && game.half == Half::unshaded &&
           std::ranges::count(cards, card_in_play(game.state)) > 0;
  };
  constexpr FactionSet rebels{arverni, belgae};
  if (faction == romans && is_one_of({24, 25, 46, 52})) return rebels;
  if (faction == romans && is_one_of({49})) return rebels - game.non_players;
  if (faction == aedui && is_one_of({19, 24, 36, 42, 49, 52, 61})) return rebels - game.non_players;
  return all_factions - faction;
}

std::optional<RegionSet> instructed_regions(const Game& game, const Question& question) {
  const int card = game.executing ? card_in_play(game.state) : 0;
  const auto regions = question.as<RegionSet>();
  if (question.faction == romans && card == 49) return regions - game.state.with(romans);
  if (question.faction != belgae || card != 66) return std::nullopt;
  Game copy = game;
  Action anywhere(copy, belgae, {Verb::move});
  return settleable(Turn(anywhere)) & regions;
}

int instructed_preference(const State& state, const Question& question, Region region) {
  const int card = card_in_play(state);
  if (question.faction == belgae &&
      (card == 6 || card == 11 || card == 16 || card == 22 || card == 42)) {
    return int{belgica.has(region)};
  }
  if (question.faction != arverni || (card != 6 && card != 11 && card != 16 && card != 44)) {
    return 0;
  }
  // To leave Legions with no Auxilia in as many Regions as can be.
  const Forces there = state.at(region, romans);
  const bool strips =
      there[Kind::legion] > 0 && there.light() > 0 && there.light() <= question.about.count;
  return strips ? any_number - there.light() : 0;
}

int wish_to_remove(const Game& game, Faction faction, Card capability) {
  const bool is_rebel = faction == arverni || faction == belgae;
  if (game.state.shaded(capability) == is_rebel) return 0;
  const FactionSet affected = affected_by(game.state, capability);
  const FactionSet rivals = is_rebel ? FactionSet{romans, aedui} : FactionSet{arverni, belgae};
  if ((affected & rivals) - game.non_players) return 2;
  return int{faction == aedui ? faction_order(capability)[0] == aedui : affected.has(faction)};
}

}  // namespace coinsim::falling_sky
