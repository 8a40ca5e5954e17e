#include "coinsim/falling_sky/notation/words/pieces.h"

#include <fmt/format.h>

#include "coinsim/text/words.h"

namespace coinsim::falling_sky {
namespace {

using enum Faction;

constexpr std::pair<Tribe, std::string_view> city_names[]{
    {Tribe::carnutes, "cenabum"}, {Tribe::mandubii, "alesia"},  {Tribe::bituriges, "avaricum"},
    {Tribe::aedui, "bibracte"},   {Tribe::sequani, "vesontio"}, {Tribe::arverni, "gergovia"}};

struct NounWords {
  std::string_view one;
  std::string_view many;
  Noun noun;
};

constexpr NounWords nouns[]{{"warband", "warbands", {Kind::hidden}},
                            {"auxilia", "auxilia", {Kind::hidden, romans}},
                            {"legion", "legions", {Kind::legion, romans}},
                            {"leader", "leader", {Kind::leader}},
                            {"successor", "successor", {Kind::leader, {}, true}},
                            {"caesar", "caesar", {Kind::leader, romans}},
                            {"vercingetorix", "vercingetorix", {Kind::leader, arverni}},
                            {"ambiorix", "ambiorix", {Kind::leader, belgae}},
                            {"ally", "allies", {Kind::ally}},
                            {"citadel", "citadels", {Kind::citadel}},
                            {"fort", "forts", {Kind::fort, romans}}};

constexpr std::string_view light_states[]{"scouted", "revealed", "hidden"};

std::string plain_noun(Faction owner, Kind kind, int count) {
  const bool is_light = light_kinds.has(kind);
  const NounWords& words =
      is_light ? nouns[int{owner == romans}]
               : *std::ranges::find(nouns, kind, [](auto& w) { return w.noun.kind; });
  return text::title_case(count == 1 ? words.one : words.many);
}

}  // namespace

std::string_view adjective(Faction faction) {
  return std::array{"Roman", "Arverni", "Aedui", "Belgic", "Germanic"}[index(faction)];
}

std::optional<Faction> faction_named(std::string_view word) {
  for (const Faction faction : all_factions) {
    if (text::same_word(word, name(faction)) || text::same_word(word, adjective(faction))) {
      return faction;
    }
  }
  return text::same_word(word, "german") ? std::optional(germans) : std::nullopt;
}

std::string kind_name(Faction owner, Kind kind, int count, bool whose) {
  if (owner == arverni && kind == Kind::legion) {
    return count == 1 ? "Elite Warband" : "Elite Warbands";
  }
  const bool only_roman = owner == romans && kind != Kind::ally && kind != Kind::leader;
  return (kind < Kind::hidden ? text::title_case(light_states[index(kind)]) + ' ' : "") +
         (whose && !only_roman ? std::string(adjective(owner)) + ' ' : "") +
         plain_noun(owner, kind, count);
}

std::string describe(Faction owner, Forces forces, const State* state, bool whose) {
  std::vector<std::string> parts;
  for (const Kind kind : {Kind::leader, Kind::legion, Kind::hidden, Kind::revealed, Kind::scouted,
                          Kind::fort, Kind::citadel, Kind::ally}) {
    const int count = forces[kind];
    if (count == 0) continue;
    const std::string noun = kind_name(owner, kind, count, whose);
    if (kind == Kind::leader && state != nullptr) {
      const Leader leader = state->leader_name(owner);
      parts.push_back(leader == Leader::successor ? std::string(adjective(owner)) + " Successor"
                                                  : title(leader));
    } else {
      parts.push_back(kind >= Kind::leader && count == 1 ? noun
                                                         : fmt::format("{} {}", count, noun));
    }
  }
  return text::join(parts);
}

std::string describe(PieceSet pieces, int count) {
  const FactionSet owners = those(all_factions, [&](Faction f) { return !!kinds_of(pieces, f); });
  std::vector<std::string> words;
  for (const Piece piece : pieces) {
    const Kind kind =
        light_kinds.has(kind_of(piece)) && pieces.several() ? Kind::hidden : kind_of(piece);
    const std::string noun = kind_name(owner_of(piece), kind, count, owners.size() <= 2);
    if (std::ranges::count(words, noun) == 0) words.push_back(noun);
  }
  return words.size() > 4 ? count == 1 ? "piece" : "pieces" : text::either(words);
}

std::string tribe_name(Tribe tribe) {
  const auto* city =
      std::ranges::find(city_names, tribe, &std::pair<Tribe, std::string_view>::first);
  return city == std::end(city_names)
             ? title(tribe)
             : fmt::format("{} ({})", title(tribe), text::title_case(city->second));
}

std::string tribe_status(const Board& board, Tribe tribe) {
  if (const auto owner = board.owner_of(tribe)) {
    return kind_name(*owner, board.citadels().has(tribe) ? Kind::citadel : Kind::ally, 1, true);
  }
  return board.razed().has(tribe)       ? "Razed"
         : board.gathering().has(tribe) ? "Gathering"
         : board.dispersed().has(tribe) ? "Dispersed"
                                        : "Subdued";
}

std::optional<Tribe> tribe_named(std::string_view word) {
  for (const auto& [tribe, city] : city_names) {
    if (text::same_word(word, city)) return tribe;
  }
  return named<Tribe>(word);
}

std::optional<Noun> noun_named(std::string_view words) {
  const std::string slug = text::slug(words, '-');
  const std::vector<std::string_view> parts = text::words_of(slug, "-");
  const auto* found = std::ranges::find_if(nouns, [&](const NounWords& noun) {
    return !parts.empty() && (parts.back() == noun.one || parts.back() == noun.many);
  });
  if (found == std::end(nouns)) return std::nullopt;
  Noun noun = found->noun;
  for (const std::string_view part : std::span(parts).first(parts.size() - 1)) {
    const auto* state = std::ranges::find(light_states, part);
    const auto owner = faction_named(part);
    if (state != std::end(light_states) && noun.kind == Kind::hidden) {
      noun.kind = static_cast<Kind>(state - light_states);
    } else if (part == "elite" && found == nouns) {
      noun = {Kind::legion, arverni};
    } else if (owner && noun.owner.value_or(*owner) == owner) {
      noun.owner = owner;
    } else {
      return std::nullopt;
    }
  }
  return noun;
}

std::vector<std::string> all_nouns() {
  std::vector<std::string> words{"revealed-warbands", "scouted-warbands", "revealed-auxilia"};
  for (const NounWords& noun : nouns) words.emplace_back(noun.many);
  return words;
}

}  // namespace coinsim::falling_sky
