#include "coinsim/text/numbers.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>
#include <string>

#include "coinsim/text/tidy.h"
#include "coinsim/text/words.h"

namespace coinsim::text {
namespace {

// Apple's library has from_chars only for whole numbers.
std::optional<double> plain_number(const std::string& digits) {
  if (digits.find_first_not_of("0123456789.eE+-") != digits.npos || digits.starts_with('+')) {
    return std::nullopt;
  }
  std::int64_t whole = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, whole);
  if (error == std::errc{} && stop == end) return whole;
  std::istringstream stream(digits);
  stream.imbue(std::locale::classic());
  double value = 0;
  return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

}  // namespace

std::optional<double> to_number(std::string_view text) {
  const auto plain = tidy(text);
  text = trim(plain);
  const bool percentage = text.ends_with('%');
  if (percentage) text = trim(text.substr(0, text.size() - 1));
  std::string digits(text);
  if (digits.starts_with('+') && !digits.starts_with("+-")) digits.erase(0, 1);
  std::erase(digits, '_');
  std::ranges::replace(digits, ',', '.');

  const std::optional<double> value = plain_number(digits);
  return value && percentage ? *value / 100 : value;
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  constexpr double exact_below = 0x1p53;
  const auto value = to_number(text);
  if (!value || *value != std::trunc(*value) || std::abs(*value) >= exact_below ||
      trim(text).ends_with('%')) {
    return std::nullopt;
  }
  return static_cast<std::int64_t>(*value);
}

std::optional<int> spelt_count(std::string_view word) {
  if (word == "a" || word == "an") return 1;
  const auto words =
      split("no one two three four five six seven eight nine ten eleven twelve", " ");
  const auto found = std::ranges::find(words, word);
  return found == words.end() ? std::nullopt : std::optional<int>(found - words.begin());
}

std::optional<bool> to_yes_no(std::string_view text) {
  const auto word = slug(text);
  if (word == "yes" || word == "true" || word == "y" || word == "on") return true;
  if (word == "no" || word == "false" || word == "n" || word == "off") return false;
  const auto number = to_integer(text).value_or(-1);
  if (number == 0 || number == 1) return number == 1;
  return std::nullopt;
}

}  // namespace coinsim::text
