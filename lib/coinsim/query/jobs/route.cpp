#include "coinsim/query/jobs/route.h"

#include <algorithm>
#include <filesystem>

#include "coinsim/record/heading.h"

namespace coinsim::query {
namespace {

// Whatever is wrong with the file, the query that reads it will say.
std::string game_in_file(const std::string& path) try {
  std::error_code unreadable;
  return std::filesystem::is_regular_file(path, unreadable)
             ? record::game_named_in(io::read_text(path))
             : "";
} catch (const InputError&) {
  return {};
}

}  // namespace

const Game& game_of(const Catalog& catalog, std::span<const std::string> sources,
                    const Game& usual) {
  for (const std::string& source : sources) {
    // A list goes by its first, but a file's own name may have a comma.
    for (const std::string& one : {source, source.substr(0, source.find(','))}) {
      const std::string named = game_in_file(one);
      for (const Game& game : catalog) {
        if (game.scenarios.empty()) continue;
        if (game.command == named || std::ranges::count(game.scenarios, one) > 0) return game;
      }
    }
  }
  return usual;
}

}  // namespace coinsim::query
