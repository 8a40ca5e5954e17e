// Internal. Lists of pieces as people type them, such as "3 regulars, tories x2 and a fort".
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace coinsim::text {

using Phrase = std::vector<std::string>;

// The lower-case words and counts between each two commas, with a count that came last put first.
// Two words that start like one of `compounds`, such as "war-", become one. Throws InputError.
std::vector<Phrase> phrases_of(std::string_view list,
                               std::initializer_list<std::string_view> compounds = {});

// Nothing if the word is no number. Throws InputError if it is no count of pieces.
std::optional<int> count_in(std::string_view word);

}  // namespace coinsim::text
