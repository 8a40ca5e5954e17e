// Who, what and where, when a non-player carries out an Event (8.3.5).
#include "coinsim/liberty/players/non_player/decisions.h"
#include "coinsim/liberty/players/non_player/instructions.h"
#include "coinsim/liberty/players/non_player/turn.h"

namespace coinsim::liberty::bots {
namespace {

using enum Piece;
using Kind = Effect::Kind;

// What an Event's effects would be worth in each space.
struct Worth {
  SpaceSet asked_for;  // it matches an "Event or Command?" question
  std::optional<ShiftValue> shifts;
  PieceSet kinds;      // all that the effects name
  Counts strongholds;  // friendly ones placed and enemy ones removed, less the reverse
  Counts units;
  PieceSet lost;  // friendly kinds that would have to go
  PieceSet struck;
};

// The spaces where placing these kinds answers one of the faction's questions.
SpaceSet wanted_placement(const Bot& bot, PieceSet kinds) {
  const State& state = bot.state;
  SpaceSet spaces;
  for (const Piece piece : (kinds & pieces_of(bot.faction))) {
    if (piece == tory) spaces |= state.at(Level::active_opposition) - state.with(tory);
    if (piece == british_fort) spaces |= (colonies & state.with_room()) - state.with(british_fort);
    if (piece == british_regular) spaces |= populated;
    if (piece == underground_militia) {
      spaces |= (state.at(Level::active_support) | state.with(village)) - state.with(piece);
    }
    if (piece == village) spaces |= state.with_room() & state.with(war_parties);
  }
  return spaces;
}

void weigh_placement(const Bot& bot, PieceSet kinds, const Counts& number, Space source,
                     Worth& worth) {
  const PieceSet friends = kinds & pieces_of(bot.side());
  Counts supply;
  for (const Piece piece : friends ? friends : kinds) {
    const int stock = bot.state.available(piece) +
                      (source != Space::available ? bot.state.count(piece, source) : 0);
    if (stock == 0) kinds -= piece;
    supply = supply + Counts(stock).only(bot.state.open_to(piece));
  }
  const Counts placed = min(number, supply);
  Counts& tally = kinds & forts_and_villages ? worth.strongholds : worth.units;
  tally = friends ? tally + placed : tally - placed;
  worth.asked_for |= wanted_placement(bot, kinds) & (placed > 0);
}

// Returns how many pieces would go.
Counts weigh_removal(const Bot& bot, const Effect& effect, Worth& worth) {
  const State& state = bot.state;
  const PieceSet enemies = effect.pieces - pieces_of(bot.side());
  if (!enemies) {
    worth.lost |= effect.pieces;
    return min(state[effect.pieces], effect.count);
  }
  const Counts removed = min(state[enemies], effect.count);
  const Counts razed = min(state[enemies & forts_and_villages], effect.count);
  worth.strongholds = worth.strongholds + razed;
  worth.units = worth.units + removed - razed;
  worth.struck |= enemies;
  if (bot.faction == Faction::patriots) worth.asked_for |= state.with(enemies & village);
  if (bot.faction == Faction::indians) worth.asked_for |= state.with(enemies & patriot_fort);
  if (effect.destination == Space::casualties &&
      (bot.faction == Faction::british || bot.faction == Faction::french)) {
    worth.asked_for |= removed > 0;
  }
  return removed;
}

Worth weigh(const Bot& bot, std::span<const Effect> effects) {
  Worth worth;
  for (const Effect& effect : effects) {
    worth.kinds |= effect.pieces | effect.replacement;
    switch (effect.kind) {
      case Kind::place:
        weigh_placement(bot, effect.pieces, effect.count, effect.source, worth);
        break;
      case Kind::replace: {
        const Counts removed = weigh_removal(bot, effect, worth);
        weigh_placement(bot, effect.replacement, effect.ratio == 2 ? removed + removed : removed,
                        Space::available, worth);
        break;
      }
      case Kind::remove:
      case Kind::move:
      case Kind::activate: weigh_removal(bot, effect, worth); break;
      case Kind::shift:
        worth.shifts = shift_value(bot.state, bot.side(), effect.count, effect.toward);
        break;
      default: break;
    }
  }
  return worth;
}

// 8.1.2: where a faction would soonest give up one of these kinds.
SpaceSet cheapest_losses(const Bot& bot, SpaceSet spaces, PieceSet kinds) {
  const State& state = bot.state;
  const SpaceSet spare_cubes =
      state.with(kinds & regulars) | (state[kinds & (cubes - regulars)] > 1);
  return narrow(spaces, first(state.with(kinds - pieces_of(bot.faction))), first(spare_cubes),
                first(state.with(kinds & (units - cubes - underground))),
                first(state.with(kinds & underground)), first(state.with(kinds & units)));
}

std::optional<Space> battle_space(const Bot& bot, const Question& question) {
  // Only the British box names the West Indies.
  const SpaceSet spaces =
      narrow(question.spaces(), first(bot.faction == Faction::british ? all_spaces : the_map));
  SpaceSet good;
  for (const Space space : spaces) {
    Battle battle = planned_battle(bot.state, bot.faction, space, bot.faction != Faction::british);
    battle.bonus.force = question.about.effects.front().count;
    if (favourable(battle)) good |= space;
  }
  bot.note("8.3.5: a free Battle follows the faction's Battle box");
  return best_battle(bot, good || question.optional() ? good : spaces);
}

}  // namespace

std::optional<Space> event_space(const Bot& bot, const Question& question) {
  const auto effects = question.about.effects;
  if (effects.empty()) return bot.choose(question.spaces());
  if (effects.front().kind == Kind::battle) return battle_space(bot, question);

  const State& state = bot.state;
  const Worth worth = weigh(bot, effects);
  SpaceSet spaces = question.spaces();
  // 8.3.4: what is optional is done as far as it can be, unless it does harm or nothing.
  if (question.optional() && boxes.has(effects.front().destination)) {
    const Counts shift = worth.shifts ? worth.shifts->net() : 0;
    spaces &= (shift > 0) | ((shift == 0) & ((worth.strongholds > 0) | (worth.units > 0)));
  }
  if (!spaces) return std::nullopt;
  spaces = narrow(spaces,
                  bot.noting("8.3.1: first where the card's instruction says",
                             first(instructed_spaces(state, bot.faction))),
                  bot.noting("8.3.5: first where the Event meets a flowchart condition",
                             first(worth.asked_for)));
  if (worth.shifts) {
    spaces = narrow(
        spaces,
        bot.noting("8.3.6: first where the side's total gains most", most(worth.shifts->gained)),
        bot.noting("8.3.6: first where the enemy's total loses most", most(worth.shifts->denied)));
  }
  if (worth.kinds & forts_and_villages) {
    spaces = narrow(spaces, bot.noting("8.3.5: first for the most Forts and Villages",
                                       most(worth.strongholds)));
  }
  spaces = narrow(spaces, bot.noting("8.3.5: first for the most units", most(worth.units)));
  if (worth.struck && spaces.several()) {
    spaces = narrow(spaces,
                    bot.noting("8.1.2: first against Underground enemies",
                               first(state.with(worth.struck & underground))),
                    first(state.with(worth.struck - cubes)));
  }
  if (!worth.lost) return bot.choose(spaces);
  return bot.choose(
      spaces, bot.noting("8.1.2: first where a friendly piece is best spared",
                         [&](SpaceSet left) { return cheapest_losses(bot, left, worth.lost); }));
}

int event_count(const Bot& bot, const Question& question) {
  const int most_allowed = static_cast<int>(question.most());
  if (question.about.effects.empty()) return most_allowed;
  // Only friendly pieces are placed by choice.
  const Worth worth = weigh(bot, question.about.effects);
  const Space space = question.about.space;
  return std::clamp(worth.strongholds[space] + worth.units[space], 0, most_allowed);
}

Faction event_faction(const Bot& bot, const Question& question) {
  FactionSet options = question.factions();
  const auto prefer = [&](FactionSet preferred) {
    if (options & preferred) options &= preferred;
  };
  if (question.topic == Topic::beneficiary) {
    bot.note("8.3.5: a benefit goes to the faction, or else its ally");
    prefer(bot.faction);
    prefer(ally_of(bot.faction));
    prefer(bot.game.non_players);
  } else {
    bot.note("8.3.5: harm goes to an enemy, first a player");
    prefer(enemies_of(bot.faction));
    prefer(instructed_targets(bot.state, bot.faction));
    prefer(all_factions - bot.game.non_players);
  }
  return bot.random_faction(options);
}

}  // namespace coinsim::liberty::bots
