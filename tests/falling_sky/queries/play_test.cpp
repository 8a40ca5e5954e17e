// `play`, through a pipe.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/program.h"

namespace coinsim::falling_sky {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class GallicPlay : public testing::Test {
 protected:
  std::string type(const std::string& lines, const std::string& options = "") const {
    folder.write("typed", lines);
    return folder.text(fmt::format("falling-sky play g.game {} <typed", options));
  }

  const std::string solo = "--position reconquest --romans human --seed 1";
  const test::Folder folder;
};

TEST_F(GallicPlay, TakesShortWordsAndIsResumedAndUndone) {
  EXPECT_THAT(type("16 42\nmar seq from prov leader, 4 leg\n", solo),
              AllOf(HasSubstr("Move Caesar, 4 Legions from Provincia to Sequani"),
                    HasSubstr("Romans -2 to 18")));
  EXPECT_THAT(type("onward arverni leader, 4 legions\n"), HasSubstr("3.2.2"));  // no border
  EXPECT_THAT(type("onward treveri leader, 4 legions\nundo\nshow sequani\n"),
              HasSubstr("Caesar, 4 Legions"));
  EXPECT_THAT(folder.read("g.game"), AllOf(HasSubstr("march sequani"), Not(HasSubstr("onward"))));
}

TEST_F(GallicPlay, AdjustsThePositionAndRefusesAnImpossibleOne) {
  EXPECT_THAT(type("adjust nervii.legions = 3\nadjust morini.legions = 9\n", solo),
              HasSubstr("1.4.1"));
  EXPECT_THAT(folder.text("show g.game"), HasSubstr("3 on the track"));
}

TEST_F(GallicPlay, AHintGivesEachChoiceOnce) {
  // One Loss, on a Legion or an Auxilia. The non-player's choice is no third.
  folder.write("g.game",
               "game falling-sky\nposition reconquest\nnon-players arverni aedui\nends open\ncard "
               "50\nnext 67\n"
               "aedui: pass\nbelgae: ambush treveri against romans\n");
  EXPECT_THAT(type("hint\n"), AllOf(HasSubstr("\n   b  "), Not(HasSubstr("\n   c  "))));
}

TEST_F(GallicPlay, RunsAWholeSoloGameThatReplays) {
  std::string lines;
  for (int line = 0; line < 1000; ++line) lines += "auto\n";
  EXPECT_THAT(type(lines, "--position great-revolt --belgae human --seed 2 --cards dealt"),
              HasSubstr("Victory margins"));
  EXPECT_THAT(folder.text("replay g.game"), AllOf(HasSubstr("is legal"), HasSubstr(" win")));
}

TEST_F(GallicPlay, TakesInAGameInProgressAndLetsASlipBeCorrected) {
  // Morini comes first, and Provincia last of the 16 Regions.
  const std::string regions = "caesar, 9 legions, ally at morini\n" + std::string(15, '\n');
  const std::string tracks = "7\n\n\n\nuproar\nyes\n1\n15-unshaded\n0\n15 33\nromans belgae\n";
  const std::string said = type("in-progress\nreconquest\nfull\n" + regions + tracks +
                                    "morini\ncaesar, 3 legions, ally at morini\nyes\n",
                                "--romans human");
  EXPECT_THAT(said, HasSubstr("1.4.1: there are 17 Legions"));
  EXPECT_THAT(
      folder.text("show g.game --toml"),
      AllOf(HasSubstr("morini = \"caesar, 3 legions, roman ally at morini\""),
            HasSubstr("provincia = \"4 legions, 6 auxilia, fort\""), HasSubstr("romans = 7"),
            HasSubstr("firm = true"), HasSubstr("events_played = 2"),
            HasSubstr("eligible = [\"romans\", \"belgae\"]")));
}

}  // namespace
}  // namespace coinsim::falling_sky
