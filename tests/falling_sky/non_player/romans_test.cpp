// The Romans' flowchart (8.8).
#include <gtest/gtest.h>

#include "falling_sky/non_player/cases.h"

namespace coinsim::falling_sky {
namespace {

// clang-format off
TEST(GallicRomans, BattleAndBesiege) {
  expect_turns(Faction::romans, {
    {"treveri=2 legions, 2 belgic warbands, ally|britannia=2 legions, arverni ally", "8.8.1",
     "besiege treveri against belgae; besiege britannia against arverni"},
    // The Citadel would face 3 rolls, and then 2.
    {"bituriges=6 legions, arverni citadel", "8.8.1", "battle bituriges against arverni"},
    {"bituriges=5 legions, arverni citadel", "8.8.1", "besiege bituriges against arverni"},
    // 4 Losses against 1, and then against 2.
    {"treveri=4 legions, 7 belgic warbands", "8.8.1", "battle treveri against belgae"},
    {"treveri=4 legions, 8 belgic warbands", "8.8.1 8.8.5", "seize provincia"},
    // An Attack would reach a Legion, unless an Auxilia takes the Loss.
    {"treveri=2 legions, 2 belgic warbands", "8.8.1", "battle treveri against belgae"},
    {"treveri=2 legions, 1 auxilia, 2 belgic warbands", "8.1.1 8.8.4", nullptr},
    {"treveri=6 legions, ambiorix, 3 arverni warbands, ally", "8.8.1",
     "battle treveri against belgae"},
    {"nervii=8 legions, 1 arverni warband, ally at nervii, 2 aedui warbands, ally at eburones",
     "8.8.1", "battle nervii against aedui"},
    {"nervii=8 legions, arverni ally at nervii, belgic ally at eburones|player=belgae|"
     "veneti=arverni ally at veneti", "8.8.1", "battle nervii against belgae"},
    {"nervii=8 legions, arverni ally at nervii, belgic ally at eburones|"
     "veneti=arverni ally at veneti", "8.8.1", "battle nervii against arverni"},
  });
}

TEST(GallicRomans, MarchAndBuild) {
  expect_turns(Faction::romans, {
    // Build stops once they have fewer than 6 Resources.
    {"treveri=caesar, 1 legion, 12 belgic warbands|sequani=arverni ally at helvetii", "8.8.1",
     "march sequani from treveri leader, 1 legion; build sequani fort; subdue sequani at helvetii"},
    {"treveri=caesar, 1 legion, 12 belgic warbands|sequani=arverni ally at helvetii|"
     "resources.romans=9", "8.8.1",
     "march sequani from treveri leader, 1 legion; build sequani fort"},
    // The Aedui's margin is 0.
    {"provincia=caesar, 2 legions, 4 auxilia, fort|aedui=aedui ally|"
     "sequani=belgic ally at helvetii", "8.8.1", nullptr,
     "aedui=caesar, 2 legions, 4 auxilia, fort"},
    {"provincia=caesar, 2 legions, 3 auxilia, fort|aedui=aedui ally|"
     "sequani=belgic ally at helvetii", "8.1.1 8.8.5", "seize provincia"},
    // The one Auxilia that must go gives the Aedui Control, so the others have no cause to stay.
    {"provincia=caesar, 2 legions, 4 auxilia, fort, 5 aedui warbands|aedui=aedui ally|"
     "sequani=belgic ally at helvetii", "8.8.1", nullptr,
     "aedui=caesar, 2 legions, 4 auxilia, fort"},
    // Here it leaves no Control, and a second would give it to the Aedui.
    {"provincia=caesar, 2 legions, 4 auxilia, fort, 4 aedui warbands|aedui=aedui ally|"
     "sequani=belgic ally at helvetii", "8.8.1", nullptr,
     "aedui=caesar, 2 legions, 1 auxilia, fort"},
    // 8 Auxilia are Available, and then 9.
    {"britannia=12 auxilia|resources.romans=2|provincia=2 legions, fort|aedui=aedui ally",
     "8.1.1 8.8.1", "march aedui from provincia 2 legions"},
    {"britannia=11 auxilia|provincia=2 legions, fort|aedui=aedui ally", "8.1.1 8.8.4", nullptr},
    // No group leaves the Region that the first is bound for, and 6 Legions or fewer unite.
    {"nervii=3 legions, 10 belgic warbands|treveri=1 legion, 8 belgic warbands, ally|"
     "pictones=belgic ally at pictones|atrebates=arverni ally at remi", "8.8.1",
     "march treveri from nervii 3 legions"},
    {"nervii=5 legions, 14 belgic warbands|treveri=2 legions, 10 belgic warbands, ally|"
     "atrebates=arverni ally at remi, ally at atrebates", "8.8.1",
     "march atrebates from nervii 5 legions; march atrebates from treveri 2 legions"},
  });
}

TEST(GallicRomans, ChooseDestinations) {
  expect_turns(Faction::romans, {
    {"britannia=12 auxilia|resources.romans=2|provincia=2 legions, fort|die=2|"
     "sequani=german ally at sequani, ally at helvetii|"
     "arverni=arverni ally at arverni, ally at cadurci, ally at volcae", nullptr,
     "march sequani from provincia 2 legions"},
    {"britannia=12 auxilia|resources.romans=2|provincia=2 legions, fort|die=3|"
     "sequani=german ally at sequani, ally at helvetii|"
     "arverni=arverni ally at arverni, ally at cadurci, ally at volcae", nullptr,
     "march arverni from provincia 2 legions"},
    {"britannia=12 auxilia|resources.romans=2|provincia=2 legions, fort|die=4|aedui=aedui ally|"
     "player=aedui|sequani=german ally at sequani, ally at helvetii|"
     "arverni=arverni ally at arverni, ally at cadurci, ally at volcae", nullptr,
     "march aedui from provincia 2 legions"},
    // A winning enemy that is out of reach does not stop the roll.
    {"britannia=12 auxilia|resources.romans=2|provincia=2 legions, fort|die=2|"
     "sequani=german ally at sequani, ally at helvetii|"
     "arverni=arverni ally at arverni, ally at cadurci, ally at volcae|"
     "atrebates=aedui ally at remi, ally at atrebates, ally at bellovaci", nullptr,
     "march sequani from provincia 2 legions"},
    {"britannia=12 auxilia|resources.romans=2|provincia=7 legions, fort|"
     "sequani=german ally at sequani, ally at helvetii|"
     "arverni=arverni ally at arverni, ally at cadurci, ally at volcae", nullptr,
     "march arverni from provincia 4 legions & march sequani from provincia 3 legions"},
    // Caesar keeps 4 Auxilia (8.4.1).
    {"britannia=12 auxilia|resources.romans=2|provincia=caesar, 7 legions, 5 auxilia, fort|"
     "sequani=german ally at sequani, ally at helvetii|"
     "arverni=arverni ally at arverni, ally at cadurci, ally at volcae", nullptr, nullptr,
     "arverni.legions=4|arverni.auxilia=4|sequani.legions=3|sequani.auxilia=1"},
    {"britannia=12 auxilia|resources.romans=2|provincia=2 legions, fort|"
     "sequani=arverni ally at helvetii|arverni=4 arverni warbands, ally at cadurci, ally at volcae",
     nullptr, "march sequani from provincia 2 legions"},
    {"britannia=12 auxilia|resources.romans=2|provincia=2 legions, fort|sequani=3 belgic warbands|"
     "mandubii=belgic ally at senones", nullptr,
     "march aedui from provincia 2 legions; onward mandubii 2 legions"},
    {"britannia=12 auxilia|resources.romans=2|provincia=2 legions, fort|sequani=3 belgic warbands|"
     "treveri=belgic ally", "8.1.1 8.8.4", nullptr},
    {"britannia=12 auxilia|resources.romans=2|provincia=caesar, 2 legions, 2 auxilia, fort|"
     "sequani=6 belgic warbands|aedui=devastated|arverni=devastated|treveri=belgic ally|"
     "ubii=1 auxilia, 1 german warband", nullptr,
     "march sequani from provincia leader, 2 legions, 2 auxilia; reveal sequani 2 auxilia; "
     "reveal ubii 1 auxilia; onward treveri leader, 2 legions, 2 revealed-auxilia"},
  });
}

TEST(GallicRomans, Scout) {
  expect_turns(Faction::romans, {
    {"britannia=2 legions, belgic ally|treveri=caesar|nervii=6 auxilia", "8.8.1",
     "battle britannia against belgae; scout treveri from nervii 4 auxilia"},
    {"britannia=2 legions, belgic ally|provincia=fort, 2 auxilia|sequani=1 belgic warband|"
     "ubii=1 german warband|aedui=3 arverni warbands|arverni=3 arverni warbands", "8.8.1",
     "battle britannia against belgae; scout sequani from provincia 1 auxilia"},
    {"britannia=2 legions, belgic ally|treveri=2 legions|nervii=4 auxilia", "8.8.1",
     "battle britannia against belgae; scout treveri from nervii 2 auxilia"},
    {"britannia=2 legions, belgic ally|treveri=2 legions|nervii=4 auxilia, 3 belgic warbands",
     "8.8.1", "battle britannia against belgae"},
    {"britannia=2 legions, belgic ally|treveri=caesar, 6 auxilia|nervii=2 belgic warbands", "8.8.1",
     "battle britannia against belgae; scout nervii from treveri 1 auxilia; "
     "reveal nervii 1 auxilia"},
    {"britannia=2 legions, belgic ally|"
     "treveri=caesar, 1 auxilia, 3 revealed auxilia, 2 revealed arverni warbands, "
     "2 german warbands", nullptr, nullptr, "treveri.germans_warbands_scouted=2"},
    {"britannia=2 legions, belgic ally|"
     "treveri=caesar, 1 auxilia, 3 revealed auxilia, 2 arverni warbands, 2 german warbands|frost",
     nullptr, nullptr, "treveri.germans_warbands_scouted=2"},
  });
}

TEST(GallicRomans, RecruitSeizeOrPass) {
  expect_turns(Faction::romans, {
    {"provincia=caesar, fort|sequani=2 auxilia|aedui=1 auxilia", "8.1.1 8.8.1 8.8.4",
     "build aedui fort & build sequani fort; build sequani ally at sequani; "
     "recruit provincia ally at helvii & recruit sequani ally at helvetii; "
     "recruit aedui 1 auxilia"},
    // 6 pieces, and then 5.
    {"provincia=fort, ally|treveri=fort, ally|britannia=roman ally", "8.1.1 8.8.4",
     "recruit provincia 3 auxilia & recruit treveri 2 auxilia & recruit britannia 1 auxilia"},
    {"provincia=fort, ally|treveri=fort, ally", "8.1.1 8.8.5", "seize provincia & seize treveri"},
    {"provincia=fort, ally|nervii=1 auxilia", "8.1.1 8.8.5", "seize nervii; seize provincia",
     "nervii=1 auxilia, nervii dispersed, eburones dispersed|resources.romans=24"},
    // The Helvii are spared, and nothing is Built where they Seize.
    {"provincia=fort", "8.1.1 8.8.5", "seize provincia", "provincia=fort|resources.romans=12"},
    {"provincia=fort, 3 arverni warbands|treveri=caesar, ally", "8.1.1 8.8.5", "seize treveri"},
    {"provincia=fort, 3 arverni warbands", "8.1.1 8.8.5", "pass"},
  });
}

TEST(GallicRomans, Quarters) {
  expect_quarters(Faction::romans, {
    {"treveri=2 legions, 3 auxilia, fort, ally", "8.8.7",
     "move provincia from treveri 2 legions, 1 auxilia"},
    {"nervii=2 legions, 3 belgic warbands|treveri=1 auxilia", "8.8.7",
     "move treveri from nervii 2 legions; move provincia from treveri 2 legions, 1 auxilia"},
    {"nervii=caesar, 1 legion, 3 belgic warbands", "8.8.7", "move provincia from nervii leader"},
  });
}
// clang-format on

}  // namespace
}  // namespace coinsim::falling_sky
