// Internal. Fields that the queries about whole games share.
#pragma once

#include "coinsim/liberty/notation/positions/keys.h"
#include "coinsim/liberty/players/search/trained_rules.h"
#include "coinsim/liberty/queries/fields.h"
#include "coinsim/liberty/simulate.h"
#include "coinsim/query/fields/declare.h"

namespace coinsim::liberty {

struct PositionInput {
  SharedPosition position;
  query::Settings settings;

  // In the middle of a turn, the board as it stands.
  State edited() const;
  // Throws InputError in the middle of a turn or of Winter Quarters.
  State at_rest() const;
  // The game at its first open choice.
  GameHistory open_history() const;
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

// For a std::optional<Solo> member.
template <class Input, class Result>
void declare_solo(query::Declare<Input, Result>& q, auto at, const std::string& by_default) {
  q.choice("solo", at, {"no", "yes", "hard"},
           "One-Player Victory (8.8), and hard for its Difficulty Option; by default " + by_default)
      .optional();
}

// A file of weights, or "built-in".
Evaluator read_evaluator(const std::string& path);

template <class Input, class Result>
void declare_weights(query::Declare<Input, Result>& q, auto at) {
  q.parsed("weights", at, read_evaluator, "a file from `train`, in place of the built-in weights")
      .called("FILE");
}

inline std::vector<query::Word> player_words() {
  return words_for(EnumSet<Play>::range(Play::non_player, Play::strong));
}

// Says that 8.8 applies and to whom, or nothing.
std::string solo_note(Solo solo, FactionSet non_players);

// Fewer than `most` with a seat that searches, so that the answer comes within a minute or so.
std::int64_t usual_games(const PerFaction<Play>& play, std::int64_t most);

struct SimulationInput : PositionInput {
  std::int64_t games = 20'000;
  PerFaction<Play> play;
  std::optional<Play> all;
  std::optional<Solo> solo;
  std::optional<bool> period_events;
  query::Integers ban;
  Evaluator evaluator;
  std::optional<bool> reduce_variance;
  std::optional<int> truncate;

  Simulation simulation() const;
  // As `training_note`, if any seat uses the evaluator.
  std::string evaluator_note() const;
};

// Fills the seats that are left to --all, and suits the default count of games to the players.
void seat_players(SimulationInput& in);

// "Assumes that the rulebook's non-players (chapter 8) play every faction. ..."
std::string whose_play(const PerFaction<Play>& play = {});

template <class Input, class Result>
void declare_simulation(query::Declare<Input, Result>& q) {
  declare_position(q);
  q.trials("games", &SimulationInput::games,
           "how many games to play; by default 1,000 with `quick`, and 100 with `strong`");
  const std::vector<query::Word> players = player_words();
  for (const Faction faction : all_factions) {
    q.choice(
        std::string(name(faction)),
        [faction](SimulationInput & in) -> auto& { return in.play[faction]; }, players,
        "who plays the " + title(faction));
  }
  q.choice("all", &SimulationInput::all, players, "who plays each faction that is not given")
      .optional();
  q.prepare(seat_players);
  declare_weights(q, &SimulationInput::evaluator);
  declare_solo(q, &SimulationInput::solo, "yes if just one faction plays by a player's rules");
  q.yes_no("period_events", &SimulationInput::period_events, "deal the deck by Period (2.1)");
  q.integers("ban", &SimulationInput::ban, 1, index(Card::last_event),
             "an Event to leave out of the deck, or several together, as in 24+28");
  q.top_note([](const SimulationInput& in) { return whose_play(in.play); });
  q.note([](const SimulationInput& in) { return in.evaluator_note(); });
  q.note([](const SimulationInput& in) {
    const FactionSet non_players = Simulation{.play = in.play}.non_players();
    return solo_note(solo_rule(in.solo, non_players), non_players);
  });
}

std::string truncation_note(int cards);

inline constexpr const char* variance_note =
    "Each game's luck is taken off its result. That narrows the chances to win, and does not bias "
    "them.";

template <class Input, class Result>
void declare_variance(query::Declare<Input, Result>& q) {
  q.yes_no(
      "reduce_variance", &SimulationInput::reduce_variance,
      "take each game's luck off its result; by default yes with `quick` or `strong`, unless solo");
  q.result_note([](const SimulationInput& in) {
    return Simulation{.play = in.play, .solo = in.solo, .reduce_variance = in.reduce_variance}
                   .reduces_variance()
               ? variance_note
               : "";
  });
  q.integer("truncate", &SimulationInput::truncate, 1, 100,
            "let the evaluator judge each game after so many cards, unless its end is near")
      .optional();
  q.result_note(
      [](const SimulationInput& in) { return in.truncate ? truncation_note(*in.truncate) : ""; });
}

// With an Event current: `card`, or else the one on deck.
State at_event(State state, std::optional<Card> card);

// A faction's turn on a card.
struct TurnInput : PositionInput {
  std::optional<Card> card;
  std::optional<Faction> faction;
  std::optional<Solo> solo;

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
            "the current card, where the position names none");
  q.choice("faction", &TurnInput::faction, words_for(all_factions), "by default, whose turn it is");
  declare_solo(q, &TurnInput::solo, "yes if just one faction plays by a player's rules");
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
