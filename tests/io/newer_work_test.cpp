// No command replaces newer work with older, or passes old work off as new.
#include <gmock/gmock.h>
#include <unistd.h>

#include "coinsim/io/lock.h"
#include "coinsim/io/output.h"
#include "coinsim/io/picture.h"
#include "coinsim/io/transaction.h"
#include "support/program.h"

namespace coinsim::io {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class NewerWork : public testing::Test {
 protected:
  void train(const std::string& flags) const { folder.text("train --warm-up 4 " + flags); }
  bool same(const std::string& a, const std::string& b) const {
    return folder.read(a) == folder.read(b);
  }

  const test::Folder folder;
};

TEST_F(NewerWork, AnOldCheckpointReplacesNoWeights) {
  train("-o my.weights --games 1");
  folder.shell("cp my.weights.checkpoint old");
  train("-o my.weights --games 2");
  folder.shell("cp my.weights newer; cp old my.weights.checkpoint");
  EXPECT_THAT(folder.refusal("train -o my.weights --games 1"), HasSubstr("other weights"));
  EXPECT_TRUE(same("my.weights", "newer") && same("my.weights.checkpoint", "old"));
}

TEST_F(NewerWork, TrainingResumesAfterAKillBetweenItsTwoFiles) {
  train("-o my.weights --games 1");
  folder.shell("cp my.weights before");
  train("-o my.weights --games 2");
  folder.shell("cp before my.weights");
  EXPECT_THAT(folder.text("train -o my.weights --games 3"), HasSubstr("resumed from 6"));
}

TEST_F(NewerWork, WeightsToStartFromAreNeitherIgnoredNorWrittenOverOthers) {
  train("-o my.weights --games 1");
  EXPECT_THAT(folder.refusal("train -o my.weights --weights built-in --games 1"),
              HasSubstr("did not start from these"));
  folder.shell("rm my.weights.checkpoint; cp my.weights mine");
  const std::string from_ours = "train -o my.weights --weights built-in --games ";
  EXPECT_THAT(folder.run(from_ours + "1").err, HasSubstr("kept as my.weights.bak"));
  EXPECT_TRUE(same("my.weights.bak", "mine"));
  EXPECT_THAT(folder.text(from_ours + "2"), HasSubstr("resumed from 1"));
}

TEST_F(NewerWork, AFileInUseIsNoOutput) {
  const Lock lock(folder.path("busy.svg"));
  for (const char* command :
       {"train -o busy.svg --games 1", "victory --format csv -o busy.svg",
        "victory --cbc 0..3 --plot busy.svg", "bot 1776 --card 42 --save-position busy.svg"}) {
    EXPECT_THAT(folder.refusal(command), HasSubstr("already in use")) << command;
  }
}

TEST_F(NewerWork, WhatWasWrittenDuringACommandIsKept) {
  folder.write("older", "old");
  folder.shell("touch -d '+30 seconds' older");
  Transaction files;
  for (const char* name : {"older", "newer", "twin"}) write_file(folder.path(name), "answer");
  // As from a file server whose clock is behind ours.
  folder.shell("printf edited > newer; touch -d '-30 seconds' newer; printf answer > twin");
  files.commit();
  EXPECT_THAT(folder.files(), ElementsAre("newer", "newer.bak", "older", "twin"));
  EXPECT_EQ(folder.read("newer") + folder.read("newer.bak"), "answeredited");
}

TEST_F(NewerWork, StaleShardsAreRefused) {
  const std::string study = "query = 'simulate'\n[fixed]\nposition = 'now.toml'\ngames = 4\n";
  folder.write("study.toml", study);
  folder.write("now.toml", "base = 'base.toml'\n");
  folder.write("base.toml", "base = '1778'\n");
  folder.shell("mkdir out");
  folder.text("sweep study.toml --shard 1/2 -o out/1");
  folder.text("sweep study.toml --shard 2/2 > out/2");
  const std::string answer = folder.text("merge out/*");
  for (const std::string file : {"study.toml", "now.toml", "base.toml"}) {
    const std::string before = folder.read(file);
    folder.write(file, "format = 1\n" + before);
    EXPECT_THAT(folder.refusal("merge out/*"), HasSubstr(file + " has changed since out/1"));
    EXPECT_THAT(folder.shell("cd out; coinsim merge 1 2").err, HasSubstr(file + " has changed"));
    EXPECT_EQ(folder.text("merge out/* --allow-stale"), answer);
    folder.write(file, before);
  }
  folder.shell("sed -i 's/$/\\r/' study.toml; rm base.toml");
  const auto merged = folder.run("merge out/*");
  EXPECT_EQ(merged.out, answer);
  EXPECT_THAT(merged.err, HasSubstr("cannot find base.toml"));
}

TEST_F(NewerWork, ShardsTakeWeightsAndKnowThem) {
  train("-o my.weights --games 1");
  const std::string job = "evaluate 1776,1778 --weights my.weights ";
  folder.text(job + "--shard 1/2 -o 1");
  folder.text(job + "--shard 2/2 -o 2");
  EXPECT_EQ(folder.text("merge 1 2"), folder.text(job + "--format csv"));
  train("-o my.weights --games 2");
  EXPECT_THAT(folder.refusal("merge 1 2"), HasSubstr("my.weights has changed"));
}

TEST_F(NewerWork, AShardsListOfInputsCannotBeChanged) {
  folder.write("now.toml", "base = '1778'\n");
  folder.shell("coinsim victory now.toml --shard 1/1 | sed '$s/now.toml/new.toml/g' > 1");
  EXPECT_THAT(folder.refusal("merge 1"), HasSubstr("was changed"));
}

TEST_F(NewerWork, TrainingKeepsTheWeightsThatItFound) {
  train("-o my.weights --games 1");
  folder.shell("cp my.weights first");
  for (const std::string format : {"text", "csv", "json", "markdown"}) {
    folder.shell("cp first my.weights; rm -f *.checkpoint *.bak");
    EXPECT_THAT(folder.run("train -o my.weights --games 2 --format " + format).err,
                HasSubstr("kept as my.weights.bak"));
    EXPECT_TRUE(same("my.weights.bak", "first"));
  }
  folder.shell("cp my.weights second");
  train("-o my.weights --games 3");
  EXPECT_TRUE(same("my.weights.bak2", "second"));
  EXPECT_THAT(folder.files(), testing::Not(testing::Contains("my.weights.bak3")));
}

TEST_F(NewerWork, NoAnswerReplacesAGameOrWeightsOrAPositionWithoutABackup) {
  train("-o my.weights --games 1");
  folder.write("my.game", "# ours\nposition 1776\n");
  folder.write("games/1.game", "position 1776\n");
  folder.write("mine.toml", "base = '1776'\n");
  for (const auto& [file, command] : std::vector<std::pair<std::string, std::string>>{
           {"my.game", "simulate 1778 --all random --game 1 -o my.game"},
           {"games/1.game", "simulate 1778 --all random --games 2 --save-games games"},
           {"mine.toml", "bot 1776 --card 42 --save-position mine.toml --format json"},
           {"my.weights", "victory --format csv -o my.weights"},
           {"my.weights.checkpoint", "victory --format csv -o my.weights.checkpoint"}}) {
    const std::string before = folder.read(file);
    EXPECT_THAT(folder.run(command).err, HasSubstr("kept as " + file + ".bak"));
    EXPECT_TRUE(folder.read(file + ".bak") == before) << command;
    EXPECT_THAT(folder.run(command).err, testing::Not(HasSubstr("kept as"))) << command;
  }
}

TEST_F(NewerWork, PlayDrawsNoMapOverAnInput) {
  folder.write("pos.svg", "base = '1776'\n");
  folder.write("based.toml", "base = 'pos.svg'\n");
  for (const std::string position : {"pos.svg", "based.toml"}) {
    EXPECT_THAT(folder.refusal("play q.game --map pos.svg --position " + position),
                HasSubstr("would overwrite an input"));
  }
  EXPECT_THAT(folder.files(), ElementsAre("based.toml", "pos.svg"));
}

TEST_F(NewerWork, AnAnswerOutlivesItsPicture) {
  // It passes the trial that is made before the work, and then fails.
  folder.write("bin/rsvg-convert", "#!/bin/sh\n[ $(wc -c) -lt 100 ]\n");
  const auto run = folder.shell(
      "chmod +x bin/*; PATH=$PWD/bin:$PATH coinsim victory --cbc 0..3 -o a.csv --plot a.png");
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.err, HasSubstr("without its picture"));
  EXPECT_EQ(folder.read("a.csv"), folder.text("victory --cbc 0..3 --format csv"));
  EXPECT_THAT(folder.files(), ElementsAre("a.csv", "bin"));
}

TEST_F(NewerWork, APictureOfAnyHeightBecomesAPng) {
  const std::string png = picture_bytes(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="20" height="90000"/>)", "a.png");
  EXPECT_THAT(png, testing::StartsWith("\x89PNG"));
}

TEST_F(NewerWork, WhatAKilledProgramLeftGoesAfterAnHour) {
  folder.write(".coinsim-draft-old/0", "x");
  folder.write(".coinsim-draft-new/0", "x");
  folder.shell("touch -d '-61 minutes' .coinsim-draft-old; coinsim victory -o a.txt");
  EXPECT_THAT(folder.files(), ElementsAre(".coinsim-draft-new", "a.txt"));
}

TEST_F(NewerWork, AReplacedFileKeepsItsGroup) {
  folder.write("a.txt", "old");
  const std::string group = ::geteuid() == 0 ? "12345" : "$(id -G | awk '{print $NF}')";
  const auto before = folder.shell("chgrp " + group + " a.txt; stat -c %g a.txt").out;
  EXPECT_EQ(folder.shell("coinsim victory -o a.txt; stat -c %g a.txt").out, before);
}

}  // namespace
}  // namespace coinsim::io
