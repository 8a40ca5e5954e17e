#include "coinsim/liberty/analysis/review/review.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/analysis/review/review_text.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/pictures/pages.h"
#include "coinsim/liberty/players/search/trained_rules.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

constexpr std::int64_t most_games = 1'000'000;

struct ReviewInput : PlayersInput {
  SharedPosition record;
  std::optional<Faction> faction;
  std::int64_t games = usual_review_games;

  Lineup lineup() const { return lineup_for(*record); }
  FactionSet factions() const { return faction ? *faction : all_factions; }
  DecisionLog log() const {
    if (!record->game) {
      throw InputError("record: give a .game file; a position has no decisions to review");
    }
    return decision_log_of(record->game->closed, lineup().with_stand_ins());
  }
  Review reviewed(const sim::Plan& plan) const {
    if (plan.precision > 0 || plan.trials > most_games) {
      throw InputError(fmt::format("games: review takes up to {}, and no precision",
                                   text::with_commas(most_games)));
    }
    return review(log(), factions(), plan);
  }
};

void write_decisions(const ReviewInput& in, const sim::Plan& plan, query::Table& out) {
  const Review result = in.reviewed(plan);
  std::vector<query::Column> columns{{"decision"}, {"turn"},   {"card"},
                                     {"faction"},  {"played"}, {"best"}};
  query::add_estimate(columns, "loss", query::Unit::change);
  query::add_estimate(columns, "lead_loss", query::Unit::plain);
  columns.insert(columns.end(), {{"verdict"}, {"games"}, {"mark"}});
  query::Chart chart{
      query::Shape::lines, "Each faction's chance to win, by the evaluator", {"turn"}, {}, "mark"};
  for (const Faction faction : all_factions) {
    columns.push_back({wins_column(faction), query::Unit::chance});
    chart.values.push_back(wins_column(faction));
  }
  for (const Faction faction : all_factions) {
    columns.push_back({fmt::format("{}_change", name(faction)), query::Unit::change});
    columns.push_back({fmt::format("{}_total_change", name(faction))});
  }
  columns.push_back({"why"});
  out.columns(columns);
  out.chart(chart);
  const GameHistory& game = in.record->game->closed;
  out.text(review_text(result, in.factions()) +
           (game.pending().faction()
                ? fmt::format("\nThe game goes on at {}.\n", what_is_due(game.pending()))
                : ""));
  out.page([in, result](const std::vector<std::string>& notes) {
    return review_page("Review of " + in.record->source, in.record->game->closed, result,
                       in.factions(), notes);
  });
  const std::vector<std::string> marks = marks_for(result, in.factions());
  for (std::size_t at = 0; at < marks.size(); ++at) {
    const Finding& finding = result.findings[at];
    query::Row row{query::to_cell(at + 1),    finding.choice.turn,
                   number_of(finding.card()), std::string(name(finding.choice.decision.faction)),
                   line_of(finding.played),   line_of(finding.best)};
    query::add_estimate(row, finding.loss);
    query::add_estimate(row, finding.lead_loss);
    row.insert(row.end(),
               {std::string(name(finding.grade())), finding.after_best.games, marks[at]});
    for (const double chance : finding.choice.chances.values) {
      row.emplace_back(chance);
    }
    for (const Faction faction : all_factions) {
      row.insert(row.end(), {finding.after_best.all_wins[faction].value -
                                 finding.after_played.all_wins[faction].value,
                             finding.of_best.total_changes[faction]});
    }
    row.emplace_back(finding.of_best.why);
    out.row(row);
  }
}

void write_summary(const ReviewInput& in, const sim::Plan& plan, query::Table& out) {
  const Review result = in.reviewed(plan);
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
  const Accounts& accounts = result.accounts;
  for (const Faction f : in.factions()) {
    const Rating rating = result.rating(f);
    out.row({std::string(name(f)), rating.decisions, rating.mean_loss, rating.mean_lead_loss,
             query::to_cell(result.rank(f)), accounts.start[f], accounts.own_play[f],
             accounts.others_play[f], accounts.dice[f], accounts.cards[f], accounts.end[f]});
  }
}

void write_luck(const ReviewInput& in, const sim::Plan& /*plan*/, query::Table& out) {
  std::vector<query::Column> columns{{"turn"}, {"card"}, {"kind"}, {"what"}};
  query::Chart chart{query::Shape::bars, "The luck of each card and roll", {"what"}};
  for (const Faction faction : in.factions()) {
    chart.values.push_back(fmt::format("{}_luck", name(faction)));
    columns.push_back({chart.values.back(), query::Unit::change});
  }
  out.columns(columns);
  out.chart(chart);
  for (const TimedLuck& luck : in.log().all_luck) {
    query::Row row{luck.turn, number_of(luck.current),
                   luck.kind == Luck::Kind::card ? "card" : "dice", luck_text(luck)};
    for (const Faction faction : in.factions()) row.emplace_back(luck.gain[faction]);
    out.row(row);
  }
}

}  // namespace

query::Query review_query() {
  query::Declare<ReviewInput> q("review", "Where a game went wrong, and how much of it was luck");
  q.example("my.game");
  q.example("my.game --faction patriots --plot review.svg");
  q.example("my.game -o review.html");
  q.parsed("record", &ReviewInput::record, share_position, "the .game file")
      .called("FILE")
      .positional()
      .required();
  q.choice("faction", &ReviewInput::faction, words_for(all_factions),
           "only this faction's decisions");
  q.trials("games", &ReviewInput::games,
           "each way, for the decisions that a first look suspects most");
  declare_players<Volume>(q);
  q.table(write_decisions);
  q.as_page();
  q.table("summary", write_summary,
          "a row a faction: its mean loss, and its account from start to end");
  q.table("luck", write_luck, "a row for each card and roll, with its luck");
  q.top_note([](const ReviewInput& in) { return stand_ins_note(in.lineup()); });
  q.note([](const ReviewInput& in) { return training_note(in.evaluator, *in.record); });
  return q;
}

}  // namespace coinsim::liberty
