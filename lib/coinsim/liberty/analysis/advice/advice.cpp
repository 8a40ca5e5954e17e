#include "coinsim/liberty/analysis/advice/advice.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>
#include <utility>

#include "coinsim/chance/ranges.h"
#include "coinsim/liberty/analysis/advice/effort.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/race.h"

namespace coinsim::liberty {
namespace {

// Work, by `cost_of_card`.
constexpr double work_for_each_leader = 4400;
constexpr double work_to_screen_a_turn = 24;
constexpr double work_of_short_games = 200;  // for each option

constexpr std::size_t turns_of_a_kind = 12;
constexpr std::size_t leaders = 3;
constexpr std::size_t kinds_for_best_turn = 8;
constexpr double polishing_games = 16'000;
constexpr std::int64_t brief_share = 4;

using Alike = std::vector<Option>;

std::vector<Alike> kinds_of(std::vector<Option> options) {
  std::vector<Alike> kinds;
  for (Option& option : options) {
    const auto kind = std::ranges::find_if(
        kinds, [&](const Alike& alike) { return alike.front().is_like(option); });
    Alike& alike = kind == kinds.end() ? kinds.emplace_back() : *kind;
    if (alike.size() < turns_of_a_kind) alike.push_back(std::move(option));
  }
  return kinds;
}

class Ranker {
 public:
  Ranker(const Decision& decision, const sim::Plan& plan, std::size_t most_kinds = any_number)
      : decision_(decision), plan_(plan) {
    // From the brief count of games to the usual one the options are sought alike, so that a hint
    // and `status` choose among the same turns as `advise`.
    const double share = static_cast<double>(plan.trials) / usual_games(decision);
    effort_ = plan.trials < brief_games(decision) ? brief_share * share : std::max(1.0, share);
    find_best_of_each_kind(most_kinds);
  }

  void add(Option option) {
    option.before = options_.front().before;
    options_.push_back(std::move(option));
  }

  // Gains are over the seat's own play, or else over the non-player's choice, which is the first
  // option.
  std::vector<Advice> ranking(std::int64_t whole_games, bool over_own_play) const {
    std::vector<Simulation> plans = games_after(options_);
    const std::size_t baseline = over_own_play ? plans.size() : 0;
    if (over_own_play) plans.push_back(decision_.left_to_seat());
    sim::Plan short_games = plan_;
    short_games.trials = is_quick_to_play() ? plan_.trials : games_for(work_of_short_games, 3);
    Weighing weighing(decision_, plans, short_games);

    // The whole games go, a quarter at a time, to the options that lead so far.
    std::vector<std::size_t> order(options_.size());
    std::iota(order.begin(), order.end(), 0);
    const auto sort = [&] {
      std::ranges::stable_sort(order, std::greater{},
                               [&](std::size_t at) { return weighing.of(at).aim(); });
    };
    sort();
    for (std::int64_t quarter = 0; quarter < 4; ++quarter) {
      const std::size_t most = quarter == 0 ? 2 * leaders : leaders;
      std::vector<std::size_t> followed{baseline};
      for (std::size_t place = 0; const std::size_t at : order) {
        if ((place++ < most || options_[at].source == Option::Source::written) && at != baseline) {
          followed.push_back(at);
        }
      }
      weighing.add_whole_games(followed, (whole_games + 3 - quarter) / 4);
      sort();
    }
    if (is_quick_to_play()) {
      std::stable_partition(order.begin(), order.end(),
                            [first = race_winner()](std::size_t at) { return at == first; });
    }

    std::vector<Advice> ranking;
    ranking.reserve(order.size());
    for (const std::size_t at : order) {
      ranking.push_back({weighing.of(at), options_[at], weighing.gain(at, baseline),
                         weighing.gain(order.front(), at), reason_for(decision_, options_[at])});
    }
    for (Advice& advice : ranking) {
      for (const Advice& other : ranking) {
        if (add_restraint(advice.reason, advice, decision_, other.option, other.reason, other)) {
          break;
        }
      }
    }
    return ranking;
  }

 private:
  // Then every game is a whole one.
  bool is_quick_to_play() const { return !anyone_searches(decision_.lineup.play); }

  std::int64_t games_for(double work, int cards) const {
    const double cost =
        is_quick_to_play()
            ? 2 * cost_of_game(decision_.card_steps.start.calendar, decision_.lineup) / 3
            : cards * cost_of_card(decision_.lineup);
    return std::max<std::int64_t>(2, std::llround(effort_ * work / cost));
  }

  std::vector<Simulation> games_after(const std::vector<Option>& options) const {
    std::vector<Simulation> all;
    all.reserve(options.size());
    for (const Option& option : options) all.push_back(decision_.after(option.plan));
    return all;
  }

  std::size_t best_of(const std::vector<Option>& options, std::int64_t games,
                      std::uint64_t first_game, int threads) const {
    if (sim::interrupted()) return 0;
    const std::vector<Simulation> simulations = games_after(options);
    const auto score = [&](std::size_t at, std::uint64_t trial) {
      return aim_after(simulations[at], decision_.faction, {plan_.seed, first_game + trial}, 1);
    };
    return sim::best_of(options.size(), games * std::ssize(options), score, threads);
  }

  // Whole games alone have nothing to hold a lucky option back, so the highest of their figures is
  // too high. The first is picked in games of its own.
  std::size_t race_winner() const {
    return best_of(options_, plan_.trials / 2, chance::first_game::of_race_rounds, plan_.threads);
  }

  Option best_alike(const Alike& alike, double work, int threads) const {
    return alike[best_of(alike, games_for(work, 2), chance::first_game::of_like_options, threads)];
  }

  // Successive halving among the turns of each kind, so that those weighed really differ. The
  // leading Commands are then polished, and each must beat the turn it came from.
  void find_best_of_each_kind(std::size_t most_kinds) {
    std::vector<Alike> kinds = kinds_of(options_for(decision_));
    kinds.resize(std::min(most_kinds, kinds.size()));
    sim::in_order<Option>(
        {.range = {0, std::ssize(kinds)}, .threads = plan_.threads},
        [&](sim::Range kind, Option& best) {
          const bool leads = std::cmp_less_equal(kind.begin, leaders);
          best = best_alike(kinds[kind.begin], work_to_screen_a_turn / (leads ? 1 : 4), 1);
        },
        [&](Option& best) { return options_.push_back(std::move(best)), true; });

    sim::Plan polishing = plan_;
    // It plays the flowcharts, so it is worth more when they really will play on.
    polishing.trials =
        std::llround(std::min(4.0, effort_) * polishing_games * (is_quick_to_play() ? 4 : 1));
    const std::vector<Option> leading(options_.begin(),
                                      options_.begin() + std::min(leaders + 1, options_.size()));
    for (const Option& rough : leading) {
      const std::optional<Option> option = polished(decision_, rough, polishing);
      if (!option) continue;
      const auto rival = std::ranges::find_if(
          options_, [&](const Option& other) { return other.is_like(*option); });
      if (rival == options_.end()) {
        options_.push_back(*option);
      } else if (rival->plan != option->plan) {
        *rival = best_alike({*option, *rival}, 4 * work_to_screen_a_turn, plan_.threads);
      }
    }
  }

  const Decision& decision_;
  sim::Plan plan_;
  double effort_;
  std::vector<Option> options_;
};

}  // namespace

std::int64_t usual_games(const Decision& decision) {
  return std::llround(
      work_for_each_leader / (anyone_searches(decision.lineup.play) ? 1 : 2) /
      std::max(0.5, cost_of_game(decision.card_steps.start.calendar, decision.lineup)));
}

std::int64_t brief_games(const Decision& decision) { return usual_games(decision) / brief_share; }

std::vector<Advice> advise(const Decision& decision, const sim::Plan& plan,
                           const std::vector<std::string>& turns) {
  const sim::InterruptScope scope(plan.interactive);
  std::vector<Option> written;
  written.reserve(turns.size());
  for (const std::string& turn : turns) written.push_back(written_option(decision, turn));
  Ranker ranker(decision, plan);
  for (Option& option : written) ranker.add(std::move(option));
  return ranker.ranking(plan.trials, false);
}

Advice best_turn(const Decision& decision, sim::Plan plan) {
  plan.trials = brief_games(decision);
  return Ranker(decision, plan, kinds_for_best_turn)
      .ranking(needs_whole_games(decision) ? plan.trials : 0, true)
      .front();
}

std::string why_first(const std::vector<Advice>& ranking) {
  const Advice& first = ranking.front();
  const auto looks_better = [&](const Advice& other) {
    return other.wins.value > first.wins.value + 0.0005;
  };
  if (std::ranges::none_of(ranking, looks_better)) return {};
  return std::ranges::max(ranking, {}, &Advice::aim).aim() == first.aim()
             ? "Another turn wins about as often, and this one ends further ahead."
             : "It did best in the games that picked it. Another did better in the games shown, so "
               "the choice is close.";
}

std::string option_text(const Option& option) {
  std::string lines = steps_text(option.steps, {.spells_out_end = true});
  if (option.rolls_dice()) lines += "# with those dice:\n";
  for (const std::string& change : changes(option.before, option.after)) {
    lines += fmt::format("# {}\n", change);
  }
  return lines;
}

}  // namespace coinsim::liberty
