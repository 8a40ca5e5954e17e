#include "coinsim/text/tidy.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <utility>

#include "coinsim/text/ascii.h"
#include "coinsim/text/format.h"

namespace coinsim::text {
namespace {

// Any of the characters on the left stands for the text on the right.
using LookAlikes = std::pair<std::string_view, std::string_view>;

constexpr LookAlikes punctuation[]{{"“”„‟″«»", "\""},
                                   {"‘’‚‛′ʼ", "'"},
                                   {"\u2010\u2011\u2012\u2013\u2014\u2212", "-"},
                                   {"…", "..."},
                                   {"\u00a0\u2002\u2003\u2007\u2008\u2009\u200a\u202f\u3000", " "},
                                   {"\u00ad\u200b\u200e\u200f\u2060\ufeff", ""}};

// Text that is not UTF-8 stays as it is.
std::string normalized(std::string_view text, utf8proc_option_t form) {
  utf8proc_uint8_t* bytes = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                 std::ssize(text), &bytes, form);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, std::free);
  return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

}  // namespace

std::string tidy(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string plain;
  while (!text.empty()) {
    const auto character = text.substr(0, std::max<std::size_t>(character_size(text), 1));
    const auto found = std::ranges::find_if(punctuation, [&](const LookAlikes& entry) {
      return character.size() > 1 && entry.first.find(character) != std::string_view::npos;
    });
    plain += found == std::end(punctuation) ? character : found->second;
    text.remove_prefix(character.size());
  }
  return plain;
}

// Only Latin letters lose their marks. In other scripts a mark makes another letter or a vowel.
std::string without_accents(std::string_view text) {
  const std::string apart = normalized(text, UTF8PROC_DECOMPOSE);
  std::string plain;
  for (text = apart; !text.empty();) {
    const auto character = text.substr(0, std::max<std::size_t>(character_size(text), 1));
    const bool is_accent =
        character.size() > 1 && !plain.empty() && is_letter(plain.back()) &&
        normalized(character, utf8proc_option_t(UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK)).empty();
    if (!is_accent) plain += character;
    text.remove_prefix(character.size());
  }
  return normalized(plain, UTF8PROC_COMPOSE);
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

}  // namespace coinsim::text
