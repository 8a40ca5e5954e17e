// Each half of each card that is no Capability.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "coinsim/falling_sky/rules/events/event.h"
#include "falling_sky/rules/rows.h"

namespace coinsim::falling_sky {
namespace {

constexpr RuleRow event_rows[]{
    {"", "card 1; aedui: unshaded; option 1", "senate=uproar"},
    {"senate=adulation|legions.fallen=1", "card 1; aedui: unshaded; option 2", "firm=true"},
    {"senate=uproar|firm=true", "card 1; aedui: unshaded; option 2", "firm=false"},
    {"legions.fallen=1", "card 2; belgae: unshaded; romans: use yes",
     "senate=uproar|legions.fallen=0|provincia.legions=2"},
    {"senate=uproar|firm=true", "card 2; romans: unshaded", ""},
    {"nervii=2 legions, 2 auxilia, 4 belgic warbands",
     "card 2; belgae: shaded; battle nervii romans",
     "nervii=1 legion, 1 revealed auxilia, 3 revealed belgic warbands|legions.fallen=1"},
    {"nervii=1 legion, 1 belgic warband", "card 2; belgae: shaded", "!5.1.3"},
    {"", "card 3; romans: unshaded", "senate=adulation"},
    {"senate=adulation", "card 3; romans: unshaded", "provincia.legions=1"},
    {"nervii=7 legions|ubii=1 legion", "card 3; belgae: shaded; romans: select nervii",
     "nervii.legions=5"},
    {"nervii=7 legions", "card 3; belgae: shaded", ""},
    {"aedui=3 legions|arverni=4 arverni warbands, citadel",
     "card 4; romans: unshaded; march arverni from aedui 3 legions",
     "aedui=empty|arverni.legions=3|ring=4"},
    {"", "card 5; romans: unshaded", "gallia_togata=true|cisalpina=3 auxilia"},
    {"nervii=2 legions, 3 auxilia", "card 5; belgae: shaded", "nervii=1 legion, 1 auxilia"},
    {"senate=adulation|nervii=2 legions", "card 5; belgae: shaded", ""},
    {"nervii=2 auxilia|morini=1 auxilia, 5 belgic warbands",
     "card 6; romans: unshaded; scout morini from nervii 2 auxilia; battle morini belgae",
     "nervii=empty|morini=2 revealed auxilia, 2 revealed belgic warbands"},
    {"nervii=5 auxilia", "card 6; belgae: shaded; belgae: select nervii",
     "nervii.auxilia=1|provincia.auxilia=4|sequence.eligible=arverni aedui belgae"},
    {"nervii=fort", "card 7; aedui: unshaded; romans: select nervii",
     "nervii=1 legion, 1 auxilia, fort"},
    {"nervii=5 legions, 2 auxilia", "card 7; belgae: shaded", "nervii=4 legions, 1 auxilia"},
    {"nervii=4 legions, 2 auxilia", "card 7; belgae: shaded", ""},
    {"provincia=caesar, 2 auxilia, fort",
     "card 9; romans: unshaded; march arverni from provincia 2 auxilia; build arverni fort; "
     "recruit arverni 1 auxilia",
     "provincia.auxilia=0|arverni=3 auxilia, fort"},
    {"aedui=2 auxilia", "card 9; romans: unshaded; march mandubii from aedui 2 auxilia", "!5.1"},
    // Caesar and the Legion look on.
    {"nervii=caesar, 1 legion, 5 belgic warbands",
     "card 11; romans: unshaded; select nervii; battle nervii belgae",
     "nervii=caesar, 1 legion, 2 revealed auxilia, 2 revealed belgic warbands"},
    {"nervii=3 auxilia|ubii=2 auxilia", "card 11; belgae: shaded; select nervii",
     "nervii=empty|ubii.auxilia=1"},
    {"", "card 14; romans: unshaded", "senate=adulation"},
    {"nervii=caesar", "card 14; belgae: shaded",
     "leaders.romans=provincia|sequence.eligible=arverni aedui belgae"},
    {"nervii=caesar", "card 16; romans: unshaded; select nervii", "nervii.auxilia=6"},
    {"nervii=caesar", "card 16; romans: unshaded; select provincia", "provincia.auxilia=4"},
    {"nervii=6 auxilia", "card 16; belgae: shaded; dice 5; count 5", "nervii.auxilia=1"},
    {"nervii=6 auxilia", "card 16; belgae: shaded; dice 1; count 3", "nervii.auxilia=3"},
    {"ubii=4 germanic warbands|treveri=3 belgic warbands",
     "card 17; aedui: unshaded; romans: march treveri from ubii 4 warbands; ambush treveri belgae",
     "ubii=empty|treveri=1 revealed belgic warband, 4 revealed germanic warbands"},
    {"", "card 17; belgae: shaded", "ubii=1 germanic warband|sugambri=1 germanic warband"},
    {"treveri=fort|ubii=3 germanic warbands, ally at ubii",
     "card 18; romans: unshaded; select ubii", "ubii=empty"},
    {"sequani=1 legion", "card 18; belgae: shaded", "$romans=4|sequence.eligible=arverni aedui"},
    {"aedui=1 legion", "card 18; belgae: shaded", ""},
    {"aedui=7 arverni warbands", "card 19; romans: unshaded; option 1; select aedui",
     "aedui=1 arverni warband"},
    {"", "card 19; romans: unshaded; option 2; select provincia", "provincia.auxilia=5"},
    {"veneti=arverni successor", "card 19; belgae: shaded; arverni: leader ubii",
     "ubii=vercingetorix"},
    {"veneti=vercingetorix", "card 19; arverni: shaded", ""},
    {"", "card 20; arverni: unshaded", "optimates=true"},
    {"", "card 21; romans: unshaded; option 1", "provincia.auxilia=5"},
    {"", "card 21; romans: unshaded; option 2", "$romans=20"},
    {"provincia=fort, 1 aedui warband", "card 21; romans: unshaded", ""},
    {"senate=adulation|provincia=fort, 2 arverni warbands", "card 21; arverni: shaded",
     "senate=uproar"},
    {"provincia.auxilia=3", "card 21; arverni: shaded; battle provincia romans",
     "provincia=1 revealed auxilia, fort, 4 revealed arverni warbands"},
    {"", "card 21; arverni: shaded; raid provincia against romans 2 warbands",
     "provincia=fort, 2 arverni warbands, 2 revealed warbands|$romans=8|$arverni=12"},
    {"nervii=6 belgic warbands, 5 auxilia",
     "card 22; belgae: unshaded; select nervii; count 3; place belgic-warband; select nervii",
     "nervii=9 belgic warbands, 1 auxilia"},
    {"treveri=fort",
     "card 22; aedui: shaded; select treveri; place belgic-ally germanic-warband; select "
     "provincia; place aedui-ally aedui-warband",
     "treveri=fort, belgic ally, 1 germanic warband|provincia=fort, aedui ally, 1 warband"},
    {"bituriges=2 legions, aedui citadel", "card 23; romans: unshaded; tribe avaricum",
     "tribes.bituriges=razed|$romans=18"},
    {"aedui=2 legions, aedui citadel", "card 23; aedui: shaded",
     "aedui.legions=1|legions.fallen=1|sequence.eligible=arverni belgae"},
    {"aedui=2 legions, aedui citadel", "card 23; arverni: shaded", ""},
    {"aedui=aedui citadel|$aedui=12", "card 24; romans: unshaded", "$aedui=2"},
    {"arverni=3 legions, 1 auxilia, arverni citadel", "card 24; belgae: shaded; remove legion",
     "arverni.legions=1|legions.fallen=2"},
    {"pictones=3 arverni warbands, ally at santones",
     "card 25; aedui: unshaded; battle pictones arverni", "pictones=1 revealed arverni warband"},
    {"arverni=arverni citadel", "card 26; aedui: unshaded; place aedui-citadel",
     "tribes.arverni=aedui citadel"},
    {"arverni=vercingetorix, roman ally at volcae",
     "card 26; arverni: shaded; select arverni arverni; tribe volcae; rally arverni 3 warbands",
     "arverni=vercingetorix, 3 warbands, ally at volcae"},
    {"mandubii=belgic ally at mandubii",
     "card 28; aedui: unshaded; select sequani; place arverni-ally; select none; tribe sequani "
     "mandubii",
     "sequani=arverni citadel|mandubii=belgic citadel"},
    {"ubii=suebi-south dispersed", "card 29; belgae: unshaded",
     "ubii=germanic ally at suebi-south|sugambri=germanic ally at suebi-north"},
    {"", "card 31; romans: unshaded", "provincia.legions=1"},
    {"treveri=roman ally|aedui=aedui citadel|veneti=aedui ally at veneti, ally at namnetes",
     "card 31; belgae: shaded; tribe treveri veneti", "treveri=empty|veneti=empty"},
    {"nervii=ambiorix, 2 revealed warbands, 1 scouted warband",
     "card 32; belgae: unshaded; move arverni from nervii leader, 1 revealed-warband, 1 "
     "scouted-warband",
     "nervii=1 revealed belgic warband|arverni=ambiorix, 1 warband, 1 revealed warband"},
    {"veneti=ambiorix", "card 32; belgae: unshaded; move britannia from veneti leader", "!5.1"},
    {"legions.fallen=2|nervii=1 legion, 1 belgic warband|aedui=1 legion, 1 aedui warband",
     "card 33; romans: unshaded", "nervii.legions=2|legions.fallen=1"},
    {"legions.fallen=2", "card 33; belgae: shaded",
     "legions.fallen=1|legions.removed=1|lost_eagle=true"},
    {"treveri=devastated",
     "card 34; aedui: unshaded; favour aedui; rally treveri ally; rally aedui 1 warband",
     "tribes.treveri=aedui ally|aedui=1 aedui warband"},
    {"",
     "card 34; aedui: unshaded; favour aedui; rally treveri ally; rally aedui ally; rally "
     "bituriges ally; rally britannia ally",
     "!5.1"},
    {"carnutes=aedui citadel|mandubii=roman ally at lingones",
     "card 34; arverni: shaded; select carnutes",
     "carnutes=arverni citadel|tribes.lingones=arverni ally"},
    {"", "card 35; aedui: unshaded; romans: option 1; recruit provincia 2 auxilia",
     "provincia.auxilia=2"},
    {"", "card 35; romans: unshaded; option 2", "sequence.eligible=romans arverni aedui belgae"},
    {"",
     "card 35; belgae: shaded; favour belgae; option 1; rally morini 1 warband; rally nervii 1 "
     "warband; done; march nervii from morini 1 warband",
     "nervii=2 belgic warbands"},
    {"arverni=2 legions, 2 revealed auxilia, 5 arverni warbands, citadel",
     "card 36; romans: unshaded; battle arverni arverni",
     "arverni=2 legions, 2 auxilia, 2 revealed arverni warbands, citadel"},
    {"nervii=2 revealed belgic warbands, 1 legion, 2 auxilia",
     "card 36; belgae: shaded; favour belgae; ambush nervii romans; march morini from nervii 2 "
     "warbands",
     "nervii=1 legion, 1 revealed auxilia|morini=2 belgic warbands"},
    {"aedui=1 aedui warband",
     "card 37; aedui: unshaded; favour romans; romans: select bituriges provincia aedui",
     "bituriges=roman ally|tribes.helvii=roman ally|aedui.auxilia=2"},
    {"arverni=1 arverni warband|bituriges=aedui ally|aedui=aedui ally",
     "card 37; arverni: shaded; select bituriges aedui", "bituriges=arverni ally|aedui=empty"},
    {"",
     "card 40; aedui: unshaded; select ubii; place belgic-warband; select ubii; place "
     "belgic-warband; select sequani; place aedui-ally; tribe helvetii; select provincia; place "
     "auxilia; select provincia",
     "ubii=3 belgic warbands|tribes.helvetii=aedui ally|provincia.auxilia=2|$aedui=14"},
    {"$romans=12", "card 40; belgae: shaded",
     "$romans=2|sequence.eligible=romans arverni aedui belgae"},
    {"bituriges=aedui ally",
     "card 41; aedui: unshaded; select aedui pictones; tribe santones bituriges",
     "bituriges=aedui citadel|aedui=aedui ally|tribes.santones=aedui ally|$aedui=13"},
    {"bituriges=roman ally", "card 41; romans: unshaded; select none aedui",
     "aedui=fort|$romans=12"},
    {"bituriges=roman ally", "card 41; aedui: unshaded", ""},
    {"treveri=2 legions, belgic ally", "card 42; romans: unshaded; option 1; select treveri",
     "treveri=2 legions"},
    {"aedui=aedui ally|arverni=arverni ally at volcae, ally at cadurci",
     "card 42; romans: unshaded; option 2; select aedui arverni; tribe volcae",
     "aedui=empty|tribes.volcae=subdued"},
    {"aedui=aedui ally|treveri=roman ally, 2 belgic warbands", "card 42; belgae: shaded",
     "aedui=empty"},
    {"nervii=caesar|morini=4 belgic warbands|treveri=2 aedui warbands",
     "card 44; romans: unshaded; select treveri; place auxilia; select morini; place auxilia; send "
     "none none nervii nervii; count 1; mark belgic-warband",
     "treveri=empty|nervii.auxilia=2|morini=1 auxilia, 1 revealed auxilia, 2 scouted belgic "
     "warbands"},
    {"treveri=3 auxilia", "card 44; belgae: shaded; place belgic-warband; rally treveri ally",
     "treveri=3 belgic warbands, ally"},
    {"veneti=3 arverni warbands|pictones=2 arverni warbands",
     "card 45; aedui: unshaded; select veneti veneti pictones pictones",
     "veneti=1 arverni warband, 2 aedui warbands|pictones=2 aedui warbands|$arverni=6|$aedui=14"},
    {"aedui=2 legions, 1 arverni warband, 3 aedui warbands",
     "card 45; arverni: shaded; ambush aedui romans",
     "aedui=1 revealed arverni warband, 3 revealed aedui warbands|legions.fallen=2"},
    {"aedui=2 legions, 1 auxilia, 3 aedui warbands|capabilities=38-unshaded",
     "card 45; aedui: shaded; borrow aedui; romans: agree yes; aedui: ambush aedui romans",
     "!4.5.1, card 38"},
    {"aedui=2 legions, 3 aedui warbands", "card 45; arverni: shaded; battle aedui romans",
     "!card 45"},
    {"", "card 46; romans: unshaded; target arverni belgae",
     "$arverni=7|$belgae=7|sequence.eligible=aedui"},
    {"",
     "card 46; aedui: shaded; favour belgae; belgae: rally morini 1 warband; rally nervii 1 "
     "warband",
     "morini=1 belgic warband|nervii=1 belgic warband|sequence.eligible=romans arverni aedui "
     "belgae"},
    {"aedui=1 aedui warband, 1 auxilia",
     "card 47; aedui: unshaded; favour romans aedui; aedui: option 2; romans: option 1; recruit "
     "provincia 2 auxilia",
     "provincia.auxilia=2|sequence.eligible=romans arverni aedui belgae"},
    {"non-players=romans|aedui=1 aedui warband, 1 auxilia", "card 47; aedui: unshaded", ""},
    {"",
     "card 48; belgae: unshaded; favour belgae aedui; aedui: rally aedui 1 warband; suborn aedui 3 "
     "warbands; belgae: rally morini 1 warband",
     "aedui=4 aedui warbands|morini=1 belgic warband|sequence.eligible=romans arverni aedui "
     "belgae"},
    {"$belgae=7|ubii=1 germanic warband, ally at ubii, devastated|nervii=2 legions, ambiorix",
     "card 49; aedui: unshaded; select nervii",
     "$romans=5|$arverni=5|$aedui=5|$belgae=3|ubii.germans_warbands=0|nervii=1 legion, "
     "devastated|legions.fallen=1"},
    {"capabilities=15-unshaded 8-shaded-belgae", "card 50; aedui: unshaded; capability 8",
     "capabilities=15-unshaded"},
    {"nervii=5 belgic warbands", "card 51; romans: unshaded; aedui: rally nervii ally at nervii",
     "nervii=1 belgic warband, 4 aedui warbands, ally at nervii"},
    {"sequani=5 aedui warbands",
     "card 51; belgae: shaded; select sequani sequani; ambush sequani aedui",
     "sequani=4 revealed germanic warbands"},
    {"", "card 52; romans: unshaded; target aedui belgae", "$aedui=2|$belgae=2"},
    {"carnutes=arverni citadel", "card 52; romans: unshaded", ""},
    {"carnutes=vercingetorix, 2 warbands, 1 auxilia",
     "card 52; aedui: shaded; arverni: rally carnutes 2 warbands; entreat carnutes romans 1 "
     "auxilia; devastate carnutes",
     "carnutes=vercingetorix, 4 warbands, devastated"},
    {"treveri=4 revealed germanic warbands, 5 belgic warbands", "card 53; aedui: unshaded",
     "treveri=4 revealed germanic warbands, 3 revealed belgic warbands|$belgae=8|ubii=1 germanic "
     "warband|sugambri=1 germanic warband"},
    {"aedui=4 aedui warbands|sequani=2 legions, 3 arverni warbands",
     "card 54; aedui: unshaded; march sequani from aedui 4 warbands; battle sequani arverni; "
     "romans: battle sequani arverni",
     "aedui=empty|sequani=2 legions, 4 revealed aedui warbands"},
    {"aedui=9 aedui warbands|sequani=2 legions, 3 arverni warbands",
     "card 54; aedui: unshaded; march sequani from aedui 9 warbands", "!5.1"},
    {"nervii=ambiorix", "card 56; romans: unshaded", "nervii=empty"},
    // A Belgic score of 10.
    {"atrebates=ambiorix|mandubii=1 belgic warband|arverni=belgic ally at volcae",
     "card 56; romans: unshaded", ""},
    {"veneti=belgic successor", "card 56; belgae: shaded; leader sequani", "sequani=ambiorix"},
    {"veneti=2 aedui warbands",
     "card 57; aedui: unshaded; favour aedui; march britannia from veneti 2 warbands; suborn "
     "britannia ally",
     "veneti=empty|britannia=2 aedui warbands, ally|$aedui=14"},
    {"britannia=catuvellauni dispersed",
     "card 57; belgae: shaded; place belgic-ally; select britannia; place arverni-warband",
     "britannia=belgic ally, 4 arverni warbands"},
    {"nervii=fort, 6 belgic warbands, 4 germanic warbands",
     "card 58; romans: unshaded; remove belgic-warband", "nervii=fort, 1 germanic warband"},
    {"nervii=fort, 5 auxilia|sugambri=4 germanic warbands",
     "card 58; belgae: shaded; march nervii from sugambri 4 warbands; ambush nervii romans",
     "sugambri=empty|nervii=fort, 3 revealed auxilia, 4 revealed germanic warbands"},
    {"treveri=6 belgic warbands, ally", "card 60; romans: unshaded; remove belgic-ally",
     "treveri=1 belgic warband"},
    {"treveri=roman ally|ubii=ubii dispersed", "card 60; belgae: shaded",
     "treveri=2 belgic warbands, ally, 1 germanic warband|ubii=2 belgic warbands, ally at ubii, 1 "
     "germanic warband"},
    {"nervii=6 belgic warbands, ally at nervii, ally at eburones",
     "card 61; romans: unshaded; tribe nervii; select nervii", "nervii=1 belgic warband"},
    {"nervii=roman ally at nervii, eburones dispersed", "card 61; aedui: shaded",
     "nervii=belgic ally at nervii, ally at eburones|$belgae=16"},
    {"arverni=2 arverni warbands",
     "card 62; arverni: unshaded; move britannia from arverni 2 warbands; rally britannia ally",
     "arverni=empty|britannia=2 arverni warbands, ally"},
    {"atrebates=8 belgic warbands, ally at remi",
     "card 64; romans: unshaded; select atrebates; remove belgic-ally; select atrebates",
     "atrebates=7 auxilia, ally at remi, 1 belgic warband"},
    {"atrebates=roman ally at remi",
     "card 64; belgae: shaded; select atrebates atrebates; tribe remi; select atrebates; tribe "
     "bellovaci; rally atrebates 2 warbands",
     "atrebates=2 belgic warbands, ally at remi, ally at bellovaci"},
    {"ubii=2 germanic warbands|sequani=1 legion",
     "card 65; belgae: unshaded; march sequani from ubii 2 warbands; ambush sequani romans",
     "ubii=empty|sequani=2 revealed germanic warbands|legions.fallen=1"},
    {"ubii=2 germanic warbands, 1 legion|nervii=2 germanic warbands, 1 legion",
     "card 65; belgae: unshaded; ambush ubii romans", "!5.1.3"},
    {"treveri=8 legions, 6 germanic warbands, ally",
     "card 65; romans: shaded; place auxilia roman-ally",
     "treveri=8 legions, 5 auxilia, ally, 1 germanic warband"},
    {"ubii=1 germanic warband",
     "card 66; belgae: unshaded; rally ubii ally at ubii; rally ubii 1 warband; march treveri from "
     "ubii 2 warbands",
     "ubii=germanic ally at ubii|treveri=2 germanic warbands"},
    {"nervii=ambiorix, 2 warbands",
     "card 66; belgae: shaded; favour belgae; select bituriges; move bituriges from nervii leader, "
     "2 warbands",
     "nervii=empty|bituriges=ambiorix, 2 warbands, ally"},
    {"morini=2 belgic warbands",
     "card 67; belgae: unshaded; favour belgae; march nervii from morini 2 warbands; raid nervii 2 "
     "warbands",
     "morini=empty|nervii=2 belgic warbands|$belgae=12"},
    {"treveri=belgic ally|veneti=arverni ally at veneti",
     "card 68; romans: unshaded; select treveri veneti",
     "treveri=roman ally|tribes.veneti=roman ally"},
    {"treveri=belgic ally|atrebates=remi dispersed", "card 68; romans: unshaded", ""},
    {"tribes.remi=belgic ally|tribes.mandubii=razed",
     "card 68; aedui: shaded; belgae: tribe alesia", "mandubii=4 belgic warbands, citadel"},
    {"", "card 69; belgae: unshaded; germans: select nervii; send morini ubii",
     "nervii=1 germanic warband|treveri=1 germanic warband|morini=3 germanic warbands|ubii=3 "
     "germanic warbands"},
    {"provincia=2 legions, 2 revealed auxilia, fort|mandubii=3 arverni warbands",
     "card 70; romans: unshaded; march aedui from provincia 2 legions, 1 revealed-auxilia; onward "
     "mandubii 2 legions, 1 auxilia; battle mandubii arverni",
     "provincia=1 revealed auxilia, fort|mandubii=2 legions, 1 revealed auxilia, 1 revealed "
     "arverni warband"},
    {"aedui=caesar", "card 70; romans: unshaded; march mandubii from aedui leader",
     "leaders.romans=mandubii"},
    {"aedui=5 legions", "card 70; romans: unshaded; march mandubii from aedui 5 legions", "!5.1"},
    {"",
     "card 70; aedui: shaded; select carnutes; rally carnutes ally at aulerci; suborn carnutes 1 "
     "warband",
     "carnutes=7 aedui warbands, ally at aulerci"},
    {"", "card 70; aedui: shaded; trade; rally carnutes", "!card 70"},
    {"", "card 71; belgae: unshaded; select veneti", "veneti=belgic ally at colony"},
    {"morini=3 auxilia|nervii=2 belgic warbands",
     "card 72; romans: unshaded; march nervii from morini 3 auxilia; belgae: battle nervii romans",
     "morini=empty|nervii=2 revealed auxilia, 1 revealed belgic warband"},
    {"morini=2 belgic warbands|nervii=ambiorix, 4 warbands, 2 auxilia",
     "card 72; belgae: shaded; march nervii from morini 2 warbands; battle nervii romans",
     "morini=empty|nervii=ambiorix, 4 warbands, 2 revealed warbands, 1 revealed auxilia"}};

TEST(GallicEvents, EachDoesWhatItsCardSays) {
  for (const RuleRow& row : event_rows) expect_turn(row);
}

TEST(GallicEvents, EveryHalfHasARow) {
  for (int number = 1; number <= number_of(Card::last_event); ++number) {
    for (const Half half : {Half::unshaded, Half::shaded}) {
      const bool exists = half == Half::unshaded || has_shaded_half(Card(number));
      const bool has_row = std::ranges::any_of(event_rows, [&](const RuleRow& row) {
        const std::string_view steps = row.steps;
        return steps.starts_with(fmt::format("card {};", number)) && row.after[0] != '!' &&
               steps.find(half == Half::shaded ? ": shaded" : ": unshaded") !=
                   std::string_view::npos;
      });
      EXPECT_EQ(has_row, exists && !is_capability(Card(number), half)) << number;
    }
  }
}

TEST(GallicEvents, CircumvallationHoldsOnlyTheMarkedGroup) {
  const char* const siege = "arverni=3 legions, 1 auxilia, 4 arverni warbands, citadel|ring=4";
  expect_turns(
      {{siege, "arverni: march aedui from arverni 1 warband", "!3.2.2"},
       {siege, "arverni: battle arverni romans",
        "ring=0|arverni=3 legions, 1 revealed arverni warband, citadel|$arverni=9"},
       {siege, "romans: march aedui from arverni 3 legions, 1 auxilia",
        "ring=0|arverni=4 arverni warbands, citadel|aedui=3 legions, 1 auxilia|$romans=8"},
       {"arverni=2 auxilia, 4 arverni warbands, citadel|ring=4|aedui=2 arverni warbands",
        "card 72; arverni: shaded; march arverni from aedui 2 warbands; battle arverni romans",
        "aedui=empty|arverni=1 revealed auxilia, 4 arverni warbands, 2 revealed warbands, citadel"},
       // Borrowed Warbands alone lay no siege.
       {"capabilities=38-unshaded|aedui=1 auxilia, 1 aedui warband|arverni=2 arverni warbands, "
        "citadel",
        "card 4; romans: unshaded; borrow aedui; aedui: agree yes; romans: march arverni from "
        "aedui with 1 warband",
        "aedui=1 auxilia|arverni.aedui_warbands=1|ring=0"},
       {"arverni=1 legion, 5 arverni warbands, citadel|ring=4",
        "arverni: march aedui from arverni 1 warband",
        "arverni.arverni_warbands=4|aedui=1 arverni warband|$arverni=9"}});
}

TEST(GallicEvents, GalliaTogataOpensCisalpinaToRomansOnly) {
  const char* const open = "gallia_togata=true|cisalpina=1 auxilia|ubii=1 belgic warband";
  expect_turns({{open, "romans: recruit cisalpina 2 auxilia", "cisalpina=3 auxilia"},
                {open, "romans: march sequani from cisalpina 1 auxilia",
                 "cisalpina=empty|sequani=1 auxilia"},
                {open, "belgae: march cisalpina from ubii 1 warband", "!1.4.2"},
                {"ubii=1 auxilia", "romans: march cisalpina from ubii 1 auxilia", "!1.4.2"}});
}

}  // namespace
}  // namespace coinsim::falling_sky
