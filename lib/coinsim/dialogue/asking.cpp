#include "coinsim/dialogue/asking.h"

#include <fmt/format.h>

#include <filesystem>

#include "coinsim/text/format.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/tidy.h"
#include "coinsim/text/words.h"

namespace coinsim::dialogue {

std::size_t place_among(std::string_view typed, const std::vector<std::string>& words) {
  const std::vector<std::string> meant = text::meanings(text::slug(typed, '-'), words);
  if (meant.size() != 1) {
    throw InputError(text::quote(typed) + " is not one of the choices" +
                     text::suggest(typed, words));
  }
  return std::ranges::find(words, meant.front()) - words.begin();
}

std::string read_answer(io::Console& console, const std::string& prompt, const std::string& usual) {
  const auto line =
      console.read(usual.empty() ? prompt + "> " : fmt::format("{} [{}]> ", prompt, usual),
                   [](std::string_view /*start*/) { return std::vector<std::string>(); });
  const std::string answer(text::trim(text::tidy(line.value_or("quit"))));
  if (text::same_word(answer, "quit")) throw Quit();
  return answer.empty() ? usual : answer;
}

std::size_t ask_choice(io::Console& console, const std::string& question,
                       const std::vector<Offered>& choices) {
  std::string lines = '\n' + question + '\n';
  std::vector<std::string> words;
  for (const auto& [word, note] : choices) {
    words.push_back(word);
    lines += fmt::format("{:>4}  {:<12}  {}\n", words.size(), word, note);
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

std::string ask_file_name(io::Console& console, std::string_view game_title) {
  std::string unused = "my.game";
  for (int number = 2; std::filesystem::exists(unused); ++number) {
    unused = fmt::format("my-{}.game", number);
  }
  console.write(
      std::string(game_title) +
      ". Enter takes the answer in brackets, and quit leaves.\n\n"
      "Name a file to save the game in. The name of a saved game goes on with that one.\n");
  const std::string file = read_answer(console, "file", unused);
  return std::filesystem::path(file).has_extension() ? file : file + ".game";
}

Start ask_start(io::Console& console, const std::vector<Offered>& scenarios) {
  std::vector<Offered> starts = scenarios;
  starts.push_back({"in-progress", "copy in a game that is already on your table"});
  const std::size_t start = ask_choice(console, "Which scenario?", starts);
  if (start < scenarios.size()) return {scenarios[start].word};
  return {scenarios[ask_choice(console, "Which scenario did it start from?", scenarios)].word,
          true};
}

bool ask_has_box(io::Console& console) {
  return ask_choice(console, "Who turns the cards and rolls the dice?",
                    {{"table", "you do, with the real game, and type what comes"},
                     {"program", "coinsim does"}}) == 0;
}

}  // namespace coinsim::dialogue
