#include "coinsim/liberty/players/seats/rollout.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/players/search/next_turn.h"
#include "coinsim/liberty/rules/board/cards.h"

namespace coinsim::liberty {

bool Simulation::reduces_variance() const {
  // Under 8.8 the lone player's stalemates and victories, which are plain counts, would no longer
  // add up to its wins.
  return reduce_variance.value_or(anyone_searches(play) &&
                                  solo_rule(solo, non_players()) == Solo::no);
}

bool Simulation::truncates() const {
  return truncate > 0 && lineup_of(*this).is_known_to_evaluator();
}

void check_simulation(const Simulation& simulation) {
  solo_rule(simulation.solo, simulation.non_players());
  check_position(simulation.position);
  const Calendar& calendar = simulation.position.calendar;
  if (calendar.game_over) {
    throw InputError("position: the game is over; `coinsim victory` scores it");
  }
  if (const std::string why = why_not_without(calendar, simulation.banned); !why.empty()) {
    throw InputError("ban: " + why);
  }
  if (simulation.truncate < 0) throw InputError("truncate: must be a count of cards");
}

Rollout::Rollout(const Simulation& simulation, RandomStreams streams)
    : game(simulation.position),
      deck(game.state.calendar, streams.deck(), simulation.banned),
      streams_(streams),
      seats_(lineup_of(simulation), streams),
      half_played_(simulation.half_played.get()) {
  take_seats();
  seats_.keep_steps(game);
  game.non_players = simulation.non_players();
  game.solo = solo_rule(simulation.solo, game.non_players);
}

std::optional<GameResult> Rollout::play_turned_card() {
  const bool had_treaty = game.state.treaty;
  const auto ending = half_played_ != nullptr ? finish_card() : play_card(game);
  const int year = century + game.state.calendar.year;
  ++cards_;
  if (game.state.treaty && !had_treaty) treaty_year_ = year;
  if (!ending) return std::nullopt;
  return GameResult{ending->winner, ending->by_check,     cards_,      year,
                    treaty_year_,   score_of(game.state), ending->solo};
}

GameResult Rollout::result_with(Card winter) {
  const Game before = game;
  game.observer = nullptr;
  game.state.calendar.current = winter;
  const GameResult result = next_card().value();
  game = before;
  --cards_;
  return result;
}

void Rollout::take_seats() {
  for (const Faction faction : all_factions) game.players[faction] = &seats_[faction];
  game.dice.table = nullptr;
}

std::optional<Ending> Rollout::finish_card() {
  const auto& [so_far, plan, non_players] = *std::exchange(half_played_, nullptr);
  const FactionSet later = std::exchange(game.non_players, non_players.value_or(game.non_players));
  const auto ending = liberty::finish_card(game, so_far, plan, seats_);
  game.non_players = later;
  take_seats();
  return ending;
}

std::int64_t block_size(const Simulation& simulation) {
  const auto is_slow = [](Play play) { return play == Play::advised || searches(play); };
  return std::ranges::any_of(simulation.play.values, is_slow) || simulation.reduces_variance() ? 1
                                                                                               : 32;
}

}  // namespace coinsim::liberty
