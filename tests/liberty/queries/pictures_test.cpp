// The map, the aid, and the other forms of an answer. tests/pages opens the pages in a browser.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "coinsim/analysis/turn_words.h"
#include "coinsim/liberty/analysis/analysis.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/notation/words/cards.h"
#include "coinsim/liberty/pictures/map.h"
#include "coinsim/liberty/position.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Map, TwoSpacesTouchJustIfTheyShareABorder) {
  const auto overlap = [](int from, int size, int other, int other_size) {
    return std::min(from + size, other + other_size) - std::max(from, other);
  };
  // A crowd deepens some rows, and not others.
  MapLayout layout;
  Marks crowd;
  for (const Space space : {Space::boston, Space::norfolk, Space::northwest, Space::new_jersey}) {
    crowd.orders[space].assign(40, Verb::march);
  }
  layout.make_room(load_position("1778"), crowd);
  EXPECT_GT(layout.height(), MapLayout().height());
  for (const Space one : all_spaces) {
    for (const Space other : all_spaces - one) {
      const Box a = layout.box_of(one);
      const Box b = layout.box_of(other);
      const auto [least, most] =
          std::minmax({overlap(a.x, a.width, b.x, b.width), overlap(a.y, a.height, b.y, b.height)});
      EXPECT_LE(least, 0) << name(one) << " covers " << name(other);
      EXPECT_EQ(least == 0 && most > 0, adjacent(one).has(other))
          << name(one) << " and " << name(other);
    }
  }
}

TEST(Map, SaysWhatEachSpaceHolds) {
  const std::string svg =
      map_svg(parse_position("base = \"1776\"\nspaces.boston = \"1 reg, 2 active mil, howe, "
                             "passive support, 1 propaganda\"",
                             "p"));
  EXPECT_THAT(
      svg,
      HasSubstr(
          R"(<g id="space-boston"><title>Boston, a City of Population 1: Passive Support, Rebellion Control, 1 British Regular, 2 Active Militia, Howe, 1 Propaganda marker</title>)"));
  for (const Space space : all_spaces) {
    EXPECT_THAT(svg, HasSubstr(fmt::format("id=\"space-{}\"", name(space))));
  }
}

TEST(Map, MarksAMarchWithAnArrow) {
  const State before = load_position("1776");
  State after = before;
  after.move(Piece::british_regular, 2, Space::new_york_city, Space::new_jersey);
  EXPECT_TRUE(marks_of(before, after, {}).arrows.empty());
  const Order march{
      Verb::march, Space::new_jersey, {{Piece::british_regular, 2}}, Space::new_york_city};
  const Marks marks =
      marks_of(before, after, std::vector<Step>{step::Ordered{Faction::british, march}});
  EXPECT_EQ(marks.changed, (SpaceSet{Space::new_york_city, Space::new_jersey}));
  EXPECT_THAT(map_svg(before, marks),
              HasSubstr("Move 2 British Regulars from New York City to New Jersey"));
}

TEST(TurnWords, TellEachActivityOnceAndWhatAnEventDoes) {
  const auto order = [](Verb verb, std::optional<Space> space = {}) {
    return step::Ordered{Faction::british, {verb, space}};
  };
  const std::vector<Step> steps{order(Verb::muster, Space::boston),
                                order(Verb::skirmish, Space::virginia),
                                order(Verb::muster, Space::norfolk), order(Verb::done),
                                step::Ordered{Faction::patriots, {Verb::shaded}}};
  EXPECT_THAT(analysis::sentences_for<Volume>(steps, Card{25}),
              testing::ElementsAre("British: Muster in Boston and Norfolk; Skirmish in Virginia.",
                                   fmt::format("Patriots: the shaded Event. {}",
                                               summary_of(Card{25}, Half::shaded))));
}

TEST(Pictures, ArePngOrPdfByTheirNames) {
  const test::Folder folder;
  folder.text("show 1776 --map m.png");
  folder.text("advise 1776 --card 28 --games 2 --map a.svg --plot a.pdf");
  EXPECT_THAT(folder.read("m.png"), StartsWith("\x89PNG"));
  EXPECT_THAT(folder.read("a.pdf"), StartsWith("%PDF"));
  EXPECT_THAT(folder.read("a.svg"), HasSubstr("Before the best turn for the British"));
  EXPECT_THAT(folder.refusal("show 1776 --map m.jpg"), HasSubstr(".svg, .png or .pdf"));
}

TEST(Pictures, AFailureLeavesTheOldFileWhole) {
  const test::Folder folder;
  folder.write("m.png", "old");
  const std::string show = "'" + test::program_path().string() + "' show 1776 --map m.png";
  EXPECT_THAT(folder.shell("PATH=/nowhere " + show).err, HasSubstr("rsvg-convert"));
  folder.write("rsvg-convert", "#!/bin/sh\necho half\nexit 1\n");
  EXPECT_NE(folder.shell("chmod +x rsvg-convert; PATH=$PWD " + show).exit_code, 0);
  EXPECT_EQ(folder.read("m.png"), "old");
}

TEST(Markdown, IsATableInWhichUsersTextStaysText) {
  const test::Folder folder;
  folder.write("c.csv", "name,support\n\"a|b *c* <i> [d](http://e) _f_\",12\n");
  folder.text("victory --cases c.csv --results british_total -o t.md");
  EXPECT_EQ(folder.read("t.md"),
            "| name | support | british_total |\n|---|---|---|\n"
            R"(| a\|b \*c\* &lt;i&gt; \[d\](http\://e) \_f\_ | 12 | 12 |)"
            "\n");
  EXPECT_THAT(folder.refusal("victory -o t.html"), HasSubstr("no HTML page"));
}

TEST(BattleFigures, StandForRegularsAgainstContinentals) {
  // One D3 each and no modifiers: a 3 takes two pieces, and the attacker wins only with 3 against
  // less.
  EXPECT_NEAR(test::csv("battle --attacker-force 3 --defender-force 3").number("p_attacker_wins"),
              2.0 / 9, 1e-9);
  const auto pieces = test::csv("battle '7 regulars' '4 continentals'");
  const auto figures =
      test::csv("battle --attacker-force 7 --defender-force 4 --defender-loss-modifier 1");
  EXPECT_EQ(pieces.text("mean_shift"), figures.text("mean_shift"));
  const auto mixed =
      test::csv("battle '2 regulars' '4 militia' --attacker-force 9 --attacker-loss-modifier 2");
  EXPECT_EQ(mixed.number("attacker_dice"), 3);
  EXPECT_EQ(mixed.number("attacker_loss_modifier"), 2);
  EXPECT_EQ(mixed.number("defender_loss_modifier"), 1);
}

}  // namespace
}  // namespace coinsim::liberty
