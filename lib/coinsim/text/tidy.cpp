#include "coinsim/text/tidy.h"

#include <algorithm>
#include <utility>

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

constexpr LookAlikes accented[]{
    {"àáâãäå", "a"}, {"ÀÁÂÃÄÅ", "A"}, {"èéêë", "e"},
    {"ÈÉÊË", "E"},   {"ìíîï", "i"},   {"ÌÍÎÏ", "I"},
    {"òóôõö", "o"},  {"ÒÓÔÕÖ", "O"},  {"ùúûü", "u"},
    {"ÙÚÛÜ", "U"},   {"ç", "c"},      {"Ç", "C"},
    {"ñ", "n"},      {"Ñ", "N"},      {"\u0300\u0301\u0302\u0303\u0308\u030a\u0327", ""}};

std::string replaced(std::string_view text, const auto& table) {
  if (is_ascii(text)) return std::string(text);
  std::string plain;
  while (!text.empty()) {
    const auto character = text.substr(0, std::max<std::size_t>(character_size(text), 1));
    const auto found = std::ranges::find_if(table, [&](const LookAlikes& entry) {
      return character.size() > 1 && entry.first.find(character) != std::string_view::npos;
    });
    plain += found == std::end(table) ? character : found->second;
    text.remove_prefix(character.size());
  }
  return plain;
}

}  // namespace

std::string tidy(std::string_view text) { return replaced(text, punctuation); }

std::string without_accents(std::string_view text) { return replaced(text, accented); }

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

}  // namespace coinsim::text
