#include <fmt/format.h>

#include "coinsim/rebellion1775/army.h"
#include "coinsim/rebellion1775/forecast.h"
#include "coinsim/rebellion1775/queries.h"
#include "coinsim/rebellion1775/queries/battle_input.h"
#include "coinsim/text/format.h"

namespace coinsim::rebellion1775 {
namespace {

struct NeedInput : BattleInput {
  std::optional<std::size_t> add;  // its place among both sides' kinds
  double chance = 0.8;

  [[nodiscard]] Unit unit() const {
    if (!add) return {given.attacker, Kind::regulars};
    return {sides.at(*add / kinds.size()), kinds.at(*add % kinds.size())};
  }
};

struct Need {
  Unit unit;
  std::map<int, chance::Estimate> chances;  // by units added, up to the first count that is enough
  std::optional<int> needed;
  int best = 0;       // the count needed, or else the fewest with the best chance
  Battle reinforced;  // by that count
  bool sampled = false;
};

// More is not always better on a user's own dice or tactics, so every count is tried.
Need find_need(const NeedInput& in, const sim::Plan& plan) {
  Need need{.unit = in.unit()};
  const auto [side, kind] = need.unit;
  Battle battle = in.battle();
  int& count = battle.armies[side][kind];
  const int given = count;
  const int most =
      cubes_in_box[side][kind] - (kind == Kind::natives ? battle.armies[enemy_of(side)][kind] : 0);
  if (units_in(battle.armies[side]) == 0) ++count;
  do {
    const Forecast fought = forecast(battle, plan);
    const int added = count - given;
    const chance::Estimate p = need.chances[added] = fought.odds.side[side].p_wins;
    need.sampled |= fought.trials > 0;
    if (need.chances.size() == 1 || p.value > need.chances[need.best].value) {
      need.best = added;
      need.reinforced = battle;
    }
    constexpr double rounding = 1e-12;
    if (p.value >= (in.chance < 1 ? in.chance - rounding : 1)) need.needed = added;
  } while (!need.needed && ++count <= most);
  return need;
}

std::string need_text(const NeedInput& in, const Need& need) {
  const std::string wanted = fmt::format("to win at least {:g}% of the time", in.chance * 100);
  const std::string units = describe(need.unit.side, army_of(need.unit.kind, need.best));
  std::string out = fmt::format("Add {} {}.\n\n", units, wanted);
  if (!need.needed) {
    out = fmt::format("No number is enough {}. The best is {}, by adding {}.\n\n", wanted,
                      text::percent(need.chances.at(need.best)), units);
  } else if (need.best == 0) {
    out = fmt::format("Add nothing: there is already enough {}.\n\n", wanted);
  }
  for (const auto& [added, p] : need.chances) {
    if (added > need.best) break;
    out += fmt::format("  {:+3}  {:>6}{}{}\n", added, text::percent(p), p.value > 0 ? "  " : "",
                       text::bar(p.value));
  }
  out += '\n' + line_up(need.reinforced);
  if (const std::string note = size_note(need.reinforced); !note.empty()) out += note + '\n';
  return out + (need.sampled ? "Sampled chances have 95% intervals.\n" : "");
}

}  // namespace

query::Query need_query() {
  query::Declare<NeedInput, Need> q("need",
                                    "The fewest units to add to a battle for a wanted chance");
  q.example(R"("2 regulars" "2 continentals, 3 patriots" --chance 80%)");
  declare_battle_inputs(q);
  std::vector<query::Word> units;
  for (const Side side : sides) {
    for (const Kind kind : kinds) units.emplace_back(name(side, kind));
  }
  q.choice("add", &NeedInput::add, units,
           "The unit to add, of either side, if not the attacker's regulars");
  q.real("chance", &NeedInput::chance, 0, 1, "How often its side should win, as 0.8 or 80%");
  q.result("needed", &Need::needed, "The fewest to add; empty if no number is enough").headline();
  q.chance(
       "p_goal", [](const Need& need) { return need.chances.at(need.best); },
       "The chance with so many, or else the best within reach")
      .headline();
  q.result(
      "add", [](const Need& need) { return name(need.unit.side, need.unit.kind); },
      "The unit added");
  q.may_sample_unasked();
  q.answer(find_need);
  q.text(need_text);
  q.note([](const NeedInput& in) { return excess_warning(in.given.armies); });
  q.note([](const NeedInput& in) {
    Armies armies = in.given.armies;
    ++armies[in.unit().side][in.unit().kind];
    return assumptions(in.given.dice, armies);
  });
  return q;
}

}  // namespace coinsim::rebellion1775
