#include "coinsim/query/jobs/route.h"

#include <algorithm>
#include <filesystem>

#include "coinsim/record/heading.h"
#include "coinsim/text/words.h"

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

const Game* game_named_by(const Catalog& catalog, const std::string& source) {
  const std::string named = game_in_file(source);
  for (const Game& game : catalog) {
    if (game.scenarios.empty()) continue;
    if (game.command == named || std::ranges::count(game.scenarios, source) > 0) return &game;
  }
  // A list goes by its first. That comes second, since a file's own name may have a comma.
  const std::size_t comma = source.find(',');
  return comma == std::string::npos ? nullptr : game_named_by(catalog, source.substr(0, comma));
}

}  // namespace

const Game& game_of(const Catalog& catalog, std::span<const std::string> sources,
                    const Game& usual) {
  for (const std::string& source : sources) {
    if (const Game* game = game_named_by(catalog, source)) return *game;
  }
  return usual;
}

const Game& game_of_sides(const Catalog& catalog, std::span<const std::string> sides,
                          const Game& usual) {
  const std::string all = text::join(sides);
  for (const std::string_view word : text::words_of(all, " ,")) {
    for (const Game& game : catalog) {
      if (std::ranges::count(game.pieces, text::slug(word)) > 0) return game;
    }
  }
  return game_of(catalog, sides, usual);
}

}  // namespace coinsim::query
