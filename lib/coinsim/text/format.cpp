#include "coinsim/text/format.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "coinsim/text/words.h"

namespace coinsim::text {
namespace {

struct Character {
  utf8proc_int32_t code = 0;
  std::size_t size = 0;  // in bytes; 0 if the text is not UTF-8
};

Character first_character(std::string_view text) {
  utf8proc_int32_t code = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     std::ssize(text), &code);
  return size > 0 ? Character{code, static_cast<std::size_t>(size)} : Character{};
}

// Enough decimals, from `least`, to tell the ends of an interval apart.
int decimals_for(double width, int least) {
  int decimals = least;
  while (decimals < 6 && width * std::pow(10, decimals) < 2) ++decimals;
  return decimals;
}

}  // namespace

std::string percent(double chance, int decimals) {
  // A sum of exact chances may miss a certainty by its rounding.
  if (std::abs(1 - chance) < 1e-13) return "100%";
  if (chance == 0) return "0%";
  const double step = 1 / std::pow(10, decimals);
  const double points = chance * 100;
  if (points > 0 && points < step) return fmt::format("<{:.{}f}%", step, decimals);
  if (points < 100 && points > 100 - step) return fmt::format(">{:.{}f}%", 100 - step, decimals);
  return decimal(points, decimals) + "%";
}

std::string percent(const chance::Estimate& chance) {
  if (chance.width() == 0) return percent(chance.value);
  const int decimals = decimals_for(chance.width() * 100, 1);
  return fmt::format("{} ({} to {})", percent(chance.value, decimals),
                     percent(chance.low, decimals), percent(chance.high, decimals));
}

std::string rough_percent(const chance::Estimate& chance) {
  if (chance.width() == 0) return percent(chance.value, 0);
  return fmt::format("{} ({} to {})", percent(chance.value, 0), percent(chance.low, 0),
                     percent(chance.high, 0));
}

std::string points(double change) {
  const auto digits = decimal(change * 100, 1);
  return fmt::format("{}{}%", digits.starts_with('-') ? "" : "+", digits);
}

std::string points(const chance::Estimate& change) {
  if (change.width() == 0) return points(change.value);
  return fmt::format("{} ({} to {})", points(change.value), points(change.low),
                     points(change.high));
}

std::string decimal(double value, int decimals) {
  auto digits = fmt::format("{:.{}f}", value, decimals);
  return digits.find_first_not_of("-0.") == std::string::npos && digits[0] == '-' ? digits.substr(1)
                                                                                  : digits;
}

std::string decimal(const chance::Estimate& mean) {
  if (mean.width() == 0) return decimal(mean.value);
  if (std::isinf(mean.width())) return decimal(mean.value) + " (one trial gives no interval)";
  const int decimals = decimals_for(mean.width(), 2);
  return fmt::format("{} ({} to {})", decimal(mean.value, decimals), decimal(mean.low, decimals),
                     decimal(mean.high, decimals));
}

std::string with_commas(std::int64_t value) {
  auto digits = std::to_string(value);
  for (auto at = std::ssize(digits) - 3; at > (value < 0 ? 1 : 0); at -= 3) {
    digits.insert(at, 1, ',');
  }
  return digits;
}

std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
  if (count == 1) return fmt::format("1 {}", one);
  return many.empty() ? fmt::format("{} {}s", with_commas(count), one)
                      : fmt::format("{} {}", with_commas(count), many);
}

std::string bar(double share, int width) {
  constexpr std::array tips{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  if (!(share > 0)) return {};
  const long eighths = std::max(1L, std::lround(std::min(share, 1.0) * width * 8));
  std::string blocks;
  for (long i = 0; i < eighths / 8; ++i) blocks += "█";
  return blocks + tips[eighths % 8];
}

std::size_t width(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) {
    const auto [code, size] = first_character(text);
    columns += size > 1 ? utf8proc_charwidth(code) : 1;
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return columns;
}

std::string wrap(std::string_view words, std::size_t indent, std::string_view joint) {
  std::string lines;
  auto column = indent;
  for (const auto part : split(words, joint.substr(0, 1))) {
    if (column > indent && column + joint.size() + width(part) > 100) {
      lines += '\n' + std::string(indent, ' ');
      column = indent;
    }
    if (column > indent) lines += joint, column += joint.size();
    lines += part;
    column += width(part);
  }
  return lines + '\n';
}

std::string printable(std::string_view text, std::size_t limit) {
  std::string clean;
  for (std::size_t count = 1; !text.empty(); ++count) {
    const auto [code, size] = first_character(text);
    if (count == limit && text.size() > size) return clean + "…";
    // XML, and so SVG, cannot hold the last two.
    const bool control =
        utf8proc_category(code) == UTF8PROC_CATEGORY_CC || code == 0xfffe || code == 0xffff;
    clean += size == 0 ? "?" : control ? " " : text.substr(0, size);
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return clean;
}

std::string printable_lines(std::string_view text) {
  std::string clean;
  for (;;) {
    const auto end = text.find('\n');
    clean += printable(text.substr(0, end), std::string_view::npos);
    if (end == std::string_view::npos) return clean;
    clean += '\n';
    text.remove_prefix(end + 1);
  }
}

std::size_t character_size(std::string_view text) { return first_character(text).size; }

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char c : printable_lines(text)) {
    switch (c) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

}  // namespace coinsim::text
