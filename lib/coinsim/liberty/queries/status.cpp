#include "coinsim/liberty/analysis/advice/status.h"

#include <fmt/format.h>

#include <limits>

#include "coinsim/liberty/players/search/trained_rules.h"
#include "coinsim/liberty/queries/decision_input.h"
#include "coinsim/liberty/queries/queries.h"

namespace coinsim::liberty {
namespace {

struct StatusInput : DecisionInput {
  std::int64_t games = 0;  // to suit the position

  Lineup lineup() const { return lineup_for(*position); }

  bool has_a_choice() const {
    if (const GameHistory* history = open_choice()) return history->pending().faction().has_value();
    if (edited().calendar.game_over) return false;
    if (const auto winter = at_round()) {
      return GameHistory(
                 {.start = *winter, .non_players = lineup().non_players(), .solo = lineup().solo})
          .pending()
          .faction()
          .has_value();
    }
    const State state = at_rest();
    return card || (state.calendar.current == Card::none ? state.calendar.next != Card::none
                                                         : faction_to_act(state).has_value());
  }
};

struct StatusAnswer : Status {
  std::string steps;
};

StatusAnswer answer_status(const StatusInput& in, const sim::Plan& plan) {
  const Lineup lineup = in.lineup();
  const Simulation simulation = in.games_of(lineup.with_stand_ins(), in.card);
  const Status status =
      status_of(in.card ? simulation.position : in.edited(), simulation,
                in.has_a_choice() ? std::optional(in.decision(lineup)) : std::nullopt, plan);
  return {status, status.best ? in.steps_of(status.best->option) : ""};
}

}  // namespace

query::Query status_query() {
  using S = const StatusAnswer&;
  query::Declare<StatusInput, StatusAnswer> q(
      "status", "Who leads, who is likely to win, and what to do now");
  q.example("my.game");
  q.example("now.toml --solo yes --patriots casual");
  declare_position<Volume>(q);
  q.integer("card", &StatusInput::card, 1, index(Card::last_event),
            "the current card, where the position names none")
      .respelled(card_numbers);
  declare_players<Volume>(q);
  q.trials("games", &StatusInput::games, "for the chances; by default, a second or two's worth");
  q.may_sample_unasked();
  q.result("games", &Status::games, "games played");
  for (const Faction f : all_factions) {
    q.chance(
         wins_column(f), [f](S s) { return s.wins[f]; }, "it wins")
        .headline();
  }
  for (const Faction f : all_factions) {
    q.result(
        fmt::format("{}_total", name(f)),
        [f](S s) { return margins(score_of(s.state), f).total(); }, "its score now (7.3)");
  }
  const auto of_best = [](auto words) {
    return [=](S s) { return s.best ? std::optional<std::string>(words(s)) : std::nullopt; };
  };
  q.result("to_act", of_best([](S s) { return name(*s.to_act); }), "the faction, if any");
  q.result("best", of_best([](S s) { return s.best->option.name; }), "its best turn");
  q.result("why", of_best([](S s) { return s.best->reason.why; }), "the reason");
  q.result("steps", of_best([](S s) { return s.steps; }), "that turn, as in a record");
  q.change(
      "gain",
      [](S s) {
        constexpr double none = std::numeric_limits<double>::quiet_NaN();
        return s.best ? s.best->gain : chance::Estimate{none, none, none};
      },
      "what that turn adds to the faction's chance");
  q.answer(answer_status);
  q.text([](const StatusInput& /*in*/, S s) { return status_text(s); });
  q.top_note([](const StatusInput& in) { return stand_ins_note(in.lineup()); });
  q.note([](const StatusInput& in) {
    return anyone_searches(in.lineup().play) ? training_note(in.evaluator, in.edited()) : "";
  });
  return q;
}

}  // namespace coinsim::liberty
