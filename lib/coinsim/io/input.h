// Internal. Reading a user's file.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace coinsim::io {

inline constexpr std::size_t megabyte = 1 << 20;
inline constexpr std::string_view byte_order_mark = "\ufeff";

// The file, or standard input for "-", as UTF-8 with LF line ends and no byte order mark. Throws
// InputError if it is missing or too large, or is neither UTF-8 nor UTF-16 with its mark.
std::string read_text(const std::string& path, std::size_t max_bytes = 4 * megabyte);

// A binary file, as it is. Throws InputError if it is missing or too large.
std::string read_bytes(const std::string& path, std::size_t max_bytes);

// As read_text, but a binary file comes as it is.
std::string read_text_or_bytes(const std::string& path);

// What read_text makes of a file's bytes. `name` is for messages.
std::string decode_text(std::string bytes, std::string_view name);

}  // namespace coinsim::io
