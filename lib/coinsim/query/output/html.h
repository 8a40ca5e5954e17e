// Internal. HTML pages, each one file that needs no other. Their markup is in pages/.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace coinsim::query {

// Puts each value, which is markup, in the place of its {{name}}. What is put in is not read again.
std::string filled(std::string_view pattern, const std::map<std::string_view, std::string>& values);
// These escape the title and the notes.
std::string whole_page(std::string_view title, const std::string& body, std::string_view head = {});
std::string note_paragraphs(const std::vector<std::string>& notes);

// A page that prints on one sheet, in black and white.
std::string printed_sheet(std::string_view title, const std::string& body);

}  // namespace coinsim::query
