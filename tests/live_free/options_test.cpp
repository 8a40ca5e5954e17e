#include <gtest/gtest.h>

#include <array>

#include "coinsim/live_free/artillery.h"
#include "coinsim/live_free/charge.h"
#include "coinsim/live_free/initiative.h"

namespace coinsim::live_free {
namespace {

constexpr double close = 1e-12;

double contact(double gap, Class charger, const ChargeOptions& options) {
  return charge_odds({.gap = gap, .charger = charger, .options = options}).p_contact;
}

TEST(ChargeBonus, SecondClassBeatsFirstAtEightInches) {
  EXPECT_NEAR(contact(8, Class::first, {}), 5.0 / 12, close);
  EXPECT_NEAR(contact(8, Class::third, {.bonus = true}), 5.0 / 12, close);
  EXPECT_NEAR(contact(8, Class::second, {.bonus = true}), 49.0 / 72, close);
  EXPECT_NEAR(contact(8, Class::first, {.bonus = true}), 95.0 / 144, close);
}

TEST(ChargeDistance, MustCoverTheWholeGap) {
  EXPECT_NEAR(contact(7.5, Class::third, {}), 5.0 / 12, close);
  EXPECT_EQ(contact(2, Class::third, {}), 1);
  EXPECT_EQ(contact(12.5, Class::first, {.bonus = true}), 0);
  EXPECT_NEAR(charge_odds({.gap = 11, .dice = 3}).p_contact, 0.5, close);
}

TEST(Evasion, WidensTheGapByADie) {
  EXPECT_NEAR(contact(4, Class::third, {}), 11.0 / 12, close);
  EXPECT_NEAR(contact(4, Class::third, {.evade = true}), 1.0 / 2, close);
  EXPECT_NEAR(contact(6, Class::third, {}), 13.0 / 18, close);
  EXPECT_NEAR(contact(6, Class::third, {.evade = true}), 7.0 / 27, close);
  EXPECT_NEAR(contact(6, Class::second, {.bonus = true, .evade = true}), 95.0 / 216, close);
  EXPECT_NEAR(contact(6, Class::first, {.bonus = true, .evade = true}), 805.0 / 1944, close);
}

TEST(TestToCharge, IsTakenOnlyAgainstABetterClass) {
  const ChargeOptions tested{.evade = true, .test = {{Class::second, 0.6}}};
  const ChargeOdds odds = charge_odds({.gap = 4, .charger = Class::third, .options = tested});
  EXPECT_NEAR(odds.p_contact, 0.5 * 0.6, close);
  EXPECT_NEAR(odds.p_charger_dmz, 0.4, close);
  EXPECT_NEAR(odds.p_target_dmz, 0.6, close);
  EXPECT_NEAR(contact(4, Class::second, tested), 0.5, close);
}

TEST(BounceThrough, AddsHalfAsManyHitsAgain) {
  const FireOdds odds = fire_odds({.dice = 2, .bounce = true});
  EXPECT_NEAR(odds.mean_hits, 2.0 / 3, close);
  EXPECT_NEAR(odds.p_hit, 5.0 / 9, close);
  EXPECT_NEAR(odds.mean_rear_hits, 1.0 / 3, close);
  EXPECT_NEAR(odds.p_rear_hit, 11.0 / 36, close);
  EXPECT_EQ(fire_odds({.dice = 2}).p_rear_hit, 0);
  EXPECT_EQ(fire_odds({.dice = 2, .bounce = true, .rear_in_range = false}).p_rear_hit, 0);
}

TEST(InitiativeBidding, EachCpAddsOne) {
  constexpr std::array chances{1.0 / 2, 21.0 / 31, 13.0 / 16, 10.0 / 11, 33.0 / 34, 1.0};
  for (int lead = 0; lead <= 5; ++lead) {
    EXPECT_NEAR(p_initiative({.own = {lead + 2}, .enemy = {2}}), chances.at(lead), close);
    EXPECT_NEAR(p_initiative({.enemy = {lead}}), 1 - chances.at(lead), close);
  }
  EXPECT_NEAR(p_initiative({.ties = Ties::win}), 21.0 / 36, close);
  EXPECT_NEAR(p_initiative({.ties = Ties::lose}), 15.0 / 36, close);
}

TEST(PersonalityTraits, AddToInitiativeChargeAndMorale) {
  EXPECT_NEAR(p_initiative({.own = {.trait = {.initiative = 1}}}), 21.0 / 31, close);
  EXPECT_NEAR(contact(9, Class::third, {.trait = {.charge = 1}}), 5.0 / 12, close);
  const auto with_morale = [](double morale) {
    return contact(2, Class::third, {.test = {{Class::first, 0.5}}, .trait = {.morale = morale}});
  };
  EXPECT_NEAR(with_morale(0.25), 0.75, close);
  EXPECT_EQ(with_morale(0.75), 1);
}

}  // namespace
}  // namespace coinsim::live_free
