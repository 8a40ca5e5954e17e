// Internal. All that a game does by itself: the deal, the dice and the built-in players.
#pragma once

#include "coinsim/record/history.h"
#include "coinsim/record/session.h"
#include "coinsim/sim/cancel.h"

namespace coinsim::record {

// Nothing stands for a person.
template <class V>
using Players = typename V::template PerFaction<std::optional<Play>>;

// Returns those that are then to play by a non-player's rules.
template <class V>
typename V::FactionSet name_players(Heading<V>& heading, const Players<V>& players) {
  typename V::FactionSet non_players;
  for (const auto faction : V::seats) {
    const auto player = players[faction];
    if (player && follows_flowchart(check_player<V>(*player))) non_players |= faction;
    heading.players[faction] = player == Play::non_player ? std::nullopt : player;
  }
  return non_players;
}

// Throws InputError if no game could start so.
template <class V>
Heading<V> heading_of(const SessionSetup<V>& setup) {
  check_position(setup.position);
  Heading<V> heading{.format = V::record_format,
                     .start = setup.position,
                     .seed = setup.seed,
                     .deals_cards = setup.deals_cards,
                     .rolls_dice = setup.rolls_dice,
                     .evaluator = setup.evaluator,
                     .seat_evaluators = setup.seat_evaluators};
  heading.non_players = name_players(heading, setup.players);
  heading.solo = solo_rule(setup.solo, heading.non_players);
  return heading;
}

// Who plays a faction; nothing for a person. The program runs any faction that has no seat.
template <class V>
std::optional<Play> player_of(const Heading<V>& heading, typename V::Faction faction) {
  if (heading.players[faction]) return heading.players[faction];
  const auto run = (heading.non_players - heading.by_hand) | (V::factions - V::seats);
  return run.has(faction) ? std::optional(Play::non_player) : std::nullopt;
}

template <class V>
Players<V> players_of(const Heading<V>& heading) {
  Players<V> players;
  for (const auto faction : V::factions) players[faction] = player_of(heading, faction);
  return players;
}

// Each card is drawn from what the deck could still hold, so no future is kept anywhere.
template <class V>
auto with_cards_dealt(const Heading<V>& heading, auto calendar) {
  const RandomStreams streams{heading.seed.value_or(0),
                              static_cast<std::uint64_t>(calendar.cards_played())};
  typename V::Deck deck(calendar, streams.deck());
  turn_card(calendar, [&] { return deck.draw(); });
  return calendar;
}

template <class V>
void deal(GameHistory<V>& history) {
  const auto dealt = with_cards_dealt(history.heading(), history.state().calendar);
  history.state().calendar.current == V::Card::none ? history.turn(dealt.current, dealt.next)
                                                    : history.take(OnDeck<V>{dealt.next});
}

// The card's dice that have not been rolled yet.
template <class V>
chance::Stream dice_to_come(const GameHistory<V>& history) {
  const CardHistory<V>& card = history.last_card();
  chance::Stream dice =
      RandomStreams{history.heading().seed.value_or(0)}.dice(card.start.calendar.cards_played());
  for (const Step<V>& step : card.steps) {
    if (std::holds_alternative<Rolled>(step)) dice.roll(V::die_sides);
  }
  return dice;
}

// Plays the built-in seats and the dice, and leaves the rest to `people`.
template <class V>
class AutomaticSeats : public AllSeats<V> {
 public:
  AutomaticSeats(const GameHistory<V>& history, const Players<V>& players)
      : seats(lineup_with(history.heading(), players), {history.heading().seed.value_or(0)}),
        players_(players),
        rolls_(history.heading().rolls_dice),
        dice_(dice_to_come(history)) {}

  AllSeats<V>& beside(typename V::Game& game, AllSeats<V>& people) {
    seats.keep_steps(game);
    people_ = &people;
    return *this;
  }

  void act(typename V::Action& action) override { seats_for(action.faction).act(action); }
  Answer answer(typename V::Game& game, const typename V::Question& question) override {
    return seats_for(question.faction).answer(game, question);
  }
  int roll(int sides) override { return rolls_ ? dice_.roll(sides) : people_->roll(sides); }

  typename V::BuiltInSeats seats;

 private:
  AllSeats<V>& seats_for(typename V::Faction faction) {
    return players_[faction] ? seats : *people_;
  }

  Players<V> players_;
  bool rolls_;
  chance::Stream dice_;
  AllSeats<V>* people_ = nullptr;
};

// The first steps of the actions that are under way, the outermost first.
template <class V>
std::vector<std::size_t> open_actions(const CardHistory<V>& card) {
  constexpr typename V::VerbSet last_orders{V::Verb::pass, V::Verb::unshaded, V::Verb::shaded,
                                            V::Verb::done};
  std::vector<std::size_t> openings;
  for (std::size_t at = 0; at < card.steps.size(); ++at) {
    const auto* ordered = std::get_if<Ordered<V>>(&card.steps[at]);
    if (ordered == nullptr) continue;
    if (ordered->opens) openings.push_back(at);
    if (last_orders.has(ordered->order.verb)) openings.pop_back();
  }
  return openings;
}

template <class V>
void play_seats(GameHistory<V>& history, const Players<V>& players) {
  AutomaticSeats<V> automatic(history, players);
  const auto make_seats = [&](typename V::Game& game, AllSeats<V>& halt) -> AllSeats<V>& {
    return automatic.beside(game, halt);
  };
  for (const std::size_t opening : open_actions(history.last_card())) {
    const auto faction = *chooser_of(history.last_card().steps[opening]);
    if (!players[faction] || !follows_flowchart(*players[faction])) continue;
    if (history.play_on(make_seats, {{opening, &automatic.seats[faction]}})) return;
  }
  history.play_on(make_seats);
}

// Goes on, as the heading allows, until a person must choose, turn a card or roll.
template <class V>
void run_on(GameHistory<V>& history, const std::function<void()>& before_each_card = {}) {
  const Heading<V> heading = history.heading();
  while (history.pending().kind != Due::end) {
    sim::throw_if_cancelled();
    const auto& calendar = history.state().calendar;
    const auto faction = history.pending().faction();
    const bool wants_card = calendar.current == V::Card::none || lacks_card_on_deck(calendar) ||
                            (calendar.next == V::Card::none && !starts_round(calendar.current));
    if (heading.deals_cards && wants_card) {
      if (before_each_card) before_each_card();
      deal(history);
    } else if (faction ? player_of(heading, *faction).has_value()
                       : history.pending().kind == Due::die && heading.rolls_dice) {
      play_seats(history, players_of(heading));
    } else {
      return;
    }
  }
}

// The one step that the player, or the game's luck, would take now.
template <class V>
void take_one_step(GameHistory<V>& history, Play player) {
  if (history.pending().kind == Due::die) {
    return history.take(Rolled{dice_to_come(history).roll(V::die_sides)});
  }
  if (!history.pending().faction()) return deal(history);
  Players<V> players = players_of(history.heading());
  players[*history.pending().faction()] = check_player<V>(player);
  const std::size_t known = history.last_card().steps.size();
  play_seats(history, players);
  const auto& steps = history.last_card().steps;
  const auto choice = std::find_if(steps.begin() + known, steps.end(), is_a_choice);
  if (choice != steps.end()) {
    history.rewind(history.last_card().first_step + (choice - steps.begin()) + 1);
  }
}

}  // namespace coinsim::record
