// Whether a non-player plays the Event. It tries the Event on a copy, and compares the boards.
#include "coinsim/liberty/players/non_player/board.h"
#include "coinsim/liberty/players/non_player/decisions.h"
#include "coinsim/liberty/players/non_player/event_trial.h"
#include "coinsim/liberty/players/non_player/instructions.h"
#include "coinsim/liberty/rules/events/event.h"

namespace coinsim::liberty::bots {
namespace {

using enum Piece;

struct Tried {
  const State& before;
  const State& after;
  const EventTrial& trial;

  int change(PieceSet kinds) const {
    return after[kinds].sum(all_spaces) - before[kinds].sum(all_spaces);
  }
  // Spaces that get their first such piece, by placement and not by a move.
  SpaceSet newly(Piece piece) const {
    return change(either_way_up(piece)) > 0 ? after.with(piece) - before.with(piece) : SpaceSet{};
  }
  bool releases(PieceSet kinds) const {
    return after.count(kinds, Space::unavailable) < before.count(kinds, Space::unavailable);
  }
  int gains(Faction faction) const { return after.resources[faction] - before.resources[faction]; }
  bool battles_well(Faction faction) const {
    return trial.battle && trial.battle->attacker == faction && favourable(*trial.battle);
  }
};

int lead_of(Side side, const State& state) {
  const int lead = state.total_support() - state.total_opposition();
  return side == Side::royalist ? lead : -lead;
}

// The box that says to play the Event, if any but the first and the last does.
const char* british_reason(const Tried& t) {
  if (t.releases(british_pieces)) return "8.4: the Event brings in Unavailable pieces";
  if ((t.newly(tory) & t.before.at(Level::active_opposition)) ||
      (t.newly(british_fort) & colonies) ||
      (t.change(british_regular) > 0 &&
       (populated & (t.after[british_regular] > t.before[british_regular])))) {
    return "8.4: the Event places British where they are wanted";
  }
  if (t.after.crc > t.before.crc || t.battles_well(Faction::british)) {
    return "8.4: the Event inflicts Casualties";
  }
  return nullptr;
}

const char* patriot_reason(const Tried& t) {
  if (t.newly(underground_militia) &
      (t.before.at(Level::active_support) | t.before.with(village))) {
    return "8.5: the Event hides Militia at Active Support or a Village";
  }
  if (t.change(patriot_fort) > 0 || t.change(village) < 0) {
    return "8.5: the Event adds a Fort or removes a Village";
  }
  if (t.gains(Faction::patriots) >= 3) return "8.5: the Event adds three Resources";
  return nullptr;
}

const char* french_reason(const Tried& t) {
  if (t.releases(french_regular) ||
      t.after.squadrons[Space::unavailable] < t.before.squadrons[Space::unavailable]) {
    return "8.6: the Event frees Unavailable pieces";
  }
  if (t.change(french_regular) > 0 &&
      t.after.on_map(french_regular) > t.before.on_map(french_regular)) {
    return "8.6: the Event places French pieces";
  }
  if (t.after.cbc > t.before.cbc || t.battles_well(Faction::french)) {
    return "8.6: the Event inflicts Casualties";
  }
  if (t.gains(Faction::french) > 0) return "8.6: the Event adds Resources";
  return nullptr;
}

const char* indian_reason(const Tried& t) {
  if (t.change(village) > 0 || t.trial.commands.has(Verb::gather)) {
    return "8.7: the Event places a Village or grants a Gather";
  }
  if (t.change(patriot_fort) < 0) return "8.7: the Event removes a Patriot Fort";
  return nullptr;
}

// The condition of each flowchart's last bullet, which then goes to a die.
bool doing_well(const State& state, Faction faction) {
  switch (faction) {
    case Faction::british: return (cities & state.british_control()).size() >= 5;
    case Faction::patriots: return state.on_map(patriot_pieces) >= 25;
    case Faction::french: return state.treaty;
    default: return state.on_map(village) >= 4;
  }
}

// 8.3.3: it does something besides removing friendly pieces.
bool effective(const Tried& t, Side side) {
  if (t.trial.battle) return true;
  State rest = t.after;
  for (const Piece piece : pieces_of(side)) {
    if (t.after[piece] > t.before[piece]) return true;
    rest.pieces[piece] = t.before[piece];
  }
  if (t.after.available(french_regular) > t.before.available(french_regular) &&
      t.releases(french_regular)) {
    return true;
  }
  rest.leader_space = t.before.leader_space;
  (side == Side::royalist ? rest.cbc : rest.crc) =
      side == Side::royalist ? t.before.cbc : t.before.crc;
  rest.sequence.acted = t.before.sequence.acted;
  return rest != t.before;
}

}  // namespace

bool wants_event(const Bot& bot, Half half) {
  const State& state = bot.state;
  if (ignores(bot.faction, state.calendar.current)) {
    bot.note("8.1: a sword under the symbol, so no Event");
    return false;
  }
  EventTrial trial(bot.game);
  trial.game.state.sequence.acted |= bot.faction;
  execute_event(trial.game, bot.faction, state.calendar.current, half);
  if (!instruction_allows(state, trial, bot.faction)) {
    bot.note("8.3.1: the card's instruction says no Event");
    return false;
  }

  const Tried tried{state, trial.game.state, trial};
  const int lead = lead_of(bot.side(), state);
  const int gain = lead_of(bot.side(), tried.after) - lead;
  if (gain < 0) {
    bot.note("8.3.3: the Event would shift Support the enemy's way");
    return false;
  }
  static constexpr PerFaction<const char* (*)(const Tried&)> reasons{british_reason, patriot_reason,
                                                                     french_reason, indian_reason};
  const char* box = lead < 0 && gain > 0 ? "8.3.6: the Event narrows the enemy's lead"
                                         : reasons[bot.faction](tried);
  if (box != nullptr) {
    bot.note(box);
    return true;
  }
  if (!doing_well(state, bot.faction)) {
    bot.note("8.1: the Event meets none of the flowchart's conditions");
    return false;
  }
  if (!effective(tried, bot.side())) {
    bot.note("8.3.3: the Event is Ineffective");
    return false;
  }
  return !bot.rolls_under(6, 5, "8.3.3: the Event is Effective, but a D6 is under 5",
                          "8.3.3: the Event is Effective, and a D6 is 5 or 6");
}

}  // namespace coinsim::liberty::bots
