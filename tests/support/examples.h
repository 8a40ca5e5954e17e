// Internal. The commands that a page of the manual shows.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "coinsim/text/words.h"

namespace coinsim::test {

using Lines = std::vector<std::string>;

inline Lines lines_of(const std::string& text) {
  Lines lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

struct Example {
  std::string command;
  Lines shown;
};

inline std::vector<Example> examples_in(const std::string& page) {
  std::vector<Example> examples;
  Lines fence;  // its language, and any file name
  for (const std::string& line : lines_of(page)) {
    if (line.starts_with("```")) {
      if (fence.size() == 2) examples.back().command += "\nEND";
      const auto words = text::split(std::string_view(line).substr(3), " ");
      fence.assign(words.begin(), words.end());
      if (fence.size() == 2) examples.push_back({"cat >" + fence[1] + " <<'END'"});
    } else if (fence.size() == 2) {
      examples.back().command += '\n' + line;
    } else if (fence == Lines{"console"} && line.starts_with("$ ")) {
      examples.push_back({line.substr(2)});
    } else if (fence == Lines{"console"}) {
      examples.back().shown.push_back(line);
    }
  }
  return examples;
}

}  // namespace coinsim::test
