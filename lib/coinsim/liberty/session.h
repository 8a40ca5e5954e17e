// Public. A game that stops at every decision: list the choices, apply one, take it back.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coinsim/liberty/simulate.h"

namespace coinsim::liberty {

class GameHistory;

// One step: an order for one space, an answer, a die or a card.
class Move {
 public:
  // Nothing for a card or a die.
  std::optional<Faction> faction() const;
  // A line of a record, such as "british: muster boston 6 regulars".
  std::string text() const;

  auto operator<=>(const Move&) const = default;

 private:
  std::array<std::int8_t, 18> code_{};
};

// Which moves to list. It narrows a faction's orders; answers, cards and dice are always listed.
struct MoveFilter {
  std::string verb;  // as in a record, such as "march"; empty for any
  SpaceSet spaces = all_spaces;
  SpaceSet origins = all_spaces;
};

struct SessionSetup {
  State position;
  // The caller moves for each faction that has no player. `non_player` and `advised` make a
  // faction a non-player (8.1) for the whole game.
  PerFaction<std::optional<Play>> players;
  // 8.8. By default it applies when exactly one faction plays by a player's rules.
  std::optional<Solo> solo;
  std::uint64_t seed = sim::default_seed;
  // Otherwise cards, or dice, are moves for the caller to apply.
  bool deals_cards = true;
  bool rolls_dice = true;
  Evaluator evaluator;  // for `quick`, `strong` and `casual`
  SeatEvaluators seat_evaluators;
};

// A copy is cheap and independent. What throws InputError changes nothing.
class Session {
 public:
  explicit Session(const SessionSetup& setup);
  // The game of a .game file, or of its text, at the first open choice after its last step, with
  // the players and the luck that it names.
  static Session load(const std::string& path);
  static Session parse(std::string_view record, const std::string& path = "record");

  bool over() const;
  std::optional<GameResult> result() const;
  // Nothing if a card or a die is due, or if the game is over.
  std::optional<Faction> to_act() const;
  // In the middle of a turn, this is the board as it stands.
  const State& position() const;
  std::string record() const;

  // Each comes once, changes something, and leaves a way to go on.
  std::vector<Move> legal(const MoveFilter& wanted = {}) const;

  // Then the built-in players, the deal and the dice go on until the caller is to move again.
  // Throws InputError, with the rule's number, if the move is illegal.
  void apply(const Move& move);
  // One step or several, as in a record. A choice that they pass over takes its default.
  void apply(std::string_view steps);
  // Lets a built-in player make the choice at hand, or deals the card or rolls the die that is due.
  void apply(Play player);

  // Takes back the last `apply` or `hand_over`, and all that followed from it. False if there is
  // nothing to take back.
  bool undo();

  // The same game so far, with other cards and dice to come.
  Session redealt(std::uint64_t seed) const;
  // Gives a seat to a built-in player, or with nothing to the caller. The faction keeps the rules,
  // a player's or a non-player's, that it began with.
  void hand_over(Faction faction, std::optional<Play> player);

  // Internal.
  explicit Session(const GameHistory& history);
  const GameHistory& history() const;

 private:
  struct Moment;
  void go_on(GameHistory history);

  std::shared_ptr<const Moment> now_;
};

}  // namespace coinsim::liberty
