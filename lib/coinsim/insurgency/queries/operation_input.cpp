#include "coinsim/insurgency/queries/operation_input.h"

#include <fmt/format.h>

#include <algorithm>

#include "coinsim/error.h"
#include "coinsim/text/words.h"

namespace coinsim::insurgency {
namespace {

bool has(const Volume& volume, Faction faction) {
  return std::ranges::any_of(
      volume.kinds, [=](const Volume::KnownKind& known) { return known.kind.faction == faction; });
}

bool has(const Volume& volume, Kind kind) {
  return std::ranges::count(volume.kinds, kind, &Volume::KnownKind::kind) > 0;
}

Kind first_kind(const Volume& volume, FactionSet factions, TypeSet types) {
  return std::ranges::find_if(volume.kinds,
                              [=](const auto& known) {
                                return Term{factions, types}.fits(known.kind);
                              })
      ->kind;
}

struct OwnFlag {
  const char* name;
  Type type;
  std::optional<int> SpaceInput::*count;
};
constexpr OwnFlag own_flags[]{{"guerrillas", Type::underground, &SpaceInput::guerrillas},
                              {"troops", Type::troops, &SpaceInput::troops},
                              {"police", Type::police, &SpaceInput::police}};

// The one that the words name, or else the first that has such pieces as were given.
Faction acting_faction(const OperationInput& in, FactionSet actors, bool may_have_none) {
  const Volume& volume = *in.rest.volume;
  if (in.said_faction) return *in.said_faction;
  const auto could_own = [&](Faction faction, const Term& term) {
    const FactionSet whose = faction == Faction::government
                                 ? FactionSet{faction, Faction::french, Faction::algerian}
                                 : faction;
    return std::ranges::any_of(volume.kinds, [&](const auto& known) {
      return term.fits(known.kind) && whose.has(known.kind.faction);
    });
  };
  Terms own = in.acting;
  for (const OwnFlag& flag : own_flags) {
    if (in.*flag.count > 0) own.push_back({all_factions, flag.type});
  }
  std::vector<Faction> order{in.rest.faction};
  for (const Faction faction : actors) order.push_back(faction);
  for (const Faction faction : order) {
    const auto is_its = [&](const Term& term) { return could_own(faction, term); };
    if (own.empty() ? may_have_none || in.pieces.count(faction) > 0
                    : std::ranges::all_of(own, is_its)) {
      return faction;
    }
  }
  for (const Faction faction : order) {
    if (!own.empty() && could_own(faction, own.front())) return faction;
  }
  return in.rest.faction;
}

// The pieces in words. A flag that counts one kind of them is then set again, and wins.
void place_words(OperationInput& in) {
  const Volume& volume = *in.rest.volume;
  const Faction owner = owner_of_cubes(volume, in.rest.faction);
  const bool face_matters = in.rest.activity != Activity::attack;
  const Pieces with = pieces_of(in.acting, volume, {in.rest.faction, owner}, face_matters);
  const Pieces against = pieces_of(in.against, volume, in.rest.enemies(), face_matters);
  for (const auto& known : volume.kinds) {
    in.pieces[known.kind] = std::min(99, with[known.kind] + against[known.kind]);
  }
  for (const OwnFlag& flag : own_flags) {
    if (in.*flag.count) in.pieces[{owner, flag.type}] = 0;
  }
}

StatedSpace space_of(const OperationInput& in) {
  const Volume& volume = *in.rest.volume;
  StatedSpace space = in;
  for (const OwnFlag& flag : own_flags) {
    const Kind kind{owner_of_cubes(volume, in.rest.faction), flag.type};
    const int count = (in.*flag.count).value_or(0);
    if (count > 0 && !has(volume, kind)) {
      throw InputError(
          fmt::format("{}: the {} faction has none (1.4)", flag.name, title(kind.faction)));
    }
    space.pieces[kind] += count;
  }
  if (in.first_kind) space.first = volume.kinds[*in.first_kind].kind;
  if (!in.adjacent_terms.empty()) {
    space.adjacent = pieces_of(in.adjacent_terms, volume, in.rest.enemies(), false);
  }
  return space;
}

// Such as "3 guerrillas, 2 us troops, ambush=yes". All else is as in an empty space.
StatedSpace other_space(const OperationInput& in, const std::string& words) try {
  std::string pieces;
  std::vector<std::string_view> settings;
  for (const std::string_view phrase : text::words_of(words, ",;")) {
    for (const std::string_view word : text::words_of(phrase, " ")) {
      word.find('=') == std::string_view::npos ? void(pieces.append(word) += ' ')
                                               : settings.push_back(word);
    }
    pieces += ',';
  }
  OperationInput typed{.rest = in.rest, .acting = read_terms(pieces, *in.rest.volume)};
  place_words(typed);
  std::any other = std::move(typed);
  std::vector<std::string> names(in.space_fields->size());
  std::ranges::transform(*in.space_fields, names.begin(), &query::Field::name);
  for (const std::string_view setting : settings) {
    const auto parts = text::split(setting, "=");
    const auto field =
        std::ranges::find(*in.space_fields, text::slug(parts.front()), &query::Field::name);
    if (parts.size() != 2) throw InputError(text::quote(setting) + " is not NAME=VALUE");
    if (field == in.space_fields->end()) {
      throw InputError(text::quote(parts.front()) + " is not something that a space has" +
                       text::suggest(parts.front(), names));
    }
    field->set(other, field->read(parts.back()).typed);
  }
  return space_of(std::any_cast<const OperationInput&>(other));
} catch (const InputError& error) {
  throw InputError(std::string("also: ") + error.what());
}

void declare_space(DeclareOperation& q, const Volume& volume, ActivitySet activities) {
  using In = OperationInput;
  const bool lake = has(volume, Faction::nva);
  if (activities.has(Activity::attack)) {
    q.integer("guerrillas", &In::guerrillas, 0, 40,
              "the attacker's own, at least one of them Underground");
  }
  if (activities.has(Activity::assault) || (lake && activities.has(Activity::attack))) {
    q.integer("troops", &In::troops, 0, 60,
              has(volume, Faction::french) ? "French Troops" : "the acting faction's own");
  }
  if (activities.has(Activity::assault)) {
    q.integer("police", &In::police, 0, 60,
              has(volume, Faction::french) ? "French Police" : "the acting faction's own");
  }
  std::vector<query::Word> kinds;
  for (const auto& [kind, word, most] : volume.kinds) {
    kinds.emplace_back(word);
    q.integer(
        std::string(word), [of = kind](In & in) -> auto& { return in.pieces[of]; }, 0, most,
        guerrillas.has(kind.type) ? "Guerrillas in the space" : "in the space");
  }
  std::vector<query::Word> terrains;
  for (const auto& named : volume.terrains) terrains.emplace_back(named.name, named.terrain);
  q.choice("terrain", &In::said_terrain, terrains, "the kind of space");
  q.integer("population", &In::said_population, 0, 9,
            "for what a change of Control or Support does to the margins");
  if (lake) {
    q.integer("support", &In::said_support, -2, 2,
              "its level, from -2 for Active Opposition to 2 for Active Support");
  }
  q.choice("first", &In::first_kind, kinds,
           "the piece to remove wherever there is a choice; by default a Base if one can be "
           "reached, and then as listed here");
  if (activities.has(Activity::attack)) {
    q.yes_no("ambush", &In::ambush, "an Ambush, in place of the roll");
    if (lake) {
      q.yes_no("with_troops", &In::said_with_troops,
               "NVA Troops Attack in place of Guerrillas; by default whichever removes more");
      q.parsed(
           "adjacent", &In::adjacent_terms,
           [&volume](const std::string& list) { return read_terms(list, volume); },
           "for an Ambush from a LoC, all the pieces in the adjacent space that it hits")
          .whole();
    }
  }
  if (!activities.has(Activity::assault)) return;
  q.yes_no("sweep", &In::sweep, "the same pieces have first Swept the space");
  if (volume.assaulters.several()) {
    q.yes_no(
        "with_ally", &In::with_ally,
        lake ? "the ARVN follow up the US Assault" : "the Government's cubes join the Coalition's");
  }
  if (has(volume, Faction::fln)) {
    q.yes_no("border", &In::said_border, "a Border Sector, where Police count");
  }
  if (has(volume, Faction::cartels)) {
    q.integer("shipments", &In::shipments, 0, 4, "that Guerrillas hold there");
  }
}

std::string rulings_on(const Stated& stated) {
  std::vector<std::string> rulings;
  const Operation operation = stated.operation();
  for (const Volume::Ruling& ruling : stated.volume->rulings) {
    const auto bears = [&](const Space& space) { return ruling.bears_on(operation, space); };
    if (stated.activity != Activity::air_strike && std::ranges::any_of(operation.spaces, bears)) {
      rulings.emplace_back(ruling.words);
    }
  }
  return text::join(rulings, " ");
}

}  // namespace

Stated OperationInput::stated() const {
  Stated whole = rest;
  whole.spaces.assign(spaces, space_of(*this));
  for (const std::string& words : also) whole.spaces.push_back(other_space(*this, words));
  return whole;
}

Faction owner_of_cubes(const Volume& volume, Faction acting) {
  return acting == Faction::government && has(volume, Faction::french) ? Faction::french : acting;
}

DeclareOperation declare_operation(const char* name, const char* summary, const Volume& volume,
                                   ActivitySet activities) {
  using In = OperationInput;
  const FactionSet actors = (activities.has(Activity::attack) ? volume.attackers : FactionSet{}) |
                            (activities.has(Activity::assault) ? volume.assaulters : FactionSet{});
  const Faction usual = !activities.has(Activity::attack)   ? volume.assaulters.front()
                        : volume.attackers.has(Faction::vc) ? Faction::vc
                                                            : volume.attackers.front();
  In blank{.rest = {&volume, activities.front(), usual}};
  DeclareOperation fields_only("", "", blank);
  declare_space(fields_only, volume, activities);
  blank.space_fields =
      std::make_shared<const std::vector<query::Field>>(query::Query(fields_only).fields);

  DeclareOperation q(name, summary, blank);
  const auto read = [&volume](const std::string& list) { return read_terms(list, volume); };
  q.parsed("acting", &In::acting, read, "the pieces of the side that acts, in words")
      .whole()
      .positional();
  q.parsed("against", &In::against, read, "the enemy pieces, in words").whole().positional();
  if (actors) {
    std::vector<query::Word> words;
    for (const Faction faction : actors) words.emplace_back(insurgency::name(faction), faction);
    q.choice("faction", &In::said_faction, words, "who acts; by default, as its pieces tell");
    q.result(
        "faction", [](const OperationAnswer& a) { return insurgency::name(a.stated.faction); },
        "who acts");
  }
  declare_space(q, volume, activities);
  q.parsed(
      "capabilities", [](In & in) -> auto& { return in.rest.capabilities; },
      [&volume](const std::string& list) { return series::read_capabilities(list, volume.cards); },
      volume.cards.empty() ? "none are known for this volume"
                           : "Capabilities and Momentum in play, such as 9-shaded, with + between");
  q.integer("spaces", &In::spaces, 1, 6, "so many spaces that are all like this one");
  q.strings("also", &In::also,
            R"(another space, in words or by the flags above, as in "3 guerrillas, terrain=city")");
  q.prepare([=](In& in) {
    in.rest.faction = acting_faction(in, actors, activities.several());
    if (activities.several() && !in.rest.volume->attackers.has(in.rest.faction)) {
      in.rest.activity = Activity::assault;
    }
    place_words(in);
  });
  q.note([](const In& in) { return rulings_on(in.stated()); });
  q.note([](const In& in) {
    return in.rest.capabilities.empty() ? ""
                                        : "What the cards do is taken from players' "
                                          "transcriptions, so check it against yours.";
  });
  return q;
}

std::string flag_for(const Volume& volume, FactionSet factions, TypeSet types) {
  const auto known = std::ranges::find(volume.kinds, first_kind(volume, factions, types),
                                       &Volume::KnownKind::kind);
  return "--" + text::slug(known->name, '-');
}

std::string words_for(const Volume& volume, FactionSet factions, TypeSet types, int count) {
  Pieces pieces;
  pieces[first_kind(volume, factions, types)] = count;
  return text::slug(describe(pieces, volume), ' ');
}

}  // namespace coinsim::insurgency
