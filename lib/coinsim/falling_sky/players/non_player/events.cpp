// Whether a non-player plays the Event (8.1.1, 8.2). It judges one by trying it on a copy of the
// game, so no card's effect is written twice.
#include "coinsim/falling_sky/players/non_player/instructions.h"
#include "coinsim/falling_sky/players/non_player/non_player.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

bool is_among(int card, std::initializer_list<int> cards) {
  return std::ranges::count(cards, card) > 0;
}

// The swords on the cards, and the instructions that come to the same.
bool declines(const Game& game, Faction faction, int card) {
  const State& state = game.state;
  switch (faction) {
    case romans: return is_among(card, {20, 28, 29, 35, 39, 43, 47, 48, 51, 53, 54, 69});
    case aedui:
      return is_among(card, {1, 17, 20, 23, 29, 32, 47, 53, 54, 58, 69, 72}) ||
             (is_among(card, {2, 3, 4, 5, 6, 7, 11, 12, 13, 14, 15, 16, 21, 31, 55, 56}) &&
              (game.is_player(romans) || roman_score(state) > 12)) ||
             (card == 68 && !state.allied(aedui).has(Tribe::remi));
    case arverni:
      return is_among(card, {4, 10, 47, 54, 55, 60, 61, 64, 66}) ||
             (is_among(card, {20, 32}) && state.allied(arverni).size() < 9) ||
             (card == 52 && !state.controlled(arverni).has(Region::carnutes)) ||
             (card == 68 && !state.allied(arverni).has(Tribe::remi));
    default:
      return is_among(card, {4, 10, 17, 20, 21, 25, 26, 32, 37, 39, 47, 52, 53, 54, 69}) ||
             (is_among(card, {1, 3, 5, 7, 24, 33}) &&
              (!game.is_player(romans) || margins(state)[arverni] > 0)) ||
             (is_among(card, {12, 13, 15, 40}) && !game.is_player(romans)) ||
             (is_among(card, {27, 30}) && (!game.is_player(arverni) || game.is_player(romans)));
  }
}

// The carnyx.
bool needs_no_roll(int card) {
  return is_among(card, {2, 3, 5, 7, 13, 14, 15, 19, 21, 23, 24, 27, 30, 33, 59});
}

// 8.2.2
Half half_for(const State& state, Faction faction) {
  const int card = number_of(state.calendar.current);
  bool is_shaded = faction == arverni || faction == belgae;
  if (faction == aedui) is_shaded = is_among(card, {8, 10, 25, 35, 46, 59, 63, 65, 66, 68, 70});
  if (faction == belgae && is_among(card, {27, 30, 34})) is_shaded = false;
  if (faction == arverni && card == 34) {
    const TribeSet others =
        (state.citadels() & TribeSet{Tribe::carnutes, Tribe::mandubii}) - state.allied(arverni);
    is_shaded = others && state.available(arverni, Kind::citadel) > 0;
  }
  return is_shaded && has_shaded_half(state.calendar.current) ? Half::shaded : Half::unshaded;
}

// Staying Eligible, and pieces Revealed by a Battle that causes no Loss, do not count.
bool has_effect(const State& before, const State& tried) {
  for (const Faction faction : all_factions) {
    if (tried.on_map(faction).total() != before.on_map(faction).total()) return true;
  }
  State after = tried;
  after.sequence.stay_eligible = before.sequence.stay_eligible;
  for (const Region region : after.regions_unlike(before)) {
    for (const Faction faction : after.factions_in(region)) {
      const Forces was = before.at(region, faction);
      const Forces now = after.at(region, faction);
      if (now[Kind::hidden] < was[Kind::hidden] && now.gone_revealed() == was.gone_revealed()) {
        after.set(region, faction, was);
      }
    }
  }
  return after != before;
}

// What the instructions ask of the result.
bool is_as_instructed(Game& trial, const State& before, Faction faction, const NonPlayer& player) {
  const State& after = trial.state;
  const int card = number_of(before.calendar.current);
  const auto lost = [&](Faction other) {
    return after.on_map(other).total() < before.on_map(other).total() ||
           (card != 49 && after.resources[other] < before.resources[other]);
  };
  const auto gained = [&](Faction other) {
    return after.on_map(other).total() > before.on_map(other).total();
  };
  trial.executing = faction;
  const FactionSet targets = event_targets(trial, faction);
  if (targets != all_factions - faction && !those(targets, lost)) return false;
  // 8.2.3: where it may choose whose pieces are placed, they are its own.
  if (is_among(card, {22, 26, 44, 57}) && those(all_factions - faction, gained)) return false;
  if (card == 50) {
    Game asking = trial;
    asking.state = before;
    return std::ranges::any_of(capability_cards, [&](Card capability) {
      return before.capabilities.has(number_of(capability)) &&
             wish_to_remove(asking, faction, capability) > 0;
    });
  }

  const Forces romans_gained = after.on_map(romans) - before.on_map(romans);
  const bool kills_legion = after.legions.fallen > before.legions.fallen;
  switch (faction) {
    case romans:
      if (card == 2) return romans_gained[Kind::legion] == 2;
      if (card == 49) return !(before.with(romans) & (after.devastated - before.devastated));
      if (card == 72) return player.battle_was_fought;
      return !is_among(card, {11, 19, 21}) ||
             before.available(romans, Kind::hidden) >= (card == 11 ? 3 : 5);
    case arverni:
      return card == 67 ? kills_legion : !is_among(card, {62, 72}) || player.battle_was_fought;
    case belgae:
      if (is_among(card, {2, 45})) return kills_legion;
      if (card == 72) return player.battle_was_fought;
      if (is_among(card, {62, 66})) return !!(after.controlled(belgae) - before.controlled(belgae));
      return !is_among(card, {57, 64, 65, 68}) ||
             after.allied(belgae).size() > before.allied(belgae).size();
    default: return true;
  }
}

// The game after the Event, if every die shows these pips and `player` makes every choice.
Game tried(const Turn& turn, Half half, NonPlayer& player, int pips) {
  Game trial = turn.game;
  FixedDice dice(pips);
  trial.stop_watching();
  trial.seat(player);
  trial.dice.table = &dice;
  trial.choices.table = nullptr;
  execute_event(trial, turn.me, half);
  trial.dice.table = nullptr;
  return trial;
}

std::optional<Box> why_not(const Turn& turn, Half half) {
  const Card card = turn.state.calendar.current;
  if (declines(turn.game, turn.me, number_of(card))) return Box::event_declined;
  if (is_capability(card, half) && turn.state.calendar.is_last_year()) return Box::event_too_late;

  NonPlayer player;
  Game trial = tried(turn, half, player, 1);
  // Card 11's Auxilia are worth having, whatever comes of their Battle.
  const bool is_wanted = (!player.was_unwilling || number_of(card) == 11) &&
                         has_effect(turn.state, trial.state) &&
                         is_as_instructed(trial, turn.state, turn.me, player);
  if (!is_wanted) return Box::event_ineffective;
  const bool is_barred = turn.heeds_player_victory() &&
                         (helps_a_player(turn.game, trial.state) ||
                          helps_a_player(turn.game, tried(turn, half, player, 6).state));
  return is_barred ? std::optional(Box::frost) : std::nullopt;
}

}  // namespace

bool plays_event(Turn& turn, Box box) {
  if (!turn.may(Verb::unshaded)) return false;
  const Half half = half_for(turn.state, turn.me);
  if (const auto reason = why_not(turn, half)) {
    turn.tell(*reason);
    return false;
  }
  const bool rolls = turn.me == arverni && !needs_no_roll(number_of(turn.state.calendar.current));
  if (rolls && !turn.rolls_1_to_4(Box::arverni_event_roll)) return false;
  turn.tell(box);
  turn.action.execute({half == Half::shaded ? Verb::shaded : Verb::unshaded});
  return true;
}

}  // namespace coinsim::falling_sky
