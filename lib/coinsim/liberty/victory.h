// Public. Victory margins, the Winter Quarters check and the final ranking (7).
#pragma once

#include <array>
#include <optional>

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

  bool operator==(const Score&) const = default;
};

Score score_of(const State& state);

inline constexpr int lead_to_exceed = 10;  // 7.2

// 8.8: whether One-Player Victory applies, and `hard` with its Difficulty Option.
enum class Solo : std::uint8_t { no, yes, hard };

struct Margins {
  int lead;    // Support less Opposition, or the reverse
  int second;  // casualties, or Forts against Villages

  int first() const { return lead - lead_to_exceed; }
  int total() const { return lead + second; }  // 7.3
};

Margins margins(const Score& score, Faction faction);

// 7.2. A player of a whole side needs both its factions to pass.
bool passes_check(const Score& score, Faction faction);
bool passes_check(const Score& score, Side side);

// 7.1: ties go to `non_players` first, and then to Patriots, British, French, Indians.
std::optional<Faction> check_winner(const Score& score, FactionSet non_players = {});

// 7.1: first to last, by total; when a faction passes the check, it and then its ally lead.
std::array<Faction, 4> final_ranking(const Score& score, FactionSet non_players = {});
std::optional<std::array<Faction, 4>> check_ranking(const Score& score,
                                                    FactionSet non_players = {});

// 7.3: a player of a whole side scores the worse of its two totals.
int side_total(const Score& score, Side side);
// Between two such players. Without the Treaty the French are last, so the Rebellion loses.
Side final_side_winner(const Score& score);

}  // namespace coinsim::liberty
