// Internal. Tests of the rules as rows: a board, the steps of a record, and what they change.
#pragma once

#include <initializer_list>

#include "coinsim/falling_sky/rules/game/game.h"

namespace coinsim::falling_sky {

// Settings are those of `adjust`, with | between them, and three short forms: $romans=8 for
// Resources, non-players=aedui, and ring=4 for that many Arverni Warbands under card 4 at Gergovia.
struct RuleRow {
  const char* before;  // settings for the bare board
  const char* steps;   // on card 1, unless they begin with another
  const char* after;   // settings for the board before; or ! and how the refusal begins
};

Game game_with(std::string_view settings);

// The steps are one faction's turn. It is then Ineligible, unless `after` says otherwise.
void expect_turn(const RuleRow& row);
void expect_turns(std::initializer_list<RuleRow> rows);
// The steps are all of an Event card.
void expect_cards(std::initializer_list<RuleRow> rows);
// The steps are one phase of Winter.
void expect_phase(Phase phase, std::initializer_list<RuleRow> rows);

}  // namespace coinsim::falling_sky
