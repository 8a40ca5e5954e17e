// Internal. `status`, for any volume.
#pragma once

#include "coinsim/analysis/status.h"
#include "coinsim/game_queries/decision.h"

namespace coinsim::game_queries {

template <class V>
struct StatusInput : DecisionInput<V> {
  std::int64_t games = 0;  // to suit the position

  Lineup<V> lineup() const { return this->lineup_for(*this->position); }

  bool has_a_choice() const {
    if (const GameHistory<V>* history = this->open_choice()) {
      return seat_to_choose(*history).has_value();
    }
    if (this->edited().calendar.game_over) return false;
    if (const auto round = this->at_round()) {
      return seat_to_choose(GameHistory<V>({.start = *round,
                                            .non_players = lineup().non_players(),
                                            .solo = lineup().solo}))
          .has_value();
    }
    const auto state = this->at_rest();
    return this->card ||
           (state.calendar.current == V::Card::none ? state.calendar.next != V::Card::none
                                                    : faction_to_act(state).has_value());
  }
};

template <class V>
struct StatusAnswer : Status<V> {
  std::string steps;
};

template <class V>
StatusAnswer<V> answer_status(const StatusInput<V>& in, const sim::Plan& plan) {
  const Lineup<V> lineup = in.lineup();
  const Simulation<V> simulation = in.games_of(lineup.with_stand_ins(), in.card);
  const Status<V> status =
      status_of(in.card ? simulation.position : in.edited(), simulation,
                in.has_a_choice() ? std::optional(in.decision(lineup)) : std::nullopt, plan);
  return {status, status.best ? in.steps_of(status.best->option) : ""};
}

template <class V>
query::Query status_query() {
  using In = StatusInput<V>;
  using S = const StatusAnswer<V>&;
  query::Declare<In, StatusAnswer<V>> q("status",
                                        "Who leads, who is likely to win, and what to do now");
  q.example("my.game");
  q.example(fmt::format("now.toml --solo yes --{} casual", name(Faction<V>{1})));
  declare_position<V>(q);
  declare_card<V>(q, &In::card);
  declare_players<V>(q);
  q.trials("games", &In::games, "for the chances; by default, a second or two's worth");
  q.may_sample_unasked();

  q.result("games", &Status<V>::games, "games played");
  for (const auto f : V::seats) {
    q.chance(
         wins_column(f), [f](S s) { return s.wins[f]; }, "it wins")
        .headline();
  }
  for (const auto f : V::seats) {
    q.result(
        fmt::format("{}_total", name(f)), [f](S s) { return total_in<V>(s.state, f); },
        "its score now (7.3)");
  }
  const auto of_best = [](auto words) {
    return [=](S s) { return s.best ? std::optional<std::string>(words(s)) : std::nullopt; };
  };
  q.result("to_act", of_best([](S s) { return name(*s.to_act); }), "the faction, if any");
  q.result("best", of_best([](S s) { return s.best->option.name; }), "its best turn");
  q.result("why", of_best([](S s) { return s.best->reason.why; }), "the reason");
  q.result("steps", of_best([](S s) { return s.steps; }), "that turn, as in a record");
  q.change(
      "gain", [](S s) { return s.best ? s.best->gain : unknown_figure; },
      "what that turn adds to the faction's chance");
  q.answer(answer_status<V>);
  q.text([](const In& /*in*/, S s) { return status_text<V>(s); });
  q.top_note([](const In& in) { return stand_ins_note(in.lineup()); });
  q.note([](const In& in) { return in.evaluator_note(in.lineup()); });
  return q;
}

}  // namespace coinsim::game_queries
