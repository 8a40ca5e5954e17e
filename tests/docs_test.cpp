// Every `console` example in the manual is run, and must print what the page shows. A block that
// has a file name after its language is first saved under that name.
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <regex>
#include <span>

#include "coinsim/io/input.h"
#include "coinsim/text/words.h"
#include "support/examples.h"
#include "support/program.h"

namespace coinsim {
namespace {

namespace fs = std::filesystem;
using test::examples_in;
using test::Lines;
using test::lines_of;

// A shown line of "..." stands for any lines.
bool shows(std::span<const std::string> shown, std::span<const std::string> printed) {
  if (shown.empty()) return printed.empty();
  if (shown[0] == "..." && shows(shown.subspan(1), printed)) return true;
  if (printed.empty()) return false;
  if (shown[0] == "...") return shows(shown, printed.subspan(1));
  return shown[0] == printed[0] && shows(shown.subspan(1), printed.subspan(1));
}

Lines pages() {
  Lines found{"README.md", "CHANGELOG.md"};
  const fs::path docs = test::source_path("docs");
  for (const auto& file : fs::recursive_directory_iterator(docs)) {
    if (file.path().extension() == ".md") {
      found.push_back("docs" / file.path().lexically_relative(docs));
    }
  }
  return found;
}

class Page : public testing::TestWithParam<std::string> {
 protected:
  const fs::path path = test::source_path(GetParam());
  const std::string page = io::read_text(path);
};
INSTANTIATE_TEST_SUITE_P(Manual, Page, testing::ValuesIn(pages()), [](const auto& named) {
  std::string name = fs::path(named.param).replace_extension().string();
  std::ranges::replace(name, '/', '_');
  return text::slug(name);
});

TEST_P(Page, ShowsWhatItsExamplesPrint) {
  const test::Folder folder;
  fs::create_directory_symlink(test::source_path("scenarios"), folder.path("scenarios"));
  for (const auto& [command, shown] : examples_in(page)) {
    const auto [code, out, err] = folder.shell(command);
    EXPECT_EQ(code, 0) << command << '\n' << err;
    EXPECT_TRUE(shows(shown, lines_of(out))) << command << " prints\n" << out;
  }
  // A picture in the manual is one that an example on its page draws.
  for (const std::string& file : folder.files()) {
    const std::string kept = test::source_path("docs/images/" + file);
    if (fs::exists(kept)) {
      EXPECT_TRUE(folder.read(file) == io::read_text(kept)) << kept << " is out of date";
    }
  }
}

TEST_P(Page, LinksToFilesThatExist) {
  const std::regex link(R"(\]\(([^):#]+)[#)])");
  for (std::sregex_token_iterator target(page.begin(), page.end(), link, 1), end; target != end;
       ++target) {
    EXPECT_TRUE(fs::exists(path.parent_path() / target->str())) << *target;
  }
}

TEST(Manual, AnEllipsisStandsForLinesAndNothingElseDoes) {
  EXPECT_TRUE(shows(Lines{"a", "...", "d"}, Lines{"a", "b", "c", "d"}));
  EXPECT_FALSE(shows(Lines{"a", "...", "c"}, Lines{"a", "b", "c", "d"}));
  EXPECT_EQ(examples_in("```console\n$ one\na\n$ two\n```\n$ three\n").size(), 2);
}

}  // namespace
}  // namespace coinsim
