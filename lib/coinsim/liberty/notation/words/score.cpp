#include "coinsim/liberty/notation/words/score.h"

#include <fmt/format.h>

#include "coinsim/liberty/names.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {

std::optional<Side> side_passing(const Score& score) {
  for (const Side side : {Side::royalist, Side::rebellion}) {
    if (passes_check(score, side)) return side;
  }
  return std::nullopt;
}

std::string describe_lack(const Score& score, Faction faction) {
  constexpr PerFaction<const char*> one{"more Rebellion casualty", "more Fort or fewer Village",
                                        "more British casualty",
                                        "more Village or fewer Patriot Fort"};
  constexpr PerFaction<const char*> many{"more Rebellion casualties",
                                         "more Forts or fewer Villages", "more British casualties",
                                         "more Villages or fewer Patriot Forts"};
  const Margins own = margins(score, faction);
  std::vector<std::string> lacks;
  if (own.first() <= 0) {
    lacks.push_back(fmt::format("{} more {}", 1 - own.first(),
                                side_of(faction) == Side::royalist ? "Support" : "Opposition"));
  }
  if (own.second <= 0) lacks.push_back(text::counted(1 - own.second, one[faction], many[faction]));
  if (faction == Faction::french && !score.treaty) lacks.emplace_back("the Treaty");
  return lacks.empty() ? "nothing" : text::join(lacks);
}

std::string describe_victory(const Score& score, FactionSet non_players) {
  auto lines = fmt::format(
      "Support {}, Opposition {}; CBC {}, CRC {}; {}, {}; {}\n\n", score.support, score.opposition,
      score.cbc, score.crc, describe(Piece::patriot_fort, score.patriot_forts),
      describe(Piece::village, score.villages), score.treaty ? "Treaty played" : "no Treaty");
  lines += "          margin 1  margin 2  score  still needs\n";
  for (const Faction faction : all_factions) {
    const Margins own = margins(score, faction);
    lines += fmt::format("{:<8}  {:+8}  {:+8}  {:+5}  {}\n", title(faction), own.first(),
                         own.second, own.total(), describe_lack(score, faction));
  }
  const auto winner = check_winner(score, non_players);
  lines += fmt::format("\nAt a Winter Quarters check (7.2): {}.\n",
                       winner ? fmt::format("the {} win", title(*winner)) : "nobody wins");

  const auto ranking = final_ranking(score, non_players);
  std::vector<std::string> rest;
  for (std::size_t place = 1; place < ranking.size(); ++place) {
    rest.push_back(title(ranking[place]));
  }
  const bool tied = margins(score, ranking[0]).total() == margins(score, ranking[1]).total();
  lines += fmt::format("At final scoring (7.3): the {} win{}; then {}.\n", title(ranking[0]),
                       tied ? " on the tie-break (7.1)" : "", text::join(rest));

  const auto side = side_passing(score);
  return lines +
         fmt::format(
             "With one player a side: {} the check; final scoring goes to the {} "
             "(Royalists {:+}, Rebellion {:+}).\n",
             side ? fmt::format("both factions of the {} pass", title(*side)) : "neither passes",
             title(final_side_winner(score)), side_total(score, Side::royalist),
             side_total(score, Side::rebellion));
}

std::string totals_text(const Score& score, const Ending& ending, FactionSet non_players) {
  Score counted = score;
  if (ending.by_check) counted.rules.handicap = {};
  const auto total = [&](Faction faction) { return margins(counted, faction).total(); };
  std::vector<std::string> totals;
  std::vector<std::string> tied;
  bool ties_a_player = false;
  for (const Faction faction : all_factions) {
    totals.push_back(fmt::format("{} {:+}", title(faction), total(faction)));
    const bool could_win =
        ending.by_check ? passes_check(score, faction) : faction != Faction::french || score.treaty;
    if (faction == ending.winner || !could_win || total(faction) != total(ending.winner)) continue;
    tied.push_back("the " + title(faction));
    ties_a_player |= non_players.has(ending.winner) && !non_players.has(faction);
  }
  std::string words = fmt::format("Scores (7.3): {}.", text::join(totals));
  if (!score.treaty && total(Faction::french) >= total(ending.winner)) {
    words += " Without the Treaty the French are last (7.1).";
  }
  if (tied.empty()) return words;
  std::vector<std::string> order;
  for (const Faction faction : score.rules.tie_order) order.push_back(title(faction));
  return words +
         fmt::format(
             "\nThe {} tie with {}, and {}.", title(ending.winner), text::listed(tied),
             ties_a_player ? "a tie goes to the non-player (7.1)"
             : ending.solo
                 ? "a tie between non-players goes by the order of 8.8"
                 : fmt::format(
                       "a tie goes by the order {} ({})", text::join(order),
                       score.rules.tie_order == Rules{}.tie_order ? "7.1" : "a house rule"));
}

std::string clock_text(const Calendar& calendar) {
  if (calendar.game_over) return "The game is over.";
  const bool showing = revealed(calendar).winters > calendar.winters_played();
  const series::Window next = next_winter(calendar);
  if (next.size() == 0) return "The last Winter Quarters is showing.";
  const bool is_last = calendar.year + int{showing} == calendar.last_year;
  const std::string which =
      fmt::format("{} {}Winter Quarters", showing ? "Winter Quarters is showing. The" : "The",
                  is_last ? "last " : "next ");
  if (next.last == 1) return which + " is the next card to be turned up.";
  return fmt::format("{} is {} to {} cards down the draw deck, each with a chance of {}.", which,
                     next.first, next.last, text::percent(next.p_at(next.first), 0));
}

}  // namespace coinsim::liberty
