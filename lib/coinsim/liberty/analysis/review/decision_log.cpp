#include "coinsim/liberty/analysis/review/decision_log.h"

#include "coinsim/liberty/analysis/forecast/evaluate.h"

namespace coinsim::liberty {
namespace {

// Chances less some luck may stray below 0.
Chances as_shares(Chances chances) {
  double sum = 0;
  for (double& chance : chances.values) sum += chance = std::max(0.0, chance);
  return Chances{}.add(chances, 1 / sum);
}

class DecisionLogger : public Observer {
 public:
  DecisionLogger(const GameHistory& history, const Decision& pattern, DecisionLog& log)
      : history_(history),
        card_histories_(history.card_histories()),
        pattern_(pattern),
        log_(log),
        meter_(pattern.lineup.evaluator, pattern.lineup.seating(),
               history.heading().start.calendar) {
    meter_.report = [this](const Luck& luck) {
      Accounts& books = log_.accounts;
      (luck.kind == Luck::Kind::card ? books.cards : books.dice).add(luck.gain);
      if (!started_) books.start.add(luck.gain, -1);
      log_.all_luck.push_back({luck, turn_});
    };
  }

  void saw(const Step& step, const State& state) override {
    const bool turned = std::holds_alternative<step::Turned>(step);
    if (turned || (turn_ == 0 && moves_play_on(step))) ++turn_;
    meter_.saw(step, state);
    // A record that starts in mid-card may open with a Stroke, before any turn is entered.
    if (turned || std::holds_alternative<step::Adjusted>(step) ||
        (!started_ && moves_play_on(step))) {
      reach(meter_.chances(state));
      open_.clear();
    }
    if (std::ssize(log_.moments) < turn_) log_.moments.push_back({state, log_.accounts.end});
    if (moves_play_on(step)) follow(step);
    ++steps_seen_;
  }

  void entered(Phase phase, std::optional<Faction> faction, const State& state) override {
    meter_.entered(phase, faction, state);
    if (phase > Phase::victory_check && phase < Phase::card_over) return;
    turn_begins_ = phase == Phase::turn;
    if (!state.calendar.game_over) {
      reach(meter_.chances(state, turn_begins_ ? Strokes::declined : Strokes::on_offer));
    }
    open_.clear();
    // A Stroke or the Treaty belongs to the choice to play it.
    if (phase == Phase::stroke || phase == Phase::treaty) {
      open_.push_back({played_[*faction], any_number});
      log_.choices[played_[*faction]].is_turn = true;
    }
  }

  void noted(const Fought& fought, const State& state) override { meter_.noted(fought, state); }

  void close(const GameHistory& history) {
    if (history.ending()) {
      return reach(chances_in(outlook_at_end(history.state(), history.ending()->winner)));
    }
    if (history.at_rest()) return reach(meter_.chances(history.state_at_rest()));
    reach({evaluate(pattern_.left_to_seat()).wins});
  }

 private:
  // A choice that later steps still belong to.
  struct Open {
    std::size_t choice;
    int depth;  // actions of it that have not ended
    bool rolled = false;
  };

  // The start is before the first cards are turned, so their luck is not part of it.
  void reach(const Chances& now) {
    Accounts& books = log_.accounts;
    if (!std::exchange(started_, true)) books.start = as_shares(books.start.add(now));
    books.end = now;
  }

  void follow(const Step& step) {
    const auto* ordered = std::get_if<step::Ordered>(&step);
    const auto faction = chooser_of(step);
    // What hangs on the dice is a new decision, but an action that has begun goes on.
    const auto covers = [&](const Open& open) {
      return log_.choices[open.choice].decision.faction == faction &&
             (!open.rolled || (ordered != nullptr && !ordered->opens));
    };
    if (faction && is_a_choice(step) && std::ranges::none_of(open_, covers)) {
      begin_choice(*faction, step);
    }
    for (Open& open : open_) {
      log_.choices[open.choice].steps.push_back(step);
      open.rolled |= !faction;
      if (ordered != nullptr) {
        open.depth += int{ordered->opens} - int{ordered->order.verb == Verb::done};
      }
    }
    std::erase_if(open_, [](const Open& open) { return open.depth <= 0; });
  }

  void begin_choice(Faction faction, const Step& step) {
    const CardHistory& card_history =
        **std::find_if(card_histories_.rbegin(), card_histories_.rend(),
                       [&](const CardHistory* each) { return each->first_step <= steps_seen_; });
    Choice choice{pattern_, {}, std::exchange(turn_begins_, false), turn_, log_.accounts.end};
    Decision& decision = choice.decision;
    decision.card_steps.start = known_start(card_history);
    decision.card_steps.steps.assign(
        card_history.steps.begin(),
        card_history.steps.begin() + (steps_seen_ - card_history.first_step));
    const Seating seating = history_.seating_during(card_history);
    decision.card_steps.non_players = seating.non_players;
    decision.card_steps.solo = seating.solo;
    decision.faction = faction;
    decision.as_non_player = decision.card_steps.non_players.has(faction);
    const auto* answered = std::get_if<step::Answered>(&step);
    decision.only_this_question = answered != nullptr;
    if (answered != nullptr && answered->answer == Answer::yes) {
      played_[faction] = log_.choices.size();
    }
    open_.push_back({log_.choices.size(), choice.is_turn ? any_number : 0});
    log_.choices.push_back(std::move(choice));
  }

  const GameHistory& history_;
  std::vector<const CardHistory*> card_histories_;
  const Decision& pattern_;
  DecisionLog& log_;
  LuckMeter meter_;
  std::vector<Open> open_;
  PerFaction<std::size_t> played_;  // the last choice that was a yes
  int steps_seen_ = 0;
  int turn_ = 0;
  bool turn_begins_ = false;
  bool started_ = false;
};

}  // namespace

DecisionLog decision_log_of(const GameHistory& history, const Lineup& lineup) {
  const Decision pattern{history.card_steps(), Faction{}, lineup};
  DecisionLog log;
  DecisionLogger logger(history, pattern, log);
  history.watch(logger);
  logger.close(history);
  log.moments.push_back({history.state(), log.accounts.end});
  return log;
}

}  // namespace coinsim::liberty
