#include "coinsim/liberty/notation/words/board.h"

#include <fmt/format.h>

#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/positions/rule_keys.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/victory.h"
#include "coinsim/record/notation.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr PerPiece<const char*> short_names{"Reg",  "Tory", "Fort", "WP*",  "WP",    "Village",
                                            "Cont", "Mil*", "Mil",  "Fort", "French"};

std::string forces(const State& state, Space space, Side side) {
  std::vector<std::string> parts;
  for (const Piece piece : pieces_of(side) & state.in(space).kinds()) {
    parts.push_back(fmt::format("{} {}", state.count(piece, space), short_names[piece]));
  }
  for (const Leader leader : state.leaders_in(space)) {
    if (side_of(faction_of(leader)) == side) parts.push_back(title(leader));
  }
  if (const int ships = state.squadrons[space]; ships > 0 && side == Side::rebellion) {
    parts.push_back(text::counted(ships, cities.has(space) ? "Blockade" : "Squadron"));
  }
  if (all_spaces.has(space)) {
    const auto markers = (side == Side::royalist ? state.raids : state.propaganda)[space];
    if (markers > 0) {
      parts.push_back(
          fmt::format("{} {}", markers, side == Side::royalist ? "Raid" : "Propaganda"));
    }
  }
  return text::join(parts);
}

std::string card_line(const char* label, Card card) {
  return card == Card::none ? "" : fmt::format("{}: {}\n", label, record::card_name(card));
}

std::string tracks(const State& state) {
  const Calendar& calendar = state.calendar;
  const Score score = score_of(state);
  const auto listed = [](FactionSet factions) {
    return factions ? text::join(names_of(factions), " ") : "none";
  };
  std::string lines = fmt::format("{} of {}-{}, {} played{}\n", century + calendar.year,
                                  century + calendar.first_year, century + calendar.last_year,
                                  text::counted(calendar.cards_played(), "card"),
                                  calendar.game_over ? "; the game is over" : "");
  lines += card_line("Current", calendar.current) + card_line("Next", calendar.next);
  lines += fmt::format("Support {}, Opposition {}; CBC {}, CRC {}; {}\n", score.support,
                       score.opposition, score.cbc, score.crc,
                       state.treaty
                           ? fmt::format("Treaty played, FNI {}", state.fni())
                           : fmt::format("French Preparations {}", state.french_preparations()));
  std::vector<std::string> resources;
  for (const Faction faction : all_factions) {
    resources.push_back(fmt::format("{} {}", title(faction), state.resources[faction]));
  }
  const Sequence& sequence = state.sequence;
  lines += fmt::format("Resources: {}\nEligible: {}", text::join(resources),
                       listed(sequence.eligible - sequence.acted - sequence.passed));
  if (sequence.acted) lines += "; acted: " + listed(sequence.acted);
  if (sequence.passed) lines += "; passed: " + listed(sequence.passed);
  lines += fmt::format("\nBrilliant Strokes held: {}\n", listed(state.brilliant_strokes));
  std::vector<std::string> banned;
  for (int number = 1; number <= number_of(Card::last_event); ++number) {
    if (state.calendar.banned[number]) banned.push_back(std::to_string(number));
  }
  if (!banned.empty()) lines += text::wrap("Banned cards: " + text::join(banned), 2);
  return state.rules == Rules{} ? lines : lines + house_rules_note(state.rules) + '\n';
}

}  // namespace

std::string house_rules_note(const Rules& rules) {
  return rules == Rules{} ? "" : "House rules: " + text::join(house_rules(rules)) + '.';
}

std::optional<Side> controlling_side(const State& state, Space space) {
  if (state.british_control().has(space)) return Side::royalist;
  return state.rebellion_control().has(space) ? std::optional(Side::rebellion) : std::nullopt;
}

const char* control_of(const State& state, Space space) {
  const auto side = controlling_side(state, space);
  return !side ? "none" : side == Side::royalist ? "british" : "rebellion";
}

std::string_view control_title(std::optional<Side> side) {
  return !side ? "Uncontrolled" : side == Side::royalist ? "British Control" : "Rebellion Control";
}

std::string space_in_full(const State& state, Space space) {
  std::vector<std::string> parts;
  if (populated.has(space)) parts.emplace_back(title(state.level(space)));
  parts.emplace_back(control_title(controlling_side(state, space)));
  parts.push_back(state.in(space).kinds() ? describe(state.in(space)) : "no pieces");
  for (const Leader leader : state.leaders_in(space)) parts.push_back(title(leader));
  for (const auto& [count, noun] :
       {std::pair(int{state.propaganda[space]}, "Propaganda marker"),
        {state.raids[space], "Raid marker"},
        {state.squadrons[space], cities.has(space) ? "Blockade" : "Squadron"}}) {
    if (count > 0) parts.push_back(text::counted(count, noun));
  }
  const std::string kind =
      populated.has(space)
          ? fmt::format(", a {} of Population {}", title(terrain_of(space)), population_of(space))
      : reserves.has(space) ? ", an Indian Reserve"
                            : "";
  return fmt::format("{}{}: {}", title(space), kind, text::join(parts));
}

std::string space_in_brief(const State& state, Space space) {
  std::vector<std::string> parts;
  if (populated.has(space)) parts.emplace_back(title(state.level(space)));
  for (const Side side : {Side::royalist, Side::rebellion}) {
    if (auto pieces = forces(state, space, side); !pieces.empty()) parts.push_back(pieces);
  }
  return text::join(parts, "; ");
}

std::string board_text(const State& state) {
  constexpr std::array levels{"Opposition 2", "Opposition 1", "", "Support 1", "Support 2"};
  std::size_t width = 9;
  for (const Space space : all_spaces | boxes) {
    width = std::max(width, forces(state, space, Side::royalist).size());
  }
  std::string lines = tracks(state) + '\n';
  const auto add_line = [&](const auto&... cells) {
    const auto line = fmt::format("{0:<15}{1:>3}  {2:<12}  {3:<9}  {4:<{6}}  {5}", cells..., width);
    lines += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  };
  add_line("", "pop", "level", "control", "Royalists", "Rebellion");
  for (const Space space : all_spaces | boxes) {
    if (space == Space::new_hampshire || space == Space::quebec || space == Space::available) {
      lines += '\n';
    }
    const auto control = controlling_side(state, space) ? title_case(control_of(state, space)) : "";
    add_line(title(space), populated.has(space) ? std::to_string(population_of(space)) : "",
             levels[state.levels[space] + 2], control, forces(state, space, Side::royalist),
             forces(state, space, Side::rebellion));
  }
  return lines + "\n* Active. Level 1 is Passive, and level 2 Active.\n";
}

std::vector<std::pair<int, std::string_view>> modifier_terms(const Modifiers& modifiers) {
  std::vector<std::pair<int, std::string_view>> terms{
      {modifiers.enemy_regulars, "at least half the enemy's cubes are Regulars"},
      {modifiers.enemy_underground, "the enemy has an Underground unit"},
      {modifiers.enemy_leader, "the enemy has a Leader"},
      {modifiers.lauzun, "the French attack with Lauzun"},
      {modifiers.blockade, "a Blockade or Squadron hinders the British"},
      {modifiers.forts, "defending Forts"},
      {modifiers.indians_in_reserve, "Indians defend in a Reserve"},
      {modifiers.washington, "Washington defends"}};
  std::erase_if(terms, [](const auto& term) { return term.first == 0; });
  return terms;
}

}  // namespace coinsim::liberty
