#include "coinsim/insurgency/queries/operation_input.h"

#include <fmt/core.h>

#include <algorithm>

#include "coinsim/error.h"
#include "coinsim/text/words.h"

namespace coinsim::insurgency {
namespace {

bool has(const Volume& volume, Faction faction) {
  return std::ranges::any_of(
      volume.kinds, [=](const Volume::KnownKind& known) { return known.kind.faction == faction; });
}

Space space_of(const OperationInput& in) {
  Space space = in;
  const auto add = [&](Faction owner, Type type, int count, const char* field) {
    const bool exists =
        std::ranges::count(in.volume->kinds, Kind{owner, type}, &Volume::KnownKind::kind) > 0;
    if (count > 0 && !exists) {
      throw InputError(fmt::format("{}: the {} has none (1.4)", field, name(owner)));
    }
    space.pieces[{owner, type}] += count;
  };
  const Faction owner = in.faction == Faction::government && has(*in.volume, Faction::french)
                            ? Faction::french
                            : in.faction;
  add(owner, Type::underground, in.guerrillas, "guerrillas");
  add(owner, Type::troops, in.troops, "troops");
  add(owner, Type::police, in.police, "police");
  if (in.first_kind) space.first = in.volume->kinds[*in.first_kind].kind;
  space.with_troops |= in.faction == Faction::nva && in.troops > 0 &&
                       space.pieces.count(in.faction, guerrillas) == 0;
  return space;
}

// Such as "guerrillas=3 us_troops=2 ambush=yes". All else is as in an empty space.
Space other_space(const OperationInput& in, const std::string& settings) try {
  std::any other = OperationInput{.volume = in.volume, .faction = in.faction};
  std::vector<std::string> names(in.space_fields->size());
  std::ranges::transform(*in.space_fields, names.begin(), &query::Field::name);
  for (const std::string_view setting : text::words_of(settings, " ,;")) {
    const auto parts = text::split(setting, "=");
    const auto field =
        std::ranges::find(*in.space_fields, text::slug(parts.front()), &query::Field::name);
    if (parts.size() != 2) throw InputError(text::quote(setting) + " is not NAME=VALUE");
    if (field == in.space_fields->end()) {
      throw InputError(text::quote(parts.front()) + " is nothing in a space" +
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
  for (const auto& [word, terrain] : volume.terrains) terrains.emplace_back(word, terrain);
  q.choice("terrain", &In::terrain, terrains, "the kind of space");
  q.integer("population", &In::population, 0, 9,
            "for what a change of Control or Support does to the margins");
  if (lake) {
    q.integer("support", &In::support, -2, 2,
              "its level, from -2 for Active Opposition to 2 for Active Support");
  }
  q.choice(
      "first", &In::first_kind, kinds,
      "the piece to remove wherever there is a choice; by default a Base, and then as listed here");
  if (activities.has(Activity::attack)) {
    q.yes_no("ambush", &In::ambush, "an Ambush, in place of the roll");
    if (lake) {
      q.yes_no("with_troops", &In::with_troops,
               "NVA Troops Attack in place of Guerrillas, as they do if there are none");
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
    q.yes_no("border", &In::border, "a Border Sector, where Police count");
  }
  if (has(volume, Faction::cartels)) {
    q.integer("shipments", &In::shipments, 0, 4, "that Guerrillas hold there");
  }
}

}  // namespace

Operation OperationInput::operation() const {
  Operation whole{faction, std::vector(spaces, space_of(*this)), capabilities};
  for (const std::string& settings : also) whole.spaces.push_back(other_space(*this, settings));
  return whole;
}

Outcomes OperationInput::outcomes(Activity activity) const {
  if (activity != Activity::air_strike) {
    return (activity == Activity::attack ? insurgency::attack : insurgency::assault)(*volume,
                                                                                     operation());
  }
  fire_in_the_lake::AirStrike whole = strike;
  whole.spaces = operation().spaces;
  whole.capabilities = capabilities;
  return fire_in_the_lake::air_strike(whole);
}

FactionSet enemies_of(const Volume& volume, Faction faction) {
  if (volume.assaulters.has(faction)) {
    return all_factions - volume.assaulters - Faction::french - Faction::algerian;
  }
  return all_factions - faction -
         (faction == Faction::nva || faction == Faction::vc ? volume.attackers : FactionSet{});
}

DeclareOperation declare_operation(const char* name, const char* summary, const Volume& volume,
                                   ActivitySet activities) {
  const FactionSet factions =
      (activities.has(Activity::attack) ? volume.attackers : FactionSet{}) |
      (activities.has(Activity::assault) ? volume.assaulters : FactionSet{});
  OperationInput blank{.volume = &volume,
                       .faction = activities.has(Activity::attack) ? volume.attackers.front()
                                                                   : volume.assaulters.front()};
  if (volume.attackers.has(Faction::vc) && activities.has(Activity::attack)) {
    blank.faction = Faction::vc;
  }
  DeclareOperation fields_only("", "", blank);
  declare_space(fields_only, volume, activities);
  blank.space_fields =
      std::make_shared<const std::vector<query::Field>>(query::Query(fields_only).fields);

  DeclareOperation q(name, summary, blank);
  std::vector<query::Word> words;
  for (const Faction faction : factions) words.emplace_back(insurgency::name(faction), faction);
  if (factions) q.choice("faction", &OperationInput::faction, words, "who acts");
  declare_space(q, volume, activities);
  q.parsed(
      "capabilities", &OperationInput::capabilities,
      [&volume](const std::string& list) { return series::read_capabilities(list, volume.cards); },
      volume.cards.empty() ? "none are known for this volume"
                           : "Capabilities and Momentum in play, such as 9-shaded, with + between");
  q.integer("spaces", &OperationInput::spaces, 1, 6, "so many spaces that are all like this one");
  q.strings("also", &OperationInput::also,
            "another space, by the flags above, as in \"guerrillas=3 terrain=city\"");
  q.note([](const OperationInput& in) { return "Exact. " + std::string(in.volume->rulings); });
  q.note([](const OperationInput& in) {
    if (in.capabilities.empty()) return std::string();
    return fmt::format(
        "Known only at second hand: {}. One that is good in only some spaces is used in the first.",
        text::join(titles_of(in.capabilities, in.volume->cards)));
  });
  return q;
}

}  // namespace coinsim::insurgency
