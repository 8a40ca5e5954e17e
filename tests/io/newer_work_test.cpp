// No command replaces newer work with older, or passes old work off as new.
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>

#include "coinsim/io/lock.h"
#include "coinsim/io/output.h"
#include "coinsim/io/spare.h"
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
  Transaction files;
  for (const char* name : {"older", "newer", "twin"}) write_file(folder.path(name), "answer");
  folder.shell("sleep 0.05; printf edited > newer; printf answer > twin");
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

TEST_F(NewerWork, OnlyTheSpareFilesOfAnEndedProgramAreRemoved) {
  const std::string live = std::filesystem::path(spare_name(folder.path("x"))).filename();
  const std::string no_process = ".coinsim-99999999";  // above any limit on ids
  const std::string elsewhere = no_process + "-0000abcd-1";
  for (const char* command : {"play my.game --position 1776", "victory -o a.txt"}) {
    const std::string ended = no_process + live.substr(live.find('-', live.find('-') + 1));
    for (const auto& name : {live, ended, elsewhere, no_process + "-0000abcd"}) {
      folder.write(name, "x");
    }
    folder.shell(std::string("coinsim ") + command + "; rm -f my.game a.txt");
    EXPECT_THAT(folder.files(), testing::UnorderedElementsAre(live, elsewhere)) << command;
  }
}

TEST_F(NewerWork, AKilledProgramNeedNotBeWaitedFor) {
  const pid_t child = ::fork();
  if (child == 0) ::_exit(0);
  siginfo_t ending{};
  ::waitid(P_PID, child, &ending, WEXITED | WNOWAIT);
  folder.write(".coinsim-" + std::to_string(child) + "-0000abcd", "x");
  remove_abandoned_spares(folder.path());
  ::waitpid(child, nullptr, 0);
  EXPECT_THAT(folder.files(), testing::IsEmpty());
}

TEST_F(NewerWork, AReplacedFileKeepsItsGroup) {
  folder.write("a.txt", "old");
  const std::string group = ::geteuid() == 0 ? "12345" : "$(id -G | awk '{print $NF}')";
  const auto before = folder.shell("chgrp " + group + " a.txt; stat -c %g a.txt").out;
  EXPECT_EQ(folder.shell("coinsim victory -o a.txt; stat -c %g a.txt").out, before);
}

}  // namespace
}  // namespace coinsim::io
