#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/analysis/studies/comparison.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

// A job's rows share a baseline where they agree in all but the change.
class Baselines {
 public:
  Baseline& of(const SimulationInput& in, std::uint64_t seed) {
    const auto same = std::ranges::find_if(known_, [&](const Known& known) {
      const SimulationInput& other = known.input;
      return in.lineup() == other.lineup() &&
             std::tie(in.position, in.period_events, in.reduce_variance, in.truncate) ==
                 std::tie(other.position, other.period_events, other.reduce_variance,
                          other.truncate);
    });
    if (same != known_.end()) return *same->baseline;
    if (known_.size() == most_kept) known_.pop_back();
    known_.push_back({in, std::make_unique<Baseline>(in.simulation(), seed)});
    return *known_.back().baseline;
  }

 private:
  static constexpr std::size_t most_kept = 256;

  struct Known {
    SimulationInput input;
    std::unique_ptr<Baseline> baseline;
  };
  std::vector<Known> known_;
};

struct WhatIfInput : SimulationInput {
  SharedPosition against;
  std::shared_ptr<Baselines> baselines;

  SimulationInput unchanged() const {
    SimulationInput before = *this;
    before.solo = lineup().solo;
    if (against) before.position = against;
    before.settings.clear();
    before.ban.clear();
    return before;
  }
};

sim::Tally play_both_ways(const WhatIfInput& in, const sim::Plan& plan) {
  if (in.settings.empty() && in.ban.empty() && !in.against) {
    throw InputError(
        "set: say what changes, as in --set resources.british=10, --ban 24 or --against 1776");
  }
  if (in.against && in.against->calendar.game_over) throw InputError("against: the game is over");
  return tally_pairs(in.baselines->of(in.unchanged(), plan.seed), in.simulation(), plan);
}

std::string comparison_text(const SimulationInput& /*in*/, const Comparison& result) {
  std::string lines = fmt::format("{:<9} {:<26} change, on the same luck\n", "", "chance to win");
  for (const Faction faction : all_factions) {
    lines += fmt::format("{:<9} {:<26} {}\n", title(faction), text::percent(result.wins[faction]),
                         text::points(result.change[faction]));
  }
  return lines + fmt::format("\nFrom {} each way, with 95% intervals.\n",
                             text::counted(result.games, "game"));
}

}  // namespace

query::Query what_if_query() {
  query::Declare<WhatIfInput, Comparison> q(
      "what-if", "What a change to a position does to each faction's chance");
  q.example("--position 1776 --set resources.british=0..20");
  q.example("--position 1775 --ban 1..96 -o bans.csv");
  q.example("--position my-variant.toml --against 1778");
  declare_simulation(q);
  declare_variance(q);
  q.parsed("against", &WhatIfInput::against, share_position,
           "the position to compare with, if not the same one unchanged")
      .called("FILE");
  q.begin_job([](WhatIfInput& in) { in.baselines = std::make_shared<Baselines>(); });
  q.note([](const WhatIfInput& in) { return in.against ? in.unchanged().evaluator_note() : ""; });
  using C = const Comparison&;
  q.result("games", &Comparison::games, "games played each way");
  for (const Faction f : all_factions) {
    q.chance(
        wins_column(f), [f](C c) { return c.wins[f]; }, "it wins, after the change");
  }
  for (const Faction f : all_factions) {
    q.change(
         fmt::format("{}_change", name(f)), [f](C c) { return c.change[f]; },
         "in that chance, on the same luck")
        .headline();
  }
  q.sampled(comparison_counters, play_both_ways, comparison_from);
  q.text(comparison_text);
  return q;
}

}  // namespace coinsim::liberty
