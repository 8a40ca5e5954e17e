// Internal. `evaluate`, for any volume.
#pragma once

#include "coinsim/analysis/evaluate.h"
#include "coinsim/game_queries/decision.h"

namespace coinsim::game_queries {

template <class V>
struct EvaluateInput : PositionInput<V>, PlayersInput<V> {
  std::optional<Card<V>> card;

  Simulation<V> simulation() const {
    return this->games_of(this->lineup_for(*this->position).with_stand_ins(), card);
  }
};

template <class V>
std::string evaluation_text(const EvaluateInput<V>& in, const Evaluation<V>& evaluation) {
  std::string lines =
      fmt::format("{:<9} {:<41} final {}\n", "", "chance to win", V::Analysis::score_word);
  for (const auto faction : V::seats) {
    lines += fmt::format("{:<9} {:<20} {:<20} {:+.1f}\n", title(faction),
                         text::rough_percent(evaluation.intervals[faction]),
                         text::bar(evaluation.wins[faction]), evaluation.totals[faction]);
  }
  return lines + fmt::format("\n{}, with 95% intervals. `status` gives closer figures.\n",
                             is_played_out(in.simulation()) ? "From a few whole games"
                                                            : "The evaluator's estimate");
}

template <class V>
query::Query evaluate_query() {
  using In = EvaluateInput<V>;
  using E = const Evaluation<V>&;
  query::Declare<In, Evaluation<V>> q("evaluate", "Each faction's chance, roughly and at once");
  q.example(std::string(V::scenarios[1]));
  q.example("my.game");
  q.example(fmt::format("{0} --solo yes --{1} quick --set resources.{1}=0..20", V::scenarios[2],
                        name(Faction<V>{2})));
  declare_position<V>(q);
  declare_card<V>(q, &In::card);
  declare_players<V>(q);
  q.may_sample_unasked();
  for (const auto f : V::seats) {
    q.chance(
         wins_column(f), [f](E e) { return e.intervals[f]; }, "it wins")
        .headline();
  }
  for (const auto f : V::seats) {
    q.result(
        fmt::format("mean_{}_total", name(f)), [f](E e) { return e.totals[f]; },
        "its score at the end");
  }
  q.answer([](const In& in) { return evaluate(in.simulation()); });
  q.text(evaluation_text<V>);
  q.top_note([](const In& in) { return stand_ins_note(in.lineup_for(*in.position)); });
  q.note([](const In& in) {
    return is_played_out(in.simulation()) ? "" : training_note(in.evaluator, in.edited());
  });
  return q;
}

}  // namespace coinsim::game_queries
