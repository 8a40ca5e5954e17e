#include "coinsim/liberty/names.h"

#include <algorithm>

#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/simulate.h"
#include "coinsim/text/ascii.h"
#include "coinsim/text/tidy.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {

std::span<const std::string_view> all_names(Solo /*any*/) {
  static constexpr std::string_view words[]{"no", "yes", "hard"};
  return words;
}

std::span<const std::string_view> all_names(Faction /*any*/) {
  static constexpr std::string_view words[]{"british", "patriots", "french", "indians"};
  return words;
}

std::span<const std::string_view> all_names(Side /*any*/) {
  static constexpr std::string_view words[]{"royalists", "rebellion"};
  return words;
}

std::span<const std::string_view> all_names(Piece /*any*/) {
  static constexpr std::string_view words[]{
      "british_regulars",        "tories",        "british_forts",  "war_parties_active",
      "war_parties_underground", "villages",      "continentals",   "militia_active",
      "militia_underground",     "patriot_forts", "french_regulars"};
  return words;
}

std::span<const std::string_view> all_names(Leader /*any*/) {
  static constexpr std::string_view words[]{"gage",       "howe",        "clinton",
                                            "brant",      "cornplanter", "dragging-canoe",
                                            "washington", "rochambeau",  "lauzun"};
  return words;
}

std::span<const std::string_view> all_names(Terrain /*any*/) {
  static constexpr std::string_view words[]{"colony", "city", "reserve", "west-indies"};
  return words;
}

std::span<const std::string_view> all_names(Space /*any*/) {
  static constexpr std::string_view words[]{
      "quebec-city",    "boston",         "new-york-city", "philadelphia",  "norfolk",
      "charles-town",   "savannah",       "new-hampshire", "massachusetts", "connecticut",
      "new-york",       "new-jersey",     "pennsylvania",  "maryland",      "virginia",
      "north-carolina", "south-carolina", "georgia",       "quebec",        "northwest",
      "southwest",      "florida",        "west-indies",   "available",     "unavailable",
      "casualties"};
  return words;
}

std::string_view title(Level level) {
  static constexpr std::string_view words[]{"Active Opposition", "Passive Opposition", "Neutral",
                                            "Passive Support", "Active Support"};
  return words[static_cast<int>(level) - static_cast<int>(Level::active_opposition)];
}

std::string kind_name(Piece piece, int count) {
  struct Noun {
    const char* one;
    const char* many;
  };
  static constexpr PerPiece<Noun> nouns{{{"British Regular", "British Regulars"},
                                         {"Tory", "Tories"},
                                         {"British Fort", "British Forts"},
                                         {"Active War Party", "Active War Parties"},
                                         {"Underground War Party", "Underground War Parties"},
                                         {"Village", "Villages"},
                                         {"Continental", "Continentals"},
                                         {"Active Militia", "Active Militia"},
                                         {"Underground Militia", "Underground Militia"},
                                         {"Patriot Fort", "Patriot Forts"},
                                         {"French Regular", "French Regulars"}}};
  return count == 1 ? nouns[piece].one : nouns[piece].many;
}

std::string describe(Piece piece, int count) {
  return std::to_string(count) + ' ' + kind_name(piece, count);
}

std::string describe(const Pieces& pieces) {
  std::string text;
  for (const Piece piece : pieces.kinds()) {
    text += (text.empty() ? "" : ", ") + describe(piece, pieces[piece]);
  }
  return text.empty() ? "nothing" : text;
}

}  // namespace coinsim::liberty

template <>
std::optional<coinsim::liberty::Space> coinsim::text::named(std::string_view word) {
  using namespace liberty;
  for (const Space space : all_spaces | boxes) {
    if (same_word(name(space), word)) return space;
  }
  std::string joined(word);
  std::ranges::replace(joined, '/', '-');
  joined = text::slug(joined, '-');
  if (joined == "connecticut-rhode-island") return Space::connecticut;
  return joined == "maryland-delaware" ? std::optional(Space::maryland) : std::nullopt;
}
