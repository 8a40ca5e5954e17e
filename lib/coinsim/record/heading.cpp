#include "coinsim/record/heading.h"

namespace coinsim::record {

bool is_record(std::string_view text) {
  return std::ranges::any_of(text::split(text, "\n"), [](std::string_view line) {
    return text::same_word(line.substr(0, line.find_first_of(" \t")), "position");
  });
}

std::string game_named_in(std::string_view text) {
  const std::string tidied = text::tidy(text);
  for (const std::string_view line : text::split(tidied, "\n")) {
    const auto words = text::words_of(line.substr(0, line.find('#')), " \t=\"'");
    if (words.size() < 2 || !text::same_word(words.front(), "game")) continue;
    const std::string game =
        text::slug(text::join(std::vector<std::string>(words.begin() + 1, words.end()), "-"), '-');
    return game == "liberty-or-death" ? "" : game;
  }
  return {};
}

void check_game(std::string_view named, std::string_view wanted, const std::string& path) {
  if (named == wanted) return;
  if (named.empty()) {
    throw InputError(fmt::format(
        "{}: a file that names no game is of Liberty or Death. For this game, begin a record with "
        "'game {}', and a position with 'game = \"{}\"'",
        path, wanted, wanted));
  }
  throw InputError(fmt::format("{}: its game is {}, and this command is for {}", path,
                               text::quote(named), wanted.empty() ? "Liberty or Death" : wanted));
}

std::size_t choice_of(std::string_view value, std::span<const std::string_view> words) {
  const auto found =
      std::ranges::find_if(words, [=](auto word) { return text::same_word(word, value); });
  if (found != words.end()) return found - words.begin();
  throw InputError(
      fmt::format("{} has no meaning here{}", text::quote(value),
                  text::suggest(value, std::vector<std::string>(words.begin(), words.end()))));
}

std::uint64_t read_seed(std::string_view value) {
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), seed);
  if (error != std::errc{} || end != value.data() + value.size()) {
    throw InputError("a seed is a whole number, 0 or more");
  }
  return seed;
}

int read_format(std::string_view value, int newest) {
  const auto format = text::to_integer(value);
  if (!format || *format < 1) {
    throw InputError(fmt::format("write the format as \"format {}\"", newest));
  }
  if (*format > newest) {
    throw InputError(fmt::format(
        "format {} is from a newer coinsim; this one reads up to format {}", *format, newest));
  }
  return static_cast<int>(*format);
}

}  // namespace coinsim::record
