#include "coinsim/liberty/analysis/review/review_text.h"

#include <fmt/format.h>

#include <numeric>
#include "coinsim/liberty/notation/records/history.h"
#include "coinsim/liberty/notation/words/changes.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr std::size_t moments_shown = 3;
constexpr std::size_t luck_shown = 5;
constexpr std::size_t turning_points_shown = 4;
constexpr double least_turning_point = 0.03;

std::string option_lines(std::string_view label, const Option& option, const Reason& reason) {
  return fmt::format("    {}: {}      {}", label, text::wrap(short_line_of(option), 12, "; "),
                     text::wrap(reason.why, 6));
}

// Who did what on a card, such as "the French: muster + skirmish".
std::string turns_on(const Review& result, int turn) {
  std::vector<std::string> turns;
  for (const Choice& choice : result.turns) {
    if (choice.turn != turn) continue;
    turns.push_back(fmt::format("{} {}", title(choice.decision.faction),
                                option_taken(choice.decision, choice.steps).name));
  }
  return text::join(turns, "; ");
}

Faction most_of(const Chances& chances) {
  return static_cast<Faction>(std::ranges::max_element(chances.values) -
                              std::begin(chances.values));
}

// A card's swing runs until the next is turned, so it includes the luck of that draw.
Chances swing_on(const Review& result, int turn) {
  return Chances(result.moments[turn].chances).add(result.moments[turn - 1].chances, -1);
}

std::string turning_point_text(const Review& result, int turn) {
  const auto& [state, before] = result.moments[turn - 1];
  const auto& [next, after] = result.moments[turn];
  const Chances swing = swing_on(result, turn);
  const Faction up = most_of(swing);
  const Faction down = most_of(Chances{}.add(swing, -1));
  std::string words =
      fmt::format("{}, card {}: the {} rose from {} to {}, and the {} fell from {} to {}.",
                  century + state.calendar.year, record::card_name(state.calendar.current),
                  title(up), text::percent(before[up], 0), text::percent(after[up], 0), title(down),
                  text::percent(before[down], 0), text::percent(after[down], 0));
  if (const std::string turns = turns_on(result, turn); !turns.empty()) {
    words += fmt::format(" Played: {}.", turns);
  }
  if (const int change = margins(score_of(next), up).total() - margins(score_of(state), up).total();
      change > 0) {
    words += fmt::format(" The score of the {} rose by {}.", title(up), change);
  }
  for (const Finding& finding : result.findings) {
    if (finding.choice.turn != turn || finding.grade() < Grade::mistake) continue;
    words += fmt::format(" The {} gave up {} by their choice ({}).",
                         title(finding.choice.decision.faction),
                         text::percent(finding.loss.value, 0), finding.played.name);
  }
  for (const TimedLuck& luck : result.all_luck) {
    if (luck.turn != turn + int{luck.kind == Luck::Kind::card} || luck.gain[up] < swing[up] / 3) {
      continue;
    }
    words +=
        fmt::format(" {} of it was luck: {}.", text::percent(luck.gain[up], 0), luck_text(luck));
  }
  return words;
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

std::string verdict_text(const Finding& finding) {
  constexpr std::array grades{"no clear mistake", "doubtful", "a mistake", "a blunder"};
  const chance::Estimate& lead = finding.lead_loss;
  return fmt::format(
      "Card {}, {}: {} was {}. The better turn changes the chance to win by {}, and the final lead "
      "by {}.",
      number_of(finding.card()), title(finding.card()), finding.played.name,
      grades[index(finding.grade())], text::points(finding.loss), lead_text(lead));
}

std::vector<std::string> account_of(const Review& result) {
  const int cards = static_cast<int>(result.moments.size()) - 1;
  if (cards == 0) return {};
  const Accounts& accounts = result.accounts;
  const Faction favourite = most_of(accounts.start);
  const Faction leader = most_of(accounts.end);
  std::vector<std::string> paragraphs{fmt::format(
      "The {} began as favourites, on {}. After {}, the {} {}.", title(favourite),
      text::percent(accounts.start[favourite], 0), text::counted(cards, "card"), title(leader),
      result.moments.back().state.calendar.game_over
          ? "won"
          : fmt::format("are likeliest to win, on {}", text::percent(accounts.end[leader], 0)))};
  std::vector<int> turns(cards);
  std::iota(turns.begin(), turns.end(), 1);
  const auto size_of = [&](int turn) { return std::ranges::max(swing_on(result, turn).values); };
  std::ranges::stable_sort(turns, std::greater{}, size_of);
  std::erase_if(turns, [&](int turn) { return size_of(turn) < least_turning_point; });
  turns.resize(std::min(turning_points_shown, turns.size()));
  std::ranges::sort(turns);
  paragraphs.front() +=
      turns.empty() ? " No card moved a chance by much." : " These were the turning points.";
  for (const int turn : turns) paragraphs.push_back(turning_point_text(result, turn));
  return paragraphs;
}

std::string short_line_of(const Option& option) {
  return steps_line(option.steps, {.spells_out_end = true, .repeats_faction = false});
}

std::string line_of(const Option& option) {
  return steps_line(option.steps, {.spells_out_end = true});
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
      "How well each faction played, by what a decision cost it on average\n"
      "          rank  decisions  chance lost  lead lost\n";
  for (const Faction f : factions) {
    const Rating rating = result.rating(f);
    const auto rank = result.rank(f);
    lines += fmt::format("{:<9} {:>4} {:>10} {:>11.2f}% {:>10.2f}\n", title(f),
                         rank ? std::to_string(*rank) : "", rating.decisions,
                         100 * rating.mean_loss, rating.mean_lead_loss);
  }
  lines +=
      "\nWhere each faction's chance came from, as the evaluator sees it\n"
      "            start  own play  others' play    dice   cards     end\n";
  const Accounts& accounts = result.accounts;
  for (const Faction f : factions) {
    lines += fmt::format("{:<9} {:>7} {:>9} {:>13} {:>7} {:>7} {:>7}\n", title(f),
                         text::percent(accounts.start[f]), text::points(accounts.own_play[f]),
                         text::points(accounts.others_play[f]), text::points(accounts.dice[f]),
                         text::points(accounts.cards[f]), text::percent(accounts.end[f]));
  }
  return lines;
}

std::string review_text(const Review& result, FactionSet factions) {
  std::string lines;
  for (const std::string& paragraph : account_of(result)) lines += text::wrap(paragraph, 0) + '\n';
  for (const Faction faction : factions) {
    const auto worst = worst_moments(result, faction);
    lines +=
        fmt::format("The {}{}\n", title(faction), finding_in_brief(result, faction, worst.empty()));
    for (const Finding* finding : worst) {
      lines += "  " + text::wrap(verdict_text(*finding), 2) +
               option_lines("Played", finding->played, finding->of_played) +
               option_lines("Better", finding->best, finding->of_best);
    }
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
