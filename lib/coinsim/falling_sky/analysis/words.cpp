// This game's part in the words of advice, status and review.
#include "coinsim/falling_sky/analysis/analysis.h"
#include "coinsim/falling_sky/notation/words/pieces.h"

namespace coinsim::falling_sky {

using analysis::Clauses;
using analysis::moves_by;

// 7.1: of equal margins, a non-player's comes first, and then the factions in their order.
std::array<Faction, 4> Volume::Analysis::ranking(const State& state, FactionSet non_players) {
  std::array order{Faction::romans, Faction::arverni, Faction::aedui, Faction::belgae};
  std::ranges::stable_sort(order, std::greater{}, [&, all = margins(state)](Faction faction) {
    return std::pair(all[faction], non_players.has(faction));
  });
  return order;
}

std::optional<Faction> Volume::Analysis::passing(const State& state, FactionSet non_players) {
  const auto ending = victory_check(record::seated_game<Volume>(state, {non_players}), false);
  return ending ? std::optional(ending->winner) : std::nullopt;
}

// 7.2
std::string Volume::Analysis::lack(const State& state, Faction faction) {
  const Tracks tracks = tracks_of(state);
  const int short_by = 1 - margin(tracks, faction);
  if (short_by <= 0) return "nothing";
  const auto more = [](int count, const char* one, const char* many) {
    return fmt::format("{} more {}", count, count == 1 ? one : many);
  };
  if (faction == Faction::romans) {
    return more(short_by, "Tribe", "Tribes") + " Subdued, Dispersed or theirs";
  }
  if (faction == Faction::belgae) {
    return fmt::format("{} more in Control Value and Allies", short_by);
  }
  if (faction == Faction::aedui) return more(short_by, "Ally", "Allies");
  Clauses parts;
  if (tracks.off_map_legions < 7) {
    parts.push_back(more(7 - tracks.off_map_legions, "Legion", "Legions") + " off the map");
  }
  if (tracks.arverni_allies < 9) parts.push_back(more(9 - tracks.arverni_allies, "Ally", "Allies"));
  return text::listed(parts);
}

std::string Volume::Analysis::final_totals(const State& state, const Ending& /*ending*/,
                                           FactionSet non_players) {
  Clauses parts;
  for (const Faction faction : ranking(state, non_players)) {
    parts.push_back(fmt::format("{} {:+}", title(faction), margins(state)[faction]));
  }
  return fmt::format("The margins: {}.", text::join(parts));
}

std::string Volume::Analysis::tracks_line(const State& state) {
  const std::vector<std::string> lines = track_lines(state);
  return fmt::format("{}. {}", lines[0], lines[2]);
}

std::pair<Verb, RegionSet> Volume::Analysis::activity_and_space(const step::Ordered& ordered) {
  return {activity_of(ordered.order.verb),
          ordered.order.region ? *ordered.order.region : RegionSet{}};
}

Clauses Volume::Analysis::track_changes(const State& before, const State& after, Faction faction) {
  Clauses clauses;
  const auto add = [&](const std::string& what, int change) {
    if (change != 0) clauses.push_back(moves_by(what, change));
  };
  for (const Faction each : all_factions) {
    add(fmt::format("{} Allies and Citadels", each == faction ? "your" : adjective(each)),
        after.allied(each).size() - before.allied(each).size());
  }
  add("the Legions off the map",
      tracks_of(after).off_map_legions - tracks_of(before).off_map_legions);
  add("Belgic Control Value", tracks_of(after).belgic_control - tracks_of(before).belgic_control);
  add("the number of Tribes", after.colony().size() - before.colony().size());
  return clauses;
}

analysis::Gains Volume::Analysis::gains(const State& before, const State& after, Faction faction) {
  const auto gained = [&](Faction owner, KindSet kinds) {
    return after.on_map(owner).count(kinds) - before.on_map(owner).count(kinds);
  };
  analysis::Gains found;
  found.add(0.5, "adds {} piece{} to the map", gained(faction, mobile_kinds));
  found.add(2, faction == Faction::romans ? "builds {} Fort{}" : "raises {} Citadel{}",
            gained(faction, strongholds));
  found.add(0.4, "gains {} Resource{}", after.resources[faction] - before.resources[faction]);
  found.add(1, "Disperses {} Tribe{}", after.dispersed().size() - before.dispersed().size());
  found.add(0.2, "turns {} piece{} Hidden",
            std::min(gained(faction, Kind::hidden), -gained(faction, light_kinds - Kind::hidden)));
  for (const Faction enemy : all_factions - faction) {
    const std::string whose(adjective(enemy));
    found.add(0.7, ("takes {} " + whose + " piece{} off the map").c_str(),
              -gained(enemy, mobile_kinds));
    found.add(0.3, ("takes {} " + whose + " Resource{}").c_str(),
              before.resources[enemy] - after.resources[enemy]);
    found.add(0.3, ("Scouts {} " + whose + " Warband{}").c_str(), gained(enemy, Kind::scouted));
    if (gained(enemy, Kind::leader) < 0) found.add(9, "removes the " + whose + " Leader");
  }
  found.add_spaces(1.5, "Devastates {}", after.devastated - before.devastated);
  found.add_spaces(1.2, "takes Control of {}",
                   after.controlled(faction) - before.controlled(faction));
  found.add_spaces(
      1, "ends enemy Control of {}",
      before.controlled(all_factions - faction) - after.controlled(all_factions - faction));
  found.add_spaces(0.1, "strengthens you in {}", those(all_regions, [&](Region r) {
                     return after.at(r, faction).total() > before.at(r, faction).total();
                   }));
  if (after.capabilities != before.capabilities) {
    found.add(5, after.capabilities.has(number_of(before.calendar.current))
                     ? "puts its Capability in play"
                     : "removes a Capability");
  }
  if (after.senate != before.senate) found.add(2, "moves the Senate to " + title(after.senate));
  return found;
}

std::string clock_text(const Calendar& calendar) {
  const char* which = calendar.is_last_year() ? "The last Winter" : "Winter";
  if (calendar.current == Card::winter || calendar.is_frost()) {
    return fmt::format("{} is showing.", which);
  }
  const series::Window next = next_winter(calendar);
  if (next.last == 1) return fmt::format("{} is the next card to be turned up.", which);
  return fmt::format("{} is {} to {} cards down the draw deck, each with a chance of {}.", which,
                     next.first, next.last, text::percent(next.p_at(next.first), 0));
}

std::string changes_in_brief(const State& before, const State& after) {
  const Clauses all = changes(before, after);
  return all.empty()
             ? "no change"
             : all.front() + (all.size() > 1 ? fmt::format("; {} more", all.size() - 1) : "");
}

}  // namespace coinsim::falling_sky
