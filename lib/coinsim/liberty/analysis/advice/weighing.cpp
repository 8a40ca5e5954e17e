#include "coinsim/liberty/analysis/advice/weighing.h"

#include <numeric>

#include "coinsim/chance/ranges.h"
#include "coinsim/liberty/analysis/forecast/evaluator_error.h"
#include "coinsim/liberty/analysis/forecast/win_shares.h"
#include "coinsim/sim/blocks.h"

namespace coinsim::liberty {
namespace {

constexpr int cards_of_short_game = 2;  // after the current one
constexpr std::int64_t games_before_interrupt = 4;
constexpr double least_error_of_lead = 0.1;
constexpr double swing_of_lead = 8;  // in points, as a lost game is to a chance

ShortGame game_after(const Simulation& simulation, RandomStreams streams, int cards) {
  return play_short_game(simulation, streams,
                         anyone_searches(simulation.play) ? 1 + cards : any_number);
}

bool is_in_last_campaign(const Decision& decision) {
  const Calendar& calendar = decision.card_steps.start.calendar;
  return calendar.year == calendar.last_year;
}

}  // namespace

bool needs_whole_games(const Decision& decision) {
  return is_in_last_campaign(decision) || !decision.lineup.is_known_to_evaluator();
}

double aim_after(const Simulation& simulation, Faction faction, RandomStreams streams, int cards) {
  return aim_of(game_after(simulation, streams, cards).outlook, faction,
                lineup_of(simulation).seating());
}

double Worth::aim() const { return wins.value + search_settings.worth_of_point * lead.value; }

Weighing::Weighing(const Decision& decision, std::vector<Simulation> plans, const sim::Plan& plan,
                   std::uint64_t first_game)
    : decision_(decision),
      plan_(plan),
      first_game_(first_game),
      simulations_(std::move(plans)),
      judged_(simulations_.size()),
      short_games_(figure_count, chance::JointSums(simulations_.size())),
      whole_games_(simulations_.size(), std::vector(figure_count, chance::JointSums(1))) {
  const auto play = [&](sim::Range trial, std::vector<ShortGame>& games) {
    games.clear();
    for (const Simulation& simulation : simulations_) {
      games.push_back(
          game_after(simulation, {plan.seed, first_game + trial.begin}, cards_of_short_game));
    }
  };
  const auto count = [&](const std::vector<ShortGame>& games) {
    std::vector trial(figure_count, std::vector<double>(games.size()));
    for (std::size_t at = 0; at < games.size(); ++at) {
      const auto& [outlook, ended] = games[at];
      const Figures figures = figures_of(chances_in(outlook), outlook.lead(decision.faction));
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
  sim::in_order<std::vector<ShortGame>>({.range = {0, plan.trials},
                                         .threads = plan.threads,
                                         .progress = plan.interactive ? "games" : ""},
                                        play, count);
  estimate();
}

// Each plan has decks of its own, so that their errors are independent.
void Weighing::add_whole_games(std::span<const std::size_t> plans, std::int64_t games) {
  if (!anyone_searches(decision_.lineup.play) || sim::interrupted()) return;
  std::vector<std::uint64_t> firsts;
  for (const std::size_t at : plans) {
    simulations_[at].reduce_variance = true;
    firsts.push_back(chance::first_game::of_whole_checks + first_game_ +
                     chance::game_in_set(at << 4, whole_games_[at][0].trials));
  }
  const auto play = [&](sim::Range turn, Figures& figures) {
    const std::size_t which = turn.begin % plans.size();
    const WinShares shares = play_for_shares(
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

Weighing::Figures Weighing::figures_of(const Chances& wins, double lead) const {
  Figures figures{};
  std::ranges::copy(wins.values, figures.begin());
  for (const Faction faction : winning_for(decision_.faction, decision_.lineup.seating())) {
    figures[own_chance] += wins[faction];
  }
  figures[own_lead] = lead;
  return figures;
}

chance::JointEstimate Weighing::estimate_of(std::size_t figure) const {
  const bool is_lead = figure == own_lead;
  const bool is_known = decision_.lineup.is_known_to_evaluator();
  const EvaluatorError error = is_lead ? (is_known ? error_of_lead : error_of_lead_between_others)
                               : !is_known                      ? error_of_chance_between_others
                               : is_in_last_campaign(decision_) ? error_of_late_chance
                                                                : error_of_early_chance;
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

void Weighing::estimate() {
  estimates_.clear();
  for (std::size_t figure = 0; figure < figure_count; ++figure) {
    estimates_.push_back(estimate_of(figure));
  }
}

Worth Weighing::of(std::size_t plan) const {
  const auto chance_in = [&](std::size_t figure) {
    return chance::clamped(estimates_[figure].of(plan), 0, 1);
  };
  Worth worth{short_games_[0].trials + whole_games_[plan][0].trials, chance_in(own_chance),
              estimates_[own_lead].of(plan)};
  for (const Faction faction : all_factions) worth.all_wins[faction] = chance_in(index(faction));
  return worth;
}

chance::Estimate Weighing::gain(std::size_t plan, std::size_t over) const {
  return chance::clamped(estimates_[own_chance].difference(plan, over), -1, 1);
}

chance::Estimate Weighing::gain_of_lead(std::size_t plan, std::size_t over) const {
  return estimates_[own_lead].difference(plan, over);
}

}  // namespace coinsim::liberty
