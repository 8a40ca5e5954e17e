// Internal. `review`, for any volume.
#pragma once

#include "coinsim/game_queries/decision.h"
#include "coinsim/game_queries/review_page.h"

namespace coinsim::game_queries {

template <class V>
struct ReviewInput : PlayersInput<V> {
  SharedPosition<V> record;
  std::optional<Faction<V>> faction;
  std::int64_t games = usual_review_games;

  Lineup<V> lineup() const { return this->lineup_for(*record); }
  FactionSet<V> factions() const { return faction ? *faction : V::seats; }

  DecisionLog<V> log() const {
    if (!record->game) {
      throw InputError("record: give a .game file; a position has no decisions to review");
    }
    return decision_log_of(record->game->closed, lineup().with_stand_ins());
  }

  Review<V> reviewed(const sim::Plan& plan) const {
    constexpr std::int64_t most_games = 1'000'000;
    if (plan.precision > 0 || plan.trials > most_games) {
      throw InputError(fmt::format("games: review takes up to {}, and no precision",
                                   text::with_commas(most_games)));
    }
    return review(log(), factions(), plan);
  }
};

template <class V>
void write_decisions(const ReviewInput<V>& in, const sim::Plan& plan, query::Table& out) {
  const Review<V> result = in.reviewed(plan);
  std::vector<query::Column> columns{{"decision"}, {"turn"},   {"card"},
                                     {"faction"},  {"played"}, {"best"}};
  query::add_estimate(columns, "loss", query::Unit::change);
  query::add_estimate(columns, "lead_loss", query::Unit::plain);
  columns.insert(columns.end(), {{"verdict"}, {"games"}, {"mark"}});
  query::Chart chart{
      query::Shape::lines, "Each faction's chance to win, by the evaluator", {"turn"}, {}, "mark"};
  for (const auto faction : V::seats) {
    columns.push_back({chart.values.emplace_back(wins_column(faction)), query::Unit::chance});
  }
  for (const auto faction : V::seats) {
    columns.push_back({fmt::format("{}_change", name(faction)), query::Unit::change});
    columns.push_back({fmt::format("{}_total_change", name(faction))});
  }
  columns.push_back({"why"});
  out.columns(columns);
  out.chart(chart);
  const GameHistory<V>& game = in.record->game->closed;
  out.text(review_text(result, in.factions()) +
           (game.pending().faction()
                ? fmt::format("\nThe game goes on at {}.\n", what_is_due(game.pending()))
                : ""));
  out.page([in, result](const std::vector<std::string>& notes) {
    return ReviewPage<V>(in.record->game->closed, result, in.factions())
        .html("Review of " + in.record->source, notes);
  });

  const std::vector<std::string> marks = marks_for(result, in.factions());
  for (std::size_t at = 0; at < marks.size(); ++at) {
    const Finding<V>& finding = result.findings[at];
    query::Row row{query::to_cell(at + 1),         finding.choice.turn,
                   query::to_cell(finding.card()), std::string(name(finding.faction())),
                   finding.played.line(),          finding.best.line()};
    query::add_estimate(row, finding.loss);
    query::add_estimate(row, finding.lead_loss);
    row.insert(row.end(),
               {std::string(grade_name(finding.grade())), finding.after_best.games, marks[at]});
    for (const double chance : finding.choice.chances) row.emplace_back(chance);
    for (const auto faction : V::seats) {
      row.insert(row.end(), {finding.after_best.all_wins[faction].value -
                                 finding.after_played.all_wins[faction].value,
                             finding.of_best.total_changes[faction]});
    }
    row.emplace_back(finding.of_best.why);
    out.row(row);
  }
}

template <class V>
void write_summary(const ReviewInput<V>& in, const sim::Plan& plan, query::Table& out) {
  const Review<V> result = in.reviewed(plan);
  constexpr auto change = query::Unit::change;
  out.columns({{"faction"},
               {"decisions"},
               {"mean_loss", change},
               {"mean_lead_loss"},
               {"rank"},
               {"start", query::Unit::chance},
               {"own_play", change},
               {"others_play", change},
               {"dice", change},
               {"cards", change},
               {"end", query::Unit::chance}});
  out.chart({query::Shape::bars,
             "Where each faction's chance came from",
             {"faction"},
             {"own_play", "others_play", "dice", "cards"}});
  out.text(accounts_text(result, in.factions()));
  const Accounts<V>& accounts = result.accounts;
  for (const auto f : in.factions()) {
    const Rating rating = result.rating(f);
    out.row({std::string(name(f)), rating.decisions, rating.mean_loss, rating.mean_lead_loss,
             query::to_cell(result.rank(f)), accounts.start[f], accounts.own_play[f],
             accounts.others_play[f], accounts.dice[f], accounts.cards[f], accounts.end[f]});
  }
}

template <class V>
void write_luck(const ReviewInput<V>& in, const sim::Plan& /*plan*/, query::Table& out) {
  std::vector<query::Column> columns{{"turn"}, {"card"}, {"kind"}, {"what"}};
  query::Chart chart{query::Shape::bars, "The luck of each card and roll", {"what"}};
  for (const auto faction : in.factions()) {
    columns.push_back(
        {chart.values.emplace_back(fmt::format("{}_luck", name(faction))), query::Unit::change});
  }
  out.columns(columns);
  out.chart(chart);
  for (const TimedLuck<V>& luck : in.log().all_luck) {
    query::Row row{luck.turn, query::to_cell(luck.current), luck.is_card ? "card" : "dice",
                   luck.words};
    for (const auto faction : in.factions()) row.emplace_back(luck.gain[faction]);
    out.row(row);
  }
}

template <class V>
query::Query review_query() {
  using In = ReviewInput<V>;
  query::Declare<In> q("review", "Where a game went wrong, and how much of it was luck");
  q.example("my.game");
  q.example(fmt::format("my.game --faction {} --plot review.svg", name(Faction<V>{1})));
  q.example("my.game -o review.html");
  q.parsed("record", &In::record, share_position<V>, "the .game file")
      .called("FILE")
      .positional()
      .required();
  q.choice("faction", &In::faction, words_for(V::seats), "only this faction's decisions");
  q.trials("games", &In::games, "each way, for the decisions that a first look suspects most");
  declare_players<V>(q);
  q.table(write_decisions<V>);
  q.as_page();
  q.table("summary", write_summary<V>,
          "a row a faction: its mean loss, and its account from start to end");
  q.table("luck", write_luck<V>, "a row for each card and roll, with its luck");
  q.top_note([](const In& in) { return stand_ins_note(in.lineup()); });
  q.note([](const In& in) { return training_note(in.evaluator, *in.record); });
  return q;
}

}  // namespace coinsim::game_queries
