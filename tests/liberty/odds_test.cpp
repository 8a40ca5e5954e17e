#include "coinsim/liberty/odds.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "coinsim/error.h"

namespace coinsim::liberty {
namespace {

int any_up_to(int most) { return *rc::gen::resize(100, rc::gen::inRange(0, most + 1)); }

Battle any_battle() {
  Battle battle{.attacker = static_cast<Faction>(any_up_to(2)),
                .terrain = any_up_to(1) == 0 ? Terrain::colony : Terrain::reserve,
                .ally_paid = any_up_to(3) > 0};
  for (const Piece piece : all_pieces) {
    battle.pieces[piece] = any_up_to(1) * any_up_to(units.has(piece) ? 7 : 1);
  }
  for (const Leader leader : {Leader::howe, Leader::brant, Leader::washington, Leader::lauzun}) {
    if (any_up_to(2) == 0) battle.leaders |= leader;
  }
  if (battle.attacker == Faction::british) {
    battle.common_cause = any_up_to(battle.pieces.count(war_parties));
  }
  RC_PRE(why_impossible(battle).empty());
  return battle;
}

// One die each. The Continentals lose 1, 2 or 2 pieces; the Regulars 1, 1 or 2.
TEST(Odds, OfThreeAgainstThreeWorkedByHand) {
  const auto found = odds({.pieces = {{Piece::british_regular, 3}, {Piece::continental, 3}}});
  EXPECT_DOUBLE_EQ(found.wins[Role::attacker].value, 4.0 / 9);
  EXPECT_DOUBLE_EQ(found.wins[Role::defender].value, 5.0 / 9);
  EXPECT_DOUBLE_EQ(found.wins_the_day[Role::defender].value, 3.0 / 9);
  EXPECT_DOUBLE_EQ(found.cbc.value, 4.0 / 3);
  EXPECT_DOUBLE_EQ(found.crc.value, 5.0 / 3);
  EXPECT_DOUBLE_EQ(found.shift.value, 1.0 / 9);
}

TEST(Odds, RefuseAnImpossibleBattle) {
  EXPECT_THROW(odds({.pieces = {{Piece::british_regular, 3}}}), InputError);
}

TEST(Odds, EqualACountOverEveryFaceOfEveryDie) {
  EXPECT_TRUE(rc::check([] {
    const Battle battle = any_battle();
    const auto prepared = prepare(battle);
    const auto total = [&](Role role, int faces) {
      int sum = 0;
      for (int die = 0; die < prepared.dice(role); ++die, faces /= 3) sum += 1 + faces % 3;
      return sum;
    };
    int wins = 0;
    int shift = 0;
    for (int faces = 0; faces < 729; ++faces) {
      const auto verdict =
          resolve(prepared, total(Role::attacker, faces), total(Role::defender, faces / 27))
              .verdict;
      wins += verdict.winner == Role::attacker ? 1 : 0;
      shift += verdict.shift;
    }
    RC_ASSERT(odds(battle).wins[Role::attacker].value == wins / 729.0);
    RC_ASSERT(odds(battle).shift.value == shift / 729.0);
  }));
}

TEST(Odds, OutcomesSumToOneAndRemoveOnlyWhatIsThere) {
  EXPECT_TRUE(rc::check([] {
    const auto prepared = prepare(any_battle());
    const auto rolls = every_roll(prepared);
    std::int64_t total = 0;
    for (const auto& [outcome, ways] : outcomes(prepared, rolls)) {
      total += ways;
      for (const Role role : both_roles) {
        const Losses& lost = outcome.losses[role];
        RC_ASSERT(lost.removed.count(pieces_of(prepared.side(role)) - underground) == lost.pieces);
        for (const Piece piece : all_pieces) {
          RC_ASSERT(lost.removed[piece] <= prepared.pieces[piece]);
        }
      }
    }
    RC_ASSERT(total == rolls.total);
  }));
}

TEST(Odds, SampledAgreeWithExact) {
  EXPECT_TRUE(rc::check([] {
    const Battle battle = any_battle();
    const Odds exact = odds(battle);
    const Odds sampled =
        odds(battle, {.trials = 20'000, .seed = *rc::gen::arbitrary<std::uint64_t>()});
    const auto agree = [](const chance::Estimate& sample, const chance::Estimate& truth) {
      return std::abs(sample.value - truth.value) <= 1.25 * sample.width();  // 4.9 standard errors
    };
    RC_ASSERT(agree(sampled.wins[Role::attacker], exact.wins[Role::attacker]));
    RC_ASSERT(agree(sampled.shift, exact.shift));
    RC_ASSERT(agree(sampled.cbc, exact.cbc));
  }));
}

TEST(BestActivation, NeitherSideGainsByAnotherChoice) {
  const auto lead = [](const Battle& battle) {
    const Odds found = odds(battle);
    return found.wins[Role::attacker].value - found.wins[Role::defender].value;
  };
  EXPECT_TRUE(rc::check([&] {
    const Battle best = with_best_activation(any_battle());
    Battle other = best;
    other.activates[Role::defender] = any_up_to(can_activate(best, Role::defender));
    RC_ASSERT(lead(other) >= lead(best) - 1e-12);
    other.activates[Role::attacker] = any_up_to(can_activate(best, Role::attacker));
    RC_ASSERT(lead(with_best_activation(other, {false, true})) <= lead(best) + 1e-12);
  }));
}

// A lone Tory does no harm. Underground units alone are eliminated, and one Active is enough.
TEST(BestActivation, TiesGoToFewerActivated) {
  const Battle battle{.pieces = {{Piece::tory, 1}, {Piece::underground_militia, 4}}};
  EXPECT_EQ(with_best_activation(battle).activates[Role::defender], 1);
}

}  // namespace
}  // namespace coinsim::liberty
