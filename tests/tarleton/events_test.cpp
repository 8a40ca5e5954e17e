#include <gtest/gtest.h>

#include <cmath>

#include "coinsim/tarleton/outlook.h"

namespace coinsim::tarleton {
namespace {

constexpr double as_printed = 0.00005;

TEST(EventsTable, NineEventsHaveThreeRollsEachAndNothingHasNine) {
  std::map<Event, int> rolls;
  for (int tens = 1; tens <= 6; ++tens) {
    for (int digits = 1; digits <= 6; ++digits) ++rolls[event_at(tens, digits)];
  }
  ASSERT_EQ(rolls.size(), 10U);
  for (const auto& [event, count] : rolls) EXPECT_EQ(count, event == Event::none ? 9 : 3);
  EXPECT_EQ(event_at(1, 3), Event::arnold);
  EXPECT_EQ(event_at(2, 4), Event::raid);
  EXPECT_EQ(event_at(4, 3), Event::parliamentary_debate);
  EXPECT_EQ(event_at(5, 3), Event::pensacola_threatened);
  EXPECT_EQ(event_at(5, 4), Event::none);
}

TEST(EventsTable, TwelveRollsFrom1779) {
  const Outlook war = outlook({.start = {1779, 1}, .quarters = 12});
  EXPECT_NEAR(war.arnold.chance_of(true).value, 0.1545, as_printed);
  EXPECT_NEAR(war.raids.chance_of(0).value, 0.3520, as_printed);
  EXPECT_NEAR(war.raids.chance_of(1).value, 0.3840, as_printed);
  EXPECT_NEAR(war.raids.chance_of(2).value, 0.2640, as_printed);
  EXPECT_NEAR(war.pensacola_fortified.chance_of(true).value, 0.6480, as_printed);
  EXPECT_NEAR(war.pensacola_threatened.chance_of(true).value, 0.5015, as_printed);
  EXPECT_NEAR(war.loyalist_militia.mean().value, 0, 1e-12);
  EXPECT_NEAR(war.rally_quarters.mean().value, 1, 1e-12);
}

TEST(EventsTable, OneRoll) {
  const Outlook war = outlook({.quarters = 1});
  EXPECT_DOUBLE_EQ(war.arnold.chance_of(true).value, 1.0 / 72);
  EXPECT_DOUBLE_EQ(war.loyalist_militia.chance_of(-1).value, 1.0 / 12);
  EXPECT_DOUBLE_EQ(war.rally_quarters.chance_of(1).value, 1.0 / 12);
}

TEST(EventsTable, SpainThreatensOnlyFrom1780AndRollsOpenAQuarter) {
  const auto threat = [](Month start) {
    return outlook({.start = start, .quarters = 1}).pensacola_threatened.chance_of(true).value;
  };
  EXPECT_EQ(threat({1779, 10}), 0);
  EXPECT_DOUBLE_EQ(threat({1779, 11}), 1.0 / 12);
}

TEST(EventsTable, RaidsStopAtTwoAndAreVoidWithRegularsInVirginia) {
  EXPECT_EQ(outlook({.british_in_virginia = true}).raids.mean().value, 0);
  EXPECT_NEAR(outlook({.so_far = {.raids = 1}}).raids.mean().value, 2 - std::pow(11.0 / 12, 12),
              1e-12);
}

TEST(Arrival, AnEventMovesItOneOrTwoTurnsEitherWay) {
  constexpr Month due{1780, 7};
  const Outlook war = outlook({.quarters = 1, .so_far = {.rochambeau = due, .clinton = due}});
  for (const int shift : {-2, -1, 1, 2}) {
    EXPECT_DOUBLE_EQ(war.rochambeau.chance_of(due + shift).value, 1.0 / 48);
    EXPECT_DOUBLE_EQ(war.clinton.chance_of(due + shift).value, 1.0 / 48);
  }
}

// Only January's roll counts, as even two months late he lands before April's.
TEST(Arrival, NeverMovesIntoThePastNorOnceHeHasLanded) {
  constexpr Month now{1779, 1};
  const Outlook war = outlook({.start = now, .so_far = {.rochambeau = now, .clinton = now + -1}});
  EXPECT_DOUBLE_EQ(war.rochambeau.chance_of(now).value, 23.0 / 24);
  EXPECT_DOUBLE_EQ(war.rochambeau.mean(now).value, 3.0 / 48);
  EXPECT_EQ(war.clinton.chance_of(now + -1).value, 1);
}

TEST(EventsTable, SampledAgreesWithExact) {
  constexpr Month due{1780, 7};
  const Span span{.so_far = {.raids = 1, .rochambeau = due, .clinton = due}};
  const Outlook exact = outlook(span);
  const Outlook sampled = outlook(span, {.trials = 20'000});
  const auto agree = [&](auto part) {
    for (const auto& [value, chance] : (exact.*part).weights) {
      const chance::Estimate estimate = (sampled.*part).chance_of(value);
      EXPECT_NEAR(estimate.value, chance, estimate.width());  // about four standard errors
    }
  };
  agree(&Outlook::arnold);
  agree(&Outlook::pensacola_fortified);
  agree(&Outlook::pensacola_threatened);
  agree(&Outlook::raids);
  agree(&Outlook::loyalist_militia);
  agree(&Outlook::rally_quarters);
  agree(&Outlook::rochambeau);
  agree(&Outlook::clinton);
}

}  // namespace
}  // namespace coinsim::tarleton
