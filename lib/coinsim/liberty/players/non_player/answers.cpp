// How a non-player answers the questions that rules and cards put to it.
#include "coinsim/liberty/players/non_player/decisions.h"
#include "coinsim/liberty/players/non_player/instructions.h"
#include "coinsim/liberty/players/non_player/non_player.h"
#include "coinsim/liberty/players/non_player/turn.h"
#include "coinsim/liberty/rules/sequence/sequence.h"

namespace coinsim::liberty {
namespace {

using namespace bots;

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
  return *bot.choose((cities - bot.state.blockaded()) | (here & cities),
                     first(battles, unblockaded_support(bot.state)), first(here));
}

Space city_to_lift(const Bot& bot, SpaceSet blockaded, SpaceSet battles) {
  const State& state = bot.state;
  const Counts support = unblockaded_support(state);
  if (is_winter_quarters(state.calendar.current)) {
    bot.note("8.6.9: the Blockade with least Support goes home");
    return *bot.choose(blockaded, least(support));
  }
  bot.note("8.4.1: lift a Blockade for a Battle, then the most Rebels, then Support");
  const Counts rebels = state[rebellion_pieces].only(state[Piece::patriot_fort] == 0);
  return *bot.choose(blockaded, first(battles, rebels, support));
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
  const State& state = bot.state;
  const bool ready =
      2 * state.french_preparations() - state.cbc > 2 * state.rules.treaty_preparations;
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
    const Space space = state.leader_space[faction];
    return the_map.has(space) ? state.count(kinds, space) : 0;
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

bool wants_stroke(const Bot& bot) {
  if (!stroke_conditions_met(bot.game, bot.faction)) return false;
  if (!NonPlayer::finds_stroke(bot.game, bot.faction)) return false;
  bot.note("8.3.7: the time has come for the Brilliant Stroke");
  return true;
}

}  // namespace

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
    case Topic::lift: return answer_of(city_to_lift(bot, question.spaces(), battles_));
    case Topic::reblockade: {
      bot.note("8.5.1: the Blockade moves on if a City has more Support");
      const Counts support = unblockaded_support(state);
      return answer_of(bot.choose((cities - state.blockaded()) & (support > support[about.space]),
                                  most(support)));
    }
    case Topic::spill: {
      bot.note("8.3.6: a leftover shift goes where it gains most");
      const ShiftValue shifts = shift_value(state, bot.side(), 1, goal_of(bot.side()));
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
    case Topic::stroke: return answer_of(wants_stroke(bot));
    case Topic::treaty: return answer_of(wants_treaty(bot));
    default: return answer_of(winter_space(bot, question));
  }
}

}  // namespace coinsim::liberty
