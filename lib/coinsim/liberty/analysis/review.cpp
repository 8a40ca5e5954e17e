#include "coinsim/liberty/analysis/review.h"

#include <numeric>

#include "coinsim/liberty/analysis/advice.h"
#include "coinsim/liberty/search/variety.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/race.h"

namespace coinsim::liberty {
namespace {

constexpr float close_at_a_glance = 0.002F;
constexpr double suspect_loss = 0.01;
constexpr std::size_t most_rivals = 32;

// Each use has games of its own, so that none of those that pick an option measures it.
enum class Series : std::uint8_t { first_race, check, second_race, final_race, measure };

class Reviewer {
 public:
  Reviewer(const Choice& choice, std::uint64_t seed) : decision_(choice.decision), seed_(seed) {
    finding_ = {choice, option_taken(decision_, choice.steps)};
  }

  Finding find(std::int64_t games) {
    gather_options();
    std::vector<std::size_t> all(options_.size());
    std::iota(all.begin(), all.end(), 0);
    // A few options still get a fair race.
    const std::int64_t heat =
        std::max<std::int64_t>(1, games / 48) * std::max<std::int64_t>(8, std::ssize(all));
    const std::int64_t few = std::max<std::int64_t>(2, games / 12);

    const std::size_t rival = race(all, heat, Series::first_race);
    const double seems = lead_of(rival, few, Series::check).value;
    if (seems <= suspect_loss) return measured(seems > 0 ? rival : 0, few);
    const std::size_t other = race(all, 2 * heat, Series::second_race);
    std::vector<std::size_t> finalists{0, rival};
    if (other != 0 && other != rival) finalists.push_back(other);
    return measured(race(finalists, games / 2, Series::final_race), games);
  }

 private:
  void gather_options() {
    const std::vector<Option> found = options_for(decision_);
    const auto searched = std::span(found).subspan(1);
    const auto is_played = [&](const Option& option) {
      return option.plan == finding_.played.plan;
    };
    options_.push_back(finding_.played);
    // There are many small choices, and one that looks best at a glance is left at that.
    const auto played = std::ranges::find_if(searched, is_played);
    if (!finding_.choice.is_turn && played != searched.end() &&
        played->value > searched.front().value - close_at_a_glance) {
      return;
    }
    for (const std::size_t at :
         varied(searched, most_rivals, [](const Option& option) { return option.name; })) {
      if (!is_played(searched[at])) options_.push_back(searched[at]);
    }
    // The non-player's choice has no steps of its own where the flowchart plays on anyway.
    const Option& flowchart = found.front();
    if (!decision_.only_this_question && decision_.play[decision_.faction] != Play::non_player &&
        std::ranges::count(options_, flowchart.plan, &Option::plan) == 0) {
      options_.push_back(flowchart);
    }
  }

  Finding measured(std::size_t best, std::int64_t games) {
    finding_.best = options_[best];
    finding_.loss = lead_of(best, games, Series::measure);
    finding_.games = best == 0 ? 0 : games;
    return finding_;
  }

  double score(std::size_t option, Series series, std::uint64_t game) const {
    const Luck luck{seed_, (std::uint64_t{index(series)} << 32) + game};
    return chance_after(decision_, options_[option].plan, luck,
                        decision_.ends_in_evaluator() ? advice_horizon : any_number);
  }

  // Whole games of non-players are noisier than short ones, and quicker.
  std::int64_t scaled(std::int64_t games) const {
    return decision_.ends_in_evaluator() ? games : 8 * games;
  }

  std::size_t race(const std::vector<std::size_t>& runners, std::int64_t games,
                   Series series) const {
    return runners[sim::best_of(runners.size(), scaled(games),
                                [&](std::size_t runner, std::uint64_t game) {
                                  return score(runners[runner], series, game);
                                })];
  }

  // Over what was played.
  chance::Estimate lead_of(std::size_t option, std::int64_t games, Series series) const {
    if (option == 0) return chance::exactly(0);
    double sum = 0;
    double squares = 0;
    for (std::int64_t game = 0; game < scaled(games); ++game) {
      const double lead = score(option, series, game) - score(0, series, game);
      sum += lead;
      squares += lead * lead;
    }
    return chance::mean_lead(sum, squares, scaled(games));
  }

  const Decision& decision_;
  std::uint64_t seed_;
  Finding finding_;
  std::vector<Option> options_;  // what was played is first
};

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

Review review(Chronicle chronicle, FactionSet factions, const sim::Plan& plan) {
  std::vector<Choice>& choices = chronicle.choices;
  std::erase_if(choices,
                [=](const Choice& choice) { return !factions.has(choice.decision.faction); });
  Review result{{}, std::move(chronicle.fortunes), chronicle.accounts};
  Accounts& books = result.accounts;
  const sim::InterruptScope scope(plan.interactive);
  const sim::Blocks blocks{.range = {0, std::ssize(choices)},
                           .threads = plan.threads,
                           .progress = plan.interactive ? "decisions" : "",
                           .interruptible = plan.interactive};
  const auto look = [&](sim::Range at, Finding& finding) {
    finding = Reviewer(choices[at.begin], plan.seed).find(plan.trials);
  };
  sim::in_order<Finding>(blocks, look, [&](Finding& finding) {
    books.own_play[finding.choice.decision.faction] -= finding.loss.value;
    // Most cards offer a Stroke, and keeping it is no news if that was best.
    if (!finding.keeps_stroke() || finding.games > 0) result.findings.push_back(std::move(finding));
    return true;
  });
  books.others_play.add(books.end);
  for (const Chances& part : {books.start, books.own_play, books.dice, books.cards}) {
    books.others_play.add(part, -1);
  }
  return result;
}

}  // namespace coinsim::liberty
