// Internal. Fields that the queries about whole games share.
#pragma once

#include "coinsim/liberty/notation/positions/keys.h"
#include "coinsim/liberty/players/search/trained_rules.h"
#include "coinsim/liberty/queries/players.h"
#include "coinsim/query/fields/declare.h"

namespace coinsim::liberty {

struct PositionInput {
  SharedPosition position;
  query::Settings settings;

  // In the middle of a turn, the board as it stands.
  State edited() const;
  // Throws InputError in the middle of a turn or of Winter Quarters.
  State at_rest() const;
  // That, or with no position the three scenarios.
  std::vector<State> starts() const;
  // The game at its first open choice.
  GameHistory open_history() const;
  // Games from here, with `card` current if it is given.
  Simulation games_of(const Lineup& lineup, std::optional<Card> card = {}) const;
};

template <class Input, class Result>
void declare_position(query::Declare<Input, Result>& q) {
  q.parsed("position", &PositionInput::position, share_position,
           "1775, 1776, 1778, a position file or a record")
      .called("FILE")
      .positional()
      .required();
  declare_settings(q, &PositionInput::settings,
                   "change the position, as in spaces.boston.tories=0..3, leaders.howe=boston or "
                   "rules.victory_lead=8");
}

struct SimulationInput : PositionInput, PlayersInput {
  std::int64_t games = 20'000;
  std::optional<bool> period_events;
  query::Integers ban;
  std::optional<bool> reduce_variance;
  std::optional<int> truncate;

  Lineup lineup() const { return lineup_for(*position); }
  Simulation simulation() const;
  // As `training_note`, if any seat uses the evaluator.
  std::string evaluator_note() const;
};

// Names the player in every seat, and suits the default count of games to them.
void seat_players(SimulationInput& in);

template <class Input, class Result>
void declare_simulation(query::Declare<Input, Result>& q) {
  declare_position(q);
  q.trials("games", &SimulationInput::games,
           "how many games to play; by default a twentieth of this with `quick`, and a tenth of "
           "that with `strong`");
  declare_players(q, SeatColumns::always);
  q.prepare(seat_players);
  q.yes_no("period_events", &SimulationInput::period_events, "deal the deck by Period (2.1)");
  q.integers("ban", &SimulationInput::ban, 1, index(Card::last_event),
             "an Event to leave out of the deck, or several together, as in 24+28")
      .respelled(card_numbers);
  q.top_note([](const SimulationInput& in) { return lineup_note(in.lineup()); });
  q.note([](const SimulationInput& in) { return in.evaluator_note(); });
}

std::string truncation_note(const SimulationInput& in);

template <class Input, class Result>
void declare_variance(query::Declare<Input, Result>& q) {
  q.yes_no(
      "reduce_variance", &SimulationInput::reduce_variance,
      "take each game's luck off its result, which narrows the intervals; by default yes if any "
      "seat searches, unless solo");
  q.integer("truncate", &SimulationInput::truncate, 1, 100,
            "let the evaluator judge each game after so many cards, unless its end is near")
      .optional();
  q.note(truncation_note);
}

inline bool shows_winter_quarters(const Calendar& calendar) {
  return !calendar.game_over &&
         (is_winter_quarters(calendar.current) || is_winter_quarters(calendar.next));
}

// With an Event current: `card`, or else the one on deck.
State at_event(State state, std::optional<Card> card);

// A faction's turn on a card.
struct TurnInput : PositionInput {
  std::optional<Card> card;
  std::optional<Faction> faction;

  // The position with the card current and the faction to act, as if those ahead of it had passed.
  std::pair<State, Faction> turn() const;
  // The position with Winter Quarters current, if that card is showing.
  std::optional<State> at_winter_quarters() const;
  // Says who is taken to have passed, if anyone.
  std::string assumption() const;
};

template <class Input, class Result>
void declare_turn(query::Declare<Input, Result>& q) {
  declare_position(q);
  q.integer("card", &TurnInput::card, 1, index(Card::last_event),
            "the current card, where the position names none")
      .respelled(card_numbers);
  q.choice("faction", &TurnInput::faction, words_for(all_factions), "by default, whose turn it is");
}

// p_british_wins and so on.
std::string wins_column(Faction faction);

// A score and every faction's margins, as part of a line of text under these two headings.
inline constexpr std::string_view margins_caption = "                          margins 1 and 2";
inline constexpr std::string_view margins_header =
    "  Sup  Opp  CBC  CRC  British Patriots   French  Indians";
std::string margins_line(const Score& score);

// The cells of solo_result and solo_margin, which are empty without a result.
void add_solo_result(query::Row& row, const std::optional<SoloResult>& result);

// The inputs of `victory`.
void add_score(std::vector<query::Column>& columns);
void add_score(query::Row& row, const Score& score);

// Those, then each faction's margins and Resources, and FNI.
void add_tracks(std::vector<query::Column>& columns);
void add_tracks(query::Row& row, const State& state);

}  // namespace coinsim::liberty
