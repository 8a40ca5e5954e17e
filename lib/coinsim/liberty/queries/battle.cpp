#include <utility>

#include "coinsim/chance/d3.h"
#include "coinsim/error.h"
#include "coinsim/liberty/queries/battle_input.h"
#include "coinsim/liberty/queries/battle_text.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

struct BattleQuestion : BattleInput {
  std::int64_t trials = 0;
  std::optional<PerRole<int>> rolls;
  bool explain = false;
};

struct BattleAnswer {
  Battle battle;
  PreparedBattle prepared;
  RollCounts rolls;
  Odds odds;

  BattleAnswer(const BattleQuestion& question, const sim::Plan& plan)
      : battle(question.chosen()),
        prepared(prepare(battle)),
        rolls(question.rolls    ? one_roll(prepared, *question.rolls)
              : plan.trials > 0 ? sample_rolls(prepared, plan)
                                : every_roll(prepared)),
        odds(weigh(prepared, rolls)) {}
};

PerRole<int> parse_rolls(const std::string& text) {
  const auto parts = text::split(text, text.find(',') == std::string::npos ? " " : ",");
  const auto total = [&](std::string_view part) {
    const auto value = text::to_integer(part).value_or(-1);
    if (parts.size() == 2 && value >= 0 && value <= 3 * chance::most_d3) {
      return static_cast<int>(value);
    }
    throw InputError(text::quote(text) +
                     " is not the attacker's total and the defender's, as in 6,3");
  };
  return {total(parts.front()), total(parts.back())};
}

// Any outcome may be an even chance, whose interval is the widest.
sim::Plan for_every_outcome(sim::Plan plan) {
  if (plan.precision == 0) return plan;
  const double root = 1.96 / std::exchange(plan.precision, 0);
  plan.trials = std::min(plan.trials, static_cast<std::int64_t>(root * root) + 1);
  return plan;
}

void list_outcomes(const BattleQuestion& question, const sim::Plan& plan, query::Table& out) {
  using query::Unit;
  const BattleAnswer answer(question, for_every_outcome(plan));
  std::vector<query::Column> columns{{"chance", Unit::chance},
                                     {"winner"},
                                     {"wins_day"},
                                     {"shift"},
                                     {"attacker_pieces_lost"},
                                     {"defender_pieces_lost"},
                                     {"cbc"},
                                     {"crc"},
                                     {"attacker_losses"},
                                     {"defender_losses"}};
  if (answer.rolls.sampled) {
    columns.insert(columns.begin() + 1,
                   {{"chance_low", Unit::chance}, {"chance_high", Unit::chance}});
  }
  out.columns(columns);
  out.chart({.title = "Pieces lost by attacker and defender, and the winner",
             .keys = {"attacker_pieces_lost", "defender_pieces_lost", "winner"},
             .values = {"chance"}});
  const Role royalists =
      answer.battle.attacker == Faction::british ? Role::attacker : Role::defender;
  for (const auto& [outcome, ways] : outcomes(answer.prepared, answer.rolls)) {
    const auto& [lost, verdict] = outcome;
    const auto chance = answer.rolls.chance(ways);
    query::Row row{chance.value,
                   !verdict.winner                    ? "none"
                   : verdict.winner == Role::attacker ? "attacker"
                                                      : "defender",
                   verdict.wins_the_day,
                   verdict.shift,
                   lost[Role::attacker].pieces,
                   lost[Role::defender].pieces,
                   lost[royalists].casualties,
                   lost[enemy_of(royalists)].casualties,
                   describe(lost[Role::attacker].removed),
                   describe(lost[Role::defender].removed)};
    if (answer.rolls.sampled) row.insert(row.begin() + 1, {chance.low, chance.high});
    out.row(row);
  }
}

void declare_battle_results(query::Declare<BattleQuestion, BattleAnswer>& q) {
  using A = const BattleAnswer&;
  const auto each = [](std::array<Role, 2> roles, auto declare) {
    for (const Role r : roles) {
      declare(r, std::string(r == Role::attacker ? "attacker" : "defender"));
    }
  };
  each(both_roles, [&](Role r, const std::string& who) {
    q.result(
        who + "_force", [r](A a) { return a.prepared.force[r].level(); }, "its Force Level");
  });
  each(both_roles, [&](Role r, const std::string& who) {
    q.result(
        who + "_dice", [r](A a) { return a.prepared.dice(r); }, "the D3 that it rolls");
  });
  each({Role::defender, Role::attacker}, [&](Role r, const std::string& who) {
    q.result(
        who + "_loss_modifier", [r](A a) { return a.prepared.modifiers[r].total(); },
        "added to the enemy's roll");
  });
  each(both_roles, [&](Role r, const std::string& who) {
    q.chance(
         "p_" + who + "_wins", [r](A a) { return a.odds.wins[r]; }, "it wins the Battle")
        .headline();
  });
  q.chance(
      "p_no_winner", [](A a) { return a.odds.no_winner; }, "both sides are eliminated");
  each(both_roles, [&](Role r, const std::string& who) {
    q.chance(
        "p_" + who + "_wins_day", [r](A a) { return a.odds.wins_the_day[r]; }, "it Wins the Day");
  });
  each(both_roles, [&](Role r, const std::string& who) {
    q.result(
        "mean_" + who + "_pieces_lost", [r](A a) { return a.odds.pieces_lost[r]; },
        "pieces that it removes");
  });
  q.result(
      "mean_cbc", [](A a) { return a.odds.cbc; }, "added to British Casualties");
  q.result(
      "mean_crc", [](A a) { return a.odds.crc; }, "added to Rebellion Casualties");
  q.result(
       "mean_shift", [](A a) { return a.odds.shift; }, "levels, positive toward Support")
      .headline();
  each(both_roles, [&](Role r, const std::string& who) {
    q.result(
        who + "_activates", [r](A a) { return a.battle.activates[r]; }, "the count chosen");
  });
  q.result(
      "trials", [](A a) { return a.rolls.sampled ? std::optional(a.rolls.total) : std::nullopt; },
      "Battles sampled");
}

}  // namespace

query::Query battle_query() {
  query::Declare<BattleQuestion, BattleAnswer> q("battle", "The odds of a Battle (3.6)");
  q.example(R"("9 regulars, 5 tories, Brant" "3 continentals, Washington")");
  q.example("--position 1776 --space new-york --attacker british");
  q.example("--attacker british --british-regulars 1..12 --continentals 1..12");
  declare_battle_input(q);
  for (const Role r : both_roles) {
    const std::string who = r == Role::attacker ? "attacker" : "defender";
    q.integer(
         who + "_force", [r](BattleQuestion & in) -> auto& { return in.figures.force[r]; }, 0, 50,
         "its Force Level, in place of that of its pieces, or with none")
        .optional();
    q.integer(
         who + "_loss_modifier",
         [r](BattleQuestion & in) -> auto& { return in.figures.loss_modifier[r]; }, -20, 20,
         "all that is added to its enemy's roll, in place of 3.6.5 and 3.6.6")
        .optional();
  }
  q.note([](const BattleQuestion& in) {
    const bool assumes = in.figures.assumes_pieces(in.battle, Role::attacker) ||
                         in.figures.assumes_pieces(in.battle, Role::defender);
    return assumes ? assumed_pieces_note : "";
  });
  q.trials("trials", &BattleQuestion::trials, "sample so many Battles, in place of exact odds");
  q.parsed("rolls", &BattleQuestion::rolls, parse_rolls, "resolve one Battle with these two totals")
      .whole()
      .called("ATTACKER,DEFENDER");
  q.flag("explain", &BattleQuestion::explain, "show each term of Force Level and each modifier")
      .text_only();
  q.table("outcomes", list_outcomes, "list every distinct result with its chance");
  declare_battle_results(q);
  q.check([](const BattleQuestion& in) {
    return in.rolls && in.trials > 0 ? "rolls: cannot be used with trials or precision"
                                     : in.fault();
  });
  q.answer([](const BattleQuestion& in, const sim::Plan& plan) { return BattleAnswer(in, plan); });
  q.text([](const BattleQuestion& in, const BattleAnswer& answer) {
    const Battle& battle = answer.battle;
    return describe_battle(battle) + (in.explain ? explain_battle(battle) : "") +
           (in.rolls ? describe_roll(battle, *in.rolls) : describe_odds(battle, answer.rolls));
  });
  return q;
}

}  // namespace coinsim::liberty
