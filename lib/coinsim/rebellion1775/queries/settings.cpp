#include "coinsim/rebellion1775/queries/settings.h"

#include <fmt/format.h>

#include "coinsim/error.h"
#include "coinsim/text/words.h"

namespace coinsim::rebellion1775 {
namespace {

[[noreturn]] void refuse_key(const std::string& key, const std::string& problem) {
  throw InputError(fmt::format("set: {}: {}", text::quote(key), problem));
}

int& count_named(const std::string& key, std::string_view word, Armies& armies, int& natives) {
  const std::string wanted = text::slug(word);
  if (wanted == "natives") return natives;
  std::vector<std::string> known;
  for (const Side side : sides) {
    for (const Kind kind : kinds) {
      if (known.emplace_back(name(side, kind)) == wanted) return armies[side][kind];
    }
  }
  known.emplace_back("natives");
  refuse_key(key, text::quote(word) + " is no unit" + text::suggest(word, known));
}

Colony& colony_named(const std::string& key, std::string_view word, Position& position) {
  const std::string wanted = text::slug(word, '-');
  if (std::ranges::count(colony_names, wanted) == 0) {
    const std::vector<std::string> known(colony_names.begin(), colony_names.end());
    refuse_key(key, text::quote(word) + " is no Colony" + text::suggest(word, known));
  }
  const auto found = std::ranges::find(position.colonies, wanted, &Colony::name);
  return found != position.colonies.end() ? *found : position.colonies.emplace_back(Colony{wanted});
}

}  // namespace

std::vector<std::string> apply_settings(const query::Settings& settings, Position& position) {
  std::vector<std::string> added;
  for (const auto& [key, value] : settings) {
    auto parts = text::split(key, ".");
    if (parts.size() == 2 && text::slug(parts[0]) == "fled") {
      // Fled Natives belong to neither side, so `natives` is the whole count.
      int natives = -1;
      count_named(key, parts[1], position.fled, natives) = value;
      if (natives >= 0) {
        position.fled[Side::british][Kind::natives] = natives;
        position.fled[Side::americans][Kind::natives] = 0;
      }
      continue;
    }
    if (text::slug(parts[0]) == "colonies") parts.erase(parts.begin());
    if (parts.size() != 3) refuse_key(key, "write colonies.COLONY.AREA.UNIT or fled.UNIT");
    Colony& colony = colony_named(key, parts[0], position);
    auto area = std::ranges::find(colony.areas, text::slug(parts[1]),
                                  [](const Area& known) { return text::slug(known.name); });
    if (area == colony.areas.end()) {
      area = colony.areas.insert(area, Area{text::label(parts[1])});
      added.push_back(colony.name + '.' + area->name);
    }
    count_named(key, parts[2], area->armies, area->independent_natives) = value;
  }
  return added;
}

}  // namespace coinsim::rebellion1775
