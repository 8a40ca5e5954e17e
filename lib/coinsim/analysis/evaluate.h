// Internal. Chances at once, for any table and any moment.
#pragma once

#include "coinsim/analysis/forecast.h"
#include "coinsim/chance/ranges.h"
#include "coinsim/io/input.h"
#include "coinsim/learn/weights.h"

namespace coinsim::analysis {

// The network cannot foresee the close turns that end a game, nor players that it does not know. So
// for those `evaluate` plays a few games. They are the same each time, and so is its answer.
template <class V>
bool is_played_out(const Simulation<V>& simulation) {
  const State<V>& state = simulation.position;
  return !state.calendar.game_over &&
         (V::Analysis::is_late(state) || !simulation.is_known_to_evaluator());
}

template <class V>
Evaluation<V> played_out(Simulation<V> simulation) {
  const bool is_slow = anyone_searches(simulation.play);
  simulation.reduce_variance = is_slow;
  const auto forecast = simulate(
      simulation, {.trials = is_slow ? 40 : 400, .seed = chance::evaluation_seed, .threads = 1});
  Evaluation<V> evaluation{.intervals = forecast.wins};
  for (const auto faction : V::seats) {
    evaluation.wins[faction] = forecast.wins[faction].value;
    evaluation.totals[faction] = forecast.total[faction].mean.value;
  }
  return evaluation;
}

// The evaluator knows no half-played turn, so the players finish the card a few times.
template <class V>
std::vector<Outlook<V>> outlooks_of(const Simulation<V>& simulation) {
  constexpr int playings_of_card = 32;
  const Seating<V> seating = lineup_of(simulation).seating();
  State<V> state = simulation.position;
  if (state.calendar.game_over) {
    return {outlook_at_end<V>(state, ending_of_finished(seated_game(state, seating)).winner)};
  }
  if (!simulation.half_played) {
    if (V::jumps_ahead(state.calendar.next)) std::swap(state.calendar.current, state.calendar.next);
    end_card_if_done(state);
    return {Judge<V>(simulation.evaluator).with_check(state, seating)};
  }
  std::vector<Outlook<V>> outlooks(playings_of_card);
  for (std::uint64_t game = 0; Outlook<V> & outlook : outlooks) {
    outlook = play_short_game(simulation, {chance::evaluation_seed, game++}, 1).outlook;
  }
  return outlooks;
}

template <class V>
Evaluation<V> evaluate(const Simulation<V>& simulation) {
  if (is_played_out(simulation)) return played_out(simulation);
  const std::vector<Outlook<V>> outlooks = outlooks_of(simulation);
  Evaluation<V> mean;
  for (const auto faction : V::seats) {
    for (const Outlook<V>& outlook : outlooks) {
      mean.wins[faction] += double{outlook.wins[faction]} / outlooks.size();
      mean.totals[faction] += double{outlook.total(faction)} / outlooks.size();
    }
    const bool is_settled = mean.wins[faction] == 0 || mean.wins[faction] == 1;
    mean.intervals[faction] =
        with_evaluator_error<V>(chance::exactly(mean.wins[faction]), is_settled ? 0 : 1);
  }
  return mean;
}

}  // namespace coinsim::analysis

namespace coinsim::seats {

template <class V>
Evaluator<V> Evaluator<V>::load(const std::string& path) {
  return Evaluator(std::make_shared<const learn::Weights>(learn::parse_weights(
      io::read_bytes(path, learn::largest_weights_file), V::Search::shape(), path)));
}

template <class V>
const learn::Weights& Evaluator<V>::weights() const {
  if (weights_) return *weights_;
  static const learn::Weights built_in = learn::parse_weights(
      V::Search::built_in_weights(), V::Search::shape(), "the built-in weights");
  return built_in;
}

template <class V>
const std::string& Evaluator<V>::label() const {
  return weights().label;
}

template <class V>
Evaluation<V> Evaluator<V>::evaluate(const typename V::State& state,
                                     typename V::FactionSet non_players,
                                     typename V::Solo solo) const {
  Simulation<V> simulation{.position = state, .solo = solo, .evaluator = *this};
  for (const auto faction : non_players) simulation.play[faction] = Play::non_player;
  return analysis::evaluate(simulation);
}

}  // namespace coinsim::seats
