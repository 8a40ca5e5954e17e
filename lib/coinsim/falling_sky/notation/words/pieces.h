// Internal. Pieces and Tribes in words, as people read them and as they type them.
#pragma once

#include <string>

#include "coinsim/falling_sky/rules/game/question.h"

namespace coinsim::falling_sky {

// "Belgic"
std::string_view adjective(Faction faction);
// A faction by its name or its adjective, in the singular too.
std::optional<Faction> faction_named(std::string_view word);

// "Revealed Warbands", or with `whose` "Revealed Belgic Warbands".
std::string kind_name(Faction owner, Kind kind, int count, bool whose = false);
// "Caesar, 4 Legions, 3 Auxilia", in the order of 8.4.1. With no state, a Leader is not named.
std::string describe(Faction owner, Forces forces, const State* state = nullptr,
                     bool whose = false);
// "Belgic Warbands or Allies"
std::string describe(PieceSet pieces, int count);

// "Senones", or for a City "Mandubii (Alesia)".
std::string tribe_name(Tribe tribe);
// "Subdued", "Arverni Citadel" and so on.
std::string tribe_status(const Board& board, Tribe tribe);
// A Tribe by its own name or its City's.
std::optional<Tribe> tribe_named(std::string_view word);

// What a piece's words say. "Caesar" tells its faction, and "revealed-warbands" does not.
struct Noun {
  Kind kind = Kind::hidden;
  std::optional<Faction> owner;
  bool is_successor = false;
};
std::optional<Noun> noun_named(std::string_view words);
std::vector<std::string> all_nouns();

}  // namespace coinsim::falling_sky
