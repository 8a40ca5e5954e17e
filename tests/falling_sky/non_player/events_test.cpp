// Whether and how non-players play Events (8.1.1, 8.2, 8.3).
#include <gtest/gtest.h>

#include "falling_sky/non_player/cases.h"

namespace coinsim::falling_sky {
namespace {

// clang-format off
TEST(GallicEvents, GiveActionsToOthers) {
  expect_replies(Faction::aedui, {
    // The example in 8.2.1.
    {"deck.current=17|morini=2 german warbands, 1 auxilia|atrebates=1 auxilia|sugambri=1 auxilia|"
     "britannia=1 auxilia", nullptr, "unshaded", "morini=1 auxilia|nervii=2 german warbands"},
  });
}

// 8.4.4. The Belgae are at their threshold, and only a roll of 5 or 6 would give them Treveri.
TEST(GallicEvents, HelpNoPlayerInFrostByAnyRoll) {
  const std::string board =
      "deck.current=16|die=1|player=belgae|treveri=5 auxilia, 1 belgic warband|"
      "atrebates=1 belgic warband|mandubii=1 belgic warband|arverni=1 belgic warband|"
      "morini=1 belgic warband|nervii=1 belgic warband|carnutes=1 belgic warband";
  expect_turns(Faction::arverni, {
    {board.c_str(), nullptr, nullptr, "treveri=2 auxilia, 1 belgic warband"},
    {("frost|" + board).c_str(), nullptr, nullptr, "treveri=5 auxilia, 1 belgic warband"},
  });
}

TEST(GallicEvents, Belgae) {
  expect_turns(Faction::belgae, {
    // The example in 8.1.1, and its other side.
    {"deck.current=56|veneti=ambiorix", "8.1.1 8.5.3", nullptr},
    {"deck.current=56|treveri=1 belgic warband|nervii=3 belgic warbands", "8.5.2", "shaded",
     "nervii=ambiorix, 3 warbands"},
    {"deck.current=55", "8.5.2", "shaded", "capabilities=55-shaded"},
    {"deck.current=55|second", "8.5.3", nullptr},
    {"deck.current=1|player=romans", "8.5.2", "unshaded", "senate=uproar"},
    {"deck.current=1", "8.1.1 8.5.3", nullptr},
    {"deck.current=27|player=arverni", "8.5.2", "unshaded"},
    {"deck.current=27|player=arverni|player=romans", "8.1.1 8.5.3", nullptr},
    {"deck.current=11|nervii=4 auxilia|sequani=4 auxilia", "8.5.2", "shaded", "nervii=empty"},
    {"deck.current=2|nervii=2 belgic warbands, 1 legion|morini=3 belgic warbands, 2 auxilia",
     "8.5.2 8.2.1", "shaded; battle nervii against romans"},
    {"deck.current=2|morini=3 belgic warbands, 2 auxilia", "8.1.1 8.5.3", nullptr},
    {"deck.current=57", "8.5.2", "shaded", "britannia=4 belgic warbands, ally"},
    {"deck.current=57|britannia=belgic ally", "8.1.1 8.5.3", nullptr},
    {"deck.current=36|nervii=2 belgic warbands, 1 auxilia, 1 aedui warband", "8.5.2 8.2.1",
     "shaded; ambush nervii against romans; hide nervii"},
    {"deck.current=50|capabilities=15-unshaded|player=romans", "8.5.2", "unshaded"},
    {"deck.current=50|capabilities=15-unshaded", "8.1.1 8.5.3", nullptr},
    // Gergovia is closed to them, and they give the Arverni nothing (8.2.3).
    {"deck.current=28", "8.5.2", "unshaded", "arverni=empty|aedui=empty"},
  });
}

TEST(GallicEvents, Arverni) {
  expect_turns(Faction::arverni, {
    // The example in 8.2.3, and its other side.
    {"deck.current=44|die=1|britannia=35 arverni warbands|treveri=3 auxilia", nullptr, nullptr,
     "treveri=3 auxilia"},
    {"deck.current=44|die=1|treveri=3 auxilia", nullptr, nullptr, "treveri.auxilia=0"},
    // The example in 8.1.1 of a Battle with no Loss.
    {"deck.current=2|treveri=1 arverni warband, 1 auxilia", "8.1.1 8.7.3", nullptr},
    {"deck.current=31|die=4|treveri=roman ally", "8.7.2", "shaded", "treveri=empty"},
    {"deck.current=31|die=5|treveri=roman ally", "8.7.2 8.7.3", nullptr},
    {"deck.current=15|die=6", "8.7.2", "shaded"},
    {"deck.current=1|die=1", "8.7.2", "unshaded", "senate=uproar"},
    {"deck.current=11|die=1|nervii=1 legion, 2 auxilia|morini=1 legion, 2 auxilia|"
     "sequani=6 auxilia", "8.7.2", "shaded", "nervii=1 legion|morini=1 legion"},
    {"deck.current=34|die=1|carnutes=aedui citadel", "8.7.2", "shaded", "carnutes=arverni citadel"},
    {"deck.current=34|die=1|carnutes=aedui ally at carnutes", "8.7.2 8.7.3", nullptr,
     "tribes.carnutes=aedui ally"},
    {"deck.current=20|die=1", "8.1.1 8.7.3", nullptr},
    {"deck.current=52|die=1|carnutes=1 belgic warband", "8.1.1 8.7.3", nullptr},
    {"deck.current=67|die=1|mandubii=4 arverni warbands|treveri=1 legion", "8.7.2 8.2.1",
     "unshaded; march treveri from mandubii 4 warbands; battle treveri against romans"},
    {"deck.current=72|die=1|player=romans|mandubii=4 arverni warbands|treveri=1 auxilia",
     "8.7.2 8.2.1",
     "shaded; march treveri from mandubii 4 warbands; battle treveri against romans"},
  });
}

TEST(GallicEvents, Aedui) {
  expect_turns(Faction::aedui, {
    {"deck.current=8", "8.6.1", "shaded", "capabilities=8-shaded-aedui"},
    {"deck.current=15|score=12", "8.6.1", "unshaded"},
    {"deck.current=15|score=13", "8.1.1 8.6.3", nullptr},
    {"deck.current=15|score=12|player=romans", "8.1.1 8.6.3", nullptr},
    {"deck.current=52|player=belgae", "8.6.1", "unshaded",
     "resources.belgae=2|resources.arverni=10|resources.aedui=10"},
    {"deck.current=52", "8.1.1 8.6.3", nullptr},
    {"deck.current=36|player=belgae|treveri=2 aedui warbands, 2 belgic warbands, 1 arverni warband",
     "8.6.1 8.6.2", "unshaded; battle treveri against belgae"},
    {"deck.current=68|atrebates=belgic ally at remi", "8.1.1 8.6.3", nullptr},
    {"deck.current=44|treveri=caesar, 4 belgic warbands", "8.6.1", "unshaded",
     "treveri=caesar, 4 aedui warbands"},
    {"deck.current=44|treveri=caesar, 5 belgic warbands", "8.6.1", "unshaded",
     "treveri.belgae_warbands_scouted=1|treveri.aedui_warbands_scouted=0"},
    {"deck.current=50|capabilities=43-shaded", "8.6.1", "unshaded"},
  });
}

TEST(GallicEvents, Romans) {
  expect_turns(Faction::romans, {
    {"deck.current=1", "8.8.2", "unshaded", "senate=adulation"},
    {"deck.current=2", "8.8.2", "unshaded", "provincia=2 legions, fort|senate=uproar"},
    {"deck.current=2|britannia=11 legions", "8.1.1 8.8.4", nullptr},
    {"deck.current=15", "8.8.2", "unshaded"},
    {"deck.current=15|last-year", "8.1.1 8.8.5", nullptr},
    {"deck.current=21|britannia=15 auxilia", "8.8.2", "unshaded", "provincia=5 auxilia, fort"},
    {"deck.current=21|britannia=16 auxilia", "8.1.1 8.8.4", nullptr},
    {"deck.current=46", "8.8.2", "unshaded",
     "resources.arverni=7|resources.belgae=7|resources.aedui=10"},
    {"deck.current=24|aedui=aedui citadel", "8.1.1 8.8.5", nullptr},
    {"deck.current=49|player=belgae|nervii=2 belgic warbands|morini=2 arverni warbands", "8.8.2",
     "unshaded", "nervii=1 belgic warband, devastated"},
    {"deck.current=49|player=belgae|morini=2 arverni warbands", "8.1.1 8.8.5", nullptr},
    {"deck.current=42|nervii=3 auxilia, belgic ally at nervii, arverni ally at eburones", "8.8.2",
     "unshaded", "nervii=3 auxilia"},
    {"deck.current=72", "8.1.1 8.8.5", nullptr},
  });
}
// clang-format on

}  // namespace
}  // namespace coinsim::falling_sky
