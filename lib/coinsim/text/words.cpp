#include "coinsim/text/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "coinsim/text/ascii.h"
#include "coinsim/text/format.h"
#include "coinsim/text/tidy.h"

namespace coinsim::text {
namespace {

// The bytes of the blank that starts or ends `text`.
std::size_t blank_at(std::string_view text, bool start) {
  constexpr std::array<std::string_view, 7> blanks{" ",      "\t",     "\r",    "\n",
                                                   "\u00a0", "\u202f", "\u200b"};
  for (const auto blank : blanks) {
    if (start ? text.starts_with(blank) : text.ends_with(blank)) return blank.size();
  }
  return 0;
}

// Insertions, deletions, changes and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      auto& here = cost[i][j] = std::max(i, j);
      if (i == 0 || j == 0) continue;
      here = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                       cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        here = std::min(here, cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost.back().back();
}

}  // namespace

std::string_view trim(std::string_view text) {
  while (const auto size = blank_at(text, true)) text.remove_prefix(size);
  while (const auto size = blank_at(text, false)) text.remove_suffix(size);
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (;;) {
    const auto end = text.find_first_of(separators);
    parts.push_back(trim(text.substr(0, end)));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  auto words = split(text, separators);
  std::erase(words, "");
  return words;
}

std::string join(std::span<const std::string> words, std::string_view separator) {
  std::string joined;
  for (const auto& word : words) joined.append(&word == words.data() ? "" : separator).append(word);
  return joined;
}

std::string either(std::span<const std::string> words) {
  if (words.size() < 2) return join(words);
  return join(words.first(words.size() - 1)) + " or " + words.back();
}

std::string slug(std::string_view text, char joiner) {
  return is_ascii(text) ? label(text, joiner) : label(without_accents(tidy(text)), joiner);
}

std::string label(std::string_view text, char joiner) {
  std::string result;
  bool gap = false;
  while (!text.empty()) {
    const char c = text.front();
    const auto separator = c == '-' || c == '_' || (c & 0xe0) == 0 ? 1 : blank_at(text, true);
    text.remove_prefix(std::max<std::size_t>(separator, 1));
    if (separator == 0) {
      if (gap && !result.empty()) result += joiner;
      result += lower(c);
    }
    gap = separator > 0;
  }
  return result;
}

std::string quote(std::string_view text) { return fmt::format("'{}'", printable(text, 60)); }

std::string closest(std::string_view typo, std::span<const std::string> known) {
  if (typo.size() > 100) return {};
  const auto wanted = slug(typo);
  std::string best;
  std::size_t limit = std::min<std::size_t>(3, (wanted.size() + 1) / 3) + 1;
  for (const auto& word : known) {
    if (const auto distance = edit_distance(wanted, slug(word)); distance < limit) {
      best = word;
      limit = distance;
    }
  }
  if (!best.empty() || wanted.size() < 4) return best;
  // Half a name, as "regulars" is of "british_regulars".
  const auto whole = std::ranges::find_if(known, [&](const auto& word) {
    return slug(word).starts_with(wanted) || slug(word).ends_with(wanted);
  });
  return whole == known.end() ? "" : *whole;
}

std::string did_you_mean(std::string_view typo, std::span<const std::string> known) {
  const auto word = closest(typo, known);
  return word.empty() ? "" : "; did you mean " + quote(word) + "?";
}

std::string suggest(std::string_view typo, std::span<const std::string> known) {
  const auto guess = did_you_mean(typo, known);
  return guess.empty() && !known.empty() ? "; use " + either(known) : guess;
}

bool abbreviates(std::string_view typed, std::string_view word) {
  if (word.starts_with(typed)) return true;
  const std::size_t hyphen = word.find('-');
  if (hyphen == std::string_view::npos) return false;
  for (std::size_t used = 1; used <= hyphen && typed[used - 1] == word[used - 1]; ++used) {
    const std::string_view rest = typed.substr(used + int{typed[used] == '-'});
    if (!rest.empty() && abbreviates(rest, word.substr(hyphen + 1))) return true;
  }
  return false;
}

std::vector<std::string> meanings(std::string_view typed, std::span<const std::string> known) {
  std::vector<std::string> started;
  std::vector<std::string> abbreviated;
  for (const std::string& word : known) {
    if (word == typed) return {word};
    if (word.starts_with(typed)) started.push_back(word);
    if (abbreviates(typed, word)) abbreviated.push_back(word);
  }
  if (!started.empty()) return started;
  // The initials of New York are not those of New York City.
  std::ranges::sort(abbreviated);
  if (abbreviated.size() == 2 && abbreviated[1].starts_with(abbreviated[0] + '-')) {
    abbreviated.pop_back();
  }
  return abbreviated;
}

std::string listed(std::span<const std::string> words) {
  if (words.size() < 2) return join(words);
  return join(words.first(words.size() - 1)) + " and " + words.back();
}

}  // namespace coinsim::text
