#include "coinsim/liberty/analysis/review.h"

#include <fmt/core.h>

#include "coinsim/error.h"
#include "coinsim/liberty/analysis/advice.h"
#include "coinsim/liberty/board/cards.h"
#include "coinsim/liberty/queries/players.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/liberty/records/recorder.h"
#include "coinsim/liberty/search/trained_rules.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr std::size_t moments_shown = 3;
constexpr std::size_t fortunes_shown = 5;
constexpr std::int64_t most_games = 1'000'000;

struct ReviewInput : PlayersInput {
  SharedPosition record;
  std::optional<Faction> faction;
  std::optional<Solo> solo;
  std::int64_t games = 240;

  Lineup lineup() const { return lineup_for(*record, solo, Play::quick); }
  FactionSet factions() const { return faction ? *faction : all_factions; }
  Chronicle chronicle() const {
    if (!record->game) {
      throw InputError("record: give a .game file; a position has no decisions to review");
    }
    const Lineup seats = lineup();
    return chronicle_of(record->game->closed, seats.play, seats.solo, evaluator);
  }
  Review reviewed(const sim::Plan& plan) const {
    if (plan.precision > 0 || plan.trials > most_games) {
      throw InputError(fmt::format("games: review takes up to {}, and no precision",
                                   text::with_commas(most_games)));
    }
    return review(chronicle(), factions(), plan);
  }
};

Card card_of(const Finding& finding) {
  return finding.choice.decision.trail.start.calendar.current;
}

std::string line_of(const Option& option) {
  return steps_line(option.plan, {.spells_out_end = true});
}

std::vector<const Finding*> worst_moments(const Review& result, Faction faction) {
  std::vector<const Finding*> worst;
  for (const Finding& finding : result.findings) {
    if (finding.choice.decision.faction == faction && finding.grade() != Grade::fine) {
      worst.push_back(&finding);
    }
  }
  std::ranges::stable_sort(worst, std::greater{},
                           [](const Finding* finding) { return finding->loss.value; });
  // A Stroke that should have been played is often still there on the next cards.
  bool seen = false;
  std::erase_if(worst, [&](const Finding* finding) {
    return finding->keeps_stroke() && std::exchange(seen, true);
  });
  worst.resize(std::min(moments_shown, worst.size()));
  return worst;
}

Faction most_touched(const Fortune& fortune, FactionSet factions) {
  Faction most = factions.front();
  for (const Faction faction : factions) {
    most = std::abs(fortune.luck[faction]) > std::abs(fortune.luck[most]) ? faction : most;
  }
  return most;
}

std::vector<TimedFortune> biggest_luck(std::vector<TimedFortune> fortunes, FactionSet factions) {
  std::ranges::stable_sort(fortunes, std::greater{}, [=](const Fortune& fortune) {
    return std::abs(fortune.luck[most_touched(fortune, factions)]);
  });
  fortunes.resize(std::min(fortunes_shown, fortunes.size()));
  return fortunes;
}

std::string fortune_text(const Fortune& fortune) {
  switch (fortune.kind) {
    case Fortune::Kind::battle:
      return fmt::format("the Battle in {}, rolled {} against {}", title(fortune.space),
                         fortune.rolls[Role::attacker], fortune.rolls[Role::defender]);
    case Fortune::Kind::naval_pressure:
      return fmt::format("Naval Pressure, rolled {}", fortune.rolls[Role::attacker]);
    default:
      return fmt::format("card {} turned up, {}", number_of(fortune.drawn), title(fortune.drawn));
  }
}

struct Marks {
  std::int64_t decisions = 0;
  double mean_loss = 0;
};

Marks marks_of(const Review& result, Faction faction) {
  Marks marks;
  for (const Finding& finding : result.findings) {
    if (finding.choice.decision.faction == faction) {
      marks.mean_loss +=
          (finding.loss.value - marks.mean_loss) / static_cast<double>(++marks.decisions);
    }
  }
  return marks;
}

std::string accounts_text(const Review& result, FactionSet factions) {
  std::string lines =
      "          decisions  mean loss   start  own play  others' play    dice   cards     end\n";
  const Accounts& books = result.accounts;
  for (const Faction f : factions) {
    const Marks marks = marks_of(result, f);
    lines += fmt::format("{:<9} {:>9} {:>9.2f}% {:>7} {:>9} {:>13} {:>7} {:>7} {:>7}\n", title(f),
                         marks.decisions, 100 * marks.mean_loss, text::percent(books.start[f]),
                         text::points(books.own_play[f]), text::points(books.others_play[f]),
                         text::points(books.dice[f]), text::points(books.cards[f]),
                         text::percent(std::clamp(books.end[f], 0.0, 1.0)));
  }
  return lines;
}

std::string review_text(const Review& result, FactionSet factions) {
  std::string lines;
  for (const Faction faction : factions) {
    const auto worst = worst_moments(result, faction);
    lines += fmt::format("The {}{}\n", title(faction),
                         worst.empty() ? " gave up nothing that could be measured." : "");
    for (const Finding* finding : worst) {
      const Card card = card_of(*finding);
      lines += fmt::format(
          "  Card {}, {}: {} gave up {}, which is {}.\n    Played: {}\n    Better, {}:\n",
          number_of(card), title(card), finding->played.name, text::percent(finding->loss),
          finding->grade() >= Grade::mistake ? fmt::format("a {}", name(finding->grade()))
                                             : std::string(name(finding->grade())),
          line_of(finding->played), finding->best.name);
      const std::string better = option_text(finding->best);
      for (const std::string_view line : text::split(text::trim(better), "\n")) {
        lines += fmt::format("      {}\n", line);
      }
    }
    lines += '\n';
  }
  if (!result.fortunes.empty()) lines += "The biggest luck\n";
  for (const TimedFortune& fortune : biggest_luck(result.fortunes, factions)) {
    const Faction faction = most_touched(fortune, factions);
    lines += fmt::format("  {:<8} {:>6}  on card {}: {}\n", title(faction),
                         text::points(fortune.luck[faction]), number_of(fortune.current),
                         fortune_text(fortune));
  }
  return lines + '\n' + accounts_text(result, factions);
}

// What the plot writes at each finding: the worst moments, and the first after a big stroke of
// luck.
std::vector<std::string> marks_for(const Review& result, FactionSet factions) {
  std::vector<std::string> marks(result.findings.size());
  for (const TimedFortune& fortune : biggest_luck(result.fortunes, factions)) {
    const int turn = fortune.turn + int{fortune.kind != Fortune::Kind::card};
    const auto next = std::ranges::find_if(
        result.findings, [=](const Finding& finding) { return finding.choice.turn >= turn; });
    if (next != result.findings.end()) {
      marks[next - result.findings.begin()] =
          fortune.kind == Fortune::Kind::card ? "luck: card" : "luck: dice";
    }
  }
  for (const Faction faction : factions) {
    for (const Finding* finding : worst_moments(result, faction)) {
      marks[finding - result.findings.data()] =
          fmt::format("{} {}", title(faction), name(finding->grade()));
    }
  }
  return marks;
}

void write_decisions(const ReviewInput& in, const sim::Plan& plan, query::Table& out) {
  const Review result = in.reviewed(plan);
  std::vector<query::Column> columns{{"decision"}, {"turn"},   {"card"},
                                     {"faction"},  {"played"}, {"best"}};
  add_estimate(columns, "loss", query::Unit::change);
  columns.insert(columns.end(), {{"verdict"}, {"games"}, {"mark"}});
  query::Chart chart{query::Shape::lines,
                     "Each faction's chance to win, by the evaluator",
                     {"decision"},
                     {},
                     "mark"};
  for (const Faction faction : all_factions) {
    columns.push_back({wins_column(faction), query::Unit::chance});
    chart.values.push_back(wins_column(faction));
  }
  out.columns(columns);
  out.chart(chart);
  out.text(review_text(result, in.factions()));
  const std::vector<std::string> marks = marks_for(result, in.factions());
  for (std::size_t at = 0; at < marks.size(); ++at) {
    const Finding& finding = result.findings[at];
    query::Row row{query::to_cell(at + 1),      finding.choice.turn,
                   number_of(card_of(finding)), std::string(name(finding.choice.decision.faction)),
                   line_of(finding.played),     line_of(finding.best)};
    add_estimate(row, finding.loss);
    row.insert(row.end(), {std::string(name(finding.grade())), finding.games, marks[at]});
    for (const double chance : finding.choice.chances.values) {
      row.emplace_back(std::clamp(chance, 0.0, 1.0));
    }
    out.row(row);
  }
}

void write_summary(const ReviewInput& in, const sim::Plan& plan, query::Table& out) {
  const Review result = in.reviewed(plan);
  constexpr auto change = query::Unit::change;
  out.columns({{"faction"},
               {"decisions"},
               {"mean_loss", change},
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
  const Accounts& books = result.accounts;
  for (const Faction f : in.factions()) {
    const Marks marks = marks_of(result, f);
    out.row({std::string(name(f)), marks.decisions, marks.mean_loss, books.start[f],
             books.own_play[f], books.others_play[f], books.dice[f], books.cards[f], books.end[f]});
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
  for (const TimedFortune& fortune : in.chronicle().fortunes) {
    query::Row row{fortune.turn, number_of(fortune.current),
                   fortune.kind == Fortune::Kind::card ? "card" : "dice", fortune_text(fortune)};
    for (const Faction faction : in.factions()) row.emplace_back(fortune.luck[faction]);
    out.row(row);
  }
}

}  // namespace

query::Query review_query() {
  query::Declare<ReviewInput> q("review", "Where a game went wrong, and how much of it was luck");
  q.example("my.game");
  q.example("my.game --faction patriots --plot review.svg");
  q.example("my.game --summary");
  q.parsed("record", &ReviewInput::record, share_position, "the .game file")
      .called("FILE")
      .positional()
      .required();
  q.choice("faction", &ReviewInput::faction, words_for(all_factions),
           "only this faction's decisions");
  q.trials("games", &ReviewInput::games, "each way, for a decision that a first look suspects");
  declare_players(q, "`quick`, but for the record's non-players");
  declare_solo(q, &ReviewInput::solo, "as the record says");
  q.table(write_decisions);
  q.table("summary", write_summary,
          "a row a faction: its mean loss, and its account from start to end");
  q.table("luck", write_luck, "a row for each card and roll, with its luck");
  q.note([](const ReviewInput& in) {
    if (!std::ranges::any_of(in.lineup().play.values, searches)) {
      return "Losses are from fresh, paired games to the end, with 95% intervals. Luck and the "
             "account are the evaluator's.";
    }
    return "Losses are from fresh, paired games that end in the evaluator, so their 95% intervals "
           "cover sampling only. Luck and the account are the evaluator's.";
  });
  q.note([](const ReviewInput& in) { return whose_later_play(in.lineup()); });
  q.note(
      [](const ReviewInput& in) { return solo_note(in.lineup().solo, in.lineup().non_players()); });
  q.note([](const ReviewInput& in) { return training_note(in.evaluator, in.record->rules); });
  return q;
}

}  // namespace coinsim::liberty
