// The Aedui's flowchart (8.6).
#include <gtest/gtest.h>

#include "falling_sky/non_player/cases.h"

namespace coinsim::falling_sky {
namespace {

// clang-format off
TEST(GallicAedui, PassOrBattle) {
  expect_turns(Faction::aedui, {
    {"deck.current=69|deck.next=37|die=4", "8.6.1", "pass"},
    {"deck.current=69|deck.next=37|die=5", "8.6.1 8.1.1 8.6.3", nullptr},
    {"deck.next=37|die=1", "8.1.1 8.6.3", nullptr},
    // The second Loss reaches the Ally, unless there is a second Warband.
    {"treveri=4 aedui warbands, 1 belgic warband, ally", "8.1.1 8.6.2",
     "ambush treveri against belgae"},
    {"treveri=5 aedui warbands, 2 belgic warbands, ally", "8.1.1 8.6.5 8.6.3", nullptr},
    {"treveri=2 aedui warbands, belgic ally|nervii=2 aedui warbands, 1 arverni warband",
     "8.1.1 8.6.2", "battle treveri against belgae; ambush nervii against arverni"},
    {"resources.aedui=20|treveri=2 aedui warbands, belgic ally|aedui=aedui ally",
     "8.1.1 8.6.2 8.6.3", "battle treveri against belgae; trade"},
    // The Romans are safe until the Aedui lead.
    {"treveri=2 aedui warbands, roman ally|aedui=aedui citadel", "8.1.1 8.6.3",
     "rally aedui 1 warband; trade"},
    {"treveri=2 aedui warbands, roman ally|aedui=aedui citadel|britannia=aedui ally",
     "8.1.1 8.6.2 8.6.3", "battle treveri against romans; trade"},
  });
}

TEST(GallicAedui, RallyRaidOrMarch) {
  expect_turns(Faction::aedui, {
    {"resources.aedui=3|aedui=aedui ally|treveri=5 aedui warbands|"
     "sequani=aedui ally at helvetii, 1 auxilia", "8.1.1 8.6.3",
     "rally aedui citadel at aedui; rally treveri ally at treveri; rally sequani 1 warband; trade"},
    {"resources.aedui=3|aedui=5 aedui warbands, citadel|treveri=aedui ally|britannia=aedui ally",
     "8.1.1 8.6.3",
     "rally aedui 1 warband & rally treveri 1 warband & rally britannia 1 warband; trade"},
    {"resources.aedui=3|die=4|aedui=5 aedui warbands, citadel|treveri=aedui ally",
     "8.1.1 8.6.4 8.6.3", "raid aedui 2 warbands; trade"},
    {"resources.aedui=3|die=5|aedui=5 aedui warbands, citadel|treveri=aedui ally",
     "8.1.1 8.6.4 8.6.5 8.6.3", nullptr},
    {"resources.aedui=3|aedui=4 aedui warbands, citadel", "8.1.1 8.6.3", nullptr},
    {"resources.aedui=0|treveri=2 aedui warbands, ally, 1 auxilia|player=romans", "8.1.1 8.6.4",
     "raid treveri against romans 2 warbands"},
    {"resources.aedui=0|treveri=2 aedui warbands, ally, 1 auxilia", "8.1.1 8.6.4",
     "raid treveri 2 warbands"},
    {"resources.aedui=0|die=4|treveri=5 revealed aedui warbands", "8.1.1 8.6.4", "pass"},
    {"resources.aedui=20|aedui=9 aedui warbands, citadel|bituriges=belgic ally|"
     "arverni=arverni ally at arverni, ally at cadurci, volcae dispersed|"
     "sequani=1 german warband, ally at sequani, helvetii dispersed|mandubii=3 auxilia|"
     "provincia=fort, 3 auxilia", "8.1.1 8.6.5 8.6.3",
     "march arverni from aedui 1 warband; march bituriges from aedui 1 warband & "
     "march sequani from aedui 1 warband; march bituriges from aedui 1 warband; "
     "suborn arverni against arverni ally at arverni; suborn arverni 2 warbands"},
  });
}

TEST(GallicAedui, TradeOrSuborn) {
  expect_turns(Faction::aedui, {
    // The Rally leaves 9 Resources, or 10; and with the Romans' 14, or 15.
    {"aedui=aedui citadel|treveri=aedui ally, devastated", nullptr, "rally aedui 1 warband; trade",
     "resources.aedui=13"},
    {"aedui=aedui citadel|treveri=aedui ally, devastated|resources.aedui=11|resources.romans=4",
     nullptr, "rally aedui 1 warband; trade"},
    {"aedui=aedui citadel|treveri=aedui ally, devastated|resources.aedui=11|resources.romans=5",
     nullptr, "rally aedui 1 warband; suborn aedui 3 warbands"},
    // Only the 2nd Eligible Trades for 2.
    {"aedui=aedui citadel", nullptr, "rally aedui 1 warband; suborn aedui 3 warbands"},
    {"aedui=aedui citadel|second", nullptr, "rally aedui 1 warband; trade"},
    {"aedui=aedui citadel|treveri=1 aedui warband, belgic ally|"
     "bituriges=1 aedui warband, 1 auxilia", nullptr,
     "rally aedui 1 warband; suborn bituriges ally at bituriges; suborn bituriges 2 warbands"},
    {"aedui=aedui citadel|treveri=1 aedui warband, belgic ally|"
     "britannia=1 aedui warband, german ally|ubii=german ally at ubii", nullptr, nullptr,
     "britannia=3 aedui warbands"},
    {"aedui=aedui citadel|treveri=1 aedui warband, belgic ally|"
     "britannia=1 aedui warband, roman ally|provincia=fort, ally", nullptr, nullptr,
     "treveri=3 aedui warbands"},
    {"frost|resources.aedui=20|britannia=17 revealed aedui warbands, ally|"
     "treveri=3 aedui warbands, ally, 1 auxilia, 1 belgic warband, 1 arverni warband, "
     "1 german warband", nullptr, nullptr,
     "treveri=1 aedui warband, 2 revealed warbands, ally, 1 auxilia|resources.arverni=8"},
    // With Convictolitavis, both Allies come before any Warband.
    {"capabilities=43-unshaded|resources.aedui=5|aedui=aedui citadel|"
     "treveri=1 aedui warband, 1 auxilia|bituriges=1 aedui warband, 1 auxilia", nullptr,
     "rally aedui 1 warband; suborn treveri ally at treveri & suborn bituriges ally at bituriges"},
  });
}

TEST(GallicAedui, Quarters) {
  expect_quarters(Faction::aedui, {
    {"treveri=2 aedui warbands, devastated|sequani=1 aedui warband|"
     "nervii=4 aedui warbands, 4 auxilia", "8.6.7", "move sequani from treveri 2 warbands"},
    {"treveri=2 aedui warbands, ally, devastated|sequani=1 aedui warband", "", ""},
  });
}
// clang-format on

}  // namespace
}  // namespace coinsim::falling_sky
