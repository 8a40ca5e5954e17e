// Internal. Reading numbers as people and spreadsheets write them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace coinsim::text {

// "0.8", "0,8", "80%", "+3", "1e6" or "1_000". Never infinite.
std::optional<double> to_number(std::string_view text);

// Any such number that is whole, as "3.0" is.
std::optional<std::int64_t> to_integer(std::string_view text);

// "no", "a", "an", or "one" to "twelve", in lower case.
std::optional<int> spelt_count(std::string_view word);

// yes, true, y, on or 1, and their opposites, in any case.
std::optional<bool> to_yes_no(std::string_view text);

}  // namespace coinsim::text
