// The Belgae's flowchart (8.5).
#include <gtest/gtest.h>

#include "falling_sky/non_player/cases.h"

namespace coinsim::falling_sky {
namespace {

// clang-format off
TEST(GallicBelgae, BattleOrMarchUnderThreat) {
  expect_turns(Faction::belgae, {
    // 4 Warbands heed an Ally or 4 pieces, unless they are Germanic.
    {"nervii=4 belgic warbands, roman ally at nervii", "8.5.1", "battle nervii against romans"},
    {"treveri=3 belgic warbands, roman ally", "8.1.1 8.5.3",
     "rally morini 1 warband & rally nervii 1 warband & rally atrebates 1 warband"},
    {"treveri=6 belgic warbands, 4 aedui warbands", "8.5.1", "battle treveri against aedui"},
    {"treveri=6 belgic warbands, 3 aedui warbands", "8.1.1 8.5.3", nullptr},
    {"treveri=6 belgic warbands, german ally", "8.1.1 8.5.3", nullptr},
    {"treveri=4 belgic warbands, roman ally|morini=2 belgic warbands, 1 arverni warband", "8.5.1",
     "battle treveri against romans; battle morini against arverni"},
    // 2 Losses against 1, and then 2 against 2.
    {"morini=4 belgic warbands, 5 arverni warbands", "8.5.1", "battle morini against arverni"},
    {"morini=4 belgic warbands, 6 arverni warbands", "8.5.1",
     "march atrebates from morini 4 warbands"},
    // If Ambiorix will not fight, nobody does.
    {"nervii=ambiorix, 1 warband, 4 legions, 2 auxilia|veneti=2 belgic warbands, 1 aedui warband",
     "8.5.1", "march atrebates from nervii leader, 1 warband"},
  });
}

TEST(GallicBelgae, AmbushRampageOrEnlist) {
  expect_turns(Faction::belgae, {
    {"nervii=ambiorix, 4 warbands, 2 legions, 1 auxilia", "8.5.1", "ambush nervii against romans"},
    {"nervii=ambiorix, 4 warbands, 1 arverni warband, ally at nervii", "8.5.1",
     "rampage nervii against arverni 1 warband; battle nervii against arverni"},
    {"nervii=ambiorix, 2 revealed warbands, 2 german warbands, 4 aedui warbands", "8.5.1",
     "enlist nervii; battle nervii against aedui"},
    {"nervii=ambiorix, ally at nervii, ally at eburones|atrebates=devastated|"
     "morini=1 belgic warband, 1 auxilia, 1 aedui warband", "8.1.1 8.5.3 8.5.1",
     "rally morini 1 warband & rally nervii 2 warbands; rampage morini against romans 1 warband"},
  });
}

// Ambiorix and 2 Warbands cause 3 Losses, and the 7 enemies left of 10 would cause as many.
TEST(GallicBelgae, WeighABattleWithTheSpecialAbility) {
  expect_turns(Faction::belgae, {
    {"nervii=ambiorix, 2 revealed warbands, 10 aedui warbands", "8.5.1",
     "march atrebates from nervii leader, 2 warbands"},
    // Rampage drives off 2, so the 5 that are left cause 2. Of 12, there would be 7 left again.
    {"nervii=ambiorix, 2 warbands, 10 aedui warbands", "8.5.1",
     "rampage nervii against aedui 2 warbands; battle nervii against aedui"},
    {"nervii=ambiorix, 2 warbands, 12 aedui warbands", "8.5.1",
     "march atrebates from nervii leader, 2 warbands"},
    // With 2 Germans they cause 5, and suffer 2.
    {"nervii=ambiorix, 2 revealed warbands, 2 german warbands, 10 aedui warbands", "8.5.1",
     "enlist nervii; battle nervii against aedui"},
    // A Rampage elsewhere comes before Enlist, so the Germans are not to be had.
    {"nervii=ambiorix, 2 revealed warbands, 2 german warbands, 10 aedui warbands|"
     "morini=1 belgic warband, 1 auxilia", "8.5.1", nullptr,
     "nervii=2 german warbands, 10 aedui warbands"},
  });
}

TEST(GallicBelgae, EnlistAGermanicCommand) {
  expect_turns(Faction::belgae, {
    {"resources.belgae=0|die=1|veneti=2 belgic warbands|nervii=ambiorix|"
     "treveri=4 german warbands, 1 auxilia", nullptr,
     "raid veneti 2 warbands; enlist; ambush treveri against romans"},
    // One Region of three, and a player first.
    {"resources.belgae=0|veneti=2 belgic warbands|nervii=ambiorix|"
     "treveri=2 german warbands, 1 auxilia|morini=2 german warbands, 1 aedui warband|"
     "sugambri=2 german warbands, 1 auxilia|player=aedui", nullptr,
     "raid veneti 2 warbands; enlist; ambush morini against aedui"},
    {"resources.belgae=0|veneti=2 belgic warbands|nervii=ambiorix|sugambri=3 german warbands|"
     "treveri=1 aedui warband", nullptr,
     "raid veneti 2 warbands; enlist; march treveri from sugambri for germans 3 warbands"},
    {"resources.belgae=0|veneti=2 belgic warbands|nervii=ambiorix|"
     "treveri=2 revealed german warbands", nullptr, "raid veneti 2 warbands; enlist; hide treveri"},
    {"resources.belgae=0|veneti=2 belgic warbands|nervii=ambiorix|treveri=1 german warband",
     nullptr, nullptr, "treveri=2 german warbands, ally"},
    {"resources.belgae=0|veneti=2 belgic warbands|atrebates=ambiorix|"
     "treveri=1 german warband, 1 auxilia|player=romans", nullptr, nullptr, "resources.romans=9"},
    {"resources.belgae=0|veneti=2 belgic warbands|atrebates=ambiorix|"
     "treveri=1 german warband, 1 auxilia", nullptr, "raid veneti 2 warbands"},
  });
}

TEST(GallicBelgae, PassRallyOrRaid) {
  expect_turns(Faction::belgae, {
    {"deck.next=55|die=4", "8.5.2", "pass"},
    {"deck.next=55|die=5", "8.5.2 8.1.1 8.5.3", nullptr},
    {"deck.current=69|deck.next=55|die=1", "8.1.1 8.5.3", nullptr},
    {"resources.belgae=3|carnutes=belgic ally at carnutes|atrebates=1 belgic warband",
     "8.1.1 8.5.3", "rally carnutes citadel at carnutes; rally atrebates ally at remi"},
    {"resources.belgae=1|morini=1 auxilia|nervii=1 auxilia", "8.1.1 8.5.3",
     "rally atrebates 1 warband"},
    {"resources.belgae=2|morini=1 auxilia|nervii=1 auxilia|atrebates=1 auxilia", "8.1.1 8.5.4",
     "pass"},
    {"resources.belgae=0|die=4|treveri=2 belgic warbands, 1 auxilia|player=romans", "8.1.1 8.5.4",
     "raid treveri against romans 2 warbands"},
    {"resources.belgae=0|die=4|treveri=2 belgic warbands, 1 auxilia", "8.1.1 8.5.4",
     "raid treveri 2 warbands"},
    {"resources.belgae=0|die=4|treveri=1 belgic warband", "8.1.1 8.5.4", "pass"},
  });
}

TEST(GallicBelgae, MarchForControl) {
  expect_turns(Faction::belgae, {
    {"resources.belgae=4|die=1|treveri=25 belgic warbands, ally|atrebates=1 auxilia", "8.1.1 8.5.5",
     "march nervii from treveri 24 warbands"},
    {"resources.belgae=3|die=4|treveri=25 belgic warbands, ally", "8.1.1 8.5.4",
     "raid treveri 2 warbands"},
    {"frost|treveri=25 belgic warbands, ally", "8.1.1 8.5.4", "raid treveri 2 warbands"},
    {"pictones=25 belgic warbands, ally at pictones, ally at santones|veneti=1 auxilia|"
     "carnutes=2 auxilia|bituriges=3 auxilia|arverni=3 auxilia", "8.1.1 8.5.5",
     "march veneti from pictones 2 warbands; march carnutes from pictones 3 warbands"},
    {"treveri=ambiorix, 25 warbands, ally|atrebates=1 auxilia|sugambri=devastated", "8.1.1 8.5.5",
     "march nervii from treveri 24 warbands; march nervii from treveri leader"},
  });
}

TEST(GallicBelgae, Quarters) {
  expect_quarters(Faction::belgae, {
    {"nervii=3 belgic warbands, devastated|morini=1 belgic warband", "8.5.6",
     "move morini from nervii 3 warbands"},
    {"nervii=3 belgic warbands, ally at nervii, devastated|morini=1 belgic warband", "", ""},
    {"nervii=ambiorix, 1 warband|morini=5 belgic warbands|atrebates=3 belgic warbands|"
     "sugambri=1 belgic warband", "8.5.6",
     "move morini from atrebates 2 warbands & move morini from nervii leader"},
  });
}
// clang-format on

}  // namespace
}  // namespace coinsim::falling_sky
