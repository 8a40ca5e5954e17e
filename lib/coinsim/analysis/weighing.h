// Internal. What each of a faction's plans is worth, with intervals that hold what whole games
// give.
//
// Whole games are unbiased, but slow and noisy. Short games that end in the evaluator are quick and
// steady, but carry its error. So the short games, on the same luck for every plan, give a first
// estimate, which is widened by that measured error. Whole games then correct it. Most of the error
// is shared by all the plans of a position, so each whole game helps them all, and a plan's own
// games count for more as they grow in number. Where nobody searches, whole games are quick, and
// take the place of the short ones.
#pragma once

#include <numeric>

#include "coinsim/analysis/decision.h"
#include "coinsim/analysis/evaluator_error.h"
#include "coinsim/analysis/win_shares.h"
#include "coinsim/chance/joint_estimate.h"
#include "coinsim/chance/ranges.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/interrupt.h"

namespace coinsim::analysis {

// The evaluator is poor late in a game, and for players that it does not know.
template <class V>
bool needs_whole_games(const Decision<V>& decision) {
  return V::Analysis::is_late(decision.card_steps.start) ||
         !decision.lineup.is_known_to_evaluator();
}

template <class V>
ShortGame<V> game_after(const Simulation<V>& simulation, RandomStreams streams, int cards) {
  return play_short_game(simulation, streams,
                         anyone_searches(simulation.play) ? 1 + cards : every_card);
}

// The faction's aim in one game of so many more cards, for picking among many plans.
template <class V>
double aim_after(const Simulation<V>& simulation, Faction<V> faction, RandomStreams streams,
                 int cards) {
  return aim_of(game_after(simulation, streams, cards).outlook, faction,
                lineup_of(simulation).seating());
}

template <class V>
struct Worth {
  std::int64_t games = 0;
  chance::Estimate wins;  // the faction's chance, or that of all the lone player's factions
  chance::Estimate lead;  // its final total, less the best other's
  PerSeat<V, chance::Estimate> all_wins;

  double aim() const { return wins.value + V::Search::worth_of_point * lead.value; }
};

template <class V>
class Weighing {
 public:
  // Plays `plan.trials` short games after each, numbered from `first_game`. Ctrl-C leaves a few.
  Weighing(const Decision<V>& decision, std::vector<Simulation<V>> plans, const sim::Plan& plan,
           std::uint64_t first_game = 1)
      : decision_(decision),
        plan_(plan),
        first_game_(first_game),
        simulations_(std::move(plans)),
        judged_(simulations_.size()),
        short_games_(figure_count, chance::JointSums(simulations_.size())),
        whole_games_(simulations_.size(), std::vector(figure_count, chance::JointSums(1))) {
    constexpr int cards_of_short_game = 2;  // after the current one
    constexpr std::int64_t games_before_interrupt = 4;
    using Games = std::vector<ShortGame<V>>;
    const auto play = [&](sim::Range trial, Games& games) {
      games.clear();
      for (const Simulation<V>& simulation : simulations_) {
        games.push_back(
            game_after(simulation, {plan.seed, first_game + trial.begin}, cards_of_short_game));
      }
    };
    const auto count = [&](const Games& games) {
      std::vector trial(figure_count, std::vector<double>(games.size()));
      for (std::size_t at = 0; at < games.size(); ++at) {
        const auto& [outlook, ended] = games[at];
        const Figures figures = figures_of(outlook.chances(), outlook.lead(decision.faction));
        for (std::size_t figure = 0; figure < figure_count; ++figure) {
          trial[figure][at] = figures[figure];
        }
        judged_[at] += int{!ended};
      }
      for (std::size_t figure = 0; figure < figure_count; ++figure) {
        short_games_[figure].add(trial[figure]);
      }
      return short_games_[0].trials < games_before_interrupt || !sim::interrupted();
    };
    sim::in_order<Games>({.range = {0, plan.trials},
                          .threads = plan.threads,
                          .progress = plan.interactive ? "games" : ""},
                         play, count);
    estimate();
  }

  // So many more for each of these plans, unless the games so far were whole. Each plan has decks
  // of its own, so that their errors are independent.
  void add_whole_games(std::span<const std::size_t> plans, std::int64_t games) {
    if (!anyone_searches(decision_.lineup.play) || sim::interrupted()) return;
    std::vector<std::uint64_t> firsts;
    for (const std::size_t at : plans) {
      simulations_[at].reduce_variance = true;
      firsts.push_back(chance::first_game::of_whole_checks + first_game_ +
                       chance::game_in_set(at << 4, whole_games_[at][0].trials));
    }
    const auto play = [&](sim::Range turn, Figures& figures) {
      const std::size_t which = turn.begin % plans.size();
      const WinShares<V> shares = play_for_shares(
          simulations_[plans[which]], {plan_.seed, firsts[which] + turn.begin / plans.size()});
      figures = figures_of(shares.wins, shares.leads[decision_.faction]);
    };
    std::size_t turn = 0;
    const auto count = [&](const Figures& figures) {
      auto& sums = whole_games_[plans[turn++ % plans.size()]];
      for (std::size_t figure = 0; figure < figure_count; ++figure) {
        sums[figure].add({&figures[figure], 1});
      }
      return !sim::interrupted();
    };
    sim::in_order<Figures>({.range = {0, games * std::ssize(plans)},
                            .threads = plan_.threads,
                            .progress = plan_.interactive ? "whole games" : ""},
                           play, count);
    estimate();
  }

  Worth<V> of(std::size_t plan) const {
    const auto chance_in = [&](std::size_t figure) {
      return chance::clamped(estimates_[figure].of(plan), 0, 1);
    };
    Worth<V> worth{short_games_[0].trials + whole_games_[plan][0].trials, chance_in(own_chance),
                   estimates_[own_lead].of(plan)};
    for (const auto faction : V::seats) worth.all_wins[faction] = chance_in(index(faction));
    return worth;
  }

  chance::Estimate gain(std::size_t plan, std::size_t over) const {
    return chance::clamped(estimates_[own_chance].difference(plan, over), -1, 1);
  }
  chance::Estimate gain_of_lead(std::size_t plan, std::size_t over) const {
    return estimates_[own_lead].difference(plan, over);
  }

 private:
  // The four factions' chances, and then these.
  enum Figure : std::uint8_t { own_chance = 4, own_lead, figure_count };
  using Figures = std::array<double, figure_count>;

  Figures figures_of(const Chances<V>& wins, double lead) const {
    Figures figures{};
    std::ranges::copy(wins.values, figures.begin());
    for (const auto faction :
         V::Search::winning_for(decision_.faction, decision_.lineup.seating())) {
      figures[own_chance] += wins[faction];
    }
    figures[own_lead] = lead;
    return figures;
  }

  chance::JointEstimate estimate_of(std::size_t figure) const {
    constexpr double least_error_of_lead = 0.1;
    constexpr double swing_of_lead = 8;  // in points, as a lost game is to a chance
    constexpr EvaluatorErrors errors = V::Analysis::errors;
    const bool is_lead = figure == own_lead;
    const bool is_known = decision_.lineup.is_known_to_evaluator();
    const EvaluatorError error = is_lead     ? (is_known ? errors.lead : errors.lead_between_others)
                                 : !is_known ? errors.chance_between_others
                                 : V::Analysis::is_late(decision_.card_steps.start)
                                     ? errors.late_chance
                                     : errors.early_chance;
    const double swing = is_lead ? swing_of_lead : 1;
    const chance::JointSums& sums = short_games_[figure];
    const auto games = static_cast<double>(sums.trials);
    const auto plans = static_cast<double>(simulations_.size());
    const double usual = std::accumulate(sums.sums.begin(), sums.sums.end(), 0.0) / games / plans;
    const double judged = std::accumulate(judged_.begin(), judged_.end(), 0.0) / games / plans;
    const auto room = [&](double mean) { return is_lead || !is_known ? 1 : room_for_error(mean); };

    // The evaluator's judgements have no rare results, but games that end do.
    chance::JointEstimate estimate(sums, swing * std::sqrt(1 - judged));
    estimate.allow_shared_error(judged * error.of_position * room(usual));
    for (std::size_t at = 0; at < simulations_.size(); ++at) {
      const double own = estimate.mean(at);
      estimate.allow_error(at, judged * error.of_option * room((own + usual) / 2));
      estimate.allow_error(at, judged * error.of_gain * (own - usual));
    }
    for (std::size_t at = 0; at < simulations_.size(); ++at) {
      const chance::JointSums& whole = whole_games_[at][figure];
      if (whole.trials > 0) estimate.update(at, {whole, swing});
    }
    // A lead that all the games so far agree on may still differ a little in others.
    for (std::size_t at = 0; is_lead && at < simulations_.size(); ++at) {
      estimate.allow_error(at, least_error_of_lead);
    }
    return estimate;
  }

  void estimate() {
    estimates_.clear();
    for (std::size_t figure = 0; figure < figure_count; ++figure) {
      estimates_.push_back(estimate_of(figure));
    }
  }

  const Decision<V>& decision_;
  sim::Plan plan_;
  std::uint64_t first_game_;
  std::vector<Simulation<V>> simulations_;
  std::vector<std::int64_t> judged_;                         // short games that did not end
  std::vector<chance::JointSums> short_games_;               // by figure, over the plans
  std::vector<std::vector<chance::JointSums>> whole_games_;  // by plan and figure
  std::vector<chance::JointEstimate> estimates_;             // by figure
};

}  // namespace coinsim::analysis
