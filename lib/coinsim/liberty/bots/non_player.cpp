#include "coinsim/liberty/bots/non_player.h"

#include "coinsim/liberty/bots/decisions.h"
#include "coinsim/liberty/bots/instructions.h"
#include "coinsim/liberty/bots/turn.h"
#include "coinsim/liberty/sequence/sequence.h"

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
void go_through_the_motions(Turn& t, SpaceSet spaces) {
  if (const auto order = idle_order(t.action, spaces)) t.action.execute(*order);
}

void give_up(Turn& t) {
  if (t.action.special()) return go_through_the_motions(t, the_map);
  t.give("8.1: no Command is possible, so Pass", {Verb::pass});
}

void play_turn(Turn& t, Player& self) {
  const Half half = half_for(t.state, t.faction);
  if (!t.may(Verb::unshaded)) {
    t.note("8.1: the Sequence of Play rules out the Event");
  } else if (wants_event(t, self, half)) {
    return t.action.execute({half == Half::shaded ? Verb::shaded : Verb::unshaded});
  }
  if (t.resources() == 0 && t.faction != Faction::indians) {
    return t.give("8.1: no Resources, so Pass", {Verb::pass});
  }
  if (!flowchart_of(t.faction).select(t)) give_up(t);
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
  const bool to_battle = t.may(Verb::march) && t.faction != Faction::indians;
  const bool instructed = to_battle && card == 51;
  if ((instructed || !flowchart.command(t)) && to_battle) march_to_battle(t);
}

// 8.1: a Leader goes with the largest group, counting those that stay as one.
Space leader_follows(const Bot& bot, const Question& question) {
  const Space origin = question.about.space;
  Counts groups = bot.game.departures(bot.faction);
  if (origin != Space::available) {
    groups[origin] = bot.state.count(pieces_of(bot.faction) & units, origin);
  }
  bot.note("8.1: the Leader keeps with the largest group");
  return *bot.choose(question.spaces() & all_spaces, most(groups));
}

// 8.6.3, 8.6.9. `from` is where the Blockade now is, which may be the West Indies.
Space blockade_city(const Bot& bot, Space from, SpaceSet battles) {
  const SpaceSet here = bot.state.squadrons[from] == 1 ? from : SpaceSet{};
  bot.note("8.6.3: Blockade a Battle City, or else the most Support");
  return *bot.choose((cities - bot.state.blockaded()) | (here & cities), first(battles),
                     most(unblockaded_support(bot.state)), first(here));
}

// 8.7.9: only a Village is worth coming out of hiding for, and one War Party stays hidden.
int units_to_activate(const Bot& bot, const Question& question) {
  const bool defending_indians = question.about.pieces.has(Piece::village);
  if (!defending_indians || bot.state.count(Piece::village, question.about.space) == 0) return 0;
  bot.note("8.7.9: all but one War Party defend a Village");
  return static_cast<int>(question.most()) - 1;
}

// 8.4.6
int trade_offer(const Bot& bot) {
  if (bot.state.resources[Faction::indians] >= bot.resources()) {
    bot.note("8.4.6: no offer, since the Indians are no poorer");
    return 0;
  }
  const int pips = bot.roll(6, "8.4.6: Trade for half a D6 that is under British Resources");
  return pips < bot.resources() ? (pips + 1) / 2 : 0;
}

bool stays_in_west_indies(const Bot& bot) {
  if (bot.faction == Faction::french) {
    bot.note("8.6.8: the French pay to stay in the West Indies");
    return true;
  }
  return bot.diamond(bot.state.british_control().has(Space::west_indies),
                     "8.4.8: the British pay to hold the West Indies",
                     "8.4.8: without Control, the British leave the West Indies");
}

// 8.1: the non-player counts only half the British Casualties.
bool wants_treaty(const Bot& bot) {
  const bool ready = 2 * bot.state.french_preparations() - bot.state.cbc > 2 * 15;
  if (ready) bot.note("8.1: the French are ready for the Treaty");
  return ready;
}

// 8.4.11, 8.5.8, 8.6.11, 8.7.8
bool stroke_conditions_met(const Game& game, Faction faction) {
  const State& state = game.state;
  const auto declared = game.stroke_declared;
  if (!state.treaty || (!declared && game.non_players == all_factions)) return false;
  const Faction first_eligible = faction_to_act(state).value_or(faction);
  const bool player_first = !game.non_players.has(first_eligible);
  const auto with_leader = [&](PieceSet kinds) {
    return state.count(kinds, state.leader_space[faction]);
  };
  switch (faction) {
    case Faction::british:
      return with_leader(Piece::british_regular) >= 4 &&
             ((player_first && side_of(first_eligible) == Side::rebellion) ||
              declared == Faction::patriots);
    case Faction::patriots: return with_leader(Piece::continental) >= 4 && player_first;
    case Faction::french:
      return with_leader(Piece::french_regular) >= 4 &&
             (player_first || declared == Faction::british);
    default: {
      // With no player 1st Eligible, the non-player British can only be Trumping the Patriots.
      const FactionSet signs = factions_of(Side::rebellion) | (game.non_players & Faction::british);
      return with_leader(war_parties) >= 3 && (player_first || (declared && signs.has(*declared)));
    }
  }
}

}  // namespace

// 8.3.7: the first Limited Command must involve the Leader, who Marches out or acts where he is.
bool NonPlayer::begin_stroke(Action& action) {
  Turn t = turn_of(action, battles_);
  const Space leader = action.state.leader_space[action.faction];
  t.leader = leader;
  t.origins = leader;
  const Flowchart& flowchart = flowchart_of(t.faction);
  // Once the card is down, the dice may lead past the one box that had a Command for the Leader.
  const bool played = action.game.rehearsal == nullptr;
  return flowchart.select(t) || (played && flowchart.command(t));
}

bool NonPlayer::finds_stroke(const Game& game, Faction faction) {
  Rehearsal rehearsal;
  Game trial = trial_of(game, *this, rehearsal);
  Action action(trial, faction, stroke_terms(game.state, faction));
  return begin_stroke(action);
}

bool NonPlayer::wants_stroke(Game& game, Faction faction) {
  if (!stroke_conditions_met(game, faction) || !finds_stroke(game, faction)) return false;
  game.tell(step::Reasoned{"8.3.7: the time has come for the Brilliant Stroke", 0});
  return true;
}

void NonPlayer::act(Action& action) {
  Turn t = turn_of(action, battles_);
  switch (action.terms.kind) {
    case Terms::Kind::turn: return play_turn(t, *this);
    case Terms::Kind::granted: return use_grant(t);
    case Terms::Kind::stroke:
      if (!begin_stroke(action)) go_through_the_motions(t, t.state.leader_space[t.faction]);
      action.execute({Verb::then});
      t.verbs -= all_specials;
      flowchart_of(t.faction).select(t);
  }
}

void NonPlayer::execute(Action& action, VerbSet verbs) {
  Turn t = turn_of(action, battles_);
  t.verbs &= verbs;
  if (!flowchart_of(t.faction).command(t)) give_up(t);
}

Answer NonPlayer::answer(Game& game, const Question& question) {
  const State& state = game.state;
  const Bot bot{game, state, question.faction};
  const Context& about = question.about;
  switch (question.topic) {
    case Topic::select: return answer_of(event_space(bot, question));
    case Topic::move_to:
      return answer_of(
          bot.choose(question.spaces(),
                     first(bot.faction == Faction::british ? state.levels <= 0 : all_spaces)));
    case Topic::take:  // 8.1
      return question.optional() ? Answer::none : question.options.front();
    case Topic::follow: return answer_of(leader_follows(bot, question));
    case Topic::stranded:
    case Topic::redeploy: return answer_of(leader_post(bot));
    case Topic::blockade: return answer_of(blockade_city(bot, about.space, battles_));
    case Topic::lift:
      bot.note("8.4.1: lift a Blockade for a Battle, then the most Rebels, then Support");
      return answer_of(
          bot.choose(question.spaces(), first(battles_),
                     most(state[rebellion_pieces].only(state[Piece::patriot_fort] == 0)),
                     most(unblockaded_support(state))));
    case Topic::reblockade: {
      bot.note("8.5.1: the Blockade moves on if a City has more Support");
      const Counts support = unblockaded_support(state);
      return answer_of(bot.choose((cities - state.blockaded()) & (support > support[about.space]),
                                  most(support)));
    }
    case Topic::spill: {
      bot.note("8.3.6: a leftover shift goes where it gains most");
      const Swing shifts = swing(state, bot.side(), 1, goal_of(bot.side()));
      return answer_of(bot.choose(question.spaces(), most(shifts.gained), most(shifts.denied)));
    }
    case Topic::place:
    case Topic::remove: {
      const PieceSet instructed = question.pieces() & instructed_pieces(state, bot.faction);
      const auto choose = question.topic == Topic::place ? piece_to_place : piece_to_remove;
      return answer_of(choose(bot.faction, state.in(about.space),
                              instructed ? instructed : question.pieces(), about.pieces));
    }
    case Topic::target:
    case Topic::beneficiary: return answer_of(event_faction(bot, question));
    case Topic::count: return answer_of(event_count(bot, question));
    case Topic::activate: return answer_of(units_to_activate(bot, question));
    case Topic::offer: return answer_of(trade_offer(bot));
    case Topic::keep: return stays_in_west_indies(bot) ? question.most() : answer_of(0);
    case Topic::draw:  // 8.3.4
    case Topic::ally: return question.usual.value_or(question.most());
    case Topic::stroke: return answer_of(wants_stroke(game, bot.faction));
    case Topic::treaty: return answer_of(wants_treaty(bot));
    default: return answer_of(winter_space(bot, question));
  }
}

}  // namespace coinsim::liberty
