#include "coinsim/rebellion1775/game/start.h"

#include <fmt/format.h>

#include "coinsim/rebellion1775/tables.h"
#include "coinsim/rebellion1775/truce.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::rebellion1775 {
namespace {

Forces read_forces(const io::Toml& colonies, const Position& position, const Board& board) {
  Forces forces;
  AreaSet seen;
  for (std::size_t i = 0; i < position.colonies.size(); ++i) {
    const Colony& colony = position.colonies[i];
    for (std::size_t j = 0; j < colony.areas.size(); ++j) {
      const io::Toml& table = colonies.entries()[i].entries()[j];
      const AreaId area = board.area_named(table.key(), table);
      if (const auto home = name(board.colony_of[area]); home != colony.name) {
        table.fail(fmt::format("on the board this Area is in {}", home));
      }
      if (seen.has(area)) table.fail("given twice");
      seen |= area;
      forces.set(area, colony.areas[j].armies, colony.areas[j].independent_natives);
    }
  }
  if (natives_in(position.fled) + natives_in(forces.units()) > most_natives) {
    colonies.fail(fmt::format("has more than {} Natives", most_natives));
  }
  return forces;
}

// Without a list, every City that is held has its flag. In a battle it is the defender's.
void read_flags(const io::Toml& file, const Board& board, std::optional<Side> attacker,
                Forces& forces) {
  const io::Toml* list = file.find("flags");
  if (board.scenario.scoring != Scoring::cities) {
    if (list != nullptr) list->fail("only a scenario that scores Cities has flags on them");
    return;
  }
  AreaSet flagged = list != nullptr ? AreaSet() : board.cities;
  const AreaSet held = forces.occupied(Side::british) | forces.occupied(Side::americans);
  for (const io::Toml& item : items_of(file, "flags")) {
    const AreaId city = board.area_named(item.text(), item);
    if (!(board.cities & held).has(city)) item.fail("a flag needs a City with a side's units");
    flagged |= city;
  }
  for (const Side side : sides) {
    forces.place_flags(side, side == attacker ? flagged - forces.contested() : flagged);
  }
}

// Each name takes a copy of its card that is not yet `taken`.
CardSet read_cards(const io::Toml* list, const Deck& deck, CardSet taken) {
  if (list == nullptr) return {};
  const std::vector<std::string> names = deck.names();
  CardSet cards;
  for (const io::Toml& item : list->items()) {
    const std::string& wanted = names[item.choice(names)];
    CardSet copies;
    for (const CardId card : deck.all - taken - cards) {
      if (deck[card].name == wanted) copies |= card;
    }
    if (!copies) item.fail("the deck has no more copies of " + text::quote(wanted));
    cards |= copies.front();
  }
  return cards;
}

// `place` is what to blame.
void check_cards(const Start& start, Faction faction, const Deck& deck, const io::Toml& place) {
  const CardSet hand = start.hands[faction];
  const CardSet rest = deck.all - start.state.played[faction] - hand;
  const int unknown = unknown_discards(deck, start.state, faction);
  const std::string turns = fmt::format("the {} have had {}", name(faction),
                                        text::counted(start.state.turns_taken(faction), "turn"));
  if (unknown < 0) place.fail(turns + ", and cannot have played more Movement cards than that");
  if (unknown > ((rest & deck.movement) - deck.truce).size()) {
    place.fail(turns + ", so must have played their Truce or a card that is in the hand");
  }
  if (!hand) return;
  if (hand.size() > hand_size || (hand.size() < hand_size && rest.size() > unknown)) {
    place.fail(
        fmt::format("a hand has {} cards while the deck lasts, not {}", hand_size, hand.size()));
  }
  if (!(hand & deck.movement) && (rest & deck.movement).size() > unknown) {
    place.fail("a hand with no Movement card is drawn again");
  }
}

}  // namespace

int unknown_discards(const Deck& deck, const State& state, Faction faction) {
  return std::min(state.turns_taken(faction), deck.movement.size()) -
         (state.played[faction] & deck.movement).size();
}

bool names_first_practice_cards(const io::Toml& file, const Board& board) {
  const io::Toml* cards = file.find("cards");
  if (cards == nullptr) return false;
  const Decks first = first_practice_decks(board);
  const Decks today = practice_decks(board);
  const auto has = [](const Deck& deck, const io::Toml& item) {
    return std::ranges::count(deck.names(), text::slug(item.text(), '-')) > 0;
  };
  for (const Faction faction : factions) {
    const io::Toml* own = cards->find(name(faction));
    if (own == nullptr) continue;
    for (const char* key : {"hand", "played"}) {
      for (const io::Toml& item : items_of(*own, key)) {
        if (has(first[faction], item) && !has(today[faction], item)) return true;
      }
    }
  }
  return false;
}

Start read_start(const io::Toml& file, const Box& box) {
  const Position position = read_position(file);
  Forces forces = read_forces(file.at("colonies"), position, box.board);
  read_flags(file, box.board, position.attacker, forces);
  Start start{.state = state_with(box.board, forces, position.fled), .attacker = position.attacker};
  State& state = start.state;

  const io::Toml* round = file.find("round");
  if (round != nullptr) {
    state.round =
        round->integer(state.first_round, box.board.scenario.last_round.value_or(most_cards));
  }
  for (const io::Toml& item : items_of(file, "moved")) {
    state.moved[factions.at(item.choice(faction_names()))] = true;
  }
  if (const io::Toml* turn = file.find("turn")) {
    start.turn = factions.at(turn->choice(faction_names()));
    if (state.moved[*start.turn]) turn->fail("that faction has already moved this round");
  }

  const io::Toml* cards = file.find("cards");
  if (cards != nullptr) cards->allow_only(faction_names());
  for (const Faction faction : factions) {
    const Deck& deck = box.decks[faction];
    const io::Toml* own = cards != nullptr ? cards->find(name(faction)) : nullptr;
    if (own != nullptr) {
      own->allow_only({"hand", "played"});
      state.played[faction] = read_cards(own->find("played"), deck, {});
      start.hands[faction] = read_cards(own->find("hand"), deck, state.played[faction]);
    }
    const io::Toml* blamed = own != nullptr ? own : round;
    check_cards(start, faction, deck, blamed != nullptr ? *blamed : file);
  }
  return start;
}

}  // namespace coinsim::rebellion1775
