#include "coinsim/liberty/dialogue/situation.h"

#include <fmt/format.h>

#include "coinsim/liberty/dialogue/battles.h"
#include "coinsim/liberty/dialogue/narrator.h"
#include "coinsim/liberty/dialogue/prompts.h"
#include "coinsim/liberty/notation/words/score.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

std::string what_is_allowed(const Action& action) {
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

// What the name of a choice leaves a newcomer to wonder.
std::string_view more_about(Topic topic) {
  switch (topic) {
    case Topic::pay: return " for 1 Resource, or none to stop";
    case Topic::forage: return " toward Opposition; cubes left unsupplied are removed";
    case Topic::offer: return " to the Indians for their Trade";
    case Topic::keep: return "; keeping any costs 1 Resource";
    case Topic::reward:
    case Topic::committee: return ", at 1 Resource a level or marker; none stops";
    default: return "";
  }
}

std::string question_text(const PendingStep& pending) {
  const Question& question = *pending.question;
  const State& state = pending.game.state;
  auto [rule, words] = meaning_of(question.topic);
  words += more_about(question.topic);
  if (question.topic == Topic::follow || question.topic == Topic::stranded ||
      question.topic == Topic::redeploy) {
    words += fmt::format("; {} is in {}", title(state.leader[question.faction]),
                         title(state.leader_space[question.faction]));
  } else if (all_spaces.has(question.about.space)) {
    words += fmt::format(", {} {}", question.topic < Topic::place ? "from" : "in",
                         title(question.about.space));
  }
  if (question.topic == Topic::stroke && pending.game.stroke_declared) {
    words += ", and Trump that of the " + title(*pending.game.stroke_declared);
  }
  std::vector<std::string> effects;
  for (const Effect& effect : question.about.effects) effects.push_back(effect_text(effect));
  if (!effects.empty()) words += ", to " + text::join(effects, " and ");
  return fmt::format("choose {} ({})", words, rule);
}

std::string dice_text(const GameHistory& history) {
  const Throw& due = history.pending().game.rolling;
  const std::string roll = fmt::format("Roll {} D3 for the {}", due.dice, title(due.faction));
  const auto ahead = battle_ahead(history);
  if (!ahead) return roll + ".\n";
  const PreparedBattle prepared = prepare(ahead->battle);
  const bool attacks = side_of(due.faction) == prepared.attacking_side;
  return fmt::format("{}, who {} {} with Force {}.\n", roll, attacks ? "attack" : "defend",
                     title(ahead->space),
                     prepared.force[attacks ? Role::attacker : Role::defender].level());
}

}  // namespace

std::string situation(const GameHistory& history) {
  const PendingStep& pending = history.pending();
  const State& state = history.state();
  switch (pending.kind) {
    case PendingStep::Kind::end:
      return fmt::format(
          "The game is over. {}\n{}\n", announcement(*history.ending()),
          totals_text(score_of(state), *history.ending(), history.heading().non_players));
    case PendingStep::Kind::die: return dice_text(history);
    case PendingStep::Kind::on_deck: return "Which Event did Winter Quarters change places with?\n";
    case PendingStep::Kind::card:
      if (state.calendar.next == Card::none) {
        return "Which card is played, and which is on deck? Type their numbers or titles.\n";
      }
      return fmt::format("Card {} is next. Which card is now on deck?\n",
                         card_name(state.calendar.next));
    default: break;
  }
  const Faction faction = *pending.faction();
  if (at_offer(pending)) {
    return fmt::format("The {} may pre-empt this card. Enter goes on.\n", title(faction));
  }
  return fmt::format("{} ({}): {}\n", title(faction),
                     text::counted(state.resources[faction], "Resource"),
                     pending.action ? what_is_allowed(*pending.action) : question_text(pending));
}

std::string prompt_for(const PendingStep& pending) {
  if (const auto faction = pending.faction()) return fmt::format("{}> ", name(*faction));
  if (pending.kind == PendingStep::Kind::end) return "> ";
  return pending.kind == PendingStep::Kind::die ? "dice> " : "card> ";
}

}  // namespace coinsim::liberty
