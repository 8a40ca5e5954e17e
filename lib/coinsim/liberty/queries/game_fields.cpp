#include "coinsim/liberty/queries/game_fields.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/sequence/sequence.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {

State at_event(State state, std::optional<Card> card) {
  Calendar& calendar = state.calendar;
  if (calendar.game_over) throw InputError("position: the game is over");
  if (is_winter_quarters(calendar.current) || is_winter_quarters(calendar.next)) {
    throw InputError("position: Winter Quarters is showing, so no faction has a turn");
  }
  if (calendar.current == Card::none) {
    calendar.current = card.value_or(calendar.next);
    if (calendar.next == calendar.current) calendar.next = Card::none;
  }
  if (calendar.current == Card::none) {
    throw InputError("card: the position names no current card; give --card");
  }
  if (card.value_or(calendar.current) != calendar.current) {
    throw InputError(
        fmt::format("card: the position's current card is {}", number_of(calendar.current)));
  }
  if (!could_be_dealt(calendar)) throw InputError("card: Winter Quarters must come next (2.1)");
  check_position(state);
  return state;
}

State PositionInput::edited() const { return settings.empty() ? State(*position) : at_rest(); }

State PositionInput::at_rest() const {
  if (position->half_played()) {
    throw InputError(
        "position: the record stops part way through a turn or Winter Quarters; finish that first");
  }
  return edit_position(*position, settings);
}

std::vector<State> PositionInput::starts() const {
  if (position) {
    check_simulation({at_rest()});
    return {at_rest()};
  }
  std::vector<State> all;
  for (const char* scenario : {"1775", "1776", "1778"}) {
    all.emplace_back(load_position(scenario)).rules = rules_from(settings);
  }
  return all;
}

GameHistory PositionInput::open_history() const {
  if (!position->game) return GameHistory({.start = edited()});
  if (settings.empty()) return position->game->open;
  Heading heading = position->game->open.heading();
  heading.start = edited();
  return GameHistory(heading);
}

Simulation PositionInput::games_of(const Lineup& lineup, std::optional<Card> card) const {
  if (card) return lineup.from(at_event(at_rest(), card));
  const Simulation games = lineup.from(edited());
  return position->half_played() ? starting_at({position->game->closed.card_steps()}, games)
                                 : games;
}

Simulation SimulationInput::simulation() const {
  Simulation made = games_of(lineup());
  made.reduce_variance = reduce_variance;
  made.truncate = truncate.value_or(0);
  for (const auto card : ban) made.banned.set(card);
  made.position.calendar.period_events =
      period_events.value_or(made.position.calendar.period_events);
  return made;
}

std::string SimulationInput::evaluator_note() const {
  return anyone_searches(lineup().play) ? training_note(evaluator, edited()) : "";
}

void seat_players(SimulationInput& in) {
  const Lineup lineup = in.lineup();
  for (const Faction faction : all_factions) in.play[faction] = lineup.play[faction];
  in.games = usual_games(lineup, in.games);
}

std::string truncation_note(const SimulationInput& in) {
  if (!in.truncate) return {};
  if (!in.lineup().is_known_to_evaluator()) {
    return "The games are played whole, since the evaluator cannot judge them for these players.";
  }
  return fmt::format("The evaluator judges each game after {}. The intervals allow for its error.",
                     text::counted(*in.truncate, "more card"));
}

std::pair<State, Faction> TurnInput::turn() const {
  State state = at_event(at_rest(), card);
  while (const auto next = faction_to_act(state)) {
    if (faction.value_or(*next) == *next) return {state, *next};
    state.sequence.passed |= *next;
  }
  if (!faction) throw InputError("position: no faction is left to act on this card (2.3)");
  throw InputError(
      fmt::format("faction: the {} are not Eligible to act on this card (2.3.1)", title(*faction)));
}

std::optional<State> TurnInput::at_winter_quarters() const {
  State state = at_rest();
  Calendar& calendar = state.calendar;
  swap_in_winter_quarters(calendar);
  if (!is_winter_quarters(calendar.current) || calendar.game_over || card || faction) return {};
  return state;
}

std::string TurnInput::assumption() const {
  const Calendar calendar = at_rest().calendar;
  if (is_winter_quarters(calendar.current) || is_winter_quarters(calendar.next)) return {};
  const FactionSet skipped = turn().first.sequence.passed - position->sequence.passed;
  if (!skipped) return {};
  return fmt::format("Assumes that {}, ahead on the card, have passed and have their Resources.",
                     the_factions(skipped));
}

std::string wins_column(Faction faction) { return fmt::format("p_{}_wins", name(faction)); }

std::string margins_line(const Score& score) {
  std::string line =
      fmt::format("{:>5}{:>5}{:>5}{:>5}", score.support, score.opposition, score.cbc, score.crc);
  for (const Faction faction : all_factions) {
    const Margins own = margins(score, faction);
    line += fmt::format("  {:>+3} {:>+3}", own.first(), own.second);
  }
  return line;
}

void add_solo_result(query::Row& row, const std::optional<SoloResult>& result) {
  if (!result) return row.resize(row.size() + 2);
  row.insert(row.end(), {std::string(name(result->outcome)), result->margin});
}

void add_score(std::vector<query::Column>& columns) {
  columns.insert(
      columns.end(),
      {{"support"}, {"opposition"}, {"cbc"}, {"crc"}, {"patriot_forts"}, {"villages"}, {"treaty"}});
}

void add_score(query::Row& row, const Score& s) {
  row.insert(row.end(),
             {s.support, s.opposition, s.cbc, s.crc, s.patriot_forts, s.villages, s.treaty});
}

void add_tracks(std::vector<query::Column>& columns) {
  add_score(columns);
  for (const Faction faction : all_factions) {
    for (const char* track : {"margin_1", "margin_2", "total", "resources"}) {
      columns.push_back({fmt::format("{}_{}", name(faction), track)});
    }
  }
  columns.push_back({"fni"});
}

void add_tracks(query::Row& row, const State& state) {
  const Score score = score_of(state);
  add_score(row, score);
  for (const Faction faction : all_factions) {
    const Margins own = margins(score, faction);
    row.insert(row.end(), {own.first(), own.second, own.total(), state.resources[faction]});
  }
  row.emplace_back(state.fni());
}

}  // namespace coinsim::liberty
