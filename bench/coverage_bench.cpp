// How often each kind of 95% interval for sampled games holds the true value.
//
// A table plays a pool of games, each with a tally of its own. Samples are drawn from the pool with
// replacement, so the pool's own figure is their true value. Each counter is the lowest coverage,
// in percent, among the table's figures: `rare` for those within 3% of 0 or 1, and `common` for the
// rest.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "coinsim/analysis/comparison.h"
#include "coinsim/liberty/analysis/analysis.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/position.h"
#include "coinsim/sim/blocks.h"

namespace coinsim::liberty {
namespace {

using Counted = std::vector<std::pair<std::size_t, std::int64_t>>;  // one game's counters, but 0s
using Figures = std::vector<chance::Estimate>;

enum class Interval : std::uint8_t { plain, shares, paired, paired_shares, mean };

// Four non-players from 1775, whose Royalists seldom win; or four `quick` in the last Campaign of a
// game that the British have all but lost.
Simulation table_of(Play play) {
  if (play == Play::non_player) {
    return {edit_position(load_position("1775"), {{"cbc", 8}}), in_every_seat(play)};
  }
  return {edit_position(load_position("1778"), {{"deck.last_year", 1778}, {"cbc", 22}}),
          {play, play, play, play}};
}

Figures figures_of(Interval kind, const sim::Tally& tally) {
  if (kind == Interval::paired || kind == Interval::paired_shares) {
    const auto changes = analysis::comparison_from<Volume>(tally).change;
    return {std::begin(changes.values), std::end(changes.values)};
  }
  const Forecast forecast = analysis::forecast_from<Volume>(tally);
  if (kind != Interval::mean) {
    return {std::begin(forecast.wins.values), std::end(forecast.wins.values)};
  }
  return {forecast.cards, forecast.total[Faction::british].mean,
          forecast.total[Faction::indians].mean};
}

void coverage(benchmark::State& state, Interval kind, Play play) {
  constexpr int samples = 4000;
  const int pool_size = play == Play::quick ? 600 : 10000;
  Simulation table = table_of(play);
  table.reduce_variance = kind == Interval::shares || kind == Interval::paired_shares;
  Simulation changed = table;
  changed.position.crc += 4;

  for ([[maybe_unused]] auto _ : state) {
    std::vector<Counted> pool(pool_size);
    sim::Tally whole;
    const auto play_one = [&](sim::Range games, sim::Tally& tally) {
      const auto game = static_cast<std::size_t>(games.begin);
      const sim::Plan one{.trials = 1, .seed = sim::default_seed + game, .threads = 1};
      analysis::Baseline<Volume> unchanged(table, one.seed);
      const bool paired = kind == Interval::paired || kind == Interval::paired_shares;
      tally = paired ? tally_pairs(unchanged, changed, one) : analysis::tally_games(table, one);
      for (std::size_t at = 0; at < tally.counts.size(); ++at) {
        if (tally[at] != 0) pool[game].emplace_back(at, tally[at]);
      }
    };
    sim::in_order<sim::Tally>({.range = {0, pool_size}}, play_one, [&](const sim::Tally& tally) {
      whole += tally;
      return true;
    });
    const Figures truth = figures_of(kind, whole);

    chance::Stream stream(sim::default_seed, 0);
    for (const int games : {10, 100, 1000}) {
      std::vector<int> covered(truth.size());
      for (int sample = 0; sample < samples; ++sample) {
        sim::Tally tally{games, std::vector<std::int64_t>(whole.counts.size())};
        for (int game = 0; game < games; ++game) {
          for (const auto& [at, count] : pool[stream.below(pool_size)]) tally[at] += count;
        }
        for (std::size_t at = 0; const chance::Estimate& figure : figures_of(kind, tally)) {
          covered[at] += int{figure.low <= truth[at].value && truth[at].value <= figure.high};
          ++at;
        }
      }
      for (std::size_t at = 0; at < truth.size(); ++at) {
        const double size = std::abs(truth[at].value);
        const bool rare = kind != Interval::mean && std::min(size, 1 - size) < 0.03;
        const auto name = fmt::format("{}_{}", rare ? "rare" : "common", games);
        double& lowest = state.counters.try_emplace(name, 100).first->second.value;
        lowest = std::min(lowest, 100.0 * covered[at] / samples);
      }
    }
    std::string label = "true values";
    for (const chance::Estimate& figure : truth) label += fmt::format(" {:.3f}", figure.value);
    state.SetLabel(label);
  }
}

const bool coverage_is_registered = [] {
  constexpr std::array kinds{"plain", "shares", "paired", "paired_shares", "mean"};
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    for (const Play play : {Play::non_player, Play::quick}) {
      benchmark::RegisterBenchmark(fmt::format("coverage/{}/{}", kinds[kind], name(play)).c_str(),
                                   coverage, static_cast<Interval>(kind), play)
          ->Iterations(1)
          ->Unit(benchmark::kSecond);
    }
  }
  return true;
}();

}  // namespace
}  // namespace coinsim::liberty
