#include "coinsim/liberty/analysis/advice/status.h"

#include <fmt/format.h>

#include "coinsim/liberty/analysis/advice/effort.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/notation/words/score.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/sim/interrupt.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

constexpr double work_of_status = 11'000;  // by `cost_of_card`
// Enough for about 2 points either way, between four `quick` and at other tables.
constexpr double most_games_of_players = 200;
constexpr double most_plain_games = 4000;

std::string best_turn_text(const Status& status) {
  const Advice& best = *status.best;
  const Faction faction = *status.to_act;
  const std::string effect = fmt::format(
      "The chances above have `{}` choose this turn. If the {} play the turn below, their chance "
      "changes by {}, to about {}.",
      name(status.lineup.play[faction]), title(faction), text::points(best.gain),
      text::percent(status.chance_with_best(), 0));
  return fmt::format(
      "\nBest for the {} on card {}: {}\n  {}  {}  {}", title(faction),
      record::card_name(best.option.before.calendar.current), best.option.name,
      text::wrap(best.reason.why, 2), text::wrap(effect, 2),
      text::wrap(steps_line(best.option.steps, {.spells_out_end = true, .repeats_faction = false}),
                 2, "; "));
}

}  // namespace

double Status::chance_with_best() const {
  double chance = best->gain.value;
  for (const Faction faction : winning_for(*to_act, lineup.seating())) {
    chance += wins[faction].value;
  }
  return std::clamp(chance, 0.001, 0.999);
}

Status status_of(const State& board, Simulation simulation, const std::optional<Decision>& decision,
                 sim::Plan plan) {
  Status status{board, lineup_of(simulation)};
  if (board.calendar.game_over) {
    status.ending = ending_of_finished(seated_game(board, status.lineup.seating()));
    status.wins[status.ending->winner] = chance::exactly(1);
    return status;
  }
  const sim::InterruptScope scope(plan.interactive);
  simulation.reduce_variance = anyone_searches(simulation.play);
  if (plan.trials == 0) {
    const double cost = cost_of_game(simulation.position.calendar, status.lineup);
    const bool is_steady = status.lineup.is_known_to_evaluator() && !status.lineup.non_players();
    plan.trials = std::llround(
        std::min(is_steady ? most_games_of_players : most_plain_games, work_of_status / cost));
  }
  const Forecast forecast = simulate(simulation, plan);
  status.games = forecast.games;
  status.wins = forecast.wins;
  if (!decision) return status;
  status.to_act = decision->faction;
  status.best = best_turn(*decision, plan);
  return status;
}

std::string status_text(const Status& status) {
  const Score score = score_of(status.state);
  const FactionSet non_players = status.lineup.non_players();
  if (status.ending) {
    return fmt::format("The game is over. {}\n{}\n", announcement(*status.ending),
                       totals_text(score, *status.ending, non_players));
  }
  const Calendar& calendar = status.state.calendar;
  std::string lines = fmt::format(
      "{} of {}-{}. Support {}, Opposition {}; CBC {}, CRC {}; Patriot Forts {}, Villages {}\n\n",
      century + calendar.year, century + calendar.first_year, century + calendar.last_year,
      score.support, score.opposition, score.cbc, score.crc, score.patriot_forts, score.villages);
  lines += fmt::format("{:<9} {:<26} score  still needs, to pass a Victory Check\n", "",
                       "chance to win");
  for (const Faction faction : all_factions) {
    lines +=
        fmt::format("{:<9} {:<26} {:>+5}  {}", title(faction), text::percent(status.wins[faction]),
                    margins(score, faction).total(), text::wrap(describe_lack(score, faction), 44));
  }
  const auto ranking = final_ranking(score, non_players);
  const int lead = margins(score, ranking[0]).total() - margins(score, ranking[1]).total();
  const auto checked = check_winner(score, non_players);
  lines += fmt::format("\nThe {} lead the {} {}. {} would pass a Victory Check now.\n{}\n",
                       title(ranking[0]), title(ranking[1]),
                       lead > 0 ? fmt::format("by {}", lead) : "on the tie-break (7.1)",
                       checked ? "The " + title(*checked) : "Nobody", clock_text(calendar));
  if (status.best) lines += best_turn_text(status);
  return lines + fmt::format("\nFrom {}. The figures in brackets are 95% intervals.\n",
                             text::counted(status.games, "whole game"));
}

}  // namespace coinsim::liberty
