#include "coinsim/text/names.h"

#include "coinsim/text/ascii.h"
#include "coinsim/text/tidy.h"
#include "coinsim/text/words.h"

namespace coinsim::text {

bool same_word(std::string_view a, std::string_view b) {
  if (!is_ascii(a) || !is_ascii(b)) return slug(a) == slug(b);
  const auto fold = [](char c) { return c == ' ' || c == '_' ? '-' : lower(c); };
  return std::ranges::equal(a, b, {}, fold, fold);
}

std::string title_case(std::string_view word) {
  std::string text;
  for (const char c : word) {
    const bool starts_word = text.empty() || text.back() == ' ';
    text += c == '-' || c == '_' ? ' ' : starts_word ? upper(c) : c;
  }
  return text;
}

}  // namespace coinsim::text
