// The Commands (3) and Special Abilities (4), with the rulebook's examples.
#include <gtest/gtest.h>

#include "falling_sky/rules/rows.h"

namespace coinsim::falling_sky {
namespace {

TEST(GallicCommands, Recruit) {
  expect_turns(
      {{"provincia=caesar, fort, ally", "romans: recruit provincia 4 auxilia",
        "provincia.auxilia=4"},
       {"provincia=caesar, fort, ally", "romans: recruit provincia 5 auxilia", "!3.2.1"},
       {"treveri=caesar, 2 germanic warbands", "romans: recruit treveri ally",
        "tribes.treveri=roman ally|$romans=8"},
       {"treveri=roman successor, 2 germanic warbands", "romans: recruit treveri ally", "!3.2.1"},
       {"aedui=caesar", "romans: recruit aedui ally", "!1.4.2"},
       {"aedui=fort, devastated", "romans: recruit aedui 1 auxilia", "!3.2.1"},
       {"", "romans: recruit provincia 1 auxilia; recruit provincia ally", "!3.1"}});
}

// The rulebook's example: the way to Bituriges lies through the Aedui.
TEST(GallicCommands, SupplyLinesNeedConsent) {
  const std::string map =
      "arverni=2 arverni warbands, fort|aedui=1 aedui warband|bituriges=fort, 1 aedui "
      "warband|sequani=1 germanic warband|ubii=1 germanic warband";
  const std::string bots = map + "|non-players=arverni belgae";
  expect_turns(
      {{bots.c_str(), "romans: recruit arverni 1 auxilia", "arverni.auxilia=1|$romans=8"},
       {bots.c_str(), "romans: recruit bituriges 1 auxilia; aedui: agree yes",
        "bituriges.auxilia=1"},
       {bots.c_str(), "romans: recruit bituriges 1 auxilia; aedui: agree no",
        "bituriges.auxilia=1|$romans=8"},
       {bots.c_str(), "romans: recruit bituriges 1 auxilia; agree no; proceed no; pass",
        "$romans=12|sequence.eligible=romans arverni aedui belgae"},
       {map.c_str(), "romans: recruit bituriges 1 auxilia; aedui: agree no; arverni: agree yes",
        "bituriges.auxilia=1"}});
}

TEST(GallicCommands, Rally) {
  expect_turns({{"treveri=1 belgic warband", "belgae: rally treveri ally; rally morini 1 warband",
                 "tribes.treveri=belgic ally|morini=1 belgic warband|$belgae=7"},
                {"sequani=aedui citadel, ally", "aedui: rally sequani 2 warbands",
                 "sequani.aedui_warbands=2|$aedui=9"},
                {"sequani=aedui citadel, ally", "aedui: rally sequani 3 warbands", "!3.2.1, 3.3.1"},
                {"aedui=aedui ally, 2 legions", "aedui: rally aedui citadel",
                 "tribes.aedui=aedui citadel|$aedui=9"},
                {"treveri=vercingetorix, 2 legions, devastated",
                 "arverni: rally treveri ally; rally treveri 3 warbands",
                 "treveri=vercingetorix, 3 warbands, ally, 2 legions, devastated|$arverni=8"},
                {"treveri=arverni successor",
                 "arverni: rally treveri ally; rally treveri 3 warbands", "!3.1"},
                {"treveri=1 aedui warband, 1 legion", "aedui: rally treveri ally", "!3.2.1, 3.3.1"},
                {"ubii=1 aedui warband", "aedui: rally ubii ally at suebi-south", "!1.4.2"},
                {"veneti=20 aedui warbands", "aedui: rally aedui 1 warband", "!1.4.1"},
                {"$aedui=0", "aedui: rally aedui 1 warband", "!3.1"},
                // 5.4's example.
                {"aedui=devastated", "card 46; aedui: shaded; favour aedui; rally aedui 1 warband",
                 "!3.2.1, 3.3.1"}});
}

TEST(GallicCommands, TheRulebooksMarch) {
  const char* const map =
      "provincia=caesar, 4 legions, 5 auxilia, fort|aedui=4 aedui "
      "warbands|mandubii=devastated|arverni=3 arverni warbands";
  const std::string caesar =
      "romans: march aedui from provincia leader, 4 legions, 3 auxilia; onward mandubii leader, 4 "
      "legions, 2 auxilia; aedui: harass no; romans: ";
  expect_turns({{map, (caesar + "march arverni from provincia 2 auxilia").c_str(),
                 "provincia=fort|aedui.auxilia=1|arverni.auxilia=2|mandubii=caesar, 4 legions, 2 "
                 "auxilia, devastated|$romans=8"},
                {map, (caesar + "onward atrebates leader").c_str(), "!3.2.2"}});
}

TEST(GallicCommands, March) {
  expect_turns(
      {{"provincia=caesar, fort",
        "romans: march aedui from provincia leader; onward mandubii leader; onward treveri leader",
        "leaders.romans=treveri|$romans=8"},
       {"aedui=1 legion",
        "romans: march mandubii from aedui 1 legion; onward treveri 1 legion; onward nervii 1 "
        "legion",
        "!3.2.2"},
       {"treveri=1 legion", "romans: march ubii from treveri 1 legion; onward sugambri 1 legion",
        "!3.2.2"},
       {"aedui=1 legion",
        "romans: march sequani from aedui 1 legion; march treveri from sequani 1 legion", "!3.2.2"},
       {"arverni=1 legion", "romans: march sequani from arverni 1 legion", "!3.2.2"},
       {"veneti=2 auxilia",
        "romans: march britannia from veneti 1 auxilia; scout pictones from veneti 1 auxilia",
        "!4.1.3"},
       {"aedui=1 legion, 1 auxilia|sequani=6 germanic warbands",
        "romans: march sequani from aedui 1 legion, 1 auxilia; onward treveri 1 legion, 1 auxilia; "
        "dice 4",
        "aedui=empty|treveri=1 legion|$romans=8"},
       {"veneti=1 scouted belgic warband, 2 revealed warbands, devastated",
        "belgae: march pictones from veneti 1 warband",
        "veneti=1 revealed belgic warband, 1 warband, devastated|pictones=1 belgic "
        "warband|$belgae=8"},
       {"arverni=vercingetorix, 2 warbands|aedui=3 auxilia",
        "arverni: march aedui from arverni leader, 2 warbands; onward sequani leader, 2 warbands; "
        "romans: harass yes",
        "arverni=empty|sequani=vercingetorix, 1 warband|$arverni=9"},
       {"nervii=ambiorix", "belgae: march treveri from nervii leader; onward sequani leader",
        "!3.2.2"}});
}

TEST(GallicCommands, Seize) {
  expect_turns(
      {{"atrebates=1 legion, ally at remi",
        "romans: seize atrebates; disperse bellovaci; dice 4 3; belgae: rally morini 1 warband",
        "tribes.bellovaci=dispersed|morini=1 belgic warband|$romans=20"},
       {"treveri=1 legion, devastated", "romans: seize treveri; disperse treveri; dice 6 6",
        "tribes.treveri=dispersed"},
       {"veneti=1 legion, 1 auxilia, 3 belgic warbands", "romans: seize veneti; belgae: harass yes",
        "veneti.auxilia=0|$romans=14"},
       {"veneti=veneti dispersed, namnetes dispersed|nervii=nervii gathering, eburones dispersed",
        "romans: seize provincia; disperse helvii", "!2.3"},
       {"", "romans: seize veneti", "!3.2.3"}});
}

TEST(GallicCommands, Raid) {
  expect_turns(
      {{"ubii=3 aedui warbands, 1 legion",
        "aedui: raid ubii 1 warband; raid ubii against romans 1 warband",
        "ubii=1 aedui warband, 2 revealed warbands, 1 legion|$aedui=12|$romans=9"},
       {"ubii=1 aedui warband, devastated", "aedui: raid ubii 1 warband",
        "ubii=1 revealed aedui warband, devastated"},
       {"ubii=3 aedui warbands", "aedui: raid ubii 3 warbands", "!3.3.3"},
       {"ubii=1 aedui warband, fort", "aedui: raid ubii against romans 1 warband", "!3.3.3"},
       {"ubii=1 aedui warband", "romans: raid ubii 1 warband", "!3.1"}});
}

TEST(GallicCommands, TheRulebooksBattle) {
  expect_turn(
      {"arverni=caesar, 6 legions, 3 auxilia, vercingetorix, 17 warbands, ally at cadurci, "
       "citadel, 2 aedui warbands",
       "romans: battle arverni arverni; lose legion; dice 4; lose legion; dice 1; lose legion; "
       "dice 3",
       "arverni=caesar, 4 legions, vercingetorix, 10 revealed warbands, ally at cadurci, citadel, "
       "2 aedui warbands|legions.fallen=2|$romans=8"});
}

TEST(GallicCommands, Battle) {
  const char* const host =
      "ubii=2 legions, 1 auxilia, ambiorix, 2 warbands|sequani=1 aedui warband";
  expect_turns(
      {{"treveri=4 legions, ambiorix, 2 warbands, 2 revealed warbands, ally|nervii=1 belgic "
        "warband",
        "romans: battle treveri belgae; belgae: retreat yes; stay 2; remain yes",
        "treveri=4 legions, ambiorix, 2 warbands|nervii=1 belgic warband, 1 revealed "
        "warband|$romans=8"},
       {host, "belgae: battle ubii romans; retreat yes; aedui: agree yes",
        "ubii=ambiorix, 2 warbands|sequani.legions=2|$belgae=9"},
       {host, "belgae: battle ubii romans; retreat yes; aedui: agree no",
        "ubii=ambiorix, 2 warbands|legions.fallen=2|$belgae=9"},
       // Provincia's Fort halves the Losses, and takes none.
       {"provincia=1 auxilia, fort, ally, 12 arverni warbands, devastated",
        "arverni: battle provincia romans",
        "provincia=fort, 12 revealed arverni warbands, devastated|$arverni=8"},
       {"sequani=2 legions, 1 germanic warband, ally at sequani, ally at helvetii",
        "romans: battle sequani germans", "sequani=2 legions, germanic ally at sequani|$romans=8"},
       {"ubii=2 legions, 1 germanic warband", "romans: battle ubii germans; retreat yes", "!2.3"},
       {"ubii=2 legions", "romans: battle ubii belgae", "!3.2.4"}});
}

TEST(GallicSpecialAbilities, Build) {
  expect_turns({{"aedui=caesar|sequani=1 legion, belgic ally at helvetii",
                 "romans: recruit provincia; build sequani fort; subdue sequani at helvetii; build "
                 "provincia ally",
                 "sequani=1 legion, fort|tribes.helvii=roman ally|$romans=4"},
                {"aedui=roman successor|sequani=1 legion", "romans: build sequani fort", "!4.1.2"},
                {"ubii=caesar, 2 germanic warbands", "romans: build ubii fort", "!4.2.1"},
                {"treveri=caesar", "romans: seize treveri; build treveri ally", "!4.2.1"},
                {"treveri=caesar, belgic ally", "romans: battle treveri belgae; build treveri fort",
                 "!4.1.1"}});
}

TEST(GallicSpecialAbilities, ScoutAndBesiege) {
  expect_turns(
      {{"nervii=caesar, 1 auxilia|morini=3 belgic warbands",
        "romans: recruit provincia; scout morini from nervii 1 auxilia; reveal morini 1 auxilia; "
        "mark belgic-warband",
        "nervii=caesar|morini=1 revealed auxilia, 1 belgic warband, 2 scouted warbands"},
       {"nervii=1 auxilia",
        "romans: scout morini from nervii 1 auxilia; scout nervii from morini 1 auxilia", "!4.2.2"},
       {"morini=1 auxilia", "romans: scout britannia from morini 1 auxilia", "!4.2.2"},
       {"sequani=4 legions, 3 aedui warbands, citadel, ally",
        "romans: besiege sequani aedui; take vesontio",
        "sequani=4 legions, 1 revealed aedui warband, ally at helvetii|$romans=8"},
       {"treveri=4 auxilia, belgic ally", "romans: besiege treveri belgae", "!4.2.3"}});
}

TEST(GallicSpecialAbilities, EntreatAndDevastate) {
  expect_turns(
      {{"bituriges=vercingetorix, 1 warband, aedui ally|aedui=2 arverni warbands, aedui ally",
        "arverni: rally arverni; entreat bituriges aedui ally; entreat aedui aedui ally",
        "tribes.bituriges=arverni ally|tribes.aedui=subdued|$arverni=7"},
       {"treveri=vercingetorix, 1 warband, roman ally", "arverni: entreat treveri romans ally",
        "!4.3.1"},
       {"treveri=vercingetorix, 1 revealed warband, 1 auxilia",
        "arverni: entreat treveri romans 1 auxilia", "!4.3.1"},
       {"aedui=vercingetorix, 11 warbands, 5 legions, 1 auxilia, 2 aedui warbands",
        "arverni: rally arverni; devastate aedui",
        "aedui=vercingetorix, 9 warbands, 4 legions, 2 aedui warbands, "
        "devastated|legions.fallen=1|$arverni=9"},
       {"aedui=vercingetorix, 1 legion", "arverni: devastate aedui", "!4.3.2"},
       {"aedui=vercingetorix", "arverni: devastate aedui; done", "!2.3.4"}});
}

TEST(GallicSpecialAbilities, Ambush) {
  const char* const arverni = "ubii=caesar, 1 legion, vercingetorix, 1 warband";
  expect_turns(
      {{arverni, "arverni: ambush ubii romans; dice 3",
        "ubii=caesar, vercingetorix, 1 revealed warband|legions.fallen=1|$arverni=9"},
       {arverni, "arverni: ambush ubii romans; dice 4 4 4",
        "ubii=caesar, 1 legion, vercingetorix|$arverni=9"},
       {"ubii=caesar, 2 legions, ambiorix, 1 warband", "belgae: ambush ubii romans; dice 4",
        "ubii=caesar, ambiorix, 1 revealed warband|legions.fallen=2|$belgae=9"},
       {"ubii=1 auxilia, ambiorix, 1 warband", "belgae: ambush ubii romans", "!4.3.3"},
       {"ubii=1 legion, 2 belgic warbands", "belgae: ambush ubii romans", "!4.1.2"},
       {"ubii=fort, 1 aedui warband|veneti=fort, 1 aedui warband",
        "aedui: ambush ubii romans; ambush veneti romans", "!4.4.3"}});
}

TEST(GallicSpecialAbilities, TradeAndSuborn) {
  const char* const market =
      "mandubii=2 aedui warbands, citadel, roman ally at senones|treveri=aedui ally, 2 germanic "
      "warbands";
  expect_turns(
      {{market, "aedui: rally aedui; trade; romans: agree yes", "$aedui=15"},
       {market, "aedui: rally aedui; trade; romans: agree no", "$aedui=11"},
       // 4.1's example.
       {"$aedui=1|aedui=aedui ally|bituriges=aedui ally",
        "aedui: rally aedui 1 warband; trade; agree yes; rally bituriges 1 warband",
        "aedui.aedui_warbands=1|bituriges.aedui_warbands=1|$aedui=3"},
       {"treveri=1 aedui warband, 2 belgic warbands, ally",
        "aedui: hide treveri; suborn treveri against belgae ally; suborn treveri against belgae 1 "
        "warband; suborn treveri for romans 1 auxilia",
        "treveri=1 aedui warband, 1 belgic warband, 1 auxilia|$aedui=5"},
       {"treveri=1 aedui warband, belgic ally",
        "aedui: suborn treveri against belgae ally; suborn treveri ally", "!4.4.2"},
       {"treveri=1 aedui warband", "aedui: suborn treveri 4 warbands", "!4.4.2"},
       {"treveri=1 aedui warband", "aedui: suborn treveri 1 warband; trade", "!4.1"},
       {"treveri=1 aedui warband",
        "aedui: suborn treveri 1 warband; hide treveri; suborn treveri 1 warband", "!4.1"}});
}

TEST(GallicSpecialAbilities, EnlistAndRampage) {
  expect_turns(
      {// 4.5.1's example.
       {"nervii=ambiorix, ally at nervii, ally at eburones|treveri=belgic ally",
        "belgae: enlist nervii; enlist treveri; rally nervii with 2 warbands; rally treveri with 1 "
        "warband",
        "nervii.germans_warbands=2|treveri.germans_warbands=1|$belgae=7"},
       {"ubii=ambiorix, 2 germanic warbands, 4 auxilia", "belgae: enlist ubii; battle ubii romans",
        "ubii=ambiorix, 2 revealed germanic warbands, 1 revealed auxilia|$belgae=9"},
       {"nervii=ambiorix|morini=2 germanic warbands",
        "belgae: rally nervii; enlist; march britannia from morini 2 warbands",
        "morini=empty|britannia=2 germanic warbands|$belgae=9"},
       {"veneti=ambiorix", "belgae: enlist veneti", "!4.5.1"},
       {"nervii=ambiorix, 2 warbands, 2 legions, 1 auxilia",
        "belgae: rally morini; rampage nervii romans 2 warbands",
        "nervii=ambiorix, 2 revealed warbands, 1 legion|legions.fallen=1|$belgae=9"},
       {"nervii=ambiorix, 1 warband, 1 legion|treveri=fort",
        "belgae: rally morini; rampage nervii romans 1 warband",
        "nervii=ambiorix, 1 revealed warband|treveri.legions=1|$belgae=9"},
       {"nervii=ambiorix, 1 warband, 1 legion, fort", "belgae: rampage nervii romans 1 warband",
        "!4.5.2"},
       {"nervii=ambiorix, 1 warband, 1 legion",
        "belgae: hide nervii; rampage nervii romans 1 warband", "!4.1.1"}});
}

TEST(GallicCommands, VoluntaryRemovalAndTransfers) {
  expect_turns({{"ubii=1 legion", "romans: disband ubii 1 legion; recruit provincia", "ubii=empty"},
                {"", "romans: disband provincia fort", "!1.4.1"},
                {"aedui=aedui citadel", "aedui: disband aedui citadel with ally; rally aedui",
                 "aedui=aedui ally|$aedui=9"},
                {"", "romans: request aedui; aedui: amount 6; romans: recruit provincia",
                 "$romans=16|$aedui=4"},
                {"romans_with_aedui=true", "aedui: give romans; amount 4; give romans", "!1.5.2"}});
}

}  // namespace
}  // namespace coinsim::falling_sky
