#include "coinsim/liberty/analysis/advice/advice.h"

#include <fmt/format.h>

#include <mutex>
#include "coinsim/chance/ranges.h"
#include "coinsim/liberty/analysis/forecast/less_luck.h"
#include "coinsim/liberty/notation/records/recorder.h"
#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/liberty/players/search/settings.h"
#include "coinsim/sim/blocks.h"
#include "coinsim/sim/race.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

using Alike = std::vector<Option>;

std::vector<Alike> kinds_of(std::vector<Option> options) {
  std::vector<Alike> kinds;
  for (Option& option : options) {
    const auto kind = std::ranges::find_if(
        kinds, [&](const Alike& alike) { return alike.front().is_like(option); });
    Alike& alike = kind == kinds.end() ? kinds.emplace_back() : *kind;
    if (alike.size() < search_settings.turns_of_a_kind) alike.push_back(std::move(option));
  }
  return kinds;
}

// Fills each slot with `make(slot)`, on all threads.
template <class Made>
std::vector<Made> side_by_side(std::size_t slots, const sim::Plan& plan, auto make) {
  std::vector<Made> all;
  sim::in_order<Made>(
      {.range = {0, static_cast<std::int64_t>(slots)}, .threads = plan.threads},
      [&](sim::Range slot, Made& made) { made = make(slot.begin); },
      [&](Made& made) { return all.push_back(std::move(made)), true; });
  return all;
}

// Successive halving among the turns of each kind, so that the final race is between turns that
// really differ. The leading Commands are then polished, and each must beat the turn it came from.
std::vector<Option> best_of_each_kind(const Decision& decision, const sim::Plan& plan) {
  const std::int64_t games = std::min(plan.trials, usual_games(decision));
  const auto best_alike = [&](const Alike& alike, std::int64_t games_each, int threads) {
    const auto score = [&](std::size_t option, std::uint64_t trial) {
      return chances_after(decision, alike[option].plan,
                           {plan.seed, chance::first_game::of_like_options + trial},
                           search_settings.screening_cards)
          .own;
    };
    return alike[sim::interrupted()
                     ? 0
                     : sim::best_of(alike.size(), games_each * std::ssize(alike), score, threads)];
  };
  const std::vector<Alike> kinds = kinds_of(options_for(decision));
  std::vector<Option> best = side_by_side<Option>(kinds.size(), plan, [&](std::size_t kind) {
    return best_alike(kinds[kind], games / (kind <= search_settings.kinds_polished ? 12 : 48), 1);
  });

  sim::Plan polishing = plan;
  const std::int64_t usual_polishing = decision.ends_in_evaluator()
                                           ? search_settings.polishing_games
                                           : search_settings.polishing_flowchart_games;
  polishing.trials = usual_polishing * games / usual_games(decision);
  const std::vector<Option> leading(
      best.begin(), best.begin() + std::min(search_settings.kinds_polished + 1, best.size()));
  for (const Option& rough : leading) {
    const std::optional<Option> option = polished(decision, rough, polishing);
    if (!option) continue;
    const auto rival =
        std::ranges::find_if(best, [&](const Option& other) { return other.is_like(*option); });
    if (rival == best.end()) {
      best.push_back(*option);
    } else if (rival->plan != option->plan) {
      *rival = best_alike({*option, *rival}, games / 2, plan.threads);
    }
  }
  return best;
}

}  // namespace

std::int64_t usual_games(const Decision& decision) {
  const Calendar& calendar = decision.card_steps.start.calendar;
  if (decision.ends_in_evaluator()) {
    return 800 / (1 + std::ranges::count_if(decision.play.values, searches));
  }
  return (decision.reduce_variance ? 1500 : 12'000) /
         std::max(2, calendar.last_year - calendar.year + 1);
}

std::vector<Advice> advise(const Decision& decision, const sim::Plan& plan,
                           const std::vector<std::string>& turns) {
  const sim::InterruptScope scope(plan.interactive);
  std::vector<Option> written;
  written.reserve(turns.size());
  for (const std::string& turn : turns) written.push_back(written_option(decision, turn));
  std::vector<Option> options = best_of_each_kind(decision, plan);

  sim::Race race{.finalists = 3, .block = decision.ends_in_evaluator() ? 2 : 16};
  for (Option& option : written) {
    option.before = options.front().before;
    race.followed.push_back(options.size());
    options.push_back(std::move(option));
  }
  race.options = options.size();
  // Every faction's share of each option's games: in the rounds, and then in the measure.
  std::vector<std::array<sim::Tally, 2>> shares(options.size());
  std::mutex mutex;
  race.score = [&](std::size_t option, std::uint64_t trial) {
    const Played played = chances_after(decision, options[option].plan, {plan.seed, trial},
                                        search_settings.advice_cards);
    sim::Tally one{1, std::vector<std::int64_t>(8)};
    for (const Faction faction : all_factions) {
      add_reduced(one, 2 * index(faction), played.all[faction]);
    }
    const std::scoped_lock lock(mutex);
    shares[option][trial < chance::first_game::of_race_rounds] += one;
    return played.own;
  };
  std::vector<Advice> ranking;
  const sim::RaceResult result = sim::run_race(race, plan);
  ranking.reserve(result.standings.size());
  for (const sim::Standing& standing : result.standings) {
    ranking.push_back(Advice{options[standing.option], standing.trials, standing.mean,
                             standing.gain, standing.behind, result.fresh});
    const sim::Tally& tally = shares[standing.option][result.fresh];
    for (const Faction faction : tally.trials > 0 ? all_factions : FactionSet{}) {
      ranking.back().all_wins[faction] = reduced_chance(tally, 2 * index(faction));
    }
  }
  const Advice& flowchart =
      *std::ranges::find(ranking, Option::Source::flowchart,
                         [](const Advice& advice) { return advice.option.source; });
  for (Advice& advice : ranking) {
    const Option& other =
        ranking[&advice == ranking.data() ? std::min<std::size_t>(1, ranking.size() - 1) : 0]
            .option;
    advice.reason = reason_for(
        decision, advice.option.before, advice.option, other,
        {"the non-player's turn", advice.gain, advice.chances().add(flowchart.chances(), -1)});
  }
  return ranking;
}

Chances Advice::chances() const { return chances_in(all_wins); }

std::string reason_text(const Advice& advice, std::size_t indent) {
  const std::string margin(indent, ' ');
  return margin + text::wrap("Why: " + advice.reason.why + '.', indent) + margin +
         text::wrap(
             "Chances (change in total):  " + chances_and_totals(advice.chances(), advice.reason),
             indent);
}

std::string why_first(const std::vector<Advice>& ranking) {
  const Advice& first = ranking.front();
  if (!first.fresh) return "The figures are from the games that picked the first, and flatter it.";
  const auto looks_better = [&](const Advice& other) {
    return other.wins.value > first.wins.value;
  };
  if (std::ranges::none_of(ranking, looks_better)) return {};
  return "The first did best in the games that picked it. The figures are from fresh games, in "
         "which another did better, so the choice is close.";
}

std::string option_text(const Option& option) {
  std::string lines = steps_text(option.steps, {.spells_out_end = true});
  if (option.rolls_dice()) lines += "# on one throw of the dice:\n";
  for (const std::string& change : changes(option.before, option.after)) {
    lines += fmt::format("# {}\n", change);
  }
  return lines;
}

}  // namespace coinsim::liberty
