// Whether a Winter ends the game, and who has won (6.1, 7, 8.9).
#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/falling_sky/rules/sequence/sequence.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;
using Standings = std::array<series::Standing, 4>;

// 1.5.1: a person with two factions has the lower margin in both, or in The Great Revolt the
// higher.
Standings standings_in(const Game& game) {
  const State& state = game.state;
  PerFaction<int> margin = margins(state);
  const auto join = [&](Faction one, Faction other, bool takes_higher) {
    if (!game.is_player(one) || !game.is_player(other)) return;
    const auto [lower, higher] = std::minmax({margin[one], margin[other]});
    margin[one] = margin[other] = takes_higher ? higher : lower;
  };
  if (state.romans_with_aedui) join(romans, aedui, false);
  if (state.arverni_with_belgae) {
    join(arverni, belgae, state.calendar.scenario == Scenario::great_revolt);
  }
  Standings standings;
  for (const Faction f : all_seats) standings[index(f)] = {margin[f], false, !game.is_player(f)};
  return standings;
}

// 8.9
std::optional<Ending> lone_players_ending(const Game& game, const Standings& standings,
                                          bool is_last) {
  const Faction player = (all_seats - game.non_players).front();
  Faction rival = game.non_players.front();
  for (const Faction other : game.non_players) {
    if (standings[index(other)].margin > standings[index(rival)].margin) rival = other;
  }
  const int lead = standings[index(player)].margin - standings[index(rival)].margin;
  const bool rival_qualifies = standings[index(rival)].qualifies();
  const bool wins_early = game.solo == Solo::easy && standings[index(player)].qualifies();
  if (!is_last && !rival_qualifies && !wins_early && !(game.solo == Solo::hard && lead < 0)) {
    return {};
  }
  const bool wins = lead > 0 && !rival_qualifies;
  const SoloOutcome outcome = !wins      ? SoloOutcome::defeat
                              : lead < 3 ? SoloOutcome::lesser_win
                                         : SoloOutcome::greater_win;
  return Ending{wins ? player : rival, rival_qualifies || !is_last, lead == 0,
                SoloResult{outcome, lead}};
}

}  // namespace

Solo solo_rule(std::optional<Solo> asked, FactionSet non_players) {
  const bool is_lone = (all_seats - non_players).size() == 1;
  if (!asked) return is_lone ? Solo::yes : Solo::no;
  if (asked == Solo::no || is_lone) return *asked;
  throw InputError("solo: 8.9 is for one player against three non-players");
}

std::optional<Ending> victory_check(const Game& game, bool is_last) {
  const Standings standings = standings_in(game);
  if (game.solo != Solo::no) return lone_players_ending(game, standings, is_last);
  const auto checked = series::check_winner(standings, true);
  if (!checked && !is_last) return std::nullopt;
  const std::size_t winner = checked.value_or(series::final_winner(standings));
  const auto level =
      std::ranges::count(standings, standings[winner].margin, &series::Standing::margin);
  return Ending{static_cast<Faction>(winner), checked.has_value(), level > 1};
}

Ending ending_of_finished(const Game& game) {
  const auto early = game.state.calendar.is_last_year() ? std::nullopt : victory_check(game, false);
  return early ? *early : *victory_check(game, true);
}

std::string announcement(const Ending& ending) {
  std::string won = fmt::format("The {} win {}.", title(ending.winner),
                                ending.by_check ? "at a Victory Phase" : "on the highest margin");
  if (!ending.solo) return won;
  const int lead = ending.solo->margin;
  return fmt::format("{} For the lone player it is a {} (8.9), {} the best non-player.", won,
                     name(ending.solo->outcome),
                     lead == 0
                         ? "level with"
                         : fmt::format("{} {}", std::abs(lead), lead > 0 ? "ahead of" : "behind"));
}

}  // namespace coinsim::falling_sky
