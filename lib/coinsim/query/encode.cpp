#include "coinsim/query/encode.h"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

#include "coinsim/text/numbers.h"

namespace coinsim::query {
namespace {

void append_integer(std::string& out, std::int64_t value) {
  if (value >= 0 && value <= 9) {
    out += static_cast<char>('0' + value);
    return;
  }
  std::array<char, 20> digits;
  const char* end = std::to_chars(digits.begin(), digits.end(), value).ptr;
  out.append(digits.data(), end - digits.data());
}

// Twelve decimals, less trailing zeros. Integer arithmetic is several times faster than a general
// formatter, and a sweep spends much of its time here.
void append_real(std::string& out, double value) {
  constexpr std::int64_t scale = 1'000'000'000'000;
  const double size = std::abs(value);
  if (size >= 1e6 || (size < 1e-9 && size > 0)) {
    out += fmt::format(fmt::runtime(size < 1 ? "{:.6g}" : "{:.15g}"), value);
    return;
  }
  const auto units = static_cast<std::int64_t>(size * scale + 0.5);  // NOLINT: size is positive
  if (size < 1 && units == scale) {  // all but certain is not certain
    out += fmt::format("{}", value);
    return;
  }
  if (value < 0) out += '-';
  append_integer(out, units / scale);
  if (units % scale == 0) return;
  // The added 1 keeps the leading zeros, and then gives way to the point.
  std::array<char, 13> digits;
  char* end = std::to_chars(digits.begin(), digits.end(), scale + units % scale).ptr;
  digits[0] = '.';
  while (end[-1] == '0') --end;
  out.append(digits.data(), end - digits.data());
}

// Whether the cell was a number, which both formats write alike.
bool append_number(std::string& out, const Cell& cell) {
  if (const auto* integer = std::get_if<std::int64_t>(&cell)) {
    append_integer(out, *integer);
    return true;
  }
  const auto* real = std::get_if<double>(&cell);
  if (real == nullptr || !std::isfinite(*real)) return false;
  append_real(out, *real);
  return true;
}

void append_csv_text(std::string& out, const std::string& text) {
  bool needs_quotes = false;
  for (const char c : text) needs_quotes |= c == ',' || c == '"' || c == ';' || (c & 0xe0) == 0;
  if (needs_quotes) out += '"';
  const bool formula = std::string_view("=+-@\t\r").find(text[0]) != std::string_view::npos;
  if (formula && !text::to_number(text)) out += '\'';
  if (!needs_quotes) {
    out += text;
    return;
  }
  for (const char c : text) out.append(c == '"' ? 2 : 1, c);
  out += '"';
}

}  // namespace

void append_csv(std::string& out, const Cell& cell) {
  if (append_number(out, cell)) return;
  if (const auto* text = std::get_if<std::string>(&cell)) append_csv_text(out, *text);
  if (const auto* yes = std::get_if<bool>(&cell)) out += *yes ? "yes" : "no";
}

void append_json(std::string& out, const Cell& cell) {
  if (append_number(out, cell)) return;
  if (const auto* text = std::get_if<std::string>(&cell)) {
    out += nlohmann::json(*text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  } else if (const auto* yes = std::get_if<bool>(&cell)) {
    out += *yes ? "true" : "false";
  } else {
    out += "null";
  }
}

std::string csv_cell(const Cell& cell) {
  std::string out;
  append_csv(out, cell);
  return out;
}

void append_csv(std::string& out, const Row& row) {
  for (const auto& cell : row) {
    append_csv(out, cell);
    out += &cell == &row.back() ? '\n' : ',';
  }
}

std::string csv_header(const std::vector<Column>& columns) {
  Row names;
  for (const auto& column : columns) names.emplace_back(column.name);
  std::string out;
  append_csv(out, names);
  return out;
}

}  // namespace coinsim::query
