// Internal. `what-if`, for any volume.
#pragma once

#include "coinsim/analysis/comparison.h"
#include "coinsim/game_queries/players.h"

namespace coinsim::game_queries {

// A job's rows share a baseline where they agree in all but the change.
template <class V>
class Baselines {
 public:
  analysis::Baseline<V>& of(const SimulationInput<V>& in, std::uint64_t seed) {
    const auto same = std::ranges::find_if(known_, [&](const Known& known) {
      const SimulationInput<V>& other = known.input;
      return in.lineup() == other.lineup() &&
             std::tie(in.position, in.period_events, in.reduce_variance, in.truncate) ==
                 std::tie(other.position, other.period_events, other.reduce_variance,
                          other.truncate);
    });
    if (same != known_.end()) return *same->baseline;
    if (known_.size() == most_kept) known_.pop_back();
    known_.push_back({in, std::make_unique<analysis::Baseline<V>>(in.simulation(), seed)});
    return *known_.back().baseline;
  }

 private:
  static constexpr std::size_t most_kept = 256;

  struct Known {
    SimulationInput<V> input;
    std::unique_ptr<analysis::Baseline<V>> baseline;
  };

  std::vector<Known> known_;
};

template <class V>
struct WhatIfInput : SimulationInput<V> {
  SharedPosition<V> against;
  std::shared_ptr<Baselines<V>> baselines;

  SimulationInput<V> unchanged() const {
    SimulationInput<V> before = *this;
    before.solo = this->lineup().solo;
    if (against) before.position = against;
    before.settings.clear();
    before.ban.clear();
    return before;
  }
};

template <class V>
sim::Tally play_both_ways(const WhatIfInput<V>& in, const sim::Plan& plan) {
  if (in.settings.empty() && in.ban.empty() && !in.against) {
    throw InputError(
        fmt::format("set: say what changes, as in --set resources.{}=10, --ban 24 or --against {}",
                    name(V::seats.front()), V::scenarios[1]));
  }
  if (in.against && in.against->calendar.game_over) throw InputError("against: the game is over");
  return tally_pairs(in.baselines->of(in.unchanged(), plan.seed), in.simulation(), plan);
}

template <class V>
std::string comparison_text(const SimulationInput<V>& /*in*/,
                            const analysis::Comparison<V>& result) {
  std::string lines = fmt::format("{:<9} {:<26} change, on the same luck\n", "", "chance to win");
  for (const auto faction : V::seats) {
    lines += fmt::format("{:<9} {:<26} {}\n", title(faction), text::percent(result.wins[faction]),
                         text::points(result.change[faction]));
  }
  return lines + fmt::format("\nFrom {} each way, with 95% intervals.\n",
                             text::counted(result.games, "game"));
}

template <class V>
query::Query what_if_query() {
  using In = WhatIfInput<V>;
  using Result = analysis::Comparison<V>;
  query::Declare<In, Result> q("what-if",
                               "What a change to a position does to each faction's chance");
  q.example(fmt::format("--position {} --set resources.{}=0..20", V::scenarios[1],
                        name(V::seats.front())));
  q.example(fmt::format("--position {} --ban 1..{} -o bans.csv", V::scenarios[0],
                        index(V::Card::last_event)));
  q.example(fmt::format("--position my-variant.toml --against {}", V::scenarios[2]));
  declare_simulation<V>(q);
  declare_variance<V>(q);
  q.parsed("against", &In::against, share_position<V>,
           "the position to compare with, if not the same one unchanged")
      .called("FILE");
  q.begin_job([](In& in) { in.baselines = std::make_shared<Baselines<V>>(); });
  q.note([](const In& in) { return in.against ? in.unchanged().evaluator_note() : ""; });

  q.result("games", &Result::games, "games played each way");
  for (const auto f : V::seats) {
    q.chance(
        wins_column(f), [f](const Result& r) { return r.wins[f]; }, "it wins, after the change");
  }
  for (const auto f : V::seats) {
    q.change(
         fmt::format("{}_change", name(f)), [f](const Result& r) { return r.change[f]; },
         "in that chance, on the same luck")
        .headline();
  }
  q.sampled(analysis::pair_counter::end, play_both_ways<V>, analysis::comparison_from<V>);
  q.text(comparison_text<V>);
  return q;
}

}  // namespace coinsim::game_queries
