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
  // Folders in one row may not include each other. Those near the top are in both whole games.
  const std::vector<std::vector<fs::path>> rows{
      {"", "base"},
      {"chance"},
      {"text"},
      {"io", "sim"},
      {"learn", "query/fields", "record", "series"},
      {"query/output", "seats", "series/queries"},
      {"query/charts", "search"},
      {"analysis"},
      {"dialogue"},
      {"game_queries", "query/jobs"},
      {"falling_sky", "insurgency", "liberty", "live_free", "rebellion1775", "tarleton"},
      {"insurgency/queries", "rebellion1775/game", "rules/board"},
      {"rules/game", "rebellion1775/players"},
      {"rules/commands", "rebellion1775/queries"},
      {"rules/events"},
      {"rules/sequence"},
      {"rules/moves"},
      {"liberty/notation/positions", "falling_sky/notation/words"},
      {"liberty/notation/words", "falling_sky/notation/positions"},
      {"notation/records"},
      {"players/non_player"},
      {"players/search"},
      {"players/seats"},
      {"liberty/analysis", "falling_sky/analysis"},
      {"liberty/session", "pictures"},
      {"liberty/dialogue", "falling_sky/dialogue"},
      {"queries"},
      {"catalog"}};
  std::map<fs::path, std::size_t> heights;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (const fs::path& folder : rows[row]) {
      heights[folder] = row;
      if (!heights.contains("liberty")) continue;
      for (const fs::path game : {"liberty", "falling_sky"}) heights.emplace(game / folder, row);
    }
  }
  const auto includes = library_includes();
  ASSERT_GT(includes.size(), 100);
  for (const auto& [from, to] : includes) {
    const std::size_t own = heights.at(from.parent_path());
    const std::size_t other = heights.at(to.parent_path());
    const bool other_game = other >= heights.at("liberty") && *from.begin() != *to.begin() &&
                            from.parent_path() != "catalog";
    EXPECT_TRUE(from.parent_path() == to.parent_path() || (other < own && !other_game))
        << from << " includes " << to;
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
