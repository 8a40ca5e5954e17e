#include "coinsim/error.h"
#include "coinsim/falling_sky/queries/battle_input.h"
#include "coinsim/falling_sky/queries/queries.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::falling_sky {
namespace {

bool reaches(const BattleInput& in, const Army& defender, const Lost& lost) {
  if (in.remove) return lost.pieces() >= *in.remove;
  switch (in.goal) {
    case Goal::leader: return lost.leader > 0;
    case Goal::stronghold: return lost.citadels + lost.forts > 0;
    case Goal::every_ally: return lost.allies == defender.allies;
    case Goal::every_legion: return lost.legions == defender.legions;
    default:
      return lost.pieces() == defender.pieces() - int{in.rest.provincia && defender.forts > 0};
  }
}

// More is not always better, since it may make a non-player Retreat, so every count is tried.
BattleAnswer find_need(BattleInput in) {
  if (const std::string why = why_unknown(in); !why.empty()) throw InputError(why);
  BattleAnswer best{in.battle()};
  in.sides[0].said_faction = best.battle.attacker.faction;
  best.added_piece = in.add.value_or(best.battle.attacker.faction == Faction::romans ? 0 : 2);
  int& count = in.sides[0].*piece_fields[best.added_piece].count;
  std::string refusal;
  for (int added = 0; count <= 35 && !best.needed; ++added, ++count) {
    const Battle battle = in.battle();

    if (const std::string why = why_impossible(battle); !why.empty()) {
      if (added <= 1) refusal = why;
      continue;
    }
    Outcomes all = outcomes(battle);
    const double chance =
        chance_in(all, [&](const Outcome& o) { return reaches(in, battle.defender, o.defender); });
    if (!best.outcomes.empty() && chance <= best.p_goal) continue;
    best = {battle,
            std::move(all),
            {},
            best.added_piece,
            chance >= in.chance - 1e-12 ? std::optional(added) : std::nullopt,
            chance};
  }
  if (best.outcomes.empty()) throw InputError(refusal);
  return best;
}

}  // namespace

query::Query need_query() {
  using In = BattleInput;
  DeclareBattle q("need", "The fewest pieces to add to an Attack, for a wanted chance");
  q.example(R"("caesar" "ambiorix, 5 warbands, 1 ally" --goal leader --chance 90%)");
  declare_battle(q);
  q.choice("add", &In::add, {"legions", "auxilia", "warbands"}, "by default Legions or Warbands");
  q.choice("goal", &In::goal, {"all", "leader", "stronghold", "allies", "legions"},
           "what the Defender is to lose");
  q.integer("remove", &In::remove, 1, 99, "so many of its pieces, in place of a goal");
  q.real("chance", &In::chance, 0, 1, "how often, as 0.8 or 80%");
  q.result("needed", &BattleAnswer::needed, "the fewest to add; empty if no number is enough")
      .headline();
  q.chance("p_goal", &BattleAnswer::p_goal,
           "the chance with so many, or else the best within reach")
      .headline();
  q.result(
      "add", [](const BattleAnswer& a) { return piece_fields[a.added_piece].name; },
      "the piece added");
  q.answer(find_need);
  q.text([](const In& in, const BattleAnswer& a) {
    constexpr std::array goals{"every piece", "the Leader", "the Citadel or Fort", "every Ally",
                               "every Legion"};
    const std::string chance = text::percent(a.p_goal);
    Lost added;
    added.*piece_fields[a.added_piece].lost = a.needed.value_or(0);
    Battle before = a.battle;
    before.attacker = in.sides[0];
    before.attacker.faction = a.battle.attacker.faction;
    return fmt::format(
        "{}To remove {}, {}\n\n{}", heading(before, in.region),
        in.remove ? text::counted(*in.remove, "piece") : goals[index(in.goal)],
        a.needed ? fmt::format("add {}, for a chance of {}. Then:",
                               *a.needed == 0 ? "nothing" : describe(added), chance)
                 : fmt::format("no number is enough. The best chance is {}, with {}:", chance,
                               describe(a.battle.attacker)),
        explain(a.battle));
  });
  return q;
}

}  // namespace coinsim::falling_sky
