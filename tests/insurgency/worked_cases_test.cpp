// Operations in the five modern volumes that were worked out from the rules, asked as a user would.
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
  const std::string strike = "fire-in-the-lake air-strike --nva-troops 4";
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
  expect(assault, {{"mean_removed", 1}});
  expect(assault + " --capabilities 35-unshaded",
         {{"mean_removed", 2}, {"mean_fln_bases_lost", 0}});
  expect("colonial-twilight coup", {{"p_government_wins", 5. / 12},
                                    {"p_tie", 1. / 6},
                                    {"mean_commitment", 35. / 36},
                                    {"mean_resources", 35. / 12},
                                    {"mean_penalty", 35. / 36}});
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
        {"fire-in-the-lake air-strike --nva-troops 1 --spaces 3 --monsoon yes", "(4.2.3)"},
        {"a-distant-plain attack --guerrillas 3 --government-troops 2 --capabilities 1-unshaded",
         "no source"}}) {
    EXPECT_THAT(test::refusal(asked), testing::HasSubstr(rule));
  }
}

}  // namespace
}  // namespace coinsim::insurgency
