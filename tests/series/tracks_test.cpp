// `victory` and `clock` in the six volumes. The values are from their set-ups and rules.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "coinsim/text/words.h"
#include "support/program.h"

namespace coinsim::series {
namespace {

using testing::HasSubstr;

TEST(SeriesVictory, EachScenarioStartsAtItsPrintedMargins) {
  struct Starts {
    const char* volume;
    const char* factions;
    std::vector<std::pair<const char*, std::vector<int>>> scenarios;
  };
  for (const auto& [volume, factions, scenarios] : std::vector<Starts>{
           {"falling-sky",
            "romans arverni aedui belgae",
            {{"great-revolt", {-3, -4, -7, -10}},
             {"reconquest", {-1, -5, -4, 0}},
             {"pax-gallica", {5, -6, -3, -6}}}},
           {"fire-in-the-lake",
            "us arvn nva vc",
            {{"short", {-12, -9, -8, -12}},
             {"medium", {-13, -6, -10, -12}},
             {"full", {-12, -15, -14, -8}}}},
           {"cuba-libre",
            "government july26 directorio syndicate",
            {{"standard", {-2, -8, -8, -15}}, {"short", {-2, -8, -8, -15}}}},
           {"andean-abyss",
            "government farc auc cartels",
            {{"standard", {-10, -5, -5, -30}},
             {"seeded", {-10, -5, -5, -30}},
             {"quick-play", {-4, -3, -4, -20}}}},
           {"a-distant-plain",
            "coalition government taliban warlords",
            {{"short", {-20, -14, -11, -20}},
             {"main", {-13, -18, -12, -25}},
             {"extended", {-10, -22, -16, -30}}}},
           {"colonial-twilight",
            "government fln",
            {{"short", {-13, -11}}, {"medium", {-8, -11}}, {"full", {-10, -21}}}}}) {
    for (const auto& [scenario, margins] : scenarios) {
      const auto row = test::csv(fmt::format("{} victory {}", volume, scenario));
      for (std::size_t at = 0; const auto faction : text::split(factions, " ")) {
        EXPECT_EQ(row.number(fmt::format("{}_margin", faction)), margins[at++])
            << volume << ' ' << scenario << ' ' << faction;
      }
    }
  }
}

TEST(SeriesVictory, GoesByMarginsTiesAndChecks) {
  for (const auto& [asked, check, end] : std::vector<std::array<const char*, 3>>{
           {"fire-in-the-lake victory --us-score 50 --vc-score 35", "none", "vc"},
           {"fire-in-the-lake victory --us-score 52 --nva-score 20", "nva", "nva"},
           {"fire-in-the-lake victory --us-score 52 --nva-score 20 --non-players us", "us", "us"},
           {"fire-in-the-lake victory --us-score 55 --nva-score 19 --non-players nva", "nva", "us"},
           {"cuba-libre victory --support 19", "none", "government"},
           {"cuba-libre victory --support 19 --all-cities yes", "government", "government"},
           {"falling-sky victory pax-gallica", "romans", "romans"},
           {"falling-sky victory pax-gallica --first-round yes", "none", "romans"},
           {"colonial-twilight victory --support 21 --opposition 23", "fln", "fln"}}) {
    const auto row = test::csv(asked);
    EXPECT_EQ(row.text("check_winner"), check) << asked;
    EXPECT_EQ(row.text("final_winner"), end) << asked;
  }
}

TEST(SeriesVictory, TheOnePlayerExamplesAndEachVolumesGrades) {
  struct Grades {
    std::string asked;
    std::vector<std::tuple<int, int, const char*>> scores;
  };  // the last flag's value, the lead and the result
  // The first of each is its rulebook's example.
  for (const auto& [asked, scores] :
       std::vector<Grades>{{"fire-in-the-lake victory --non-players nva,vc --arvn-score 55 "
                            "--nva-score 10 --vc-score 31 --us-score",
                            {{52, 6, "win"}, {51, 5, "stalemate"}, {46, 0, "defeat"}}},
                           {"cuba-libre victory --non-players government,directorio,syndicate "
                            "--directorio-score 8 --july26-score",
                            {{16, 2, "stalemate"}, {18, 4, "stalemate"}, {19, 5, "win"}}},
                           {"andean-abyss victory --non-players farc,auc,cartels --auc-bases 1 "
                            "--farc-bases 2 --support",
                            {{61, 2, "stalemate"}, {63, 4, "progress"}, {68, 9, "triumph"}}},
                           {"a-distant-plain victory --non-players coalition,government,warlords "
                            "--government-score 34 --taliban-score",
                            {{21, 2, "stalemate"}, {24, 5, "stalemate"}, {25, 6, "win"}}},
                           {"colonial-twilight victory --non-players fln --opposition 16 "
                            "--fln-bases 8 --support 10 --commitment",
                            {{20, 1, "lesser win"}, {25, 6, "greater win"}, {19, 0, "defeat"}}}}) {
    for (const auto& [score, lead, result] : scores) {
      const auto row = test::csv(fmt::format("{} {}", asked, score));
      EXPECT_EQ(row.number("solo_lead"), lead) << asked << ' ' << score;
      EXPECT_EQ(row.text("solo_result"), result) << asked << ' ' << score;
      EXPECT_EQ(row.text("check_winner"), "none") << asked << ' ' << score;
    }
  }
}

TEST(SeriesVictory, AChecksWinnerDependsOnWhoPlays) {
  const std::string plain = "a-distant-plain victory --non-players government,taliban,warlords ";
  const std::string lake = "fire-in-the-lake victory ";
  const std::string sky = "falling-sky victory great-revolt ";
  const std::string romans = sky + "--non-players arverni,aedui,belgae ";
  for (const auto& [asked, check, end] : std::vector<std::array<std::string, 3>>{
           {"colonial-twilight victory --non-players fln --commitment 40", "none", "government"},
           {"colonial-twilight victory --non-players fln --commitment 40 --opposition 23", "fln",
            "government"},
           {"cuba-libre victory --non-players government,directorio,syndicate --july26-score 20 "
            "--directorio-score 10",
            "directorio", "july26"},
           {plain, "taliban", "taliban"},
           {plain + "--first-round yes", "none", "taliban"},
           {plain + "--coalition-score 31 --taliban-score 21", "none", "taliban"},
           {lake + "--non-players nva,vc --difficulty hard", "nva", "nva"},
           {lake + "--non-players nva,vc --difficulty hard --first-round yes", "none", "nva"},
           {lake + "--non-players nva,vc --arvn-score 55 --together none", "arvn", "arvn"},
           {lake + "--together us+arvn,nva+vc --arvn-score 55", "none", "vc+nva"},
           {lake + "--together nva+vc --nva-score 19", "vc+nva", "arvn"},
           {sky + "--together arverni+belgae --off-map-legions 7", "arverni+belgae",
            "arverni+belgae"},
           {romans + "--arverni-allies 0", "none", "romans"},
           {romans + "--arverni-allies 0 --difficulty easy", "romans", "romans"},
           {romans + "--arverni-allies 0 --belgic-control 14", "belgae", "belgae"}}) {
    const auto row = test::csv(asked);
    EXPECT_EQ(row.text("check_winner"), check) << asked;
    EXPECT_EQ(row.text("final_winner"), end) << asked;
  }
  EXPECT_THAT(test::text("fire-in-the-lake victory full --us-score 52"),
              HasSubstr("As at the set-up: arvn-score 35, nva-score 4 and vc-score 27."));
}

TEST(SeriesClock, GivesTheWorkedChances) {
  for (const auto& [asked, chance] :
       {std::pair{"fire-in-the-lake clock full --within 5", 5. / 13},
        {"fire-in-the-lake clock full --seen 9 --rounds 1 --within 10", 6. / 13},
        {"cuba-libre clock standard --within 5", 5. / 13},
        {"cuba-libre clock short --within 5", 5. / 11},
        {"cuba-libre clock standard --seen 10 --rounds 1 --within 8", 5. / 13},
        {"andean-abyss clock standard --within 12", 3. / 4},
        {"andean-abyss clock seeded --within 12", 1. / 3},
        {"andean-abyss clock quick-play --within 12", 6. / 7},
        {"a-distant-plain clock --within 6", 6. / 13},
        {"a-distant-plain clock --seen 8 --within 2", 2. / 5},
        {"colonial-twilight clock --seen 9", 1. / 4},
        {"colonial-twilight clock --seen 9 --rounds 1 --within 6", 2. / 13},
        {"falling-sky clock pax-gallica --seen 20 --rounds 1 --within 3", 2. / 6}}) {
    EXPECT_NEAR(test::csv(asked).number("p_within"), chance, 1e-9) << asked;
  }
  // Two Coups lie back to back if the first is its pile's last card, and the second its pile's
  // first.
  const double last = test::csv("fire-in-the-lake clock full --distribution").number("p_at", 12);
  EXPECT_NEAR(
      last * test::csv("fire-in-the-lake clock full --seen 13 --rounds 1").number("p_within"),
      1. / 169, 1e-9);
  EXPECT_NEAR(test::csv("fire-in-the-lake clock full --seen 9").number("p_monsoon"), 1. / 4, 1e-9);
  EXPECT_NEAR(test::csv("falling-sky clock --seen 13").number("p_frost"), 1. / 3, 1e-9);
  EXPECT_THAT(test::refusal("cuba-libre clock --seen 13"), HasSubstr("(2.1)"));
}

}  // namespace
}  // namespace coinsim::series
