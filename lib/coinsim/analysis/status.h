// Internal. One answer to "how do things stand?", in a fixed and small amount of work.
#pragma once

#include "coinsim/analysis/advice.h"

namespace coinsim::analysis {

template <class V>
struct Status {
  State<V> state;
  Lineup<V> lineup;
  std::optional<typename V::Ending> ending;
  std::int64_t games = 0;
  PerSeat<V, chance::Estimate> wins;
  std::optional<Faction<V>> to_act;
  std::optional<Advice<V>> best;  // as `best_turn` gives it

  // The chance of the faction to act, if it takes that turn.
  double chance_with_best() const {
    double chance = best->gain.value;
    for (const auto faction : V::Search::winning_for(*to_act, lineup.seating())) {
      chance += wins[faction].value;
    }
    return std::clamp(chance, 0.001, 0.999);
  }
};

// `board` is what the players see, which is ahead of the simulation's position in the middle of a
// card. With no trials in the plan, it plays as many whole games as take a second or two.
template <class V>
Status<V> status_of(const State<V>& board, Simulation<V> simulation,
                    const std::type_identity_t<std::optional<Decision<V>>>& decision,
                    sim::Plan plan) {
  constexpr double work_of_status = 11'000;  // by `cost_of_card`
  // Enough for about 2 points either way, between four `quick` and at other tables.
  constexpr double most_games_of_players = 200;
  constexpr double most_plain_games = 4000;
  Status<V> status{board, lineup_of(simulation)};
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
  const auto forecast = simulate(simulation, plan);
  status.games = forecast.games;
  status.wins = forecast.wins;
  if (!decision) return status;
  status.to_act = decision->faction;
  status.best = best_turn(*decision, plan);
  return status;
}

template <class V>
std::string best_turn_text(const Status<V>& status) {
  const Advice<V>& best = *status.best;
  const Faction<V> faction = *status.to_act;
  const std::string effect = fmt::format(
      "The chances above have `{}` choose this turn. If the {} play the turn below, their chance "
      "changes by {}, to about {}.",
      name(status.lineup.play[faction]), title(faction), text::points(best.gain),
      text::percent(status.chance_with_best(), 0));
  return fmt::format("\nBest for the {} on card {}: {}\n  {}  {}  {}", title(faction),
                     card_name(best.option.before.calendar.current), best.option.name,
                     text::wrap(best.reason.why, 2), text::wrap(effect, 2),
                     text::wrap(best.option.short_line(), 2, "; "));
}

template <class V>
std::string status_text(const Status<V>& status) {
  using Words = typename V::Analysis;
  const State<V>& state = status.state;
  const FactionSet<V> non_players = status.lineup.non_players();
  if (status.ending) {
    return fmt::format("The game is over. {}\n{}\n", announcement(*status.ending),
                       Words::final_totals(state, *status.ending, non_players));
  }

  std::string lines =
      fmt::format("{}\n\n{:<9} {:<25} {:>6}  still needs, to pass a Victory Check\n",
                  Words::tracks_line(state), "", "chance to win", Words::score_word);
  for (const auto faction : V::seats) {
    lines +=
        fmt::format("{:<9} {:<26} {:>+5}  {}", title(faction), text::percent(status.wins[faction]),
                    total_in<V>(state, faction), text::wrap(Words::lack(state, faction), 44));
  }
  const auto ranking = Words::ranking(state, non_players);
  const int lead = total_in<V>(state, ranking[0]) - total_in<V>(state, ranking[1]);
  const auto checked = Words::passing(state, non_players);
  lines += fmt::format("\nThe {} lead the {} {}. {} would pass a Victory Check now.\n{}\n",
                       title(ranking[0]), title(ranking[1]),
                       lead > 0 ? fmt::format("by {}", lead) : "on the tie-break (7.1)",
                       checked ? "The " + title(*checked) : "Nobody", clock_text(state.calendar));
  if (status.best) lines += best_turn_text(status);
  return lines + fmt::format("\nFrom {}. The figures in brackets are 95% intervals.\n",
                             text::counted(status.games, "whole game"));
}

}  // namespace coinsim::analysis
