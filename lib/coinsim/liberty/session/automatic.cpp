#include "coinsim/liberty/session/automatic.h"

#include "coinsim/liberty/players/seats/built_in.h"
#include "coinsim/sim/cancel.h"

namespace coinsim::liberty {
namespace {

using Players = PerFaction<std::optional<Play>>;

// Each card is drawn from what the deck could still hold, so no future is kept anywhere.
void deal(GameHistory& history) {
  Calendar calendar = history.state().calendar;
  const bool between_cards = calendar.current == Card::none;
  const RandomStreams streams{history.heading().seed.value_or(0),
                              static_cast<std::uint64_t>(calendar.cards_played())};
  Deck deck(calendar, streams.deck());
  turn_card(calendar, [&] { return deck.draw(); });
  between_cards ? history.turn(calendar.current, calendar.next)
                : history.take(step::OnDeck{calendar.next});
}

// The card's dice that have not been rolled yet.
chance::Stream dice_to_come(const GameHistory& history) {
  const CardHistory& card_history = history.last_card();
  chance::Stream dice = RandomStreams{history.heading().seed.value_or(0)}.dice(
      card_history.start.calendar.cards_played());
  for (const Step& step : card_history.steps) {
    if (std::holds_alternative<step::Rolled>(step)) dice.roll(3);
  }
  return dice;
}

// Plays the built-in seats and the dice, and leaves the rest to `people`.
class AutomaticSeats : public AllSeats {
 public:
  AutomaticSeats(const GameHistory& history, const Players& players)
      : players_(players),
        seats_(seated(players, history.heading()), {history.heading().seed.value_or(0)}),
        rolls_(history.heading().rolls_dice),
        dice_(dice_to_come(history)) {}

  AllSeats& beside(Game& game, AllSeats& people) {
    seats_.keep_steps(game);
    people_ = &people;
    return *this;
  }
  BuiltInSeats& seats() { return seats_; }

  void act(Action& action) override { seats_for(action.faction).act(action); }
  Answer answer(Game& game, const Question& question) override {
    return seats_for(question.faction).answer(game, question);
  }
  int roll(int sides) override { return rolls_ ? dice_.roll(sides) : people_->roll(sides); }

 private:
  static Lineup seated(const Players& players, const Heading& heading) {
    Lineup lineup = lineup_of(heading);
    for (const Faction faction : all_factions) {
      lineup.play[faction] = players[faction].value_or(Play::random);
    }
    return lineup;
  }
  AllSeats& seats_for(Faction faction) { return players_[faction] ? seats_ : *people_; }

  Players players_;
  BuiltInSeats seats_;
  bool rolls_;
  chance::Stream dice_;
  AllSeats* people_ = nullptr;
};

// The first steps of the actions that are under way, the outermost first.
std::vector<std::size_t> open_actions(const CardHistory& card_history) {
  std::vector<std::size_t> openings;
  for (std::size_t at = 0; at < card_history.steps.size(); ++at) {
    const auto* ordered = std::get_if<step::Ordered>(&card_history.steps[at]);
    if (ordered == nullptr) continue;
    if (ordered->opens) openings.push_back(at);
    if (ordered->order.verb <= Verb::shaded || ordered->order.verb == Verb::done) {
      openings.pop_back();
    }
  }
  return openings;
}

void play_seats(GameHistory& history, const Players& players) {
  AutomaticSeats automatic(history, players);
  const auto make_seats = [&](Game& game, AllSeats& halt) -> AllSeats& {
    return automatic.beside(game, halt);
  };
  for (const std::size_t opening : open_actions(history.last_card())) {
    const Faction faction = *chooser_of(history.last_card().steps[opening]);
    if (!players[faction] || !follows_flowchart(*players[faction])) continue;
    if (history.play_on(make_seats, GameHistory::Rerun{opening, &automatic.seats()[faction]})) {
      return;
    }
  }
  history.play_on(make_seats);
}

Players players_of(const Heading& heading) {
  Players players;
  for (const Faction faction : all_factions) players[faction] = player_of(heading, faction);
  return players;
}

// Lets the player take the seat at hand, and keeps its steps up to the first for which `is_last`
// holds.
void stand_in(GameHistory& history, Play player, auto is_last) {
  Players players = players_of(history.heading());
  players[*history.pending().faction()] = player;
  const std::size_t known = history.last_card().steps.size();
  play_seats(history, players);
  const CardHistory& card_history = history.last_card();
  const auto last =
      std::find_if(card_history.steps.begin() + known, card_history.steps.end(), is_last);
  if (last != card_history.steps.end()) {
    history.rewind(card_history.first_step + (last - card_history.steps.begin()) + 1);
  }
}

}  // namespace

std::optional<Play> player_of(const Heading& heading, Faction faction) {
  if (heading.players[faction]) return heading.players[faction];
  return heading.non_players.has(faction) && !heading.by_hand.has(faction)
             ? std::optional(Play::non_player)
             : std::nullopt;
}

void run_on(GameHistory& history, const std::function<void()>& before_each_card) {
  const Heading heading = history.heading();
  while (history.pending().kind != PendingStep::Kind::end) {
    sim::throw_if_cancelled();
    const Calendar& calendar = history.state().calendar;
    const auto faction = history.pending().faction();
    if (heading.deals_cards && (calendar.current == Card::none || calendar.next == Card::none)) {
      if (before_each_card) before_each_card();
      deal(history);
    } else if (faction ? player_of(heading, *faction).has_value()
                       : history.pending().kind == PendingStep::Kind::die && heading.rolls_dice) {
      play_seats(history, players_of(heading));
    } else {
      return;
    }
  }
}

void take_one_step(GameHistory& history, Play player) {
  if (history.pending().kind == PendingStep::Kind::die) {
    return history.take(step::Rolled{dice_to_come(history).roll(3)});
  }
  history.pending().faction() ? stand_in(history, player, is_a_choice) : deal(history);
}

}  // namespace coinsim::liberty
