#include <fmt/core.h>

#include "coinsim/error.h"
#include "coinsim/liberty/analysis/advice.h"
#include "coinsim/liberty/board/cards.h"
#include "coinsim/liberty/queries/game_fields.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr std::int64_t most_games_an_option = 10'000'000;

struct AdviseInput : TurnInput {
  std::int64_t games = 0;  // to suit the position
  std::vector<std::string> turns;
  bool as_non_player = false;
};

bool close_to_best(const Advice& advice) { return advice.behind.low <= 0; }

std::string verdict_text(const std::vector<Advice>& ranking) {
  std::vector<std::string> rivals;
  for (const Advice& advice : std::span(ranking).subspan(1)) {
    if (close_to_best(advice)) rivals.push_back(advice.option.name);
  }
  const Option& best = ranking.front().option;
  std::string lines =
      rivals.empty() ? fmt::format("Best, and clearly so: {}.\n", best.name)
                     : fmt::format("Best: {}, but it cannot be told apart from the {} marked ~.\n",
                                   best.name, text::counted(rivals.size(), "option"));
  for (const std::string_view step : text::split(text::trim(best.steps), "\n")) {
    lines += fmt::format("  {}\n", step);
  }
  if (best.kind == Option::Kind::flowchart || best.steps.find("\ndice") != std::string::npos) {
    lines += "  # on one throw of the dice\n";
  }
  return lines;
}

std::string advice_text(const Decision& decision, const std::vector<Advice>& ranking) {
  const Card card = decision.state.calendar.current;
  std::size_t width = 0;
  for (const Advice& advice : ranking) {
    width = std::max(width, text::width(text::printable(advice.option.name, 40)));
  }
  std::string lines = fmt::format("The {} on card {}, {}{}\n\n  {:<{}}  {:<24}  {:<26}  games\n",
                                  title(decision.faction), number_of(card), title(card),
                                  decision.terms().spaces == 1 ? " (Limited Command)" : "", "",
                                  width, "chance to win", "gain over the non-player");
  for (const Advice& advice : ranking) {
    const bool baseline = advice.option.kind == Option::Kind::flowchart;
    lines += fmt::format("{} {:<{}}  {:<24}  {:<26}  {:>5}\n",
                         &advice != ranking.data() && close_to_best(advice) ? '~' : ' ',
                         text::printable(advice.option.name, 40), width, text::percent(advice.wins),
                         baseline ? "" : text::points(advice.gain), advice.games);
  }
  return lines + '\n' + verdict_text(ranking);
}

void write_advice(const AdviseInput& in, sim::Plan plan, query::Table& out) {
  if (plan.precision > 0 || plan.trials > most_games_an_option) {
    throw InputError(fmt::format("games: advise takes up to {} for each option, and no precision",
                                 text::with_commas(most_games_an_option)));
  }
  const auto [state, faction] = in.turn();
  const Decision decision{state, faction, in.as_non_player};
  if (plan.trials == 0) plan.trials = usual_games(state.calendar);
  const std::vector<Advice> ranking = advise(decision, options_for(decision, in.turns), plan);

  std::vector<query::Column> columns{{"option"}};
  add_estimate(columns, "p_win", query::Unit::chance);
  add_estimate(columns, "gain", query::Unit::change);
  columns.insert(columns.end(), {{"games"}, {"close_to_best"}, {"steps"}});
  out.columns(columns);
  out.chart({query::Shape::bars, "Options for the " + title(faction), {"option"}, {"p_win"}});
  out.text(advice_text(decision, ranking));
  for (const Advice& advice : ranking) {
    query::Row row{advice.option.name};
    add_estimate(row, advice.wins);
    add_estimate(row, advice.gain);
    const auto steps = text::split(text::trim(advice.option.steps), "\n");
    row.insert(row.end(), {advice.games, close_to_best(advice),
                           text::join(std::vector<std::string>(steps.begin(), steps.end()), "; ")});
    out.row(row);
  }
}

}  // namespace

query::Query advise_query() {
  query::Declare<AdviseInput> q("advise",
                                "Rank what a faction can do now, by playing each option out");
  q.example("--position 1776 --card 28");
  q.example("--position now.toml --turn \"battle new-york; naval-pressure\"");
  declare_turn(q);
  q.trials("games", &AdviseInput::games,
           "for each option that stays in the running; by default 2,000 to 6,000, the more the "
           "nearer the end");
  q.strings("turn", &AdviseInput::turns,
            "a turn of your own to weigh too, in record notation with ; between steps");
  q.yes_no("as_non_player", &AdviseInput::as_non_player, "the Command is never Limited (8.1)");
  q.table(write_advice);
  q.note([](const AdviseInput&) {
    return "The best was picked in one set of games. The figures, with 95% intervals, are from a "
           "fresh set.";
  });
  q.note([](const AdviseInput&) {
    return "Clear losers stop early. A gain is over the same games as its option played.";
  });
  q.note([](const AdviseInput&) { return whose_play(); });
  return q;
}

}  // namespace coinsim::liberty
