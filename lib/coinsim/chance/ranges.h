// Internal. Which numbers each use of randomness gives its games. With one seed, a number always
// means the same decks and dice, so games that pick something never measure it, and no game is one
// that training has seen.
#pragma once

#include <cstdint>

namespace coinsim::chance {

// The first game of each range. The games that an answer reports are numbered from 1.
namespace first_game {
inline constexpr std::uint64_t of_sampled_models = std::uint64_t{1} << 46;
inline constexpr std::uint64_t of_whole_checks = std::uint64_t{1} << 45;
inline constexpr std::uint64_t of_race_rounds = std::uint64_t{1} << 48;
inline constexpr std::uint64_t of_like_options = std::uint64_t{1} << 49;
inline constexpr std::uint64_t of_polishing = std::uint64_t{1} << 50;
inline constexpr std::uint64_t of_halves = std::uint64_t{1} << 47;
inline constexpr std::uint64_t of_replays = std::uint64_t{1} << 52;
inline constexpr std::uint64_t of_training = std::uint64_t{1} << 62;
}  // namespace first_game

// Parts a range into sets, such as the rounds of polishing.
constexpr std::uint64_t game_in_set(std::uint64_t set, std::uint64_t game) {
  return (set << 32) + game;
}

// A player's look-ahead has seeds of its own, above any that a user may give.
constexpr std::uint64_t look_ahead_seed(std::uint32_t random) {
  return std::uint64_t{1} << 63 | random;
}

// So have the games that `evaluate` plays.
inline constexpr std::uint64_t evaluation_seed = std::uint64_t{3} << 62;

// So have the rounds of a search that plays whole simulations.
constexpr std::uint64_t search_seed(std::uint64_t seed, std::uint64_t round) {
  return (round + 1) << 54 | seed;
}

// A game's deck and cards take its lanes from 0 up, and these are the last.
inline constexpr std::uint32_t habits_lane = ~2U;
inline constexpr std::uint32_t training_table_lane = ~0U;
inline constexpr std::uint32_t training_order_lane = ~1U;

}  // namespace coinsim::chance
