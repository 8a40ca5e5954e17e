#include "coinsim/dialogue/table.h"

namespace coinsim::dialogue {

std::string explained(const std::string& topic, std::span<const Explanation> explanations) {
  std::string lines;
  std::vector<std::string> known;
  for (const auto& [list, title, rule, text, example] : explanations) {
    const std::vector<std::string_view> words = text::words_of(list, " ");
    if (std::ranges::count(known, words.front()) == 0) known.emplace_back(words.front());
    if (std::ranges::count(words, topic) > 0 || words.front().starts_with(topic) ||
        text::slug(title, '-').starts_with(topic)) {
      lines += fmt::format("{} ({})\n  {}  For example: {}\n", title, rule, text::wrap(text, 2),
                           example);
    }
  }
  if (lines.empty()) {
    throw InputError("there is no help on " + text::quote(topic) + text::suggest(topic, known));
  }
  return lines;
}

}  // namespace coinsim::dialogue
