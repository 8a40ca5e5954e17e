#include "coinsim/liberty/rules/board/deck.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "coinsim/liberty/position.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/sequence/sequence.h"

namespace coinsim::liberty {
namespace {

constexpr int deals = 500;

std::vector<Card> dealt(const Calendar& calendar, int seed, Card banned = Card::none) {
  const Deck deck(calendar, RandomStreams{1, static_cast<std::uint64_t>(seed)}.deck(),
                  CardSet().set(index(banned)));
  return {deck.cards().begin(), deck.cards().end()};
}

Calendar calendar_of(const std::string& deck_table) {
  return parse_position("base = '1776'\n[deck]\n" + deck_table, "deck").calendar;
}

std::ptrdiff_t first_winter(const std::vector<Card>& cards) {
  return std::ranges::find_if(cards, is_winter_quarters) - cards.begin();
}

TEST(Cards, EachOrderOfFactionsHeadsFourAndEachPeriodHasThirtyTwo) {
  std::map<std::array<Faction, 4>, int> orders;
  std::map<Period, int> periods;
  for (int number = 1; number <= 96; ++number) {
    ++orders[faction_order(card_numbered(number))];
    ++periods[period_of(card_numbered(number))];
  }
  EXPECT_EQ(orders.size(), 24);
  for (const auto& [order, count] : orders) EXPECT_EQ(count, 4);
  for (const auto& [period, count] : periods) EXPECT_EQ(count, 32);
}

TEST(Deck, EachYearIsTenEventsWithWinterQuartersAmongTheLastFiveCards) {
  for (const auto& [scenario, years] : {std::pair("1775", 6), {"1776", 4}, {"1778", 3}}) {
    const Calendar calendar = load_position(scenario).calendar;
    std::array<int, 11> winters_in_slot{};
    for (int seed = 0; seed < deals; ++seed) {
      const auto cards = dealt(calendar, seed);
      ASSERT_EQ(std::set(cards.begin(), cards.end()).size(), 11 * years);
      for (auto pile = cards.begin(); pile != cards.end(); pile += 11) {
        ASSERT_EQ(std::count_if(pile, pile + 11, is_winter_quarters), 1);
        ++winters_in_slot[std::find_if(pile, pile + 11, is_winter_quarters) - pile];
      }
    }
    for (int slot = 0; slot < 11; ++slot) {
      EXPECT_NEAR(1.0 * winters_in_slot[slot] / (deals * years), slot < 6 ? 0 : 0.2,
                  slot < 6 ? 0 : 0.04);
    }
  }
}

TEST(Deck, PeriodEventsDealEachPileFromItsOwnYears) {
  constexpr std::array piles{Period::early, Period::middle, Period::middle, Period::late};
  const Calendar calendar = calendar_of("period_events = true");
  for (int seed = 0; seed < deals; ++seed) {
    for (int place = 0; const Card card : dealt(calendar, seed)) {
      const Period period = piles[place++ / 11];
      ASSERT_TRUE(is_winter_quarters(card) || period_of(card) == period) << title(card);
    }
  }
}

TEST(Deck, NeverDealsACardThatHasBeenSeen) {
  const Calendar calendar = calendar_of("played = [1, 2, 3, 4, 5, 97]\ncurrent = 6\nnext = 7");
  std::set<Card> seen;
  for (int seed = 0; seed < deals; ++seed) {
    const auto cards = dealt(calendar, seed);
    ASSERT_EQ(cards.size(), 44 - 8);
    // This pile's Winter Quarters is gone, and the next pile starts with six Events.
    ASSERT_GE(first_winter(cards), 3 + 6);
    seen.insert(cards.begin(), cards.end());
  }
  EXPECT_EQ(seen.size(), 104 - 8);
  for (const int number : {1, 2, 3, 4, 5, 6, 7, 97}) {
    EXPECT_FALSE(seen.contains(card_numbered(number)));
  }
}

TEST(Deck, WinterQuartersThatHasNotShownIsAmongWhatIsLeftOfThePile) {
  std::set<std::ptrdiff_t> after_nine;
  std::set<std::ptrdiff_t> after_ten;
  for (int seed = 0; seed < 50; ++seed) {
    const std::string showing = "\ncurrent = 1\nnext = 2";
    after_nine.insert(first_winter(dealt(calendar_of("events_played = 7" + showing), seed)));
    after_ten.insert(first_winter(dealt(calendar_of("events_played = 8" + showing), seed)));
  }
  EXPECT_EQ(after_nine, (std::set<std::ptrdiff_t>{0, 1}));
  EXPECT_EQ(after_ten, (std::set<std::ptrdiff_t>{0}));
}

TEST(Deck, ABanReplacesOneCardAndLeavesTheRestOfTheDeal) {
  const Calendar calendar = calendar_of("period_events = true");
  for (int seed = 0; seed < deals; ++seed) {
    const auto usual = dealt(calendar, seed);
    auto without = dealt(calendar, seed, usual[3]);
    ASSERT_EQ(std::ranges::count(usual, without[3]), 0);
    ASSERT_EQ(period_of(without[3]), Period::early);
    without[3] = usual[3];
    ASSERT_EQ(without, usual);
  }
}

TEST(TurningACard, SwapsWinterQuartersInAsSoonAsItShows) {
  Calendar calendar{.next = card_numbered(5)};
  turn_card(calendar, [] { return card_numbered(6); });
  EXPECT_EQ(std::pair(number_of(calendar.current), number_of(calendar.next)), std::pair(5, 6));
  calendar.current = Card::none;
  turn_card(calendar, [] { return card_numbered(100); });
  EXPECT_EQ(std::pair(number_of(calendar.current), number_of(calendar.next)), std::pair(100, 6));
}

}  // namespace
}  // namespace coinsim::liberty
