// Operations in the five modern volumes that were worked out from the rules, asked as a user would.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/program.h"

namespace coinsim::insurgency {
namespace {

using Figures = std::vector<std::pair<std::string, double>>;

void expect(const std::string& query, const Figures& right) {
  const auto row = test::csv(query);
  for (const auto& [column, value] : right) {
    EXPECT_NEAR(row.number(column), value, 1e-9) << query << ": " << column;
  }
}

// That of the outcomes which have all these values.
void expect_chance(const std::string& query, const Figures& such, double right) {
  const auto rows = test::csv(query + " --outcomes");
  double sum = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const bool fits = std::ranges::all_of(
        such, [&](const auto& one) { return rows.number(one.first, row) == one.second; });
    sum += fits ? rows.number("chance", row) : 0;
  }
  EXPECT_NEAR(sum, right, 1e-9) << query << ": " << testing::PrintToString(such);
}

TEST(FireInTheLake, Attacks) {
  expect("fire-in-the-lake attack --guerrillas 4 --us-troops 1 --arvn-police 1 --us-bases 1",
         {{"p_success", 2. / 3},
          {"mean_removed", 4. / 3},
          {"mean_us_bases_lost", 0},
          {"mean_vc_active_lost", 2. / 3},
          {"mean_aid_at_round", -2}});
  expect("fire-in-the-lake attack --faction nva --troops 7 --us-troops 2 --us-bases 1",
         {{"mean_removed", 3},
          {"mean_nva_troops_lost", 3},
          {"mean_aid_at_round", -9},
          {"mean_out_of_play", 1}});
  const std::string ambush = "fire-in-the-lake attack --guerrillas 1 --us-troops 3 --ambush yes";
  expect(ambush, {{"mean_removed", 1}, {"mean_vc_active_lost", 0}});
  expect(ambush + " --capabilities 104-shaded --spaces 2", {{"mean_removed", 3}});
}

TEST(FireInTheLake, Assaults) {
  const std::string assault =
      "fire-in-the-lake assault --troops 5 --nva-troops 1 --vc-active 2 --vc-bases 1 --terrain "
      "highland";
  expect(assault, {{"hits", 2}, {"mean_nva_troops_lost", 1}, {"mean_vc_active_lost", 1}});
  expect(assault + " --arvn-troops 6 --with-ally yes",
         {{"mean_removed", 4}, {"mean_aid", 6}, {"mean_vc_margin_change", -1}});
  expect(assault + " --us-bases 1", {{"hits", 10}});
  expect(assault + " --capabilities 14-unshaded --spaces 3", {{"hits", 10}});
  expect(assault + " --capabilities 11-unshaded", {{"mean_vc_bases_lost", 1}, {"mean_removed", 2}});
  const std::string tunnel =
      "fire-in-the-lake assault --troops 3 --arvn-troops 2 --with-ally yes --vc-tunnels 1 "
      "--terrain jungle";
  expect_chance(tunnel, {{"removed", 1}, {"aid", 6}}, 1. / 2);
  expect_chance(tunnel, {{"removed", 0}, {"tunnels_removed", 1}}, 1. / 4);
  expect_chance(tunnel, {{"tunnels_removed", 0}}, 1. / 4);
}

TEST(FireInTheLake, AirStrikesOfBothEditions) {
  const std::string strike = "fire-in-the-lake air-strike --nva-troops 4 --us-troops 1";
  expect(strike + " --edition later", {{"mean_removed", 3}});
  expect_chance(strike + " --edition later", {{"removed", 4}}, 1. / 2);
  expect(strike + " --edition later --lower-trail yes",
         {{"mean_removed", 11. / 6}, {"mean_trail_lowered", 5. / 6}});
  expect_chance(strike + " --edition later --lower-trail yes", {{"removed", 1}}, 1. / 3);
  expect(strike + " --lower-trail yes", {{"mean_removed", 4}, {"mean_trail_lowered", 1}});
}

TEST(CubaLibre, WorkedCases) {
  const std::string attack = "cuba-libre attack --guerrillas 3 --government-troops 2";
  expect(attack, {{"p_success", 1. / 2}, {"mean_removed", 1}, {"mean_captured", 1. / 6}});
  expect(attack + " --capabilities 22-unshaded",
         {{"p_success", 3. / 4}, {"mean_captured", 1. / 4}});
  const std::string casino =
      "cuba-libre attack --faction directorio --guerrillas 4 --syndicate-casinos 1 "
      "--government-police ";
  expect(casino + "1", {{"mean_syndicate_casinos_lost", 2. / 3}});
  expect(casino + "2", {{"mean_syndicate_casinos_lost", 0}});
  for (const auto& [where, hits] : Figures{{"city", 5},
                                           {"forest", 3},
                                           {"mountain", 1},
                                           {"mountain --capabilities 4", 2},
                                           {"mountain --capabilities 6", 5}}) {
    expect(
        "cuba-libre assault --troops 3 --police 2 --july26-underground 6 --sweep yes --terrain " +
            where,
        {{"hits", hits}, {"mean_activated", where == "forest" ? 2 : 5}});
  }
  for (const auto& [flags, mean] : Figures{{"20", 3.5},
                                           {"4", 3},
                                           {"20 --capabilities 22-unshaded --rerolls 2", 25. / 6},
                                           {"20 --capabilities 22-unshaded", 17. / 4}}) {
    expect("cuba-libre kidnap --victim-resources " + flags, {{"mean_resources", mean}});
  }
}

TEST(AndeanAbyss, WorkedCases) {
  const std::string attack =
      "andean-abyss attack --guerrillas 3 --government-police 2 --government-bases 1";
  expect(attack, {{"mean_government_police_lost", 1},
                  {"mean_government_bases_lost", 0},
                  {"mean_captured", 1. / 6}});
  expect(attack + " --ambush yes", {{"mean_government_police_lost", 2}, {"mean_captured", 1}});
  for (const auto& [where, hits] : Figures{{"forest", 5},
                                           {"mountain", 2},
                                           {"mountain --capabilities 9-unshaded", 7},
                                           {"mountain --capabilities 9-shaded", 1}}) {
    const std::string assault =
        "andean-abyss assault --troops 5 --police 2 --farc-active 2 --farc-bases 1 --terrain " +
        where;
    expect(assault, {{"hits", hits}, {"mean_removed", std::min(hits, 3.0)}});
    expect(assault + " --farc-underground 1", {{"mean_farc_bases_lost", 0}});
  }
  for (const auto& [where, activated] : Figures{{"city", 5},
                                                {"forest", 2},
                                                {"city --capabilities 11-shaded", 3},
                                                {"forest --capabilities 11-shaded", 1}}) {
    expect(
        "andean-abyss assault --troops 3 --police 2 --farc-underground 6 --sweep yes --terrain " +
            where,
        {{"mean_activated", activated}});
  }
  expect("andean-abyss kidnap --spaces 2 --victim-resources 8",
         {{"p_takes_all", 5. / 12}, {"mean_resources", 58. / 9}, {"p_auc_places", 11. / 36}});
}

TEST(ADistantPlain, WorkedCases) {
  expect("a-distant-plain attack --guerrillas 4 --government-police 1 --coalition-troops 2",
         {{"mean_government_police_lost", 2. / 3},
          {"mean_coalition_troops_lost", 2. / 3},
          {"mean_captured", 1. / 6},
          {"mean_aid_at_round", -2}});
  expect(
      "a-distant-plain attack --guerrillas 1 --ambush yes --coalition-troops 2 --coalition-bases 1",
      {{"mean_coalition_troops_lost", 2},
       {"mean_captured", 1},
       {"mean_aid_at_round", -6},
       {"mean_out_of_play", 1}});
  const std::string assault =
      "a-distant-plain assault --government-troops 4 --government-police 3 --taliban-active 2 "
      "--taliban-bases 1 --faction ";
  const std::string mountain = " --coalition-troops 2 --terrain mountain";
  expect(assault + "government" + mountain, {{"hits", 1}});
  expect(assault + "coalition" + mountain, {{"hits", 2}});
  expect(assault + "coalition --with-ally yes" + mountain,
         {{"hits", 6}, {"mean_taliban_bases_lost", 1}, {"mean_aid", 0}});
  expect(assault + "government --terrain kabul",
         {{"hits", 3}, {"mean_removed", 3}, {"mean_aid", 6}});
}

TEST(ColonialTwilight, WorkedCases) {
  expect(
      "colonial-twilight assault --troops 4 --police 1 --terrain mountain --sweep yes "
      "--fln-underground 2 --fln-bases 1",
      {{"mean_activated", 2}, {"hits", 2}, {"mean_casualties", 1}, {"mean_fln_bases_lost", 0}});
  const std::string attack =
      "colonial-twilight attack --guerrillas 4 --algerian-police 1 --french-police 1 "
      "--french-troops 2";
  expect_chance(attack,
                {{"algerian_police_lost", 1},
                 {"french_police_lost", 1},
                 {"fln_active_lost", 1},
                 {"captured", 1}},
                1. / 6);
  expect_chance(attack, {{"removed", 2}, {"fln_active_lost", 1}, {"captured", 0}}, 1. / 2);
  expect_chance(attack, {{"removed", 0}, {"fln_active_lost", 0}}, 1. / 3);
  expect("colonial-twilight attack --guerrillas 6 --french-troops 1 --government-bases 1",
         {{"mean_removed", 2},
          {"mean_commitment", -1},
          {"mean_fln_active_lost", 2},
          {"mean_casualties", 3},
          {"mean_captured", 1. / 6}});
  const std::string assault =
      "colonial-twilight assault --troops 3 --police 3 --fln-active 2 --fln-bases 1 --terrain "
      "mountain";
  expect(assault + " --border yes", {{"mean_removed", 3}, {"mean_commitment", 1}});
  expect(assault + " --border no", {{"mean_removed", 1}});
  expect(assault + " --border no --capabilities 35-unshaded",
         {{"mean_removed", 2}, {"mean_fln_bases_lost", 0}});
  expect("colonial-twilight coup --commitment 25 --resources 25", {{"p_government_wins", 5. / 12},
                                                                   {"p_tie", 1. / 6},
                                                                   {"mean_commitment", 35. / 36},
                                                                   {"mean_resources", 35. / 12},
                                                                   {"mean_penalty", 35. / 36}});
}

TEST(Insurgency, TheRulebooksExamples) {
  // Fire in the Lake, 3.2.4 and 4.4.3.
  expect("fire-in-the-lake assault '3 us troops' '2 vc tunneled bases' --terrain jungle",
         {{"mean_removed", 0}, {"mean_tunnels_removed", 0.5}});
  expect(
      "fire-in-the-lake attack '1 nva guerrilla' --ambush yes --terrain loc --adjacent '2 arvn "
      "police' --also '1 guerrilla, 1 arvn police, ambush=yes'",
      {{"mean_arvn_police_lost", 2}});
  // 1.4.1 of three others.
  expect(
      "cuba-libre assault '3 troops' '2 active 26july guerrillas, 2 active dr guerrillas' "
      "--terrain forest",
      {{"mean_removed", 3}});
  expect(
      "andean-abyss assault '3 troops' '2 active farc guerrillas, 2 active auc guerrillas' "
      "--terrain forest",
      {{"mean_removed", 3}});
  expect("a-distant-plain assault '3 coalition troops' '4 active taliban guerrillas'",
         {{"mean_removed", 3}});
  // Colonial Twilight, 5.1.5. Its Sweep and Assault are above.
  const std::string coup = "colonial-twilight coup --commitment 20 --resources 20";
  expect_chance(coup, {{"government_die", 3}, {"fln_die", 4}, {"penalty", 3}}, 1. / 36);
  expect_chance(coup, {{"government_die", 4}, {"fln_die", 2}, {"commitment", 2}, {"resources", 6}},
                1. / 36);
}

TEST(FireInTheLake, TheNvaUseWhicheverPiecesDoMore) {
  const std::string attack = "fire-in-the-lake attack --faction nva --us-troops 3 ";
  expect(attack + "--troops 6 --guerrillas 1", {{"mean_removed", 3}});
  expect(attack + "--troops 2 --guerrillas 6", {{"mean_removed", 2}});
  expect(attack + "--troops 6 --guerrillas 1 --with-troops no", {{"mean_removed", 1. / 3}});
  for (const char* own : {"--troops 2", "--nva-troops 2", "--troops 2 --guerrillas 1"}) {
    expect(std::string("fire-in-the-lake need --faction nva --us-troops 3 --remove 3 ") + own,
           {{"needed", 4}});
  }
  expect("fire-in-the-lake need --faction nva --us-troops 3 --remove 3", {{"needed", 6}});
}

TEST(FireInTheLake, AnAirStrikeNeedsAFriendAndShiftsByItsEdition) {
  const std::string alone = "fire-in-the-lake air-strike --nva-troops 4 --population 2";
  EXPECT_THAT(test::refusal(alone), testing::HasSubstr("(4.2.3)"));
  expect(alone + " --capabilities 8-unshaded", {{"mean_removed", 4}});
  for (const char* more : {" --terrain city", " --spaces 2"}) {
    EXPECT_THAT(test::refusal(alone + " --capabilities 8-unshaded" + more),
                testing::HasSubstr("(4.2.3)"));
  }
  const std::string two =
      "fire-in-the-lake air-strike --nva-troops 6 --us-troops 1 --population 2 --also 'vc_active=2 "
      "us_troops=1 population=2'";
  expect(two, {{"mean_shift", 2}});
  expect(two + " --edition later", {{"mean_shift", 1}});
  expect(two + " --support -2", {{"mean_shift", 1}});
  expect("fire-in-the-lake air-strike --lower-trail yes", {{"mean_trail_lowered", 1}});
}

TEST(Insurgency, ACardForAFewSpacesGoesWhereItHelps) {
  const std::string lake = "fire-in-the-lake ";
  expect(lake +
             "assault '1 us troop' '1 active vc guerrilla' --terrain lowland --capabilities "
             "11-unshaded --also '1 troop, 1 underground vc guerrilla, 1 vc base, terrain=lowland'",
         {{"mean_vc_bases_lost", 1}, {"mean_removed", 2}});
  expect(lake +
             "assault '1 us troop' '1 nva troop' --terrain city --spaces 2 --capabilities "
             "14-unshaded --also '1 us troop, 3 nva troops, terrain=city'",
         {{"mean_removed", 5}});
  expect(lake +
             "assault '1 us troop' '1 nva troop' --terrain city --sweep yes --spaces 2 "
             "--capabilities 13-unshaded --also '1 us troop, 2 nva troops, terrain=city sweep=yes'",
         {{"mean_removed", 4}});
  expect(lake +
             "attack '2 nva troops' '1 arvn police' --capabilities 45-shaded --also '4 troops, 4 "
             "arvn police'",
         {{"mean_removed", 5}});
  expect(lake +
             "attack '1 vc guerrilla' '1 us troop' --ambush yes --capabilities 104-shaded --also "
             "'1 guerrilla, 2 us troops, ambush=yes'",
         {{"mean_removed", 3}});
}

TEST(Insurgency, CardsActInTheSweepAndThenInTheAssault) {
  expect(
      "fire-in-the-lake assault --troops 1 --vc-active 2 --terrain jungle --sweep yes "
      "--capabilities 14-unshaded+101-shaded",
      {{"mean_removed", 1}, {"mean_casualties", 0.5}});
  // The Sweep leaves no enemy, so no Assault shifts the Province.
  expect(
      "fire-in-the-lake assault --troops 1 --vc-active 1 --terrain lowland --population 1 --sweep "
      "yes --capabilities 13-unshaded+28-shaded",
      {{"mean_shift", 0}});
  // One in each Operation, and one that the Troop Activates and removes.
  expect(
      "colonial-twilight assault --troops 1 --fln-underground 4 --terrain sector --sweep yes "
      "--capabilities 5",
      {{"mean_removed", 3}});
  expect(
      "fire-in-the-lake assault --troops 1 --vc-underground 1 --vc-bases 1 --terrain lowland "
      "--capabilities 11-unshaded+28-unshaded",
      {{"mean_removed", 1}, {"mean_vc_bases_lost", 1}});
}

TEST(Insurgency, HitsClearTheWayToABase) {
  const std::string assault =
      "andean-abyss assault --troops 2 --terrain forest --farc-active 1 --auc-active 1 --auc-bases "
      "1";
  expect(assault + " --first auc-bases", {{"mean_auc_active_lost", 1}, {"mean_auc_bases_lost", 1}});
  expect(assault, {{"mean_auc_bases_lost", 1}});
  expect(assault + " --first farc-active",
         {{"mean_farc_active_lost", 1}, {"mean_auc_bases_lost", 0}});
  expect("cuba-libre attack '6 26july guerrillas' '2 police, 1 dr guerrilla, 1 dr base'",
         {{"mean_directorio_bases_lost", 1}});
}

TEST(Insurgency, AFigureThatNeedsMoreInputIsEmptyAndNamesIt) {
  struct Case {
    std::string asked;
    const char* column;
    std::string flag;
    const char* value;
    double right;
  };
  for (const auto& [asked, column, flag, value, right] : std::vector<Case>{
           {"cuba-libre assault --troops 2 --police 4 --july26-active 4", "hits", "--terrain",
            "city", 6},
           {"cuba-libre need --faction government --july26-active 2", "needed", "--terrain",
            "mountain", 4},
           {"colonial-twilight assault --police 2 --fln-active 2 --terrain sector", "mean_removed",
            "--border", "yes", 2},
           {"fire-in-the-lake air-strike --us-troops 1 --vc-active 1", "mean_shift", "--population",
            "2", 1},
           {"fire-in-the-lake air-strike --us-troops 1 --vc-active 1 --population 2",
            "mean_us_margin_change", "--support", "1", -2},
           {"fire-in-the-lake air-strike --lower-trail yes --capabilities 4-unshaded",
            "mean_trail_lowered", "--trail", "3", 2},
           {"fire-in-the-lake attack --guerrillas 1 --ambush yes --terrain loc",
            "mean_us_bases_lost", "--adjacent", "'1 us base'", 1},
           {"a-distant-plain attack --guerrillas 6 --government-troops 7",
            "mean_government_margin_change", "--population", "3", -3},
           {"cuba-libre attack --guerrillas 6 --syndicate-casinos 1 --total-casinos 5",
            "mean_syndicate_margin_change", "--syndicate-resources", "10", 0},
           {"cuba-libre attack --guerrillas 6 --syndicate-casinos 1 --syndicate-resources 40",
            "mean_syndicate_margin_change", "--total-casinos", "5", -1},
           {"cuba-libre kidnap", "mean_resources", "--victim-resources", "1", 1},
           {"colonial-twilight coup", "mean_commitment", "--commitment", "50", 0}}) {
    EXPECT_EQ(test::csv(asked).text(column), "") << asked;
    EXPECT_THAT(test::text(asked), testing::HasSubstr("Give " + flag));
    expect(fmt::format("{} {} {}", asked, flag, value), {{column, right}});
  }
  expect("fire-in-the-lake attack --guerrillas 1 --ambush yes --terrain loc",
         {{"mean_removed", 1}});
}

TEST(Insurgency, PiecesInWordsAreThoseOfTheFlags) {
  for (const auto& [words, flags] : std::vector<std::pair<std::string, std::string>>{
           {"fire-in-the-lake attack '4 vc guerrillas' '2 us troops, 1 arvn police'",
            "fire-in-the-lake attack --guerrillas 4 --us-troops 2 --arvn-police 1"},
           {"fire-in-the-lake attack 'NVA Troops x5' 'an irregular and two Rangers'",
            "fire-in-the-lake attack --faction nva --troops 5 --us-irregulars 1 --arvn-rangers 2"},
           {"fire-in-the-lake attack '4 guerrillas' '2 police' --guerrillas 1",
            "fire-in-the-lake attack --guerrillas 1 --arvn-police 2"},
           {"cuba-libre attack '26July guerrillas 3' '1 troop; 1 casino'",
            "cuba-libre attack --guerrillas 3 --government-troops 1 --syndicate-casinos 1"},
           {"andean-abyss attack '2 AUC guerrillas' '1 farc base'",
            "andean-abyss attack --faction auc --guerrillas 2 --farc-bases 1"},
           {"colonial-twilight assault '2 troops, 1 algerian troop' '2 guerrillas active, 1 base' "
            "--terrain city",
            "colonial-twilight assault --troops 2 --algerian-troops 1 --fln-active 2 --fln-bases 1 "
            "--terrain city"}}) {
    EXPECT_EQ(test::text(words), test::text(flags));
  }
  for (const auto& [words, cause] : {std::pair{"'3 us troops' '2 vc guerrillas'", "Active"},
                                     {"'3 us troops' '1 base'", "NVA Base or"},
                                     {"'3 us trops'", "'troops'"},
                                     {"'us troops'", "needs a count"},
                                     {"'3 us'", "Name the piece"},
                                     {"'1 us police'", "no piece"},
                                     {"'-3 us troops'", "not a count"},
                                     {"'99 us troops, 99 us troops' '1 vc base'", "(1.4)"}}) {
    EXPECT_THAT(test::refusal(std::string("fire-in-the-lake assault -- ") + words),
                testing::HasSubstr(cause));
  }
}

TEST(Insurgency, AnAnswerSaysWhatWasAskedAndShowsALegalAmbush) {
  using testing::HasSubstr;
  const std::string attack =
      "fire-in-the-lake attack '4 vc guerrillas' '2 us troops' --terrain jungle";
  EXPECT_THAT(
      test::text(attack),
      testing::AllOf(testing::StartsWith(
                         "VC Attack in Jungle: 4 Underground VC Guerrillas against 2 US Troops."),
                     HasSubstr("may Ambush"), testing::Not(HasSubstr("Tunnel"))));
  expect(attack, {{"mean_removed_with_ambush", 1}});
  for (const std::string& none :
       std::vector<std::string>{attack + " --capabilities 17",
                                "fire-in-the-lake attack '4 active vc guerrillas' '2 us troops'",
                                "andean-abyss attack '2 cartels guerrillas' '1 police'"}) {
    EXPECT_EQ(test::csv(none).text("mean_removed_with_ambush"), "") << none;
  }
}

TEST(Insurgency, SeveralSpacesAndNeed) {
  const std::string attack = "cuba-libre attack --guerrillas 3 --government-troops 2";
  expect_chance(attack + " --spaces 3", {{"removed", 4}}, 3. / 8);
  expect(attack + " --also 'guerrillas=2 government-police=1'",
         {{"p_success", 2. / 3}, {"mean_removed", 4. / 3}});
  expect("fire-in-the-lake need --arvn-police 2 --chance 80%", {{"needed", 5}, {"p_goal", 5. / 6}});
  expect("fire-in-the-lake need --faction arvn --terrain highland --vc-active 2 --vc-bases 1",
         {{"needed", 9}});
}

TEST(Insurgency, AnImpossibleOperationIsRefusedWithItsRule) {
  for (const auto& [asked, rule] :
       {std::pair{"cuba-libre attack --government-troops 1", "(3.3.3)"},
        {"andean-abyss attack --faction cartels --guerrillas 2 --government-police 1 --ambush yes",
         "(4.1)"},
        {"andean-abyss assault --troops 2 --farc-bases 2 --auc-bases 1", "(1.4.2)"},
        {"fire-in-the-lake assault --troops 2 --vc-underground 1 --sweep yes --terrain loc",
         "(3.2.3)"},
        {"fire-in-the-lake air-strike --nva-troops 1 --us-troops 1 --spaces 3 --monsoon yes",
         "(4.2.3)"},
        {"a-distant-plain attack --guerrillas 3 --government-troops 2 --capabilities 1-unshaded",
         "no source"}}) {
    EXPECT_THAT(test::refusal(asked), testing::HasSubstr(rule));
  }
}

}  // namespace
}  // namespace coinsim::insurgency
