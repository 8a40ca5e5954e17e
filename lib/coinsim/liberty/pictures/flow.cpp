#include "coinsim/liberty/pictures/flow.h"

#include <fmt/format.h>

#include <cmath>

#include "coinsim/liberty/names.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

constexpr int between_items = 3;
constexpr int baseline = 12;

// No font is at hand, so this is a little over what Helvetica and its stand-ins need.
int width_of(std::string_view words, Lettering lettering) {
  double ems = 0;
  for (const char c : words) {
    const auto among = [c](std::string_view some) {
      return some.find(c) != std::string_view::npos;
    };
    ems += among("iljftI .,:;!'()") ? 0.28
           : among("r-*")           ? 0.37
           : among("mwMW%")         ? 0.87
           : c >= 'A' && c <= 'Z'   ? 0.71
                                    : 0.56;
  }
  constexpr EnumMap<Lettering, double, 4> em_widths{11, 12.7, 11, 12.6};
  return static_cast<int>(std::ceil(ems * em_widths[lettering]));
}

// As many words to a part as fit the width.
std::vector<std::string> parts_of(std::string_view phrase, Lettering lettering, int width) {
  std::vector<std::string> parts;
  for (const std::string_view word : text::words_of(phrase, " \n")) {
    const std::string longer = parts.empty() ? "" : fmt::format("{} {}", parts.back(), word);
    if (parts.empty() || width_of(longer, lettering) > width) {
      parts.emplace_back(word);
    } else {
      parts.back() = longer;
    }
  }
  return parts;
}

// For a map that has no colour. Each is 14 high.
std::string shape_of(Faction faction, int width) {
  switch (faction) {
    case Faction::british: return fmt::format("h{0}v14h-{0}z", width);
    case Faction::patriots:
      return fmt::format("m7 0h{0}a7 7 0 0 1 0 14h-{0}a7 7 0 0 1 0-14z", width - 14);
    case Faction::french: return fmt::format("m4 0h{0}l4 7-4 7h-{0}l-4-7z", width - 8);
    case Faction::indians: break;
  }
  return fmt::format("m0 14l4-14h{}l4 14z", width - 8);
}

}  // namespace

void Flow::words(std::string_view phrase, Lettering lettering) {
  constexpr EnumMap<Lettering, const char*, 4> classes{"", "name", "leader", "prose"};
  const std::vector<std::string> parts = parts_of(phrase, lettering, width_);
  for (const std::string& part : parts) {
    if (parts.size() > 1) new_line();
    write(take(width_of(part, lettering) + 2), part, classes[lettering]);
  }
}

void Flow::label(std::string_view phrase, std::string_view fill_class) {
  constexpr int margins = 6;
  for (const std::string& part : parts_of(phrase, Lettering::plain, width_ - margins)) {
    const int width = width_of(part, Lettering::plain) + margins;
    const auto [x, y] = take(width);
    svg_ += fmt::format(R"(<path d="M{} {}{}" class="{}"/>)", x, y + 1,
                        shape_of(Faction::british, width), fill_class);
    write({x + width / 2, y}, part, "label");
  }
}

void Flow::piece(Faction faction, std::string_view letters) {
  const int width = width_of(letters, Lettering::plain) + (faction == Faction::british ? 7 : 10);
  const auto [x, y] = take(width);
  svg_ += fmt::format(R"(<path d="M{} {}{}" class="piece {}"/>)", x, y + 1,
                      shape_of(faction, width), name(faction));
  write({x + width / 2, y}, letters, fmt::format("count on-{}", name(faction)));
}

Point Flow::clearing() {
  const int y = take(line_height).y;
  x_ = width_;
  return {corner_.x + width_ - line_height / 2, y + line_height / 2};
}

void Flow::new_line() {
  y_ = height();
  x_ = 0;
}

void Flow::skip(int pixels) {
  new_line();
  y_ += pixels;
}

Point Flow::take(int width) {
  if (x_ + width > width_) new_line();
  const Point at{corner_.x + x_, corner_.y + y_};
  x_ += width + between_items;
  return at;
}

void Flow::write(Point at, std::string_view words, std::string_view classes) {
  svg_ += fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)", at.x, at.y + baseline,
                      classes.empty() ? "" : fmt::format(R"( class="{}")", classes),
                      text::escape_markup(words));
}

}  // namespace coinsim::liberty
