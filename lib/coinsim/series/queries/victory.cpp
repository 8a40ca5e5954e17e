#include <fmt/core.h>

#include <memory>

#include "coinsim/error.h"
#include "coinsim/query/fields/declare.h"
#include "coinsim/series/queries/queries.h"
#include "coinsim/text/words.h"

namespace coinsim::series {
namespace {

struct VictoryInput {
  std::size_t scenario = 0;
  AnyScoring::Tracks tracks;
  std::vector<std::size_t> non_players;
  bool first_round = false;
};

struct Verdict {
  std::vector<Standing> standings;
  std::optional<std::size_t> at_check;
  std::size_t at_end;
  std::optional<int> solo_lead;
};

Verdict verdict_of(const AnyScoring& rules, const VictoryInput& in) {
  Verdict verdict{};
  for (std::size_t faction = 0; faction < rules.factions.size(); ++faction) {
    verdict.standings.push_back(rules.standing(in.tracks, faction));
  }
  for (const std::size_t faction : in.non_players) verdict.standings[faction].non_player = true;
  verdict.at_end = final_winner(verdict.standings);
  if (!in.first_round || !rules.scenarios[in.scenario].skips_first_check) {
    verdict.at_check = check_winner(verdict.standings, rules.players_lose);
  }
  if (std::ranges::count(verdict.standings, false, &Standing::non_player) != 1 ||
      rules.factions.size() == 2) {
    return verdict;
  }
  // 8.9: a lone player wins only at the end.
  const Standing& player = *std::ranges::find(verdict.standings, false, &Standing::non_player);
  const auto rival = std::ranges::max(
      verdict.standings, {}, [](const Standing& s) { return std::pair(s.non_player, s.margin); });
  verdict.solo_lead = player.margin - rival.margin;
  if (std::ranges::none_of(verdict.standings,
                           [](const Standing& s) { return s.non_player && s.qualifies(); })) {
    verdict.at_check.reset();
  }
  return verdict;
}

std::optional<std::string> solo_result(const AnyScoring& rules, const Verdict& verdict) {
  if (!verdict.solo_lead) return std::nullopt;
  std::string result = *verdict.solo_lead > 0 ? "win" : "defeat";
  for (const auto& grade : rules.grades) {
    result = *verdict.solo_lead >= grade.figure ? grade.name : result;
  }
  return result;
}

std::string verdict_text(const AnyScoring& rules, const Verdict& verdict) {
  std::string lines = fmt::format("{:<11} margin\n", "");
  for (std::size_t at = 0; const Standing& standing : verdict.standings) {
    const auto& faction = rules.factions[at++];
    lines += fmt::format("{:<11} {:>+6}  {}{}\n", faction.name, standing.margin, faction.meaning,
                         standing.qualifies() ? "; met" : "");
  }
  const int best = verdict.standings[verdict.at_end].margin;
  lines += fmt::format("\nAt a {} check: {}.\nAt the end: {}{}.\n", rules.round,
                       verdict.at_check ? rules.factions[*verdict.at_check].name : "nobody",
                       rules.factions[verdict.at_end].name,
                       std::ranges::count(verdict.standings, best, &Standing::margin) > 1
                           ? ", on the tie-break (7.1)"
                           : "");
  if (verdict.solo_lead) {
    lines += fmt::format("The lone player's lead is {:+}: {} (8.9).\n", *verdict.solo_lead,
                         *solo_result(rules, verdict));
  }
  return lines;
}

}  // namespace

query::Query victory_query(const AnyScoring& scoring) {
  const auto rules = std::make_shared<const AnyScoring>(scoring);
  using V = const Verdict&;
  query::Declare<VictoryInput, Verdict> q("victory", "Victory margins, and who would win now (7)",
                                          {0, rules->scenarios.front().start});
  q.example(fmt::format("{} --{} 5..20", rules->scenarios.back().name,
                        text::slug(rules->tracks.front().name, '-')));
  std::vector<query::Word> scenarios;
  for (const auto& scenario : rules->scenarios) scenarios.emplace_back(scenario.name);
  q.choice("scenario", &VictoryInput::scenario, scenarios,
           "whose starting tracks stand for any that are not given")
      .positional();
  for (std::size_t at = 0; const auto& [name, meaning, most] : rules->tracks) {
    const auto track = [place = at++](VictoryInput & in) -> auto& { return in.tracks[place]; };
    most == 1 ? q.yes_no(name, track, meaning) : q.integer(name, track, 0, most, meaning);
  }
  std::vector<std::string> names;
  for (const auto& faction : rules->factions) names.push_back(faction.name);
  q.parsed(
       "non_players", &VictoryInput::non_players,
       [names](const std::string& list) {
         std::vector<std::size_t> places;
         for (const std::string_view word : text::words_of(list, ",+ ")) {
           places.push_back(std::ranges::find(names, text::slug(word)) - names.begin());
           if (places.back() == names.size()) {
             throw InputError(text::quote(word) + " is no faction" + text::suggest(word, names));
           }
         }
         return places;
       },
       "the factions that no person plays, which win ties")
      .whole();
  q.yes_no("first_round", &VictoryInput::first_round,
           "the check is the game's first, which some scenarios skip")
      .optional();
  q.prepare([rules](VictoryInput& in) { in.tracks = rules->scenarios[in.scenario].start; });
  q.check([rules](const VictoryInput& in) { return rules->why_impossible(in.tracks); });
  for (std::size_t at = 0; at < names.size(); ++at) {
    q.result(
         names[at] + "_margin", [at](V v) { return v.standings[at].margin; },
         rules->factions[at].meaning)
        .headline();
  }
  q.result(
       "check_winner", [names](V v) { return v.at_check ? names[*v.at_check] : "none"; },
       "at a victory check, or none")
      .headline();
  q.result(
       "final_winner", [names](V v) { return names[v.at_end]; }, "if the game ended now")
      .headline();
  q.result("solo_lead", &Verdict::solo_lead, "a lone player's, over the best non-player");
  q.result(
      "solo_result", [rules](V v) { return solo_result(*rules, v); },
      "what that would come to at the end");
  q.answer([rules](const VictoryInput& in) { return verdict_of(*rules, in); });
  q.text([rules](const VictoryInput& /*in*/, V v) { return verdict_text(*rules, v); });
  q.note([rules](const VictoryInput& in) {
    return rules->scenarios[in.scenario].skips_first_check && !in.first_round
               ? "This scenario has no check in its first round; give --first-round yes for that."
               : "";
  });
  q.note([rules](const VictoryInput& /*in*/) { return rules->ruling; });
  return q;
}

}  // namespace coinsim::series
