// Positions and records, as people write them.
#include <gmock/gmock.h>

#include "coinsim/falling_sky/position.h"
#include "support/program.h"

namespace coinsim::falling_sky {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string position_start = "game = \"falling-sky\"\nbase = \"reconquest\"\n";
const std::string record_start = "game falling-sky\nposition reconquest\ncard 16\nnext 42\n";

TEST(GallicPosition, AShortOneChangesOnlyWhatItStates) {
  const State state = parse_position(position_start + R"(
Resources.Belgae = 6
deck = { played = ["legio x", 33], current = "ambacti" }
[regions]
nervii = "Caesar, 3 legions; fort, Ambiorix, 5\u00a0revealed warbands, ally at nervii, eburones dispersed"
morini.belgae_warbands = 2
)",
                                     "now.toml");
  EXPECT_EQ(state.leader(Faction::romans), Region::nervii);
  EXPECT_EQ(state.at(Region::nervii, Faction::belgae),
            Forces(Kind::revealed, 5) + Kind::leader + Kind::ally);
  EXPECT_TRUE(state.dispersed().has(Tribe::eburones));
  EXPECT_FALSE(state.at(Region::nervii, Faction::germans));
  EXPECT_EQ(state.at(Region::morini, Faction::belgae),
            Forces(Kind::hidden, 2) + Forces(Kind::ally, 2));
  EXPECT_EQ(state.legions.track, 3);  // the set-up has 4 there, and 2 in Nervii
  EXPECT_EQ(state.resources[Faction::belgae], 6);
  EXPECT_EQ(state.resources[Faction::romans], 20);
  EXPECT_EQ(state.calendar.events_played, 2);
}

TEST(GallicPosition, AnImpossibleOneIsRefusedWithItsLineAndRule) {
  const test::Folder folder;
  for (const auto& [line, cause] :
       {std::pair("regions.veneti = \"9 legions\"", "1.4.1: there are 17 Legions"),
        {"regions.veneti = \"arverni citadel at veneti\"", "1.4.2"},
        {"regions.veneti = \"aedui ally at remi\"", "1.3.2"},
        {"regions.veneti = \"3 warbands\"", "say whose"},
        {"regions.ubii = \"belgic ally at suebi-south\"", "1.4.2"},
        {"firm = true", "6.5.1"},
        {"deck.winters_played = 2", "2.1"},
        {"capabilities = [\"16-shaded\"]", "5.3"},
        {"resources.romans = 46", "45"},
        {"resources.roman = 4", "resources.romans"}}) {
    // Provincia has no Fort until the last line is read, which must not take the blame.
    folder.write("p.toml", position_start + line + "\nregions.provincia = \"4 legions, fort\"\n");
    EXPECT_THAT(folder.refusal("show p.toml"), AllOf(HasSubstr("p.toml:3"), HasSubstr(cause)));
  }
}

TEST(GallicRecord, AnIllegalStepIsRefusedWithItsLineAndRule) {
  const test::Folder folder;
  for (const auto& [line, cause] : {std::pair("belgae: pass", "2.3"),
                                    {"romans: march arverni from nervii 2 legions", "3.2.2"},
                                    {"romans: recruit provincia 4 auxilia", "3.2.1"},
                                    {"romans: rally provincia 1 auxilia", "3."},
                                    {"romans: battle nervii", "battle nervii against belgae"},
                                    {"romans: recruit atlantis", "Region"},
                                    {"romans: pass; dice 3", "1.2"}}) {
    folder.write("g.game", record_start + line + '\n');
    EXPECT_THAT(folder.refusal("replay g.game"), AllOf(HasSubstr("g.game:5"), HasSubstr(cause)));
  }
}

// Otherwise a record could show a move that was refused, and so never made.
TEST(GallicRecord, MustSayWhetherAFactionAgrees) {
  const test::Folder folder;
  const std::string trade =
      record_start + "romans: pass\nbelgae: pass\naedui: rally aedui 1 warband; trade\n";
  folder.write("g.game", trade + "arverni: pass\n");
  EXPECT_THAT(folder.refusal("replay g.game"), AllOf(HasSubstr("1.5.2"), HasSubstr("agree")));
  folder.write("g.game", trade + "romans: agree yes\narverni: pass\n");
  EXPECT_THAT(folder.text("replay g.game"), HasSubstr("Every step is legal"));
}

TEST(GallicFiles, TellEveryCommandWhichGameTheyAreOf) {
  const test::Folder folder;
  folder.write("g.game", record_start + "romans: pass\n");
  folder.write("p.toml", position_start);
  EXPECT_EQ(folder.text("show p.toml"), folder.text("falling-sky show reconquest"));
  EXPECT_THAT(folder.text("show g.game"), HasSubstr("Romans 22"));  // 2.3.3
  EXPECT_EQ(folder.csv("victory g.game").number("romans_margin"), -1);
  for (const std::string list : {"reconquest,pax-gallica", "p.toml,g.game"}) {
    const std::string command = "simulate " + list + " --all non-player --games 2";
    EXPECT_EQ(folder.text(command), folder.text("falling-sky " + command));
  }
  folder.write("liberty.toml", "base = \"1776\"\n");
  EXPECT_THAT(folder.refusal("falling-sky show liberty.toml"), HasSubstr("Liberty or Death"));
}

TEST(GallicSides, TellABattleWhichGameItIsOf) {
  const test::Folder folder;
  for (const std::string command :
       {"battle 'Caesar, 2 Legions' ambiorix", "need '1 fort, 1 auxilia' '3 warbands'"}) {
    EXPECT_EQ(folder.text(command), folder.text("falling-sky " + command));
  }
  folder.write("british-legion-1780.toml", "base = '1776'\n");
  EXPECT_THAT(
      folder.text("battle --position british-legion-1780.toml --space new-york --attacker british"),
      HasSubstr("British Regulars"));
}

}  // namespace
}  // namespace coinsim::falling_sky
