// Internal. The position that a query about whole games starts from.
#pragma once

#include <climits>

#include "coinsim/io/output.h"
#include "coinsim/io/picture.h"
#include "coinsim/query/fields/declare.h"
#include "coinsim/seats/rollout.h"

namespace coinsim::game_queries {

using namespace seats;

// The words of a choice among these enumerators.
template <class Enum, class Bits>
std::vector<query::Word> words_for(EnumSet<Enum, Bits> choices) {
  std::vector<query::Word> words;
  for (const Enum choice : choices) words.emplace_back(text::name(choice), choice);
  return words;
}

// For Field::respelled: cards' titles, with + or commas between.
template <class V>
std::string card_numbers(std::string_view typed) {
  const std::string words = text::slug(typed, '-');
  if (std::ranges::none_of(words, [](char c) { return c >= 'a' && c <= 'z'; }) ||
      text::to_number(typed)) {
    return std::string(typed);
  }
  const std::size_t end = typed.find_first_of("+,");
  if (end == std::string_view::npos || cards_titled<V>(words).size() == 1) {
    return std::to_string(index(card_named<V>(words)));
  }
  // A comma may be within a title, so the list is cut at a + first.
  const std::size_t cut = typed.find('+') == std::string_view::npos ? end : typed.find('+');
  return card_numbers<V>(typed.substr(0, cut)) + typed[cut] +
         card_numbers<V>(typed.substr(cut + 1));
}

// "1775, 1776, 1778, a position file or a saved game"
template <class V>
std::string position_sources() {
  return fmt::format("{}, a position file or a saved game", fmt::join(V::scenarios, ", "));
}

// A scenario, a position file, or the end of a record.
template <class V>
struct GivenPosition : V::State {
  struct Game {
    GameHistory<V> open;    // at the first choice after the last step
    GameHistory<V> closed;  // after the defaults that follow it
  };

  std::optional<Game> game;
  std::string source;  // a record's file name

  bool half_played() const { return game && !game->closed.at_rest(); }
};

template <class V>
GivenPosition<V> end_of(const GameHistory<V>& open) {
  const GameHistory<V> closed = close(open);
  return {closed.at_rest() ? closed.state_at_rest() : closed.state(), {{open, closed}}};
}

// A position that a query may do without, and that is cheap to copy into every row.
template <class V>
using SharedPosition = std::shared_ptr<const GivenPosition<V>>;

template <class V>
SharedPosition<V> share_position(const std::string& source) {
  const auto shared = [](GivenPosition<V> given) {
    return std::make_shared<const GivenPosition<V>>(std::move(given));
  };
  std::error_code unreadable;
  if (std::ranges::count(V::scenarios, source) > 0 ||
      (source != "-" && !std::filesystem::exists(source, unreadable))) {
    return shared({V::Notation::load(source)});
  }
  const std::string text = io::read_text(source);
  if (!source.ends_with(".game") && !is_record(text)) {
    // --save-position may replace the position that it started from, but never a record.
    if (auto* files = io::Transaction::current()) files->allow_update(source);
    return shared({V::Notation::parse(text, source)});
  }
  GivenPosition<V> end = end_of(history_of(parse_record<V>(text, source)));
  end.source = std::filesystem::path(source).filename().string();
  return shared(std::move(end));
}

// With an Event current: `card`, or else the one on deck.
template <class V>
typename V::State at_event(typename V::State state, std::optional<typename V::Card> card) {
  constexpr auto none = V::Card::none;
  auto& calendar = state.calendar;
  if (calendar.game_over) throw InputError("position: the game is over");
  if (starts_round(calendar.current == none ? calendar.next : calendar.current) ||
      V::jumps_ahead(calendar.next)) {
    throw InputError(fmt::format("position: {} is showing, so no faction has a turn", V::round));
  }
  if (calendar.current == none) {
    calendar.current = card.value_or(calendar.next);
    if (calendar.next == calendar.current) calendar.next = none;
  }
  if (calendar.current == none) {
    throw InputError(
        "card: no card is showing in this position. Say which is in play, as in --card 28");
  }
  if (card.value_or(calendar.current) != calendar.current) {
    throw InputError(
        fmt::format("card: the position's current card is {}", index(calendar.current)));
  }
  if (!could_be_dealt(calendar)) {
    throw InputError(fmt::format("card: {} must come next (2.1)", V::round));
  }
  check_position(state);
  return state;
}

template <class V>
struct PositionInput {
  using State = typename V::State;

  SharedPosition<V> position;
  query::Settings settings;

  // In the middle of a turn, the board as it stands.
  State edited() const { return settings.empty() ? State(*position) : at_rest(); }

  // Throws InputError in the middle of a turn or of a Round.
  State at_rest() const {
    if (position->half_played()) {
      throw InputError(fmt::format(
          "position: the record stops part way through a turn or {}; finish that first", V::round));
    }
    return edit_position(*position, settings);
  }

  // The game at its first open choice.
  GameHistory<V> open_history() const {
    if (!position->game) return GameHistory<V>({.start = edited()});
    if (settings.empty()) return position->game->open;
    Heading<V> heading = position->game->open.heading();
    heading.start = edited();
    return GameHistory<V>(heading);
  }

  // Games from here, with `card` current if it is given.
  Simulation<V> games_of(const Lineup<V>& lineup, std::optional<typename V::Card> card = {}) const {
    if (card) return lineup.from(at_event<V>(at_rest(), card));
    const Simulation<V> games = lineup.from(edited());
    return position->half_played() ? starting_at({position->game->closed.card_steps()}, games)
                                   : games;
  }
};

// --set, for the keys of a position file. Its reader knows their bounds, and a sweep may pass them.
template <class V>
void declare_settings(auto& q, auto at, const std::string& help) {
  q.settings(at, INT_MIN, INT_MAX, help, V::Queries::plain_keys());
  q.setting_names(V::Queries::number_keys);
  q.refine_settings(V::Queries::refine_setting);
}

template <class V>
void declare_position(auto& q) {
  q.parsed("position", &PositionInput<V>::position, share_position<V>, position_sources<V>())
      .called("FILE")
      .positional()
      .required();
  declare_settings<V>(q, &PositionInput<V>::settings,
                      fmt::format("change the position, as in {}", V::Queries::some_settings));
}

// --map, for a std::string member.
void declare_map(auto& q, auto at, const std::string& what) {
  q.parsed("map", at, io::picture_name, "also draw " + what + ", as SVG, PNG or PDF")
      .whole()
      .called("FILE")
      .destination();
}

// Does nothing if no file is named.
void write_map(const std::string& path, const auto&... board) {
  if (!path.empty()) io::write_file(path, io::picture_bytes(map_svg(board...), path));
}

// A faction's turn on a card.
template <class V>
struct TurnInput : PositionInput<V> {
  using State = typename V::State;

  std::optional<typename V::Card> card;
  std::optional<typename V::Faction> faction;

  // The position with the card current and the faction to act, as if those ahead of it had passed.
  std::pair<State, typename V::Faction> turn() const {
    State state = at_event<V>(this->at_rest(), card);
    while (const auto next = faction_to_act(state)) {
      if (faction.value_or(*next) == *next) return {state, *next};
      state.sequence.passed |= *next;
    }
    if (!faction) throw InputError("position: no faction is left to act on this card (2.3)");
    throw InputError(fmt::format("faction: the {} are not Eligible to act on this card (2.3.1)",
                                 title(*faction)));
  }

  // The position with a Round's card current, if that is the card to play; and the same unless a
  // faction's turn is asked about.
  std::optional<State> showing_round() const {
    State state = this->at_rest();
    auto& calendar = state.calendar;
    if (calendar.current == V::Card::none || V::jumps_ahead(calendar.next)) {
      std::swap(calendar.current, calendar.next);
    }
    if (!starts_round(calendar.current) || calendar.game_over || card) return {};
    return state;
  }
  std::optional<State> at_round() const { return faction ? std::nullopt : showing_round(); }

  // Says who is taken to have passed, if anyone.
  std::string assumption() const {
    if (showing_round()) return {};
    const auto skipped = turn().first.sequence.passed - this->position->sequence.passed;
    if (!skipped) return {};
    return fmt::format("Assumes that {}, ahead on the card, have passed and have their Resources.",
                       the_factions(skipped));
  }
};

template <class V>
void declare_card(auto& q, auto at) {
  q.integer("card", at, 1, index(V::Card::last_event),
            "the current card, where the position names none")
      .respelled(card_numbers<V>);
}

template <class V>
void declare_turn(auto& q) {
  declare_position<V>(q);
  declare_card<V>(q, &TurnInput<V>::card);
  q.choice("faction", &TurnInput<V>::faction, words_for(V::seats), "by default, whose turn it is");
}

}  // namespace coinsim::game_queries
