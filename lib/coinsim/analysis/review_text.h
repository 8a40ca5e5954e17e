// Internal. A review in words.
#pragma once

#include "coinsim/analysis/review.h"

namespace coinsim::analysis {

// Who did what on a card, such as "French muster + skirmish".
template <class V>
std::string turns_on(const Review<V>& result, int turn) {
  Clauses turns;
  for (const Choice<V>& choice : result.turns) {
    if (choice.turn == turn) {
      turns.push_back(fmt::format("{} {}", title(choice.decision.faction),
                                  option_taken(choice.decision, choice.steps).name));
    }
  }
  return text::join(turns, "; ");
}

// A card's swing runs until the next is turned, so it includes the luck of that draw.
template <class V>
Chances<V> swing_on(const Review<V>& result, int turn) {
  return Chances<V>(result.moments[turn].chances).add(result.moments[turn - 1].chances, -1);
}

template <class V>
std::string turning_point_text(const Review<V>& result, int turn) {
  const auto& [state, before] = result.moments[turn - 1];
  const auto& [next, after] = result.moments[turn];
  const Chances<V> swing = swing_on(result, turn);
  const Faction<V> up = swing.highest();
  const Faction<V> down = Chances<V>{}.add(swing, -1).highest();
  std::string words =
      fmt::format("{}, card {}: the {} rose from {} to {}, and the {} fell from {} to {}.",
                  V::Analysis::year_name(state.calendar), card_name(state.calendar.current),
                  title(up), text::percent(before[up], 0), text::percent(after[up], 0), title(down),
                  text::percent(before[down], 0), text::percent(after[down], 0));
  if (const std::string turns = turns_on(result, turn); !turns.empty()) {
    words += fmt::format(" Played: {}.", turns);
  }
  if (const int change = total_in<V>(next, up) - total_in<V>(state, up); change > 0) {
    words +=
        fmt::format(" The {} of the {} rose by {}.", V::Analysis::score_word, title(up), change);
  }
  for (const Finding<V>& finding : result.findings) {
    if (finding.choice.turn != turn || finding.grade() < Grade::mistake) continue;
    words += fmt::format(" The {} gave up {} by their choice ({}).", title(finding.faction()),
                         text::percent(finding.loss.value, 0), finding.played.name);
  }
  for (const TimedLuck<V>& luck : result.all_luck) {
    if (luck.turn != turn + int{luck.is_card} || luck.gain[up] < swing[up] / 3) continue;
    words += fmt::format(" {} of it was luck: {}.", text::percent(luck.gain[up], 0), luck.words);
  }
  return words;
}

// How the game went, and then a paragraph for each turning point.
template <class V>
std::vector<std::string> account_of(const Review<V>& result) {
  constexpr std::size_t turning_points_shown = 4;
  constexpr double least_turning_point = 0.03;
  const int cards = static_cast<int>(result.moments.size()) - 1;
  if (cards == 0) return {};
  const Accounts<V>& accounts = result.accounts;
  const Faction<V> favourite = accounts.start.highest();
  const Faction<V> leader = accounts.end.highest();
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

// Those worth telling, the worst first.
template <class V>
std::vector<const Finding<V>*> worst_moments(const Review<V>& result, Faction<V> faction) {
  constexpr std::size_t moments_shown = 3;
  std::vector<const Finding<V>*> worst;
  for (const Finding<V>& finding : result.findings) {
    if (finding.faction() == faction && finding.grade() != Grade::fine) worst.push_back(&finding);
  }
  std::ranges::stable_sort(worst, std::greater{},
                           [](const Finding<V>* finding) { return finding->loss.value; });
  // A card that should have been played is often still in hand on the next ones.
  bool seen = false;
  std::erase_if(worst, [&](const Finding<V>* finding) {
    return finding->keeps_card() && std::exchange(seen, true);
  });
  worst.resize(std::min(moments_shown, worst.size()));
  return worst;
}

template <class V>
std::string verdict_text(const Finding<V>& finding) {
  constexpr std::array grades{"no clear mistake", "doubtful", "a mistake", "a blunder"};
  return fmt::format(
      "Card {}, {}: {} was {}. The better turn changes the chance to win by {}, and the final lead "
      "by {}.",
      index(finding.card()), title(finding.card()), finding.played.name,
      grades[index(finding.grade())], text::points(finding.loss), lead_text(finding.lead_loss));
}

template <class V>
Faction<V> most_touched(const Luck<V>& luck, FactionSet<V> factions) {
  Faction<V> most = factions.front();
  for (const auto faction : factions) {
    most = std::abs(luck.gain[faction]) > std::abs(luck.gain[most]) ? faction : most;
  }
  return most;
}

template <class V>
std::vector<TimedLuck<V>> biggest_luck(std::vector<TimedLuck<V>> all_luck, FactionSet<V> factions) {
  constexpr std::size_t luck_shown = 5;
  std::ranges::stable_sort(all_luck, std::greater{}, [=](const Luck<V>& luck) {
    return std::abs(luck.gain[most_touched(luck, factions)]);
  });
  all_luck.resize(std::min(luck_shown, all_luck.size()));
  return all_luck;
}

template <class V>
std::string accounts_text(const Review<V>& result, FactionSet<V> factions) {
  std::string lines =
      "How well each faction played, by what a decision cost it on average\n"
      "          rank  decisions  chance lost  lead lost\n";
  for (const auto f : factions) {
    const Rating rating = result.rating(f);
    const auto rank = result.rank(f);
    lines += fmt::format("{:<9} {:>4} {:>10} {:>11.2f}% {:>10.2f}\n", title(f),
                         rank ? std::to_string(*rank) : "", rating.decisions,
                         100 * rating.mean_loss, rating.mean_lead_loss);
  }
  lines +=
      "\nWhere each faction's chance came from, as the evaluator sees it\n"
      "            start  own play  others' play    dice   cards     end\n";
  const Accounts<V>& accounts = result.accounts;
  for (const auto f : factions) {
    lines += fmt::format("{:<9} {:>7} {:>9} {:>13} {:>7} {:>7} {:>7}\n", title(f),
                         text::percent(accounts.start[f]), text::points(accounts.own_play[f]),
                         text::points(accounts.others_play[f]), text::points(accounts.dice[f]),
                         text::points(accounts.cards[f]), text::percent(accounts.end[f]));
  }
  return lines;
}

template <class V>
std::string findings_text(const Review<V>& result, Faction<V> faction) {
  const auto option_lines = [](std::string_view label, const Option<V>& option,
                               const Reason<V>& reason) {
    return fmt::format("    {}: {}      {}", label, text::wrap(option.short_line(), 12, "; "),
                       text::wrap(reason.why, 6));
  };
  const auto worst = worst_moments(result, faction);
  const int unseen = result.unseen[faction];
  std::string lines = fmt::format(
      "The {}{}\n", title(faction),
      unseen > 0
          ? fmt::format(": stopped with {} not looked at.", text::counted(unseen, "decision"))
      : result.rating(faction).decisions == 0 ? " made no decision to review."
      : worst.empty()                         ? " gave up nothing that could be measured."
                                              : "");
  for (const Finding<V>* finding : worst) {
    lines += "  " + text::wrap(verdict_text(*finding), 2) +
             option_lines("Played", finding->played, finding->of_played) +
             option_lines("Better", finding->best, finding->of_best);
  }
  return lines;
}

// The account, the worst moments, the biggest luck, and then the accounts.
template <class V>
std::string review_text(const Review<V>& result, FactionSet<V> factions) {
  std::string lines;
  for (const std::string& paragraph : account_of(result)) lines += text::wrap(paragraph, 0) + '\n';
  for (const auto faction : factions) lines += findings_text(result, faction) + '\n';
  if (!result.all_luck.empty()) lines += "The biggest luck\n";
  for (const TimedLuck<V>& luck : biggest_luck(result.all_luck, factions)) {
    const Faction<V> faction = most_touched(luck, factions);
    lines += fmt::format("  {:<8} {:>6}  on card {}: {}\n", title(faction),
                         text::points(luck.gain[faction]), index(luck.current), luck.words);
  }
  return lines + '\n' + accounts_text(result, factions);
}

// What the plot writes at each finding: the worst moments, and the first after a big stroke of
// luck.
template <class V>
std::vector<std::string> marks_for(const Review<V>& result, FactionSet<V> factions) {
  std::vector<std::string> marks(result.findings.size());
  for (const TimedLuck<V>& luck : biggest_luck(result.all_luck, factions)) {
    const int turn = luck.turn + int{!luck.is_card};
    const auto next = std::ranges::find_if(
        result.findings, [=](const Finding<V>& finding) { return finding.choice.turn >= turn; });
    if (next != result.findings.end()) {
      marks[next - result.findings.begin()] = luck.is_card ? "luck: card" : "luck: dice";
    }
  }
  for (const auto faction : factions) {
    for (const Finding<V>* finding : worst_moments(result, faction)) {
      marks[finding - result.findings.data()] =
          fmt::format("{} {}", title(faction), grade_name(finding->grade()));
    }
  }
  return marks;
}

}  // namespace coinsim::analysis
