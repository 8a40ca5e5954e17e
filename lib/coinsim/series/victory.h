// Public. Who wins by margins, as the COIN volumes rank them (7.1).
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <tuple>

namespace coinsim::series {

struct Standing {
  int margin = 0;
  bool barred = false;  // by a condition that is no part of its margin
  bool non_player = false;

  constexpr bool qualifies() const { return margin > 0 && !barred; }
};

// The standings are in the volume's order for ties, and the answers are places among them. The
// highest margin wins, and a tie goes to a non-player and then to the earlier.
constexpr std::size_t final_winner(std::span<const Standing> standings) {
  return std::ranges::max_element(
             standings, {}, [](const Standing& s) { return std::pair(s.margin, s.non_player); }) -
         standings.begin();
}

// Nobody, unless some faction meets its condition. Where `players_lose`, as most volumes have it, a
// non-player that does so beats every player.
constexpr std::optional<std::size_t> check_winner(std::span<const Standing> standings,
                                                  bool players_lose) {
  if (std::ranges::none_of(standings, &Standing::qualifies)) return std::nullopt;
  players_lose = players_lose && std::ranges::any_of(standings, [](const Standing& s) {
                   return s.non_player && s.qualifies();
                 });
  return std::ranges::max_element(standings, {},
                                  [=](const Standing& s) {
                                    return std::tuple(s.non_player || !players_lose, s.margin,
                                                      s.non_player);
                                  }) -
         standings.begin();
}

}  // namespace coinsim::series
