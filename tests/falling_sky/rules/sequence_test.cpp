// The set-ups, the Sequence of Play (2), Winter (6) and victory (7).
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "coinsim/falling_sky/rules/sequence/sequence.h"
#include "falling_sky/rules/rows.h"

namespace coinsim::falling_sky {
namespace {

// Settings that give a faction so many Allies, each at the first Tribe that is left for it.
std::string allies_settings(std::initializer_list<std::pair<Faction, int>> counts) {
  std::string settings;
  TribeSet left = printed_tribes - Tribe::helvii;
  for (const auto& [faction, count] : counts) {
    for (int placed = 0; placed < count; ++placed) {
      const Tribe tribe = (left & tribes_open_to(faction)).front();
      left -= tribe;
      settings += fmt::format("tribes.{}={}|", name(tribe), name(faction));
    }
  }
  return settings;
}

// A Roman score of 9 to 13, with no faction past its threshold.
std::string at_roman_score(int score, const char* more = "") {
  return allies_settings({{Faction::germans, 6},
                          {Faction::aedui, 6},
                          {Faction::arverni, 5},
                          {Faction::belgae, 13 - score}}) +
         more;
}

TEST(GallicSetUps, HaveThePrintedTracks) {
  // Resources; then the Legions off the map and on their track, the Roman and Belgic scores, and
  // the most Allies of a faction other than the Aedui.
  const std::pair<const char*, std::vector<int>> printed[]{
      {"great-revolt", {20, 20, 15, 10, 2, 2, 12, 5, 10}},
      {"reconquest", {20, 10, 15, 10, 4, 4, 14, 15, 7}},
      {"pax-gallica", {8, 5, 5, 5, 7, 4, 20, 9, 4}}};
  for (const auto& [scenario, numbers] : printed) {
    const State state = load_position(scenario);
    const Tracks tracks = tracks_of(state);
    std::vector<int> found;
    for (const Faction faction : all_seats) found.push_back(state.resources[faction]);
    found.insert(found.end(), {tracks.off_map_legions, state.legions.track, roman_score(state),
                               tracks.belgic_control + tracks.belgae_allies,
                               tracks.aedui_allies - margins(state)[Faction::aedui]});
    EXPECT_EQ(found, numbers) << scenario;
  }
}

TEST(GallicSetUps, TheGreatRevoltHasAmbiorixForABelgicPlayer) {
  for (const bool is_player : {true, false}) {
    Game game(load_position("great-revolt"));
    if (!is_player) game.non_players = Faction::belgae;
    finish_set_up(game);
    EXPECT_EQ(game.state.leader_name(Faction::belgae),
              is_player ? Leader::ambiorix : Leader::successor);
  }
}

TEST(GallicSequence, TheFirstToActSetsWhatTheSecondMay) {
  expect_cards({{"", "romans: pass; arverni: pass; aedui: pass; belgae: pass",
                 "$romans=12|$arverni=11|$aedui=11|$belgae=11"},
                {"sequence.eligible=aedui", "aedui: rally aedui",
                 "$aedui=9|sequence.eligible=romans arverni belgae"},
                {"", "card 72; belgae: rally morini; aedui: pass; arverni: rally arverni",
                 "$belgae=9|$aedui=11|$arverni=9|sequence.eligible=romans aedui"},
                {"", "romans: seize provincia; arverni: rally arverni; rally aedui", "!2.3.5"},
                {"", "romans: seize provincia; arverni: pass; aedui: trade", "!2.3.5"},
                {"", "romans: seize provincia; arverni: unshaded", "!2.3.4"},
                {"sequence.eligible=aedui belgae",
                 "aedui: rally aedui; trade; romans: agree no; belgae: unshaded; option 1",
                 "$aedui=9|senate=uproar|sequence.eligible=romans arverni"},
                {"", "romans: unshaded; option 1; arverni: unshaded", "!2.3.4"},
                {"", "romans: unshaded; option 1; arverni: rally arverni; rally aedui",
                 "senate=uproar|$arverni=8|sequence.eligible=aedui belgae"},
                {"", "romans: shaded", "!5.2"},
                {"", "arverni: pass", "!2.3.2"},
                // Card 35's tip.
                {"sequence.eligible=arverni",
                 "card 35; arverni: unshaded; option 2; romans: recruit provincia",
                 "sequence.eligible=aedui belgae"}});
}

TEST(GallicSequence, FrostStopsMarchButNotAFreeOne) {
  const char* const frost =
      "deck.events_played=10|deck.next=73|morini=ambiorix, 1 germanic warband";
  expect_turns({{frost, "belgae: march nervii from morini leader", "!2.3.8"},
                {frost, "belgae: enlist; march nervii from morini 1 warband", "!2.3.8"},
                {frost, "card 67; belgae: unshaded; favour belgae; march nervii from morini leader",
                 "leaders.belgae=nervii"}});
}

TEST(GallicWinter, TheGermansRallyMarchRaidAndAmbush) {
  expect_phase(Phase::germans,
               {// One Ally, the Suebi first, and then a Warband. Both Warbands can leave, for a
                // Region to win.
                {"sugambri=devastated|ubii=1 germanic warband|treveri=2 legions|sequani=2 legions",
                 "", "ubii=germanic ally at suebi-south|sugambri=2 germanic warbands, devastated"},
                // Of two Regions that they could win, they take a player's.
                {"non-players=aedui|ubii=4 germanic warbands, devastated|sugambri=fort, 3 legions, "
                 "devastated|treveri=1 belgic warband|sequani=1 aedui warband",
                 "",
                 "ubii.germans_warbands=1|treveri=1 germanic warband, 2 revealed warbands, 1 "
                 "belgic warband|$belgae=8"},
                {"non-players=aedui|sugambri=devastated|ubii=4 germanic warbands, 2 legions, 2 "
                 "aedui warbands, devastated|$romans=1",
                 "",
                 "ubii=4 revealed germanic warbands, 2 aedui warbands, "
                 "devastated|legions.fallen=2|$romans=0|$aedui=9"}});
}

TEST(GallicWinter, Quarters) {
  const char* const example =
      "mandubii=2 legions|sequani=1 aedui warband|provincia=fort, 2 arverni warbands|ubii=1 "
      "germanic warband";
  expect_phase(
      Phase::quarters,
      {{example, "romans: done; aedui: agree yes; romans: move provincia from mandubii 2 legions",
        "mandubii=empty|provincia.legions=2"},
       {example,
        "romans: done; aedui: agree no; arverni: agree no; romans: move provincia from mandubii 2 "
        "legions",
        "!6.3.3"},
       // Hosting the Romans is not supplying them.
       {"mandubii=1 legion|sequani=2 aedui warbands",
        "romans: move sequani from mandubii 1 legion; aedui: agree yes; romans: done; aedui: agree "
        "no",
        "mandubii=empty|sequani.legions=1|$romans=8"},
       {"veneti=caesar, 2 germanic warbands", "romans: done; move provincia from veneti leader",
        "leaders.romans=provincia"},
       {"treveri=3 legions, 2 auxilia, fort, ally", "", "$romans=7"},
       {"treveri=3 legions, 2 auxilia, fort, ally", "keep 2; dice 3; keep 1; dice 4",
        "treveri.legions=2|legions.fallen=1|$romans=9"},
       {"treveri=3 legions, devastated", "dice 4", "$romans=2"},
       {"veneti=2 germanic warbands, devastated", "dice 4",
        "veneti=devastated|ubii=2 germanic warbands"},
       {"nervii=ambiorix, 3 warbands, devastated|morini=1 belgic warband, ally at morini",
        "belgae: move morini from nervii 1 warband; dice 3 4",
        "nervii.belgae_warbands=1|morini.belgae_warbands=2"},
       {"nervii=1 belgic warband", "belgae: move morini from nervii 1 warband", "!6.3"},
       {"", "aedui: pay belgae; amount 9", "$aedui=1|$belgae=19"}});
}

TEST(GallicWinter, Harvest) {
  expect_phase(
      Phase::harvest,
      {{"aedui=aedui citadel|treveri=belgic ally|veneti=belgic ally at veneti, namnetes dispersed",
        "", "$romans=37|$aedui=16|$belgae=14"},
       {"$romans=30", "", "$romans=45|$aedui=14"}});
}

TEST(GallicWinter, TheSenate) {
  expect_phase(Phase::senate,
               {{at_roman_score(9).c_str(), "", "senate=uproar|provincia.legions=4"},
                {at_roman_score(9, "senate=uproar|leaders.romans=provincia").c_str(), "",
                 "firm=true|provincia.legions=4|provincia.auxilia=3"},
                {at_roman_score(10, "senate=uproar|leaders.romans=provincia").c_str(), "",
                 "senate=intrigue|provincia.legions=8|provincia.auxilia=4"},
                {at_roman_score(12, "senate=adulation|firm=true").c_str(), "",
                 "firm=false|provincia.legions=12"},
                {at_roman_score(13, "leaders.romans=provincia").c_str(), "",
                 "senate=adulation|provincia.legions=12|provincia.auxilia=5"},
                {"legions.fallen=3", "", "legions.fallen=1|provincia.legions=7"},
                {"lost_eagle=true", "", "lost_eagle=false|provincia.legions=8"}});
}

TEST(GallicWinter, Spring) {
  expect_phase(
      Phase::spring,
      {{"legions.fallen=1|sequence.eligible=aedui|veneti=1 scouted belgic warband, 1 revealed "
        "auxilia, veneti dispersed, namnetes gathering, devastated|tribes.aedui=razed",
        "romans: leader provincia; belgae: leader veneti",
        "legions.fallen=0|sequence.eligible=romans arverni aedui belgae|veneti=belgic successor, 1 "
        "warband, 1 auxilia, veneti gathering|leaders.romans=provincia|leaders.arverni=arverni"},
       {"", "belgae: leader veneti", "!6.6"}});
}

TEST(GallicWinter, OptimatesRecallsTheLegionsFromTheSecondVictoryPhase) {
  const auto winter = [](int score, int earlier) {
    Game game = game_with(at_roman_score(score, "optimates=true|provincia.legions=9"));
    game.state.calendar.winters_played = earlier;
    game.halt();
    const bool ends = winter_round(game).has_value();
    return std::pair(ends, game.state.on_map(Faction::romans)[Kind::legion] == 0);
  };
  EXPECT_EQ(winter(13, 1), std::pair(true, true));
  EXPECT_EQ(winter(12, 1), std::pair(false, false));
  EXPECT_EQ(winter(13, 0), std::pair(false, false));
}

// The Romans start above their threshold, and the Germans would Rally.
TEST(GallicWinter, TheFirstOfPaxGallicaHasItsOwnRules) {
  Game game(load_position("pax-gallica"));
  game.halt();
  EXPECT_FALSE(winter_round(game));
  const State& state = game.state;
  int in_belgica = 0;
  for (const Region region : belgica) in_belgica += state.at(region, Faction::romans)[Kind::legion];
  EXPECT_EQ(in_belgica, 3);
  EXPECT_EQ(state.on_map(Faction::germans).light(), 10);
  EXPECT_EQ(state.senate, Senate::intrigue);

  ++game.state.calendar.winters_played;
  game.state.calendar.current = Card{1};
  EXPECT_FALSE(Action(game, Faction::aedui,
                      turn_terms(game.state, Faction::aedui, !game.is_player(Faction::aedui)))
                   .allows({Verb::enter, Region::ubii}));
  Action(game, Faction::arverni,
         turn_terms(game.state, Faction::arverni, !game.is_player(Faction::arverni)))
      .execute({Verb::enter, Region::ubii});
  EXPECT_EQ(state.leader(Faction::arverni), Region::ubii);
  EXPECT_EQ(state.leader_name(Faction::arverni), Leader::vercingetorix);
}

TEST(GallicVictory, TheBelgicScoreCountsControlAndAllies) {
  const auto score = [](const char* settings) {
    return margins(game_with(settings).state)[Faction::belgae] + 15;
  };
  EXPECT_EQ(score("morini=belgic ally at morini, ally at menapii"), 4);  // 7.2's example
  EXPECT_EQ(score("ubii=1 belgic warband, suebi-south dispersed"), 1);
  EXPECT_EQ(score("veneti=1 belgic warband, veneti dispersed"), 1);
  EXPECT_EQ(score("treveri=belgic ally at colony"), 3);
}

// 1.9's example: three Aedui Allies against five.
TEST(GallicVictory, TheAeduiAreMeasuredAgainstTheBestOfTheRest) {
  const Game game = game_with(
      allies_settings({{Faction::aedui, 3}, {Faction::germans, 5}, {Faction::belgae, 4}}));
  EXPECT_EQ(margins(game.state)[Faction::aedui], -2);
}

TEST(GallicVictory, ACheckOrTheLastWinterEndsTheGame) {
  using enum Faction;
  struct Case {
    int arverni_allies;  // beside 6 Germanic ones, so the Roman margin is 9 less this
    const char* settings;
    Solo solo;
    bool is_last;
    std::optional<Faction> winner;
    std::optional<SoloOutcome> outcome;
  };
  const char* const lone_roman = "non-players=arverni aedui belgae|provincia.legions=7";
  const char* const lone_aedui = "non-players=romans arverni belgae|provincia.legions=7";
  const Case cases[]{{8, "", Solo::no, false, romans},
                     {9, "", Solo::no, false, arverni},
                     {9, "provincia.legions=6", Solo::no, false},
                     {9, "provincia.legions=6", Solo::no, true, romans},
                     {9, "provincia.legions=6|non-players=arverni", Solo::no, true, arverni},
                     {8, "romans_with_aedui=true", Solo::no, false},
                     {9, "arverni_with_belgae=true", Solo::no, false},
                     {9, "arverni_with_belgae=true|deck.winters=3|deck.scenario=great-revolt",
                      Solo::no, false, arverni},
                     {8, lone_roman, Solo::yes, false},
                     {8, lone_roman, Solo::easy, false, romans, SoloOutcome::lesser_win},
                     {8, lone_roman, Solo::yes, true, romans, SoloOutcome::lesser_win},
                     {7, lone_roman, Solo::yes, true, romans, SoloOutcome::greater_win},
                     {10, lone_roman, Solo::yes, true, arverni, SoloOutcome::defeat},
                     {8, lone_aedui, Solo::yes, false, romans, SoloOutcome::defeat},
                     {9, lone_aedui, Solo::yes, false},
                     {9, lone_aedui, Solo::hard, false, romans, SoloOutcome::defeat}};
  for (const Case& given : cases) {
    SCOPED_TRACE(&given - cases);
    Game game = game_with(allies_settings({{germans, 6}, {arverni, given.arverni_allies}}) +
                          given.settings);
    game.solo = given.solo;
    const auto ending = victory_check(game, given.is_last);
    EXPECT_EQ(ending ? std::optional(ending->winner) : std::nullopt, given.winner);
    EXPECT_EQ(ending && ending->solo ? std::optional(ending->solo->outcome) : std::nullopt,
              given.outcome);
  }
}

// 8.6.6
TEST(GallicConsent, NonPlayerAeduiHelpARomanPlayerWhoIsBehind) {
  const char* const fort = "non-players=aedui|provincia=fort, 2 aedui warbands|$romans=3|$aedui=21";
  const char* const recruit = "romans: recruit provincia 1 auxilia";
  expect_turns({{at_roman_score(9, fort).c_str(), recruit, "provincia.auxilia=1"},
                {at_roman_score(12, fort).c_str(), "romans: recruit provincia 1 auxilia; dice 4",
                 "provincia.auxilia=1"},
                {at_roman_score(12, fort).c_str(), "romans: recruit provincia 1 auxilia; dice 5 4",
                 "provincia.auxilia=1|$romans=11|$aedui=11"},
                {at_roman_score(13, fort).c_str(), recruit, "provincia.auxilia=1|$romans=1"}});
}

}  // namespace
}  // namespace coinsim::falling_sky
