#include <fmt/core.h>

#include "coinsim/error.h"
#include "coinsim/liberty/analysis/comparison.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

sim::Tally play_both_ways(const SimulationInput& in, const sim::Plan& plan) {
  if (in.settings.empty() && !in.ban) {
    throw InputError("set: say what changes, as in --set resources.british=10, or --ban 24");
  }
  SimulationInput unchanged = in;
  unchanged.settings.clear();
  unchanged.ban.reset();
  return tally_pairs(unchanged.simulation(), in.simulation(), plan);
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
  query::Declare<SimulationInput, Comparison> q(
      "what-if", "What a change to a position does to each faction's chance");
  q.example("--position 1776 --set resources.british=0..20");
  q.example("--position 1775 --ban 1..96 -o bans.csv");
  declare_simulation(q);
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
