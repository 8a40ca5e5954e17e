// The generator of orders against brute force through the rules' checks, and against the bots.
#include <gmock/gmock.h>

#include <set>

#include "coinsim/error.h"
#include "coinsim/liberty/notation/records/notation.h"
#include "coinsim/liberty/players/seats/rollout.h"
#include "coinsim/liberty/rules/moves/duties.h"
#include "coinsim/liberty/rules/moves/orders.h"
#include "soak.h"

namespace coinsim::liberty {
namespace {

// The form in which for_each_order gives a legal order.
Order plainest_form(const Action& action, Order order) {
  if (order.verb == Verb::battle) {
    order.pieces = {{Piece::underground_war_party, order.pieces.count()}};
    order.alone = order.alone && action.check({Verb::battle, order.space}).cost.ally_joins;
  }
  if (order.first && action.raided().has(*order.space)) order.first = false;
  return order;
}

constexpr SpaceSet region{Space::new_york, Space::new_york_city, Space::new_jersey, Space::quebec,
                          Space::quebec_city};
constexpr int most = 3;

State small_board(chance::Stream& stream) {
  State state = empty_board();
  state.treaty = stream.below(4) > 0;
  for (const Space space : region) {
    for (const Piece piece : all_pieces) {
      const int number = std::min(units.has(piece) ? stream.roll(3) : 1, state.available(piece));
      if (stream.below(3) == 0 && state.open_to(piece).has(space)) {
        state.move(piece, number, Space::available, space);
      }
    }
    state.shift(space, stream.below(3),
                stream.below(2) == 0 ? Level::active_support : Level::active_opposition);
    for (const Faction faction : all_factions) {
      if (state.count(pieces_of(faction), space) > 0 && stream.below(2) == 0) {
        state.leader_space[faction] = space;
      }
    }
  }
  for (const Faction faction : all_factions) state.resources[faction] = stream.below(5);
  return state;
}

std::vector<Pieces> handfuls() {
  std::vector<Pieces> all(1);
  for (const Piece piece : all_pieces) {
    for (std::size_t at = 0; at < all.size(); ++at) {
      Pieces more = all[at];
      ++more[piece];
      if (more.count() <= most) all.push_back(more);
    }
  }
  return all;
}

// Every order of up to three pieces within the region, legal or not.
void for_any_order(auto visit) {
  static const std::vector<Pieces> all_handfuls = handfuls();
  std::vector<std::optional<Space>> spaces(1);
  for (const Space space : region) spaces.emplace_back(space);
  for (const Verb verb : all_verbs) {
    for (const auto space : spaces) {
      for (const auto from : spaces) {
        for (const Pieces& pieces : all_handfuls) visit(Order{verb, space, pieces, from});
        for (int number = 1; number <= most; ++number) visit(Order{verb, space, {}, from, number});
      }
      visit(Order{.verb = verb, .space = space, .alone = true});
      visit(Order{.verb = verb, .space = space, .first = true});
    }
  }
}

bool can_be_written(const Order& order) {
  StepReader reader;
  reader.speaker = Faction::british;
  const std::vector<Entry>& entries = reader.entries;
  try {
    reader.read(order_text(order));
  } catch (const InputError&) {
    return false;
  }
  return std::get<step::Ordered>(entries.front().step).order == order;
}

struct Outcome {
  State state;
  std::optional<Verb> command;
  std::optional<Verb> special;
  std::optional<Verb> choice;
  bool finished;

  explicit Outcome(const Action& action)
      : state(action.state),
        command(action.progress.command),
        special(action.special()),
        choice(action.choice()),
        finished(action.finished()) {}
  bool operator==(const Outcome&) const = default;
};

Outcome outcome_of(const Action& action, const Order& order) {
  ActionCopy copy(action);
  copy.game.halt();
  copy.action.execute(order);
  return Outcome(copy.action);
}

void compare_with_brute_force(const Action& action) {
  std::vector<Outcome> reached{Outcome(action)};
  std::set<std::string> seen;
  for_each_order(action, {.spaces = region, .origins = region}, [&](const Order& order) {
    ASSERT_TRUE(action.allows(order) && can_be_written(order)) << order_text(order);
    ASSERT_TRUE(seen.insert(order_text(order)).second) << order_text(order) << " comes twice";
    reached.push_back(outcome_of(action, order));
  });
  for_any_order([&](const Order& order) {
    if (!action.allows(order) || seen.contains(order_text(order))) return;
    if (std::ranges::count(reached, outcome_of(action, order)) > 0) return;
    ASSERT_TRUE(!can_be_written(order) || check_with_duties(action, order))
        << order_text(order) << " is missed in\n"
        << position_text(action.state);
  });
}

// Hands each moment of some random actions on small boards to `check`.
void on_small_boards(std::int64_t boards, auto check) {
  for (std::int64_t board = 0; board < boards && !testing::Test::HasFailure(); ++board) {
    chance::Stream stream(11, board);
    Game game(small_board(stream));
    RandomPlayer player;
    game.players = {&player, &player, &player, &player};
    game.state.calendar.current = Card::first_event;
    game.state.sequence.opening = board % 5 == 0 ? Opening::command_only : Opening::none;
    const auto faction = static_cast<Faction>(board % 4);
    const bool stroke = board % 3 == 0 && game.state.leader_space[faction] != Space::available;
    Action action(
        game, faction,
        stroke ? stroke_terms(game.state, faction) : turn_terms(game.state, faction, false));
    while (!action.finished() && finishing_order(action)) {
      check(action);
      action.execute(random_order(action, stream));
    }
  }
}

TEST(Generator, AgreesWithBruteForceOnSmallBoards) {
  on_small_boards(soak_games(30), compare_with_brute_force);
}

TEST(Action, ARefusedOrderChangesNothing) {
  std::int64_t refused = 0;
  on_small_boards(soak_games(100), [&](const Action& action) {
    ActionCopy copy(action);
    for_any_order([&](const Order& order) {
      if (action.allows(order)) return;
      ++refused;
      ASSERT_TRUE(copy.action.give(order)) << order_text(order);
    });
    EXPECT_TRUE(Outcome(copy.action) == Outcome(action));
    EXPECT_EQ(copy.action.progress.selected, action.progress.selected);
  });
  EXPECT_GT(refused, 0);
}

// Checks each order as it is given.
class Shadow : public NonPlayer, public Observer {
 public:
  void act(Action& action) override {
    const Action* outer = std::exchange(action_, &action);
    NonPlayer::act(action);
    action_ = outer;
  }
  void saw(const Step& step, const State& /*state*/) override {
    const auto* ordered = std::get_if<step::Ordered>(&step);
    if (ordered == nullptr || ordered->order.verb == Verb::done) return;
    const Order wanted = plainest_form(*action_, ordered->order);
    int found = 0;
    for_each_order(*action_, {wanted.verb, wanted.space ? *wanted.space : all_spaces},
                   [&](const Order& order) { found += int{order == wanted}; });
    EXPECT_EQ(found, 1) << step_text(step) << " on card " << index(action_->state.calendar.current);
    ++orders;
  }

  int orders = 0;

 private:
  const Action* action_ = nullptr;
};

using NonPlayerGames = EachScenario;
INSTANTIATE_TEST_SUITE_P(From, NonPlayerGames, testing::Values(1775, 1776, 1778),
                         testing::PrintToStringParamName());

TEST_P(NonPlayerGames, GiveOnlyOrdersThatAreGenerated) {
  const Simulation simulation{scenario(), in_every_seat(Play::non_player)};
  for (std::int64_t game = 0; game < soak_games() && !HasFailure(); ++game) {
    Rollout rollout(simulation, streams_of_trial({}, game));
    Shadow shadow;
    rollout.game.players = {&shadow, &shadow, &shadow, &shadow};
    rollout.game.observer = &shadow;
    rollout.play();
    EXPECT_GT(shadow.orders, 0);
  }
}

}  // namespace
}  // namespace coinsim::liberty
