// Whole games of 1775: Rebellion, against an auditor and against the exact answers.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>

#include "../soak.h"
#include "coinsim/rebellion1775/battle_rules.h"
#include "coinsim/rebellion1775/players/simulation.h"
#include "coinsim/rebellion1775/truce.h"

namespace coinsim::rebellion1775 {
namespace {

constexpr std::uint64_t soak_seed = 90210;

std::int64_t games_or(std::int64_t few) {
  return std::getenv("COINSIM_SOAK_GAMES") != nullptr ? liberty::soak_games() : few;
}

// Within four standard errors.
void expect_share(std::int64_t count, std::int64_t games, double exact) {
  EXPECT_NEAR(count, games * exact, 4 * std::sqrt(games * exact * (1 - exact)) + 1);
}

// Recounts the board Area by Area, and scores it as `score` does a position file.
void audit_units(const Board& board, const State& state) {
  Position position;
  Armies found = state.fled;
  int natives = state.stockpile.of(Side::british, Kind::natives);
  for (const ColonyId id : all_colonies) {
    Colony& colony = position.colonies.emplace_back();
    for (const AreaId area : board.areas_of[id]) {
      const Armies armies = state.forces.armies(area);
      const int independent = state.forces.independent_natives(area);
      colony.areas.push_back({"", armies, independent});
      natives += independent;
      ASSERT_FALSE(contested(armies));
      ASSERT_EQ(state.forces.independent().has(area), independent > 0);
      for (const Side side : sides) {
        found[side] = found[side] + armies[side];
        ASSERT_EQ(state.forces.occupied(side).has(area), units_in(armies[side]) > 0);
        ASSERT_TRUE(units_in(armies[side]) == 0 ||
                    (troops_in(armies[side]) > 0 && independent == 0));
      }
    }
  }
  for (const Side side : sides) {
    natives += found[side][Kind::natives];
    for (const Kind kind : kinds) {
      ASSERT_GE(std::min(state.stockpile.of(side, kind), state.fled[side][kind]), 0);
      if (kind == Kind::natives) continue;
      ASSERT_EQ(found[side][kind] + state.stockpile.of(side, kind), cubes_in_box[side][kind]);
    }
  }
  ASSERT_EQ(natives, natives_in(board.start.units()) + 4);
  ASSERT_LE(natives, 18);
  for (const Side side : sides) {
    ASSERT_FALSE(state.forces.flags(side) - (board.cities & state.forces.occupied(side)));
    ASSERT_FALSE(state.forces.occupied(side) - board.areas);
  }
  if (board.scenario.scoring == Scoring::colonies) {
    ASSERT_EQ(score(board, state), colonies_controlled(position));
  }
}

void audit_cards(const Decks& decks, const Game& game, const State& before) {
  for (const Faction faction : factions) {
    const Deck& deck = decks[faction];
    const CardSet hand = game.hands()[faction];
    const CardSet played = game.state().played[faction];
    ASSERT_FALSE(hand & played || (hand | played) - deck.all || before.played[faction] - played);
    ASSERT_EQ(hand.size(), std::min(3, (deck.all - played).size()));
    ASSERT_EQ((played & deck.movement).size(), game.state().turns_taken(faction));
    ASSERT_TRUE(hand & deck.movement || !(deck.movement - played));
  }
}

class RebellionScenario : public testing::TestWithParam<const char*> {
 protected:
  const Box box{practice_board(GetParam())};
};
INSTANTIATE_TEST_SUITE_P(RebellionSoak, RebellionScenario,
                         testing::Values("standard", "introductory", "siege-of-quebec"));

TEST_P(RebellionScenario, AuditedGamesConserveEveryUnitAndCard) {
  const OddsTable odds(box.dice);
  for (std::int64_t number = 0; number < games_or(40); ++number) {
    const RandomStreams streams{soak_seed, static_cast<std::uint64_t>(number)};
    RandomPlayer random(streams.stream(RandomStreams::Lane::british));
    QuickPlayer quick(box.board, odds);
    const std::array<Player*, 2> seats{&random, &quick};
    Game game(box, {{seats[number % 2], seats[number / 2 % 2]}}, streams);
    game.set_up();
    while (!game.state().over) {
      const State before = game.state();
      game.play_turn();
      ASSERT_NO_FATAL_FAILURE(audit_units(box.board, game.state())) << "game " << number;
      ASSERT_NO_FATAL_FAILURE(audit_cards(box.decks, game, before)) << "game " << number;
    }
    const int rounds = game.state().round;
    ASSERT_TRUE(box.board.scenario.last_round ? rounds == 2 : rounds >= 3 && rounds <= 8);
  }
}

TEST_P(RebellionScenario, EveryPlayerPlaysEveryEvent) {
  const OddsTable odds(box.dice);
  RandomPlayer random({soak_seed, 0});
  QuickPlayer quick(box.board, odds);
  StrongPlayer strong(box.board, odds, {soak_seed, 1});
  for (Player* player : std::initializer_list<Player*>{&random, &quick, &strong}) {
    ByFaction<CardSet> unplayed{};
    for (const Faction f : factions) unplayed[f] = box.decks[f].all - box.decks[f].movement;
    for (std::uint64_t number = 0; number < 300 && unplayed != ByFaction<CardSet>{}; ++number) {
      Game game(box, {{player, player}}, {soak_seed, number});
      game.set_up();
      game.play_out();
      for (const Faction faction : factions) unplayed[faction] -= game.state().played[faction];
    }
    for (const Faction faction : factions) {
      for (const CardId card : unplayed[faction]) ADD_FAILURE() << box.decks[faction][card].name;
    }
  }
}

// Follows the policies of the exact answers, and moves no Army.
struct ByPolicy : RandomPlayer {
  ByPolicy(TrucePlay truce_play, EventPlay event_play)
      : RandomPlayer({soak_seed, 0}), truce(truce_play), events(event_play) {}

  void play(Turn& turn) override {
    const auto spend = [&](Phase phase) {
      if (events == EventPlay::keep) return;
      for (const CardId event : turn.events_for(phase)) turn.take(PlayCard{event});
    };
    if (units_in(turn.reinforcements()) > 0) {
      turn.take(Reinforce{turn.reinforceable().front(), turn.reinforcements()});
    }
    spend(Phase::reinforcement);
    const CardSet cards = turn.hand() & turn.deck().movement;
    const CardSet wanted =
        truce == TrucePlay::rush ? cards & turn.deck().truce : cards - turn.deck().truce;
    turn.take(PlayCard{(wanted ? wanted : cards).front()});
    spend(Phase::movement);
    spend(Phase::battle);
  }
  Kind loss(const Army& army) override { return first_to_fall(army, Losses::militia_first); }
  std::optional<AreaId> command(const State& /*state*/, const Command& /*command*/) override {
    return {};
  }

  TrucePlay truce;
  EventPlay events;
};

TEST(RebellionSoak, GameLengthsAgreeWithTheTruceClock) {
  Box box;
  // The clock's `play` takes every Event to be playable with every Movement card.
  for (Deck& deck : box.decks) {
    for (Card& card : deck.cards) {
      if (auto* extra = std::get_if<ExtraMovement>(&card.effect)) extra->not_with = {};
    }
  }
  const std::int64_t games = games_or(150);
  for (const TruceClock& clock :
       {TruceClock{{{TrucePlay::hold, TrucePlay::hold}}, EventPlay::play},
        TruceClock{{{TrucePlay::hold, TrucePlay::hold}}, EventPlay::keep},
        TruceClock{{{TrucePlay::rush, TrucePlay::hold}}, EventPlay::keep},
        TruceClock{{{TrucePlay::rush, TrucePlay::rush}}, EventPlay::play}}) {
    ByPolicy british(clock.truce[Side::british], clock.events);
    ByPolicy americans(clock.truce[Side::americans], clock.events);
    std::map<int, std::int64_t> ends;
    for (std::int64_t number = 0; number < games; ++number) {
      Game game(box, {{&british, &americans}}, {soak_seed, static_cast<std::uint64_t>(number)});
      game.set_up();
      game.play_out();
      ++ends[game.state().round];
    }
    for (const auto& [round, exact] : ending_rounds(clock)) {
      expect_share(ends[round], games, exact);
      RecordProperty(fmt::format("{}{}{}_round_{}", index(clock.truce[Side::british]),
                                 index(clock.truce[Side::americans]), index(clock.events), round),
                     fmt::format("{} of {}, exactly {:.5f}", ends[round], games, exact));
    }
  }
}

TEST(RebellionSoak, BattlesOnTheBoardAgreeWithTheExactOdds) {
  const Box box;
  const std::int64_t games = games_or(500);
  ByPolicy player(TrucePlay::hold, EventPlay::keep);
  const Tactics tactics{Losses::militia_first};
  const AreaId area = box.board.areas.front();
  for (const Armies& armies :
       {Armies{{Army{{3, 2}}, Army{{2, 3}}}}, Armies{{Army{{1, 2, 1, 2}}, Army{{1, 3, 2, 1}}}}}) {
    for (const Side attacker : sides) {
      Forces forces;
      forces.set(area, armies);
      const Start start{.state = state_with(box.board, forces), .attacker = attacker};
      BySide<std::int64_t> holds{};
      for (std::int64_t number = 0; number < games; ++number) {
        Game game(box, {{&player, &player}}, {soak_seed, static_cast<std::uint64_t>(number)});
        game.resume(start);
        for (const Side side : sides) holds[side] += game.state().forces.occupied(side).size();
      }
      const BattleOdds exact =
          exact_odds({attacker, armies, {{tactics, tactics}}, box.dice, Prize::area});
      for (const Side side : sides) expect_share(holds[side], games, exact.side[side].p_wins);
      RecordProperty(fmt::format("{}_attack_{}", name(attacker), units_in(armies[attacker])),
                     fmt::format("{} of {}, exactly {:.5f}", holds[attacker], games,
                                 exact.side[attacker].p_wins));
    }
  }
}

TEST(RebellionSoak, TheOddsTableHoldsTheExactOdds) {
  const OddsTable table(standard_dice());
  const Tactics tactics{Losses::militia_first};
  const Armies armies{{Army{{3, 1}}, Army{{2, 4}}}};
  for (const Side side : sides) {
    EXPECT_NEAR(table.attack(side, armies[side], armies[enemy_of(side)]),
                exact_odds({side, armies, {{tactics, tactics}}}).side[side].p_wins, 1e-6);
  }
}

std::int64_t wins_of(Play player, Play other, Side side, std::int64_t games,
                     const std::optional<Start>& start = {}) {
  BySide<Play> seats{{other, other}};
  seats[side] = player;
  const Simulation simulation({}, seats, start);
  std::int64_t wins = 0;
  for (std::int64_t number = 0; number < games; ++number) {
    wins +=
        simulation.play({soak_seed, static_cast<std::uint64_t>(number)}).winner() == side ? 1 : 0;
  }
  return wins;
}

TEST(RebellionSoak, QuickBeatsRandomOnEitherSide) {
  for (const Side side : sides) EXPECT_GE(wins_of(Play::quick, Play::random, side, 20), 18);
}

// The last turn: a Patriot that stays ties, and one that takes an empty Colony as well wins.
TEST(RebellionSoak, StrongTakesAWinThatIsThere) {
  const Box box;
  const Start start = read_start(io::Toml::parse(R"(round = 3
moved = ["british_regulars", "loyalists", "continentals"]
cards.british_regulars.played = ["truce"]
cards.loyalists.played = ["truce"]
colonies.pennsylvania.wyoming.patriots = 1
colonies.nova-scotia.halifax.british_regulars = 9)",
                                                 "p.toml"),
                                 box);
  EXPECT_EQ(wins_of(Play::strong, Play::quick, Side::americans, 3, start), 3);
}

}  // namespace
}  // namespace coinsim::rebellion1775
