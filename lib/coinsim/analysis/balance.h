// Internal. The search for a small change that gives four factions like chances.
#pragma once

#include "coinsim/analysis/error_model.h"
#include "coinsim/analysis/forecast.h"
#include "coinsim/chance/ranges.h"
#include "coinsim/sim/cancel.h"
#include "coinsim/sim/interrupt.h"
#include "coinsim/sim/progress.h"

namespace coinsim::analysis {

struct BalanceGoal {
  std::vector<std::string> allowed;  // as SingleChanges takes them
  int most_settings = 3;
  double spread = 0.1;  // that counts as balanced
};

template <class V>
struct Contender {
  Change change;
  Simulation<V> simulation;
  sim::Tally tally;  // of the search's own games, which flatter the leaders

  PerSeat<V, chance::Estimate> wins() const { return forecast_from<V>(tally).wins; }

  // As `--set` takes it.
  std::string text() const {
    std::vector<std::string> parts;
    for (const auto& [key, value] : change.settings) {
      parts.push_back(key + '=' + V::Analysis::value_text(key, value));
    }
    return text::join(parts, " ");
  }
};

// The highest chance less the lowest. The interval holds if those of the chances do.
chance::Estimate spread_of(const auto& wins) {
  using E = chance::Estimate;
  const auto span_of = [&](double E::*top, double E::*bottom) {
    return std::max(0.0, std::ranges::max(wins.values, {}, top).*top -
                             std::ranges::min(wins.values, {}, bottom).*bottom);
  };
  return {span_of(&E::value, &E::value), span_of(&E::low, &E::high), span_of(&E::high, &E::low)};
}

// Thompson sampling, and then a race. The evaluator judges a change in microseconds, but makes far
// too little of some and too much of others. So a regression learns its error from the games played
// so far. Each new change is the best under one plausible model, which tries whatever is both
// promising and in doubt. Effects are taken to add up, so every pair and triple can be screened.
template <class V>
class BalanceSearch {
 public:
  BalanceSearch(const Simulation<V>& simulation, const BalanceGoal& goal)
      : base_(simulation), goal_(goal) {
    base_.play = lineup_of(base_).with_stand_ins().play;
    contenders_.push_back({{}, base_});
    Judge<V> judge(base_.evaluator);
    const Seating<V> seating = lineup_of(base_).seating();
    unchanged_ = judge.with_check(base_.position, seating).chances();
    SingleChanges listed(goal.allowed);
    V::Analysis::list_changes(base_.position, listed);
    for (const Change& single : listed.all(V::Analysis::kinds_of_change)) {
      const std::optional<State<V>> state = changed(single);
      if (!state) continue;
      singles_.push_back(single);
      effects_[*single.settings.begin()] =
          judge.with_check(*state, seating).chances().add(unchanged_, -1);
    }
  }

  std::vector<Contender<V>> run(const sim::Plan& plan) {
    // Beside a change's own games, as a share of the final ones.
    constexpr double worth_of_forecast = 0.15;
    const auto games_of = [&](const Round& round) {
      return std::max<std::int64_t>(2, plan.trials / round.one_in);
    };
    std::int64_t expected = 0;
    for (const Round& round : rounds) expected += round.changes * games_of(round);
    sim::Progress progress(expected, plan.interactive ? "games of the search" : "");
    std::int64_t played = 0;
    std::uint64_t runs = 0;
    for (const Round& round : rounds) {
      for (std::size_t at = 0; at < round.changes && !(sim::interrupted() && played > 0); ++at) {
        const sim::Plan games{.trials = games_of(round),
                              .seed = chance::search_seed(plan.seed, runs++),
                              .threads = plan.threads};
        chance::Stream jitter(games.seed, chance::first_game::of_sampled_models);
        const bool is_new = round.pick != Pick::leaders;
        if (is_new ? !take_in(round.pick == Pick::plausible ? &jitter : nullptr)
                   : at >= contenders_.size()) {
          break;
        }
        Contender<V>& contender = is_new ? contenders_.back() : contenders_[at];
        contender.tally += tally_games(contender.simulation, games);
        progress.update(played += games.trials);
      }
      rank(worth_of_forecast * static_cast<double>(plan.trials));
    }
    return contenders_;
  }

 private:
  enum class Pick : std::uint8_t { plausible, likeliest, leaders };

  // So many changes each play one in so many of the final games.
  struct Round {
    Pick pick;
    std::size_t changes;
    std::int64_t one_in;
  };
  static constexpr Round rounds[]{{Pick::leaders, 1, 8},
                                  {Pick::plausible, 36, 25},
                                  {Pick::likeliest, 10, 14},
                                  {Pick::leaders, 5, 6},
                                  {Pick::leaders, 3, 4}};

  struct Screening {
    std::vector<Chances<V>> effects;  // of each single change
    std::vector<std::size_t> taken;
    double least_cost = std::numeric_limits<double>::infinity();
    std::optional<Change> best;
  };

  // Well within the goal, only size counts.
  double cost_of(double size, const Chances<V>& chances) const {
    constexpr double cost_of_size = 0.005;  // in spread
    const auto [least, most] = std::ranges::minmax(chances.values);
    return std::max(most - least, goal_.spread * 0.6) + cost_of_size * size;
  }

  Chances<V> evaluated(const Change& change) const {
    Chances<V> chances = unchanged_;
    for (const auto& setting : change.settings) chances.add(effects_.at(setting));
    return chances;
  }

  // Effects stop adding up far from balance, so games there count for less.
  ErrorModel<V> fitted(chance::Stream* jitter) const {
    ErrorModel<V> model(singles_, jitter);
    for (const Contender<V>& one : contenders_) {
      const auto wins = one.wins();
      const double noise = std::ranges::max(wins.values, {}, &chance::Estimate::width).width() / 4;
      const double misfit = 0.005 + 0.06 * spread_of(wins).value;
      model.learn(one.change, Chances<V>::of(wins).add(evaluated(one.change), -1),
                  std::sqrt(noise * noise + misfit * misfit));
    }
    return model;
  }

  void rank(double games_of_forecast) {
    const ErrorModel<V> model = fitted(nullptr);
    std::multimap<double, Contender<V>> ranked;
    for (Contender<V>& one : contenders_) {
      const auto games = static_cast<double>(one.tally.trials);
      const double own = games / (games + games_of_forecast);
      Chances<V> chances;
      chances.add(Chances<V>::of(one.wins()), own)
          .add(evaluated(one.change).add(model.of(one.change)), 1 - own);
      const double cost = cost_of(one.change.size, chances);
      ranked.emplace(cost, std::move(one));
    }
    contenders_.clear();
    for (auto& [cost, one] : ranked) contenders_.push_back(std::move(one));
  }

  // Adds the best change that has not been played, if any is left.
  bool take_in(chance::Stream* jitter) {
    sim::throw_if_cancelled();
    const ErrorModel<V> model = fitted(jitter);
    const auto forecast = [&](const Change& change) {
      return evaluated(change).add(model.of(change));
    };
    const Chances<V> as_it_stands = forecast({});
    Screening screening;
    for (const Change& single : singles_) {
      screening.effects.push_back(forecast(single).add(as_it_stands, -1));
    }
    screen(screening, 0, 0, as_it_stands);
    if (!screening.best) return false;
    contenders_.push_back({*screening.best, base_});
    contenders_.back().simulation.position = *changed(*screening.best);
    return true;
  }

  void screen(Screening& screening, std::size_t from, double size,
              const Chances<V>& chances) const {
    if (cost_of(size, chances) < screening.least_cost) {
      Change change;
      for (const std::size_t at : screening.taken) change = change.with(singles_[at]);
      const auto is_it = [&](const Contender<V>& known) {
        return known.change.settings == change.settings;
      };
      if (change.settings.size() == screening.taken.size() &&
          std::ranges::none_of(contenders_, is_it) && changed(change)) {
        screening.least_cost = cost_of(size, chances);
        screening.best = change;
      }
    }
    if (std::ssize(screening.taken) == goal_.most_settings) return;
    for (std::size_t at = from; at < singles_.size(); ++at) {
      const double larger = size + singles_[at].size;
      if (cost_of(larger, {}) >= screening.least_cost) continue;
      screening.taken.push_back(at);
      screen(screening, at + 1, larger, Chances<V>(chances).add(screening.effects[at]));
      screening.taken.pop_back();
    }
  }

  // Nothing if it breaks a rule, as two changes may that draw on one pool.
  std::optional<State<V>> changed(const Change& change) const try {
    return edit_position(base_.position, change.settings);
  } catch (const InputError&) {
    return std::nullopt;
  }

  Simulation<V> base_;
  const BalanceGoal& goal_;
  std::vector<Change> singles_;
  Chances<V> unchanged_;
  std::map<std::pair<std::string, int>, Chances<V>>
      effects_;  // what the evaluator makes of each setting
  std::vector<Contender<V>> contenders_;
};

// Best first, with the position as it stands among them. The work grows with `plan.trials`. It
// stops early at Ctrl-C, within a sim::InterruptScope.
template <class V>
std::vector<Contender<V>> search_for_balance(const Simulation<V>& simulation,
                                             const BalanceGoal& goal, const sim::Plan& plan) {
  std::vector<Contender<V>> ranked = BalanceSearch<V>(simulation, goal).run(plan);
  for (Contender<V>& contender : ranked) contender.simulation.play = simulation.play;
  return ranked;
}

}  // namespace coinsim::analysis
