// The commands of the last release's manual still run, with the same columns and exact figures.
// Its C++ is built by scripts/check-install, and its Python is run by pytest.
#include <gmock/gmock.h>

#include <filesystem>

#include "coinsim/io/input.h"
#include "support/examples.h"
#include "support/program.h"

namespace coinsim {
namespace {

std::vector<std::string> released_pages() {
  std::vector<std::string> names;
  const std::string folder = test::source_path("tests/fixtures/v3/manual");
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (!test::examples_in(io::read_text(file.path())).empty()) names.push_back(file.path().stem());
  }
  return names;
}

class ReleasedPage : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Manual, ReleasedPage, testing::ValuesIn(released_pages()),
                         [](const auto& page) { return text::slug(page.param); });

TEST_P(ReleasedPage, ItsCommandsStillWork) {
  const test::Folder folder;
  std::filesystem::create_directory_symlink(test::source_path("scenarios"),
                                            folder.path("scenarios"));
  const auto page = test::source_path("tests/fixtures/v3/manual/" + GetParam() + ".md");
  for (const auto& [command, shown] : test::examples_in(io::read_text(page))) {
    SCOPED_TRACE(command);
    const auto [code, out, err] = folder.shell(command + (shown.empty() ? "" : " --format csv"));
    EXPECT_EQ(code, 0) << err;
    if (shown.empty() || code != 0) continue;
    const test::Csv then(text::join(shown, "\n"));
    const test::Csv now(out);
    ASSERT_THAT(now.header(), testing::IsSupersetOf(then.header()));
    for (const std::string& name : then.header()) {
      EXPECT_TRUE(then.size() == 0 || now.column(name) == then.column(name)) << name;
    }
  }
}

}  // namespace
}  // namespace coinsim
