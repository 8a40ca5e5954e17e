// Internal. A running coinsim, typed at through a pseudo-terminal or a pipe.
#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

#include "support/program.h"

namespace coinsim::test {

class Conversation {
 public:
  enum class Through { terminal, pipe };

  // `arguments` are as typed in a shell.
  Conversation(const Folder& folder, const std::string& arguments, Through through);
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;
  ~Conversation();

  void type(std::string_view keys) const;
  // What is printed from here up to and including the text, or to the program's end.
  std::string await(std::string_view text);
  // Types a line, and returns all up to the next prompt.
  std::string say(const std::string& line);

  void signal(int number) const;
  // Waits for the program to end. A signal gives 128 and its number.
  int exit_code();

 private:
  pid_t child_ = -1;
  int line_ = -1;
  std::string unread_;
};

}  // namespace coinsim::test
