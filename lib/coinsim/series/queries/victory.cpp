#include <fmt/format.h>

#include <memory>

#include "coinsim/error.h"
#include "coinsim/query/fields/declare.h"
#include "coinsim/series/queries/verdict.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::series {
namespace {

Factions read_factions(std::string_view list, const std::vector<std::string>& names) {
  Factions places;
  for (const std::string_view word : text::words_of(list, ",+ ")) {
    const std::string name = text::slug(word);
    if (name == "none") continue;
    places.push_back(std::ranges::find(names, name == "26july" ? "july26" : name) - names.begin());
    if (places.back() == names.size()) {
      throw InputError(text::quote(word) + " is no faction" + text::suggest(word, names));
    }
  }
  return places;
}

// "us+arvn", as a column has it.
std::string names_of(const AnyScoring& rules, const Factions& factions) {
  std::vector<std::string> names;
  for (const std::size_t at : factions) names.push_back(rules.factions[at].name);
  return names.empty() ? "none" : text::join(names, "+");
}

std::string titles_of(const AnyScoring& rules, const Factions& factions) {
  std::vector<std::string> titles;
  for (const std::size_t at : factions) titles.push_back(rules.factions[at].title);
  return titles.empty() ? "nobody" : text::listed(titles);
}

std::string tracks_and_players(const AnyScoring& rules, const VictoryInput& in,
                               const Verdict& verdict) {
  const AnyScoring::Scenario& scenario = rules.scenarios[in.scenario];
  std::vector<std::string> changed;
  std::vector<std::string> unchanged;
  for (std::size_t at = 0; at < in.tracks.size(); ++at) {
    const int value = in.tracks[at];
    (value == scenario.start[at] ? unchanged : changed)
        .push_back(fmt::format("{} {}", text::slug(rules.tracks[at].name, '-'),
                               rules.tracks[at].figure > 1 ? std::to_string(value)
                               : value == 0                ? "no"
                                                           : "yes"));
  }
  std::vector<std::string> sentences;
  if (in.position && !in.position->is_set_up) {
    changed.insert(changed.end(), unchanged.begin(), unchanged.end());
    unchanged.clear();
  }
  if (!changed.empty()) sentences.push_back("Given: " + text::listed(changed) + '.');
  if (!unchanged.empty()) sentences.push_back("As at the set-up: " + text::listed(unchanged) + '.');
  for (const Factions& player : verdict.players) {
    if (verdict.players.size() == 1 || player.size() > 1) {
      sentences.push_back(fmt::format("{} plays {}.",
                                      verdict.players.size() == 1 ? "A lone player" : "One person",
                                      titles_of(rules, player)));
    }
  }
  if (!in.non_players.empty()) {
    sentences.push_back("Non-players: " + titles_of(rules, in.non_players) + '.');
  }
  return text::wrap(text::join(sentences, " "), 0);
}

std::string verdict_text(const AnyScoring& rules, const VictoryInput& in, const Verdict& verdict) {
  std::string lines =
      fmt::format("{}\n{:<11} margin\n", tracks_and_players(rules, in, verdict), "");
  for (std::size_t at = 0; const Standing& standing : verdict.standings) {
    const auto& faction = rules.factions[at++];
    lines += fmt::format("{:<11} {:>+6}  {}{}\n", faction.title, standing.margin, faction.meaning,
                         standing.qualifies() ? "; met" : "");
  }
  lines +=
      fmt::format("\nWinner at a {} check now: {}.\nFirst place if the game ended now: {}{}.\n",
                  rules.round, titles_of(rules, verdict.at_check), titles_of(rules, verdict.at_end),
                  verdict.is_tie ? ", on the tie-break (7.1)" : "");
  if (verdict.solo_lead) {
    lines += fmt::format("The lone player's lead is {:+}. At the end, that result is: {}.\n",
                         *verdict.solo_lead, *verdict.solo_result);
  }
  return lines;
}

std::string note_of_first_round(const AnyScoring& rules, VictoryInput in) {
  const Factions winner = verdict_of(rules, in).at_check;
  in.first_round = true;
  if (verdict_of(rules, in).at_check == winner) return {};
  return fmt::format(
      "That check is not the first. For the game's first {}, give --first-round yes.", rules.round);
}

std::string ruling_on_barred(const Verdict& verdict) {
  const auto is_barred = [&](std::size_t at) { return verdict.standings[at].barred; };
  return std::ranges::any_of(verdict.at_check, is_barred)
             ? "Ruling: once another faction ends the game, the highest margin wins, even without "
               "every City (7.1)."
             : "";
}

}  // namespace

query::Query victory_query(const AnyScoring& scoring,
                           StatedGame (*read_position)(const std::string&)) {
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
      .is_positional = read_position == nullptr;
  if (read_position != nullptr) {
    q.parsed("position", &VictoryInput::position, read_position,
             "a scenario, a position file or a record, to take the tracks from")
        .called("FILE")
        .positional();
  }
  for (std::size_t at = 0; const auto& [name, meaning, most, title] : rules->tracks) {
    const auto track = [place = at++](VictoryInput & in) -> auto& { return in.tracks[place]; };
    most == 1 ? q.yes_no(name, track, meaning) : q.integer(name, track, 0, most, meaning);
  }
  std::vector<std::string> names;
  for (const auto& faction : rules->factions) names.push_back(faction.name);
  q.parsed(
       "non_players", &VictoryInput::non_players,
       [names](const std::string& list) { return read_factions(list, names); },
       "the factions that no person plays, which win ties")
      .whole();
  if (names.size() > 2) {
    q.parsed(
         "together", &VictoryInput::together,
         [names](const std::string& list) {
           std::vector<Factions> pairs;
           for (const std::string_view pair : text::words_of(list, ",;")) {
             pairs.push_back(read_factions(pair, names));
           }
           std::erase(pairs, Factions{});
           return pairs;
         },
         "pairs of factions that one person plays, with + within a pair; or none")
        .whole();
  }
  if (rules->solo_rules.size() > 1) {
    std::vector<query::Word> options;
    for (const SoloRule& rule : rules->solo_rules) options.emplace_back(rule.name);
    q.choice("difficulty", &VictoryInput::solo_rule, options, "a lone player's option (8.9)")
        .optional();
  }
  q.yes_no("first_round", &VictoryInput::first_round,
           "the check is the game's first, which some scenarios skip")
      .optional();
  q.prepare([rules](VictoryInput& in) {
    in.tracks = in.position ? in.position->tracks : rules->scenarios[in.scenario].start;
    if (!in.position) return;
    in.scenario = in.position->scenario;
    in.non_players = in.position->non_players;
    in.first_round = in.position->first_round;
  });
  q.check([rules](const VictoryInput& in) { return rules->why_impossible(in.tracks); });
  for (std::size_t at = 0; at < names.size(); ++at) {
    q.result(
         names[at] + "_margin", [at](V v) { return v.standings[at].margin; },
         rules->factions[at].meaning)
        .headline();
  }
  q.result(
       "check_winner", [rules](V v) { return names_of(*rules, v.at_check); },
       "at a victory check, or none")
      .headline();
  q.result(
       "final_winner", [rules](V v) { return names_of(*rules, v.at_end); }, "if the game ended now")
      .headline();
  q.result("solo_lead", &Verdict::solo_lead, "a lone player's, over the best non-player");
  q.result("solo_result", &Verdict::solo_result, "what that would come to at the end");
  q.answer([rules](const VictoryInput& in) { return verdict_of(*rules, in); });
  q.text([rules](const VictoryInput& in, V v) { return verdict_text(*rules, in, v); });
  q.top_note([rules](const VictoryInput& in) {
    if (in.position && !in.position->is_set_up) return std::string();
    return fmt::format(
        "Victory in the {} scenario. Any track that you do not give is as at its set-up.",
        rules->scenarios[in.scenario].name);
  });
  q.note([rules](const VictoryInput& in) { return note_of_first_round(*rules, in); });
  q.note([rules](const VictoryInput& in) { return ruling_on_barred(verdict_of(*rules, in)); });
  return q;
}

}  // namespace coinsim::series
