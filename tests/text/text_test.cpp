#include <gtest/gtest.h>

#include "coinsim/text/format.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::text {
namespace {

TEST(Percent, NeverRoundsAPossibleThingToNoneOrAll) {
  EXPECT_EQ(percent(0.0), "0%");
  EXPECT_EQ(percent(1e-12), "<0.1%");
  EXPECT_EQ(percent(1.0 / 3), "33.3%");
  EXPECT_EQ(percent(0.9996), ">99.9%");
  EXPECT_EQ(percent(0.996, 0), ">99%");
  EXPECT_EQ(percent(1.0), "100%");
}

TEST(Percent, ShowsEnoughDecimalsForItsInterval) {
  EXPECT_EQ(percent({0.5, 0.4998, 0.5002}), "50.00% (49.98% to 50.02%)");
}

TEST(Bar, IsVisibleForAnyShare) {
  EXPECT_EQ(bar(0, 4), "");
  EXPECT_EQ(bar(1e-9, 4), "▏");
  EXPECT_EQ(bar(0.625, 4), "██▌");
}

TEST(Printable, DropsControlsAndBrokenBytes) {
  EXPECT_EQ(printable("é\033[0m\xff", 20), "é [0m?");
  EXPECT_EQ(printable("abcdef", 4), "abc…");
}

TEST(Width, IsWhatATerminalShows) {
  EXPECT_EQ(width("Québec"), 6);
  EXPECT_EQ(width("Que\u0301bec"), 6);
  EXPECT_EQ(width("東京"), 4);
  EXPECT_EQ(width("a\xff█"), 3);
}

TEST(Words, MatchWithoutTheAccentsOfLatinLetters) {
  EXPECT_EQ(slug("Que\u0301bec"), "quebec");
  EXPECT_EQ(slug("Plzeň Győr İzmir Việt"), "plzen_gyor_izmir_viet");
  EXPECT_EQ(slug("か\u3099"), "が");
  EXPECT_EQ(slug("a\xff"), "a\xff");
}

TEST(Numbers, AreReadAsSpreadsheetsWriteThem) {
  for (const char* three : {"3", " +3 ", "3.0", "3,00", "3e0", "\u00a03"}) {
    EXPECT_EQ(to_integer(three), 3);
  }
  EXPECT_EQ(to_integer("\u22122"), -2);
  EXPECT_EQ(to_number("80%"), 0.8);
  for (const char* bad : {"", "2.5", "3x", "nan", "inf", "1e99", "300%", "+-3", "0x10"}) {
    EXPECT_FALSE(to_integer(bad)) << bad;
  }
  EXPECT_EQ(to_yes_no("TRUE"), true);
  EXPECT_FALSE(to_yes_no("2"));
}

TEST(Words, SuggestOnlyWhatIsClose) {
  const std::vector<std::string> known{"tories", "british_regulars"};
  EXPECT_EQ(closest("toires", known), "tories");
  EXPECT_EQ(closest("Regulars", known), "british_regulars");
  EXPECT_EQ(closest("notes", known), "");
  EXPECT_EQ(slug(" British - Regulars "), "british_regulars");
}

}  // namespace
}  // namespace coinsim::text
