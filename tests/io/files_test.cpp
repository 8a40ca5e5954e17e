// No command loses a file: outputs against inputs, failures, links and signals.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "coinsim/error.h"
#include "coinsim/io/input.h"
#include "coinsim/io/output.h"
#include "coinsim/io/transaction.h"
#include "support/program.h"

namespace coinsim::io {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Files : public testing::Test {
 protected:
  Files() {
    folder.write("base.toml", "base = '1776'\n");
    folder.write("now.toml", "base = 'base.toml'\n");
    folder.write("r.game", "position now.toml\n");
    folder.write("c.csv", "cbc\n1\n");
    folder.write("s.toml", "query = 'victory'\n");
  }

  std::string everything() const { return folder.shell("find . | sort; cat *").out; }

  const test::Folder folder;
};

TEST_F(Files, NoOutputReplacesAnInputOrAnotherOutput) {
  folder.shell("ln -s c.csv soft.csv; ln c.csv hard.csv; ln -s new.svg ahead.csv; mkdir sub");
  folder.text("victory --shard 1/1 -o one.shard");
  const auto before = everything();
  for (const char* command :
       {"replay r.game --save-position r.game", "replay r.game --save-position now.toml",
        "replay r.game --format csv -o r.game", "replay r.game --format csv -o base.toml",
        "bot now.toml --card 42 --save-position base.toml", "show now.toml --toml -o now.toml",
        "show now.toml --toml >> now.toml", "victory --cases c.csv -o sub/../c.csv",
        "victory --cases c.csv -o soft.csv", "victory --cases c.csv -o hard.csv",
        "victory --cases - -o c.csv < c.csv", "sweep s.toml --format csv -o s.toml",
        "merge one.shard -o one.shard"}) {
    EXPECT_THAT(folder.refusal(command), HasSubstr("would overwrite an input")) << command;
  }
  for (const char* command : {"victory --cbc 0..3 --plot new.svg -o ahead.csv",
                              "bot 1776 --card 42 --save-position x.txt -o ./x.txt",
                              "bot 1776 --card 42 --save-position x.txt -o X.txt",
                              "simulate 1776 --game 1 --save-games sub -o sub/1.game"}) {
    EXPECT_THAT(folder.refusal(command), HasSubstr("two outputs")) << command;
  }
  EXPECT_EQ(everything(), before);
}

TEST_F(Files, APositionMayBeUpdatedOnPurpose) {
  folder.text("bot now.toml --card 42 --save-position now.toml");
  EXPECT_THAT(folder.read("now.toml"), HasSubstr("[resources]"));
}

TEST_F(Files, AFailedCommandChangesNothing) {
  const auto before = everything();
  for (const char* command : {"bot now.toml --card 42 --save-position now.toml --plot p.svg",
                              "bot now.toml --card 42 --save-position now.toml > /dev/full",
                              "simulate 1776 --games 3 --save-games new/games > /dev/full"}) {
    EXPECT_NE(folder.run(command).exit_code, 0) << command;
    EXPECT_EQ(everything(), before) << command;
  }
}

TEST_F(Files, OneFileThatCannotBeReplacedStopsThemAll) {
  Transaction files;
  for (const char* name : {"c.csv", "new", "blocked"}) write_file(folder.path(name), "changed");
  std::filesystem::create_directory(folder.path("blocked"));
  const auto before = everything();
  EXPECT_THROW(files.commit(), std::system_error);
  EXPECT_EQ(everything(), before);
}

TEST_F(Files, MoreAreSavedThanCanBeOpen) {
  folder.shell("ulimit -n 20; coinsim simulate 1778 --games 40 --save-games g");
  EXPECT_EQ(folder.shell("ls -A g | wc -l").out, "40\n");
  EXPECT_THAT(folder.text("simulate 1778 --game 33"), StartsWith(folder.read("g/33.game")));
}

TEST_F(Files, SaveNowWritesOverAnInputThoughTheCommandFails) {
  {
    const Transaction files;
    read_text(folder.path("r.game"));
    EXPECT_THROW(write_file(folder.path("r.game"), "lost"), InputError);
    save_now(folder.path("r.game"), "saved");
  }
  EXPECT_EQ(folder.read("r.game"), "saved");
}

TEST_F(Files, AStreamIsAppendedTo) {
  for (const std::string name : {"/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"}) {
    folder.write("log", "kept\n");
    folder.text("victory -o " + name + " >> log");
    EXPECT_EQ(folder.read("log"), "kept\n" + folder.text("victory"));
  }
}

TEST_F(Files, ALinkIsFollowedAndPermissionsAreKept) {
  EXPECT_EQ(folder
                .shell("ln -s real.txt link.txt; coinsim victory -o link.txt; chmod 640 real.txt;"
                       "coinsim victory -o link.txt; readlink link.txt; stat -c %a real.txt")
                .out,
            "real.txt\n640\n");
  EXPECT_EQ(folder.read("real.txt"), folder.text("victory"));
}

TEST(Signals, CtrlCKeepsTheWholeAnswerAndPlotOfAnEarlierRun) {
  const test::Folder folder;
  folder.write("a.csv", "old");
  folder.write("p.svg", "old");
  EXPECT_EQ(folder.interrupt("simulate 1776 --games 1e9 -o a.csv --plot p.svg").exit_code, 130);
  EXPECT_THAT(folder.files(), ElementsAre("a.csv", "a.partial.csv", "p.partial.svg", "p.svg"));
  EXPECT_EQ(folder.read("a.csv") + folder.read("p.svg"), "oldold");
}

TEST(Signals, NoDraftHasANameBeforeTheCommit) {
  const test::Folder folder;
  Transaction files;
  write_file(folder.path("a"), "one");
  write_file(folder.path("b"), "two");
  EXPECT_THAT(folder.files(), testing::IsEmpty());
  files.commit();
  EXPECT_THAT(folder.files(), ElementsAre("a", "b"));
  EXPECT_EQ(folder.read("a") + folder.read("b"), "onetwo");
}

TEST_F(Files, WhatIsWrittenIsReadBack) {
  folder.text("simulate 1776 --game 1 > printed.game");
  folder.text("simulate 1776 --game 1 -o saved.game");
  EXPECT_EQ(folder.text("replay printed.game"), folder.text("replay saved.game"));
  EXPECT_THAT(folder.read("saved.game"), HasSubstr("# Assumes"));
  folder.text("show 1778 --toml -o new.toml");
  EXPECT_EQ(folder.text("show new.toml"), folder.text("show 1778"));
  EXPECT_THAT(folder.refusal("show 1776,1778 --toml -o two.toml"), HasSubstr("--format"));
}

TEST_F(Files, TheHighestCasualtiesAreReadBack) {
  for (const std::string start : {"999", "9999"}) {
    folder.write("now.toml", fmt::format("base = '1776'\ncbc = {0}\ncrc = {0}", start));
    folder.text("simulate now.toml --game 1 -o g.game");
    folder.text("replay g.game --save-position end.toml");
    EXPECT_GE(folder.csv("victory end.toml").number("cbc"), 999);
  }
}

}  // namespace
}  // namespace coinsim::io
