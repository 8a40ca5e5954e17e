#include "coinsim/error.h"
#include "coinsim/falling_sky/queries/battle_input.h"
#include "coinsim/falling_sky/queries/queries.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::falling_sky {
namespace {

using A = const BattleAnswer&;

BattleAnswer answer_battle(const BattleInput& in) {
  if (const std::string why = why_unknown(in); !why.empty()) throw InputError(why);
  BattleAnswer answer{in.battle(), outcomes(in.battle())};
  answer.margins = margin_changes(in.tracks, in.readings(), answer.outcomes);
  return answer;
}

std::optional<double> mean_change(A answer, std::size_t margin) {
  const std::vector<int>& changes = answer.margins.by_outcome[margin];
  if (changes.empty()) return std::nullopt;
  double sum = 0;
  for (std::size_t at = 0; at < changes.size(); ++at) {
    sum += answer.outcomes[at].chance * changes[at];
  }
  return sum;
}

std::string battle_text(const BattleInput& in, A answer) {
  const Battle& battle = answer.battle;
  std::vector<std::string> changes;
  for (std::size_t at = 0; at < scoring().margins.size(); ++at) {
    const std::optional<double> change = mean_change(answer, at);
    changes.push_back(fmt::format("{} {}", scoring().margins[at].title,
                                  change ? fmt::format("{:+.2f}", *change) : "unknown"));
  }
  const std::optional<std::size_t> scenario = in.tracks.scenario;
  return fmt::format(
      "{}{}\nExact odds\n{}\nAverage change in the victory margins{}, with {} in the Region:\n  "
      "{}\n",
      heading(battle, in.region), explain(battle),
      outcome_lines(answer.outcomes, name(battle.attacker.faction), name(battle.defender.faction)),
      scenario ? fmt::format(" from the {} set-up", scoring().scenarios[*scenario].name) : "",
      text::counted(in.tracks.region.other_pieces, "other piece"), text::join(changes));
}

void write_outcomes(const BattleInput& in, const sim::Plan& /*plan*/, query::Table& out) {
  const BattleAnswer answer = answer_battle(in);
  std::vector<query::Column> columns{{"chance", query::Unit::chance}, {"retreated"}};
  add_lost(columns, "attacker_");
  add_lost(columns, "defender_");
  for (const auto& margin : scoring().margins) {
    columns.push_back({fmt::format("{}_margin_change", margin.faction)});
  }
  out.columns(columns);
  out.chart({.title = "Pieces lost by attacker and defender",
             .keys = {"attacker_pieces_lost", "defender_pieces_lost"},
             .values = {"chance"}});
  for (std::size_t at = 0; const Outcome& outcome : answer.outcomes) {
    query::Row row{outcome.chance, outcome.retreated};
    add_lost(row, outcome.attacker);
    add_lost(row, outcome.defender);
    for (const std::vector<int>& changes : answer.margins.by_outcome) {
      row.push_back(changes.empty() ? query::Cell{} : query::to_cell(changes[at]));
    }
    ++at;
    out.row(row);
  }
}

}  // namespace

query::Query battle_query() {
  using In = BattleInput;
  DeclareBattle q("battle", "The exact odds of a Battle, step by step (3.2.4)");
  q.example(R"("caesar, 6 legions, 3 auxilia" "vercingetorix, 17 warbands, 1 ally, 1 citadel")");
  q.example(R"("ambiorix, 4 warbands" "2 legions, 1 auxilia" --retreat best --losses best)");
  declare_battle(q);
  std::vector<query::Word> scenarios;
  for (const auto& scenario : scoring().scenarios) scenarios.emplace_back(scenario.name);
  q.choice(
      "scenario", [](In & in) -> auto& { return in.tracks.scenario; }, scenarios,
      "whose set-up stands for the tracks that are not given");
  for (std::size_t at = 0; const auto& [word, value, most, meaning] : scoring().tracks) {
    q.integer(
         std::string(word), [place = at++](In & in) -> auto& { return in.tracks.values[place]; }, 0,
         most, "as in `victory`")
        .optional();
  }
  q.integer(
       "control_value", [](In & in) -> auto& { return in.tracks.control_value; }, 0, 4,
       "the Region's, for the Belgic margin")
      .optional();
  q.integer(
       "other_pieces", [](In & in) -> auto& { return in.tracks.region.other_pieces; }, 0, 99,
       "of other factions in the Region")
      .optional();
  q.integer(
       "belgic_pieces", [](In & in) -> auto& { return in.tracks.region.belgic_pieces; }, 0, 30,
       "of those")
      .optional();
  q.check([](const In& in) {
    return in.tracks.region.belgic_pieces > in.tracks.region.other_pieces
               ? "belgic_pieces: count them in other_pieces too"
               : why_impossible(in.battle());
  });
  q.note([](const In& in) {
    const std::vector<std::string> wanted = answer_battle(in).margins.wanted;
    return wanted.empty() ? "" : "For the unknown margins, give " + text::listed(wanted) + '.';
  });
  declare_lost(q, &Outcome::attacker, "attacker_");
  declare_lost(q, &Outcome::defender, "defender_");
  q.chance(
      "p_retreat",
      [](A a) { return chance_in(a.outcomes, [](const Outcome& o) { return o.retreated; }); },
      "the Defender Retreats");
  for (std::size_t at = 0; at < scoring().margins.size(); ++at) {
    q.result(
        fmt::format("mean_{}_margin_change", scoring().margins[at].faction),
        [=](A a) { return mean_change(a, at); }, "in its victory margin");
  }
  q.answer(answer_battle);
  q.text(battle_text);
  q.table("outcomes", write_outcomes, "a row for each distinct result");
  return q;
}

}  // namespace coinsim::falling_sky
