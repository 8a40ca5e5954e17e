// Internal. One question at a time, asked again until the answer makes sense.
#pragma once

#include "coinsim/error.h"
#include "coinsim/io/console.h"
#include "coinsim/liberty/types.h"

namespace coinsim::liberty {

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
FactionSet ask_factions(io::Console& console, const std::string& prompt, FactionSet usual);

}  // namespace coinsim::liberty
