#include "coinsim/io/input.h"

#include <fmt/core.h>
#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#include "coinsim/error.h"
#include "coinsim/io/transaction.h"
#include "coinsim/text/format.h"

namespace coinsim::io {
namespace {

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const auto size = text::character_size(bytes);
    if (size == 0) return false;
    bytes.remove_prefix(size);
  }
  return true;
}

// Most bytes mean something in both, so the one wins that gives more of what people write: Mac
// Roman has its accented letters from 0x80 and its quotes from 0xd0, and Windows-1252 the reverse.
bool looks_like_mac_roman(std::string_view bytes) {
  constexpr std::string_view not_windows = "\x81\x8d\x8f\x90\x9d";
  constexpr std::string_view mac_letters = "\x83\x87\x88\x89\x8a\x8e\x98\x9a\x9f";
  if (bytes.find_first_of(not_windows) != std::string_view::npos) return true;
  std::int64_t lead = 0;
  char before = ' ';
  for (const char c : bytes) {
    const auto byte = static_cast<unsigned char>(c);
    const bool mac_mark = byte == 0xca || (byte >= 0xd0 && byte <= 0xd5);
    const bool after_capital = before >= 'A' && before <= 'Z';
    if (mac_letters.find(c) != std::string_view::npos) ++lead;
    if (mac_mark && !after_capital && (byte < 0xd1 || byte > 0xd4 || before > ',')) ++lead;
    if (byte >= 0xe0 || (byte >= 0x91 && byte <= 0x94)) --lead;
    before = c;
  }
  return lead > 0;
}

// The name that iconv has for the encoding, or null for UTF-8.
const char* foreign_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe")) return "UTF-16LE";
  if (bytes.starts_with("\xfe\xff")) return "UTF-16BE";
  if (bytes.size() >= 4 && bytes[1] == 0 && bytes[3] == 0) return "UTF-16LE";
  if (bytes.size() >= 4 && bytes[0] == 0 && bytes[2] == 0) return "UTF-16BE";
  if (is_utf8(bytes)) return nullptr;
  return looks_like_mac_roman(bytes) ? "MACINTOSH" : "WINDOWS-1252";
}

[[noreturn]] void refuse_binary(std::string_view name) {
  throw InputError(fmt::format("{} is not a text file; save it as plain UTF-8 text", name));
}

std::string to_utf8(std::string bytes, const char* encoding, std::string_view name) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) refuse_binary(name);
  std::string utf8(bytes.size() * 3, '\0');
  char* from = bytes.data();
  char* to = utf8.data();
  std::size_t unread = bytes.size();
  std::size_t room = utf8.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  if (unread > 0) refuse_binary(name);
  utf8.resize(utf8.size() - room);
  return utf8;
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

}  // namespace

std::string decode_text(std::string bytes, std::string_view name) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
    throw InputError(fmt::format("{} is a workbook or an archive; save it as CSV or text", name));
  }
  constexpr std::string_view mark = "\ufeff";
  if (const char* encoding = foreign_encoding(bytes)) {
    bytes = to_utf8(std::move(bytes), encoding, name);
  }
  while (bytes.starts_with(mark)) bytes.erase(0, mark.size());
  if (bytes.find('\0') != std::string::npos) refuse_binary(name);
  if (bytes.ends_with('\x1a')) bytes.pop_back();  // the end-of-file mark of DOS
  unify_line_ends(bytes);
  return bytes;
}

namespace {

std::string name_of(const std::string& path) { return path == "-" ? "standard input" : path; }

std::string noted(const std::string& path, std::string content) {
  if (auto* transaction = Transaction::current()) transaction->note_read(path, content);
  return content;
}

std::string contents_of(const std::string& path, std::size_t max_bytes) {
  const auto name = name_of(path);
  const auto unreadable = [&] {
    return InputError(fmt::format("cannot read {}: {}", name, std::strerror(errno)));
  };
  const auto check_size = [&](std::size_t size) {
    if (size <= max_bytes) return;
    throw InputError(fmt::format("{} is over the limit of {} MB", name, max_bytes / megabyte));
  };
  const auto close = [](std::FILE* opened) { return opened == stdin ? 0 : std::fclose(opened); };
  const std::unique_ptr<std::FILE, decltype(close)> file(
      path == "-" ? stdin : std::fopen(path.c_str(), "rb"));
  if (!file) throw unreadable();

  std::string bytes;
  std::error_code no_size;
  if (const auto size = std::filesystem::file_size(path, no_size); !no_size) {
    check_size(size);
    bytes.reserve(size);
  }
  std::array<char, 1 << 16> buffer;
  while (const auto size = std::fread(buffer.data(), 1, buffer.size(), file.get())) {
    check_size(bytes.size() + size);
    bytes.append(buffer.data(), size);
  }
  if (std::ferror(file.get())) throw unreadable();
  return bytes;
}

}  // namespace

std::string read_text(const std::string& path, std::size_t max_bytes) {
  return noted(path, decode_text(contents_of(path, max_bytes), name_of(path)));
}

std::string read_text_or_bytes(const std::string& path) {
  std::string content = contents_of(path, 256 * megabyte);
  try {
    content = decode_text(content, path);
  } catch (const InputError&) {
    // It is binary, as weights are.
  }
  return noted(path, std::move(content));
}

std::string read_bytes(const std::string& path, std::size_t max_bytes) {
  return noted(path, contents_of(path, max_bytes));
}

}  // namespace coinsim::io
