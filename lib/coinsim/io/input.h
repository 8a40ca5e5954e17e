// Internal. Reading a user's text file, however it was saved.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace coinsim::io {

inline constexpr std::size_t megabyte = 1 << 20;

// The file, or standard input for "-", as UTF-8 with LF line ends and no byte order mark. It may
// be UTF-8, UTF-16, Windows-1252 or Mac Roman. Throws InputError if it is missing, binary or too
// large.
std::string read_text(const std::string& path, std::size_t max_bytes = 4 * megabyte);

// A binary file, as it is. Throws InputError if it is missing or too large.
std::string read_bytes(const std::string& path, std::size_t max_bytes);

// As read_text, but a binary file comes as it is.
std::string read_text_or_bytes(const std::string& path);

// As read_text, for bytes in hand; `name` is for messages.
std::string decode_text(std::string bytes, std::string_view name);

}  // namespace coinsim::io
