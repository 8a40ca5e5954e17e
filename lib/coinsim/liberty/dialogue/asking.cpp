#include "coinsim/liberty/dialogue/asking.h"

#include <fmt/format.h>

#include "coinsim/liberty/names.h"
#include "coinsim/text/format.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/tidy.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

std::size_t place_among(std::string_view typed, const std::vector<std::string>& words) {
  const std::vector<std::string> meant = text::meanings(text::slug(typed, '-'), words);
  if (meant.size() != 1) {
    throw InputError(text::quote(typed) + " is not one of the choices" +
                     text::suggest(typed, words));
  }
  return std::ranges::find(words, meant.front()) - words.begin();
}

}  // namespace

std::string read_answer(io::Console& console, const std::string& prompt, const std::string& usual) {
  const auto line =
      console.read(usual.empty() ? prompt + "> " : fmt::format("{} [{}]> ", prompt, usual),
                   [](std::string_view /*start*/) { return std::vector<std::string>(); });
  const std::string answer(text::trim(text::tidy(line.value_or("quit"))));
  if (same_word(answer, "quit")) throw Quit();
  return answer.empty() ? usual : answer;
}

std::size_t ask_choice(io::Console& console, const std::string& question,
                       const std::vector<Offered>& choices) {
  std::string lines = '\n' + question + '\n';
  std::vector<std::string> words;
  for (const auto& [word, note] : choices) {
    words.push_back(word);
    lines += fmt::format("{:>4}  {:<12} {}\n", words.size(), word, note);
  }
  console.write(lines);
  return ask(console, "choice", "1", [&](const std::string& answer) -> std::size_t {
    const auto number = text::to_integer(answer).value_or(0);
    return number >= 1 && number <= std::ssize(words) ? number - 1 : place_among(answer, words);
  });
}

int ask_number(io::Console& console, const std::string& prompt, int usual, int least, int most) {
  return ask(console, prompt, std::to_string(usual), [=](const std::string& answer) {
    const auto number = text::to_integer(answer);
    if (!number || *number < least || *number > most) {
      throw InputError(fmt::format("Type a number from {} to {}.", least, most));
    }
    return static_cast<int>(*number);
  });
}

FactionSet ask_factions(io::Console& console, const std::string& prompt, FactionSet usual) {
  const std::string shown = usual == all_factions ? "all"
                            : usual               ? text::join(names_of(usual))
                                                  : "none";
  return ask(console, prompt, shown, [](const std::string& answer) {
    FactionSet factions;
    for (const std::string_view word : text::words_of(answer, " ,")) {
      if (same_word(word, "all")) return all_factions;
      if (same_word(word, "none") || same_word(word, "and") || same_word(word, "the")) continue;
      factions |= static_cast<Faction>(place_among(word, names_of(all_factions)));
    }
    return factions;
  });
}

}  // namespace coinsim::liberty
