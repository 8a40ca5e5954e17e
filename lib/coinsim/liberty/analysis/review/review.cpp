#include "coinsim/liberty/analysis/review/review.h"

#include <deque>
#include <numeric>

#include "coinsim/chance/ranges.h"
#include "coinsim/liberty/players/search/variety.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/race.h"

namespace coinsim::liberty {
namespace {

constexpr std::size_t rivals = 32;
constexpr std::size_t first_rivals = 16;  // of those, in the first look
constexpr float close_by_evaluator = 0.002F;
constexpr double suspect_loss = 0.01;
constexpr int deep_looks =
    12;  // shared by the factions, so that a badly played game takes no longer
constexpr std::int64_t short_games_to_a_whole = 8;

// Each use has games of its own, so that none of those that pick an option measures it.
enum class GameSet : std::uint8_t { first_race, check, second_race, final_race, measure };

// Selection, then measurement. The options race against what was played, a few fresh pairs of games
// check the winner, and others again give the loss. The highest of many noisy figures is too high,
// so a figure from the games that picked it would invent mistakes.
class Reviewer {
 public:
  Reviewer(const Choice& choice, const sim::Plan& plan)
      : decision_(choice.decision), seed_(plan.seed), games_(plan.trials) {
    finding_ = Finding{choice, option_replayed(decision_, choice.steps)};
  }

  const Finding& finding() const { return finding_; }
  // From games that do not give the finding's figure.
  double seeming_loss() const { return seeming_loss_; }

  void look() {
    gather_options();
    const std::int64_t few = std::max<std::int64_t>(2, games_ / 12);
    rival_ = race_first(first_rivals, GameSet::first_race);
    if (rival_ != 0) {
      const Weighing check = weighed(rival_, few, GameSet::check);
      seeming_loss_ = check.of(1).aim() - check.of(0).aim();
    }
    measure(seeming_loss_ > 0 ? rival_ : 0, seeming_loss_ > suspect_loss ? 3 * few : few, 0);
  }

  void look_deeper() {
    const std::size_t other = race_first(options_.size(), GameSet::second_race);
    std::vector<std::size_t> finalists{0, rival_};
    if (other != 0 && other != rival_) finalists.push_back(other);
    measure(race(finalists, games_ / 2, GameSet::final_race), games_,
            needs_whole_games(decision_) ? games_ / short_games_to_a_whole : 0);
  }

 private:
  void gather_options() {
    const std::vector<Option> found = options_for(decision_);
    const auto searched = std::span(found).subspan(1);
    const auto is_played = [&](const Option& option) {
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
         varied(searched, rivals, [](const Option& option) { return option.kind; })) {
      if (!is_played(searched[at])) options_.push_back(searched[at]);
    }
    // The non-player's choice has no steps of its own where the flowchart plays on anyway.
    const Option& flowchart = found.front();
    if (!decision_.only_this_question &&
        decision_.lineup.play[decision_.faction] != Play::non_player &&
        std::ranges::count(options_, flowchart.plan, &Option::plan) == 0) {
      options_.push_back(flowchart);
    }
  }

  void measure(std::size_t best, std::int64_t games, std::int64_t whole_games) {
    Finding& found = finding_ = Finding{finding_.choice, finding_.played, options_[best]};
    found.of_played = reason_for(decision_, found.played);
    found.of_best = reason_for(decision_, found.best);
    if (best == 0) return;
    Weighing weighing = weighed(best, games, GameSet::measure);
    weighing.add_whole_games(std::array<std::size_t, 2>{0, 1}, whole_games);
    found.loss = weighing.gain(1, 0);
    found.lead_loss = weighing.gain_of_lead(1, 0);
    found.after_played = weighing.of(0);
    found.after_best = weighing.of(1);
    add_restraint(found.of_best, found.after_best, decision_, found.played, found.of_played,
                  found.after_played);
  }

  // What was played, and then the option.
  Weighing weighed(std::size_t option, std::int64_t games, GameSet series) const {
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
    std::vector<Simulation> simulations;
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

  const Decision& decision_;
  std::uint64_t seed_;
  std::int64_t games_;
  Finding finding_;
  std::vector<Option> options_;  // what was played is first
  std::size_t rival_ = 0;
  double seeming_loss_ = 0;
};

// On all threads. Returns how many were done, from the first on, before any Ctrl-C.
std::size_t for_each_reviewer(const std::vector<Reviewer*>& reviewers, void (Reviewer::*work)(),
                              const char* what, const sim::Plan& plan) {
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
std::vector<Reviewer*> chief_suspects(std::vector<Reviewer*> reviewers, int most_each) {
  std::ranges::stable_sort(reviewers, std::greater{}, &Reviewer::seeming_loss);
  PerFaction<int> taken;
  std::erase_if(reviewers, [&](const Reviewer* reviewer) {
    return reviewer->seeming_loss() <= suspect_loss ||
           ++taken[reviewer->finding().choice.decision.faction] > most_each;
  });
  return reviewers;
}

}  // namespace

std::string_view name(Grade grade) {
  return std::array{"fine", "doubtful", "mistake", "blunder"}[index(grade)];
}

bool Finding::keeps_stroke() const {
  const auto* answered = std::get_if<step::Answered>(&choice.steps.front());
  return answered != nullptr && pre_empts(answered->topic) && answered->answer == Answer::no;
}

Grade Finding::grade() const {
  const double likely = (loss.low + loss.value) / 2;  // one standard error down
  if (likely > 0.08) return Grade::blunder;
  if (likely > 0.03) return Grade::mistake;
  return likely > 0.005 ? Grade::doubtful : Grade::fine;
}

Rating Review::rating(Faction faction) const {
  Rating rating;
  for (const Finding& finding : findings) {
    if (finding.choice.decision.faction != faction) continue;
    const auto decisions = static_cast<double>(++rating.decisions);
    rating.mean_loss += (finding.loss.value - rating.mean_loss) / decisions;
    rating.mean_lead_loss += (finding.lead_loss.value - rating.mean_lead_loss) / decisions;
  }
  return rating;
}

std::optional<int> Review::rank(Faction faction) const {
  const Rating own = rating(faction);
  if (own.decisions == 0) return std::nullopt;
  int place = 1;
  for (const Faction other : all_factions - faction) {
    const Rating theirs = rating(other);
    place += int{theirs.decisions > 0 && theirs.mean_lead_loss < own.mean_lead_loss};
  }
  return place;
}

Review review(DecisionLog log, FactionSet factions, const sim::Plan& plan) {
  std::deque<Reviewer> kept;
  std::vector<Reviewer*> reviewers;
  for (const Choice& choice : log.choices) {
    if (!factions.has(choice.decision.faction)) continue;
    reviewers.push_back(&kept.emplace_back(choice, plan));
  }
  const sim::InterruptScope scope(plan.interactive);
  reviewers.resize(for_each_reviewer(reviewers, &Reviewer::look, "decisions", plan));
  if (!sim::interrupted()) {
    for_each_reviewer(chief_suspects(reviewers, deep_looks / factions.size()),
                      &Reviewer::look_deeper, "deeper looks", plan);
  }

  Review result{{}, std::move(log.all_luck), log.accounts, std::move(log.moments)};
  std::ranges::copy_if(log.choices, std::back_inserter(result.turns), &Choice::is_turn);
  for (std::size_t at = reviewers.size(); at < kept.size(); ++at) {
    ++result.unseen[kept[at].finding().choice.decision.faction];
  }
  Accounts& books = result.accounts;
  for (const Reviewer* reviewer : reviewers) {
    const Finding& finding = reviewer->finding();
    books.own_play[finding.choice.decision.faction] -= finding.loss.value;
    // Most cards offer a Stroke, and keeping it is no news if that was best.
    if (!finding.keeps_stroke() || finding.after_best.games > 0) result.findings.push_back(finding);
  }
  books.others_play.add(books.end);
  for (const Chances& part : {books.start, books.own_play, books.dice, books.cards}) {
    books.others_play.add(part, -1);
  }
  return result;
}

}  // namespace coinsim::liberty
