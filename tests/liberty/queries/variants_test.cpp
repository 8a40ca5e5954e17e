// Battle's numbers as house rules, banned cards, and the names that the board and the cards print.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "coinsim/liberty/players/search/judge.h"
#include "coinsim/liberty/position.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/rules/board/number_rules.h"
#include "coinsim/liberty/session.h"
#include "support/program.h"

namespace coinsim::liberty {
namespace {

class Variants : public testing::Test, public test::Folder {
 protected:
  double under(const std::string& rule, const std::string& battle,
               const std::string& column) const {
    return csv(fmt::format("battle {} --set rules.battle.{}", battle, rule)).number(column);
  }
};

TEST_F(Variants, ForceBuysDiceUpToTheMost) {
  const std::string battle = "'14 regulars' '5 continentals'";
  EXPECT_EQ(under("force_per_die=2", battle, "defender_dice"), 2);
  EXPECT_EQ(under("force_per_die=5", battle, "attacker_dice"), 2);
  EXPECT_EQ(under("most_dice=1", battle, "attacker_dice"), 1);
  EXPECT_EQ(under("most_dice=6", battle, "attacker_dice"), 4);
  // Six dice and 1 for Regulars average 13, and all these pieces absorb one each.
  const std::string many =
      "'18 regulars' '15 militia, 4 continentals' --set rules.battle.continental_losses=1";
  EXPECT_NEAR(under("most_dice=6", many, "mean_defender_pieces_lost"), 13, 1e-9);
  EXPECT_NEAR(under("most_dice=6", many + " --trials 100000", "mean_defender_pieces_lost"), 13,
              0.03);
  EXPECT_EQ(under("most_dice=6", many + " --rolls 17,4", "mean_defender_pieces_lost"), 18);
}

TEST_F(Variants, EachModifierHasItsOwnSizeAndThePrintedSign) {
  struct Case {
    const char* rule;
    const char* battle;
    int to_defender;
    int to_attacker;
  };
  for (const auto& [rule, battle, to_defender, to_attacker] : std::vector<Case>{
           {"regulars_modifier=3", "'1 regular' '1 french regular'", 3, 3},
           {"underground_modifier=3", "'1 tory, 1 underground wp' '1 underground militia'", 3, 3},
           {"leader_modifier=3", "'1 tory, howe' '1 continental, washington'", 3 - 1, 3},
           {"washington_modifier=3", "'1 tory' '1 continental, washington'", -3, 1},
           {"lauzun_modifier=3", "'1 french regular, lauzun' '1 tory'", 1 + 1 + 3, 0},
           {"fort_modifier=3", "'1 tory' '2 patriot forts'", -6, 6},
           {"blockade_modifier=3", "'1 tory' '1 continental' --terrain city --blockade yes", -3, 0},
           {"blockade_modifier=3", "'1 continental' '1 tory' --terrain city --blockade yes", 0, -3},
           {"reserve_modifier=3", "'1 continental' '1 village' --terrain reserve", -3, 0}}) {
    EXPECT_EQ(under(rule, battle, "defender_loss_modifier"), to_defender) << rule;
    EXPECT_EQ(under(rule, battle, "attacker_loss_modifier"), to_attacker) << rule;
  }
}

TEST_F(Variants, PiecesAbsorbSoManyLossesAndSoManyLoseTheDay) {
  // Loss Level 4 for the Rebellion, and 3 for the British.
  const std::string battle = "'5 regulars' '5 continentals' --rolls 3,3";
  EXPECT_EQ(under("regular_losses=1", battle, "mean_attacker_pieces_lost"), 3);
  EXPECT_EQ(under("regular_losses=1", battle, "mean_defender_pieces_lost"), 2);
  EXPECT_EQ(under("continental_losses=4", battle, "mean_defender_pieces_lost"), 1);
  EXPECT_EQ(under("fort_losses=1", "'9 regulars' '2 patriot forts' --rolls 3,0", "mean_crc"), 2);
  EXPECT_EQ(under("win_the_day_pieces=2", battle, "p_defender_wins_day"), 1);
  EXPECT_EQ(under("win_the_day_pieces=3", battle, "p_defender_wins_day"), 0);
  EXPECT_THAT(text("battle '3 regulars' '1 continental' --rolls 1,0 --set "
                   "rules.battle.win_the_day_pieces=1"),
              testing::HasSubstr("British win the Day: no shift.\n"));
}

TEST_F(Variants, NonsenseIsRefusedByName) {
  for (const auto& rule : battle_rules) {
    for (const int value : {rule.least - 1, rule.most + 1}) {
      const std::string key = fmt::format("rules.battle.{}", rule.key);
      write("v.toml", fmt::format("base = \"1776\"\n{} = {}\n", key, value));
      EXPECT_THAT(refusal("show v.toml"), testing::HasSubstr(key));
      EXPECT_THAT(refusal(fmt::format("aid --set {}={}", key, value)), testing::HasSubstr(key));
    }
  }
  write("v.toml", "base = \"1776\"\n[rules.battle]\nmost_die = 2\n");
  EXPECT_THAT(refusal("show v.toml"), testing::HasSubstr("did you mean 'most_dice'"));
}

TEST_F(Variants, HoldInPositionsRecordsAndWholeGames) {
  write("v.toml", "base = \"1778\"\n[rules.battle]\nforce_per_die = 1\nmost_dice = 6\n");
  EXPECT_EQ(
      csv("battle --position v.toml --space new-york --attacker british").number("attacker_dice"),
      6);
  for (const char* form : {"", " --short"}) {
    EXPECT_EQ(parse_position(text(fmt::format("show v.toml --toml{}", form)), "p"),
              load_position(path("v.toml")));
  }
  for (const char* seat : {"non-player", "quick"}) {
    write("g.game", text(fmt::format("simulate v.toml --all {} --game 1", seat)));
    text("replay g.game --all non-player --save-position end.toml");
    EXPECT_EQ(load_position(path("end.toml")).rules.battle.most_dice, 6);
  }
  // Under the printed rules a Battle has six dice at most.
  EXPECT_THAT(text("simulate v.toml --all non-player --game 1"),
              testing::ContainsRegex("dice( [123]){7}"));
  EXPECT_THAT(text("simulate 1778 --all non-player --game 1"),
              testing::Not(testing::ContainsRegex("dice( [123]){7}")));
  EXPECT_NE(
      csv("what-if v.toml --against 1778 --all non-player --games 200").number("british_change"),
      0);
}

TEST(VariantJudge, SeesTheDiceOfTheRulesThatItIsNowGiven) {
  const State printed = load_position("1776");
  const State changed = edit_position(printed, {{"rules.battle.force_per_die", 1}});
  const Evaluator evaluator;
  Judge used(evaluator);
  const auto before = used(printed, {}).wins;
  EXPECT_NE(used(changed, {}).wins, before);
  EXPECT_EQ(used(changed, {}).wins, Judge(evaluator)(changed, {}).wins);
}

TEST_F(Variants, ABannedCardIsNeverDealtOrAccepted) {
  write("v.toml", "base = \"1775\"\n[deck]\nbanned = [\"Common Sense\", 24]\n");
  EXPECT_EQ(csv("simulate v.toml --all non-player --games 200").text("p_british_wins"),
            csv("simulate 1775 --ban 2+24 --all non-player --games 200").text("p_british_wins"));
  EXPECT_THAT(text("show v.toml --toml"), testing::HasSubstr("banned = [2, 24]"));
  for (const char* steps : {"card 2", "card 3\nnext 24"}) {
    write("g.game", fmt::format("position v.toml\n{}\n", steps));
    EXPECT_THAT(refusal("show g.game"), testing::HasSubstr("banned"));
  }
  // The 1778 deck has 30 Events, so these are all that it can hold.
  std::vector<int> others;
  for (int number = 31; number <= 96; ++number) others.push_back(number);
  write("few.toml", fmt::format("base = \"1778\"\ndeck.banned = [{}]\n", fmt::join(others, ",")));
  shell(
      "coinsim play p.game --position few.toml --all non-player --cards dealt --dice rolled --seed "
      "1 </dev/null");
  EXPECT_THAT(read("p.game"), testing::ContainsRegex("\ncard [12][0-9][^0-9]"));
  EXPECT_THAT(read("p.game"), testing::Not(testing::ContainsRegex("\ncard ([4-8][0-9]|3[1-9])")));
  EXPECT_THAT(refusal("simulate few.toml --ban 1"), testing::HasSubstr("too few Events"));
  for (const auto& [deck, why] :
       {std::pair{"banned = [97]", "only an Event"}, {"banned = [5]\ncurrent = 5", "turned up"}}) {
    write("bad.toml", fmt::format("base = \"1776\"\n[deck]\n{}\n", deck));
    EXPECT_THAT(refusal("show bad.toml"),
                testing::AllOf(testing::HasSubstr("deck.banned"), testing::HasSubstr(why)));
  }
}

TEST_F(Variants, ASpaceGoesByItsNameOnTheBoard) {
  for (const auto& [printed, word] : {std::pair{"Maryland-Delaware", "maryland"},
                                      {"Connecticut-Rhode Island", "connecticut"},
                                      {"New York City", "new-york-city"}}) {
    const auto with = [](const char* pattern, const char* space) {
      return fmt::format(fmt::runtime(pattern), space);
    };
    for (const char* command :
         {"battle '3 regulars' '2 militia' --space '{}' --format csv",
          "moves 1776 --set deck.current=25 --space '{}'",
          "show 1776 --set 'spaces.{0}.tories=2' --set 'leaders.howe={0}' --toml",
          "attack 1776 --faction british --set 'spaces.{0}.tories=2' --set "
          "'spaces.{0}.continentals=1' --space '{0}'"}) {
      EXPECT_EQ(text(with(command, printed)), text(with(command, word)));
    }
    const char* record =
        "position 1776\nadjust {0} = \"2 regulars, howe\"\ncard 25\nbritish: muster {0} 1 tory\n";
    write("a.game", with(record, printed));
    write("b.game", with(record, word));
    EXPECT_EQ(text("show a.game --toml"), text("show b.game --toml"));
  }
  shell(
      "printf 'card 2\\nral Maryland-Delaware 1 mil\\n' | coinsim play p.game --position 1775 "
      "--all human");
  EXPECT_THAT(read("p.game"), testing::HasSubstr("rally maryland 1 militia"));
}

TEST_F(Variants, ACardGoesByItsTitle) {
  std::string cases = "ban\n";
  for (int number = 1; number <= number_of(Card::last_event); ++number) {
    const Card card = card_numbered(number);
    cases += fmt::format("\"{}\"\n", title(card));
    const std::string position = fmt::format("base = \"1775\"\ndeck.current = \"{}\"", title(card));
    EXPECT_EQ(parse_position(position, "p").calendar.current, card);
    write("g.game", fmt::format("position 1775\ncard {}\n", title(card)));
    EXPECT_EQ(Session::load(path("g.game")).position().calendar.current, card);
  }
  write("c.csv", cases);
  const std::string games = "simulate 1775 --all non-player --games 1 ";
  EXPECT_EQ(csv(games + "--cases c.csv").column("ban"), csv(games + "--ban 1..96").column("ban"));
  EXPECT_THAT(csv(games + "--ban 'Edward Bancroft, British Spy+hessians'").column("ban"),
              testing::ElementsAre("29+30"));
  EXPECT_THAT(csv(games + "--ban 'common sense,24'").column("ban"),
              testing::ElementsAre("2", "24"));
  EXPECT_EQ(text("bot 1776 --card 'morgans rifles'"), text("bot 1776 --card 15"));
  EXPECT_THAT(refusal("bot 1776 --card benedict-cumberbatch"),
              testing::HasSubstr("card: no card is called"));
}

}  // namespace
}  // namespace coinsim::liberty
