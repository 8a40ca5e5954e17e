// Includes point one way, as docs/architecture.md draws them.
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <map>

#include "support/program.h"

namespace coinsim {
namespace {

namespace fs = std::filesystem;

struct Include {
  fs::path from;  // both within lib/coinsim
  fs::path to;
};

std::vector<Include> library_includes() {
  const fs::path root = test::source_path("lib/coinsim");
  const std::string start = "#include \"coinsim/";
  std::vector<Include> includes;
  for (const auto& file : fs::recursive_directory_iterator(root)) {
    if (file.is_directory()) continue;
    std::ifstream source(file.path());
    for (std::string line; std::getline(source, line);) {
      if (!line.starts_with(start)) continue;
      includes.push_back({file.path().lexically_relative(root),
                          line.substr(start.size(), line.size() - start.size() - 1)});
    }
  }
  return includes;
}

TEST(Layers, AFolderIncludesOnlyItselfAndThoseBelowIt) {
  const std::map<fs::path, int> heights{{"", 0},
                                        {"base", 0},
                                        {"chance", 1},
                                        {"text", 2},
                                        {"io", 3},
                                        {"sim", 3},
                                        {"learn", 4},
                                        {"query", 4},
                                        {"query/charts", 4},
                                        {"liberty", 5},
                                        {"live_free", 5},
                                        {"rebellion1775", 5},
                                        {"tarleton", 5},
                                        {"rebellion1775/game", 6},
                                        {"rebellion1775/players", 7},
                                        {"rebellion1775/queries", 8},
                                        {"liberty/board", 5},
                                        {"liberty/words", 6},
                                        {"liberty/play", 6},
                                        {"liberty/positions", 6},
                                        {"liberty/commands", 7},
                                        {"liberty/events", 8},
                                        {"liberty/sequence", 9},
                                        {"liberty/moves", 10},
                                        {"liberty/bots", 11},
                                        {"liberty/records", 11},
                                        {"liberty/search", 12},
                                        {"liberty/session", 14},
                                        {"liberty/analysis", 13},
                                        {"liberty/table", 15},
                                        {"liberty/queries", 16},
                                        {"catalog", 17}};
  const auto includes = library_includes();
  ASSERT_GT(includes.size(), 100);
  for (const auto& [from, to] : includes) {
    const int own = heights.at(from.parent_path());
    const int other = heights.at(to.parent_path());
    const bool same_tree = *from.begin() == *to.begin();
    const bool a_game = other >= heights.at("liberty") && from.parent_path() != "catalog";
    EXPECT_TRUE(same_tree ? other <= own : other < own && !a_game) << from << " includes " << to;
  }
}

TEST(Layers, APublicHeaderIncludesOnlyPublicOnes) {
  const auto is_public = [](const fs::path& file) {
    std::string first_line;
    std::getline(std::ifstream(test::source_path("lib/coinsim") / file), first_line);
    return first_line.starts_with("// Public");
  };
  ASSERT_TRUE(is_public("error.h"));
  for (const auto& [from, to] : library_includes()) {
    EXPECT_TRUE(!is_public(from) || is_public(to)) << from << " includes " << to;
  }
}

}  // namespace
}  // namespace coinsim
