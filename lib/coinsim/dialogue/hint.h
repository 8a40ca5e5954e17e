// Internal. What `hint`, `status` and `odds` say at the prompt.
#pragma once

#include <set>

#include "coinsim/analysis/evaluate.h"
#include "coinsim/analysis/status.h"
#include "coinsim/dialogue/prompts.h"
#include "coinsim/dialogue/table.h"

namespace coinsim::dialogue {

template <class V>
std::string assumption(const GameHistory<V>& history) {
  return text::wrap(whose_play(lineup_of(history.heading()).with_stand_ins()), 0);
}

// The faction's steps, and then those that must wait for dice or for another faction's choice.
template <class V>
std::pair<std::string, std::string> own_steps(const analysis::Option<V>& option,
                                              typename V::Faction faction) {
  std::vector<std::string> now;
  std::vector<std::string> later;
  bool waits = false;
  for (const Step<V>& step : option.steps) {
    const auto* answered = std::get_if<Answered<V>>(&step);
    const bool declines = answered != nullptr && V::pre_empts(answered->topic) && answered->usual;
    if (!is_a_choice(step) || declines) continue;
    const auto* ordered = std::get_if<Ordered<V>>(&step);
    if (chooser_of(step) != faction) {
      waits = !now.empty();
    } else if (!waits) {
      now.push_back(now.empty() ? step_text(step) : bare_step_text(step));
    } else if (ordered != nullptr && ordered->order.verb != V::Verb::done) {
      later.push_back(bare_step_text(step));
    }
  }
  if (now.empty()) now.push_back(step_text(option.plan.back()));
  return {text::join(now, "; "), text::join(later, "; ")};
}

template <class V>
analysis::Decision<V> decision_at_prompt(const GameHistory<V>& history) {
  analysis::Decision<V> decision = analysis::decision_at(history);
  decision.only_this_question = at_offer(history.pending());
  // The first turn on a card is weighed against pre-empting it.
  for (const GameHistory<V>& offer : offers_before_first_turn(history)) {
    if (offer.pending().faction() == decision.faction) return analysis::decision_at(offer);
  }
  return decision;
}

template <class V>
std::string status_at_prompt(const GameHistory<V>& history) {
  const auto decision =
      analysis::seat_to_choose(history) ? std::optional(decision_at_prompt(history)) : std::nullopt;
  return assumption(history) +
         status_text(analysis::status_of(history.state(), seats::simulation_of(history), decision,
                                         {.interactive = true}));
}

template <class V>
std::string odds_text(const GameHistory<V>& history) {
  if (history.ending()) return announcement(*history.ending()) + '\n';
  const auto evaluation = analysis::evaluate(seats::simulation_of(history));
  std::string lines = "Chances to win\n";
  for (const auto faction : V::seats) {
    lines += fmt::format("{:<9} {:<18} {}\n", title(faction),
                         text::rough_percent(evaluation.intervals[faction]),
                         text::bar(evaluation.wins[faction]));
  }
  return lines + assumption(history);
}

// It stops early at Ctrl-C, within a sim::InterruptScope.
template <class V>
Hint<V> hint_for(const GameHistory<V>& history, HintLength length) {
  constexpr std::size_t turns_shown = 3;
  const auto decision = decision_at_prompt(history);
  const std::int64_t games =
      length == HintLength::brief ? brief_games(decision) : usual_games(decision);
  const auto ranking = advise(decision, {.trials = games, .interactive = true});
  Hint<V> hint;
  std::set<std::string> shown;  // the non-player's choice may be one of the others again
  for (const auto& advice : ranking) {
    if (shown.size() == turns_shown) break;
    const auto [now, later] = own_steps(advice.option, decision.faction);
    if (!shown.insert(now + later).second) continue;
    const std::string key(1, static_cast<char>('a' + hint.turns.size()));
    hint.turns.push_back({.key = key, .line = now});
    hint.text += fmt::format("{:>4}  {}: wins {}, final lead {}\n      {}", key, advice.option.name,
                             text::percent(advice.wins), analysis::lead_text(advice.lead),
                             text::wrap(now, 6));
    if (!later.empty()) hint.text += "      " + text::wrap("and then perhaps: " + later, 6);
    hint.text += "      " + text::wrap(advice.reason.why, 6);
  }
  if (const std::string doubt = why_first(ranking); !doubt.empty()) {
    hint.text += text::wrap(doubt, 0);
  }
  if (sim::interrupted()) hint.text += "The search was cut short.\n";
  hint.text += assumption(history) + "Type a letter to play that turn.\n";
  return hint;
}

}  // namespace coinsim::dialogue
