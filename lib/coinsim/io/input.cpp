#include "coinsim/io/input.h"

#include <fmt/format.h>

#include <algorithm>

#include "coinsim/error.h"
#include "coinsim/io/transaction.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::io {
namespace {

[[noreturn]] void refuse_encoding(std::string_view place, std::string_view name) {
  throw InputError(fmt::format("{} is not UTF-8 text. Save the file again: in {}", place,
                               text::slug(name).ends_with(".csv")
                                   ? "Excel, as \"CSV UTF-8\""
                                   : "your editor's Save As, choose the encoding UTF-8"));
}

// Windows PowerShell writes this, as does Excel's "Unicode Text". A path is the standard library's
// one converter that is not deprecated.
std::string from_utf16(std::string_view bytes, std::string_view name) try {
  const int high = bytes[0] == '\xff' ? 1 : 0;
  std::u16string units(bytes.size() / 2, 0);
  for (std::size_t at = 0; at < 2 * units.size(); at += 2) {
    units[at / 2] = std::uint8_t(bytes[at + high]) << 8 | std::uint8_t(bytes[at + 1 - high]);
  }
  const std::u8string utf8 = os::Path(units).u8string();
  return {utf8.begin(), utf8.end()};
} catch (const std::runtime_error&) {
  refuse_encoding(name, name);
}

void unify_line_ends(std::string& text) {
  std::size_t size = 0;
  bool after_return = false;
  for (const char c : text) {
    if (c != '\n' || !after_return) text[size++] = c == '\r' ? '\n' : c;
    after_return = c == '\r';
  }
  text.resize(size);
}

std::string read_noted(const std::string& path, std::size_t max_bytes, const auto& decode) try {
  const std::string name = path == "-" ? "standard input" : path;
  auto* transaction = Transaction::current();
  if (transaction != nullptr) transaction->watch(path);
  const os::File file(input_path(path), os::File::Mode::read, "cannot read " + name);
  std::error_code no_size;
  const bool is_large = std::filesystem::file_size(path, no_size) > max_bytes && !no_size;
  std::string bytes = is_large ? "" : file.read(max_bytes + 1);
  if (is_large || bytes.size() > max_bytes) {
    throw InputError(fmt::format("{} is over the limit of {} MB", name, max_bytes / megabyte));
  }
  std::string content = decode(std::move(bytes), name);
  if (transaction != nullptr) transaction->note_read(path, content);
  return content;
} catch (const std::system_error& error) {
  throw InputError(error.what());
}

}  // namespace

std::string decode_text(std::string bytes, std::string_view name) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
    throw InputError(fmt::format("{} is a workbook or an archive; save it as CSV or text", name));
  }
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    bytes = from_utf16(bytes, name);
  }
  while (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
  if (bytes.ends_with('\x1a')) bytes.pop_back();  // the end-of-file mark of DOS
  unify_line_ends(bytes);
  for (std::size_t at = 0, size = 0; at < bytes.size(); at += size) {
    size = bytes[at] == 0 ? 0 : text::character_size(std::string_view(bytes).substr(at));
    if (size > 0) continue;
    const auto line = 1 + std::count(bytes.begin(), bytes.begin() + at, '\n');
    refuse_encoding(fmt::format("{}:{}: this line", name, line), name);
  }
  return bytes;
}

std::string read_text(const std::string& path, std::size_t max_bytes) {
  return read_noted(path, max_bytes, decode_text);
}

std::string read_bytes(const std::string& path, std::size_t max_bytes) {
  return read_noted(path, max_bytes, [](std::string bytes, std::string_view) { return bytes; });
}

std::string read_text_or_bytes(const std::string& path) {
  return read_noted(path, 256 * megabyte, [](std::string bytes, std::string_view name) {
    try {
      return decode_text(bytes, name);
    } catch (const InputError&) {
      return bytes;
    }
  });
}

}  // namespace coinsim::io
