#include "coinsim/liberty/queries/review_text.h"

#include <fmt/format.h>

#include "coinsim/liberty/notation/records/recorder.h"
#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr std::size_t moments_shown = 3;
constexpr std::size_t luck_shown = 5;

std::string short_line_of(const Option& option) {
  return steps_line(option.plan, {.spells_out_end = true, .repeats_faction = false});
}

// What the option does to the board, a line for each change. An answer's board is that at the end
// of the Event or Winter Quarters, which says little of the answer.
std::string effects_of(const Option& option) {
  const auto is_order = [](const Step& step) {
    return std::holds_alternative<step::Ordered>(step);
  };

  if (std::ranges::none_of(option.plan, is_order)) return {};
  std::string lines = option.rolls_dice() ? "      On one throw of the dice:\n" : "";
  for (const std::string& change : changes(option.before, option.after)) {
    lines += fmt::format("      {}\n", change);
  }
  return lines;
}

std::string moment_text(const Finding& finding) {
  const Card card = finding.card();
  return fmt::format(
      "  Card {}, {}: {} gave up {}, which is {}{}.\n    Played: {}\n    Better: {}\n{}",
      number_of(card), title(card), finding.played.name, text::percent(finding.loss),
      finding.grade() >= Grade::mistake ? "a " : "", name(finding.grade()),
      short_line_of(finding.played), short_line_of(finding.best), effects_of(finding.best));
}

std::vector<const Finding*> worst_moments(const Review& result, Faction faction) {
  std::vector<const Finding*> worst;
  for (const Finding& finding : result.findings) {
    if (finding.choice.decision.faction == faction && finding.grade() != Grade::fine) {
      worst.push_back(&finding);
    }
  }
  std::ranges::stable_sort(worst, std::greater{},
                           [](const Finding* finding) { return finding->loss.value; });
  // A Stroke that should have been played is often still there on the next cards.
  bool seen = false;
  std::erase_if(worst, [&](const Finding* finding) {
    return finding->keeps_stroke() && std::exchange(seen, true);
  });
  worst.resize(std::min(moments_shown, worst.size()));
  return worst;
}

std::string finding_in_brief(const Review& result, Faction faction, bool faultless) {
  if (const int unseen = result.unseen[faction]; unseen > 0) {
    return fmt::format(": stopped with {} not looked at.", text::counted(unseen, "decision"));
  }
  if (result.rating(faction).decisions == 0) return " made no decision to review.";
  return faultless ? " gave up nothing that could be measured." : "";
}

Faction most_touched(const Luck& luck, FactionSet factions) {
  Faction most = factions.front();
  for (const Faction faction : factions) {
    most = std::abs(luck.gain[faction]) > std::abs(luck.gain[most]) ? faction : most;
  }
  return most;
}

std::vector<TimedLuck> biggest_luck(std::vector<TimedLuck> all_luck, FactionSet factions) {
  std::ranges::stable_sort(all_luck, std::greater{}, [=](const Luck& luck) {
    return std::abs(luck.gain[most_touched(luck, factions)]);
  });
  all_luck.resize(std::min(luck_shown, all_luck.size()));
  return all_luck;
}

}  // namespace

std::string line_of(const Option& option) {
  return steps_line(option.plan, {.spells_out_end = true});
}

std::string luck_text(const Luck& luck) {
  switch (luck.kind) {
    case Luck::Kind::battle:
      return fmt::format("the Battle in {}, rolled {} against {}", title(luck.space),
                         luck.rolls[Role::attacker], luck.rolls[Role::defender]);
    case Luck::Kind::naval_pressure:
      return fmt::format("Naval Pressure, rolled {}", luck.rolls[Role::attacker]);
    default: return fmt::format("card {} turned up, {}", number_of(luck.drawn), title(luck.drawn));
  }
}

std::string accounts_text(const Review& result, FactionSet factions) {
  std::string lines =
      "          decisions  mean loss   start  own play  others' play    dice   cards     end\n";
  const Accounts& accounts = result.accounts;
  for (const Faction f : factions) {
    const Rating rating = result.rating(f);
    lines += fmt::format("{:<9} {:>9} {:>9.2f}% {:>7} {:>9} {:>13} {:>7} {:>7} {:>7}\n", title(f),
                         rating.decisions, 100 * rating.mean_loss, text::percent(accounts.start[f]),
                         text::points(accounts.own_play[f]), text::points(accounts.others_play[f]),
                         text::points(accounts.dice[f]), text::points(accounts.cards[f]),
                         text::percent(accounts.end[f]));
  }
  return lines;
}

std::string review_text(const Review& result, FactionSet factions) {
  std::string lines;
  for (const Faction faction : factions) {
    const auto worst = worst_moments(result, faction);
    lines +=
        fmt::format("The {}{}\n", title(faction), finding_in_brief(result, faction, worst.empty()));
    for (const Finding* finding : worst) lines += moment_text(*finding);
    lines += '\n';
  }
  if (!result.all_luck.empty()) lines += "The biggest luck\n";
  for (const TimedLuck& luck : biggest_luck(result.all_luck, factions)) {
    const Faction faction = most_touched(luck, factions);
    lines +=
        fmt::format("  {:<8} {:>6}  on card {}: {}\n", title(faction),
                    text::points(luck.gain[faction]), number_of(luck.current), luck_text(luck));
  }
  return lines + '\n' + accounts_text(result, factions);
}

std::vector<std::string> marks_for(const Review& result, FactionSet factions) {
  std::vector<std::string> marks(result.findings.size());
  for (const TimedLuck& luck : biggest_luck(result.all_luck, factions)) {
    const int turn = luck.turn + int{luck.kind != Luck::Kind::card};
    const auto next = std::ranges::find_if(
        result.findings, [=](const Finding& finding) { return finding.choice.turn >= turn; });
    if (next != result.findings.end()) {
      marks[next - result.findings.begin()] =
          luck.kind == Luck::Kind::card ? "luck: card" : "luck: dice";
    }
  }
  for (const Faction faction : factions) {
    for (const Finding* finding : worst_moments(result, faction)) {
      marks[finding - result.findings.data()] =
          fmt::format("{} {}", title(faction), name(finding->grade()));
    }
  }
  return marks;
}

}  // namespace coinsim::liberty
