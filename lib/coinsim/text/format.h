// Internal. Figures and bars for people to read.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "coinsim/chance/estimate.h"

namespace coinsim::text {

// "37.0%". What is possible never shows as 0% or 100%, but as "<0.1%" or ">99.9%".
std::string percent(double chance, int decimals = 1);

// "37.0% (36.1% to 37.9%)", with more decimals for a narrow interval and none if it is exact.
std::string percent(const chance::Estimate& chance);

// "37% (31% to 43%)", for an estimate that is only good to a few points.
std::string rough_percent(const chance::Estimate& chance);

// A change of chance: "+2.1%", or "+2.1% (+0.9% to +3.3%)".
std::string points(double change);
std::string points(const chance::Estimate& change);

// "1.25", or "1.25 (1.21 to 1.29)".
std::string decimal(double value, int decimals = 2);
std::string decimal(const chance::Estimate& mean);

// "1,000,000"
std::string with_commas(std::int64_t value);

// "1 Fort", "2 Forts". `many` is for a plural that takes more than an s.
std::string counted(std::int64_t count, std::string_view one, std::string_view many = {});

// A bar of blocks, `width` columns long for a share of 1, and visible for any share above 0.
std::string bar(double share, int width = 20);

// The columns that UTF-8 text takes on a terminal: none for an accent, and two for 東.
std::size_t width(std::string_view text);

// Continues a line that has reached `indent`, wrapping at 100 columns. It ends the line. A new line
// takes the place of a `joint`, so with "; " each line of a turn can be pasted into a record.
std::string wrap(std::string_view words, std::size_t indent, std::string_view joint = " ");

// At most `limit` characters of valid UTF-8 on one line, with no control characters.
std::string printable(std::string_view text, std::size_t limit);

// Text of any length and any number of lines, with nothing that a terminal would obey.
std::string printable_lines(std::string_view text);

// The bytes of the UTF-8 character that starts `text`, or 0 if none does.
std::size_t character_size(std::string_view text);

// Any text, safe within SVG or HTML, or as the value of an attribute.
std::string escape_markup(std::string_view text);

}  // namespace coinsim::text
