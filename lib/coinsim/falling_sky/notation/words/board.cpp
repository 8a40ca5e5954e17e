#include "coinsim/falling_sky/notation/words/board.h"

#include <fmt/format.h>

#include "coinsim/record/notation.h"
#include "coinsim/text/format.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;
using Lines = std::vector<std::string>;

std::string senate_text(const State& state) {
  return state.senate == Senate::none ? "no position yet"
                                      : (state.firm ? "Firm " : "") + title(state.senate);
}

std::string legions_text(const LegionBoxes& boxes) {
  return fmt::format("{} on the track, {} Fallen", boxes.track, boxes.fallen) +
         (boxes.waiting > 0 ? fmt::format(", {} waiting for Winter", boxes.waiting) : "") +
         (boxes.removed > 0 ? fmt::format(", {} out of play", boxes.removed) : "");
}

Lines lasting_cards(const State& state) {
  Lines cards;
  for (const Card card : capability_cards) {
    if (!state.capabilities.has(number_of(card))) continue;
    const Half half = state.shaded(card) ? Half::shaded : Half::unshaded;
    cards.push_back(fmt::format("{} ({}{})", record::card_name(card),
                                half == Half::shaded ? "shaded" : "unshaded",
                                has_holder(card, half) ? ", " + title(state.holder(card)) : ""));
  }
  if (const Circumvallation& ring = state.circumvallation) {
    const Forces held =
        Forces(Kind::hidden, ring.warbands) + Forces(Kind::leader, int{ring.leader});
    cards.push_back(fmt::format("4 Circumvallation ({} in {})",
                                describe(ring.faction, held, &state, true), title(ring.region)));
  }
  for (const auto& [is_out, number] :
       {std::pair(state.gallia_togata, 5), {state.optimates, 20}, {state.lost_eagle, 33}}) {
    if (is_out) cards.push_back(record::card_name(static_cast<Card>(number)));
  }
  return cards;
}

std::string eligible_text(FactionSet eligible) {
  Lines titles;
  for (const Faction faction : eligible) titles.push_back(title(faction));
  return titles.empty() ? "none" : text::join(titles);
}

// Pieces that only turn over are told as that, and not as some removed and others added.
void add_piece_changes(const State& before, const State& after, Region region, Faction faction,
                       Lines& parts) {
  const Forces was = before.at(region, faction).only(all_kinds - tribal_kinds);
  const Forces now = after.at(region, faction).only(all_kinds - tribal_kinds);
  Forces gone = was - now;
  Forces come = now - was;
  const Forces flipped = come.only(light_kinds).first(gone.light());
  gone -= gone.only(light_kinds).first(flipped.total());
  come -= flipped;
  if (gone) parts.push_back("remove " + describe(faction, gone, &before, true));
  if (come) parts.push_back("add " + describe(faction, come, &after, true));
  for (const Kind kind : flipped.kinds()) {
    parts.push_back(fmt::format(
        "{} {} {}", flipped[kind], kind_name(faction, Kind::hidden, flipped[kind], true),
        std::array{"now Scouted", "now Revealed", "now Hidden"}[index(kind)]));
  }
  const bool is_renamed = before.leader_name(faction) != after.leader_name(faction);
  if (is_renamed && was[Kind::leader] > 0 && now[Kind::leader] > 0) {
    parts.push_back("the Leader is now " + describe(faction, Kind::leader, &after));
  }
}

}  // namespace

std::string control_text(const Board& board, Region region) {
  const auto controller = board.controller(region);
  return fmt::format("{} Control", controller ? adjective(*controller) : "No");
}

Lines contents_of(const State& state, Region region) {
  Lines parts;
  for (const Faction faction : state.factions_in(region)) {
    const Forces forces = state.at(region, faction).only(all_kinds - tribal_kinds);
    if (forces) parts.push_back(describe(faction, forces, &state, true));
  }
  for (const Tribe tribe : state.tribes_in(region) - state.subdued()) {
    parts.push_back(fmt::format("{} {}", tribe_name(tribe), tribe_status(state, tribe)));
  }
  if (state.devastated.has(region)) parts.emplace_back("Devastated");
  return parts;
}

std::string region_text(const State& state, Region region) {
  std::string lines =
      fmt::format("{}: {}, Control Value {}{}\n", title(region), control_text(state, region),
                  control_value(state, region), state.devastated.has(region) ? ", Devastated" : "");
  for (const Faction faction : state.factions_in(region)) {
    lines += fmt::format("  {}: {}\n", title(faction),
                         describe(faction, state.at(region, faction), &state));
  }
  for (const Tribe tribe : state.tribes_in(region)) {
    lines += fmt::format("  Tribe {}: {}\n", tribe_name(tribe), tribe_status(state, tribe));
  }
  Lines neighbours;
  for (const Region other : adjacent[region]) neighbours.push_back(title(other));
  return lines + "  Next to " + text::listed(neighbours) + '\n';
}

Lines track_lines(const State& state) {
  const Calendar& calendar = state.calendar;
  Lines resources;
  for (const Faction f : all_seats) {
    resources.push_back(fmt::format("{} {}", title(f), state.resources[f]));
  }
  Lines lines{
      fmt::format("{} BC, year {} of {}{}", calendar.year(), calendar.winters_played + 1,
                  calendar.winters, calendar.game_over ? "; the game is over" : ""),
      "Resources: " + text::join(resources),
      fmt::format("Senate: {}. Legions: {}", senate_text(state), legions_text(state.legions))};
  if (calendar.current != Card::none) {
    lines.push_back("Card: " + record::card_name(calendar.current));
  }
  if (calendar.next != Card::none) lines.push_back("On deck: " + record::card_name(calendar.next));
  if (state.sequence.eligible != all_seats) {
    lines.push_back("Eligible: " + eligible_text(state.sequence.eligible));
  }
  if (const Lines cards = lasting_cards(state); !cards.empty()) {
    lines.push_back("In play: " + text::join(cards));
  }
  return lines;
}

std::string score_parts(const Board& board, Faction faction) {
  const Tracks t = tracks_of(board);
  if (faction == romans) {
    return fmt::format("{} Subdued, Dispersed and Allied Tribes", roman_score(board));
  }
  const std::string allies =
      text::counted(board.allied(faction).size(), "Ally or Citadel", "Allies and Citadels");
  return faction == arverni  ? fmt::format("{} off the map and {}",
                                           text::counted(t.off_map_legions, "Legion"), allies)
         : faction == belgae ? fmt::format("{} Control Value and {}", t.belgic_control, allies)
                             : allies;
}

std::string victory_text(const Board& board) {
  const PerFaction<int> all = margins(board);
  const PerFaction<std::string> needs{
      "16", "7 and 9", std::to_string(board.allied(aedui).size() - all[aedui] + 1), "16 in all"};
  std::string lines = "Victory margins\n";
  for (const Faction f : all_seats) {
    lines += fmt::format("  {:<8} {:>+3}: {}; they need {}\n", title(f), all[f],
                         score_parts(board, f), needs[f]);
  }
  return lines;
}

std::string board_text(const State& state) {
  std::string lines;
  for (const std::string& line : track_lines(state)) lines += text::wrap(line, 0);
  lines += '\n';
  for (const Region region : state.regions_open_to(romans)) {
    const auto controller = state.controller(region);
    const Lines contents = contents_of(state, region);
    lines +=
        fmt::format("{:<10} {:<9} {}", title(region), controller ? adjective(*controller) : "-",
                    text::wrap(contents.empty() ? "empty" : text::join(contents, "; "), 21));
  }
  lines +=
      "The second column is Control. Warbands and Auxilia are Hidden, and Tribes Subdued, unless "
      "it says so.\n\nAvailable\n";
  for (const Faction faction : all_factions) {
    Forces pool;
    for (const Kind kind : force_pool[faction].kinds()) {
      pool += Forces(kind, state.available(faction, kind));
    }
    lines += fmt::format("  {:<8} {}\n", title(faction),
                         pool ? describe(faction, pool, &state) : "nothing");
  }
  return lines + '\n' + victory_text(state);
}

Lines changes(const State& before, const State& after) {
  Lines lines;
  for (const Region region : all_regions) {
    Lines parts;
    for (const Faction faction : all_factions) {
      add_piece_changes(before, after, region, faction, parts);
    }
    if (before.colony().has(region) != after.colony().has(region)) {
      parts.emplace_back(after.colony() ? "add the Colony" : "remove the Colony");
    }
    for (const Tribe tribe : after.tribes_in(region)) {
      const std::string status = tribe_status(after, tribe);
      if (status != tribe_status(before, tribe)) {
        parts.push_back(fmt::format("{} now {}", tribe_name(tribe), status));
      }
    }
    if (before.devastated.has(region) != after.devastated.has(region)) {
      parts.emplace_back(after.devastated.has(region) ? "now Devastated" : "no longer Devastated");
    }
    if (before.controller(region) != after.controller(region)) {
      parts.push_back("now " + control_text(after, region));
    }
    if (!parts.empty()) lines.push_back(title(region) + ": " + text::join(parts, "; "));
  }
  Lines resources;
  for (const Faction f : all_seats) {
    const int change = after.resources[f] - before.resources[f];
    if (change != 0) {
      resources.push_back(fmt::format("{} {:+} to {}", title(f), change, after.resources[f]));
    }
  }
  if (!resources.empty()) lines.push_back("Resources: " + text::join(resources));
  if (before.legions != after.legions) lines.push_back("Legions: " + legions_text(after.legions));
  if (senate_text(before) != senate_text(after)) lines.push_back("Senate: " + senate_text(after));
  if (const Lines cards = lasting_cards(after); cards != lasting_cards(before)) {
    lines.push_back("In play: " + (cards.empty() ? "no card" : text::join(cards)));
  }
  for (const auto& [set, words] :
       {std::pair(&Sequence::made_ineligible, "Ineligible through the next card: "),
        {&Sequence::stay_eligible, "Stays Eligible: "}}) {
    const FactionSet added = after.sequence.*set - before.sequence.*set;
    if (added) lines.push_back(words + eligible_text(added));
  }
  return lines;
}

}  // namespace coinsim::falling_sky
