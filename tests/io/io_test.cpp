#include <gmock/gmock.h>

#include <system_error>

#include "coinsim/error.h"
#include "coinsim/io/input.h"
#include "coinsim/io/output.h"
#include "coinsim/io/toml.h"
#include "support/program.h"

namespace coinsim::io {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

auto refused_with(const std::string& words) {
  return testing::ThrowsMessage<InputError>(HasSubstr(words));
}

TEST(Input, EveryEncodingAndLineEndGivesTheSameText) {
  for (const auto& bytes :
       {"é,1\n2"s, "\ufeffé,1\r\n2"s, "é,1\r2"s, "\xff\xfe\xe9\0,\0001\0\n\0002\0"s,
        "\xfe\xff\0\xe9\0,\0001\0\n\0002"s}) {
    EXPECT_EQ(decode_text(bytes, "f"), "é,1\n2");
  }
}

TEST(Input, NamesWhatItCannotRead) {
  const test::Folder folder;
  folder.write("big", std::string(megabyte + 1, 'x'));
  EXPECT_THAT([&] { read_text(folder.path("big"), megabyte); }, refused_with("limit of 1 MB"));
  EXPECT_THAT([&] { read_text(folder.path("absent")); }, refused_with("cannot read"));
  EXPECT_THAT([&] { read_text(folder.path()); }, refused_with("directory"));
  EXPECT_THAT([] { decode_text("PK\3\4rest", "f.xlsx"); }, refused_with("workbook"));
  EXPECT_THAT([] { decode_text("abc\0def"s, "f"); }, refused_with("not UTF-8"));
  EXPECT_THAT([] { decode_text("\xff\xfe\0\xd8x\0"s, "f"); }, refused_with("not UTF-8"));
}

TEST(Output, LeavesTheOldFileUntilCommitted) {
  const test::Folder folder;
  folder.write("out", "old");
  Transaction files;
  Output(folder.path("unfinished")).write(std::string(100'000, 'x'));
  write_file(folder.path("out"), "new");
  EXPECT_EQ(folder.read("out"), "old");
  files.commit();
  EXPECT_EQ(folder.read("out"), "new");
  EXPECT_THAT(folder.files(), ElementsAre("out"));
  EXPECT_THROW(write_file(folder.path("absent/out"), "x"), std::system_error);
}

TEST(Output, KeepsApartFilesThatAreWrittenByTurns) {
  const test::Folder folder;
  Transaction files;
  Output plain(folder.path("plain.csv"));
  Output accented(folder.path("accented.csv"));
  const std::string as(70'000, 'a');
  const std::string bs(70'000, 'b');
  for (int turn = 0; turn < 2; ++turn) {
    plain.write(as);
    accented.write(bs);
  }
  accented.write("é");
  plain.finish();
  accented.finish();
  files.commit();
  EXPECT_TRUE(folder.read("plain.csv") == as + as);
  EXPECT_TRUE(folder.read("accented.csv") == "\ufeff" + bs + bs + "é");
}

TEST(Toml, KeepsTheFilesOrder) {
  const auto toml = Toml::parse("zebra = 1\napple = 2.0", "f");
  EXPECT_EQ(toml.entries()[0].key(), "zebra");
  EXPECT_EQ(toml.at("Apple").integer(0, 5), 2);
}

TEST(Toml, TakesANoBreakSpaceAsASpace) {
  EXPECT_EQ(Toml::parse("tories\u00a0=\u00a03", "f").at("tories").integer(0, 9), 3);
}

TEST(Toml, ComplaintsNameTheLineAndKey) {
  const auto toml = Toml::parse("format = 2\n[box]\ntoires = 9", "f");
  EXPECT_THAT([&] { toml.check_format(1); }, refused_with("f:1: format: 2 needs a newer coinsim"));
  EXPECT_THAT([&] { toml.at("box").allow_only({"tories"}); },
              refused_with("f:3: box.toires: unknown key; did you mean 'tories'?"));
  EXPECT_THAT([&] { toml.at("box").at("toires").integer(0, 5); }, refused_with("from 0 to 5"));
  EXPECT_THAT([] { Toml::parse("a = 1\nb = ", "f"); }, refused_with("f:2: not valid TOML"));
  EXPECT_THAT([] { Toml::parse("[.spaces]", "f"); }, refused_with("f:1: not valid TOML"));
  EXPECT_THAT([] { Toml::parse("a-b = 1\na_b = 2", "f"); }, refused_with("given twice"));
}

TEST(Toml, RefusesDeepNestingButNotDotsInText) {
  std::string key = "a";
  for (int i = 0; i < 50'000; ++i) key += ".a";
  EXPECT_THAT([&] { Toml::parse(key + " = 1", "f"); }, refused_with("nested"));
  EXPECT_THAT([] { Toml::parse("a = " + std::string(40, '[') + std::string(40, ']'), "f"); },
              refused_with("nested"));
  EXPECT_EQ(Toml::parse("a = '" + key + "' # " + key, "f").at("a").text(), key);
}

}  // namespace
}  // namespace coinsim::io
