#include "coinsim/liberty/analysis/forecast/evaluate.h"

#include "coinsim/chance/ranges.h"
#include "coinsim/liberty/analysis/forecast/evaluator_error.h"
#include "coinsim/liberty/analysis/forecast/forecast.h"
#include "coinsim/liberty/analysis/forecast/win_shares.h"

namespace coinsim::liberty {
namespace {

constexpr std::int64_t games_of_players = 40;
constexpr std::int64_t games_of_flowcharts = 400;
constexpr int playings_of_card = 32;

Evaluation played_out(Simulation simulation) {
  const bool is_slow = anyone_searches(simulation.play);
  simulation.reduce_variance = is_slow;
  const Forecast forecast =
      simulate(simulation, {.trials = is_slow ? games_of_players : games_of_flowcharts,
                            .seed = chance::evaluation_seed,
                            .threads = 1});
  Evaluation evaluation{.intervals = forecast.wins};
  for (const Faction faction : all_factions) {
    evaluation.wins[faction] = forecast.wins[faction].value;
    evaluation.totals[faction] = forecast.total[faction].mean.value;
  }
  return evaluation;
}

// The evaluator knows no half-played turn, so the players finish the card a few times.
std::vector<Outlook> outlooks_of(const Simulation& simulation) {
  const Seating seating = lineup_of(simulation).seating();
  State state = simulation.position;
  if (state.calendar.game_over) {
    return {outlook_at_end(state, ending_of_finished(seated_game(state, seating)).winner)};
  }
  if (!simulation.half_played) {
    swap_in_winter_quarters(state.calendar);
    end_card_if_done(state);
    return {Judge(simulation.evaluator).with_check(state, seating)};
  }
  std::vector<Outlook> outlooks(playings_of_card);
  for (std::uint64_t game = 0; Outlook & outlook : outlooks) {
    outlook = play_short_game(simulation, {chance::evaluation_seed, game++}, 1).outlook;
  }
  return outlooks;
}

}  // namespace

bool is_played_out(const Simulation& simulation) {
  const Calendar& calendar = simulation.position.calendar;
  return !calendar.game_over &&
         (calendar.year == calendar.last_year || !lineup_of(simulation).is_known_to_evaluator());
}

Evaluation evaluate(const Simulation& simulation) {
  if (is_played_out(simulation)) return played_out(simulation);
  const std::vector<Outlook> outlooks = outlooks_of(simulation);
  Evaluation mean;
  for (const Faction faction : all_factions) {
    for (const Outlook& outlook : outlooks) {
      mean.wins[faction] += double{outlook.wins[faction]} / outlooks.size();
      mean.totals[faction] += double{outlook.total(faction)} / outlooks.size();
    }
    const bool is_settled = mean.wins[faction] == 0 || mean.wins[faction] == 1;
    mean.intervals[faction] =
        with_evaluator_error(chance::exactly(mean.wins[faction]), is_settled ? 0 : 1);
  }
  return mean;
}

Evaluation Evaluator::evaluate(const State& state, FactionSet non_players, Solo solo) const {
  Simulation simulation{.position = state, .solo = solo, .evaluator = *this};
  for (const Faction faction : non_players) simulation.play[faction] = Play::non_player;
  return liberty::evaluate(simulation);
}

}  // namespace coinsim::liberty
