// Internal. A non-player's decisions outside its Commands.
#pragma once

#include "coinsim/liberty/players/non_player/bot.h"
#include "coinsim/liberty/rules/board/cards.h"

namespace coinsim::liberty::bots {

// 8.3, and the "Event or Command?" boxes.
bool wants_event(const Bot& bot, Half half);

// 8.3.5
std::optional<Space> event_space(const Bot& bot, const Question& question);
int event_count(const Bot& bot, const Question& question);
Faction event_faction(const Bot& bot, const Question& question);

// The Winter Quarters choices: Supply, Support, Redeployment and Desertion.
std::optional<Space> winter_space(const Bot& bot, const Question& question);
Space leader_post(const Bot& bot);

}  // namespace coinsim::liberty::bots
