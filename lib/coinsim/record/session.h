// Public, through each game's session. A game that stops at every decision: list the choices,
// apply one, take it back.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coinsim/record/play.h"
#include "coinsim/record/volume.h"
#include "coinsim/sim/plan.h"

namespace coinsim::record {

template <class V>
class GameHistory;

// One step: an order for one space, an answer, a die or a card.
template <class V>
class Move {
 public:
  // Nothing for a card or a die.
  std::optional<typename V::Faction> faction() const;
  // A line of a record, such as "british: muster boston 6 regulars".
  std::string text() const;

  auto operator<=>(const Move&) const = default;

 private:
  std::array<std::int8_t, V::move_bytes> code_{};
};

// Which moves to list. It narrows a faction's orders; answers, cards and dice are always listed.
template <class V>
struct MoveFilter {
  std::string verb;  // as in a record, such as "march"; empty for any
  typename V::SpaceSet spaces = V::spaces;
  typename V::SpaceSet origins = V::spaces;
};

template <class V>
struct SessionSetup {
  template <class Value>
  using PerFaction = typename V::template PerFaction<Value>;

  typename V::State position;
  // The caller moves for each faction that has no player. A player that follows the flowcharts
  // makes a faction a non-player (8.1) for the whole game.
  PerFaction<std::optional<Play>> players;
  // One-player victory. By default it applies when exactly one faction plays by a player's rules.
  std::optional<typename V::Solo> solo;
  std::uint64_t seed = sim::default_seed;
  // Otherwise cards, or dice, are moves for the caller to apply.
  bool deals_cards = true;
  bool rolls_dice = true;
  typename V::Evaluator evaluator;  // for the players that search
  PerFaction<std::optional<typename V::Evaluator>> seat_evaluators;
};

// A copy is cheap and independent. What throws InputError changes nothing.
template <class V>
class Session {
 public:
  explicit Session(const SessionSetup<V>& setup);
  // The game of a .game file, or of its text, at the first open choice after its last step, with
  // the players and the luck that it names.
  static Session load(const std::string& path);
  static Session parse(std::string_view record, const std::string& path = "record");

  bool over() const;
  std::optional<typename V::GameResult> result() const;
  // Nothing if a card or a die is due, or if the game is over.
  std::optional<typename V::Faction> to_act() const;
  // In the middle of a turn, this is the board as it stands.
  const typename V::State& position() const;
  std::string record() const;

  // Each comes once, changes something, and leaves a way to go on.
  std::vector<Move<V>> legal(const MoveFilter<V>& wanted = {}) const;

  // Then the built-in players, the deal and the dice go on until the caller is to move again.
  // Throws InputError, with the rule's number, if the move is illegal.
  void apply(const Move<V>& move);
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
  void hand_over(typename V::Faction faction, std::optional<Play> player);

  // Internal.
  explicit Session(const GameHistory<V>& history);
  const GameHistory<V>& history() const;

 private:
  struct Moment;

  void go_on(GameHistory<V> history);

  std::shared_ptr<const Moment> now_;
};

}  // namespace coinsim::record
