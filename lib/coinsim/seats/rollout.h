// Internal. One game of a simulation, set up and ready to play.
#pragma once

#include "coinsim/seats/lineup.h"
#include "coinsim/seats/turn_plan.h"

namespace coinsim::seats {

// How the first card of each game goes.
template <class V>
struct HalfPlayed {
  CardSteps<V> so_far;
  std::vector<Step<V>> plan;  // a faction's next steps, if they are given
  // For the rest of the card, if not the simulation's.
  std::optional<typename V::FactionSet> non_players;
};

// The simulation, from that moment.
template <class V>
Simulation<V> starting_at(std::type_identity_t<HalfPlayed<V>> moment, Simulation<V> simulation) {
  simulation.position = moment.so_far.start;
  simulation.half_played = std::make_shared<const HalfPlayed<V>>(std::move(moment));
  return simulation;
}

// Games from where this one stands, between its players or their stand-ins.
template <class V>
Simulation<V> simulation_of(const GameHistory<V>& history) {
  const auto games = lineup_of(history.heading()).with_stand_ins().from(history.state_at_rest());
  return history.at_rest() ? games : starting_at({history.card_steps()}, games);
}

// Throws InputError if games cannot be played from here.
template <class V>
void check_simulation(const Simulation<V>& simulation) {
  for (const auto faction : V::seats) check_player<V>(simulation.play[faction]);
  solo_rule(simulation.solo, simulation.non_players());
  check_position(simulation.position);
  const auto& calendar = simulation.position.calendar;
  if (calendar.game_over) {
    throw InputError("position: the game is over; `coinsim victory` scores it");
  }
  if (const std::string why = why_not_without(calendar, simulation.banned); !why.empty()) {
    throw InputError("ban: " + why);
  }
  if (simulation.truncate < 0) throw InputError("truncate: must be a count of cards");
}

template <class V>
class Rollout {
 public:
  using State = typename V::State;
  using GameResult = typename V::GameResult;

  Rollout(const Simulation<V>& simulation, RandomStreams streams)
      : game(simulation.position),
        deck(game.state.calendar, streams.deck(), simulation.banned),
        streams_(streams),
        seats_(lineup_of(simulation), streams),
        half_played_(simulation.half_played.get()),
        chronicle_(game.state) {
    take_seats();
    seats_.keep_steps(game);
    game.non_players = simulation.non_players();
    game.solo = solo_rule(simulation.solo, game.non_players);
  }
  Rollout(const Rollout&) = delete;
  Rollout& operator=(const Rollout&) = delete;

  typename V::Game game;
  typename V::Deck deck;

  // Plays one card, and gives the result if that ends the game. `before_card` sees the state as the
  // card is turned.
  std::optional<GameResult> next_card(const auto& before_card) {
    begin_card(game, deck, streams_);
    before_card(std::as_const(game.state));
    const auto ending = half_played_ != nullptr ? finish_first_card() : play_card(game);
    chronicle_.add_card(game.state);
    return ending ? std::optional(chronicle_.result(game.state, *ending)) : std::nullopt;
  }
  std::optional<GameResult> next_card() {
    return next_card([](const State&) {});
  }

  // Between cards: the result if this one, which ends the game, came now. The game is left as it
  // was.
  GameResult result_with(typename V::Card last) {
    const auto before = std::pair(game, chronicle_);
    game.observer = nullptr;
    game.state.calendar.current = last;
    const GameResult result = next_card().value();
    std::tie(game, chronicle_) = before;
    return result;
  }

  // To the end.
  GameResult play(const auto& before_card) {
    for (;;) {
      if (const auto result = next_card(before_card)) return *result;
    }
  }
  GameResult play() {
    return play([](const State&) {});
  }

 private:
  std::optional<typename V::Ending> finish_first_card() {
    const auto& [so_far, plan, non_players] = *std::exchange(half_played_, nullptr);
    const auto later = std::exchange(game.non_players, non_players.value_or(game.non_players));
    const auto ending = finish_card<V>(game, so_far, plan, seats_);
    game.non_players = later;
    take_seats();
    return ending;
  }

  void take_seats() {
    for (const auto faction : V::factions) game.players[faction] = &seats_[faction];
    game.dice.table = nullptr;
  }

  RandomStreams streams_;
  typename V::BuiltInSeats seats_;
  const HalfPlayed<V>* half_played_;
  typename V::Chronicle chronicle_;
};

// Trials count from 0, and games from 1.
constexpr RandomStreams streams_of_trial(const sim::Plan& plan, std::int64_t trial) {
  return {plan.seed, static_cast<std::uint64_t>(trial + 1)};
}

// For a tally laid out in rows of four counters, one for each faction.
constexpr std::size_t faction_counter(std::size_t row, auto faction) {
  return 4 * row + index(faction);
}

// Games that a thread takes at a time.
template <class V>
std::int64_t block_size(const Simulation<V>& simulation) {
  const auto is_slow = [](Play play) { return play == Play::advised || searches(play); };
  return std::ranges::any_of(simulation.play.values, is_slow) || simulation.reduces_variance() ? 1
                                                                                               : 32;
}

}  // namespace coinsim::seats
