#include "coinsim/liberty/table/battles.h"

#include <fmt/core.h>

#include "coinsim/liberty/commands/rules.h"
#include "coinsim/liberty/odds.h"
#include "coinsim/liberty/session/move.h"
#include "coinsim/liberty/table/flow.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

class BattleWatch : public Observer {
 public:
  void saw(const Step& /*step*/, const State& /*state*/) override {}
  void fought(Space space, const Battle& battle, PerRole<int> /*rolls*/,
              const State& /*state*/) override {
    if (!first) first = {space, battle};
  }
  std::optional<BattleAhead> first;
};

bool asks_activation(const Stop& stop) {
  return stop.question && stop.question->topic == Topic::activate;
}

// The Battle that a step leads straight to, with the best Activation for those yet to choose.
std::optional<BattleAhead> battle_after(Course course, std::optional<Step> step) {
  const int known = course.step_count();
  if (step) course.take(*step);
  FactionSet to_choose;
  for (;;) {
    BattleWatch watch;
    if (course.step_count() > known) course.watch(watch, known);
    if (watch.first) {
      Battle& battle = watch.first->battle;
      const auto chooses = [&](Role role) {
        return !!(to_choose & factions_of(battle.side(role)));
      };
      battle = with_best_activation(battle, {chooses(Role::attacker), chooses(Role::defender)});
      return watch.first;
    }
    const Stop& stop = course.stop();
    if (asks_activation(stop)) to_choose |= stop.question->faction;
    if (asks_activation(stop) || (stop.question && stop.question->topic == Topic::ally)) {
      course.take(*default_step(stop));
    } else if (stop.kind == Stop::Kind::die) {
      course.take(step::Rolled{1});
    } else {
      return std::nullopt;
    }
  }
}

std::string odds_lines(const std::string& label, const Battle& battle) {
  using enum Role;
  const PreparedBattle prepared = prepare(battle);
  const Odds exact = weigh(prepared, every_roll(prepared));
  return fmt::format(
      "{}: Force {} against {}\n  the {} win {} (the Day {}) and lose {} (the Day {})\n"
      "  on average they lose {:.1f} pieces, and the defender {:.1f}\n",
      label, prepared.force[attacker].level(), prepared.force[defender].level(),
      title(battle.attacker), text::percent(exact.wins[attacker].value),
      text::percent(exact.wins_the_day[attacker].value), text::percent(exact.wins[defender].value),
      text::percent(exact.wins_the_day[defender].value), exact.pieces_lost[attacker].value,
      exact.pieces_lost[defender].value);
}

}  // namespace

std::optional<BattleAhead> battle_ahead(const Course& course) {
  const Stop& stop = course.stop();
  if (stop.kind != Stop::Kind::die && !asks_activation(stop)) return std::nullopt;
  return battle_after(course, std::nullopt);
}

std::string battle_odds_after(const Course& course, const Step& step) {
  const auto ahead = battle_after(course, step);
  if (!ahead) return {};
  const bool attacks = side_of(*course.stop().faction()) == ahead->battle.side(Role::attacker);
  const PreparedBattle prepared = prepare(ahead->battle);
  const Odds exact = weigh(prepared, every_roll(prepared));
  return "wins " + text::percent(exact.wins[attacks ? Role::attacker : Role::defender].value);
}

std::string battles_on_offer(const Course& course) {
  std::string lines;
  if (const auto ahead = battle_ahead(course)) {
    lines = odds_lines("The Battle in " + title(ahead->space), ahead->battle);
  } else if (course.stop().faction()) {
    for (const Move& move : legal_moves(course, {.verbs = Verb::battle})) {
      const auto next = battle_after(course, MoveCode::step(move));
      if (next) lines += odds_lines(move.text(), next->battle);
    }
  }
  if (lines.empty()) {
    lines = "No Battle is on offer now.\n";
    const State& state = course.state();
    for (const Faction faction : all_factions) {
      if (!is_person(course.heading(), faction) ||
          !commands_of(faction, state.treaty).has(Verb::battle)) {
        continue;
      }
      for (const Space space : battle_spaces(state, faction)) {
        lines += odds_lines(fmt::format("If the {} attacked {}", title(faction), title(space)),
                            with_best_activation(battle_in(state, space, faction)));
      }
    }
  }
  const bool has_odds = lines.find('%') != std::string::npos;
  return has_odds ? lines + "Exact, if each side Activates what is best for it.\n" : lines;
}

}  // namespace coinsim::liberty
