// Internal. The factions' decks: Movement cards, and Events made from a few effects.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "coinsim/io/toml.h"
#include "coinsim/rebellion1775/game/board.h"

namespace coinsim::rebellion1775 {

enum class CardId : std::uint8_t {};  // its place in its deck
using CardSet = EnumSet<CardId>;
inline constexpr int most_cards = 16;

enum class Phase : std::uint8_t { reinforcement, movement, battle };

enum class Way : std::uint8_t { land, warship, boat };

struct Movement {
  static constexpr int any_number = 255;

  Way way = Way::land;
  int armies = 0;
  int distance = 0;        // by land
  int units = any_number;  // in each Army
  bool through_enemies = false;
};

// Events that act in one Area, and as far as the stockpile goes.
struct Place {
  Army units{};
  Site site;
};
// All the side's fled units of a kind. Fled Natives belong to neither side (p. 13).
struct ReturnFled {
  Kind kind = Kind::natives;
  Site site;
};
struct Replace {
  Kind enemy = Kind::regulars;
  Kind with = Kind::regulars;
  int count = 1;
  Site site;
};
// Frees the units of the Area's Colony, which must be controlled and have a unit of the faction.
struct Rearrange {};

// Acts in every Area of its site.
struct MakeFlee {
  enum class Share : std::uint8_t { half, all_but_one, all };

  Kind enemy = Kind::militia;
  Share share = Share::half;
  Site site;

  constexpr int of(int units) const {
    if (share == Share::half) return (units + 1) / 2;
    return share == Share::all ? units : std::max(units - 1, 0);
  }
};

struct ExtraMovement {
  int armies = 0;
  int distance = 0;
  bool through_enemies = false;
  EnumSet<Way> not_with;
};

// Battle Events, which hold for all of the turn's battles (p. 12).
struct ChangedDice {
  Unit unit;
  Die die;
};
// The attacker first rolls all its dice, and only Hits count.
struct FreeRoll {};
// An enemy that rolls a Flee goes to its stockpile, and a unit of the side joins the battle.
struct ReplaceFleeing {
  Kind enemy = Kind::militia;
  Kind with = Kind::militia;
};
// An Army that wins may move on.
struct Advance {
  int distance = 1;
};

using Effect = std::variant<Movement, Place, ReturnFled, Replace, Rearrange, MakeFlee,
                            ExtraMovement, ChangedDice, FreeRoll, ReplaceFleeing, Advance>;

struct Card {
  std::string name;  // which its copies share
  Phase phase = Phase::movement;
  Effect effect;

  template <class... Effects>
  bool is() const {
    return (std::holds_alternative<Effects>(effect) || ...);
  }
  bool needs_area() const { return is<Place, ReturnFled, Replace, Rearrange>(); }
};

struct Deck {
  std::vector<Card> cards;
  CardSet all;
  CardSet movement;  // the Truce among them
  CardSet truce;     // one card, or none where the scenario has a last round

  const Card& operator[](CardId card) const { return cards[index(card)]; }
  // Each once, in the deck's order.
  std::vector<std::string> names() const;
};

struct Decks : ByFaction<Deck> {
  bool practice = false;  // ours, and not the publisher's
};

// These give the decks for the board's scenario, and throw InputError, naming the line and key.

// The decks of scenarios/1775-rebellion/practice-decks.toml, which is built into the library.
Decks practice_decks(const Board& board);

// The practice decks of the first release, whose cards a stored position may name.
Decks first_practice_decks(const Board& board);

Decks read_decks(const io::Toml& file, const Board& board);

// In the order of `Faction`.
std::vector<std::string> faction_names();

}  // namespace coinsim::rebellion1775
