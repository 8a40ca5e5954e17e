#include "coinsim/io/input.h"
#include "coinsim/learn/weights.h"
#include "coinsim/liberty/players/search/judge.h"

namespace coinsim::liberty {
namespace {

constexpr std::string_view built_in_weights =
#include "weights/liberty.weights.inc"
    ;

}  // namespace

Evaluator Evaluator::load(const std::string& path) {
  return Evaluator(std::make_shared<const learn::Weights>(
      learn::parse_weights(io::read_bytes(path, io::megabyte), network_shape(), path)));
}

const learn::Weights& Evaluator::weights() const {
  if (weights_) return *weights_;
  static const learn::Weights built_in =
      learn::parse_weights(built_in_weights, network_shape(), "the built-in weights");
  return built_in;
}

const std::string& Evaluator::label() const { return weights().label; }

Evaluation Evaluator::evaluate(const State& state, FactionSet non_players, Solo solo) const {
  Game game = seated_game(state, {non_players, solo});
  swap_in_winter_quarters(game.state.calendar);
  end_card_if_done(game.state);
  const Outlook outlook = state.calendar.game_over
                              ? outlook_at_end(state, ending_of_finished(game).winner)
                              : Judge(*this).with_check(game.state, {non_players, solo});
  Evaluation evaluation;
  for (const Faction faction : all_factions) {
    evaluation.wins[faction] = outlook.wins[faction];
    evaluation.totals[faction] = outlook.total(faction);
  }
  return evaluation;
}

}  // namespace coinsim::liberty
