// Table's questions to the people at the table.
#include <fmt/format.h>

#include "coinsim/liberty/dialogue/battles.h"
#include "coinsim/liberty/dialogue/table.h"
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/notation/words/score.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/game/support.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

std::string effect_text(const Effect& effect) {
  using enum Effect::Kind;
  std::vector<std::string> kinds;
  for (const Piece piece : effect.pieces) kinds.push_back(kind_name(piece, effect.count));
  const std::string pieces = fmt::format(
      "{}{} {}", effect.optional ? "up to " : "",
      effect.count == effects::all ? "all" : std::to_string(effect.count),
      kinds.size() > 3 ? (effect.count == 1 ? "piece" : "pieces") : text::either(kinds));
  switch (effect.kind) {
    case place: return "place " + pieces;
    case remove: return "remove " + pieces;
    case replace: return "replace " + pieces;
    case activate: return "Activate " + pieces;
    case shift: return fmt::format("shift {} toward {}", effect.count, title(effect.toward));
    case propaganda: return "place Propaganda";
    case raid: return "place a Raid marker";
    case move: return "move units";
    default: return "Battle";
  }
}

// The count follows the choice of its space.
std::string levels_question(const GameHistory& history) {
  const std::vector<Step>& steps = history.last_card().steps;
  const auto& chosen =
      std::get<step::Answered>(*std::find_if(steps.rbegin(), steps.rend(), moves_play_on));
  const auto space = static_cast<Space>(chosen.answer);
  const int first =
      (chosen.topic == Topic::reward ? loyalty_cost : committee_cost)(history.state(), space, 1);
  return fmt::format("How many levels will you buy in {}? {} (6.4)", title(space),
                     first == 1 ? "Each costs 1 Resource."
                                : fmt::format("The first costs {}, and another 1 more.",
                                              text::counted(first, "Resource")));
}

std::string question_words(const PendingStep& pending) {
  const Question& question = *pending.question;
  const State& state = pending.game.state;
  const std::string where =
      all_spaces.has(question.about.space) ? " in " + title(question.about.space) : "";
  const std::string leader = title(state.leader[question.faction]);
  const std::string from = title(state.leader_space[question.faction]);
  using enum Topic;
  switch (question.topic) {
    case select: return "Which space?";
    case move_to: return fmt::format("Where does the Event send the units{}?", where);
    case take: return "None of that piece is Available. From which space will you take one?";
    case follow: return fmt::format("Does {} stay in {}, or go with the units?", leader, from);
    case stranded: return fmt::format("{} is left alone in {}. Where does he go?", leader, from);
    case blockade: return "Which City will you Blockade?";
    case lift: return "Which Blockade is lifted?";
    case reblockade: return "You Won the Day, so its Blockade may move. To which City?";
    case spill:
      return "The Battle's space can shift no further. Which neighbour shifts in its place?";
    case pay: return "Which space will you supply, for 1 Resource? Choose none to stop.";
    case forage:
      return "Which space will you supply by shifting it toward Opposition? Cubes with no supply "
             "are removed.";
    case retreat: return fmt::format("The units{} have no supply. Where do they go?", where);
    case reward:
      return "Where will you Reward Loyalty? Each level or marker costs 1 Resource. Choose none to "
             "stop.";
    case committee:
      return "Where will you use Committees of Correspondence? Each level or Raid marker costs 1 "
             "Resource. Choose none to stop.";
    case redeploy: return fmt::format("Where does {} go from {}?", leader, from);
    case desert: return "From which space does a unit desert?";
    case place: return fmt::format("Which piece will you place{}?", where);
    case remove: return fmt::format("Which piece will you remove{}?", where);
    case target: return "Which faction does the Event strike?";
    case beneficiary: return "Which faction does the Event help?";
    case count: return fmt::format("How many{}?", where);
    case draw:
      return fmt::format("How many come from {}? The rest come from Available.",
                         title(question.about.space));
    case activate:
      return fmt::format("How many Underground units will you Activate for the Battle{}?", where);
    case offer: return "The Indians Trade. How many Resources will you give them?";
    case keep: return "How many Regulars stay in the West Indies? Keeping any costs 1 Resource.";
    case ally: return fmt::format("Does your ally join the Battle{}?", where);
    case stroke:
      return pending.game.stroke_declared
                 ? fmt::format("Will you Trump the Brilliant Stroke of the {} with your own?",
                               title(*pending.game.stroke_declared))
                 : "Will you play your Brilliant Stroke?";
    case treaty: break;
  }
  return "Will you play the Treaty of Alliance?";
}

}  // namespace

std::string Table::what_is_allowed(const GameHistory& history) {
  const Action& action = *history.pending().action;
  const Terms& terms = action.terms;
  if (terms.kind == Terms::Kind::stroke) {
    return fmt::format(
        "Brilliant Stroke, {} free Limited Command{}", action.second_command() ? "second" : "first",
        action.leader_owed() ? "; one must involve " + title(action.leader_owed().front()) : "");
  }
  if (terms.kind == Terms::Kind::granted) {
    std::vector<std::string> verbs;
    for (const Verb verb : terms.verbs) verbs.push_back(activity_name(verb));
    return fmt::format(
        "free {}{}", verbs.size() > 3 ? "Command" : text::either(verbs),
        terms.spaces < any_number ? " in " + text::counted(terms.spaces, "space") : "");
  }
  if (action.begun()) {
    return action.allows({Verb::done}) ? "go on, or end the turn" : "go on with a Command";
  }
  return fmt::format(
      "{} Eligible; a {}", action.state.sequence.acted ? "2nd" : "1st",
      terms.spaces == 1 ? "Limited Command (one space)" : "Command may have a Special Activity");
}

std::string Table::final_score(const GameHistory& history) {
  return totals_text(score_of(history.state()), *history.ending(), history.heading().non_players);
}

std::string Table::question_text(const GameHistory& history) {
  const Question& question = *history.pending().question;
  if (question.topic == Topic::count && is_winter_quarters(history.state().calendar.current)) {
    return levels_question(history);
  }
  std::vector<std::string> effects;
  for (const Effect& effect : question.about.effects) effects.push_back(effect_text(effect));
  return fmt::format(
      "{}{} ({})", question_words(history.pending()),
      effects.empty() ? "" : fmt::format(" The Event will {}.", text::join(effects, " and ")),
      question.topic == Topic::count ? "5.1" : meaning_of(question.topic).rule);
}

std::string Table::dice_text(const GameHistory& history) {
  const auto& due = history.pending().game.rolling;
  const std::string roll = fmt::format("Roll {} D3 for the {}", due.dice, title(due.faction));
  const auto ahead = battle_ahead(history);
  if (!ahead) return roll + ".\n";
  const PreparedBattle prepared = prepare(ahead->battle);
  const bool attacks = side_of(due.faction) == prepared.attacking_side;
  return fmt::format("{}, who {} {} with Force {}.\n", roll, attacks ? "attack" : "defend",
                     title(ahead->space),
                     prepared.force[attacks ? Role::attacker : Role::defender].level());
}

}  // namespace coinsim::liberty
