// Internal. An SVG picture as the file that its name asks for.
#pragma once

#include <string>

namespace coinsim::io {

// Returns the name. Throws InputError unless it ends in .svg, or in .png or .pdf with rsvg-convert
// at hand.
std::string picture_name(const std::string& path);

// Whether the name is that of an HTML page.
bool is_page(std::string_view path);

std::string picture_bytes(const std::string& svg, const std::string& path);

}  // namespace coinsim::io
