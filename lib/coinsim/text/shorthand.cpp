#include "coinsim/text/shorthand.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "coinsim/error.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/tidy.h"
#include "coinsim/text/words.h"

namespace coinsim::text {
namespace {

constexpr std::size_t longest_list = 1000;
constexpr std::string_view number_characters = "0123456789.-";
constexpr std::array<std::string_view, 7> joining_words{"and", "with", "plus", "under",
                                                        "led", "by",   "x"};

// "3WP" is two words.
Phrase words_in(std::string_view phrase, std::initializer_list<std::string_view> compounds) {
  Phrase words;
  const auto add = [&](std::string_view word) {
    if (word.empty() || std::ranges::count(joining_words, word) > 0) return;
    const std::string both = words.empty() ? "" : fmt::format("{}-{}", words.back(), word);
    if (std::ranges::any_of(compounds, [&](std::string_view start) {
          return both.starts_with(start) && words.back().size() < start.size();
        })) {
      words.back() = both;
    } else {
      words.emplace_back(word);
    }
  };
  for (std::string_view chunk : split(phrase, " \t\n()")) {
    if (chunk.starts_with('x') && chunk.find_first_of(number_characters) == 1) {
      chunk.remove_prefix(1);
    }
    const std::string_view number = chunk.substr(0, chunk.find_first_not_of(number_characters));
    add(number);
    chunk.remove_prefix(number.size());
    while (chunk.ends_with('.')) chunk.remove_suffix(1);
    const std::string rest = slug(chunk, ' ');
    for (const std::string_view word : words_of(rest, " ")) add(word);
  }
  return words;
}

}  // namespace

std::vector<Phrase> phrases_of(std::string_view list,
                               std::initializer_list<std::string_view> compounds) {
  if (list.size() > longest_list) {
    throw InputError(fmt::format("over the limit of {} characters", longest_list));
  }
  std::vector<Phrase> phrases;
  const std::string plain = tidy(list);
  for (const std::string_view phrase : split(plain, ",;+&")) {
    Phrase words = words_in(phrase, compounds);
    if (words.empty()) continue;
    if (!count_in(words.front()) && count_in(words.back())) {
      std::rotate(words.begin(), words.end() - 1, words.end());
    }
    phrases.push_back(std::move(words));
  }
  return phrases;
}

std::optional<int> count_in(std::string_view word) {
  if (word.find_first_not_of(number_characters) != std::string_view::npos) return spelt_count(word);
  const auto count = to_integer(word);
  if (!count || *count < 0 || *count > 99) {
    throw InputError(quote(word) + " is not a count of pieces");
  }
  return *count;
}

}  // namespace coinsim::text
