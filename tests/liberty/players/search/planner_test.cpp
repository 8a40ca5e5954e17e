// The shortlist, the planner and the polishing. The evaluator here has every weight 0, so it
// expects the score to stay as it is, and the best turn is the one that adds most to the faction's
// lead.
#include "coinsim/liberty/players/search/planner.h"

#include <gmock/gmock.h>

#include "coinsim/learn/weights.h"
#include "coinsim/liberty/notation/records/notation.h"
#include "coinsim/liberty/players/search/polish.h"
#include "liberty/board.h"

namespace coinsim::liberty {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

Evaluator by_score_alone() {
  return Evaluator(std::make_shared<const learn::Weights>(learn::Weights{learn::Networks(
      Volume::Search::shape().networks, learn::Network(learn::Layers(Volume::Search::shape())))}));
}

// The faction's turn on the last Event of a game, with nobody else Eligible.
struct LastTurn {
  LastTurn(const std::string& board, Faction faction, VerbSet verbs)
      : game(test::Board(board).state()), action(game, faction, {Terms::Kind::turn, verbs}) {
    game.state.calendar = {
        .first_year = 80, .year = 80, .events_played = 8, .current = Card{2}, .next = Card{3}};
    game.state.sequence.eligible = faction;
    game.state.brilliant_strokes = {};
    steps.start = game.state;
    game.card_steps = &steps;
  }

  std::vector<std::string> shortlist(const OrderFilter& filter, Breadth breadth) const {
    std::vector<Order> orders;
    add_shortlist(action, filter, breadth, orders);
    return texts(orders);
  }

  std::vector<std::string> best(Breadth breadth) const {
    const Evaluator evaluator = by_score_alone();
    Judge judge(evaluator);
    return texts(plan_commands(action, judge, {breadth}).front());
  }

  std::vector<std::string> polished(const std::vector<Order>& orders,
                                    const Evaluator& evaluator = by_score_alone()) const {
    return texts(polish(action, orders, evaluator, {.seed = 1, .games = 2400}));
  }

  static std::vector<std::string> texts(const std::vector<Order>& orders) {
    std::vector<std::string> all(orders.size());
    std::ranges::transform(orders, all.begin(),
                           [](const Order& order) { return order_text(order); });
    return all;
  }
  static std::vector<std::string> texts(const TurnPlan& plan) {
    std::vector<std::string> all(plan.steps.size());
    std::ranges::transform(plan.steps, all.begin(), record::bare_step_text<Volume>);
    return all;
  }

  Game game;
  Action action;
  CardSteps steps;
};

TEST(Planner, DropsAnOrderThatTheTurnIsBetterWithout) {
  // An attack on Underground Militia alone kills nothing, and costs a Regular.
  const LastTurn turn("boston: 6 regulars, 1 continental; new-york: 3 regulars, 1 militia",
                      Faction::british, Verb::battle);
  const Evaluator evaluator = by_score_alone();
  Judge judge(evaluator);
  FlowchartFill filler;
  const PartialTurn start(turn.action, judge, filler);
  PartialTurn both = start;
  both.add({Verb::battle, Space::new_york});
  both.add({Verb::battle, Space::boston});
  EXPECT_THAT(LastTurn::texts(without_useless_orders(start, both).orders()),
              ElementsAre("battle boston"));
}

TEST(Shortlist, MustersAllThatMayBePlaced) {
  // 3.2.1: six Regulars, and two Tories, or one at Passive Opposition.
  const LastTurn turn("boston: 1 regular; massachusetts: passive-opposition", Faction::british,
                      Verb::muster);
  EXPECT_THAT(
      turn.shortlist({Verb::muster, {Space::boston, Space::massachusetts}}, Breadth::narrow),
      UnorderedElementsAre("muster boston 6 regulars", "muster boston 2 tories",
                           "muster massachusetts 6 regulars", "muster massachusetts 1 tory"));
}

TEST(Shortlist, MarchesEveryoneOrOnePairAndVariesByAPiece) {
  const LastTurn turn("virginia: 3 regulars, 2 tories", Faction::british, Verb::march);
  EXPECT_THAT(turn.shortlist({Verb::march, Space::maryland}, Breadth::narrow),
              ElementsAre("march maryland from virginia 3 regulars, 2 tories",
                          "march maryland from virginia 1 regular, 1 tory"));
  // 3.2.3: Tories go one for one with Regulars, so there cannot be fewer Regulars or more Tories.
  const Order pair{Verb::march,
                   Space::maryland,
                   {{Piece::british_regular, 1}, {Piece::tory, 1}},
                   Space::virginia};
  EXPECT_THAT(LastTurn::texts(variations(turn.action, pair)),
              UnorderedElementsAre("march maryland from virginia 1 regular",
                                   "march maryland from virginia 2 regulars, 1 tory"));
}

// The British are far ahead, so that each level of Opposition narrows the Patriots' gap.
constexpr const char* three_militia =
    "crc: 20; new-jersey: 1 militia; virginia: 1 militia; massachusetts: 1 militia; patriots: ";

TEST(Planner, SpendsItsResourcesWherePopulationIsHighest) {
  const LastTurn turn(three_militia + std::string("2"), Faction::patriots, Verb::rabble_rouse);
  for (const Breadth breadth : {Breadth::narrow, Breadth::wide}) {
    EXPECT_THAT(turn.best(breadth), UnorderedElementsAre("rabble-rouse virginia",
                                                         "rabble-rouse massachusetts", "done"));
  }
}

TEST(Planner, RaisesFundsFirstIfItHasNone) {
  const LastTurn turn("crc: 20; virginia: 1 militia; patriots: 0", Faction::patriots,
                      {Verb::rabble_rouse, Verb::persuade, Verb::march, Verb::pass});
  EXPECT_THAT(turn.best(Breadth::narrow),
              ElementsAre("persuade virginia", "rabble-rouse virginia", "done"));
}

TEST(Planner, MustersAToryThatPaysOnlyWithRewardLoyalty) {
  // 3.2.1: the space takes 1 Resource and each level another, and there must be a Tory.
  const LastTurn turn("cbc: 20; unavailable: 24 regulars; virginia: 1 regular; british: 3",
                      Faction::british, Verb::muster);
  EXPECT_THAT(turn.best(Breadth::narrow),
              ElementsAre("muster virginia 2 tories", "reward virginia 2", "done"));
}

TEST(Polishing, MovesAnOrderToABetterSpace) {
  // Nobody has Control, so Committees (6.4.2) cannot make up for the choice.
  const LastTurn turn(
      "crc: 20; patriots: 2; new-jersey: 1 militia, 1 village; virginia: 1 militia, 1 village; "
      "maryland: 1 militia, 1 village",
      Faction::patriots, Verb::rabble_rouse);
  EXPECT_THAT(turn.polished(
                  {{Verb::rabble_rouse, Space::new_jersey}, {Verb::rabble_rouse, Space::virginia}}),
              ElementsAre("rabble-rouse virginia", "rabble-rouse maryland", "done"));
}

TEST(Polishing, GathersAnArmyThatPaysOnlyWhenItIsWhole) {
  // 6.4.1: Reward Loyalty needs Control, which here takes all four cubes. Polishing tells turns
  // apart by the evaluator alone, so it needs real weights here.
  const LastTurn turn(
      "cbc: 20; british: 9; virginia: 3 militia; maryland: 1 regular; north-carolina: 1 regular; "
      "norfolk: 1 regular, 1 tory; quebec: 1 regular",
      Faction::british, Verb::march);
  EXPECT_THAT(
      turn.polished({{Verb::march, Space::northwest, {{Piece::british_regular, 1}}, Space::quebec}},
                    Evaluator()),
      testing::IsSupersetOf({"march virginia from norfolk 1 regular, 1 tory",
                             "march virginia from maryland 1 regular",
                             "march virginia from north-carolina 1 regular"}));
}

}  // namespace
}  // namespace coinsim::liberty
