#include "coinsim/liberty/session/dealer.h"

#include "coinsim/liberty/analysis/seats.h"
#include "coinsim/sim/cancel.h"

namespace coinsim::liberty {
namespace {

using Players = PerFaction<std::optional<Play>>;

// Each card is drawn from what the deck could still hold, so no future is kept anywhere.
void deal(Course& course) {
  Calendar calendar = course.state().calendar;
  const bool between_cards = calendar.current == Card::none;
  const Luck luck{course.heading().seed.value_or(0),
                  static_cast<std::uint64_t>(calendar.cards_played())};
  Deck deck(calendar, luck.deck());
  turn_card(calendar, [&] { return deck.draw(); });
  between_cards ? course.turn(calendar.current, calendar.next)
                : course.take(step::OnDeck{calendar.next});
}

// The card's dice that have not been rolled yet.
chance::Stream dice_to_come(const Course& course) {
  const Leg& leg = course.leg();
  chance::Stream dice =
      Luck{course.heading().seed.value_or(0)}.dice(leg.start.calendar.cards_played());
  for (const Step& step : leg.steps) {
    if (std::holds_alternative<step::Rolled>(step)) dice.roll(3);
  }
  return dice;
}

// Plays the built-in seats and the dice, and leaves the rest to `people`.
class House : public Cast {
 public:
  House(const Course& course, const Players& players)
      : players_(players),
        seats_(filled(players), course.heading().evaluator),
        rolls_(course.heading().rolls_dice),
        dice_(dice_to_come(course)) {}

  Cast& beside(Game& game, Cast& people) {
    seats_.follow(game);
    people_ = &people;
    return *this;
  }
  Seats& seats() { return seats_; }

  void act(Action& action) override { cast_for(action.faction).act(action); }
  Answer answer(Game& game, const Question& question) override {
    return cast_for(question.faction).answer(game, question);
  }
  int roll(int sides) override { return rolls_ ? dice_.roll(sides) : people_->roll(sides); }

 private:
  static PerFaction<Play> filled(const Players& players) {
    PerFaction<Play> play;
    for (const Faction faction : all_factions) {
      play[faction] = players[faction].value_or(Play::random);
    }
    return play;
  }
  Cast& cast_for(Faction faction) { return players_[faction] ? seats_ : *people_; }

  Players players_;
  Seats seats_;
  bool rolls_;
  chance::Stream dice_;
  Cast* people_ = nullptr;
};

// The first steps of the actions that are under way, the outermost first.
std::vector<std::size_t> open_actions(const Leg& leg) {
  std::vector<std::size_t> openings;
  for (std::size_t at = 0; at < leg.steps.size(); ++at) {
    const auto* ordered = std::get_if<step::Ordered>(&leg.steps[at]);
    if (ordered == nullptr) continue;
    if (ordered->opens) openings.push_back(at);
    if (ordered->order.verb <= Verb::shaded || ordered->order.verb == Verb::done) {
      openings.pop_back();
    }
  }
  return openings;
}

void play_seats(Course& course, const Players& players) {
  House house(course, players);
  const auto casting = [&](Game& game, Cast& pause) -> Cast& { return house.beside(game, pause); };
  for (const std::size_t opening : open_actions(course.leg())) {
    const Faction faction = *chooser_of(course.leg().steps[opening]);
    if (!players[faction] || !follows_flowchart(*players[faction])) continue;
    if (course.play_on(casting, Course::Rerun{opening, &house.seats()[faction]})) return;
  }
  course.play_on(casting);
}

Players players_of(const Heading& heading) {
  Players players;
  for (const Faction faction : all_factions) players[faction] = player_of(heading, faction);
  return players;
}

// Lets the player take the seat at hand, and keeps its steps up to the first for which `is_last`
// holds.
void stand_in(Course& course, Play player, auto is_last) {
  Players players = players_of(course.heading());
  players[*course.stop().faction()] = player;
  const std::size_t known = course.leg().steps.size();
  play_seats(course, players);
  const Leg& leg = course.leg();
  const auto last = std::find_if(leg.steps.begin() + known, leg.steps.end(), is_last);
  if (last != leg.steps.end()) course.rewind(leg.first_step + (last - leg.steps.begin()) + 1);
}

}  // namespace

std::optional<Play> player_of(const Heading& heading, Faction faction) {
  if (heading.players[faction]) return heading.players[faction];
  return heading.non_players.has(faction) && !heading.by_hand.has(faction)
             ? std::optional(Play::non_player)
             : std::nullopt;
}

void run_on(Course& course, const std::function<void()>& before_each_card) {
  const Heading heading = course.heading();
  while (course.stop().kind != Stop::Kind::end) {
    sim::throw_if_cancelled();
    const Calendar& calendar = course.state().calendar;
    const auto faction = course.stop().faction();
    if (heading.deals_cards && (calendar.current == Card::none || calendar.next == Card::none)) {
      if (before_each_card) before_each_card();
      deal(course);
    } else if (faction ? player_of(heading, *faction).has_value()
                       : course.stop().kind == Stop::Kind::die && heading.rolls_dice) {
      play_seats(course, players_of(heading));
    } else {
      return;
    }
  }
}

void take_one_step(Course& course, Play player) {
  if (course.stop().kind == Stop::Kind::die) {
    return course.take(step::Rolled{dice_to_come(course).roll(3)});
  }
  course.stop().faction() ? stand_in(course, player, is_a_choice) : deal(course);
}

}  // namespace coinsim::liberty
