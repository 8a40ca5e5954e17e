// Public. Victory margins, the Winter Quarters check and the final ranking (7).
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "coinsim/liberty/state.h"

namespace coinsim::liberty {

// All that victory depends on.
struct Score {
  int support = 0;
  int opposition = 0;
  int cbc = 0;
  int crc = 0;
  int patriot_forts = 0;
  int villages = 0;
  bool treaty = false;
  Rules rules;

  bool operator==(const Score&) const = default;
};

Score score_of(const State& state);

struct Margins {
  int lead;    // Support less Opposition, or the reverse
  int second;  // casualties, or Forts against Villages
  int victory_lead = lead_to_exceed;
  int handicap = 0;  // a house rule, which no Victory Check counts

  int first() const { return lead - victory_lead; }
  int total() const { return lead + second + handicap; }  // 7.3
};

Margins margins(const Score& score, Faction faction);

// 7.2. A player of a whole side needs both its factions to pass.
bool passes_check(const Score& score, Faction faction);
bool passes_check(const Score& score, Side side);

// 7.1: ties go to `non_players` first, and then by the tie order of the rules.
std::optional<Faction> check_winner(const Score& score, FactionSet non_players = {});

// 7.1: first to last, by total; when a faction passes the check, it and then its ally lead.
std::array<Faction, 4> final_ranking(const Score& score, FactionSet non_players = {});
std::optional<std::array<Faction, 4>> check_ranking(const Score& score,
                                                    FactionSet non_players = {});

// 7.3: a player of a whole side scores the worse of its two totals.
int side_total(const Score& score, Side side);
// Between two such players. Without the Treaty the French are last, so the Rebellion loses.
Side final_side_winner(const Score& score);

// One-Player Victory (8.8). The lone player has every faction that is not among `non_players`.

// Whether it applies, and `hard` with its Difficulty Option.
enum class Solo : std::uint8_t { no, yes, hard };
std::span<const std::string_view> all_names(Solo);

enum class SoloOutcome : std::uint8_t { defeat, stalemate, victory };
std::string_view name(SoloOutcome outcome);

struct SoloResult {
  SoloOutcome outcome;
  Faction winner;  // the best non-player after a defeat, and otherwise the player's best faction
  int margin;      // the player's lowest total less the highest of a non-player that could win

  bool operator==(const SoloResult&) const = default;
};

// What was asked for; or else `yes` if exactly one faction is a player's. Throws InputError if 8.8
// is asked for and the players' factions are neither one faction nor one side.
Solo solo_rule(std::optional<Solo> asked, FactionSet non_players);

// The defeat, if any, at the Victory Check of the game's `round`th Winter Quarters, from 1.
std::optional<SoloResult> solo_check(const Score& score, FactionSet non_players, Solo solo,
                                     int round);
// After the final Round.
SoloResult solo_final(const Score& score, FactionSet non_players);

}  // namespace coinsim::liberty
