// Table's reports and hints.
#include <fmt/format.h>

#include "coinsim/liberty/analysis/advice/advice.h"
#include "coinsim/liberty/analysis/advice/decision.h"
#include "coinsim/liberty/analysis/advice/status.h"
#include "coinsim/liberty/analysis/forecast/evaluate.h"
#include "coinsim/liberty/dialogue/battles.h"
#include "coinsim/liberty/dialogue/table.h"
#include "coinsim/liberty/notation/words/board.h"
#include "coinsim/liberty/notation/words/score.h"
#include "coinsim/sim/interrupt.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr std::size_t turns_shown = 3;

std::string assumption(const GameHistory& history) {
  return text::wrap(whose_play(lineup_of(history.heading()).with_stand_ins()), 0);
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
  for (const GameHistory& offer : dialogue::offers_before_first_turn(history)) {
    if (offer.pending().faction() != decision.faction) continue;
    decision = decision_at(offer);
    break;
  }
  return decision;
}

std::string status_at_prompt(const GameHistory& history) {
  const auto decision =
      history.pending().faction() ? std::optional(decision_at_prompt(history)) : std::nullopt;
  return assumption(history) + status_text(status_of(history.state(), simulation_of(history),
                                                     decision, {.interactive = true}));
}

std::string odds_text(const GameHistory& history) {
  if (history.ending()) return announcement(*history.ending()) + '\n';
  const Evaluation evaluation = evaluate(simulation_of(history));
  std::string lines = "Chances to win\n";
  for (const Faction faction : all_factions) {
    lines += fmt::format("{:<9} {:<18} {}\n", title(faction),
                         text::rough_percent(evaluation.intervals[faction]),
                         text::bar(evaluation.wins[faction]));
  }
  return lines + assumption(history);
}

std::string victory_text(const GameHistory& history) {
  return describe_victory(score_of(history.state()), history.heading().non_players);
}

}  // namespace

std::span<const dialogue::Report<Volume>> Table::reports() {
  static constexpr dialogue::Report<Volume> all[]{
      {"battle?", battles_on_offer},
      {"odds", odds_text},
      {"show", [](const GameHistory& history) { return board_text(history.state()); }},
      {"status", status_at_prompt},
      {"victory", victory_text}};
  return all;
}

Hint Table::hint_for(const GameHistory& history, HintLength length) {
  const Decision decision = decision_at_prompt(history);
  const std::int64_t games =
      length == HintLength::brief ? brief_games(decision) : usual_games(decision);
  const std::vector<Advice> ranking = advise(decision, {.trials = games, .interactive = true});

  Hint hint;
  for (const Advice& advice : std::span(ranking).first(std::min(turns_shown, ranking.size()))) {
    const Option& option = advice.option;
    const auto [now, later] = own_steps(option, decision.faction);
    const std::string key(1, static_cast<char>('a' + hint.turns.size()));
    hint.turns.push_back({.key = key, .line = now});
    hint.text +=
        fmt::format("{:>4}  {}: wins {}, final lead {}\n      {}", key, option.name,
                    text::percent(advice.wins), lead_text(advice.lead), text::wrap(now, 6));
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

}  // namespace coinsim::liberty
