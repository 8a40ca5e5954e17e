// Internal. Where a game at the table stops for its people, and how far `undo` goes back.
//
// A Brilliant Stroke or the Treaty is on offer at the start of most cards. Rather than ask each
// time, the table declines it, and lets its owner take it up until a person has given an order.
#pragma once

#include "coinsim/liberty/notation/records/history.h"

namespace coinsim::liberty {

bool is_person(const Heading& heading, Faction faction);
// Whether a person would have given this step.
bool is_typed(const Heading& heading, const Step& step);

std::vector<Step> steps_since(const GameHistory& history, int from_step);

// A Stroke or the Treaty is on offer, and there is none to Trump.
bool at_offer(const PendingStep& pending);
// Declines such offers to the people on this card, and lets the game run on.
void decline_offers(GameHistory& history);
// The game at each offer that a person has declined on this card and could still take up.
std::vector<GameHistory> declined_offers(const GameHistory& history);

// The same, while the 1st Eligible faction has yet to give an order.
std::vector<GameHistory> offers_before_first_turn(const GameHistory& history);

// The step that a record means by saying nothing, if there is one.
std::optional<Step> default_step(const PendingStep& pending);

// Whether the order, which is legal now, costs Resources and changes nothing else.
bool only_spends(const GameHistory& history, const Step& order);

// Runs on to the next thing worth asking. An offer is that only if its card would be over, and the
// next dealt, before anyone could speak.
void run_to_prompt(GameHistory& history);

// The game before the last step that a person gave.
std::optional<GameHistory> before_last_typed(const GameHistory& history);

}  // namespace coinsim::liberty
