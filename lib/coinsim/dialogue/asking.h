// Internal. One question at a time, asked again until the answer makes sense.
#pragma once

#include "coinsim/error.h"
#include "coinsim/io/console.h"
#include "coinsim/text/names.h"
#include "coinsim/text/words.h"

namespace coinsim::dialogue {

struct Quit : InputError {
  Quit() : InputError("the set-up was not finished, so no game was started") {}
};

// Tidied, and `usual` if it is empty. Throws Quit.
std::string read_answer(io::Console& console, const std::string& prompt, const std::string& usual);

// `read` makes sense of the answer, or throws InputError to say what is wrong with it.
auto ask(io::Console& console, const std::string& prompt, const std::string& usual,
         const auto& read) {
  for (;;) {
    const std::string answer = read_answer(console, prompt, usual);
    try {
      return read(answer);
    } catch (const InputError& error) {
      console.write(std::string(error.what()) + '\n');
    }
  }
}

struct Offered {
  std::string word;
  std::string note;
};

// By its number or its word. Enter takes the first.
std::size_t ask_choice(io::Console& console, const std::string& question,
                       const std::vector<Offered>& choices);
int ask_number(io::Console& console, const std::string& prompt, int usual, int least, int most);

// Which word was meant. Throws InputError.
std::size_t place_among(std::string_view typed, const std::vector<std::string>& words);

template <class FactionSet>
FactionSet ask_factions(io::Console& console, const std::string& prompt, FactionSet usual,
                        FactionSet all) {
  const std::string shown = usual == all ? "all"
                            : usual      ? text::join(text::names_of(usual))
                                         : "none";
  return ask(console, prompt, shown, [all](const std::string& answer) {
    FactionSet factions;
    const std::string plain = text::slug(answer, ' ');
    for (const std::string_view word : text::words_of(plain, " ,")) {
      if (word == "all") return all;
      if (word == "none" || word == "and" || word == "the") continue;
      factions |= static_cast<decltype(all.front())>(place_among(word, text::names_of(all)));
    }
    return factions;
  });
}

// The questions that start a game.
std::string ask_file_name(io::Console& console, std::string_view game_title);
struct Start {
  std::string scenario;
  bool is_in_progress = false;  // and so has yet to be copied from the table
};
Start ask_start(io::Console& console, const std::vector<Offered>& scenarios);
// Whether the people turn real cards and roll real dice.
bool ask_has_box(io::Console& console);

}  // namespace coinsim::dialogue
