#include <fmt/format.h>

#include "coinsim/liberty/notation/positions/keys.h"
#include "coinsim/liberty/notation/positions/rule_keys.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/rules/board/cards.h"

namespace coinsim::liberty {
namespace {

std::string list_of(FactionSet factions) {
  return factions ? fmt::format("[\"{}\"]", fmt::join(names_of(factions), "\", \"")) : "[]";
}

std::string unless_zero(std::string_view key, int value) {
  return value == 0 ? "" : fmt::format("{} = {}\n", key, value);
}

std::string table(std::string_view heading, const std::string& lines) {
  return lines.empty() ? "" : fmt::format("\n[{}]\n{}", heading, lines);
}

std::string deck_lines(const Calendar& calendar) {
  std::vector<int> played;
  for (int number = 1; number <= number_of(Card::last_winter); ++number) {
    if (calendar.played[number]) played.push_back(number);
  }
  return fmt::format(
             "first_year = {}\nlast_year = {}\nyear = {}\nperiod_events = {}\n"
             "events_played = {}\nplayed = [{}]\n",
             century + calendar.first_year, century + calendar.last_year, century + calendar.year,
             calendar.period_events, calendar.events_played, fmt::join(played, ", ")) +
         unless_zero("current", number_of(calendar.current)) +
         unless_zero("next", number_of(calendar.next)) +
         (calendar.game_over ? "game_over = true\n" : "");
}

std::string sequence_lines(const Sequence& sequence) {
  std::string lines;
  for (const auto& [key, member] : sequence_keys) {
    if (sequence.*member || member == &Sequence::eligible) {
      lines += fmt::format("{} = {}\n", key, list_of(sequence.*member));
    }
  }
  if (sequence.opening != Opening::none) {
    lines += fmt::format("first_action = \"{}\"\n", opening_words[index(sequence.opening)]);
  }
  return lines;
}

std::string piece_lines(const State& state, Space space) {
  std::string lines;
  for (const Piece piece : all_pieces) lines += unless_zero(name(piece), state.count(piece, space));
  return lines;
}

}  // namespace

std::vector<std::string> number_keys() {
  std::vector<std::string> keys;
  const auto add = [&](std::string_view table, const std::vector<std::string>& names) {
    for (const auto& key : names) keys.push_back(fmt::format("{}.{}", table, key));
  };
  add("resources", names_of(all_factions));
  add("rules", rule_keys());
  add("leaders", names_of(LeaderSet::range(Leader::gage, Leader::lauzun)));
  for (const Space box : {Space::unavailable, Space::casualties}) {
    add(name(box), names_of(kept_in(box)));
  }
  for (const Space space : all_spaces) {
    const auto heading = fmt::format("spaces.{}", name(space));
    add(heading, names_of(all_pieces));
    add(heading, {"support", "propaganda", "raids", squadron_key(space)});
  }
  return keys;
}

std::string position_text(const State& state) {
  std::string resources;
  std::string leaders;
  for (const Faction faction : all_factions) {
    resources += fmt::format("{} = {}\n", name(faction), state.resources[faction]);
    leaders += fmt::format("{} = \"{}\"\n", name(state.leader[faction]),
                           name(state.leader_space[faction]));
  }
  std::string text = fmt::format(
      "format = {}\ntreaty = {}\ncbc = {}\ncrc = {}\nbrilliant_strokes = {}\n", position_format,
      state.treaty, state.cbc, state.crc, list_of(state.brilliant_strokes));
  std::string rules;
  for (const std::string& rule : house_rules(state.rules)) rules += rule + '\n';
  text += table("rules", rules) + table("deck", deck_lines(state.calendar)) +
          table("sequence", sequence_lines(state.sequence)) + table("resources", resources) +
          table("leaders", leaders);
  for (const Space box : {Space::unavailable, Space::casualties}) {
    text += table(name(box), piece_lines(state, box));
  }
  text += "\n[spaces]\n";
  for (const Space space : all_spaces) {
    text += table(fmt::format("spaces.{}", name(space)),
                  unless_zero("support", state.levels[space]) + piece_lines(state, space) +
                      unless_zero("propaganda", state.propaganda[space]) +
                      unless_zero("raids", state.raids[space]) +
                      unless_zero(squadron_key(space), state.squadrons[space]));
  }
  return text;
}

}  // namespace coinsim::liberty
