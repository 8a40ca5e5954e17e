// Internal. The person's end of a dialogue: a terminal, or a pipe.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace coinsim::io {

class Console {
 public:
  // The words that could finish the last word of a line so far.
  using Completer = std::function<std::vector<std::string>(std::string_view line)>;

  // A longer line may be cut, though never to this length or less.
  static constexpr std::size_t longest_line = 4000;

  virtual ~Console() = default;
  // A line without its ending, or nothing at the end of input.
  virtual std::optional<std::string> read(const std::string& prompt, const Completer& complete) = 0;
  virtual void write(std::string_view text) = 0;
};

}  // namespace coinsim::io
