// How a non-player takes a turn, a Brilliant Stroke or a free Command.
#include "coinsim/liberty/players/non_player/non_player.h"

#include "coinsim/liberty/players/non_player/decisions.h"
#include "coinsim/liberty/players/non_player/event_trial.h"
#include "coinsim/liberty/players/non_player/instructions.h"
#include "coinsim/liberty/players/non_player/turn.h"
#include "coinsim/liberty/rules/moves/duties.h"
#include "coinsim/liberty/rules/sequence/sequence.h"

namespace coinsim::liberty {
namespace {

using namespace bots;

const Flowchart& flowchart_of(Faction faction) {
  static constexpr PerFaction<const Flowchart*> flowcharts{&british_flowchart, &patriot_flowchart,
                                                           &french_flowchart, &indian_flowchart};
  return *flowcharts[faction];
}

Turn turn_of(Action& action, SpaceSet& battles) {
  const Terms& terms = action.terms;
  const VerbSet barred = all_commands - commands_of(action.faction, action.state.treaty);
  return {{action.game, action.state, action.faction},
          action,
          terms.verbs - barred,
          terms.where,
          terms.origins,
          battles};
}

// Selects a space to no effect, where the rules need a Command and the flowchart found none.
void select_idly(Turn& t, SpaceSet spaces) {
  if (const auto order = idle_order(t.action, spaces)) t.action.execute(*order);
}

// A Special Activity that came first rules out a Pass (4.1).
void end_without_command(Turn& t) {
  if (t.action.special()) return select_idly(t, the_map);
  t.give("8.1: no Command is possible, so Pass", {Verb::pass});
}

void play_turn(Turn& t) {
  const Half half = half_for(t.state, t.faction);
  if (!t.may(Verb::unshaded)) {
    t.note("8.1: the Sequence of Play rules out the Event");
  } else if (wants_event(t, half)) {
    return t.action.execute({half == Half::shaded ? Verb::shaded : Verb::unshaded});
  }
  if (t.resources() == 0 && t.faction != Faction::indians) {
    return t.give("8.1: no Resources, so Pass", {Verb::pass});
  }
  if (!flowchart_of(t.faction).select(t)) end_without_command(t);
}

// 8.3.5
void use_grant(Turn& t) {
  const Flowchart& flowchart = flowchart_of(t.faction);
  if (t.verbs & all_specials) {
    while (t.action.special_spaces().size() < t.action.terms.spaces && flowchart.special(t)) {
    }
    return;
  }
  const int card = number_of(t.state.calendar.current);
  if (t.may(Verb::move) && card == 88) {
    const auto origin = t.choose(t.origins & the_map & t.state.with(pieces_of(t.faction) & units));
    t.origins = origin ? *origin : SpaceSet{};
  } else if (t.may(Verb::move)) {
    SpaceSet rest = t.origins & the_map & t.state.with(pieces_of(t.faction) & units);
    while (rest.size() > t.action.terms.origin_count) rest -= *t.choose(rest);
    t.origins = rest;
  }
  if ((t.verbs & all_commands).several() && flowchart.select(t)) return;
  const bool to_battle = t.may(Verb::march) && t.faction != Faction::indians;
  const bool instructed = to_battle && card == 51;
  if ((instructed || !flowchart.command(t)) && to_battle) march_to_battle(t);
}

// 8.3.7: the first Limited Command must involve the Leader, who Marches out or acts where he is.
Turn with_leader(Turn t) {
  t.leader = t.state.leader_space[t.faction];
  t.origins = *t.leader;
  return t;
}

void carry_out_stroke(Turn& t) {
  const Flowchart& flowchart = flowchart_of(t.faction);
  Turn opening = with_leader(t);
  // Once the card is down, the dice may lead past the one box that had a Command for the Leader.
  if (!flowchart.select(opening) && !flowchart.command(opening)) select_idly(t, *opening.leader);
  // A search may ask for a player's Stroke that the flowchart would never have played.
  if (t.action.leader_owed()) return wind_up(t.action);
  t.action.execute({Verb::then});
  t.verbs -= all_specials;
  flowchart.select(t);
}

}  // namespace

bool NonPlayer::finds_stroke(const Game& game, Faction faction) {
  EventTrial trial(game);
  Action action(trial.game, faction, stroke_terms(game.state, faction));
  Turn t = with_leader(turn_of(action, trial.battles_));
  return flowchart_of(faction).select(t);
}

void NonPlayer::act(Action& action) {
  Turn t = turn_of(action, battles_);
  switch (action.terms.kind) {
    case Terms::Kind::turn: return play_turn(t);
    case Terms::Kind::granted: return use_grant(t);
    case Terms::Kind::stroke: return carry_out_stroke(t);
  }
}

void NonPlayer::execute(Action& action, VerbSet verbs) {
  Turn t = turn_of(action, battles_);
  t.verbs &= verbs;
  if (!flowchart_of(t.faction).command(t)) end_without_command(t);
}

}  // namespace coinsim::liberty
