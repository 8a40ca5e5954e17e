// The non-players in Winter Quarters.
#include "coinsim/liberty/players/non_player/decisions.h"
#include "coinsim/liberty/players/non_player/turn.h"
#include "coinsim/liberty/rules/game/support.h"
#include "coinsim/liberty/rules/sequence/sequence.h"

namespace coinsim::liberty::bots {
namespace {

using enum Piece;

// 8.4.7: where the cubes would stop Committees, or allow a Reward Loyalty that can be paid for.
SpaceSet cubes_needed(const State& state, SpaceSet spaces, int fee) {
  const SpaceSet lost = control_after(state, {.british = 0 - state[british_cubes]}).rebellion;
  SpaceSet needed = ((lost - state.rebellion_control()) & state.with(patriot_pieces) & populated) -
                    state.at(Level::active_opposition);
  const int purse = state.resources[Faction::british] - fee + british_earnings_at_home(state);
  for (const Space space : (spaces & loyalty_spaces(state))) {
    if (loyalty_cost(state, space, 1) <= purse) needed |= space;
  }
  return spaces & needed;
}

std::optional<Space> supplied_space(const Bot& bot, SpaceSet spaces) {
  const State& state = bot.state;
  if (bot.faction == Faction::british) {
    bot.note("8.4.7: supply the cubes that the Support Phase needs");
    return bot.choose(cubes_needed(state, spaces, 1), most_population);
  }
  if (bot.faction == Faction::indians) {
    bot.note("8.7.5: supply to deny Control, then for a Village");
    const SpaceSet lost = control_after(state, {.indians = 0 - state[war_parties]}).rebellion -
                          state.rebellion_control();
    return bot.choose(spaces & (lost | village_sites(state)), first(lost));
  }
  Counts leaving;
  for (const Space space : spaces) {
    leaving[space] = bot.faction == Faction::french ? state.count(french_regular, space)
                                                    : state.count(patriot_units, space) / 2;
  }
  spaces &= changes_control(state, {.rebels = 0 - leaving});
  const SpaceSet rewardable =
      populated & state.with(british_regular) & state.with(tory) & (state.levels < 2);
  if (bot.faction == Faction::french) {
    bot.note("8.6.7: supply where leaving would change Control");
    return bot.choose(spaces, first(rewardable, population));
  }
  bot.note("8.5.5: supply where losses would change Control");
  return bot.choose(spaces, first(rewardable, state[village], population));
}

std::optional<Space> deserter_space(const Bot& bot, SpaceSet spaces, PieceSet kinds) {
  const State& state = bot.state;
  const SpaceSet last = state[kinds] == 1;
  const SpaceSet changed =
      changes_control(state, kinds.has(tory) ? Gain{.british = -1} : Gain{.rebels = -1});
  const Counts control_changed = (population + 1).only(changed);
  switch (bot.faction) {
    case Faction::british:
      bot.note("8.4.10: desert where Control changes least");
      return bot.choose(spaces, least(control_changed), first(all_spaces - last));
    case Faction::patriots:
      bot.note("8.5.7: desert where Control changes least");
      return bot.choose(spaces, least(control_changed), first(state[patriot_units] > 1));
    case Faction::french:
      bot.note("8.6.10: the first Tory deserts where Control changes most");
      return bot.choose(
          spaces,
          first(control_changed, (population + 1).only(last - state.at(Level::active_support))));
    default:
      bot.note("8.7.6: the first Patriots desert from Villages");
      return bot.choose(spaces,
                        first(state.with(village), changed & state.rebellion_control(), last));
  }
}

}  // namespace

Space leader_post(const Bot& bot) {
  const State& state = bot.state;
  const SpaceSet spaces = narrow(state.with(pieces_of(bot.faction)), first(the_map));
  std::optional<Space> post;
  switch (bot.faction) {
    case Faction::british:
      bot.note("8.4.9: the Leader joins the most Regulars");
      post = bot.choose(spaces, most(state[british_regular]));
      break;
    case Faction::patriots:
      bot.note("8.5.6: Washington joins the most Continentals");
      post = bot.choose(spaces, most(state[continental]));
      break;
    case Faction::french:
      bot.note("8.6.9: the Leader joins Regulars with Continentals");
      post = bot.choose(spaces, first(state.with(continental)), most(state[french_regular]));
      break;
    default:
      bot.note("8.7.7: the Leader joins the most War Parties, or a Village site");
      if (state.leader[bot.faction] == Leader::cornplanter) {
        post = bot.choose(gather_spaces(state) & state.with_room() & (state[war_parties] >= 2));
      }
      if (!post) post = bot.choose(spaces, most(state[war_parties]));
  }
  return post.value_or(Space::available);
}

std::optional<Space> winter_space(const Bot& bot, const Question& question) {
  const State& state = bot.state;
  const SpaceSet spaces = question.spaces();
  Counts levels;
  switch (question.topic) {
    case Topic::pay: return supplied_space(bot, spaces);
    case Topic::forage:
      bot.note("8.4.7: shift for the needed cubes that went unpaid");
      return bot.choose(cubes_needed(state, spaces, 0), most_population);
    case Topic::reward:
      bot.note("8.4.5: Reward Loyalty where fewest markers are");
      for (const Space space : spaces) {
        levels[space] = winter_loyalty_levels(state, space, bot.resources());
      }
      return best_reward(bot, spaces, levels);
    case Topic::committee: {
      bot.note("8.5.9: Committees where fewest Raid markers are");
      Counts raids;
      for (const Space space : spaces) raids[space] = state.raids[space];
      levels = max(0, min(most_winter_levels, bot.resources() - raids));
      return bot.choose(
          spaces, least(raids),
          most(shift_value(state, Side::rebellion, levels, Level::active_opposition).net()));
    }
    case Topic::desert: return deserter_space(bot, spaces, question.about.pieces);
    default: return bot.choose(spaces);
  }
}

}  // namespace coinsim::liberty::bots
