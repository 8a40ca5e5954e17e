// Internal. What each decision of a game gave up, against the best that the search finds.
#pragma once

#include <deque>

#include "coinsim/analysis/decision_log.h"
#include "coinsim/analysis/options.h"
#include "coinsim/analysis/reasons.h"
#include "coinsim/analysis/weighing.h"
#include "coinsim/search/variety.h"
#include "coinsim/sim/race.h"

namespace coinsim::analysis {

enum class Grade : std::uint8_t { fine, doubtful, mistake, blunder };
inline std::string_view grade_name(Grade grade) {
  return std::array{"fine", "doubtful", "mistake", "blunder"}[index(grade)];
}

template <class V>
struct Finding {
  Choice<V> choice;
  Option<V> played;
  Option<V> best;
  chance::Estimate loss;       // exactly 0 if what was played is the best that was found
  chance::Estimate lead_loss;  // the same, in the final lead
  // If another was better.
  Worth<V> after_played;
  Worth<V> after_best;
  Reason<V> of_played;
  Reason<V> of_best;

  Card<V> card() const { return choice.decision.calendar().current; }
  Faction<V> faction() const { return choice.decision.faction; }

  // One that could have pre-empted the current card.
  bool keeps_card() const {
    const auto* answered = std::get_if<Answered<V>>(&choice.steps.front());
    return answered != nullptr && V::pre_empts(answered->topic) && answered->answer == Answer::no;
  }

  // By a loss that it very likely exceeds.
  Grade grade() const {
    const double likely = (loss.low + loss.value) / 2;  // one standard error down
    if (likely > 0.08) return Grade::blunder;
    if (likely > 0.03) return Grade::mistake;
    return likely > 0.005 ? Grade::doubtful : Grade::fine;
  }
};

struct Rating {
  std::int64_t decisions = 0;
  double mean_loss = 0;
  double mean_lead_loss = 0;
};

template <class V>
struct Review {
  std::vector<Finding<V>> findings;
  std::vector<TimedLuck<V>> all_luck;
  Accounts<V> accounts;
  std::vector<Moment<V>> moments;
  std::vector<Choice<V>> turns;  // every faction's
  PerSeat<V, int> unseen;        // decisions that Ctrl-C left out

  Rating rating(Faction<V> faction) const {
    Rating rating;
    for (const Finding<V>& finding : findings) {
      if (finding.faction() != faction) continue;
      const auto decisions = static_cast<double>(++rating.decisions);
      rating.mean_loss += (finding.loss.value - rating.mean_loss) / decisions;
      rating.mean_lead_loss += (finding.lead_loss.value - rating.mean_lead_loss) / decisions;
    }
    return rating;
  }

  // From 1 for the best of those that made a decision. It goes by the lead, since a faction that
  // has no chance left loses none, however it plays.
  std::optional<int> rank(Faction<V> faction) const {
    const Rating own = rating(faction);
    if (own.decisions == 0) return std::nullopt;
    int place = 1;
    for (const auto other : V::seats - faction) {
      const Rating theirs = rating(other);
      place += int{theirs.decisions > 0 && theirs.mean_lead_loss < own.mean_lead_loss};
    }
    return place;
  }
};

inline constexpr std::int64_t usual_review_games = 240;
inline constexpr double suspect_loss = 0.01;

// Selection, then measurement. The options race against what was played, a few fresh pairs of games
// check the winner, and others again give the loss. The highest of many noisy figures is too high,
// so a figure from the games that picked it would invent mistakes.
template <class V>
class Reviewer {
 public:
  Reviewer(const Choice<V>& choice, const sim::Plan& plan)
      : decision_(choice.decision),
        seed_(plan.seed),
        games_(plan.trials),
        finding_{choice, option_replayed(decision_, choice.steps)} {}

  const Finding<V>& finding() const { return finding_; }
  // From games that do not give the finding's figure.
  double seeming_loss() const { return seeming_loss_; }

  void look() {
    constexpr std::size_t first_rivals = 16;
    gather_options();
    const std::int64_t few = std::max<std::int64_t>(2, games_ / 12);
    rival_ = race_first(first_rivals, GameSet::first_race);
    if (rival_ != 0) {
      const Weighing<V> check = weighed(rival_, few, GameSet::check);
      seeming_loss_ = check.of(1).aim() - check.of(0).aim();
    }
    measure(seeming_loss_ > 0 ? rival_ : 0, seeming_loss_ > suspect_loss ? 3 * few : few, 0);
  }

  void look_deeper() {
    constexpr std::int64_t short_games_to_a_whole = 8;
    const std::size_t other = race_first(options_.size(), GameSet::second_race);
    std::vector<std::size_t> finalists{0, rival_};
    if (other != 0 && other != rival_) finalists.push_back(other);
    measure(race(finalists, games_ / 2, GameSet::final_race), games_,
            needs_whole_games(decision_) ? games_ / short_games_to_a_whole : 0);
  }

 private:
  // Each use has games of its own, so that none of those that pick an option measures it.
  enum class GameSet : std::uint8_t { first_race, check, second_race, final_race, measure };

  void gather_options() {
    constexpr std::size_t rivals = 32;
    constexpr float close_by_evaluator = 0.002F;
    const std::vector<Option<V>> found = options_for(decision_);
    const auto searched = std::span(found).subspan(1);
    const auto is_played = [&](const Option<V>& option) {
      return option.plan == finding_.played.plan;
    };
    options_.push_back(finding_.played);
    // There are many small choices, and one that the evaluator likes best is left at that.
    const auto played = std::ranges::find_if(searched, is_played);
    if (!finding_.choice.is_turn && played != searched.end() &&
        played->value > searched.front().value - close_by_evaluator) {
      return;
    }
    for (const std::size_t at :
         varied(searched, rivals, [](const Option<V>& option) { return option.kind; })) {
      if (!is_played(searched[at])) options_.push_back(searched[at]);
    }
    // The non-player's choice has no steps of its own where the flowchart plays on anyway.
    const Option<V>& flowchart = found.front();
    if (!decision_.only_this_question &&
        decision_.lineup.play[decision_.faction] != Play::non_player &&
        std::ranges::count(options_, flowchart.plan, &Option<V>::plan) == 0) {
      options_.push_back(flowchart);
    }
  }

  void measure(std::size_t best, std::int64_t games, std::int64_t whole_games) {
    Finding<V>& found = finding_ = Finding<V>{finding_.choice, finding_.played, options_[best]};
    found.of_played = reason_for(decision_, found.played);
    found.of_best = reason_for(decision_, found.best);
    if (best == 0) return;
    Weighing<V> weighing = weighed(best, games, GameSet::measure);
    weighing.add_whole_games(std::array<std::size_t, 2>{0, 1}, whole_games);
    found.loss = weighing.gain(1, 0);
    found.lead_loss = weighing.gain_of_lead(1, 0);
    found.after_played = weighing.of(0);
    found.after_best = weighing.of(1);
    found.of_best.why +=
        V::Analysis::restraint(decision_.faction, found.of_best, found.after_best,
                               found.played.name, found.of_played, found.after_played);
  }

  // What was played, and then the option.
  Weighing<V> weighed(std::size_t option, std::int64_t games, GameSet series) const {
    return {decision_,
            {decision_.after(options_[0].plan), decision_.after(options_[option].plan)},
            {.trials = scaled(games), .seed = seed_, .threads = 1},
            chance::game_in_set(index(series), 0)};
  }

  // Whole games of non-players are noisier than short ones, and quicker.
  std::int64_t scaled(std::int64_t games) const {
    return anyone_searches(decision_.lineup.play) ? games : 8 * games;
  }

  std::size_t race(const std::vector<std::size_t>& runners, std::int64_t games,
                   GameSet series) const {
    std::vector<Simulation<V>> simulations;
    simulations.reserve(runners.size());
    for (const std::size_t at : runners) simulations.push_back(decision_.after(options_[at].plan));
    const auto score = [&](std::size_t runner, std::uint64_t game) {
      return aim_after(simulations[runner], decision_.faction,
                       {seed_, chance::game_in_set(index(series), game)},
                       series == GameSet::final_race ? 2 : 1);
    };
    return runners[sim::best_of(runners.size(), scaled(games), score)];
  }

  std::size_t race_first(std::size_t most, GameSet series) const {
    std::vector<std::size_t> all(std::min(most, options_.size()));
    std::iota(all.begin(), all.end(), 0);
    // A few options still get a fair race.
    const std::int64_t places = std::max<std::int64_t>(8, std::ssize(all));
    return race(all, std::max<std::int64_t>(1, games_ / 48) * places, series);
  }

  const Decision<V>& decision_;
  std::uint64_t seed_;
  std::int64_t games_;
  Finding<V> finding_;
  std::vector<Option<V>> options_;  // what was played is first
  std::size_t rival_ = 0;
  double seeming_loss_ = 0;
};

// On all threads. Returns how many were done, from the first on, before any Ctrl-C.
template <class V>
std::size_t for_each_reviewer(const std::vector<Reviewer<V>*>& reviewers,
                              void (Reviewer<V>::*work)(), const char* what,
                              const sim::Plan& plan) {
  std::size_t done = 0;
  sim::in_order<int>(
      {.range = {0, std::ssize(reviewers)},
       .threads = plan.threads,
       .progress = plan.interactive ? what : "",
       .interruptible = plan.interactive},
      [&](sim::Range at, int& /*nothing*/) { (reviewers[at.begin]->*work)(); },
      [&](int /*nothing*/) { return ++done > 0; });
  return done;
}

// Each faction's suspects that seem worst, worst first.
template <class V>
std::vector<Reviewer<V>*> chief_suspects(std::vector<Reviewer<V>*> reviewers, int most_each) {
  std::ranges::stable_sort(reviewers, std::greater{}, &Reviewer<V>::seeming_loss);
  PerSeat<V, int> taken;
  std::erase_if(reviewers, [&](const Reviewer<V>* reviewer) {
    return reviewer->seeming_loss() <= suspect_loss ||
           ++taken[reviewer->finding().faction()] > most_each;
  });
  return reviewers;
}

// For the decisions of `factions`. The most suspect get `plan.trials` games each way. If the plan
// is interactive, Ctrl-C gives the findings so far.
template <class V>
Review<V> review(DecisionLog<V> log, FactionSet<V> factions, const sim::Plan& plan) {
  constexpr int deep_looks =
      12;  // shared by the factions, so that a badly played game takes no longer
  std::deque<Reviewer<V>> kept;
  std::vector<Reviewer<V>*> reviewers;
  for (const Choice<V>& choice : log.choices) {
    if (factions.has(choice.decision.faction)) {
      reviewers.push_back(&kept.emplace_back(choice, plan));
    }
  }
  const sim::InterruptScope scope(plan.interactive);
  reviewers.resize(for_each_reviewer(reviewers, &Reviewer<V>::look, "decisions", plan));
  if (!sim::interrupted()) {
    for_each_reviewer(chief_suspects(reviewers, deep_looks / factions.size()),
                      &Reviewer<V>::look_deeper, "deeper looks", plan);
  }

  Review<V> result{{}, std::move(log.all_luck), log.accounts, std::move(log.moments)};
  std::ranges::copy_if(log.choices, std::back_inserter(result.turns), &Choice<V>::is_turn);
  for (std::size_t at = reviewers.size(); at < kept.size(); ++at) {
    ++result.unseen[kept[at].finding().faction()];
  }
  Accounts<V>& books = result.accounts;
  for (const Reviewer<V>* reviewer : reviewers) {
    const Finding<V>& finding = reviewer->finding();
    books.own_play[finding.faction()] -= finding.loss.value;
    // Such a card is offered again and again, and keeping it is no news if that was best.
    if (!finding.keeps_card() || finding.after_best.games > 0) result.findings.push_back(finding);
  }
  books.others_play.add(books.end);
  for (const Chances<V>& part : {books.start, books.own_play, books.dice, books.cards}) {
    books.others_play.add(part, -1);
  }
  return result;
}

}  // namespace coinsim::analysis
