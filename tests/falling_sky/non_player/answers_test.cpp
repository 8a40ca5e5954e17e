// What non-players do in the turns of others, and in Frost (8.4).
#include <gtest/gtest.h>

#include "falling_sky/non_player/cases.h"

namespace coinsim::falling_sky {
namespace {

// clang-format off
TEST(GallicAnswers, LoseTheLeastPieces) {
  expect_replies(Faction::arverni, {
    {"treveri=vercingetorix, 3 warbands, 1 scouted belgic warband, 1 revealed warband, 1 warband",
     nullptr, "rally arverni 1 warband; devastate treveri",
     "treveri=vercingetorix, 3 warbands, 1 revealed belgic warband, 1 warband, devastated"},
    {"treveri=vercingetorix, 3 warbands, 2 legions, 1 auxilia", nullptr,
     "rally arverni 1 warband; devastate treveri",
     "treveri=vercingetorix, 3 warbands, 2 legions, devastated"},
    {"atrebates=2 arverni warbands, belgic ally at remi, ally at bellovaci", nullptr,
     "battle atrebates against belgae", "tribes.remi=belgic ally|tribes.bellovaci=subdued"},
  });
}

TEST(GallicAnswers, RetreatFromGauls) {
  expect_replies(Faction::arverni, {
    // They would lose 2, and cause 1 or none.
    {"treveri=4 arverni warbands, 4 belgic warbands|nervii=1 belgic warband", nullptr,
     "battle treveri against belgae",
     "treveri=3 revealed arverni warbands, 2 revealed belgic warbands"},
    {"treveri=4 arverni warbands, 3 belgic warbands|nervii=1 belgic warband", nullptr,
     "battle treveri against belgae", "nervii=3 belgic warbands"},
    {"treveri=4 arverni warbands, 3 belgic warbands", nullptr, "battle treveri against belgae",
     "treveri.belgae_warbands_revealed=1"},
    {"bituriges=8 arverni warbands, 3 belgic warbands, citadel|carnutes=1 belgic warband", nullptr,
     "battle bituriges against belgae", "carnutes=1 belgic warband"},
    {"treveri=4 arverni warbands, 2 belgic warbands|nervii=ambiorix|atrebates=5 belgic warbands",
     nullptr, "battle treveri against belgae", "nervii=ambiorix, 1 warband"},
    // To spare Legions their rolls, if there is a host.
    {"treveri=4 arverni warbands, 3 legions, 1 auxilia|nervii=1 aedui warband", nullptr,
     "battle treveri against romans", "nervii=3 legions, 1 aedui warband"},
    {"treveri=4 arverni warbands, 3 legions, 2 auxilia|nervii=1 aedui warband", nullptr,
     "battle treveri against romans", "treveri.legions=3"},
    {"treveri=4 arverni warbands, 3 legions, 1 auxilia|nervii=1 belgic warband", nullptr,
     "battle treveri against romans", "treveri.legions=3"},
    {"treveri=4 arverni warbands, 2 aedui warbands|nervii=1 auxilia", nullptr,
     "battle treveri against aedui", "nervii=1 auxilia, 1 aedui warband"},
  });
}

TEST(GallicAnswers, RetreatFromRomans) {
  expect_replies(Faction::romans, {
    {"treveri=4 legions, 2 belgic warbands, 3 revealed warbands|nervii=1 belgic warband", nullptr,
     "battle treveri against belgae",
     "treveri=4 legions, 2 belgic warbands|nervii=1 belgic warband, 1 revealed warband"},
    {"treveri=4 legions, ambiorix, 5 warbands|nervii=4 belgic warbands", nullptr,
     "battle treveri against belgae", "nervii=ambiorix, 4 warbands"},
    {"treveri=4 legions, ambiorix, 5 warbands|nervii=2 belgic warbands", nullptr,
     "battle treveri against belgae", "treveri=4 legions, ambiorix, 3 warbands"},
  });
}

TEST(GallicAnswers, HarassRomans) {
  expect_replies(Faction::romans, {
    {"provincia=2 auxilia, fort|sequani=3 belgic warbands", nullptr,
     "march sequani from provincia 2 auxilia; onward treveri 2 auxilia", "treveri=1 auxilia"},
    {"provincia=2 auxilia, fort|sequani=3 aedui warbands", nullptr,
     "march sequani from provincia 2 auxilia; onward treveri 2 auxilia", "treveri=2 auxilia"},
    {"treveri=2 auxilia, 3 arverni warbands", nullptr, "seize treveri", "treveri.auxilia=1"},
  });
}

TEST(GallicAnswers, HarassVercingetorix) {
  expect_replies(Faction::arverni, {
    {"arverni=vercingetorix, 2 warbands|aedui=3 aedui warbands, 3 auxilia", nullptr,
     "march aedui from arverni leader, 2 warbands; onward sequani leader, 2 warbands",
     "sequani=vercingetorix"},
    {"arverni=vercingetorix, 2 warbands|aedui=3 belgic warbands", nullptr,
     "march aedui from arverni leader, 2 warbands; onward sequani leader, 2 warbands",
     "sequani=vercingetorix, 2 warbands"},
  });
}

TEST(GallicAnswers, AeduiOpenSupplyByTheRomanScore) {
  expect_replies(Faction::romans, {
    // A Recruit is free in a Supply Line.
    {"score=13|die=1|sequani=fort, 2 aedui warbands", nullptr, "recruit sequani 1 auxilia",
     "resources.romans=8"},
    {"score=12|die=4|sequani=fort, 2 aedui warbands", nullptr, "recruit sequani 1 auxilia",
     "resources.romans=10"},
    {"score=10|die=5|sequani=fort, 2 aedui warbands", nullptr, "recruit sequani 1 auxilia",
     "resources.romans=8"},
    {"score=9|die=6|sequani=fort, 2 aedui warbands", nullptr, "recruit sequani 1 auxilia",
     "resources.romans=10"},
  });
}

TEST(GallicAnswers, AeduiPayPoorRomans) {
  expect_turns(Faction::romans, {
    {"treveri=2 legions, belgic ally|resources.romans=3|resources.aedui=21", nullptr,
     "battle treveri against belgae", "resources.romans=11|resources.aedui=11"},
    {"treveri=2 legions, belgic ally|resources.romans=3|resources.aedui=20", nullptr,
     "battle treveri against belgae", "resources.romans=1"},
    {"treveri=2 legions, belgic ally|resources.romans=4|resources.aedui=21", nullptr,
     "battle treveri against belgae", "resources.romans=2"},
  });
}

TEST(GallicAnswers, HelpNoPlayerToWinInFrost) {
  expect_turns(Faction::belgae, {
    {"frost|player=romans|treveri=4 belgic warbands, aedui ally", "8.5.1 8.4.4 8.1.1 8.5.3",
     nullptr, "tribes.treveri=aedui ally"},
    {"frost|treveri=4 belgic warbands, aedui ally", "8.5.1", "battle treveri against aedui"},
    {"frost|player=romans|score=14|treveri=4 belgic warbands, roman ally", "8.5.1",
     "battle treveri against romans"},
    {"player=romans|treveri=4 belgic warbands, aedui ally", "8.5.1",
     "battle treveri against aedui"},
  });
}
// clang-format on

}  // namespace
}  // namespace coinsim::falling_sky
