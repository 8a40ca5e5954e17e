#include "coinsim/rebellion1775/truce.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "coinsim/chance/stream.h"
#include "coinsim/error.h"
#include "coinsim/rebellion1775/turn_order.h"

namespace coinsim::rebellion1775 {
namespace {

// Plays real cards (Truce, Movement, Event), and returns the round in which the Truce is played.
int deal_truce_round(TrucePlay truce, EventPlay events, chance::Stream& streams) {
  std::string deck = "TMMMMMMMEEEE";
  std::string hand;
  streams.shuffle(std::span(deck));
  for (int round = 1;; ++round) {
    for (;;) {
      for (; hand.size() < 3 && !deck.empty(); deck.pop_back()) hand += deck.back();
      if (hand.find_first_of("TM") != std::string::npos) break;
      deck += std::exchange(hand, "");
      streams.shuffle(std::span(deck));
    }
    const auto move = hand.find('M');
    const bool has_truce = hand.find('T') != std::string::npos;
    if (has_truce && (truce == TrucePlay::rush || move == std::string::npos)) return round;
    hand.erase(move, 1);
    if (events == EventPlay::play) std::erase(hand, 'E');
  }
}

TEST(TruceClock, AgreesWithDealingRealCardsFromTheStartAndFromRoundFour) {
  constexpr int games = 6000;
  chance::Stream streams(1775, 0);
  for (const EventPlay events : {EventPlay::play, EventPlay::keep}) {
    for (const TrucePlay truce : {TrucePlay::hold, TrucePlay::rush}) {
      for (const int from : {1, 4}) {
        const auto truce_round = [&](TrucePlay play) {
          int round = 0;
          while (round < from) round = deal_truce_round(play, events, streams);
          return round;
        };
        std::map<int, double> dealt;
        for (int game = 0; game < games; ++game) {
          const int red = std::max(truce_round(truce), truce_round(truce));
          const int blue = std::max(truce_round(TrucePlay::hold), truce_round(TrucePlay::hold));
          dealt[std::max(3, std::min(red, blue))] += 1.0 / games;
        }
        const TruceClock clock{
            .truce = {{truce, TrucePlay::hold}}, .events = events, .round = from};
        for (const auto& [round, chance] : ending_rounds(clock)) {
          EXPECT_NEAR(chance, dealt[round], 0.025) << "round " << round << " from " << from;
        }
      }
    }
  }
}

// With no Events, three rounds see 5 of a faction's 12 cards, and a held Truce never comes.
TEST(TruceClock, RushingWithoutEventsByHand) {
  const auto ends =
      ending_rounds({.truce = {{TrucePlay::rush, TrucePlay::hold}}, .deck_events = 0});
  EXPECT_NEAR(ends.at(3), 25.0 / 144, 1e-12);
  EXPECT_NEAR(ends.at(4), (36.0 - 25) / 144, 1e-12);
  EXPECT_NEAR(ends.at(8), 1 - 81.0 / 144, 1e-12);
}

TEST(TruceClock, NeverEndsBeforeRoundThree) {
  TruceClock clock{.round = 2};
  clock.known[Faction::continentals].truce = TruceCard::played;
  clock.known[Faction::patriots].truce = TruceCard::played;
  EXPECT_EQ(ending_rounds(clock).at(3), 1);
}

TEST(TruceClock, ATruceThatIsTheOnlyMovementCardMustBePlayed) {
  TruceClock clock{.round = 4};
  clock.known[Faction::british_regulars].truce = TruceCard::played;
  clock.known[Faction::loyalists] = {.truce = TruceCard::hand, .hand_events = 2};
  EXPECT_EQ(ending_rounds(clock).at(4), 1);
}

// Four Movement cards and all Events are gone, so the hand is three more and the deck is the Truce.
// It is drawn after round 5.
TEST(TruceClock, StatedCardsNeedNotFitTheWayOfPlaying) {
  TruceClock clock{
      .truce = {{TrucePlay::rush, TrucePlay::hold}}, .events = EventPlay::keep, .round = 4};
  clock.moved.fill(true);
  clock.known[Faction::british_regulars].truce = TruceCard::played;
  clock.known[Faction::loyalists] = {TruceCard::deck, 0, 4};
  for (const Faction faction : {Faction::continentals, Faction::patriots}) {
    clock.known[faction] = {TruceCard::hand, 0, 4};
  }
  EXPECT_EQ(ending_rounds(clock).at(6), 1);
}

TEST(TruceClock, RefusesWhatCannotBe) {
  const auto refused = [](const TruceClock& clock, const char* field) {
    EXPECT_THAT([&] { ending_rounds(clock); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(field)));
  };
  TruceClock clock;
  clock.known[Faction::patriots].events_played = 1;
  refused(clock, "patriots_events_played");
  clock.known[Faction::patriots] = {.truce = TruceCard::played};
  refused(clock, "patriots_truce");
  clock.known[Faction::continentals] = {.truce = TruceCard::played};
  clock.round = 4;
  refused(clock, "already over");
}

TEST(TurnOrder, AgreesWithCountingAllOrders) {
  for (int gone = 0; gone < 4; ++gone) {
    ByFaction<bool> moved{};
    std::vector<Faction> order{Faction::loyalists, Faction::patriots, Faction::continentals,
                               Faction::british_regulars};
    for (int i = 0; i < gone; ++i) moved[order[i]] = true;
    order.erase(order.begin(), order.begin() + gone);
    std::ranges::sort(order);
    double orders = 0;
    double next = 0;
    double last = 0;
    double last_two = 0;
    do {
      const auto american = [&](std::size_t from_end) {
        return from_end < order.size() && side_of(order.rbegin()[from_end]) == Side::americans;
      };
      ++orders;
      next += order.front() == Faction::british_regulars;
      last += american(0);
      last_two += american(0) && american(1);
    } while (std::ranges::next_permutation(order).found);

    const TurnOdds odds = turn_odds(moved);
    EXPECT_DOUBLE_EQ(odds.p_next[Faction::british_regulars], next / orders);
    EXPECT_DOUBLE_EQ(odds.p_side_last[Side::americans], last / orders);
    EXPECT_DOUBLE_EQ(odds.p_side_last_two[Side::americans], last_two / orders);
  }
  EXPECT_THROW(turn_odds({{true, true, true, true}}), InputError);
}

}  // namespace
}  // namespace coinsim::rebellion1775
