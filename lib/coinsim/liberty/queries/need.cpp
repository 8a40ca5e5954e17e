#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "coinsim/error.h"
#include "coinsim/liberty/queries/battle_input.h"
#include "coinsim/liberty/queries/battle_text.h"
#include "coinsim/liberty/queries/queries.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

enum class NeedGoal : std::uint8_t { win, win_the_day, eliminate, fort };

struct NeedQuestion : BattleInput {
  std::optional<Piece> add;
  NeedGoal goal = NeedGoal::win;
  double chance = 0.8;

  // Unless told, the attacker's own cube.
  Piece piece() const {
    constexpr PerFaction<Piece> cube{Piece::british_regular, Piece::continental,
                                     Piece::french_regular};
    return add.value_or(cube[battle.attacker]);
  }
  Role role() const {
    return pieces_of(battle.side(Role::attacker)).has(piece()) ? Role::attacker : Role::defender;
  }
};

struct NeedStep {
  int added = 0;
  double chance = 0;
};

struct NeedAnswer {
  Piece piece;
  std::vector<NeedStep> steps;  // each possible count, up to the first that is enough
  std::optional<int> needed;

  // The first of equals, and so the fewest pieces.
  const NeedStep& best() const {
    return *std::max_element(steps.begin(), steps.end(),
                             [](auto& a, auto& b) { return a.chance < b.chance; });
  }
};

bool meets(const Outcome& outcome, NeedGoal goal, Role role) {
  switch (goal) {
    case NeedGoal::win: return outcome.verdict.winner == role;
    case NeedGoal::win_the_day:
      return outcome.verdict.winner == role && outcome.verdict.wins_the_day;
    case NeedGoal::eliminate: return outcome.losses[enemy_of(role)].eliminated;
    case NeedGoal::fort: break;
  }
  const bool falls = outcome.losses[Role::defender].removed.count(forts) > 0;
  return falls == (role == Role::attacker);
}

double chance_of_goal(const NeedQuestion& question) {
  const auto prepared = prepare(question.chosen());
  const auto rolls = every_roll(prepared);
  std::int64_t met = 0;
  for (const auto& [outcome, ways] : outcomes(prepared, rolls)) {
    if (meets(outcome, question.goal, question.role())) met += ways;
  }
  return rolls.chance(met).value;
}

std::string need_fault(const NeedQuestion& question) {
  const Battle& battle = question.battle;
  if (!allowed_in(battle.terrain).has(question.piece())) {
    return fmt::format("add: {} cannot be in this terrain (1.4.2)", name(question.piece()));
  }
  if (question.goal == NeedGoal::fort &&
      battle.pieces.count(forts & pieces_of(battle.side(Role::defender))) == 0) {
    return "goal: the defender has no Fort";
  }
  return question.fault();
}

// More is not always better, as a Tory can cost the bonus for Regulars, so every count is tried.
NeedAnswer find_need(NeedQuestion question) {
  NeedAnswer answer{question.piece()};
  auto& count = question.battle.pieces[answer.piece];
  std::string fault;
  for (int added = 0; count <= pool[answer.piece] && !answer.needed; ++added, ++count) {
    if (auto reason = need_fault(question); !reason.empty()) {
      // With none added the side may merely be absent; one more shows a fault that lasts.
      if (added <= 1) fault = std::move(reason);
      continue;
    }
    answer.steps.push_back({added, chance_of_goal(question)});
    if (answer.steps.back().chance >= question.chance) answer.needed = added;
  }
  if (answer.steps.empty()) throw InputError(fault);
  return answer;
}

std::string describe_need(const NeedQuestion& question, const NeedAnswer& answer) {
  constexpr std::array aims{"to win", "to Win the Day", "to eliminate the enemy", "to take a Fort"};
  const bool holds = question.goal == NeedGoal::fort && question.role() == Role::defender;
  const auto wanted =
      fmt::format("{} at least {:g}% of the time",
                  holds ? "to lose no Fort" : aims[index(question.goal)], question.chance * 100);
  const auto& best = answer.best();
  NeedQuestion reinforced = question;
  reinforced.battle.pieces[answer.piece] += best.added;

  std::string lines;
  if (!answer.needed) {
    lines = fmt::format("No number is enough {}. The best is {}, by adding {}.\n", wanted,
                        text::percent(best.chance), describe(answer.piece, best.added));
  } else if (best.added == 0) {
    lines = fmt::format("Add nothing: there is already enough {}.\n", wanted);
  } else {
    lines = fmt::format("Add {} {}.\n", describe(answer.piece, best.added), wanted);
  }
  lines += '\n';
  for (const auto& [added, chance] : answer.steps) {
    if (added > best.added) break;
    lines += fmt::format("  {:+3}  {:>6}{}{}\n", added, text::percent(chance),
                         chance > 0 ? "  " : "", text::bar(chance));
  }
  return lines + '\n' + describe_battle(reinforced.chosen());
}

}  // namespace

query::Query need_query() {
  query::Declare<NeedQuestion, NeedAnswer> q(
      "need", "The fewest pieces to add to a Battle for a wanted chance");
  q.example(R"("3 regulars" "2 continentals, 1 fort" --goal fort --chance 80%)");
  declare_battle_input(q);
  q.choice("add", &NeedQuestion::add, words_for(all_pieces),
           "the piece to add, of either side, if not the attacker's own cube");
  q.choice("goal", &NeedQuestion::goal, {"win", "win-the-day", "eliminate", "fort"},
           "what its side wants; fort is to take one, or in defence to lose none");
  q.real("chance", &NeedQuestion::chance, 0, 1, "how often, as 0.8 or 80%");
  q.result("needed", &NeedAnswer::needed, "the fewest to add; empty if no number is enough")
      .headline();
  q.chance(
       "p_goal", [](const NeedAnswer& a) { return a.best().chance; },
       "the chance with so many, or else the best within reach")
      .headline();
  q.result(
      "add", [](const NeedAnswer& a) { return name(a.piece); }, "the piece added");
  q.answer(find_need);
  q.text(describe_need);
  return q;
}

}  // namespace coinsim::liberty
