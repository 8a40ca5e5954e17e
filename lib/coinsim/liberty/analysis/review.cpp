#include "coinsim/liberty/analysis/review.h"

#include "coinsim/liberty/analysis/advice.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/race.h"

namespace coinsim::liberty {
namespace {

constexpr float close_at_a_glance = 0.002F;
constexpr double suspect_loss = 0.01;

// How hard one decision is looked at.
struct Look {
  std::size_t rivals;
  std::int64_t race_games;  // in all
  std::int64_t games;       // each way
  int cards;
  std::uint64_t first_game;
};

class Reviewer {
 public:
  Reviewer(const Choice& choice, std::uint64_t seed) : decision_(choice.decision), seed_(seed) {
    finding_ = {choice, option_taken(decision_, choice.steps)};
  }

  Finding find(std::int64_t games) {
    std::vector<Option> found = options_for(decision_);
    options_.push_back(finding_.played);
    for (Option& option : std::span(found).subspan(1)) {
      if (option.plan != finding_.played.plan) {
        options_.push_back(std::move(option));
      } else if (!finding_.choice.is_turn && option.value > found[1].value - close_at_a_glance) {
        return with_best(0);
      }
    }
    const Look first{4, games / 4, std::max<std::int64_t>(2, games / 12), 1, 0};
    const std::size_t rival = race(first);
    if (rival == 0) return with_best(0);
    // Games that decide whether to look deeper are not the ones that are reported.
    const bool suspect = lead_of(rival, first, 1).value > suspect_loss;
    const Look look =
        suspect ? Look{8, games, games, advice_horizon, std::uint64_t{1} << 40} : first;
    const std::size_t best = suspect ? race(look) : rival;
    if (best == 0) return with_best(0);
    finding_.loss = lead_of(best, look, 2);
    finding_.games = look.games;
    return with_best(best);
  }

 private:
  Finding with_best(std::size_t best) {
    finding_.best = options_[best];
    return finding_;
  }

  double score(std::size_t option, const Look& look, std::uint64_t series,
               std::uint64_t game) const {
    const Luck luck{seed_, look.first_game + (series << 32) + game};
    return chance_after(decision_, options_[option].plan, luck,
                        decision_.ends_in_evaluator() ? look.cards : any_number);
  }

  // Whole games of non-players are noisier than short ones, and quicker.
  std::int64_t scaled(std::int64_t games) const {
    return decision_.ends_in_evaluator() ? games : 8 * games;
  }

  std::size_t race(const Look& look) const {
    return sim::best_of(
        std::min(options_.size(), look.rivals + 1), scaled(look.race_games),
        [&](std::size_t option, std::uint64_t game) { return score(option, look, 0, game); });
  }

  chance::Estimate lead_of(std::size_t option, const Look& look, std::uint64_t series) const {
    double sum = 0;
    double squares = 0;
    for (std::int64_t game = 0; game < scaled(look.games); ++game) {
      const double lead = score(option, look, series, game) - score(0, look, series, game);
      sum += lead;
      squares += lead * lead;
    }
    return chance::mean_lead(sum, squares, scaled(look.games));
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
