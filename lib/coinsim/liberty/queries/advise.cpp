#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/liberty/analysis/advice/advice.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/liberty/pictures/turn_words.h"
#include "coinsim/liberty/queries/decision_input.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr std::int64_t most_games_an_option = 10'000'000;

constexpr std::size_t turns_shown = 3;
constexpr std::size_t widest_label = 32;

struct AdviseInput : DecisionInput {
  std::int64_t games = 0;  // to suit the position
  std::vector<std::string> turns;
  std::string map;

  Lineup lineup() const;
};

// If 8.8 is asked for and no seat is a player's, the lone player is the faction that is advised.
Lineup AdviseInput::lineup() const {
  PlayersInput players = *this;
  const bool names_a_player =
      std::ranges::any_of(play.values, [](auto seat) { return seat && !follows_flowchart(*seat); });
  const bool record_does = position->game && position->game->open.heading().non_players;
  if (solo.value_or(Solo::no) != Solo::no && !names_a_player && !record_does) {
    players.play[decision({}).faction] = Play::quick;
  }
  return players.lineup_for(*position);
}

// A user's long turn is known by its number, and given in full below.
std::string label_of(const AdviseInput& in, const Option& option) {
  if (option.source != Option::Source::written || text::width(option.name) <= widest_label) {
    return text::printable(option.name, widest_label);
  }
  return fmt::format("your turn {}",
                     std::ranges::find(in.turns, option.name) - in.turns.begin() + 1);
}

std::string indented(const std::string& lines) {
  std::string text;
  for (const std::string_view line : text::split(text::trim(lines), "\n")) {
    text += fmt::format("  {}\n", line);
  }
  return text;
}

std::string details(const Advice& advice) {
  return fmt::format("  {}  Chances: {}\n{}", text::wrap(advice.reason.why, 2),
                     chances_line(advice.all_wins), indented(option_text(advice.option)));
}

std::string verdict_text(const AdviseInput& in, const std::vector<Advice>& ranking) {
  const auto rivals = std::ranges::count_if(std::span(ranking).subspan(1), &Advice::close_to_best);
  const std::string best = label_of(in, ranking.front().option);
  std::string lines = rivals == 0
                          ? fmt::format("Best, and clearly so: {}.\n", best)
                          : fmt::format("Best: {}, though the {} marked ~ may be as good.\n", best,
                                        text::counted(rivals, "option"));
  if (const std::string doubt = why_first(ranking); !doubt.empty()) lines += text::wrap(doubt, 0);
  lines += details(ranking.front());
  for (std::size_t place = 1; place < ranking.size(); ++place) {
    const Option& option = ranking[place].option;
    if (place >= turns_shown && option.source != Option::Source::written) continue;
    lines += fmt::format("\nOr {}:\n{}", label_of(in, option), details(ranking[place]));
  }
  return lines;
}

std::string advice_text(const AdviseInput& in, const Decision& decision,
                        const std::vector<Advice>& ranking) {
  const State& board = ranking.front().option.before;
  const Card card = board.calendar.current;
  const bool limited = !is_winter_quarters(card) && faction_to_act(board) == decision.faction &&
                       turn_terms(board, decision.faction, decision.as_non_player).spaces == 1;
  std::size_t width = 0;
  for (const Advice& advice : ranking) {
    width = std::max(width, text::width(label_of(in, advice.option)));
  }
  std::string lines = fmt::format(
      "The {} on card {}, {}{}\n\n  {:<{}}  {:<24}  {:<26}  final lead\n", title(decision.faction),
      number_of(card), title(card), limited ? " (Limited Command)" : "", "", width, "chance to win",
      "gain over the non-player");
  for (const Advice& advice : ranking) {
    const bool baseline = advice.option.source == Option::Source::flowchart;
    lines += fmt::format("{} {:<{}}  {:<24}  {:<26}  {}\n",
                         &advice != ranking.data() && advice.close_to_best() ? '~' : ' ',
                         label_of(in, advice.option), width, text::percent(advice.wins),
                         baseline ? "" : text::points(advice.gain), lead_text(advice.lead));
  }
  return lines + '\n' + verdict_text(in, ranking) +
         "\nThe final lead is your score at the end, less the best other score. The figures in "
         "brackets are\n95% intervals.\n";
}

void write_advice(const AdviseInput& in, sim::Plan plan, query::Table& out) {
  if (plan.precision > 0 || plan.trials > most_games_an_option) {
    throw InputError(fmt::format("games: advise takes up to {} for each option, and no precision",
                                 text::with_commas(most_games_an_option)));
  }
  const Decision decision = in.decision(in.lineup());
  if (plan.trials == 0) plan.trials = usual_games(decision);
  const std::vector<Advice> ranking = advise(decision, plan, in.turns);

  std::vector<query::Column> columns{{"option"}};
  query::add_estimate(columns, "p_win", query::Unit::chance);
  query::add_estimate(columns, "gain", query::Unit::change);
  query::add_estimate(columns, "lead", query::Unit::plain);
  columns.insert(columns.end(), {{"games"}, {"close_to_best"}, {"steps"}, {"changes"}});
  for (const Faction faction : all_factions) {
    query::add_estimate(columns, wins_column(faction), query::Unit::chance);
  }
  for (const Faction faction : all_factions) {
    columns.push_back({fmt::format("{}_total_change", name(faction))});
  }
  columns.push_back({"why"});
  out.columns(columns);
  out.chart(
      {query::Shape::bars, "Options for the " + title(decision.faction), {"option"}, {"p_win"}});
  out.text(advice_text(in, decision, ranking));
  const Option& best = ranking.front().option;
  Marks marks = marks_of(best.before, best.after, best.steps);
  marks.moment = "Before the best turn for the " + title(decision.faction) + ", which is marked";
  std::vector<std::string> sentences = sentences_for(best.plan, best.before.calendar.current);
  if (sentences.empty()) {
    sentences.push_back(fmt::format("{}: {}.", title(decision.faction), best.name));
  }
  for (const Journey& arrow : marks.arrows) sentences.push_back(words_for_arrow(arrow) + '.');
  marks.caption = fmt::format("{} {} {}", text::join(sentences, " "), ranking.front().reason.why,
                              whose_play(decision.lineup));
  write_map(in.map, best.before, marks);
  for (const Advice& advice : ranking) {
    query::Row row{advice.option.name};
    query::add_estimate(row, advice.wins);
    query::add_estimate(row, advice.gain);
    query::add_estimate(row, advice.lead);
    const Option& option = advice.option;
    row.insert(row.end(), {advice.games, advice.close_to_best(), in.steps_of(option),
                           text::join(changes(option.before, option.after), ". ")});
    for (const auto& wins : advice.all_wins.values) query::add_estimate(row, wins);
    for (const int change : advice.reason.total_changes.values) row.emplace_back(change);
    row.emplace_back(advice.reason.why);
    out.row(row);
  }
}

}  // namespace

query::Query advise_query() {
  query::Declare<AdviseInput> q("advise",
                                "Rank what a faction can do now, by playing each option out");
  q.example("--position 1776 --card 28");
  q.example("--position now.toml --turn \"battle new-york; naval-pressure\"");
  q.example("my.game --all non-player");
  declare_turn<Volume>(q);
  q.note([](const AdviseInput& in) { return in.open_choice() != nullptr ? "" : in.assumption(); });
  declare_players<Volume>(q);
  q.trials("games", &AdviseInput::games,
           "whole games for each leading option; by default, a few seconds' worth");
  q.strings("turn", &AdviseInput::turns,
            "a turn of your own to weigh too, in record notation with ; between steps");
  q.yes_no("as_non_player", &AdviseInput::as_non_player, "the Command is never Limited (8.1)");
  declare_map(q, &AdviseInput::map, "the best turn on the board");
  q.table(write_advice);
  q.note([](const AdviseInput& in) {
    return anyone_searches(in.lineup().play) ? training_note(in.evaluator, in.edited()) : "";
  });
  q.top_note([](const AdviseInput& in) { return stand_ins_note(in.lineup()); });
  return q;
}

}  // namespace coinsim::liberty
