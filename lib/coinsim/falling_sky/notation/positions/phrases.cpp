// What a Region holds, as people type it.
#include "coinsim/falling_sky/notation/positions/keys.h"
#include "coinsim/record/notation.h"
#include "coinsim/text/ascii.h"
#include "coinsim/text/tidy.h"

namespace coinsim::falling_sky {
namespace {

constexpr std::string_view marker_words[]{"dispersed", "gathering", "razed", "subdued"};

std::optional<std::size_t> marker_named(std::string_view word) {
  const auto* found =
      std::ranges::find_if(marker_words, [=](auto known) { return text::same_word(known, word); });
  return found == std::end(marker_words) ? std::nullopt : std::optional(found - marker_words);
}

void mark(State& state, Tribe tribe, std::size_t marker) {
  marker + 1 == std::size(marker_words) ? state.subdue(tribe)
                                        : state.disperse(tribe, static_cast<Board::Marker>(marker));
}

void place_ally(State& state, Tribe tribe, Faction owner, Kind kind) {
  if (force_pool[owner][kind] == 0 || (kind == Kind::citadel && !cities.has(tribe))) {
    throw InputError("1.4.2: a Citadel is Gallic, and stands at a City");
  }
  state.ally(tribe, owner, kind);
}

// A piece with no faction in its words is of the faction before it.
class ContentsReader {
 public:
  ContentsReader(State& state, Region region) : state_(state), region_(region) {}

  void read(std::string_view phrase) {
    record::Words words(phrase);
    if (words.skip("devastated")) {
      state_.devastated |= region_;
    } else if (!words.skip("empty")) {
      const std::vector<std::string_view> all = text::words_of(phrase, " \t");
      const auto marker = marker_named(all.back());
      if (marker) mark(state_, read_tribe(words), *marker);
      marker ? void(words.take("")) : read_pieces(words);
    }
    if (!words.empty()) {
      throw InputError(
          fmt::format("{} has no place in {}", text::quote(words.peek()), text::quote(phrase)));
    }
  }

 private:
  Tribe read_tribe(record::Words& words) {
    const Tribe tribe =
        words.name("Tribe", tribe_named, [&] { return names_of(state_.tribes_in(region_)); });
    if (tribe == Tribe::colony && !state_.colony()) state_.found_colony(region_);
    if (!state_.tribes_in(region_).has(tribe)) {
      throw InputError(fmt::format("1.3.2: the {} are in the {} Region", title(tribe),
                                   title(state_.region_of(tribe))));
    }
    if (!state_.subdued().has(tribe)) {
      throw InputError(fmt::format("1.4.2: the {} are given twice", title(tribe)));
    }
    return tribe;
  }

  Tribe tribe_for(record::Words& words, Kind kind) {
    if (words.skip("at")) return read_tribe(words);
    const TribeSet open = state_.tribes_in(region_) & state_.subdued() &
                          (kind == Kind::citadel ? cities : tribes_open_to(*owner_));
    if (open.size() == 1) return open.front();
    throw InputError(open ? fmt::format("say which Tribe, as in \"ally at {}\"", name(open.front()))
                          : "1.4.2: no Tribe there has room for that piece");
  }

  void read_pieces(record::Words& words) {
    const auto spelt = text::spelt_count(text::slug(words.peek()));
    const int count = text::to_number(words.peek()) ? words.number(0, 35)
                      : spelt                       ? (words.take(""), *spelt)
                                                    : 1;
    const Noun noun = words.name("piece", noun_named, all_nouns);
    const bool is_warband = light_kinds.has(noun.kind) && !noun.owner;
    if (noun.owner) owner_ = noun.owner;
    if (!owner_ || (is_warband && owner_ == Faction::romans)) {
      throw InputError("say whose the pieces are, as in \"3 belgic warbands\"");
    }
    const Kind pool = light_kinds.has(noun.kind) ? Kind::hidden : noun.kind;
    if (force_pool[*owner_][pool] == 0 ||
        (noun.kind == Kind::scouted && owner_ == Faction::romans)) {
      throw InputError(
          fmt::format("1.4: the {} have no {}", title(*owner_), kind_name(*owner_, noun.kind, 2)));
    }
    if (count > 1 && noun.kind >= Kind::leader) {
      throw InputError(
          "1.4.2: give each Leader, Fort, Ally and Citadel by itself, and an Ally with its Tribe");
    }
    if (count == 0) return;
    if (tribal_kinds.has(noun.kind)) {
      return place_ally(state_, tribe_for(words, noun.kind), *owner_, noun.kind);
    }
    if (noun.kind == Kind::leader) {
      put_leader(state_, *owner_, region_);
      state_.successors =
          noun.is_successor ? state_.successors | *owner_ : state_.successors - *owner_;
      return;
    }
    const Forces there = state_.at(region_, *owner_);
    if (there[noun.kind] > 0) {
      throw InputError(fmt::format("{} are counted twice", kind_name(*owner_, noun.kind, 2, true)));
    }
    state_.set(region_, *owner_, there + Forces(noun.kind, count));
  }

  State& state_;
  Region region_;
  std::optional<Faction> owner_;
};

}  // namespace

std::string contents_text(const State& state, Region region) {
  std::vector<std::string> phrases;
  for (const Faction faction : state.factions_in(region)) {
    const Forces forces = state.at(region, faction).only(all_kinds - tribal_kinds);
    if (forces) phrases.push_back(describe(faction, forces, &state, true));
    for (const Tribe tribe : state.tribes_in(region) & state.allied(faction)) {
      phrases.push_back(fmt::format("{} at {}", tribe_status(state, tribe), name(tribe)));
    }
  }
  for (const Tribe tribe :
       state.tribes_in(region) & (state.dispersed() | (state.subdued() & Tribe::colony))) {
    phrases.push_back(fmt::format("{} {}", name(tribe), tribe_status(state, tribe)));
  }
  if (state.devastated.has(region)) phrases.emplace_back("devastated");
  std::string contents = phrases.empty() ? "empty" : text::join(phrases);
  std::ranges::transform(contents, contents.begin(), text::lower);
  return contents;
}

void clear_region(State& state, Region region) {
  for (const Tribe tribe : state.tribes_in(region)) state.subdue(tribe);
  for (const Faction faction : all_factions) state.set(region, faction, {});
  state.devastated -= region;
}

void read_contents(State& state, Region region, std::string_view contents) {
  clear_region(state, region);
  ContentsReader reader(state, region);
  const std::string tidied = text::tidy(contents);
  for (const std::string_view phrase : text::words_of(tidied, ",;+&\n")) reader.read(phrase);
}

void read_tribe(State& state, Tribe tribe, std::string_view status) {
  if (tribe == Tribe::colony && !state.colony()) {
    throw InputError("the Colony is not on the map; name it in its Region");
  }
  if (const auto marker = marker_named(status)) return mark(state, tribe, *marker);
  const auto noun =
      faction_named(status) ? Noun{Kind::ally, faction_named(status)} : noun_named(status);
  if (!noun || !noun->owner || !tribal_kinds.has(noun->kind)) {
    throw InputError(
        "write subdued, dispersed, gathering or razed, or a piece such as \"roman ally\" or "
        "\"arverni citadel\"");
  }
  place_ally(state, tribe, *noun->owner, noun->kind);
}

void put_leader(State& state, Faction faction, std::optional<Region> region) {
  for (const Region from : state.leader(faction)) {
    state.set(from, faction, state.at(from, faction) - Kind::leader);
  }
  if (region) state.set(*region, faction, state.at(*region, faction) + Kind::leader);
}

}  // namespace coinsim::falling_sky
