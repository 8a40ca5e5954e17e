// Running the library's work from Python: without the GIL, and open to Ctrl-C.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace coinsim::python {

// Call once, at import.
void prepare_for_work();

// For about a millisecond's work.
void run_unlocked(const std::function<void()>& work);

// On a thread of its own, while this one watches for signals. Ctrl-C cancels the work.
void run_watched(const std::function<void()>& work);

struct Logged {
  std::vector<std::string> notes;
  std::vector<std::string> warnings;
};

// The same for work that reads files or logs, which takes its turn: a process has one
// io::Transaction at a time.
Logged run_in_turn(const std::function<void()>& work);

// Raises a UserWarning, unless the message is empty.
void warn(const std::string& message);

}  // namespace coinsim::python
