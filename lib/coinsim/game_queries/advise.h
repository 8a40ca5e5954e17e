// Internal. `advise`, for any volume.
#pragma once

#include "coinsim/analysis/advice.h"
#include "coinsim/analysis/turn_words.h"
#include "coinsim/game_queries/decision.h"

namespace coinsim::game_queries {

template <class V>
struct AdviseInput : DecisionInput<V> {
  std::int64_t games = 0;  // to suit the position
  std::vector<std::string> turns;
  std::string map;

  // If one-player victory is asked for and no seat is a player's, the lone player is the faction
  // that is advised.
  Lineup<V> lineup() const {
    PlayersInput<V> players = *this;
    const auto& game = this->position->game;
    const bool names_a_player = std::ranges::any_of(
        players.play.values, [](auto seat) { return seat && !follows_flowchart(*seat); });
    const bool record_does = game && game->open.heading().non_players;
    if (players.solo.value_or(V::Solo::no) != V::Solo::no && !names_a_player && !record_does) {
      players.play[this->decision({}).faction] = Play::quick;
    }
    return players.lineup_for(*this->position);
  }

  // A user's long turn is known by its number, and given in full below.
  std::string label_of(const Option<V>& option) const {
    constexpr std::size_t widest = 32;
    if (option.source != Source::written) return option.name;
    if (text::width(option.name) <= widest) return text::printable(option.name, widest);
    return fmt::format("your turn {}", std::ranges::find(turns, option.name) - turns.begin() + 1);
  }
};

// Its steps, which can be pasted into a record, and as comments what they change.
template <class V>
std::string details(const Advice<V>& advice) {
  const Option<V>& option = advice.option;
  std::string lines = fmt::format("  {}  Chances: {}\n", text::wrap(advice.reason.why, 2),
                                  chances_line<V>(advice.all_wins));
  const std::string steps = steps_text(option.steps_to_show(), {.spells_out_end = true});
  for (const std::string_view line : text::split(text::trim(steps), "\n")) {
    lines += fmt::format("  {}\n", line);
  }
  if (option.rolls_dice()) lines += "  # with those dice:\n";
  for (const std::string& change : changes(option.before, option.after)) {
    lines += fmt::format("  # {}\n", change);
  }
  return lines;
}

template <class V>
std::string best_options_text(const AdviseInput<V>& in, const std::vector<Advice<V>>& ranking) {
  constexpr std::size_t turns_shown = 3;
  const auto rivals =
      std::ranges::count_if(std::span(ranking).subspan(1), &Advice<V>::close_to_best);
  const std::string best = in.label_of(ranking.front().option);
  std::string lines = rivals == 0
                          ? fmt::format("Best, and clearly so: {}.\n", best)
                          : fmt::format("Best: {}, though the {} marked ~ may be as good.\n", best,
                                        text::counted(rivals, "option"));
  if (const std::string doubt = why_first(ranking); !doubt.empty()) lines += text::wrap(doubt, 0);
  lines += details(ranking.front());
  for (std::size_t place = 1; place < ranking.size(); ++place) {
    const Option<V>& option = ranking[place].option;
    if (place >= turns_shown && option.source != Source::written) continue;
    lines += fmt::format("\nOr {}:\n{}", in.label_of(option), details(ranking[place]));
  }
  return lines;
}

template <class V>
std::string advice_text(const AdviseInput<V>& in, const Decision<V>& decision,
                        const std::vector<Advice<V>>& ranking) {
  const State<V>& board = ranking.front().option.before;
  const Card<V> card = board.calendar.current;
  const bool limited = !starts_round(card) && faction_to_act(board) == decision.faction &&
                       turn_terms(board, decision.faction, decision.as_non_player).is_limited();
  std::size_t width = 0;
  for (const Advice<V>& advice : ranking) {
    width = std::max(width, text::width(in.label_of(advice.option)));
  }
  std::string lines = fmt::format(
      "The {} on card {}, {}{}\n\n  {:<{}}  {:<24}  {:<26}  final lead\n", title(decision.faction),
      index(card), title(card), limited ? " (Limited Command)" : "", "", width, "chance to win",
      "gain over the non-player");
  for (const Advice<V>& advice : ranking) {
    lines += fmt::format("{} {:<{}}  {:<24}  {:<26}  {}\n",
                         &advice != ranking.data() && advice.close_to_best() ? '~' : ' ',
                         in.label_of(advice.option), width, text::percent(advice.wins),
                         advice.option.source == Source::flowchart ? "" : text::points(advice.gain),
                         lead_text(advice.lead));
  }
  return lines + '\n' + best_options_text(in, ranking) +
         fmt::format(
             "\nThe final lead is your {0} at the end, less the best other {0}. The figures in "
             "brackets are\n95% intervals.\n",
             V::Analysis::score_word);
}

template <class V>
void draw_advice(const std::string& path, const Decision<V>& decision, const Advice<V>& advice) {
  const Option<V>& best = advice.option;
  auto marks = marks_of(best.before, best.after, best.steps);
  marks.moment = "Before the best turn for the " + title(decision.faction) + ", which is marked";
  Clauses sentences = sentences_for(best.plan, best.before.calendar.current);
  if (sentences.empty()) {
    sentences.push_back(fmt::format("{}: {}.", title(decision.faction), best.name));
  }
  for (const auto& arrow : marks.arrows) sentences.push_back(words_for_arrow(arrow) + '.');
  marks.caption = fmt::format("{} {} {}", text::join(sentences, " "), advice.reason.why,
                              whose_play(decision.lineup));
  write_map(path, best.before, marks);
}

template <class V>
void write_advice(const AdviseInput<V>& in, sim::Plan plan, query::Table& out) {
  constexpr std::int64_t most_games = 10'000'000;
  if (plan.precision > 0 || plan.trials > most_games) {
    throw InputError(fmt::format("games: advise takes up to {} for each option, and no precision",
                                 text::with_commas(most_games)));
  }
  const Decision<V> decision = in.decision(in.lineup());
  if (plan.trials == 0) plan.trials = usual_games(decision);
  const std::vector<Advice<V>> ranking = advise(decision, plan, in.turns);

  std::vector<query::Column> columns{{"option"}};
  query::add_estimate(columns, "p_win", query::Unit::chance);
  query::add_estimate(columns, "gain", query::Unit::change);
  query::add_estimate(columns, "lead", query::Unit::plain);
  columns.insert(columns.end(), {{"games"}, {"close_to_best"}, {"steps"}, {"changes"}});
  for (const auto faction : V::seats) {
    query::add_estimate(columns, wins_column(faction), query::Unit::chance);
  }
  for (const auto faction : V::seats) {
    columns.push_back({fmt::format("{}_total_change", name(faction))});
  }
  columns.push_back({"why"});
  out.columns(columns);
  out.chart(
      {query::Shape::bars, "Options for the " + title(decision.faction), {"option"}, {"p_win"}});
  out.text(advice_text(in, decision, ranking));
  if (const std::string note = on_deck_note<V>(decision.calendar()); !note.empty()) out.note(note);
  draw_advice(in.map, decision, ranking.front());
  for (const Advice<V>& advice : ranking) {
    const Option<V>& option = advice.option;
    query::Row row{option.name};
    for (const chance::Estimate& figure : {advice.wins, advice.gain, advice.lead}) {
      query::add_estimate(row, figure);
    }
    row.insert(row.end(), {advice.games, advice.close_to_best(), in.steps_of(option),
                           text::join(changes(option.before, option.after), ". ")});
    for (const auto& wins : advice.all_wins) query::add_estimate(row, wins);
    for (const int change : advice.reason.total_changes) row.emplace_back(change);
    row.emplace_back(advice.reason.why);
    out.row(row);
  }
}

template <class V>
query::Query advise_query(Examples examples) {
  using In = AdviseInput<V>;
  query::Declare<In> q("advise", "Rank what a faction can do now, by playing each option out");
  add_examples(q, examples);
  q.example("my.game --all non-player");
  declare_turn<V>(q);
  q.note([](const In& in) { return in.open_choice() != nullptr ? "" : in.assumption(); });
  declare_players<V>(q);
  q.trials("games", &In::games,
           "whole games for each leading option; by default, a few seconds' worth");
  q.strings("turn", &In::turns,
            "a turn of your own to weigh too, in record notation with ; between steps");
  q.yes_no("as_non_player", &In::as_non_player, "the Command is never Limited (8.1)");
  declare_map(q, &In::map, "the best turn on the board");
  q.table(write_advice<V>);
  q.note([](const In& in) { return in.evaluator_note(in.lineup()); });
  q.top_note([](const In& in) { return stand_ins_note(in.lineup()); });
  return q;
}

}  // namespace coinsim::game_queries
