// Whether a Winter Quarters Round ends the game, and who has won (6.1, 6.4.3, 8.8).
#include <fmt/format.h>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/rules/sequence/sequence.h"

namespace coinsim::liberty {
namespace {

std::string solo_text(const SoloResult& result) {
  const int margin = result.margin;
  return fmt::format(
      "For the lone player it is a {} (8.8), {} the best non-player.", name(result.outcome),
      margin == 0 ? "level with"
                  : fmt::format("{} {}", std::abs(margin), margin > 0 ? "ahead of" : "behind"));
}

}  // namespace

std::optional<Ending> victory_check(const Game& game) {
  const Score score = score_of(game.state);
  if (game.solo != Solo::no) {
    const int round = game.state.calendar.winters_played() + 1;
    const auto result = solo_check(score, game.non_players, game.solo, round);
    return result ? std::optional(Ending{result->winner, true, result}) : std::nullopt;
  }
  const auto winner = check_winner(score, game.non_players);
  return winner ? std::optional(Ending{*winner, true}) : std::nullopt;
}

Ending final_scoring(const Game& game) {
  const Score score = score_of(game.state);
  if (game.solo == Solo::no) return {final_ranking(score, game.non_players).front(), false};
  const SoloResult result = solo_final(score, game.non_players);
  return {result.winner, false, result};
}

Ending ending_of_finished(const Game& game) {
  const Calendar& calendar = game.state.calendar;
  const auto checked = !calendar.is_last_year() ? victory_check(game) : std::nullopt;
  return checked ? *checked : final_scoring(game);
}

std::string announcement(const Ending& ending) {
  const std::string won = fmt::format("The {} win {}.", title(ending.winner),
                                      ending.by_check ? "at a Victory Check" : "on final scoring");
  return ending.solo ? won + ' ' + solo_text(*ending.solo) : won;
}

}  // namespace coinsim::liberty
