// Internal. A board on which the non-players act, with what they did written down.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "coinsim/liberty/players/non_player/non_player.h"
#include "coinsim/liberty/position.h"

namespace coinsim::liberty::bot_test {

using enum Faction;
using enum Level;
using enum Piece;
using enum Space;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;
using testing::UnorderedElementsAre;

// Orders in a record's words, such as "muster boston 2 tories".
using Orders = std::vector<std::string>;
// Rolled in this order. A listed die that is not rolled fails the test; later ones go to chance.
using Rolls = std::vector<int>;

// An empty map, and ten Resources each.
class SoloTable : public testing::Test, private NonPlayer, private Observer {
 protected:
  SoloTable();

  Game game{empty_board()};
  State& state = game.state;

  void put(Space space, const Pieces& pieces, Level level = neutral);
  // Moves Available pieces out of play, until `number` are left.
  void leave_available(Piece piece, int number);
  void lead(Leader leader, Space space);
  void blockade(SpaceSet spaces);

  // From the top of the flowchart, as 1st Eligible on this card.
  Orders on_card(int card, Faction faction, const Rolls& rolls = {});
  bool plays_event(int card, Faction faction, const Rolls& rolls = {});
  // The same when the Sequence of Play rules out the Event.
  Orders turn(Faction faction, const Rolls& rolls = {});
  // From the box of one Command, with only the Special Activities named.
  Orders box(Faction faction, VerbSet verbs, const Rolls& rolls = {});
  // A free Command, as an Event grants it.
  Orders granted(Faction faction, const Terms& terms, const Rolls& rolls = {});
  // Offers the Brilliant Strokes. The players decline, all but `eager`.
  Orders strokes(int card, const Rolls& rolls = {}, FactionSet eager = {});
  std::optional<Space> picks(Faction faction, Topic topic, SpaceSet spaces, PieceSet kinds = {});
  int number(Faction faction, Topic topic, int most, const Rolls& rolls = {},
             const Context& about = {});

 private:
  template <class Play>
  Orders watch(const Rolls& rolls, Play play);
  void act(Action& action) override;
  Answer answer(Game& asked, const Question& question) override;
  void saw(const Step& step, const State& before) override;

  Orders orders_;
  FactionSet eager_;
  std::optional<VerbSet> verbs_;
};

}  // namespace coinsim::liberty::bot_test
