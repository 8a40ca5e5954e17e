// Whether a non-player plays the Event. It tries the Event on a copy, and compares the boards.
#include "coinsim/liberty/bots/board.h"
#include "coinsim/liberty/bots/decisions.h"
#include "coinsim/liberty/bots/instructions.h"
#include "coinsim/liberty/events/event.h"

namespace coinsim::liberty::bots {
namespace {

using enum Piece;

struct Trial {
  const State& before;
  const State& after;
  const Rehearsal& rehearsal;

  int change(PieceSet kinds) const {
    return (after[kinds].sum(all_spaces)) - before[kinds].sum(all_spaces);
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
    return rehearsal.battle && rehearsal.battle->attacker == faction &&
           favourable(*rehearsal.battle);
  }
};

int lead_of(Side side, const State& state) {
  const int lead = state.total_support() - state.total_opposition();
  return side == Side::royalist ? lead : -lead;
}

// The box that says to play the Event, if any but the first and the last does.
const char* british_reason(const Trial& t) {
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

const char* patriot_reason(const Trial& t) {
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

const char* french_reason(const Trial& t) {
  if (t.releases(french_regular) ||
      t.after.squadrons[Space::unavailable] < t.before.squadrons[Space::unavailable]) {
    return "8.6: the Event frees Unavailable pieces";
  }
  if (t.change(french_regular) > 0) return "8.6: the Event places French pieces";
  if (t.after.cbc > t.before.cbc || t.battles_well(Faction::french)) {
    return "8.6: the Event inflicts Casualties";
  }
  if (t.gains(Faction::french) > 0) return "8.6: the Event adds Resources";
  return nullptr;
}

const char* indian_reason(const Trial& t) {
  if (t.change(village) > 0 || t.rehearsal.granted.has(Verb::gather)) {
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
bool effective(const Trial& t, Side side) {
  if (t.rehearsal.battle) return true;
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

Game trial_of(const Game& game, Player& player, Rehearsal& rehearsal) {
  Game trial(game.state);
  trial.players = {&player, &player, &player, &player};
  trial.non_players = game.non_players;
  trial.choices.stream = game.choices.stream;
  trial.rehearsal = &rehearsal;
  return trial;
}

bool wants_event(const Bot& bot, Player& self, Half half) {
  const State& state = bot.state;
  if (ignores(bot.faction, state.calendar.current)) {
    bot.note("8.1: a sword under the symbol, so no Event");
    return false;
  }
  Rehearsal rehearsal;
  Game copy = trial_of(bot.game, self, rehearsal);
  copy.state.sequence.acted |= bot.faction;
  execute_event(copy, bot.faction, state.calendar.current, half);
  if (!instruction_allows(bot.game, copy, bot.faction)) {
    bot.note("8.3.1: the card's instruction says no Event");
    return false;
  }

  const Trial trial{state, copy.state, rehearsal};
  const int lead = lead_of(bot.side(), state);
  const int gain = lead_of(bot.side(), copy.state) - lead;
  if (gain < 0) {
    bot.note("8.3.3: the Event would shift Support the enemy's way");
    return false;
  }
  static constexpr PerFaction<const char* (*)(const Trial&)> reasons{british_reason, patriot_reason,
                                                                     french_reason, indian_reason};
  const char* box = lead < 0 && gain > 0 ? "8.3.6: the Event narrows the enemy's lead"
                                         : reasons[bot.faction](trial);
  if (box != nullptr) {
    bot.note(box);
    return true;
  }
  if (!doing_well(state, bot.faction)) {
    bot.note("8.1: the Event meets none of the flowchart's conditions");
    return false;
  }
  if (!effective(trial, bot.side())) {
    bot.note("8.3.3: the Event is Ineffective");
    return false;
  }
  return !bot.rolls_under(6, 5, "8.3.3: the Event is Effective, but a D6 is under 5",
                          "8.3.3: the Event is Effective, and a D6 is 5 or 6");
}

}  // namespace coinsim::liberty::bots
