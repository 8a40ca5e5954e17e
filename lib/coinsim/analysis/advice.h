// Internal. Ranking a faction's options by playing each out.
#pragma once

#include "coinsim/analysis/options.h"
#include "coinsim/analysis/reasons.h"
#include "coinsim/analysis/weighing.h"
#include "coinsim/sim/race.h"

namespace coinsim::analysis {

// Whole games for each leading option, that take a few seconds in all.
template <class V>
std::int64_t usual_games(const Decision<V>& decision) {
  constexpr double work_for_each_leader = 4400;  // by `cost_of_card`
  return std::llround(work_for_each_leader / (anyone_searches(decision.lineup.play) ? 1 : 2) /
                      std::max(0.5, cost_of_game(decision.calendar(), decision.lineup)));
}

// The fewest with which the options are sought as well as with those.
inline constexpr std::int64_t brief_share = 4;
template <class V>
std::int64_t brief_games(const Decision<V>& decision) {
  return usual_games(decision) / brief_share;
}

template <class V>
struct Advice : Worth<V> {
  Option<V> option;
  chance::Estimate gain;    // over the non-player's choice
  chance::Estimate behind;  // the first option's gain over this one
  Reason<V> reason;

  bool close_to_best() const { return behind.low <= 0; }
};

template <class V>
class Ranker {
 public:
  Ranker(const Decision<V>& decision, const sim::Plan& plan, std::size_t most_kinds = SIZE_MAX)
      : decision_(decision), plan_(plan) {
    // From the brief count of games to the usual one the options are sought alike, so that a hint
    // and `status` choose among the same turns as `advise`.
    const double share = static_cast<double>(plan.trials) / usual_games(decision);
    effort_ = plan.trials < brief_games(decision) ? brief_share * share : std::max(1.0, share);
    find_best_of_each_kind(most_kinds);
    if constexpr (V::Search::polishes) polish_leaders();
  }

  void add(Option<V> option) {
    option.before = options_.front().before;
    options_.push_back(std::move(option));
  }

  // Gains are over the seat's own play, or else over the non-player's choice, which is the first
  // option.
  std::vector<Advice<V>> ranking(std::int64_t whole_games, bool over_own_play) const {
    std::vector<Simulation<V>> plans = games_after(options_);
    const std::size_t baseline = over_own_play ? plans.size() : 0;
    if (over_own_play) plans.push_back(decision_.left_to_seat());
    sim::Plan short_games = plan_;
    short_games.trials = is_quick_to_play() ? plan_.trials : games_for(work_of_short_games, 3);
    Weighing<V> weighing(decision_, plans, short_games);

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
        if ((place++ < most || options_[at].source == Source::written) && at != baseline) {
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

    std::vector<Advice<V>> ranking;
    ranking.reserve(order.size());
    for (const std::size_t at : order) {
      ranking.push_back({weighing.of(at), options_[at], weighing.gain(at, baseline),
                         weighing.gain(order.front(), at), reason_for(decision_, options_[at])});
    }
    for (Advice<V>& advice : ranking) {
      std::string restraint;
      for (const Advice<V>& other : ranking) {
        if (restraint.empty()) {
          restraint = V::Analysis::restraint(decision_.faction, advice.reason, advice,
                                             other.option.name, other.reason, other);
        }
      }
      advice.reason.why += restraint;
    }
    return ranking;
  }

 private:
  using Options = std::vector<Option<V>>;

  // Work, by `cost_of_card`.
  static constexpr double work_to_screen_a_turn = 24;
  static constexpr double work_of_short_games = 200;  // for each option
  static constexpr std::size_t leaders = 3;

  // Then every game is a whole one.
  bool is_quick_to_play() const { return !anyone_searches(decision_.lineup.play); }

  std::int64_t games_for(double work, int cards) const {
    const double cost = is_quick_to_play()
                            ? 2 * cost_of_game(decision_.calendar(), decision_.lineup) / 3
                            : cards * cost_of_card(decision_.lineup);
    return std::max<std::int64_t>(2, std::llround(effort_ * work / cost));
  }

  std::vector<Simulation<V>> games_after(const Options& options) const {
    std::vector<Simulation<V>> all;
    all.reserve(options.size());
    for (const Option<V>& option : options) all.push_back(decision_.after(option.plan));
    return all;
  }

  std::size_t best_of(const Options& options, std::int64_t games, std::uint64_t first_game,
                      int threads) const {
    if (sim::interrupted()) return 0;
    const std::vector<Simulation<V>> simulations = games_after(options);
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

  Option<V> best_alike(const Options& alike, double work, int threads) const {
    return alike[best_of(alike, games_for(work, 2), chance::first_game::of_like_options, threads)];
  }

  // Successive halving among the turns of each kind, so that those weighed really differ.
  void find_best_of_each_kind(std::size_t most_kinds) {
    constexpr std::size_t turns_of_a_kind = 12;
    std::vector<Options> kinds;
    for (Option<V>& option : options_for(decision_)) {
      const auto kind = std::ranges::find_if(
          kinds, [&](const Options& alike) { return alike.front().is_like(option); });
      Options& alike = kind == kinds.end() ? kinds.emplace_back() : *kind;
      if (alike.size() < turns_of_a_kind) alike.push_back(std::move(option));
    }
    kinds.resize(std::min(most_kinds, kinds.size()));
    sim::in_order<Option<V>>(
        {.range = {0, std::ssize(kinds)}, .threads = plan_.threads},
        [&](sim::Range kind, Option<V>& best) {
          const bool leads = std::cmp_less_equal(kind.begin, leaders);
          best = best_alike(kinds[kind.begin], work_to_screen_a_turn / (leads ? 1 : 4), 1);
        },
        [&](Option<V>& best) { return options_.push_back(std::move(best)), true; });
  }

  // Each polished Command must beat the turn that it came from.
  void polish_leaders() {
    constexpr double polishing_games = 16'000;
    sim::Plan polishing = plan_;
    // It plays the flowcharts, so it is worth more when they really will play on.
    polishing.trials =
        std::llround(std::min(4.0, effort_) * polishing_games * (is_quick_to_play() ? 4 : 1));
    const Options leading(options_.begin(),
                          options_.begin() + std::min(leaders + 1, options_.size()));
    for (const Option<V>& rough : leading) {
      const std::optional<Option<V>> option = polished(decision_, rough, polishing);
      if (!option) continue;
      const auto rival = std::ranges::find_if(
          options_, [&](const Option<V>& other) { return other.is_like(*option); });
      if (rival == options_.end()) {
        options_.push_back(*option);
      } else if (rival->plan != option->plan) {
        *rival = best_alike({*option, *rival}, 4 * work_to_screen_a_turn, plan_.threads);
      }
    }
  }

  const Decision<V>& decision_;
  sim::Plan plan_;
  double effort_;
  Options options_;
};

// The best of each kind of turn, the non-player's choice and the user's `turns`, the best first. If
// the plan is interactive, Ctrl-C gives what is known so far. Throws InputError if a turn is
// illegal.
template <class V>
std::vector<Advice<V>> advise(const Decision<V>& decision, const sim::Plan& plan,
                              const std::vector<std::string>& turns = {}) {
  const sim::InterruptScope scope(plan.interactive);
  std::vector<Option<V>> written;
  written.reserve(turns.size());
  for (const std::string& turn : turns) written.push_back(written_option(decision, turn));
  Ranker<V> ranker(decision, plan);
  for (Option<V>& option : written) ranker.add(std::move(option));
  return ranker.ranking(plan.trials, false);
}

// The first of those, sooner. Its gain is over whatever the seat's own player would do, and only
// that figure is to be relied on.
template <class V>
Advice<V> best_turn(const Decision<V>& decision, sim::Plan plan) {
  constexpr std::size_t kinds = 8;
  plan.trials = brief_games(decision);
  return Ranker<V>(decision, plan, kinds)
      .ranking(needs_whole_games(decision) ? plan.trials : 0, true)
      .front();
}

// Why the first option is first though another has a higher chance; or nothing.
template <class V>
std::string why_first(const std::vector<Advice<V>>& ranking) {
  const Advice<V>& first = ranking.front();
  const auto looks_better = [&](const Advice<V>& other) {
    return other.wins.value > first.wins.value + 0.0005;
  };
  if (std::ranges::none_of(ranking, looks_better)) return {};
  return std::ranges::max(ranking, {}, &Advice<V>::aim).aim() == first.aim()
             ? "Another turn wins about as often, and this one ends further ahead."
             : "It did best in the games that picked it. Another did better in the games shown, so "
               "the choice is close.";
}

}  // namespace coinsim::analysis
