#include "coinsim/liberty/analysis/review/review.h"

#include <deque>
#include <numeric>

#include "coinsim/chance/ranges.h"
#include "coinsim/liberty/analysis/advice/advice.h"
#include "coinsim/liberty/players/search/settings.h"
#include "coinsim/liberty/players/search/variety.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/race.h"

namespace coinsim::liberty {
namespace {

// Each use has games of its own, so that none of those that pick an option measures it.
enum class GameSet : std::uint8_t { first_race, check, second_race, final_race, measure };

// Games after what was played and after another option, on the same luck.
struct Pairs {
  chance::Estimate lead;  // of the other
  Chances after_played;
  Chances after_other;
};

// Selection, then measurement. The options race against what was played, a few fresh pairs of games
// check the winner, and others again give the loss. The highest of many noisy figures is too high,
// so a figure from the games that picked it would invent mistakes.
class Reviewer {
 public:
  Reviewer(const Choice& choice, const sim::Plan& plan)
      : decision_(choice.decision), seed_(plan.seed), games_(plan.trials) {
    finding_ = {choice, option_taken(decision_, choice.steps)};
  }

  const Finding& finding() const { return finding_; }
  // From games that do not give the finding's figure.
  double seeming_loss() const { return seeming_loss_; }

  void look() {
    gather_options();
    const std::int64_t few = std::max<std::int64_t>(2, games_ / 12);
    rival_ = race_first(search_settings.first_rivals, GameSet::first_race);
    seeming_loss_ = lead_of(rival_, few, GameSet::check).lead.value;
    measure(seeming_loss_ > 0 ? rival_ : 0,
            seeming_loss_ > search_settings.suspect_loss ? 3 * few : few);
  }

  void look_deeper() {
    const std::size_t other = race_first(options_.size(), GameSet::second_race);
    std::vector<std::size_t> finalists{0, rival_};
    if (other != 0 && other != rival_) finalists.push_back(other);
    measure(race(finalists, games_ / 2, GameSet::final_race), games_);
  }

 private:
  void gather_options() {
    const std::vector<Option> found = options_for(decision_);
    const auto searched = std::span(found).subspan(1);
    const auto is_played = [&](const Option& option) {
      return option.plan == finding_.played.plan;
    };
    finding_.played.before = found.front().before;
    options_.push_back(finding_.played);
    // There are many small choices, and one that looks best at a glance is left at that.
    const auto played = std::ranges::find_if(searched, is_played);
    if (!finding_.choice.is_turn && played != searched.end() &&
        played->value > searched.front().value - search_settings.close_at_a_glance) {
      return;
    }
    for (const std::size_t at : varied(searched, search_settings.review_rivals,
                                       [](const Option& option) { return option.kind; })) {
      if (!is_played(searched[at])) options_.push_back(searched[at]);
    }
    // The non-player's choice has no steps of its own where the flowchart plays on anyway.
    const Option& flowchart = found.front();
    if (!decision_.only_this_question && decision_.play[decision_.faction] != Play::non_player &&
        std::ranges::count(options_, flowchart.plan, &Option::plan) == 0) {
      options_.push_back(flowchart);
    }
  }

  void measure(std::size_t best, std::int64_t games) {
    const Option& played = finding_.played;
    const Pairs pairs = lead_of(best, games, GameSet::measure);
    finding_.best = options_[best];
    finding_.loss = pairs.lead;
    finding_.games = best == 0 ? 0 : games;
    finding_.after_played = pairs.after_played;
    finding_.after_best = pairs.after_other;
    finding_.of_played = reason_for(decision_, played.before, played, finding_.best, {});
    finding_.of_best = reason_for(
        decision_, played.before, finding_.best, played,
        {"what was played", pairs.lead, Chances(pairs.after_other).add(pairs.after_played, -1)});
  }

  Played play(std::size_t option, GameSet series, std::uint64_t game) const {
    const bool screening = series == GameSet::first_race || series == GameSet::second_race;
    return chances_after(
        decision_, options_[option].plan, {seed_, chance::game_in_set(index(series), game)},
        screening ? search_settings.screening_cards : search_settings.advice_cards);
  }

  // Whole games of non-players are noisier than short ones, and quicker.
  std::int64_t scaled(std::int64_t games) const {
    return decision_.ends_in_evaluator() ? games : 8 * games;
  }

  std::size_t race(const std::vector<std::size_t>& runners, std::int64_t games,
                   GameSet series) const {
    return runners[sim::best_of(runners.size(), scaled(games),
                                [&](std::size_t runner, std::uint64_t game) {
                                  return play(runners[runner], series, game).own;
                                })];
  }

  std::size_t race_first(std::size_t most, GameSet series) const {
    std::vector<std::size_t> all(std::min(most, options_.size()));
    std::iota(all.begin(), all.end(), 0);
    // A few options still get a fair race.
    const std::int64_t places = std::max<std::int64_t>(8, std::ssize(all));
    return race(all, std::max<std::int64_t>(1, games_ / 48) * places, series);
  }

  Pairs lead_of(std::size_t option, std::int64_t games, GameSet series) const {
    Pairs pairs;
    if (option == 0) return pairs;
    const std::int64_t count = scaled(games);
    double sum = 0;
    double squares = 0;
    for (std::int64_t game = 0; game < count; ++game) {
      const Played played = play(0, series, game);
      const Played other = play(option, series, game);
      sum += other.own - played.own;
      squares += (other.own - played.own) * (other.own - played.own);
      pairs.after_played.add(played.all, 1.0 / count);
      pairs.after_other.add(other.all, 1.0 / count);
    }
    pairs.lead = chance::mean_lead(sum, squares, count);
    return pairs;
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
    return reviewer->seeming_loss() <= search_settings.suspect_loss ||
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
  if (loss.low > 0.08) return Grade::blunder;
  if (loss.low > 0.03) return Grade::mistake;
  return loss.low > 0.005 ? Grade::doubtful : Grade::fine;
}

Rating Review::rating(Faction faction) const {
  Rating rating;
  for (const Finding& finding : findings) {
    if (finding.choice.decision.faction != faction) continue;
    rating.mean_loss +=
        (finding.loss.value - rating.mean_loss) / static_cast<double>(++rating.decisions);
  }
  return rating;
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
    for_each_reviewer(chief_suspects(reviewers, search_settings.deep_looks / factions.size()),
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
    if (!finding.keeps_stroke() || finding.games > 0) result.findings.push_back(finding);
  }
  books.others_play.add(books.end);
  for (const Chances& part : {books.start, books.own_play, books.dice, books.cards}) {
    books.others_play.add(part, -1);
  }
  return result;
}

}  // namespace coinsim::liberty
