#include "coinsim/liberty/analysis/advice/status.h"

#include <fmt/format.h>

#include "coinsim/liberty/notation/records/recorder.h"
#include "coinsim/liberty/notation/words/score.h"
#include "coinsim/liberty/players/search/settings.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/sim/interrupt.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

// The evaluator is at its worst in the last Campaign, so short games stop before that begins. If
// it is at hand they are played out, and then it is played several times over.
void fit_to_budget(Simulation& simulation, sim::Plan& plan) {
  const Calendar& calendar = simulation.position.calendar;
  const int before_last =
      pile_size * (calendar.last_year - calendar.first_year) - calendar.cards_played();
  simulation.truncate = before_last < search_settings.status_least_cards
                            ? 0
                            : std::min(before_last, search_settings.status_most_cards);
  if (plan.trials > 0) return;
  const int in_last = std::clamp(before_last + pile_size, 2, pile_size);
  const int cards = std::max(0, before_last) + search_settings.status_cost_of_last * in_last;
  plan.trials =
      simulation.truncate > 0 ? search_settings.status_games : search_settings.status_cards / cards;
}

}  // namespace

Status status_of(const State& board, Simulation simulation, const std::optional<Decision>& decision,
                 sim::Plan plan) {
  Status status{board, simulation.non_players()};
  if (board.calendar.game_over) {
    status.ending = ending_of_finished(
        seated_game(board, {status.non_players, solo_rule(simulation.solo, status.non_players)}));
    status.wins[status.ending->winner] = status.flowcharts_wins[status.ending->winner] =
        chance::exactly(1);
    return status;
  }
  const sim::InterruptScope scope(plan.interactive);
  Simulation flowcharts{.position = simulation.position, .half_played = simulation.half_played};
  status.flowcharts_wins =
      simulate(flowcharts, {search_settings.status_flowchart_games, plan.seed, 0, {}, plan.threads})
          .wins;
  simulation.reduce_variance = true;
  fit_to_budget(simulation, plan);
  const Forecast forecast = simulate(simulation, plan);
  status.games = forecast.games;
  status.truncate = simulation.truncate;
  status.wins = forecast.wins;
  if (!decision) return status;
  status.to_act = decision->faction;
  plan.trials = usual_games(*decision) / search_settings.status_share;
  plan.precision = 0;
  status.best = advise(*decision, plan).front();
  return status;
}

std::string status_text(const Status& status) {
  const Score score = score_of(status.state);
  if (status.ending) {
    return fmt::format("The game is over. {}\n{}\n", announcement(*status.ending),
                       totals_text(score, *status.ending, status.non_players));
  }
  const Calendar& calendar = status.state.calendar;
  std::string lines = fmt::format(
      "{} of {}-{}. Support {}, Opposition {}; CBC {}, CRC {}; Patriot Forts {}, Villages {}\n\n",
      century + calendar.year, century + calendar.first_year, century + calendar.last_year,
      score.support, score.opposition, score.cbc, score.crc, score.patriot_forts, score.villages);
  lines += fmt::format("{:<9} {:<24} {:<17} total  lacks for a Victory Check\n", "",
                       "chance to win", "by the flowcharts");
  for (const Faction faction : all_factions) {
    const chance::Estimate& flowcharts = status.flowcharts_wins[faction];
    lines += fmt::format(
        "{:<9} {:<24} {:<17} {:>+5}  {}", title(faction), text::percent(status.wins[faction]),
        fmt::format("{} ({:.0f} to {:.0f})", text::percent(flowcharts.value, 0),
                    100 * flowcharts.low, 100 * flowcharts.high),
        margins(score, faction).total(), text::wrap(describe_lack(score, faction), 60));
  }
  const auto ranking = final_ranking(score, status.non_players);
  const int lead = margins(score, ranking[0]).total() - margins(score, ranking[1]).total();
  const auto checked = check_winner(score, status.non_players);
  lines +=
      fmt::format("\nThe {} lead {}. {} would pass a Victory Check now.\n{}\n", title(ranking[0]),
                  lead > 0 ? fmt::format("the {} by {}", title(ranking[1]), lead)
                           : fmt::format("the {} on the tie-break (7.1)", title(ranking[1])),
                  checked ? "The " + title(*checked) : "Nobody", clock_text(calendar));
  if (status.best) {
    const Option& option = status.best->option;
    lines += fmt::format(
        "\nBest for the {} on card {}: {}\n{}  {}", title(*status.to_act),
        card_name(option.before.calendar.current), option.name, reason_text(*status.best, 2),
        text::wrap(steps_line(option.steps, {.spells_out_end = true, .repeats_faction = false}), 2,
                   "; "));
  }
  lines += fmt::format("\nFrom {}, with 95% intervals", text::counted(status.games, "game"));
  return lines + (status.truncate == 0 ? ".\n"
                                       : fmt::format(".\nThe evaluator ends them after {} cards, "
                                                     "so the intervals cover sampling only.\n",
                                                     status.truncate));
}

}  // namespace coinsim::liberty
