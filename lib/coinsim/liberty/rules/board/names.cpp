#include "coinsim/liberty/names.h"

#include <algorithm>

#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/liberty/simulate.h"
#include "coinsim/text/ascii.h"
#include "coinsim/text/tidy.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {

template <>
std::span<const std::string_view> names<Play>() {
  static constexpr std::string_view words[]{"quick",  "strong",     "casual",
                                            "random", "non-player", "advised"};
  return words;
}

template <>
std::span<const std::string_view> names<Faction>() {
  static constexpr std::string_view words[]{"british", "patriots", "french", "indians"};
  return words;
}

template <>
std::span<const std::string_view> names<Side>() {
  static constexpr std::string_view words[]{"royalists", "rebellion"};
  return words;
}

template <>
std::span<const std::string_view> names<Piece>() {
  static constexpr std::string_view words[]{
      "british_regulars",        "tories",        "british_forts",  "war_parties_active",
      "war_parties_underground", "villages",      "continentals",   "militia_active",
      "militia_underground",     "patriot_forts", "french_regulars"};
  return words;
}

template <>
std::span<const std::string_view> names<Leader>() {
  static constexpr std::string_view words[]{"gage",       "howe",        "clinton",
                                            "brant",      "cornplanter", "dragging-canoe",
                                            "washington", "rochambeau",  "lauzun"};
  return words;
}

template <>
std::span<const std::string_view> names<Terrain>() {
  static constexpr std::string_view words[]{"colony", "city", "reserve", "west-indies"};
  return words;
}

template <>
std::span<const std::string_view> names<Space>() {
  static constexpr std::string_view words[]{
      "quebec-city",    "boston",         "new-york-city", "philadelphia",  "norfolk",
      "charles-town",   "savannah",       "new-hampshire", "massachusetts", "connecticut",
      "new-york",       "new-jersey",     "pennsylvania",  "maryland",      "virginia",
      "north-carolina", "south-carolina", "georgia",       "quebec",        "northwest",
      "southwest",      "florida",        "west-indies",   "available",     "unavailable",
      "casualties"};
  return words;
}

bool same_word(std::string_view a, std::string_view b) {
  if (!text::is_ascii(a) || !text::is_ascii(b)) return text::slug(a) == text::slug(b);
  const auto fold = [](char c) { return c == ' ' || c == '_' ? '-' : text::lower(c); };
  if (a.size() != b.size()) return false;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (fold(a[i]) != fold(b[i])) return false;
  }
  return true;
}

template <>
std::optional<Space> named<Space>(std::string_view word) {
  for (const Space space : all_spaces | boxes) {
    if (same_word(name(space), word)) return space;
  }
  std::string joined(word);
  std::ranges::replace(joined, '/', '-');
  joined = text::slug(joined, '-');
  if (joined == "connecticut-rhode-island") return Space::connecticut;
  return joined == "maryland-delaware" ? std::optional(Space::maryland) : std::nullopt;
}

std::string title_case(std::string_view word) {
  std::string text;
  for (const char c : word) {
    const bool starts_word = text.empty() || text.back() == ' ';
    text += c == '-' || c == '_' ? ' ' : starts_word ? text::upper(c) : c;
  }
  return text;
}

std::string_view title(Level level) {
  static constexpr std::string_view words[]{"Active Opposition", "Passive Opposition", "Neutral",
                                            "Passive Support", "Active Support"};
  return words[static_cast<int>(level) - static_cast<int>(Level::active_opposition)];
}

std::string card_name(Card card) {
  return std::to_string(number_of(card)) + ' ' + std::string(title(card));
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
