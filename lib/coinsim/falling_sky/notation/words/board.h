// Internal. The board, and what has changed on it, in plain words.
#pragma once

#include "coinsim/falling_sky/notation/words/pieces.h"
#include "coinsim/falling_sky/rules/game/cards.h"

namespace coinsim::falling_sky {

// "Belgic Control" or "No Control".
std::string control_text(const Board& board, Region region);
// Each faction's pieces but its Allies and Citadels, and then the Tribes that are not Subdued.
std::vector<std::string> contents_of(const State& state, Region region);
std::string region_text(const State& state, Region region);

// The year, the cards, the Senate, the Legions and the Resources: a line for each.
std::vector<std::string> track_lines(const State& state);
// What a faction's margin is made of; and each margin, with that.
std::string score_parts(const Board& board, Faction faction);
std::string victory_text(const Board& board);
std::string board_text(const State& state);

// What to do to one board to make it the other, a line for each Region and track.
std::vector<std::string> changes(const State& before, const State& after);

// cards.cpp: what a half does, in our own words.
std::string_view summary_of(Card card, Half half);

}  // namespace coinsim::falling_sky
