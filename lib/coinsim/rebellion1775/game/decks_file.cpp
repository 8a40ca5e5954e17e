#include <fmt/core.h>

#include "coinsim/rebellion1775/game/cards.h"
#include "coinsim/rebellion1775/tables.h"
#include "coinsim/rebellion1775/truce.h"
#include "coinsim/text/words.h"

namespace coinsim::rebellion1775 {
namespace {

constexpr int decks_format = 1;
constexpr int most_on_a_card = 12;  // Armies, Areas of distance, or units
constexpr int armies_by_water = 2;
constexpr int units_in_a_boat = 3;

constexpr std::string_view practice_decks_text =
#include "scenarios/1775-rebellion/practice-decks.toml.inc"
    ;

enum class CardType : std::uint8_t { movement, truce, warship, boat, place, replace, extra, dice };

CardType type_of(const io::Toml& card) {
  return static_cast<CardType>(
      card.at("type").choice({"movement", "truce", "warship", "boat", "place", "replace",
                              "extra-movement", "changed-dice"}));
}

void allow_keys(const io::Toml& card, std::vector<std::string> keys) {
  keys.insert(keys.end(), {"type", "copies"});
  card.allow_only(keys);
}

int number_or(const io::Toml& card, std::string_view key, int usual) {
  const io::Toml* given = card.find(key);
  return given != nullptr ? given->integer(std::min(usual, 1), most_on_a_card) : usual;
}

// One of these sides' units. Plain `natives` are the first side's.
Unit read_unit(const io::Toml& word, std::initializer_list<Side> among) {
  std::vector<std::string> words;
  std::vector<Unit> units;
  for (const Side side : among) {
    for (const Kind kind : kinds) {
      words.emplace_back(name(side, kind));
      units.push_back({side, kind});
    }
  }
  words.emplace_back("natives");
  units.push_back({*among.begin(), Kind::natives});
  return units[word.choice(words)];
}

Site read_site(const io::Toml& card, Site::Type usual) {
  Site site{usual};
  if (const io::Toml* where = card.find("where")) {
    site.type = static_cast<Site::Type>(where->choice({"anywhere", "friendly", "city", "coast"}));
  }
  if (const io::Toml* colonies = card.find("colonies")) {
    site.colonies = {};
    for (const io::Toml& colony : colonies->items()) {
      site.colonies |=
          static_cast<ColonyId>(colony.choice({colony_names.begin(), colony_names.end()}));
    }
    if (!site.colonies) colonies->fail("names no Colony");
  }
  return site;
}

Phase read_phase(const io::Toml& card) {
  const io::Toml* phase = card.find("phase");
  if (phase == nullptr) return Phase::reinforcement;
  return static_cast<Phase>(phase->choice({"reinforcement", "movement", "battle"}));
}

Card read_card(const io::Toml& card, Side side) {
  const std::string label = text::label(card.key());
  if (label.empty()) card.fail("a card needs a name");
  switch (type_of(card)) {
    case CardType::movement:
    case CardType::truce:
      allow_keys(card, {"armies", "distance"});
      return {label, Phase::movement,
              Movement{Way::land, card.at("armies").integer(1, most_on_a_card),
                       card.at("distance").integer(1, most_on_a_card)}};
    case CardType::warship:
      allow_keys(card, {"armies"});
      return {label, Phase::movement,
              Movement{Way::warship, number_or(card, "armies", armies_by_water)}};
    case CardType::boat:
      allow_keys(card, {"armies", "units"});
      return {label, Phase::movement,
              Movement{Way::boat, number_or(card, "armies", armies_by_water), 0,
                       number_or(card, "units", units_in_a_boat)}};
    case CardType::place:
      allow_keys(card, {"unit", "count", "where", "colonies", "phase"});
      return {label, read_phase(card),
              Place{read_unit(card.at("unit"), {side}).kind, number_or(card, "count", 1),
                    read_site(card, Site::Type::friendly)}};
    case CardType::replace:
      allow_keys(card, {"unit", "with", "count", "where", "colonies", "phase"});
      return {label, read_phase(card),
              Replace{read_unit(card.at("unit"), {enemy_of(side)}).kind,
                      read_unit(card.at("with"), {side}).kind, number_or(card, "count", 1),
                      read_site(card, Site::Type::anywhere)}};
    case CardType::extra: {
      allow_keys(card, {"armies", "distance"});
      const ExtraMovement extra{number_or(card, "armies", 0), number_or(card, "distance", 0)};
      if (extra.armies + extra.distance == 0) card.fail("needs armies or distance");
      return {label, Phase::movement, extra};
    }
    case CardType::dice: break;
  }
  allow_keys(card, {"unit", "die"});
  return {
      label, Phase::battle,
      ChangedDice{read_unit(card.at("unit"), {side, enemy_of(side)}), read_die(card.at("die"))}};
}

Deck read_deck(const io::Toml& table, Side side) {
  Deck deck;
  CardSet truces;
  for (const io::Toml& entry : table.entries()) {
    const Card card = read_card(entry, side);
    for (int copies = number_or(entry, "copies", 1); copies > 0; --copies) {
      if (deck.cards.size() == most_cards) {
        entry.fail(fmt::format("a deck has at most {} cards", most_cards));
      }
      const auto id = static_cast<CardId>(deck.cards.size());
      deck.cards.push_back(card);
      deck.all |= id;
      if (std::holds_alternative<Movement>(card.effect)) deck.movement |= id;
      if (type_of(entry) == CardType::truce) truces |= id;
      if (truces.several()) entry.fail("a deck has only one Truce");
    }
  }
  if (!truces) table.fail("has no Truce");
  if (deck.movement.size() < earliest_end) {
    table.fail(fmt::format("needs at least {} Movement cards, the Truce among them", earliest_end));
  }
  deck.truce = truces.front();
  return deck;
}

}  // namespace

std::vector<std::string> faction_names() {
  std::vector<std::string> names;
  names.reserve(factions.size());
  for (const Faction faction : factions) names.emplace_back(name(faction));
  return names;
}

Decks read_decks(const io::Toml& file) {
  file.check_format(decks_format);
  std::vector<std::string> keys = faction_names();
  keys.insert(keys.end(), {"format", "practice"});
  file.allow_only(keys);
  Decks decks;
  if (const io::Toml* practice = file.find("practice")) decks.practice = practice->yes_no();
  for (const Faction faction : factions) {
    decks[faction] = read_deck(file.at(name(faction)), side_of(faction));
  }
  return decks;
}

const Decks& practice_decks() {
  static const Decks decks =
      read_decks(io::Toml::parse(practice_decks_text, "practice-decks.toml"));
  return decks;
}

}  // namespace coinsim::rebellion1775
