// Internal. Reading words as people type them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace coinsim::text {

// Without the blanks at either end, no-break spaces included.
std::string_view trim(std::string_view text);

// The trimmed parts between any of `separators`, empty ones included.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// The same without the empty ones.
std::vector<std::string_view> words_of(std::string_view text, std::string_view separators);

std::string join(std::span<const std::string> words, std::string_view separator = ", ");

// "a, b or c"
std::string either(std::span<const std::string> words);
// "a, b and c"
std::string listed(std::span<const std::string> words);

// Lower case, with one `joiner` between words: "British  Regulars" gives "british_regulars".
// It is tidied and loses its accents, so that two ways to type a name compare equal.
std::string slug(std::string_view text, char joiner = '_');

// The same for a name that the user made up, which keeps its own letters.
std::string label(std::string_view text, char joiner = '-');

// A user's text in quotes, cut short and cleaned so that it is safe in a message.
std::string quote(std::string_view text);

// The known word that `typo` most likely meant, or nothing.
std::string closest(std::string_view typo, std::span<const std::string> known);

// "; did you mean 'tories'?" to end a message with, or nothing.
std::string did_you_mean(std::string_view typo, std::span<const std::string> known);

// As did_you_mean, but falls back on "; use a, b or c".
std::string suggest(std::string_view typo, std::span<const std::string> known);

// Whether `typed` starts the word, or starts each of its parts: "mass", "n-york", "nyc".
bool abbreviates(std::string_view typed, std::string_view word);
// The known words that it may stand for. A whole word stands for itself alone, and a prefix comes
// before initials.
std::vector<std::string> meanings(std::string_view typed, std::span<const std::string> known);

}  // namespace coinsim::text
