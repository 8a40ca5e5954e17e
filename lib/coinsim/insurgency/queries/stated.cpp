#include "coinsim/insurgency/queries/stated.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <map>

#include "coinsim/error.h"
#include "coinsim/insurgency/queries/piece_words.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::insurgency {
namespace {

bool any_space(const Stated& stated, const auto& such) {
  return std::ranges::any_of(stated.spaces, such);
}

bool lacks_terrain(const StatedSpace& space) { return !space.said_terrain; }

// Only Police care for it.
bool lacks_border(const Stated& stated, const StatedSpace& space) {
  return stated.volume->scorers.has(Faction::fln) && !space.said_border &&
         space.said_terrain != Terrain::city && space.pieces.count(all_factions, Type::police) > 0;
}

bool lacks_target(const Stated& stated, const StatedSpace& space) {
  return stated.volume->scorers.has(Faction::vc) && space.ambush &&
         space.said_terrain == Terrain::loc && !space.adjacent &&
         space.pieces.count(stated.enemies()) == 0;
}

std::string place_words(const Volume& volume, Terrain terrain, bool border) {
  return fmt::format(
      "{}{}", std::ranges::find(volume.terrains, terrain, &Volume::NamedTerrain::terrain)->place,
      border ? " on the border" : "");
}

// Terrain changes only an Assault.
std::vector<Guess> places_to_try(const Stated& stated) {
  if (stated.activity != Activity::assault) return {Guess{}};
  std::vector<Guess> places;
  const bool borders =
      any_space(stated, [&](const auto& space) { return lacks_border(stated, space); });
  for (const auto& named : stated.volume->terrains) {
    if (!places.empty() && places.back().terrain == named.terrain) continue;
    places.push_back({named.terrain});
    if (borders && named.terrain != Terrain::city) places.push_back({named.terrain, true});
    if (!any_space(stated, lacks_terrain)) break;
  }
  return places;
}

// One other value of each is enough to show whether it matters, except for the adjacent pieces.
std::vector<std::pair<Unstated, Guess>> others_to_try(const Stated& stated, const Guess& first) {
  std::vector<std::pair<Unstated, Guess>> others;
  const auto other = [&](Unstated what) -> Guess& {
    return others.emplace_back(what, first).second;
  };
  if (any_space(stated, [](const auto& space) { return !space.said_population; })) {
    other(Unstated::population).population = 0;
  }
  if (stated.faction == Faction::us || stated.faction == Faction::arvn) {
    other(Unstated::support).support = 2;
  }
  if (stated.strike.lowers_trail) other(Unstated::trail).trail = 1;
  if (any_space(stated, [&](const auto& space) { return lacks_target(stated, space); })) {
    for (const auto& [kind, word, most] : stated.volume->kinds) {
      if (!stated.enemies().has(kind.faction)) continue;
      for (const int nva_troops : {0, 1}) {
        Pieces& pieces = other(Unstated::adjacent).adjacent.emplace();
        pieces[kind] = 1;
        pieces[{Faction::nva, Type::troops}] = nva_troops;
      }
    }
  }
  return others;
}

// 3.3.3: unless told, the NVA Attack with whichever removes more on average.
bool troops_do_better(const Stated& stated, Space space) {
  if (stated.faction != Faction::nva || space.ambush ||
      space.pieces[{Faction::nva, Type::troops}] == 0) {
    return false;
  }
  if (space.pieces.count(Faction::nva, guerrillas) == 0) return true;
  double lead = 0;
  for (const bool with_troops : {true, false}) {
    space.with_troops = with_troops;
    for (const auto& [chance, effect] :
         attack(*stated.volume, {stated.faction, {space}, stated.capabilities})) {
      lead += (with_troops ? chance : -chance) * effect.lost.count(stated.enemies());
    }
  }
  return lead > -1e-9;
}

std::string activity_words(const Stated& stated, const Space& space) {
  if (stated.activity == Activity::air_strike) return "Air Strike";
  if (stated.activity == Activity::attack) {
    if (space.ambush) return "Ambush";
    if (space.with_troops) return "Attack by Troops";
    return stated.faction == Faction::nva ? "Attack by Guerrillas" : "Attack";
  }
  const char* ally =
      stated.faction == Faction::us ? " with an ARVN follow-up" : " with the Government's cubes";
  return fmt::format("{}Assault{}", space.sweep ? "Sweep and " : "", space.with_ally ? ally : "");
}

std::string where_words(const Stated& stated, const StatedSpace& space) {
  constexpr std::array levels{"Active Opposition", "Passive Opposition", "Neutral",
                              "Passive Support", "Active Support"};
  std::vector<std::string> facts;
  if (space.said_population) facts.push_back(fmt::format("Population {}", *space.said_population));
  if (space.said_support) facts.emplace_back(levels.at(*space.said_support + 2));
  if (space.shipments > 0) facts.push_back(text::counted(space.shipments, "Shipment"));
  if (space.said_border == false) facts.emplace_back("not on the border");
  const std::string place =
      space.said_terrain
          ? place_words(*stated.volume, *space.said_terrain, space.said_border == true)
      : stated.activity == Activity::assault ? "in a space whose terrain was not given"
                                             : "in any terrain";
  return facts.empty() ? place : fmt::format("{} ({})", place, text::join(facts));
}

std::string pieces_words(const Stated& stated, const StatedSpace& space) {
  const Volume& volume = *stated.volume;
  const std::string own = describe(space.pieces, volume, all_factions - stated.enemies());
  std::string enemy = describe(space.adjacent.value_or(space.pieces), volume, stated.enemies());
  if (space.adjacent || lacks_target(stated, space)) {
    enemy += enemy.empty() ? "an adjacent space" : " in an adjacent space";
  }
  return fmt::format("{} against {}", own.empty() ? "no piece of its own," : own,
                     enemy.empty() ? "no enemy piece" : enemy);
}

}  // namespace

Operation Stated::operation(const Guess& guess) const {
  Operation whole{faction, {}, capabilities};
  for (const StatedSpace& said : spaces) {
    Space& space = whole.spaces.emplace_back(said);
    if (lacks_target(*this, said)) {
      space.adjacent = guess.adjacent;
      if (!space.adjacent) space.adjacent.emplace()[{Faction::us, Type::troops}] = 2;
    }
    space.terrain = said.said_terrain.value_or(guess.terrain);
    space.border = said.said_border.value_or(guess.border);
    const bool unpeopled = space.terrain == Terrain::loc && !space.adjacent;
    space.population = said.said_population.value_or(unpeopled ? 0 : guess.population);
    space.support = said.said_support.value_or(guess.support);
    space.with_troops =
        said.said_with_troops ? *said.said_with_troops : troops_do_better(*this, space);
  }
  return whole;
}

Outcomes Stated::outcomes(const Guess& guess) const {
  if (activity == Activity::attack) return attack(*volume, operation(guess));
  if (activity == Activity::assault) return assault(*volume, operation(guess));
  fire_in_the_lake::AirStrike whole = strike;
  whole.spaces = operation(guess).spaces;
  whole.capabilities = capabilities;
  whole.trail = trail.value_or(guess.trail);
  return fire_in_the_lake::air_strike(whole);
}

std::string heading(const Stated& stated) {
  const Operation operation = stated.operation();
  std::string lines;
  for (std::size_t at = 0; at < stated.spaces.size(); ++at) {
    const StatedSpace& space = stated.spaces[at];
    if (stated.activity == Activity::air_strike && space.pieces.count() == 0) {
      lines += "US Air Strike on the Trail alone.\n";
      continue;
    }
    lines += text::wrap(
        fmt::format("{}{} {} {}: {}.", stated.spaces.size() > 1 ? fmt::format("{}. ", at + 1) : "",
                    title(stated.faction), activity_words(stated, operation.spaces[at]),
                    where_words(stated, space), pieces_words(stated, space)),
        0);
  }
  if (stated.activity == Activity::air_strike) {
    lines += fmt::format(
        "It goes by the {} rules{}.\n",
        stated.strike.edition == fire_in_the_lake::Edition::first ? "2014" : "later edition's",
        stated.strike.lowers_trail ? ", and lowers the Trail if it can" : "");
  }
  if (!stated.capabilities.empty()) {
    lines +=
        text::wrap(fmt::format("Cards in play: {}.",
                               text::listed(titles_of(stated.capabilities, stated.volume->cards))),
                   0);
  }
  return lines + '\n';
}

std::string text_by_place(const Stated& stated,
                          const std::function<std::string(const Stated&)>& tell) {
  std::vector<std::string> answers;
  std::map<std::string, std::vector<std::string>> places;
  for (const Guess& guess : places_to_try(stated)) {
    Stated there = stated;
    for (StatedSpace& space : there.spaces) {
      space.said_terrain = space.said_terrain.value_or(guess.terrain);
      space.said_border = space.said_border.value_or(guess.border);
    }
    try {
      const std::string answer = tell(there);
      if (!places.contains(answer)) answers.push_back(answer);
      places[answer].push_back(any_space(stated, lacks_terrain)
                                   ? place_words(*stated.volume, guess.terrain, guess.border)
                               : guess.border ? "on the border"
                                              : "away from the border");
    } catch (const InputError&) {  // it could not be there
    }
  }
  for (std::string& answer : answers) {
    answer =
        fmt::format("If {} {}, {}", stated.spaces.size() > 1 ? "those spaces are all" : "that is",
                    text::either(places[answer]), answer);
  }
  return text::join(answers, "\n");
}

Known known_of(const Stated& stated, const std::function<Figures(const Guess&)>& solve) {
  std::optional<Known> known;
  Figures first;
  const auto compare = [&](Unstated what, const Figures& other) {
    for (std::size_t at = 0; at < first.size(); ++at) {
      if (!first[at] || !other[at]) {
        known->wanted |= Unstated::totals;
      } else if (std::abs(*first[at] - *other[at]) > 1e-9) {
        known->wanted |= what;
      } else {
        continue;
      }
      known->figures[at].reset();
    }
  };
  std::string refusal;
  for (const Guess& place : places_to_try(stated)) {
    try {
      const Figures figures = solve(place);
      if (!known) known = {first = figures, {}, place};
      compare(any_space(stated, lacks_terrain) ? Unstated::terrain : Unstated::border, figures);
    } catch (const InputError& error) {  // so the space is of another kind
      if (refusal.empty()) refusal = error.what();
    }
  }
  if (!known) throw InputError(refusal);
  for (const auto& [what, guess] : others_to_try(stated, known->guess)) compare(what, solve(guess));
  return *known;
}

std::string note_of_wanted(const Stated& stated, const Known& known, std::string_view topics) {
  constexpr EnumMap<Unstated, const char*, 6> names{"--terrain", "--border", "--population",
                                                    "--support", "--trail",  "--adjacent"};
  std::vector<std::string> flags;
  for (const Unstated what : known.wanted - Unstated::totals) flags.emplace_back(names[what]);
  if (known.wanted.has(Unstated::totals)) {
    if (!stated.total) {
      flags.push_back("--" + text::slug(stated.volume->two_part_margin->total, '-'));
    }
    if (!stated.resources) {
      flags.push_back("--" + text::slug(stated.volume->two_part_margin->resources, '-'));
    }
  }
  return flags.empty() ? "" : fmt::format("Give {} to learn {}.", text::listed(flags), topics);
}

}  // namespace coinsim::insurgency
