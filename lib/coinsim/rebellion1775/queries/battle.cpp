#include <fmt/format.h>

#include <optional>
#include <string>

#include "coinsim/query/fields/declare.h"
#include "coinsim/rebellion1775/forecast.h"
#include "coinsim/rebellion1775/queries.h"
#include "coinsim/rebellion1775/queries/battle_input.h"
#include "coinsim/rebellion1775/wording.h"
#include "coinsim/text/format.h"

namespace coinsim::rebellion1775 {
namespace {

struct BattleAnswer : Forecast {
  Battle battle;

  [[nodiscard]] const auto& of(Role role) const { return odds.side[side_in(battle, role)]; }
  [[nodiscard]] std::string given_up(Role role) const {
    return describe(side_in(battle, role), gives_up[side_in(battle, role)]);
  }
};

BattleAnswer answer_battle(const BattleInput& input, const sim::Plan& plan) {
  const Battle battle = input.battle();
  return {forecast(battle, plan, input.hits), battle};
}

// A long spread is gathered into ranges, so that the answer fits a screen.
std::string survivor_bars(const std::map<int, chance::Estimate>& survivors, bool exact) {
  constexpr int most_rows = 6;
  const int most = survivors.rbegin()->first;
  const int step = (most + most_rows - 1) / most_rows;
  std::string out;
  for (int low = 1; low <= most; low += step) {
    const int high = std::min(most, low + step - 1);
    double share = 0;
    for (auto at = survivors.lower_bound(low); at != survivors.upper_bound(high); ++at) {
      share += at->second.value;
    }
    if (share == 0) continue;
    const std::string units = low == high ? std::to_string(low) : fmt::format("{}-{}", low, high);
    // Sampled shares are only drawn: --survivors gives their figures with intervals.
    out += fmt::format("  {:>7}  {:>6}  {}\n", units, exact ? text::percent(share) : "",
                       text::bar(share, 40));
  }
  return out;
}

std::string battle_text(const BattleInput& input, const BattleAnswer& answer) {
  const Battle& battle = answer.battle;
  std::string out = line_up(battle) + '\n';
  for (const Role role : roles) {
    out += fmt::format("{:<15}{}\n", fmt::format("{} win", title(side_in(battle, role))),
                       text::percent(answer.of(role).p_wins));
  }
  if (answer.odds.p_no_winner.value > 0) {
    out += fmt::format("{:<15}{}\n", "No winner", text::percent(answer.odds.p_no_winner));
  }
  out += fmt::format("{:<15}{}\n", "Mean rounds", text::decimal(answer.odds.mean_rounds));

  for (const Role role : roles) {
    const Side side = side_in(battle, role);
    const auto& own = answer.of(role);
    out += fmt::format("\n{}: on average {} killed, {} fled", title(side),
                       text::decimal(own.mean_killed), text::decimal(own.mean_fled));
    if (battle.tactics[side].retreat_from) {
      out += fmt::format(", {} retreated", text::decimal(own.mean_retreated));
    }
    out += ".\n";
    if (units_in(answer.gives_up[side]) > 0) {
      out += fmt::format("  For {} now, give up {}.\n", text::counted(input.hits, "Hit"),
                         answer.given_up(role));
    }
    if (!own.survivors.empty()) {
      out +=
          "  Win with this many units left:\n" + survivor_bars(own.survivors, answer.trials == 0);
    }
  }
  if (answer.trials > 0) {
    out += fmt::format("\nFrom {}, with 95% intervals.\n",
                       text::counted(answer.trials, "sampled battle"));
  }
  return out;
}

void survivors_table(const BattleInput& input, const sim::Plan& plan, query::Table& table) {
  const BattleAnswer answer = answer_battle(input, plan);
  constexpr auto chance = query::Unit::chance;
  table.columns({{"winner"}, {"survivors"}, {"p", chance}, {"p_low", chance}, {"p_high", chance}});
  for (const Role role : roles) {
    for (const auto& [units, p] : answer.of(role).survivors) {
      table.row({role_name(role), std::int64_t{units}, p.value, p.low, p.high});
    }
  }
  const auto& none = answer.odds.p_no_winner;
  if (none.value > 0) table.row({std::string("none"), {}, none.value, none.low, none.high});
  table.chart(
      {.title = "Units left to the winner", .keys = {"winner", "survivors"}, .values = {"p"}});
}

using DeclareBattle = query::Declare<BattleInput, BattleAnswer>;

void declare_battle_results(DeclareBattle& q) {
  using OfSide = Odds<chance::Estimate>::OfSide;
  const auto of = [](Role role, chance::Estimate OfSide::*figure) {
    return [=](const BattleAnswer& answer) { return answer.of(role).*figure; };
  };
  const auto means = [&](const std::string& fate, chance::Estimate OfSide::*figure) {
    for (const Role role : roles) {
      q.result(fmt::format("mean_{}_{}", role_name(role), fate), of(role, figure),
               fmt::format("The {}'s units {}, on average", role_name(role), fate));
    }
  };
  for (const Role role : roles) {
    q.chance(fmt::format("p_{}_wins", role_name(role)), of(role, &OfSide::p_wins),
             fmt::format("The {} is left alone in the Area", role_name(role)))
        .headline();
  }
  q.chance(
      "p_no_winner", [](const BattleAnswer& answer) { return answer.odds.p_no_winner; },
      "Natives cancel all there is, or the dice can change nothing");
  means("killed", &OfSide::mean_killed);
  means("fled", &OfSide::mean_fled);
  means("retreated", &OfSide::mean_retreated);
  q.result(
      "mean_rounds", [](const BattleAnswer& answer) { return answer.odds.mean_rounds; },
      "Rounds begun, on average");
  for (const Role role : roles) {
    q.result(
        role_name(role) + "_gives_up",
        [=](const BattleAnswer& answer) { return answer.given_up(role); },
        fmt::format("What the {} should remove for hits taken now", role_name(role)));
  }
  q.result(
      "trials",
      [](const BattleAnswer& answer) {
        return answer.trials > 0 ? std::optional(answer.trials) : std::nullopt;
      },
      "Battles sampled; empty if the odds are exact");
}

}  // namespace

query::Query battle_query() {
  DeclareBattle q("battle", "The odds of a battle fought to the end, and which unit to give up");
  q.example(R"("3 regulars, 2 loyalists" "2 continentals, 3 patriots")");
  q.example("--british-regulars 3 --loyalists 2 --continentals 2 --patriots 3");
  q.example("--british-regulars 1..8 --patriots 1..8");
  declare_battle_inputs(q);
  q.integer("hits", &BattleInput::hits, 1, kinds.size() * Die::most_allowed,
            "The Hits for which to advise on losses");
  declare_battle_results(q);
  q.may_sample_unasked();
  q.answer(answer_battle);
  q.text(battle_text);
  q.table("survivors", survivors_table, "One row for each winner and number of units left");
  q.note([](const BattleInput& in) { return size_note(in.battle()); });
  q.note([](const BattleInput& in) { return excess_warning(in.given.armies); });
  q.note([](const BattleInput& in) { return assumptions(in.given.dice, in.given.armies); });
  return q;
}

}  // namespace coinsim::rebellion1775
