// Internal. A game so far as its steps, held at a decision. Records are read into one and written
// from one, and a Session is one with players and luck.
#pragma once

#include <functional>

#include "coinsim/base/previous.h"
#include "coinsim/liberty/notation/records/record.h"
#include "coinsim/liberty/notation/records/script.h"
#include "coinsim/liberty/rules/game/seating.h"
#include "coinsim/liberty/rules/moves/pending_step.h"
#include "coinsim/liberty/rules/sequence/sequence.h"

namespace coinsim::liberty {

// A card, or what is left of one after an adjustment. The first may have no card.
struct CardHistory : CardSteps {
  Previous<CardHistory> previous;
  int first_step = 0;                     // how many steps the game had before it
  std::string adjustment;                 // KEY=VALUE, which `start` has had
  std::optional<Seating> seating_before;  // if that changed whose rules a faction plays by
};

// Its start, with the card on deck if a later step has shown it.
State known_start(const CardHistory& card_history);

// A copy is cheap. A function that throws InputError may leave it part way, so work on one.
class GameHistory {
 public:
  explicit GameHistory(const Heading& heading);

  const Heading& heading() const { return *heading_; }
  const std::shared_ptr<const Heading>& shared_heading() const { return heading_; }
  void set_heading(const Heading& heading);
  // From now on, and between turns only. The heading has the seating of now, and earlier cards keep
  // theirs.
  void reseat(Seating seating);
  Seating seating_during(const CardHistory& card_history) const;
  const PendingStep& pending() const { return *pending_; }
  const State& state() const { return pending_->game.state; }
  const std::optional<Ending>& ending() const { return ending_; }
  const CardHistory& last_card() const { return last_card_; }
  // The way to this moment from the start of the card.
  CardSteps card_steps() const;
  std::vector<const CardHistory*> card_histories() const;
  int step_count() const {
    return last_card_.first_step + static_cast<int>(last_card_.steps.size());
  }
  // Whether a position could stand for the game: nothing is half played. Then, that position.
  bool at_rest() const;
  State state_at_rest() const;
  // The rules that a record of format 1 has needed as they were, each with its card.
  const std::vector<std::pair<Correction, Card>>& old_rules_used() const { return old_rules_used_; }

  // Plays a record's entries, and stops at the first open choice after them. A choice that an entry
  // passes over takes its default.
  void read(std::span<const Entry> entries, std::string_view path = {});
  // The same for what a person gives now. An adjustment must be of the very board that they see, so
  // it passes over no choice.
  void read_typed(std::span<const Entry> entries);
  // Takes the very step that is due.
  void take(const Step& step);
  // Between cards: makes one current, with `following` on deck if that is known.
  void turn(Card card, Card following);
  // Between cards: takes back which Event was on deck while the last one was played.
  void forget_on_deck();
  // Goes on while choices have defaults.
  void take_defaults();

  // Gives what takes every seat of the game. What that leaves to `halt` stops the game.
  using SeatsMaker = std::function<AllSeats&(Game& game, AllSeats& halt)>;
  struct Rerun {
    std::size_t opening;  // the step of the last card
    Player* player;
  };
  // Lets those seats play on within the card. False, with nothing changed, if a rerun went another
  // way.
  bool play_on(const SeatsMaker& make_seats, std::optional<Rerun> rerun = {});

  // Back to when the game had so many steps.
  void rewind(int steps);

  // Shows the observer the game from that step on, with its phases and Battles.
  void watch(Observer& observer, int from_step = 0) const;

 private:
  static bool lacks_event_on_deck(const Calendar& calendar) {
    return is_winter_quarters(calendar.current) && calendar.next == Card::none;
  }

  Game game_at(const CardHistory& card_history) const;
  void set_seating(Seating seating);
  void begin_card_history(const State& start, const Step& first, std::string adjustment = {});
  void resume();
  void read_play(std::span<const Entry> entries, std::string_view path, int line, bool by_default,
                 bool may_stop);
  void name_again(Card card, Card following);
  void show_on_deck(Card card);
  void adjust(const std::string& setting);

  std::shared_ptr<const Heading> heading_;
  CardHistory last_card_;
  std::shared_ptr<const PendingStep> pending_;
  std::optional<Ending> ending_;
  std::vector<std::pair<Correction, Card>> old_rules_used_;
};

// The record's game, at the first open choice after its last step. Throws InputError at the first
// illegal step, with its line and rule number.
GameHistory history_of(const Record& record);

}  // namespace coinsim::liberty
