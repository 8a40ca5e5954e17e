// Internal. A game so far as its steps, held at a decision. Records are read into one and written
// from one, and a Session is one with players and luck.
#pragma once

#include <functional>

#include "coinsim/base/previous.h"
#include "coinsim/record/heading.h"
#include "coinsim/record/script.h"

namespace coinsim::record {

// A card, or what is left of one after an adjustment. The first may have no card.
template <class V>
struct CardHistory : CardSteps<V> {
  Previous<CardHistory> previous;
  int first_step = 0;                        // how many steps the game had before it
  std::string adjustment;                    // KEY=VALUE, which `start` has had
  std::optional<Seating<V>> seating_before;  // if that changed whose rules a faction plays by
};

// Its start, with the card on deck if a later step has shown it.
template <class V>
typename V::State known_start(const CardHistory<V>& card_history) {
  auto start = card_history.start;
  for (const Step<V>& step : card_history.steps) {
    if (const auto* on_deck = std::get_if<OnDeck<V>>(&step)) start.calendar.next = on_deck->card;
  }
  return start;
}

// Whether the current card cannot be played until the next is shown.
bool lacks_card_on_deck(const auto& calendar) {
  return needs_card_on_deck(calendar) && calendar.next == decltype(calendar.next)::none;
}

// A copy is cheap. A function that throws InputError may leave it part way, so work on one.
// Its functions are defined in history_*.h, which each game compiles once.
template <class V>
class GameHistory {
 public:
  using State = typename V::State;
  using Card = typename V::Card;
  using Entries = std::span<const Entry<V>>;

  explicit GameHistory(const Heading<V>& heading);

  const Heading<V>& heading() const { return *heading_; }
  const std::shared_ptr<const Heading<V>>& shared_heading() const { return heading_; }
  void set_heading(const Heading<V>& heading);
  // From now on, and between turns only. The heading has the seating of now, and earlier cards keep
  // theirs.
  void reseat(Seating<V> seating);
  Seating<V> seating_during(const CardHistory<V>& card_history) const;

  const PendingStep<V>& pending() const { return *pending_; }
  const State& state() const { return pending_->game.state; }
  const std::optional<typename V::Ending>& ending() const { return ending_; }
  const CardHistory<V>& last_card() const { return last_card_; }
  // The way to this moment from the start of the card.
  CardSteps<V> card_steps() const;
  std::vector<const CardHistory<V>*> card_histories() const;
  int step_count() const {
    return last_card_.first_step + static_cast<int>(last_card_.steps.size());
  }
  std::vector<Step<V>> steps_since(int from_step) const;
  // Whether a position could stand for the game: nothing is half played. Then, that position.
  bool at_rest() const;
  State state_at_rest() const;
  // The rules that a record of an earlier format has needed as they were, each with its card.
  const auto& old_rules_used() const { return old_rules_used_; }

  // Plays a record's entries, and stops at the first open choice after them. A choice that an entry
  // passes over takes its default.
  void read(Entries entries, std::string_view path = {});
  // The same for what a person gives now. An adjustment must be of the very board that they see, so
  // it passes over no choice.
  void read_typed(Entries entries);
  // Takes the very step that is due.
  void take(const Step<V>& step);
  // Between cards: makes one current, with `following` on deck if that is known.
  void turn(Card card, Card following);
  // Between cards: takes back which card was on deck while the last one was played.
  void forget_on_deck();
  // Goes on while choices have defaults.
  void take_defaults();

  // Gives what takes every seat of the game. What that leaves to `halt` stops the game.
  using SeatsMaker = std::function<AllSeats<V>&(typename V::Game& game, AllSeats<V>& halt)>;
  struct Rerun {
    std::size_t opening;  // the step of the last card
    Player<V>* player;
  };
  // Lets those seats play on within the card. False, with nothing changed, if a rerun went another
  // way.
  bool play_on(const SeatsMaker& make_seats, std::optional<Rerun> rerun = {});

  // Back to when the game had so many steps.
  void rewind(int steps);
  // Shows the observer the game from that step on, with its phases and notes.
  void watch(Observer<V>& observer, int from_step = 0) const;

 private:
  using Corrections = EnumSet<typename V::Correction, std::uint8_t>;

  typename V::Game game_at(const CardHistory<V>& card_history) const;
  void set_seating(Seating<V> seating);
  void begin_card_history(State start, const Step<V>& first, std::string adjustment = {});
  void resume();
  void read_play(Entries entries, std::string_view path, int line, bool by_default, bool may_stop);
  void name_again(Card card, Card following);
  void show_on_deck(Card card);
  void adjust(const std::string& setting);

  std::shared_ptr<const Heading<V>> heading_;
  CardHistory<V> last_card_;
  std::shared_ptr<const PendingStep<V>> pending_;
  std::optional<typename V::Ending> ending_;
  std::vector<std::pair<typename V::Correction, Card>> old_rules_used_;
};

// With the defaults that follow the last step of a record written by hand: a turn that could end,
// does. A game that a program saved is left just as it stands.
template <class V>
GameHistory<V> close(const GameHistory<V>& open) {
  const Heading<V>& heading = open.heading();
  // Only a person leaves out the offers that were declined, and a program's record has its seed.
  const bool skips_offers = open.pending().between_turns() && !heading.seed;
  if (heading.ends_open || (open.at_rest() && !skips_offers)) return open;
  GameHistory<V> closed = open;
  closed.take_defaults();
  return closed;
}

}  // namespace coinsim::record
