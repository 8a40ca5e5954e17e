// Taking each Capability (5.3), and what it then changes in play.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "falling_sky/rules/rows.h"

namespace coinsim::falling_sky {
namespace {

constexpr RuleRow capability_rows[]{
    {"capabilities=8-unshaded-belgae", "belgae: rally morini 1 warband",
     "morini=1 belgic warband|$belgae=9"},
    {"capabilities=8-unshaded-belgae|ubii=1 revealed belgic warband", "belgae: hide ubii",
     "ubii=1 belgic warband"},
    {"capabilities=8-unshaded-belgae|ubii=1 auxilia", "romans: hide ubii", "$romans=8"},
    {"capabilities=8-shaded-belgae|ubii=fort, 3 belgic warbands",
     "belgae: raid ubii against romans 3 warbands",
     "ubii=fort, 3 revealed belgic warbands|$romans=7|$belgae=13"},
    {"capabilities=10-unshaded|aedui=4 legions, 5 aedui warbands, citadel",
     "romans: besiege aedui aedui", "aedui=4 legions, 1 revealed aedui warband|$romans=8"},
    {"capabilities=10-unshaded|ubii=fort, 4 belgic warbands", "belgae: battle ubii romans; dice 3",
     "ubii=fort, 4 revealed belgic warbands|$belgae=9"},
    {"capabilities=10-shaded-aedui|ubii=fort, 1 legion, 1 aedui warband",
     "aedui: ambush ubii romans", "ubii=1 legion, 1 revealed aedui warband|$aedui=9"},
    {"capabilities=12-unshaded|sequani=1 auxilia", "romans: recruit provincia; build sequani fort",
     "sequani=1 auxilia, fort|$romans=8"},
    {"capabilities=12-shaded|sequani=caesar|aedui=1 auxilia",
     "romans: build sequani fort; build aedui fort", "!card 12"},
    {"capabilities=12-shaded|sequani=caesar, 1 auxilia, 1 aedui warband|aedui=1 auxilia, 1 aedui "
     "warband",
     "romans: reveal sequani 1 auxilia; reveal aedui 1 auxilia", "!card 12"},
    // The Slingers leave 2 Warbands, who cause 1 Loss. They also fire on a Battle between others.
    {"capabilities=13-unshaded|ubii=4 auxilia, 4 belgic warbands", "belgae: battle ubii romans",
     "ubii=3 revealed auxilia, 1 revealed belgic warband|$belgae=9"},
    {"capabilities=13-unshaded 59-unshaded|ubii=2 auxilia, 3 belgic warbands, 1 aedui warband",
     "belgae: battle ubii aedui",
     "ubii=2 auxilia, 1 revealed belgic warband, 1 revealed aedui warband|$belgae=9"},
    {"capabilities=13-shaded", "romans: recruit provincia 2 auxilia",
     "provincia.auxilia=2|$romans=8"},
    {"capabilities=13-shaded|ubii=fort, 2 germanic warbands", "romans: recruit ubii 1 auxilia",
     "!card 13"},
    // 3 + 2 Losses, and then 2 - 1.
    {"capabilities=15-unshaded|ubii=caesar, 1 legion, 1 auxilia, 9 belgic warbands",
     "romans: battle ubii belgae", "ubii=caesar, 1 legion, 4 revealed belgic warbands|$romans=8"},
    {"capabilities=15-shaded|ubii=caesar, 3 legions, 6 belgic warbands",
     "romans: battle ubii belgae", "ubii=caesar, 3 legions, 1 revealed belgic warband|$romans=8"},
    {"capabilities=25-shaded-aedui", "aedui: rally pictones 2 warbands",
     "pictones=2 aedui warbands|$aedui=9"},
    {"capabilities=25-shaded-aedui|pictones=1 aedui warband",
     "aedui: rally pictones ally at santones; rally pictones 2 warbands",
     "pictones=3 aedui warbands, ally at santones|$aedui=9"},
    {"capabilities=25-shaded-aedui|pictones=1 aedui warband",
     "aedui: rally pictones ally at santones; rally pictones 3 warbands", "!3.2.1"},
    {"capabilities=27-unshaded|ubii=4 arverni warbands, 2 auxilia", "arverni: battle ubii romans",
     "ubii=4 revealed arverni warbands, 1 revealed auxilia|$arverni=9"},
    {"capabilities=27-shaded|ubii=6 arverni warbands, 5 auxilia", "arverni: battle ubii romans",
     "ubii=6 revealed arverni warbands, 1 revealed auxilia|$arverni=9"},
    {"capabilities=27-shaded|ubii=6 arverni warbands, 2 auxilia", "romans: battle ubii arverni",
     "ubii=6 revealed arverni warbands|$romans=8"},
    {"capabilities=30-unshaded|treveri=vercingetorix, ally", "arverni: rally treveri 2 warbands",
     "!3.2.1"},
    // 1 + 4 + 1/2 Losses. The Counterattack's 2 are rolled for.
    {"capabilities=30-shaded|ubii=vercingetorix, 5 warbands, 9 auxilia",
     "arverni: battle ubii romans; dice 4 3",
     "ubii=vercingetorix, 4 revealed warbands, 4 revealed auxilia|$arverni=9"},
    {"capabilities=30-shaded|ubii=vercingetorix, 2 aedui warbands, 5 auxilia",
     "card 45; arverni: shaded; battle ubii romans; dice 1",
     "ubii=vercingetorix, 1 revealed aedui warband, 2 revealed auxilia"},
    {"capabilities=38-unshaded|ubii=1 auxilia, 3 aedui warbands, 2 belgic warbands",
     "romans: borrow ubii; aedui: agree yes; romans: battle ubii belgae",
     "ubii=1 revealed auxilia, 3 revealed aedui warbands|$romans=8"},
    {"capabilities=38-unshaded|ubii=1 auxilia, 2 aedui warbands, 2 belgic warbands",
     "belgae: battle ubii romans; aedui: agree yes",
     "ubii=1 revealed auxilia, 1 revealed aedui warband, 1 revealed belgic warband|$belgae=9"},
    {"capabilities=38-unshaded|ubii=1 auxilia, 1 aedui warband",
     "aedui: borrow ubii; agree yes; raid ubii against romans with 1 auxilia", "!4.5.1, card 38"},
    // Borrowed Warbands cannot Retreat into Cisalpina, nor out of a Circumvallation.
    {"capabilities=38-unshaded|gallia_togata=true|cisalpina=1 auxilia|sequani=1 auxilia|"
     "ubii=1 legion, 2 aedui warbands, 2 belgic warbands",
     "belgae: battle ubii romans; aedui: agree yes; romans: retreat yes",
     "ubii=2 belgic warbands|sequani=1 legion, 1 auxilia, 2 aedui warbands|$belgae=9"},
    {"capabilities=38-unshaded|provincia=1 auxilia, fort|"
     "arverni=1 legion, 2 aedui warbands, 2 belgic warbands|ring=2",
     "belgae: battle arverni romans; aedui: agree yes; romans: retreat yes",
     "ring=0|arverni=2 belgic warbands|provincia=1 legion, 1 auxilia, fort|$belgae=9"},
    {"capabilities=38-shaded", "aedui: give romans", "!1.5.2"},
    {"capabilities=39-unshaded|treveri=aedui ally, 2 germanic warbands",
     "aedui: rally aedui; trade; agree yes", "$aedui=11"},
    {"capabilities=39-shaded|sequani=1 aedui warband|aedui=aedui ally",
     "aedui: rally aedui; trade sequani; agree yes", "$aedui=13"},
    {"capabilities=43-unshaded|ubii=1 aedui warband|veneti=1 aedui warband",
     "aedui: hide ubii; suborn ubii 3 warbands; suborn veneti 3 warbands",
     "ubii=4 aedui warbands|veneti=4 aedui warbands|$aedui=3"},
    {"capabilities=43-shaded", "aedui: rally aedui 1 warband", "aedui=1 aedui warband|$aedui=8"},
    {"capabilities=55-unshaded|nervii=1 belgic warband",
     "romans: recruit nervii ally at nervii; recruit morini 1 auxilia",
     "tribes.nervii=roman ally|morini=1 auxilia"},
    {"capabilities=55-shaded|treveri=2 legions, 1 belgic warband", "belgae: rally treveri ally",
     "tribes.treveri=belgic ally"},
    {"capabilities=59-unshaded|ubii=2 auxilia, 2 belgic warbands|veneti=2 auxilia, 2 belgic "
     "warbands",
     "romans: battle ubii belgae; battle veneti belgae",
     "ubii=2 revealed auxilia|veneti=2 revealed auxilia, 1 revealed belgic warband|$romans=6"},
    {"capabilities=59-shaded-belgae|ubii=4 auxilia, 3 belgic warbands",
     "belgae: battle ubii romans", "ubii=1 revealed auxilia, 3 revealed belgic warbands|$belgae=9"},
    {"capabilities=59-shaded-belgae|ubii=2 auxilia, fort, 4 belgic warbands",
     "belgae: battle ubii romans",
     "ubii=1 revealed auxilia, fort, 4 revealed belgic warbands|$belgae=9"},
    {"capabilities=59-shaded-arverni|provincia.auxilia=5",
     "card 21; arverni: shaded; battle provincia romans",
     "provincia=1 revealed auxilia, fort, 4 revealed arverni warbands"}};

TEST(GallicCapabilities, EachChangesPlay) {
  for (const RuleRow& row : capability_rows) expect_turn(row);
}

TEST(GallicCapabilities, WinterCampaignChangesWinter) {
  expect_phase(
      Phase::quarters,
      {{"capabilities=63-unshaded|ubii=3 legions|veneti=1 legion, devastated", "", "$romans=6"}});
  const char* const held = "capabilities=63-shaded-belgae";
  expect_phase(Phase::harvest,
               {{held, "belgae: rally morini 1 warband; done; march nervii from morini 1 warband",
                 "nervii=1 belgic warband|$romans=40|$aedui=14|$belgae=8"},
                {held, "belgae: rally morini; done; rally morini; done; rally morini", "!2.3.4"}});
}

TEST(GallicCapabilities, EveryHalfCanBeTakenAndHasARow) {
  for (const int number : {8, 10, 12, 13, 15, 25, 27, 30, 38, 39, 43, 55, 59, 63}) {
    for (const std::string_view half : {"unshaded", "shaded"}) {
      if (number == 25 && half == "unshaded") continue;
      const bool is_given = half == "shaded" && (number == 10 || number == 63);
      const bool is_kept = number == 8 || (half == "shaded" && (number == 25 || number == 59));
      const std::string setting = fmt::format("capabilities={}-{}", number, half);
      expect_turn(
          {"",
           fmt::format("card {}; belgae: {}{}", number, half, is_given ? "; favour aedui" : "")
               .c_str(),
           (setting + (is_given  ? "-aedui"
                       : is_kept ? "-belgae"
                                 : ""))
               .c_str()});
      const auto has_it = [&](const RuleRow& row) {
        return std::string_view(row.before).starts_with(setting);
      };
      EXPECT_TRUE(number == 63 || std::ranges::any_of(capability_rows, has_it)) << setting;
    }
  }
  expect_turn({"", "card 59; romans: shaded", ""});
}

}  // namespace
}  // namespace coinsim::falling_sky
