#include "coinsim/falling_sky/players/non_player/non_player.h"

#include "coinsim/falling_sky/players/non_player/battles.h"
#include "coinsim/falling_sky/players/non_player/instructions.h"

namespace coinsim::falling_sky {
namespace {

// 8.2.3: an action that leaves no choice of Command goes straight to that Command's box.
void follow(const Flowchart& chart, Turn& turn) {
  const Terms& terms = turn.action.terms;
  const VerbSet commands = terms.verbs & commands_of(turn.me);
  if (terms.verbs == Verb::move) {
    return (terms.relocation >= Terms::Relocation::quarters ? chart.quarters : chart.march)(turn);
  }
  if (commands.several()) return chart.whole(turn);
  if (commands == Verb::march) return chart.march(turn);
  if (commands == Verb::battle || terms.verbs == Verb::ambush) return chart.battle(turn);
  (commands ? chart.muster : chart.special)(turn);
}

}  // namespace

void NonPlayer::act(Action& action) {
  Game& game = action.game;
  Turn turn(action);
  // A flowchart cannot take up an action half way.
  if (action.begun()) return wind_up(action);
  if (action.allows({Verb::enter, Region::arverni})) {
    turn.give({Verb::enter, turn.best(printed_regions,
                                      [&](Region region) { return turn.own(region).total(); })});
  }
  if (action.army == Faction::germans) {
    guide_germans(turn);
  } else if (!game.executing || !follow_instruction(turn)) {
    follow(chart_of(action.army), turn);
  }
  const bool is_battle = !!(action.terms.verbs & VerbSet{Verb::battle, Verb::ambush});
  while (action.terms.duty != Terms::Duty::none && is_battle && !action.allows({Verb::done})) {
    was_unwilling |= action.faction == game.executing && !turn.has_command();
    const RegionSet fought = action.progress.resolved;
    fight_least_bad(turn);
    if (action.progress.resolved == fought) break;
  }
  battle_was_fought |= action.progress.command == Verb::battle;
  wind_up(action);
}

// It is slow to give up pieces or Resources, or it would hardly ever have any.
void RandomPlayer::act(Action& action) {
  constexpr VerbSet rare{Verb::disband, Verb::give, Verb::request};
  Game& game = action.game;
  while (!action.finished() && !game.halted()) {
    std::optional<Order> chosen;
    VerbSet verbs = those(game.choices.roll(20) == 1 ? all_verbs : all_verbs - rare,
                          [&](Verb verb) { return !action.check_verb(verb); });
    while (!chosen && verbs) {
      const Verb verb = at_random(game, verbs);
      verbs -= verb;
      // Moves are many, so they are listed for one origin at a time.
      const bool has_origin = verb == Verb::march || verb == Verb::move || verb == Verb::scout;
      for (RegionSet origins = all_regions; !chosen && origins;) {
        const RegionSet some = has_origin ? at_random(game, origins) : origins;
        origins -= some;
        struct {
          Game& game;
          std::optional<Order>& chosen;
          int seen;
        } sample{game, chosen, 0};
        for_each_order(action, {verb, all_regions, some}, [&sample](const Order& order) {
          if (sample.game.choices.stream.below(++sample.seen) == 0) sample.chosen = order;
        });
      }
    }
    chosen ? action.execute(*chosen) : wind_up(action);
  }
}

Answer RandomPlayer::answer(Game& game, const Question& question) {
  return at_random(game, question.options);
}

}  // namespace coinsim::falling_sky
