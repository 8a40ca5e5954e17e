#include "coinsim/liberty/dialogue/battles.h"

#include <fmt/format.h>

#include "coinsim/liberty/dialogue/table.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/odds.h"
#include "coinsim/liberty/rules/commands/rules.h"
#include "coinsim/liberty/session.h"
#include "coinsim/text/format.h"

namespace coinsim::liberty {
namespace {

class BattleWatch : public Observer {
 public:
  void saw(const Step& /*step*/, const State& /*state*/) override {}
  void noted(const Fought& fought, const State& /*state*/) override {
    if (!first) first = {fought.space, fought.battle};
  }
  std::optional<BattleAhead> first;
};

bool asks_activation(const PendingStep& pending) {
  return pending.question && pending.question->topic == Topic::activate;
}

// The Battle that a step leads straight to, with the best Activation for those yet to choose.
std::optional<BattleAhead> battle_after(GameHistory history, std::optional<Step> step) {
  const int known = history.step_count();
  if (step) history.take(*step);
  FactionSet to_choose;
  for (;;) {
    BattleWatch watch;
    if (history.step_count() > known) history.watch(watch, known);
    if (watch.first) {
      Battle& battle = watch.first->battle;
      const auto chooses = [&](Role role) {
        return !!(to_choose & factions_of(battle.side(role)));
      };
      battle = with_best_activation(battle, {chooses(Role::attacker), chooses(Role::defender)});
      return watch.first;
    }
    const PendingStep& pending = history.pending();
    if (asks_activation(pending)) to_choose |= pending.question->faction;
    if (asks_activation(pending) || (pending.question && pending.question->topic == Topic::ally)) {
      history.take(*default_step(pending));
    } else if (pending.kind == Due::die) {
      history.take(step::Rolled{1});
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
      "{}: Force {} against {}\n  the {} win {} of the time, and Win the Day {}; the defender wins "
      "{}, and the Day {}\n"
      "  on average the attacker loses {:.1f} pieces, and the defender {:.1f}\n",
      label, prepared.force[attacker].level(), prepared.force[defender].level(),
      title(battle.attacker), text::percent(exact.wins[attacker].value),
      text::percent(exact.wins_the_day[attacker].value), text::percent(exact.wins[defender].value),
      text::percent(exact.wins_the_day[defender].value), exact.pieces_lost[attacker].value,
      exact.pieces_lost[defender].value);
}

}  // namespace

std::optional<BattleAhead> battle_ahead(const GameHistory& history) {
  const PendingStep& pending = history.pending();
  if (pending.kind != Due::die && !asks_activation(pending)) return std::nullopt;
  return battle_after(history, std::nullopt);
}

std::string battle_odds_after(const GameHistory& history, const Step& step) {
  const auto ahead = battle_after(history, step);
  if (!ahead) return {};
  const bool attacks = side_of(*history.pending().faction()) == ahead->battle.side(Role::attacker);
  const PreparedBattle prepared = prepare(ahead->battle);
  const Odds exact = weigh(prepared, every_roll(prepared));
  return "wins " + text::percent(exact.wins[attacks ? Role::attacker : Role::defender].value);
}

std::string battles_on_offer(const GameHistory& history) {
  std::string lines;
  if (const auto ahead = battle_ahead(history)) {
    lines = odds_lines("The Battle in " + title(ahead->space), ahead->battle);
  } else if (history.pending().faction()) {
    for (const Move& move : legal_moves(history, {.verbs = Verb::battle})) {
      const auto next = battle_after(history, MoveCode::step(move));
      if (next) lines += odds_lines(move.text(), next->battle);
    }
  }
  const std::string lead = lines.empty() ? "No Battle is on offer now.\n" : "";
  if (lines.empty()) {
    const State& state = history.state();
    for (const Faction faction : all_factions) {
      if (player_of(history.heading(), faction) ||
          !commands_of(faction, state.treaty).has(Verb::battle)) {
        continue;
      }
      for (const Space space : battle_spaces(state, faction)) {
        lines += odds_lines(fmt::format("If the {} attacked {}", title(faction), title(space)),
                            with_best_activation(battle_in(state, space, faction)));
      }
    }
  }
  return lines.empty() ? lead
                       : lead + lines + "Exact, if each side Activates what is best for it.\n";
}

}  // namespace coinsim::liberty
