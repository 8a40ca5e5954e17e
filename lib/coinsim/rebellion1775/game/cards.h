// Internal. The factions' decks: Movement cards, and Events made from a few effects.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "coinsim/io/toml.h"
#include "coinsim/rebellion1775/game/areas.h"

namespace coinsim::rebellion1775 {

enum class CardId : std::uint8_t {};  // its place in its deck
using CardSet = EnumSet<CardId>;
inline constexpr int most_cards = 16;

enum class Phase : std::uint8_t { reinforcement, movement, battle };

struct Unit {
  Side side = Side::british;
  Kind kind = Kind::regulars;
};

enum class Way : std::uint8_t { land, warship, boat };

struct Movement {
  static constexpr int any_number = 255;

  Way way = Way::land;
  int armies = 0;
  int distance = 0;        // by land
  int units = any_number;  // in each Army
};

// Where an Event may act. A `city` is one in which the side could reinforce this turn.
struct Site {
  enum class Type : std::uint8_t { anywhere, friendly, city, coast };

  Type type = Type::anywhere;
  ColonySet colonies = all_colonies;
};

// Events act as far as the stockpile goes.
struct Place {
  Kind kind = Kind::regulars;
  int count = 1;
  Site site;
};
struct Replace {
  Kind enemy = Kind::regulars;
  Kind with = Kind::regulars;
  int count = 1;
  Site site;
};
struct ExtraMovement {
  int armies = 0;
  int distance = 0;
};
// For one battle.
struct ChangedDice {
  Unit unit;
  Die die;
};

struct Card {
  std::string name;  // which its copies share
  Phase phase = Phase::movement;
  std::variant<Movement, Place, Replace, ExtraMovement, ChangedDice> effect;
};

struct Deck {
  std::vector<Card> cards;
  CardSet all;
  CardSet movement;  // the Truce among them
  CardId truce{};

  const Card& operator[](CardId card) const { return cards[index(card)]; }
};

struct Decks : ByFaction<Deck> {
  bool practice = false;  // ours, and not the publisher's
};

// The decks of scenarios/1775-rebellion/practice-decks.toml, which is built into the library.
const Decks& practice_decks();

// Throws InputError, naming the line and key.
Decks read_decks(const io::Toml& file);

// In the order of `Faction`.
std::vector<std::string> faction_names();

}  // namespace coinsim::rebellion1775
