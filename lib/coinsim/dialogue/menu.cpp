#include "coinsim/dialogue/menu.h"

namespace coinsim::dialogue {

std::string notes(std::vector<std::string> parts) {
  std::erase(parts, "");
  return text::join(parts, "; ");
}

std::string lines_of(const std::vector<MenuLine>& lines) {
  // A long label gets a line to itself, rather than squeeze every note.
  std::size_t widest_label = 80;
  for (const MenuLine& line : lines) {
    widest_label = std::min(widest_label, 92 - std::min<std::size_t>(line.note.size(), 56));
  }
  std::size_t width = 0;
  for (const MenuLine& line : lines) {
    if (line.label.size() <= widest_label) width = std::max(width, line.label.size());
  }
  std::string text;
  for (const auto& [key, label, note] : lines) {
    text += fmt::format("{:>4}  {}", key, label);
    if (note.empty()) {
      text += '\n';
      continue;
    }
    const std::size_t indent = width + 8;
    text += label.size() > width ? '\n' + std::string(indent, ' ')
                                 : std::string(width + 2 - label.size(), ' ');
    text += text::wrap(note, indent);
  }
  return text;
}

}  // namespace coinsim::dialogue
