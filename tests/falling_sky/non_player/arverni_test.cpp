// The Arverni's flowchart (8.7).
#include <gtest/gtest.h>

#include "falling_sky/non_player/cases.h"

namespace coinsim::falling_sky {
namespace {

// clang-format off
TEST(GallicArverni, BattleOrMarchUnderThreat) {
  expect_turns(Faction::arverni, {
    {"treveri=10 arverni warbands, aedui ally", "8.7.1", "battle treveri against aedui"},
    {"treveri=9 arverni warbands, aedui ally", "8.1.1 8.7.4", nullptr},
    {"treveri=10 arverni warbands, aedui ally|nervii=2 arverni warbands, 1 belgic warband", "8.7.1",
     "battle treveri against aedui"},
    {"treveri=10 arverni warbands, aedui ally|nervii=2 arverni warbands, 1 belgic warband|"
     "player=belgae", "8.7.1", "battle treveri against aedui; battle nervii against belgae"},
    // A roll on a Legion is worth 7 Losses against 5.
    {"treveri=10 arverni warbands, 12 legions", "8.7.1", "battle treveri against romans"},
    // Against Caesar, 9 pieces to 4 will do and 8 will not.
    {"mandubii=vercingetorix, 8 warbands, caesar, 2 legions, 1 auxilia", "8.7.1",
     "ambush mandubii against romans"},
    {"mandubii=vercingetorix, 7 warbands, caesar, 2 legions, 1 auxilia, aedui ally at senones|"
     "bituriges=2 arverni warbands", "8.7.1",
     "hide mandubii; devastate mandubii; march bituriges from mandubii leader, 6 warbands"},
    {"mandubii=vercingetorix, 4 legions|bituriges=5 arverni warbands|pictones=3 arverni warbands",
     "8.7.1",
     "hide mandubii; hide pictones; march bituriges from mandubii leader; "
     "march bituriges from pictones 2 warbands"},
    // He goes round Harassment.
    {"arverni=vercingetorix, 1 revealed warband, 4 legions|mandubii=3 arverni warbands|"
     "bituriges=3 aedui warbands", "8.7.1",
     "hide arverni; march aedui from arverni leader, 1 warband; onward mandubii leader, 1 warband"},
  });
}

TEST(GallicArverni, DevastateOrEntreat) {
  expect_turns(Faction::arverni, {
    // The Aedui would lose 1 piece, and the Arverni 1 or 2.
    {"treveri=vercingetorix, 7 revealed warbands, 3 aedui warbands, ally", "8.7.1",
     "declare treveri; devastate treveri; battle treveri against aedui"},
    {"treveri=vercingetorix, 8 revealed warbands, 3 aedui warbands, ally", "8.7.1",
     "battle treveri against aedui"},
    {"treveri=vercingetorix, 8 warbands, 1 aedui warband, ally", "8.7.1",
     "declare treveri; entreat treveri against aedui ally at treveri; "
     "battle treveri against aedui"},
    // Entreat would leave nobody to Battle.
    {"treveri=vercingetorix, 4 warbands, aedui ally|mandubii=1 arverni warband", "8.7.1",
     "hide treveri; entreat treveri against aedui ally at treveri; "
     "march mandubii from treveri leader, 4 warbands"},
    {"treveri=vercingetorix, 3 warbands, belgic ally|"
     "nervii=1 arverni warband, 1 auxilia, 1 aedui warband|"
     "mandubii=1 arverni warband, 1 aedui warband, 1 belgic warband", "8.1.1 8.7.3 8.7.1",
     "rally treveri 2 warbands; rally arverni 1 warband; "
     "entreat treveri against belgae ally at treveri; entreat nervii against romans 1 auxilia; "
     "entreat mandubii against aedui 1 warband"},
  });
}

// As they stand, each of these Battles would be 2 Losses against 2.
TEST(GallicArverni, WeighABattleWithTheSpecialAbility) {
  expect_turns(Faction::arverni, {
    // Devastate leaves 6 Warbands against 4, and the Battle is 2 Losses against 1.
    {"aedui=vercingetorix, 7 revealed warbands, 6 aedui warbands, citadel", "8.7.1",
     "declare aedui; devastate aedui; battle aedui against aedui"},
    // Entreat leaves 4 against 5, and it is 3 against 1. The Battle is paid for first.
    {"resources.arverni=2|treveri=vercingetorix, 3 warbands, 6 aedui warbands", "8.7.1",
     "declare treveri; entreat treveri against aedui 1 warband; battle treveri against aedui"},
    {"resources.arverni=1|treveri=vercingetorix, 3 warbands, 6 aedui warbands|"
     "mandubii=1 arverni warband", "8.7.1",
     "hide treveri; march mandubii from treveri leader, 3 warbands"},
  });
}

TEST(GallicArverni, RallySpreadOrRaid) {
  expect_turns(Faction::arverni, {
    {"treveri=8 arverni warbands, belgic ally", "8.1.1 8.7.3", "rally arverni 1 warband"},
    {"treveri=vercingetorix|arverni=devastated", "8.1.1 8.7.3",
     "rally treveri ally at treveri; rally treveri 3 warbands"},
    {"resources.arverni=2|treveri=9 arverni warbands|bituriges=arverni ally", "8.1.1 8.7.3",
     "rally bituriges citadel at bituriges; rally treveri ally at treveri"},
    // 6 pieces, and then 5.
    {"pictones=9 arverni warbands, ally at pictones, ally at santones|treveri=arverni ally",
     "8.1.1 8.7.3", "rally pictones 3 warbands; rally treveri 2 warbands; rally arverni 1 warband"},
    {"pictones=9 arverni warbands, ally at pictones, ally at santones|treveri=arverni ally|"
     "arverni=devastated", "8.1.1 8.7.4", nullptr,
     "pictones.arverni_warbands=5|veneti=1 arverni warband|carnutes=1 arverni warband"},
    // The Leader takes Control from the Romans, but never at Bibracte.
    {"resources.arverni=1|pictones=vercingetorix, 9 warbands|carnutes=1 arverni warband, 2 auxilia",
     "8.1.1 8.7.4", nullptr,
     "pictones=1 arverni warband|carnutes=vercingetorix, 6 warbands, 2 auxilia"},
    {"resources.arverni=1|pictones=vercingetorix, 9 warbands|aedui=2 aedui warbands|"
     "provincia=fort, 1 aedui warband", "8.1.1 8.7.4", nullptr,
     "pictones=vercingetorix, 5 warbands"},
    {"resources.arverni=0|treveri=2 arverni warbands, 1 auxilia, 1 aedui warband", "8.1.1 8.7.5",
     "raid treveri against romans 2 warbands"},
    {"resources.arverni=0|treveri=1 arverni warband", "8.1.1 8.7.5", "pass"},
  });
}

TEST(GallicArverni, MarchToMass) {
  expect_turns(Faction::arverni, {
    {"arverni=arverni citadel, ally at cadurci, ally at volcae|"
     "bituriges=vercingetorix, 31 warbands, citadel|"
     "pictones=arverni ally at pictones, ally at santones|mandubii=2 legions", "8.1.1 8.7.6",
     "march mandubii from bituriges leader, 31 warbands"},
    {"arverni=arverni citadel, ally at cadurci, ally at volcae|"
     "bituriges=vercingetorix, 31 warbands, citadel|"
     "pictones=arverni ally at pictones, ally at santones|mandubii=2 legions|resources.arverni=3|"
     "die=4", "8.1.1 8.7.5", "raid bituriges 2 warbands"},
    {"arverni=arverni citadel, ally at cadurci, ally at volcae|"
     "bituriges=vercingetorix, 31 warbands, citadel|"
     "pictones=arverni ally at pictones, ally at santones|morini=1 legion|mandubii=devastated",
     "8.1.1 8.7.6",
     "march carnutes from bituriges leader, 30 warbands; onward atrebates leader, 30 warbands"},
    // 32 pieces against Caesar's 15, and then 16.
    {"arverni=arverni citadel, ally at cadurci, ally at volcae|"
     "bituriges=vercingetorix, 31 warbands, citadel|"
     "pictones=arverni ally at pictones, ally at santones|mandubii=caesar, 12 legions, 2 auxilia",
     "8.1.1 8.7.6 8.7.1", "march mandubii from bituriges leader, 31 warbands; devastate mandubii"},
    {"arverni=arverni citadel, ally at cadurci, ally at volcae|"
     "bituriges=vercingetorix, 31 warbands, citadel|"
     "pictones=arverni ally at pictones, ally at santones|mandubii=caesar, 12 legions, 3 auxilia",
     nullptr, nullptr, "leaders.arverni=bituriges"},
  });
}

TEST(GallicArverni, Quarters) {
  expect_quarters(Faction::arverni, {
    {"bituriges=vercingetorix, 2 warbands, devastated|pictones=1 arverni warband|"
     "aedui=4 arverni warbands", "8.7.7", "move aedui from bituriges leader, 2 warbands"},
    {"bituriges=vercingetorix, 6 warbands|pictones=5 arverni warbands, 2 auxilia|"
     "mandubii=1 arverni warband", "8.7.7", nullptr,
     "bituriges=1 arverni warband|pictones=vercingetorix, 10 warbands, 2 auxilia"},
  });
}
// clang-format on

}  // namespace
}  // namespace coinsim::falling_sky
