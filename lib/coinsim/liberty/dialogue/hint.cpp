#include "coinsim/liberty/dialogue/hint.h"

#include <fmt/format.h>

#include "coinsim/liberty/analysis/advice/advice.h"
#include "coinsim/liberty/analysis/advice/decision.h"
#include "coinsim/liberty/analysis/advice/status.h"
#include "coinsim/liberty/dialogue/prompts.h"
#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/liberty/players/search/settings.h"
#include "coinsim/sim/interrupt.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr std::size_t turns_shown = 3;

std::string whose_play(const Heading& heading) {
  return heading.non_players ? "quick plays on against the non-players"
                             : "quick plays every faction";
}

// The faction's steps, and then those that must wait for dice or for another faction's choice.
std::pair<std::string, std::string> own_steps(const Option& option, Faction faction) {
  std::vector<std::string> now;
  std::vector<std::string> later;
  bool waits = false;
  for (const Step& step : option.steps) {
    const auto* answered = std::get_if<step::Answered>(&step);
    const bool declines = answered != nullptr && pre_empts(answered->topic) && answered->usual;
    if (!is_a_choice(step) || declines) continue;
    const auto* ordered = std::get_if<step::Ordered>(&step);
    if (chooser_of(step) != faction) {
      waits = !now.empty();
    } else if (!waits) {
      now.push_back(now.empty() ? step_text(step) : bare_step_text(step));
    } else if (ordered != nullptr && ordered->order.verb != Verb::done) {
      later.push_back(bare_step_text(step));
    }
  }
  if (now.empty()) now.push_back(step_text(option.plan.back()));
  return {text::join(now, "; "), text::join(later, "; ")};
}

Decision decision_at_prompt(const GameHistory& history) {
  Decision decision = decision_at(history);
  decision.only_this_question = at_offer(history.pending());
  // The first turn on a card is weighed against pre-empting it.
  for (const GameHistory& offer : offers_before_first_turn(history)) {
    if (offer.pending().faction() != decision.faction) continue;
    decision = decision_at(offer);
    break;
  }
  return decision;
}

}  // namespace

std::string status_at_prompt(const GameHistory& history) {
  const Heading& heading = history.heading();
  Simulation simulation{
      .play = players_for(heading), .solo = heading.solo, .evaluator = heading.evaluator};
  if (!history.at_rest()) {
    simulation.half_played = std::make_shared<const CardSteps>(history.card_steps());
  }
  simulation.position = history.at_rest() ? history.state_at_rest() : simulation.half_played->start;
  const auto decision =
      history.pending().faction() ? std::optional(decision_at_prompt(history)) : std::nullopt;
  return fmt::format("The chances assume that {}.\n", whose_play(heading)) +
         status_text(status_of(history.state(), simulation, decision, {.interactive = true}));
}

std::string odds_text(const GameHistory& history) {
  if (history.ending()) return announcement(*history.ending()) + '\n';
  const Evaluation evaluation = evaluate_history(history);
  std::string lines;
  for (const Faction faction : all_factions) {
    lines +=
        fmt::format("{:<9} {:>4}  {}\n", title(faction), text::percent(evaluation.wins[faction], 0),
                    text::bar(evaluation.wins[faction]));
  }
  return lines +
         fmt::format("The evaluator's chances to win, if {}.\n", whose_play(history.heading()));
}

Hint hint_for(const GameHistory& history, HintLength length) {
  const Decision decision = decision_at_prompt(history);
  const std::int64_t games =
      usual_games(decision) / (length == HintLength::brief ? search_settings.hint_share : 1);
  const std::vector<Advice> ranking = advise(decision, {.trials = games, .interactive = true});

  Hint hint;
  for (const Advice& advice : std::span(ranking).first(std::min(turns_shown, ranking.size()))) {
    const Option& option = advice.option;
    const auto [now, later] = own_steps(option, decision.faction);
    const std::string key(1, static_cast<char>('a' + hint.turns.size()));
    const bool ties = !hint.turns.empty() && advice.close_to_best();
    hint.turns.push_back({.key = key, .line = now});
    hint.text += fmt::format("{:>4}  {}", key, option.name);
    if (advice.games > 0) {
      hint.text +=
          fmt::format(": wins {}{}", text::percent(advice.wins), ties ? ", not clearly worse" : "");
    }
    hint.text += "\n      " + text::wrap(now, 6);
    if (!later.empty()) hint.text += "      " + text::wrap("and then perhaps: " + later, 6);
    hint.text += fmt::format("      ({})\n", changes_in_brief(option.before, option.after, 90)) +
                 reason_text(advice, 6);
  }
  if (const std::string doubt = why_first(ranking); !doubt.empty()) {
    hint.text +=
        text::wrap(doubt + (length == HintLength::brief ? " `hint more` looks longer." : ""), 0);
  }
  hint.text += fmt::format("{}The chances assume that {}. Type a letter to play that.\n",
                           sim::interrupted() ? "The search was cut short.\n" : "",
                           whose_play(history.heading()));
  return hint;
}

}  // namespace coinsim::liberty
