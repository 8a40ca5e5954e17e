// Internal. Who makes a game's decisions, who watches, and how the rules ask them.
#pragma once

#include <stdexcept>

#include "coinsim/record/dice.h"
#include "coinsim/record/step.h"

namespace coinsim::record {

// A record, a non-player or a search. One object may play several factions.
template <class V>
class Player {
 public:
  virtual ~Player() = default;
  // Gives the orders of a turn, or of something that an Event grants.
  virtual void act(typename V::Action& action) = 0;
  // Returns one of the question's options.
  virtual Answer answer(typename V::Game& game, const typename V::Question& question) = 0;
  // Whether the fight that this player has declared goes to the dice. One that is only trying an
  // Event out says no.
  virtual bool fights(const typename V::Fight&) { return true; }
  // In a watched game, tells of a question that had only one answer.
  virtual void no_choice(const typename V::Question&) {}
};

// Speaks for every faction and for the dice. One may hand over to another in mid-card.
template <class V>
class AllSeats : public Player<V>, public TableDice {};

template <class V>
class Observer {
 public:
  virtual ~Observer() = default;
  // `state` is the game just before the step takes effect.
  virtual void saw(const Step<V>& step, const typename V::State& state) = 0;
  // In its place, for a step that is only played again to come back to a later moment.
  virtual void saw_again(const Step<V>&, const typename V::State&) {}
  // A part of a card that a player at the table tells apart, and the faction whose part it is.
  virtual void entered(typename V::Phase, std::optional<typename V::Faction>,
                       const typename V::State&) {}
  // What else the game has to tell, such as a Battle's reckoning.
  virtual void noted(const typename V::Note&, const typename V::State&) {}
};

// Whose dice are being rolled, and how many are still to come.
template <class V>
struct Throw {
  typename V::Faction faction{};
  int dice = 0;
};

// The part of a game in progress that is the same in every volume.
template <class V>
class GameBase {
 public:
  using Faction = typename V::Faction;

  explicit GameBase(const typename V::State& start) : state(start) {}

  typename V::State state;
  typename V::template PerFaction<Player<V>*> players;
  typename V::FactionSet non_players;
  typename V::Solo solo{};
  Dice dice;     // for the rules' own rolls
  Dice choices;  // for the players' ties and flowcharts
  Observer<V>* observer = nullptr;
  CardSteps<V>* card_steps = nullptr;  // kept for a player that searches
  // In a record of an earlier format, the corrected rules that it has needed as they were.
  EnumSet<typename V::Correction, std::uint8_t>* old_rules = nullptr;
  Throw<V> rolling;

  void seat(AllSeats<V>& all_seats) {
    players.fill(&all_seats);
    dice.table = &all_seats;
  }
  bool watched() const { return card_steps != nullptr || observer != nullptr; }
  void stop_watching() {
    observer = nullptr;
    card_steps = nullptr;
  }
  // Lets the card run out with nobody asked or watching, which is quicker than an exception. The
  // state that it leaves means nothing.
  void halt() {
    halted_ = true;
    stop_watching();
    dice.table = nullptr;
  }
  bool halted() const { return halted_; }

  // Takes any kind of Step, so that none is built when nobody watches.
  void tell(const auto& step) const {
    if (watched()) [[unlikely]] {
      publish(step);
    }
  }
  void enter(typename V::Phase phase, std::optional<Faction> faction = {}) const {
    if (observer != nullptr) observer->entered(phase, faction, state);
  }

  // Play of the current card starts, or starts again.
  void open_card() {
    tell(Turned<V>{state.calendar.current});
    if (card_steps == nullptr) return;
    card_steps->start = state;
    card_steps->steps.clear();
    card_steps->handovers.clear();
    card_steps->non_players = non_players;
    card_steps->solo = solo;
  }

  // The total of so many dice.
  int roll(Faction who, int dice_count = 1) {
    int total = 0;
    for (rolling = {who, dice_count}; rolling.dice > 0; --rolling.dice) {
      const int pips = dice.roll(V::die_sides);
      tell(Rolled{pips});
      total += pips;
    }
    return total;
  }

  // With one option, nobody is asked.
  Answer ask(const typename V::Question& question) {
    if (halted_) return question.plainest();
    Player<V>& player = *players[question.faction];
    const bool forced = !question.options.several();
    Answer answer = question.options.front();
    if (!forced) {
      answer = player.answer(static_cast<typename V::Game&>(*this), question);
      if (!question.options.has(answer)) throw std::logic_error("a player chose no given option");
    } else if (observer != nullptr) {
      player.no_choice(question);
    }
    tell(Answered<V>{question.faction, question.topic, answer, forced || answer == question.usual,
                     forced});
    return answer;
  }

  // For a game with questions that may wait until the next order.
  void ask_what_waits() {}

 private:
  [[gnu::noinline]] void publish(const Step<V>& step) const {
    if (card_steps != nullptr) card_steps->steps.push_back(step);
    if (observer != nullptr) observer->saw(step, state);
  }

  bool halted_ = false;
};

// Turns a card and gives it its dice.
template <class V>
void begin_card(GameBase<V>& game, typename V::Deck& deck, RandomStreams streams) {
  turn_card(game.state.calendar, [&] { return deck.draw(); });
  const int card = game.state.calendar.cards_played();
  game.dice.stream = streams.dice(card);
  game.choices.stream = streams.choices(card);
}

template <class V>
Seating<V> seating_of(const GameBase<V>& game) {
  return {game.non_players, game.solo};
}

template <class V>
typename V::Game seated_game(const typename V::State& state, Seating<V> seating) {
  typename V::Game game(state);
  game.non_players = seating.non_players;
  game.solo = seating.solo;
  return game;
}

}  // namespace coinsim::record
