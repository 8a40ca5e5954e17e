#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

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
constexpr std::string_view first_practice_decks_text =
#include "scenarios/1775-rebellion/first-practice-decks.toml.inc"
    ;

enum class CardType : std::uint8_t {
  movement,
  truce,
  warship,
  boat,
  place,
  return_fled,
  replace,
  rearrange,
  make_flee,
  extra_movement,
  changed_dice,
  free_roll,
  replace_fleeing,
  advance
};

CardType type_of(const io::Toml& card) {
  return static_cast<CardType>(card.at("type").choice(
      {"movement", "truce", "warship", "boat", "place", "return-fled", "replace", "rearrange",
       "make-flee", "extra-movement", "changed-dice", "free-roll", "replace-fleeing", "advance"}));
}

int number_or(const io::Toml& card, std::string_view key, int usual) {
  return integer_or(card, key, usual, std::min(usual, 1), most_on_a_card);
}

// The names of these sides' units. Plain `natives` are the first side's.
std::pair<std::vector<std::string>, std::vector<Unit>> unit_words(
    std::initializer_list<Side> among) {
  std::vector<std::string> words{"natives"};
  std::vector<Unit> units{{*among.begin(), Kind::natives}};
  for (const Side side : among) {
    for (const Kind kind : kinds) {
      words.emplace_back(name(side, kind));
      units.push_back({side, kind});
    }
  }
  return {words, units};
}

Unit read_unit(const io::Toml& word, std::initializer_list<Side> among) {
  const auto [words, units] = unit_words(among);
  return units[word.choice(words)];
}

class CardReader {
 public:
  CardReader(const io::Toml& card, Side side, const Board& board, bool practice)
      : card_(card), side_(side), board_(board), practice_(practice) {}

  Card read() const {
    Card card{.name = text::label(card_.key()), .effect = effect()};
    if (card.name.empty()) card_.fail("a card needs a name");
    if (card.is<ChangedDice, FreeRoll, ReplaceFleeing, Advance>()) {
      card.phase = Phase::battle;
    } else if (const io::Toml* phase = card_.find("phase")) {
      card.phase = static_cast<Phase>(phase->choice({"reinforcement", "movement", "battle"}));
    } else if (!card.is<Movement, ExtraMovement>()) {
      card.phase = Phase::reinforcement;
    }
    return card;
  }

 private:
  using Keys = std::vector<std::string>;

  static Keys with_common(Keys keys) {
    keys.insert(keys.end(), {"type", "copies", "standard"});
    return keys;
  }
  void allow(Keys keys) const { card_.allow_only(with_common(std::move(keys))); }

  // The practice decks go with any board, which may lack an Area that they name.
  Site site(Site::Type usual, Keys keys) const {
    keys.emplace_back("phase");
    return read_site(card_, usual, board_, with_common(std::move(keys)), practice_);
  }
  Kind own(std::string_view key) const { return read_unit(card_.at(key), {side_}).kind; }
  Kind enemy() const { return read_unit(card_.at("unit"), {enemy_of(side_)}).kind; }

  Place place() const {
    const io::Toml* table = card_.find("units");
    if (table == nullptr) {
      const Site where = site(Site::Type::friendly, {"unit", "count", "units"});
      return {army_of(own("unit"), number_or(card_, "count", 1)), where};
    }
    Place place{.site = site(Site::Type::friendly, {"units"})};
    const auto [words, units] = unit_words({side_});
    table->allow_only(words);
    for (std::size_t i = 0; i < words.size(); ++i) {
      place.units[units[i].kind] += number_or(*table, words[i], 0);
    }
    if (units_in(place.units) == 0) table->fail("has no units");
    return place;
  }

  ExtraMovement extra_movement() const {
    allow({"armies", "distance", "through_enemies", "not_with"});
    ExtraMovement extra{number_or(card_, "armies", 0), number_or(card_, "distance", 0),
                        yes_no_or(card_, "through_enemies", false)};
    if (extra.armies + extra.distance == 0 && !extra.through_enemies) {
      card_.fail("needs armies, distance or through_enemies");
    }
    for (const io::Toml& item : items_of(card_, "not_with")) {
      extra.not_with |= item.choice({"warship", "boat"}) == 0 ? Way::warship : Way::boat;
    }
    return extra;
  }

  Effect effect() const {
    switch (type_of(card_)) {
      case CardType::movement:
      case CardType::truce:
        allow({"armies", "distance"});
        return Movement{Way::land, card_.at("armies").integer(1, most_on_a_card),
                        card_.at("distance").integer(1, most_on_a_card)};
      case CardType::warship:
        allow({"armies"});
        return Movement{Way::warship, number_or(card_, "armies", armies_by_water)};
      case CardType::boat:
        allow({"armies", "units"});
        return Movement{Way::boat, number_or(card_, "armies", armies_by_water), 0,
                        number_or(card_, "units", units_in_a_boat)};
      case CardType::place: return place();
      case CardType::return_fled: {
        const Site where = site(Site::Type::friendly, {"unit"});
        return ReturnFled{own("unit"), where};
      }
      case CardType::replace: {
        const Site where = site(Site::Type::anywhere, {"unit", "with", "count"});
        return Replace{enemy(), own("with"), number_or(card_, "count", 1), where};
      }
      case CardType::rearrange: allow({"phase"}); return Rearrange{};
      case CardType::make_flee: {
        const Site where = site(Site::Type::anywhere, {"unit", "share"});
        const int share = card_.at("share").choice({"half", "all-but-one", "all"});
        return MakeFlee{enemy(), static_cast<MakeFlee::Share>(share), where};
      }
      case CardType::extra_movement: return extra_movement();
      case CardType::changed_dice:
        allow({"unit", "die"});
        return ChangedDice{read_unit(card_.at("unit"), {side_, enemy_of(side_)}),
                           read_die(card_.at("die"))};
      case CardType::free_roll: allow({}); return FreeRoll{};
      case CardType::replace_fleeing:
        allow({"unit", "with"});
        return ReplaceFleeing{enemy(), own("with")};
      case CardType::advance: break;
    }
    allow({"distance"});
    return Advance{number_or(card_, "distance", 1)};
  }

  const io::Toml& card_;
  Side side_;
  const Board& board_;
  bool practice_;
};

// How many copies of each of the table's cards are in the deck. `list` is a scenario's, or null.
std::vector<int> copies_used(const io::Toml& table, const io::Toml* list) {
  std::vector<std::string> names;
  std::vector<int> copies;
  std::vector<int> used;
  for (const io::Toml& entry : table.entries()) {
    names.push_back(text::label(entry.key()));
    copies.push_back(number_or(entry, "copies", 1));
    used.push_back(yes_no_or(entry, "standard", true) && list == nullptr ? copies.back() : 0);
  }
  if (list == nullptr) return used;
  for (const io::Toml& item : list->items()) {
    const int card = item.choice(names);
    if (++used[card] > copies[card]) {
      item.fail("the deck has no more copies of " + text::quote(names[card]));
    }
  }
  return used;
}

Deck read_deck(const io::Toml& table, const io::Toml* list, Side side, const Board& board,
               bool practice) {
  Deck deck;
  const std::vector<int> used = copies_used(table, list);
  for (std::size_t i = 0; i < used.size(); ++i) {
    const io::Toml& entry = table.entries()[i];
    const Card card = CardReader(entry, side, board, practice).read();
    for (int copy = 0; copy < used[i]; ++copy) {
      if (deck.cards.size() == most_cards) {
        entry.fail(fmt::format("a deck has at most {} cards", most_cards));
      }
      const auto id = static_cast<CardId>(deck.cards.size());
      deck.cards.push_back(card);
      deck.all |= id;
      if (card.is<Movement>()) deck.movement |= id;
      if (type_of(entry) == CardType::truce) deck.truce |= id;
      if (deck.truce.several()) entry.fail("a deck has only one Truce");
    }
  }
  const io::Toml& blamed = list != nullptr ? *list : table;
  if (!deck.movement) blamed.fail("has no Movement card");
  if (board.scenario.last_round) return deck;
  if (!deck.truce) blamed.fail("has no Truce");
  if (const int turns = earliest_end - board.scenario.first_round + 1;
      deck.movement.size() < turns) {
    blamed.fail(fmt::format("needs at least {} Movement cards, the Truce among them", turns));
  }
  return deck;
}

// The scenario's lists of cards, or null for the standard decks.
const io::Toml* scenario_lists(const io::Toml& file, const std::string& scenario, bool practice) {
  const io::Toml* scenarios = file.find("scenarios");
  const io::Toml* lists = scenarios != nullptr ? scenarios->find(scenario) : nullptr;
  if (lists != nullptr) {
    lists->allow_only(faction_names());
  } else if (scenario != standard_scenario && !practice) {
    file.fail(fmt::format("needs a table [scenarios.{}]; an empty one keeps the standard decks",
                          scenario));
  }
  return lists;
}

}  // namespace

std::vector<std::string> Deck::names() const {
  std::vector<std::string> all_names;
  for (const Card& card : cards) {
    if (all_names.empty() || all_names.back() != card.name) all_names.push_back(card.name);
  }
  return all_names;
}

std::vector<std::string> faction_names() {
  std::vector<std::string> names;
  names.reserve(factions.size());
  for (const Faction faction : factions) names.emplace_back(name(faction));
  return names;
}

Decks read_decks(const io::Toml& file, const Board& board) {
  file.check_format(decks_format);
  std::vector<std::string> keys = faction_names();
  keys.insert(keys.end(), {"format", "practice", "scenarios"});
  file.allow_only(keys);
  Decks decks;
  decks.practice = yes_no_or(file, "practice", false);
  const io::Toml* lists = scenario_lists(file, board.scenario.name, decks.practice);
  for (const Faction faction : factions) {
    const io::Toml* list = lists != nullptr ? lists->find(name(faction)) : nullptr;
    decks[faction] =
        read_deck(file.at(name(faction)), list, side_of(faction), board, decks.practice);
  }
  return decks;
}

Decks practice_decks(const Board& board) {
  static const io::Toml file = io::Toml::parse(practice_decks_text, "practice-decks.toml");
  return read_decks(file, board);
}

Decks first_practice_decks(const Board& board) {
  return read_decks(io::Toml::parse(first_practice_decks_text, "first-practice-decks.toml"), board);
}

}  // namespace coinsim::rebellion1775
