#include "coinsim/query/output/encode.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>
#include <nlohmann/json.hpp>
#include <utility>

#include "coinsim/text/numbers.h"

namespace coinsim::query {
namespace {

// A sweep spends much of its time here, so numbers go straight into a buffer with this much room.
constexpr std::size_t number_room = 32;

char* put_integer(char* out, std::int64_t value) {
  if (value < 0 || value > 9) return std::to_chars(out, out + number_room, value).ptr;
  *out = static_cast<char>('0' + value);
  return out + 1;
}

constexpr auto digit_triples = [] {
  std::array<std::array<char, 4>, 1000> triples{};
  for (int i = 0; i < 1000; ++i) {
    for (int place = 2, rest = i; place >= 0; --place, rest /= 10) {
      triples[i][place] = '0' + rest % 10;
    }
  }
  return triples;
}();

// Twelve decimals, less trailing zeros; but more where those would make it 0 or 1.
char* put_real(char* out, double value) {
  constexpr std::uint64_t scale = 1'000'000'000'000;
  const double size = std::abs(value);
  if (size >= 1e6 || (size > 0 && size < 1e-9) || (size > 1 - 1e-12 && size < 1)) {
    return std::to_chars(out, out + number_room, value).ptr;
  }
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): the size is not negative
  const std::uint64_t units = static_cast<std::int64_t>(size * scale + 0.5);
  if (value < 0) *out++ = '-';
  out = put_integer(out, units / scale);
  const auto decimals = units % scale;
  if (decimals == 0) return out;
  *out++ = '.';
  const std::uint32_t high = decimals / 1'000'000;
  const std::uint32_t low = decimals % 1'000'000;
  for (const auto triple : {high / 1000, high % 1000, low / 1000, low % 1000}) {
    std::memcpy(out, &digit_triples[triple], 4);
    out += 3;
  }
  while (out[-1] == '0') --out;
  return out;
}

// Both formats write numbers alike. Any other cell puts nothing.
char* put_number(char* out, const Cell& cell) {
  if (const auto* integer = std::get_if<std::int64_t>(&cell)) return put_integer(out, *integer);
  const auto* real = std::get_if<double>(&cell);
  return real != nullptr && std::isfinite(*real) ? put_real(out, *real) : out;
}

bool append_number(std::string& out, const Cell& cell) {
  std::array<char, number_room> digits;
  const auto size = put_number(digits.data(), cell) - digits.data();
  if (size > 0) out.append(digits.data(), size);
  return size > 0;
}

void append_csv_text(std::string& out, const std::string& text) {
  bool needs_quotes = text.starts_with(' ') || text.ends_with(' ');
  for (const char c : text) needs_quotes |= c == ',' || c == '"' || c == ';' || (c & 0xe0) == 0;
  if (needs_quotes) out += '"';
  const char first = text[std::min(text.find_first_not_of(' '), text.size())];
  const bool formula = std::string_view("=+-@\t\r").find(first) != std::string_view::npos;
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
  std::array<char, 16 * number_room> run;  // of numbers, which are appended together
  char* end = run.data();
  const auto flush = [&] { out.append(run.data(), std::exchange(end, run.data()) - run.data()); };
  for (const auto& cell : row) {
    if (end + number_room >= run.data() + run.size()) flush();
    const char* start = end;
    end = put_number(end, cell);
    if (end == start) {
      flush();
      append_csv(out, cell);
    }
    *end++ = ',';
  }
  if (!row.empty()) end[-1] = '\n';
  flush();
}

std::string csv_header(const std::vector<Column>& columns) {
  Row names;
  for (const auto& column : columns) names.emplace_back(column.name);
  std::string out;
  append_csv(out, names);
  return out;
}

}  // namespace coinsim::query
