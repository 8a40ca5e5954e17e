#include "coinsim/series/queries/verdict.h"

#include <fmt/format.h>

#include "coinsim/error.h"

namespace coinsim::series {
namespace {

const Pairing* pairing_of(const AnyScoring& rules, const Factions& pair) {
  const auto has = [&](std::string_view name) {
    return std::ranges::any_of(pair, [&](auto at) { return rules.factions[at].name == name; });
  };
  const auto found = std::ranges::find_if(rules.pairings, [&](const Pairing& pairing) {
    return pair.size() == 2 && has(pairing.first) && has(pairing.second);
  });
  return found == rules.pairings.end() ? nullptr : &*found;
}

// Each player's factions and each non-player, in the order for ties.
std::vector<Factions> sides_of(const AnyScoring& rules, const VictoryInput& in) {
  Factions played;
  for (std::size_t at = 0; at < rules.factions.size(); ++at) {
    if (std::ranges::count(in.non_players, at) == 0) {
      played.push_back(at);
    } else if (rules.factions[at].name == rules.always_played) {
      throw InputError(fmt::format("non_players: the rules have no non-player {} (1.5)",
                                   rules.factions[at].title));
    }
  }
  std::vector<Factions> sides = in.together.value_or(std::vector<Factions>{});
  const Pairing* usual = pairing_of(rules, played);
  if (!in.together && usual && usual->is_usual_alone) sides.push_back(played);
  for (Factions& pair : sides) {
    std::ranges::sort(pair);
    if (pair.size() != 2 || rules.factions.size() == 2 || std::erase(played, pair[0]) == 0 ||
        std::erase(played, pair[1]) == 0) {
      throw InputError("together: give pairs of factions that people play, with + between (1.5)");
    }
  }
  for (std::size_t at = 0; at < rules.factions.size(); ++at) {
    if (std::ranges::count(played, at) + std::ranges::count(in.non_players, at) > 0) {
      sides.push_back({at});
    }
  }
  std::ranges::sort(sides);
  return sides;
}

Standing joint(const std::vector<Standing>& standings, const Factions& side, bool by_higher) {
  const Standing& one = standings[side.front()];
  const Standing& other = standings[side.back()];
  return {by_higher ? std::max(one.margin, other.margin) : std::min(one.margin, other.margin),
          one.barred || other.barred, one.non_player};
}

std::size_t best_non_player(const std::vector<Standing>& standings) {
  return std::ranges::max_element(
             standings, {}, [](const Standing& s) { return std::pair(s.non_player, s.margin); }) -
         standings.begin();
}

bool a_non_player_qualifies(const std::vector<Standing>& standings) {
  return std::ranges::any_of(standings,
                             [](const Standing& s) { return s.non_player && s.qualifies(); });
}

// 8.9
std::optional<std::size_t> solo_check(const std::vector<Standing>& standings, std::size_t player,
                                      const SoloRule& rule, bool first_round) {
  const std::size_t rival = best_non_player(standings);
  const bool must_lead =
      rule.must_lead_from_round == 1 || (rule.must_lead_from_round == 2 && !first_round);
  if ((rule.loses_to_a_condition && a_non_player_qualifies(standings)) ||
      (must_lead && standings[player].margin < standings[rival].margin)) {
    return rival;
  }
  return rule.may_win && standings[player].qualifies() ? std::optional(player) : std::nullopt;
}

}  // namespace

Verdict verdict_of(const AnyScoring& rules, const VictoryInput& in) {
  Verdict verdict;
  for (std::size_t faction = 0; faction < rules.factions.size(); ++faction) {
    verdict.standings.push_back(rules.standing(in.tracks, faction));
  }
  for (const std::size_t faction : in.non_players) verdict.standings[faction].non_player = true;
  const std::vector<Factions> sides = sides_of(rules, in);
  for (const Factions& side : sides) {
    if (!verdict.standings[side.front()].non_player) verdict.players.push_back(side);
  }
  const bool is_solo = verdict.players.size() == 1;
  const AnyScoring::Scenario& scenario = rules.scenarios[in.scenario];

  std::vector<Standing> at_check;
  std::vector<Standing> at_end;
  for (const Factions& side : sides) {
    const Pairing* rule = pairing_of(rules, side);
    const bool holds = rule && (rule->scenario.empty() || rule->scenario == scenario.name);
    const Pairing::Margin margin = holds ? rule->margin : Pairing::Margin::lower;
    const bool higher = margin == Pairing::Margin::higher;
    const bool higher_now = margin == Pairing::Margin::higher_at_checks && !is_solo;
    at_check.push_back(joint(verdict.standings, side, higher || higher_now));
    at_end.push_back(joint(verdict.standings, side, higher));
  }
  const bool players_lose = rules.ends_at_a_check && a_non_player_qualifies(at_end);
  const std::size_t winner = players_lose ? best_non_player(at_end) : final_winner(at_end);
  verdict.at_end = sides[winner];
  verdict.is_tie = std::ranges::count(at_end, at_end[winner].margin, &Standing::margin) > 1;

  std::optional<std::size_t> ended = check_winner(at_check, rules.players_lose);
  if (is_solo) {
    const std::size_t player = std::ranges::find(sides, verdict.players.front()) - sides.begin();
    ended = solo_check(at_check, player, rules.solo_rules[in.solo_rule], in.first_round);
    verdict.solo_lead = at_end[player].margin - at_end[best_non_player(at_end)].margin;
    verdict.solo_result = "defeat";
    for (const auto& grade : rules.grades) {
      if (winner == player && *verdict.solo_lead >= grade.figure) verdict.solo_result = grade.name;
    }
  }
  if (ended && !(in.first_round && scenario.skips_first_check)) verdict.at_check = sides[*ended];
  return verdict;
}

}  // namespace coinsim::series
