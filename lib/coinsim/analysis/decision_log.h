// Internal. A recorded game as the evaluator sees it: its decisions, its luck, and where each
// faction's chance came from.
#pragma once

#include "coinsim/analysis/decision.h"
#include "coinsim/analysis/evaluate.h"

namespace coinsim::analysis {

// start + own_play + others_play + dice + cards = end
template <class V>
struct Accounts {
  Chances<V> start;
  Chances<V> own_play;     // the faction's losses, taken off
  Chances<V> others_play;  // the rest, which includes whatever the evaluator misjudged
  Chances<V> dice;
  Chances<V> cards;
  Chances<V> end;
};

// A decision, and the steps from it to the end of what it began.
template <class V>
struct Choice {
  Decision<V> decision;
  std::vector<Step<V>> steps;
  bool is_turn = false;  // or a card played in the current one's place
  int turn = 0;          // the record's first card is turn 1
  Chances<V> chances;    // when that turn or Round began
};

template <class V>
struct TimedLuck : Luck<V> {
  int turn = 0;
};

// A card as it was turned. The last is the game as the record leaves it.
template <class V>
struct Moment {
  State<V> state;
  Chances<V> chances;
};

template <class V>
struct DecisionLog {
  std::vector<Moment<V>> moments;  // turn 1 is the first
  std::vector<Choice<V>> choices;
  std::vector<TimedLuck<V>> all_luck;
  Accounts<V> accounts;  // all but the two for play, which need the losses
};

template <class V>
class DecisionLogger : public Observer<V> {
 public:
  DecisionLogger(const GameHistory<V>& history, const Lineup<V>& lineup)
      : history_(history),
        card_histories_(history.card_histories()),
        pattern_{history.card_steps(), {}, lineup},
        meter_(lineup.evaluator, lineup.seating(), history.heading().start.calendar) {
    meter_.report = [this](const Luck<V>& luck) {
      Accounts<V>& books = log_.accounts;
      (luck.is_card ? books.cards : books.dice).add(luck.gain);
      if (!started_) books.start.add(luck.gain, -1);
      log_.all_luck.push_back({luck, turn_});
    };
  }

  DecisionLog<V> log() {
    history_.watch(*this);
    reach(history_.ending()
              ? outlook_at_end<V>(history_.state(), history_.ending()->winner).chances()
          : history_.at_rest() ? meter_.chances(history_.state_at_rest())
                               : Chances<V>{evaluate(pattern_.left_to_seat()).wins});
    log_.moments.push_back({history_.state(), log_.accounts.end});
    return std::move(log_);
  }

  void saw(const Step<V>& step, const State<V>& state) override {
    const bool turned = std::holds_alternative<Turned<V>>(step);
    if (turned || (turn_ == 0 && moves_play_on(step))) ++turn_;
    meter_.saw(step, state);
    // A record that starts in mid-card may open by pre-empting it, before any turn is entered.
    if (turned || std::holds_alternative<Adjusted>(step) || (!started_ && moves_play_on(step))) {
      reach(meter_.chances(state));
      open_.clear();
    }
    if (std::ssize(log_.moments) < turn_) log_.moments.push_back({state, log_.accounts.end});
    if (moves_play_on(step)) follow(step);
    ++steps_seen_;
  }

  void entered(Phase<V> phase, std::optional<Faction<V>> faction, const State<V>& state) override {
    meter_.entered(phase, faction, state);
    if (follows_check(phase) && phase < Phase<V>::card_over) return;
    turn_begins_ = phase == Phase<V>::turn;
    if (!state.calendar.game_over) {
      reach(meter_.chances(state, turn_begins_ ? Offers::declined : Offers::to_come));
    }
    open_.clear();
    // What a card does in the current one's place belongs to the choice to play it.
    if (!turn_begins_ && phase < Phase<V>::victory_check) {
      open_.push_back({played_[*faction], whole_turn});
      log_.choices[played_[*faction]].is_turn = true;
    }
  }

  void noted(const typename V::Note& note, const State<V>& state) override {
    meter_.noted(note, state);
  }

 private:
  // A choice that later steps still belong to.
  struct Open {
    std::size_t choice;
    int depth;  // actions of it that have not ended
    bool rolled = false;
  };
  static constexpr int whole_turn = 99;

  // The start is before the first cards are turned, so their luck is not part of it. Chances less
  // some luck may stray below 0.
  void reach(const Chances<V>& now) {
    Accounts<V>& books = log_.accounts;
    books.end = now;
    if (std::exchange(started_, true)) return;
    double sum = 0;
    for (double& chance : books.start.add(now)) sum += chance = std::max(0.0, chance);
    books.start = Chances<V>{}.add(books.start, 1 / sum);
  }

  void follow(const Step<V>& step) {
    const auto* ordered = std::get_if<Ordered<V>>(&step);
    const auto faction = chooser_of(step);
    // What hangs on the dice is a new decision, but an action that has begun goes on.
    const auto covers = [&](const Open& open) {
      return log_.choices[open.choice].decision.faction == faction &&
             (!open.rolled || (ordered != nullptr && !ordered->opens));
    };
    if (faction && V::seats.has(*faction) && is_a_choice(step) &&
        std::ranges::none_of(open_, covers)) {
      begin_choice(*faction, step);
    }
    for (Open& open : open_) {
      log_.choices[open.choice].steps.push_back(step);
      open.rolled |= !faction;
      if (ordered != nullptr) {
        open.depth += int{ordered->opens} - int{ordered->order.verb == Verb<V>::done};
      }
    }
    std::erase_if(open_, [](const Open& open) { return open.depth <= 0; });
  }

  void begin_choice(Faction<V> faction, const Step<V>& step) {
    const CardHistory<V>& card =
        **std::find_if(card_histories_.rbegin(), card_histories_.rend(),
                       [&](const CardHistory<V>* each) { return each->first_step <= steps_seen_; });
    Choice<V> choice{pattern_, {}, std::exchange(turn_begins_, false), turn_, log_.accounts.end};
    Decision<V>& decision = choice.decision;
    const Seating<V> seating = history_.seating_during(card);
    decision.card_steps.start = known_start(card);
    decision.card_steps.steps.assign(card.steps.begin(),
                                     card.steps.begin() + (steps_seen_ - card.first_step));
    decision.card_steps.non_players = seating.non_players;
    decision.card_steps.solo = seating.solo;
    decision.faction = faction;
    decision.as_non_player = seating.non_players.has(faction);
    const auto* answered = std::get_if<Answered<V>>(&step);
    decision.only_this_question = answered != nullptr;
    if (answered != nullptr && answered->answer == Answer::yes) {
      played_[faction] = log_.choices.size();
    }
    open_.push_back({log_.choices.size(), choice.is_turn ? whole_turn : 0});
    log_.choices.push_back(std::move(choice));
  }

  const GameHistory<V>& history_;
  std::vector<const CardHistory<V>*> card_histories_;
  Decision<V> pattern_;
  DecisionLog<V> log_;
  LuckMeter<V> meter_;
  std::vector<Open> open_;
  PerSeat<V, std::size_t> played_;  // the last choice that was a yes
  int steps_seen_ = 0;
  int turn_ = 0;
  bool turn_begins_ = false;
  bool started_ = false;
};

template <class V>
DecisionLog<V> decision_log_of(const GameHistory<V>& history, const Lineup<V>& lineup) {
  return DecisionLogger<V>(history, lineup).log();
}

}  // namespace coinsim::analysis
