#include <fmt/format.h>
#include <fmt/ranges.h>

#include "coinsim/liberty/notation/positions/keys.h"
#include "coinsim/liberty/notation/positions/phrases.h"
#include "coinsim/liberty/notation/positions/rule_keys.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/words.h"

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

std::string list_of(const CardSet& cards) {
  std::vector<int> numbers;
  for (int number = 1; number <= number_of(Card::last_winter); ++number) {
    if (cards[number]) numbers.push_back(number);
  }
  return fmt::format("[{}]", fmt::join(numbers, ", "));
}

std::string deck_lines(const Calendar& calendar) {
  return fmt::format(
             "first_year = {}\nlast_year = {}\nyear = {}\nperiod_events = {}\n"
             "events_played = {}\nplayed = {}\n",
             century + calendar.first_year, century + calendar.last_year, century + calendar.year,
             calendar.period_events, calendar.events_played, list_of(calendar.played)) +
         (calendar.banned.any() ? "banned = " + list_of(calendar.banned) + '\n' : "") +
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

std::string opening_lines(const State& state) {
  return fmt::format("format = {}\ntreaty = {}\ncbc = {}\ncrc = {}\nbrilliant_strokes = {}\n",
                     position_format, state.treaty, state.cbc, state.crc,
                     list_of(state.brilliant_strokes));
}

// "a = 1\nb = 2\n" as "key = { a = 1, b = 2 }\n".
std::string inline_table(std::string_view key, std::string_view lines) {
  return lines.empty()
             ? ""
             : fmt::format("{} = {{ {} }}\n", key, fmt::join(text::words_of(lines, "\n"), ", "));
}

std::string resource_lines(const State& state) {
  std::string lines;
  for (const Faction faction : all_factions) {
    lines += fmt::format("{} = {}\n", name(faction), state.resources[faction]);
  }
  return lines;
}

std::string leader_lines(const State& state, FactionSet factions) {
  std::string lines;
  for (const Faction faction : factions) {
    lines += fmt::format("{} = \"{}\"\n", name(state.leader[faction]),
                         name(state.leader_space[faction]));
  }
  return lines;
}

std::string rule_lines(const Rules& rules) {
  std::string lines;
  for (const std::string& rule : house_rules(rules)) lines += rule + '\n';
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
  std::string text = opening_lines(state) + table("rules", rule_lines(state.rules)) +
                     table("deck", deck_lines(state.calendar)) +
                     table("sequence", sequence_lines(state.sequence)) +
                     table("resources", resource_lines(state)) +
                     table("leaders", leader_lines(state, all_factions));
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

std::string short_position_text(const State& state) {
  const auto lines_for = [&](SpaceSet spaces) {
    std::string lines;
    for (const Space space : spaces) {
      const std::string contents = contents_text(state, space);
      if (!contents.empty()) lines += fmt::format("{} = \"{}\"\n", name(space), contents);
    }
    return lines;
  };
  FactionSet unplaced;
  for (const Faction faction : all_factions) {
    if (state.leader_space[faction] == Space::available) unplaced |= faction;
  }
  return opening_lines(state) + inline_table("rules", rule_lines(state.rules)) +
         inline_table("resources", resource_lines(state)) +
         inline_table("leaders", leader_lines(state, unplaced)) +
         inline_table("sequence", sequence_lines(state.sequence)) +
         lines_for(boxes - Space::available) + table("deck", deck_lines(state.calendar)) +
         "\n[spaces]\n" + lines_for(all_spaces);
}

}  // namespace coinsim::liberty
