#include <gmock/gmock.h>

#include "support/program.h"

namespace coinsim::query {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string skirmish = "battle --attacker british --british-regulars 3 --continentals 3 ";
const std::string big_sweep =
    "battle --attacker british --british-regulars 0..9 --tories 0..9 --continentals 0..9 ";

TEST(Sweep, TheLastFlagVariesFastest) {
  const auto csv = test::csv(skirmish + "--terrain colony,city --force-bonus -1..1");
  EXPECT_THAT(csv.column("terrain"),
              ElementsAre("colony", "colony", "colony", "city", "city", "city"));
  EXPECT_THAT(csv.column("attacker_force"), ElementsAre("2", "3", "4", "2", "3", "4"));
}

TEST(Sweep, SkipsAndCountsImpossibleCombinations) {
  const auto run = test::Folder().run(skirmish + "--patriot-forts 0..4 --format csv");
  EXPECT_EQ(test::Csv(run.out).size(), 3U);
  EXPECT_THAT(run.err, HasSubstr("skipped 2"));
  EXPECT_THAT(test::refusal(skirmish + "--patriot-forts 3..4 --format csv"),
              HasSubstr("patriot_forts"));
}

TEST(Sweep, ThreadsDoNotChangeTheBytes) {
  const auto job = big_sweep + "--trials 100 --format json --threads ";
  const auto alone = test::text(job + "1");
  EXPECT_TRUE(test::text(job + "3") == alone);
  EXPECT_FALSE(test::text(job + "1 --seed 2") == alone);
}

TEST(Sweep, RefusesAHugeJobWithItsSize) {
  EXPECT_THAT(
      test::refusal(
          "victory --support 0..99 --opposition 0..99 --cbc 0..999 --crc 0..999 --treaty no,yes"),
      HasSubstr("20,000,000,000 rows"));
}

TEST(Sweep, NamesWhatIsWrongWithAFlag) {
  for (const auto& [flags, message] :
       std::vector<std::pair<std::string, std::string>>{{"--tories 5..1", "backwards"},
                                                        {"--tories 1..", "not a range"},
                                                        {"--tories 0..4:0", "not a range"},
                                                        {"--tories 1,,2", "tories"},
                                                        {"--trials 1,000", "without commas"},
                                                        {"--trials 1.000", "plain digits"},
                                                        {"--toires 1", "did you mean '--tories'"},
                                                        {"--tories", "needs a value"},
                                                        {"--tories 1 --tories 2", "twice"},
                                                        {"--terrain ciyt", "did you mean 'city'"},
                                                        {"--shard 0/2", "shard"},
                                                        {"--threads 0", "threads"},
                                                        {"-o a.xlsx", "--format"},
                                                        {"--results p_wins", "results"},
                                                        {"--plot a.jpg", ".svg"}}) {
    EXPECT_THAT(test::refusal(skirmish + flags), HasSubstr(message));
  }
}

TEST(Sweep, AFailedWriteIsAnErrorAndLeavesNoFile) {
  const test::Folder folder;
  const auto run = folder.shell("ulimit -f 8; coinsim " + big_sweep + "-o out.csv");
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.err, HasSubstr("cannot write out.csv"));
  EXPECT_THAT(folder.files(), testing::IsEmpty());
}

TEST(Sweep, CtrlCPrintsWhatIsKnownAsPartial) {
  const auto run = test::Folder().interrupt(skirmish + "--trials 1e12");
  EXPECT_EQ(run.exit_code, 130);
  EXPECT_THAT(run.out, HasSubstr("British win"));
  EXPECT_THAT(run.out, HasSubstr("PARTIAL"));
}

TEST(Cases, AreReadAsSpreadsheetsSaveThem) {
  const test::Folder folder;
  folder.write("clean.csv", "note,tories,ally_paid\n\"a;b\",3,yes\nc,,no\n");
  folder.write("excel.csv",
               "\ufeffMy \"battles\";;\r\n;;\r\nnote; Tories ;Ally "
               "Paid;\r\n\"a;b\";3,0;TRUE;\r\n;;\r\nc;;FALSE\r\n");
  folder.write("tabs.csv", "note\tTORIES\tally-paid\na;b\t3.0\t1\n\nc\t\t0");
  const auto job = skirmish + "--tories 1 --format csv --cases ";
  const auto clean = folder.text(job + "clean.csv");
  EXPECT_THAT(test::Csv(clean).column("tories"), ElementsAre("3", "1"));
  EXPECT_THAT(test::Csv(clean).column("note"), ElementsAre("a;b", "c"));
  EXPECT_EQ(folder.text(job + "excel.csv"), clean);
  EXPECT_EQ(folder.text(job + "- < tabs.csv"), clean);
}

TEST(Cases, AFormulaStaysText) {
  const test::Folder folder;
  folder.write("c.csv", "tories,note\n1,=1+1\n1,@a\n1,-2\n1,-a\n");
  EXPECT_THAT(folder.csv(skirmish + "--cases c.csv").column("note"),
              ElementsAre("'=1+1", "'@a", "-2", "'-a"));
}

TEST(Cases, WarnOfAMisspeltColumn) {
  const test::Folder folder;
  folder.write("c.csv", "villages,toris\n0,1\n");
  EXPECT_THAT(folder.run(skirmish + "--cases c.csv").err, HasSubstr("did you mean 'tories'"));
}

TEST(Cases, AnAnswerCanBeReadBack) {
  const test::Folder folder;
  folder.text(skirmish + "--tories 0..3 --leaders howe -o first.csv");
  EXPECT_EQ(folder.text("battle --cases first.csv --format csv"), folder.read("first.csv"));
}

TEST(Cases, AFaultNamesItsLineAndLeavesNoFile) {
  const test::Folder folder;
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"tories\n1\n\n2.5\n", "c.csv:4: tories"},
           {"villages\n1\n3\n", "c.csv:3: villages"},
           {"tories\n1,2\n", "c.csv:2: '2' is past"},
           {"tories,a\n1,\"b\n2,c\n", "c.csv:2: a quote"},
           {"tories,Tories\n1,2\n", "two columns"},
           {"1,2\n", "no header"},
           {"tories\n", "no cases"},
           {"", "empty"}}) {
    folder.write("c.csv", text);
    EXPECT_THAT(folder.refusal(skirmish + "--cases c.csv -o out.csv"), HasSubstr(message));
    EXPECT_THAT(folder.files(), ElementsAre("c.csv"));
  }
}

TEST(Study, IsItsFlagsInTheFilesOrder) {
  const test::Folder folder;
  folder.write("s.toml", R"(query = "battle"
    fixed = {attacker = "british", british_regulars = 3, continentals = 3, leaders = ["howe", "washington"]}
    vary = {tories = "0..2", force_bonus = [0, 3]})");
  const auto flags =
      skirmish + "--leaders 'howe washington' --tories 0..2 --format csv --force-bonus ";
  EXPECT_EQ(folder.text("sweep s.toml --format csv"), folder.text(flags + "0,3"));
  EXPECT_EQ(folder.text("sweep s.toml --format csv --force-bonus 1"), folder.text(flags + "1"));
}

TEST(Study, AFaultNamesItsLine) {
  const test::Folder folder;
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"query = 'batle'", "s.toml:1: 'batle' is not a query; did you mean 'battle'"},
           {"query = 'battle'\n[vary]\ntoris = 1", "s.toml:3: battle has no field 'toris'"},
           {"query = 'battle'\n[fixed]\ntories = 26", "s.toml:3: tories"},
           {"query = 'battle'\n[varied]", "s.toml:2: varied: unknown key"},
           {"format = 2\nnovelty = 1", "needs a newer coinsim"}}) {
    folder.write("s.toml", text);
    EXPECT_THAT(folder.refusal("sweep s.toml"), HasSubstr(message));
  }
}

TEST(Limits, TooManyInputsOrColumnsAreRefusedByName) {
  const test::Folder folder;
  std::string study = "query = 'show'\n[fixed]\n";
  std::string header;
  for (int i = 0; i <= 1000; ++i) {
    study += "a.b" + std::to_string(i) + " = 1\n";
    header += std::to_string(i) + ",";
  }
  folder.write("s.toml", study);
  folder.write("c.csv", header + "cbc\n");
  EXPECT_THAT(folder.refusal("sweep s.toml"), HasSubstr("limit of 1000 inputs"));
  EXPECT_THAT(folder.refusal("victory --cases c.csv"), HasSubstr("limit of 1000 columns"));
}

TEST(Plot, DrawsTheTotalsOfVictoryWhoseHeadlinesAreWords) {
  const test::Folder folder;
  folder.text("victory --support 0..3 --plot v.svg");
  EXPECT_THAT(folder.read("v.svg"), HasSubstr("indians total"));
}

TEST(Study, EveryShippedOneRuns) {
  const auto run =
      test::Folder().shell("set -e; for study in " + test::source_path("scenarios/studies") +
                           "/*.toml; do coinsim sweep $study --shard 1/100; done");
  EXPECT_EQ(run.exit_code, 0) << run.err;
}

TEST(Shards, MergeRefusesAnythingButOneWholeJob) {
  const test::Folder folder;
  folder.text(big_sweep + "--shard 1/2 -o one");
  folder.text(big_sweep + "--shard 2/2 -o two");
  folder.text(big_sweep + "--shard 2/2 --seed 5 -o foreign");
  auto bytes = folder.read("two");
  folder.write("short", bytes.substr(0, bytes.size() / 2));
  folder.write("edited", bytes.replace(bytes.find("british"), 1, "B"));
  folder.write("newer", "coinsim-shard 3\n");
  folder.write("plain", "a,b\n");
  EXPECT_TRUE(folder.text("merge two one") == folder.text(big_sweep + "--format csv"));
  for (const auto& [other, message] :
       std::vector<std::pair<std::string, std::string>>{{"", "missing shard 2/2"},
                                                        {"one two", "twice"},
                                                        {"foreign", "another job"},
                                                        {"short", "cut short"},
                                                        {"edited", "changed"},
                                                        {"newer", "newer coinsim"},
                                                        {"plain", "not a shard"}}) {
    EXPECT_THAT(folder.refusal("merge one " + other), HasSubstr(message));
  }
}

TEST(Shards, GnuParallelRunsAKilledShardAgain) {
  const test::Folder folder;
  // On its first try, shard 2 is a far longer job, killed while it writes.
  folder.write("job", "job='coinsim " + big_sweep + R"(--shard '$1'/3 -o part'$1'.shard'
    if [[ $1 == 2 && ! -e tried ]]; then touch tried; exec timeout -s KILL 0.3 $job --trials 1e12; fi
    exec $job)");
  const std::string parallel =
      "HOME=. parallel --will-cite --joblog log --resume-failed bash job ::: 1 2 3";
  EXPECT_NE(folder.shell(parallel).exit_code, 0);
  EXPECT_THAT(folder.refusal("merge part*.shard"), HasSubstr("missing shard 2/3"));
  EXPECT_EQ(folder.shell(parallel).exit_code, 0);
  EXPECT_TRUE(folder.text("merge part*.shard") == folder.text(big_sweep + "--format csv"));
}

TEST(Fixtures, FormatOneOfStudiesAndShardsStillOpens) {
  const auto fixtures = test::source_path("tests/fixtures/v1/");
  EXPECT_THAT(test::csv("sweep " + fixtures + "study.toml").column("british_total"),
              ElementsAre("1", "2", "3"));
  EXPECT_THAT(test::csv("merge " + fixtures + "victory-*.shard").column("british_total"),
              ElementsAre("1", "2", "3"));
  // The files count 30 French wins in 64 games.
  EXPECT_EQ(test::csv("merge " + fixtures + "simulate-*.shard").number("p_french_wins"), 30.0 / 64);
}

TEST(Manual, HelpManAndCompletionComeFromTheDeclarations) {
  EXPECT_THAT(test::text("--help"), HasSubstr("tarleton events"));
  EXPECT_LT(test::text("--help").find("\n  review"), test::text("--help").find("\n  simulate"));
  EXPECT_THAT(test::text("battle --help"), HasSubstr("--tories 0..25"));
  EXPECT_THAT(test::text("man"), HasSubstr("\\-\\-tories 0..25"));
  const auto run = test::Folder().shell(R"sh(eval "$(coinsim completion)"
    try() { COMP_WORDS=(coinsim "$@") COMP_CWORD=$#; _coinsim; echo "${COMPREPLY[*]}"; }
    try bat; try battle --tor; try battle --terrain c; try tarleton par; try tarleton parole --mon
  )sh");
  EXPECT_EQ(run.out, "battle\n--tories\ncolony city\nparole\n--months\n");
}

}  // namespace
}  // namespace coinsim::query
