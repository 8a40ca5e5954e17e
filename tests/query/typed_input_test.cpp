// Input as people type and save it is read right, and none is ignored in silence.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <clocale>
#include <cstdlib>
#include "coinsim/io/input.h"
#include "coinsim/io/toml.h"

#include "coinsim/liberty/names.h"
#include "support/program.h"

namespace coinsim::query {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Typed : public testing::Test {
 protected:
  test::Csv cases(const std::string& command, const std::string& file) const {
    folder.write("c.csv", file);
    return folder.csv(command + " --cases c.csv");
  }

  const test::Folder folder;
};

TEST_F(Typed, AColumnsWordsComeInAnyOrderAndNumber) {
  for (const std::string name : {"Active Militia", "Militia (active)", "ActiveMilitia"}) {
    const auto csv =
        cases("battle", "attacker,British Regular,Continentals," + name + "\nbritish,3,3,4");
    EXPECT_EQ(csv.number("defender_force"), 3 + 4 / 2) << name;
  }
  const auto board = cases("show 1776", "British Resources,Tories in Québec City,CBC\n7,4,2");
  EXPECT_THAT(board.header(), testing::IsSupersetOf({"resources.british", "cbc"}));
  EXPECT_EQ(board.number("tories"), 4);
  folder.write("c.csv", "Active Militia,militia_active\n1,2");
  EXPECT_THAT(folder.refusal("battle --cases c.csv"), HasSubstr("two columns mean militia_active"));
}

TEST_F(Typed, EveryUnusedColumnIsNamed) {
  folder.write("c.csv", "cbc,Weather,seed\n1,wet,2");
  EXPECT_THAT(folder.run("victory --cases c.csv").err, HasSubstr("not used: 'Weather', 'seed'"));
}

TEST_F(Typed, ASimulationsOwnCsvIsReadBack) {
  const auto first = folder.text("simulate 1776,1778 --games 8 --format csv");
  folder.write("c.csv", first);
  EXPECT_EQ(folder.text("simulate --cases c.csv --format csv"), first);
  folder.write("c.csv", "position,game\n1776,1\n1778,");
  EXPECT_THAT(folder.refusal("simulate --cases c.csv"), HasSubstr("c.csv:3: game"));
}

TEST_F(Typed, AnAllyThatCannotPayTakesNoPart) {
  folder.write("p.toml",
               "base = '1778'\nspaces.georgia = {french_regulars = 3, continentals = 6, "
               "british_regulars = 6}\nresources.patriots = 0\nunavailable.british_regulars = 0\n"
               "spaces.new-york-city.british_regulars = 1");
  const std::string battle = "battle --position p.toml --space georgia --attacker french";
  EXPECT_EQ(folder.csv(battle).number("attacker_force"), 3);
  EXPECT_THAT(folder.text(battle), HasSubstr("the Patriots did not pay"));
  EXPECT_EQ(folder.csv(battle + " --ally-paid yes").number("attacker_force"), 6);
}

TEST_F(Typed, AFlagTakesNoOtherWordForAMissingValue) {
  for (const std::string flags : {"--seed= 1778 1776", "1776 -o --per-game", "1776 --plot -o a"}) {
    EXPECT_THAT(folder.refusal("simulate " + flags), HasSubstr("needs a value"));
  }
  EXPECT_THAT(folder.run("victory --seed 1 --seed 2").err, HasSubstr("given twice"));
}

TEST_F(Typed, ShardsKnowTheBaseOfTheirPosition) {
  folder.write("p.toml", "base = 'b.toml'");
  for (const std::string k : {"1", "2"}) {
    folder.write("b.toml", "base = '1776'\ncbc = " + k);
    folder.text(fmt::format("simulate p.toml --games 4 --shard {0}/2 -o {0}", k));
  }
  EXPECT_THAT(folder.refusal("merge 1 2"), HasSubstr("another job"));
}

TEST_F(Typed, ShardsSurviveAnEditor) {
  for (const std::string job : {"victory --cbc 0..3", "simulate 1778 --games 4"}) {
    folder.text(job + " --shard 1/1 -o s");
    for (const std::string edit :
         {"sed 's/$/\\r/' s", "cat s; echo", "head -c -1 s", "iconv -t utf-16 s", "sed 's/$/  /' s",
          "sed '2s/$/ \\t/' s", "sed 's/$/ \\r/' s"}) {
      EXPECT_EQ(folder.shell("(" + edit + ") > t; coinsim merge t").out, folder.text("merge s"))
          << edit;
    }
  }
}

TEST_F(Typed, AResavedOrPipedShardKeepsTheBlanksInItsCells) {
  folder.write("c.csv", "cbc,note\n1,\"two \nlines\"");
  folder.text("victory --cases c.csv --shard 1/1 -o s");
  for (const char* line :
       {"sed 's/$/\\r/' s > t; coinsim merge t", "cat s | coinsim merge /dev/stdin"}) {
    EXPECT_THAT(folder.shell(line).out, HasSubstr("\"two \nlines\"")) << line;
  }
}

TEST_F(Typed, PrecisionHoldsForEveryChance) {
  for (const auto& [command, width] :
       {std::pair("simulate 1776 --all non-player --british random --indians random", 0.06),
        {"what-if 1776 --all non-player --ban 52", 0.1},
        {"battle '9 regulars' '3 continentals' --outcomes", 0.001}}) {
    const auto csv = folder.csv(command + (" --precision " + std::to_string(width)));
    double widest = 0;
    for (const auto& name : csv.header()) {
      if (name.starts_with("mean_") || !name.ends_with("_low") || csv.text(name).empty()) continue;
      for (std::size_t row = 0; row < csv.size(); ++row) {
        const auto high = csv.number(name.substr(0, name.size() - 3) + "high", row);
        widest = std::max(widest, high - csv.number(name, row));
      }
    }
    EXPECT_THAT(widest, testing::AllOf(testing::Gt(0), testing::Le(width))) << command;
  }
}

TEST_F(Typed, AFlagThatCannotApplyIsNamed) {
  EXPECT_THAT(folder.run("battle '3 regulars' '3 continentals' --explain --format csv").err,
              HasSubstr("--explain is not used"));
  EXPECT_THAT(folder.refusal("simulate 1776 --game 1 --precision 0.1"), HasSubstr("precision"));
}

TEST_F(Typed, AFlagThatEveryRowOverridesIsNamed) {
  folder.write("c.csv", "cbc,crc\n1,2\n3,");
  EXPECT_THAT(folder.run("victory --cases c.csv --cbc 5").err, HasSubstr("cbc: the value given"));
  EXPECT_EQ(folder.run("victory --cases c.csv --crc 5").err, "");
}

TEST_F(Typed, AFlagMayBeginWithAWordProcessorsDash) {
  const auto csv = folder.csv("victory —cbc 3 –crc=4");
  EXPECT_EQ(csv.number("cbc"), 3);
  EXPECT_EQ(csv.number("crc"), 4);
}

TEST_F(Typed, AStudyReadsADecimalCommaAsACaseFileDoes) {
  const std::string need = "query = 'need'\n[fixed]\nattacker = 'british'\ncontinentals = 2\n";
  folder.write("s.toml", need + "chance = '0,5'");
  EXPECT_THAT(folder.csv("sweep s.toml").column("chance"), ElementsAre("0.5"));
  folder.write("s.toml", need + "[vary]\nchance = ['0,5', '0,6']");
  EXPECT_THAT(folder.csv("sweep s.toml").column("chance"), ElementsAre("0.5", "0.6"));
  folder.write("s.toml", need + "[vary]\nchance = '0,1'");
  EXPECT_THAT(folder.run("sweep s.toml").err, HasSubstr("two values"));
}

TEST_F(Typed, ACarriedCellKeepsItsQuotesAndSpaces) {
  const auto csv = cases(
      "victory", "cbc,note\n1,the \"big\" one\n 2 ,\"big\" one\n3,5\"\n4, a \n5, \"b,c\" \n6, =1");
  EXPECT_THAT(csv.column("note"),
              ElementsAre("the \"big\" one", "\"big\" one", "5\"", " a ", "b,c", "' =1"));
}

TEST_F(Typed, APathMayHaveAComma) {
  folder.write("Boston, 1776.toml", "base = '1776'");
  EXPECT_EQ(folder.text("show 'Boston, 1776.toml'"), folder.text("show 1776"));
}

TEST_F(Typed, AnotherEncodingIsRefusedWithItsLineAndTheCure) {
  folder.write("c.csv", "cbc,town\r\n1,Boston\r\n2,\xa3\xf3\x64\x9f\r\n");  // Łódź, in Windows-1250
  EXPECT_THAT(folder.refusal("victory --cases c.csv"),
              testing::AllOf(testing::HasSubstr("c.csv:3:"), testing::HasSubstr("CSV UTF-8")));
}

TEST_F(Typed, ACsvFileWithAccentsIsMarkedForExcel) {
  for (const auto& [town, mark] : {std::pair{"Łódź", "\ufeff"}, {"Boston", ""}}) {
    folder.write("c.csv", "cbc,town\n1," + std::string(town));
    folder.text("victory --cases c.csv -o out.csv");
    EXPECT_EQ(folder.read("out.csv"), mark + folder.text("victory --cases c.csv --format csv"));
    EXPECT_EQ(folder.csv("victory --cases out.csv").text("town"), town);
  }
}

TEST_F(Typed, TomlFromAWordProcessorIsTheSamePosition) {
  folder.write("plain.toml",
               "base = '1778'\ntreaty = true\ndeck.played = [5]\n"
               "spaces.quebec.tories = 1\nspaces.quebec-city.support = -1");
  folder.write("typed.toml",
               "base = “1778” # Howe’s\ntreaty = True\ndeck.played = [05]\n"
               "[spaces.\"Québec\"]\ntories = 01\n[spaces.Québec–City]\nsupport = –1");
  EXPECT_EQ(folder.text("show typed.toml --toml"), folder.text("show plain.toml --toml"));
  EXPECT_EQ(io::Toml::parse("a = True\nb = \"the “big” 05\"", "f").at("b").text(), "the “big” 05");
}

TEST_F(Typed, ANameCannotCommandTheTerminal) {
  folder.write("b.toml", R"(areas = {"é\u001b[2J\u009b" = {regulars = 1}})");
  EXPECT_THAT(folder.text("tarleton check b.toml"),
              testing::AllOf(HasSubstr("é"), Not(HasSubstr("\033")), Not(HasSubstr("\u009b"))));
}

TEST_F(Typed, ColourFollowsTheConventions) {
  for (const std::string command :
       {"nonsense", "victory --cbc 0..1 --crc 0..1 --results british_total"}) {
    const auto coloured = [&](const std::string& settings) {
      const auto run = folder.shell(fmt::format(
          "script -qc 'env -u NO_COLOR TERM=xterm {} coinsim {}' /dev/null", settings, command));
      return run.out.find('\033') != std::string::npos;
    };
    EXPECT_TRUE(coloured("NO_COLOR=")) << command;
    EXPECT_FALSE(coloured("NO_COLOR=1")) << command;
    EXPECT_FALSE(coloured("TERM=dumb")) << command;
  }
}

TEST_F(Typed, OneTrialGivesAMeanNoInterval) {
  EXPECT_EQ(folder.csv("simulate 1776 --games 1").text("mean_british_total_low"), "");
  EXPECT_THAT(folder.text("1775-rebellion simulate --games 1"), HasSubstr("no interval"));
}

TEST(TypedSettings, AreRefusedForTheirTrueCause) {
  using testing::HasSubstr;
  EXPECT_EQ(test::csv("victory 1778 --set CRC=2000").number("crc"), 2000);
  EXPECT_THAT(test::text("show 1778 --toml --set deck.period_events=yes"),
              HasSubstr("events = true"));
  EXPECT_EQ(test::csv("victory 1778 --set resources.british=49..52").size(), 2);
  for (const auto& [setting, cause] : std::vector<std::pair<std::string, std::string>>{
           {"rules.tie_break=shared", "rules.tie_break: unknown key; use tie_order"},
           {"spaces.bostn.tories=x", "unknown key; did you mean 'boston'"},
           {"leaders.how=boston", "did you mean 'howe'"},
           {"spaces.boston=1", "is a table"},
           {"sequence.first_action=event", "give it in a position file"},
           {"crc=10000", "from 0 to 9999"},
           {"resources.british=2000", "from 0 to 50"},
           {"resources.british=-3", "from 0 to 50"},
           {"resources.british=many", "is not a whole number\n"},
           {"deck.year=1781", "from 1775 to 1780"}}) {
    EXPECT_THAT(test::refusal("show 1778 --set " + setting), HasSubstr(cause));
  }
  EXPECT_THAT(test::refusal("1775-rebellion score --set fled.loyalist=x " +
                            test::source_path("scenarios/1775-rebellion/last-turn.toml")),
              HasSubstr("'loyalist' is no unit"));
}

TEST(TypedWords, MeanTheSameInATurkishLocale) {
  const test::Folder folder;
  ASSERT_EQ(folder.shell("localedef -i tr_TR -f UTF-8 ./own").exit_code, 0);
  ::setenv("LOCPATH", folder.path().c_str(), 1);
  const bool is_turkish = std::setlocale(LC_ALL, "own") != nullptr;
  ::unsetenv("LOCPATH");
  ASSERT_TRUE(is_turkish);
  using namespace liberty;
  EXPECT_EQ(named<Faction>("INDIANS"), Faction::indians);
  EXPECT_EQ(title(Faction::indians), "Indians");
  std::setlocale(LC_ALL, "C");
}

}  // namespace
}  // namespace coinsim::query
