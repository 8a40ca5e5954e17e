// Internal. In place of <cctype>, whose answers depend on the locale: in Turkish, I is not i.
#pragma once

namespace coinsim::text {

constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr bool is_letter(char c) { return lower(c) != upper(c); }

}  // namespace coinsim::text
