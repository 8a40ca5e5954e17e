// Internal. Who plays on. Every query about whole games has these fields, and this one rule for
// them.
#pragma once

#include "coinsim/game_queries/position.h"
#include "coinsim/text/format.h"

namespace coinsim::game_queries {

template <class V>
struct PlayersInput {
  template <class Value>
  using PerFaction = typename V::template PerFaction<Value>;

  PerFaction<std::optional<Play>> play;
  std::optional<Play> all;
  std::optional<typename V::Solo> solo;
  typename V::Evaluator evaluator;
  PerFaction<std::optional<typename V::Evaluator>> seat_evaluators;

  // A seat that neither a flag nor the record names has the usual player. But if one-player victory
  // is asked for, and no record says who the lone player is, it is a non-player.
  Lineup<V> lineup_for(const Heading<V>* record) const {
    Lineup<V> lineup = record != nullptr ? lineup_of(*record) : Lineup<V>{};
    const auto recorded = lineup.non_players();
    if (solo.value_or(V::Solo::no) != V::Solo::no && !recorded) {
      lineup.play = in_every_seat<V>(Play::non_player);
    }
    for (const auto faction : V::seats) {
      lineup.play[faction] = play[faction].value_or(all.value_or(lineup.play[faction]));
    }
    const auto non_players = lineup.non_players();
    const bool is_as_recorded = record != nullptr && non_players == record->non_players;
    return {lineup.play, solo_rule(!solo && is_as_recorded ? record->solo : solo, non_players),
            evaluator, seat_evaluators};
  }
  Lineup<V> lineup_for(const GivenPosition<V>& position) const {
    return lineup_for(position.game ? &position.game->open.heading() : nullptr);
  }
};

// To stand above an answer: whose play it assumes, and that one-player victory applies, if it does.
template <class V>
std::string lineup_note(const Lineup<V>& lineup) {
  std::string note = whose_play(lineup);
  if (lineup.solo == V::Solo::no) return note;
  return note + fmt::format(" {} applies to {}{}.", V::solo_rule_name,
                            the_factions(V::seats - lineup.non_players()),
                            V::Queries::solo_options[index(lineup.solo)]);
}

// The same for an answer that has stand-ins for the slow players.
template <class V>
std::string stand_ins_note(const Lineup<V>& lineup) {
  const Lineup<V> quicker = lineup.with_stand_ins();
  return lineup_note(quicker) +
         (quicker == lineup
              ? ""
              : " `strong` and `advised` are too slow for so many games; `simulate` plays them.");
}

// What the evaluator was not trained for, if any seat uses it.
template <class V>
std::string evaluator_note(const Lineup<V>& lineup, const typename V::State& state) {
  return anyone_searches(lineup.play) ? training_note(lineup.evaluator, state) : "";
}

// Fewer than `most` with a seat that searches, so that the answer comes within a minute or so.
template <class V>
std::int64_t usual_games(const Lineup<V>& lineup, std::int64_t most) {
  if (std::ranges::count(lineup.play.values, Play::strong) > 0) return most / 200;
  return anyone_searches(lineup.play) ? most / 20 : most;
}

// For a std::optional<Solo> member.
template <class V>
void declare_solo(auto& q, auto at, const std::string& by_default) {
  const auto words = text::names<typename V::Solo>();
  q.choice(
       "solo", at, {words.begin(), words.end()},
       fmt::format("{}, {}; by default {}", V::solo_rule_name, V::Queries::solo_help, by_default))
      .optional();
}

// A file of weights, or "built-in".
template <class V>
typename V::Evaluator read_evaluator(const std::string& path) {
  return path == "built-in" ? typename V::Evaluator() : V::Evaluator::load(path);
}

// For an input with the members `evaluator` and `seat_evaluators`.
template <class V, class Input, class Result>
void declare_weights(query::Declare<Input, Result>& q) {
  q.parsed("weights", &Input::evaluator, read_evaluator<V>,
           "a file from `train`, in place of the built-in weights")
      .called("FILE");
  for (const auto faction : V::seats) {
    q.parsed(
         std::string(name(faction)) + "_weights",
         [faction](Input & in) -> auto& { return in.seat_evaluators[faction]; }, read_evaluator<V>,
         "weights for that seat alone; the others are not told")
        .called("FILE");
  }
}

// Whether each row names the players, or only a row for which they are given.
enum class SeatColumns : bool { if_given, always };

template <class V>
void declare_players(auto& q, SeatColumns columns = SeatColumns::if_given) {
  using In = PlayersInput<V>;
  for (const auto faction : V::seats) {
    query::Field& seat = q.choice(
        std::string(name(faction)), [faction](In & in) -> auto& { return in.play[faction]; },
        words_for(V::players), "who plays the " + title(faction));
    if (columns == SeatColumns::if_given) seat.optional();
  }
  q.choice("all", &In::all, words_for(V::players),
           fmt::format("who plays each faction that is not given; by default whoever a record "
                       "names, and otherwise `{}`",
                       name(V::usual_player)))
      .optional();
  declare_solo<V>(
      q, &In::solo,
      "as a record says, or yes if just one faction plays by a player's rules. With it, the seats "
      "that are not given are non-players");
  declare_weights<V>(q);
}

template <class V>
struct SimulationInput : PositionInput<V>, PlayersInput<V> {
  std::int64_t games = 20'000;
  query::Integers ban;
  std::optional<bool> period_events;  // for a game whose deck may be dealt by Period
  std::optional<bool> reduce_variance;
  std::optional<int> truncate;

  Lineup<V> lineup() const { return this->lineup_for(*this->position); }

  Simulation<V> simulation() const {
    Simulation<V> made = this->games_of(lineup());
    made.reduce_variance = reduce_variance;
    made.truncate = truncate.value_or(0);
    for (const auto card : ban) made.banned.set(card);
    if constexpr (requires { made.position.calendar.period_events; }) {
      if (period_events) made.position.calendar.period_events = *period_events;
    }
    return made;
  }

  std::string evaluator_note() const {
    return game_queries::evaluator_note(lineup(), this->edited());
  }

  // Names the player in every seat, and suits the default count of games to them.
  void seat_players() {
    const Lineup<V> seated = lineup();
    for (const auto faction : V::seats) this->play[faction] = seated.play[faction];
    games = usual_games(seated, games);
  }

  std::string truncation_note() const {
    if (!truncate) return {};
    if (!lineup().is_known_to_evaluator()) {
      return "The games are played whole, since the evaluator cannot judge them for these players.";
    }
    return fmt::format(
        "The evaluator judges each game after {}. The intervals allow for its error.",
        text::counted(*truncate, "more card"));
  }
};

template <class V>
void declare_simulation(auto& q) {
  using In = SimulationInput<V>;
  declare_position<V>(q);
  q.trials("games", &In::games,
           "how many games to play; by default a twentieth of this with `quick`, and a tenth of "
           "that with `strong`");
  declare_players<V>(q, SeatColumns::always);
  q.prepare([](In& in) { in.seat_players(); });
  if constexpr (requires(typename V::State state) { state.calendar.period_events; }) {
    q.yes_no("period_events", &In::period_events, "deal the deck by Period (2.1)");
  }
  q.integers("ban", &In::ban, 1, index(V::Card::last_event),
             "an Event to leave out of the deck, or several together, as in 24+28")
      .respelled(card_numbers<V>);
  q.top_note([](const In& in) { return lineup_note(in.lineup()); });
  q.note([](const In& in) { return in.evaluator_note(); });
}

template <class V>
void declare_variance(auto& q) {
  using In = SimulationInput<V>;
  q.yes_no("reduce_variance", &In::reduce_variance,
           "take each game's luck off its result, which narrows the intervals; by default yes if "
           "any seat searches, unless solo");
  q.integer("truncate", &In::truncate, 1, 100,
            "let the evaluator judge each game after so many cards, unless its end is near")
      .optional();
  q.note([](const In& in) { return in.truncation_note(); });
}

// p_british_wins and so on.
std::string wins_column(auto faction) { return fmt::format("p_{}_wins", name(faction)); }

// The cells of solo_result and solo_margin, which are empty without a result.
void add_solo_result(query::Row& row, const auto& result) {
  if (!result) return row.resize(row.size() + 2);
  row.insert(row.end(), {std::string(name(result->outcome)), result->margin});
}

}  // namespace coinsim::game_queries
