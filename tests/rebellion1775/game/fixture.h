// Internal. A small board and decks on which each rule shows, and a player that does as it is told.
#pragma once

#include <gmock/gmock.h>

#include <functional>

#include "coinsim/error.h"
#include "coinsim/rebellion1775/battle_rules.h"
#include "coinsim/rebellion1775/game/game.h"

namespace coinsim::rebellion1775 {

// port - farm - hill - town ~ ferry, where ~ is a River Crossing. Port and isle are on the sea, as
// is town; hill and ferry are on the lake, above the crossing.
inline const std::string small_board = R"([colonies]
maine.port = { city = true, borders = ["farm"], waters = ["sea"], british_regulars = 1 }
maine.farm = { borders = ["port", "hill"] }
quebec.hill = { borders = ["farm", "town"], waters = ["lake"], natives = 2 }
georgia.town = { city = true, borders = ["hill"], crossings = ["ferry"], waters = ["sea"], patriots = 1 }
virginia.ferry = { crossings = ["town"], waters = ["lake"] }
delaware.isle = { city = true, waters = ["sea"] }
)";
inline constexpr AreaId port{0}, farm{1}, hill{2}, town{3}, ferry{4}, isle{5};

inline const std::string plain_deck = R"(truce = { type = "truce", armies = 1, distance = 1 }
march = { type = "movement", armies = 2, distance = 3, copies = 2 }
warship = { type = "warship" }
boat = { type = "boat" }
haste = { type = "extra-movement", armies = 1, distance = 1 }
)";
inline const std::string small_decks = "[british_regulars]\n" + plain_deck + R"(
arnold = { type = "replace", unit = "continentals", with = "british_regulars" }
hire = { type = "place", unit = "hessians", count = 2, where = "city" }
aim = { type = "changed-dice", unit = "british_regulars", die = { most = 6, hit = 6, flee = 0, command = 0 } }
council = { type = "place", unit = "natives", count = 6, where = "coast", colonies = ["maine"], phase = "battle" }
[loyalists]
)" + plain_deck + "[continentals]\n" + plain_deck +
                                       "[patriots]\n" + plain_deck;
inline constexpr CardId truce{0}, march{1}, other_march{2}, warship{3}, boat{4}, haste{5},
    arnold{6}, hire{7}, aim{8}, council{9};

inline Board board_from(const std::string& text) {
  return read_board(io::Toml::parse(text, "b.toml"));
}
inline Decks decks_from(const std::string& text) {
  return read_decks(io::Toml::parse(text, "d.toml"), board_from(small_board));
}

// The message of the InputError that it throws.
inline std::string refusal_of(const std::function<void()>& attempt) {
  try {
    attempt();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

// A refused step must also leave the turn as it was.
template <class AnyStep>
std::string refused(Turn& turn, const AnyStep& step) {
  const Turn before = turn;
  std::string why = refusal_of([&] { turn.take(step); });
  EXPECT_TRUE(turn.state() == before.state() && turn.steps().size() == before.steps().size());
  return why;
}

inline constexpr Die always_hits{6, 6, 0, 0};
inline constexpr Die always_flees{6, 0, 6, 0};
inline constexpr Die always_commands{6, 0, 0, 6};

// Unless told otherwise, it reinforces, plays a Movement card but no Truce, and moves nothing.
struct Scripted : Player {
  std::vector<Faction> set_ups;
  std::vector<Faction> turns;
  std::vector<AreaId> battles_chosen;
  AreaSet exits_offered;
  std::vector<Armies> commanded;  // the battle at each Command
  std::optional<MoveArmy> onward;
  int advances_offered = 0;
  std::optional<AreaId> exit;
  Losses losses = Losses::militia_first;
  bool rushes = false;

  AreaId set_up(const State& state, Faction faction) override {
    set_ups.push_back(faction);
    return state.forces.occupied(side_of(faction)).front();
  }
  void play(Turn& turn) override {
    turns.push_back(turn.faction());
    if (units_in(turn.reinforcements()) > 0) {
      turn.take(Reinforce{turn.reinforceable().front(), turn.reinforcements()});
    }
    const CardSet cards = turn.hand() & turn.deck().movement;
    const CardSet wanted = rushes ? cards & turn.deck().truce : cards - turn.deck().truce;
    if (cards) turn.take(PlayCard{(wanted ? wanted : cards).front()});
  }
  // The last in the file.
  AreaId next_battle(const State& /*state*/, Side /*side*/, AreaSet battles) override {
    while (battles.size() > 1) battles -= battles.front();
    return battles_chosen.emplace_back(battles.front());
  }
  Kind loss(const Army& army) override { return first_to_fall(army, losses); }
  std::optional<AreaId> command(const State& /*state*/, const Command& command) override {
    exits_offered = command.exits;
    commanded.push_back(command.armies);
    return exit;
  }
  std::optional<MoveArmy> advance(const State& /*state*/, Faction /*faction*/, AreaId /*from*/,
                                  AreaSet /*reach*/) override {
    ++advances_offered;
    return onward;
  }
};

class SmallGame : public testing::Test {
 protected:
  static constexpr Side british = Side::british;
  static constexpr Side americans = Side::americans;

  void put(Side side, AreaId area, const Army& army) { forces.add(side, area, army); }
  State state() const { return state_with(box.board, forces, fled); }

  // The British Regulars', with their whole deck in hand.
  Turn begin_turn() const {
    return {box, state(), Faction::british_regulars, {{box.decks[Faction::british_regulars].all}}};
  }
  // The same, with any reinforcements in the first City, and this card played.
  Turn turn_with(CardId card) const {
    Turn turn = begin_turn();
    if (turn.reinforceable()) {
      turn.take(Reinforce{turn.reinforceable().front(), turn.reinforcements()});
    }
    turn.take(PlayCard{card});
    return turn;
  }
  Game game(std::uint64_t number = 1) { return {box, {{&player, &player}}, {7, number}}; }
  State after(const Turn& turn) {
    Game played = game();
    played.take_over(turn);
    return played.state();
  }

  Box box{board_from(small_board), decks_from(small_decks)};
  Forces forces;
  Armies fled{};
  Scripted player;
};

// The practice board and decks, by name.
class PracticeGame : public SmallGame {
 protected:
  PracticeGame() { box = Box{}; }

  void choose(std::string_view scenario) { box = Box{practice_board(scenario)}; }
  AreaId at(const char* word) const { return box.board.area_named(word, {}); }
  Turn turn_of(Faction faction) const {
    Hands hands{};
    hands[faction] = box.decks[faction].all;
    Turn turn(box, state(), faction, hands);
    if (units_in(turn.reinforcements()) > 0) {
      turn.take(Reinforce{turn.reinforceable().front(), turn.reinforcements()});
    }
    return turn;
  }
  static PlayCard card(const Turn& turn, const char* word, std::optional<AreaId> area = {}) {
    const auto& cards = turn.deck().cards;
    return {static_cast<CardId>(std::ranges::find(cards, word, &Card::name) - cards.begin()), area};
  }
  static void play(Turn& turn, const char* word, std::optional<AreaId> area = {}) {
    turn.take(card(turn, word, area));
  }
};

}  // namespace coinsim::rebellion1775
