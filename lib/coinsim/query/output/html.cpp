#include "coinsim/query/output/html.h"

#include <fmt/format.h>

#include "coinsim/text/format.h"

namespace coinsim::query {

std::string filled(std::string_view pattern,
                   const std::map<std::string_view, std::string>& values) {
  std::string page;
  for (std::size_t open = 0; (open = pattern.find("{{")) != std::string_view::npos;) {
    const std::size_t close = pattern.find("}}", open);
    page.append(pattern.substr(0, open))
        .append(values.at(pattern.substr(open + 2, close - open - 2)));
    pattern.remove_prefix(close + 2);
  }
  return page.append(pattern);
}

std::string whole_page(std::string_view title, const std::string& body, std::string_view head) {
  constexpr std::string_view pattern =
#include "pages/page.html.inc"
      ;
  constexpr std::string_view style =
#include "pages/page.css.inc"
      ;
  return filled(pattern, {{"title", text::escape_markup(title)},
                          {"head", std::string(head)},
                          {"style", std::string(style)},
                          {"body", body}});
}

std::string note_paragraphs(const std::vector<std::string>& notes) {
  std::string paragraphs;
  for (const std::string& note : notes) {
    paragraphs += fmt::format("<p class=\"note\">{}</p>\n", text::escape_markup(note));
  }
  return paragraphs;
}

std::string printed_sheet(std::string_view title, const std::string& body) {
  return whole_page(title, body,
                    "<style>"
#include "pages/sheet.css.inc"
                    "</style>");
}

std::string page_of_panes(std::string_view title, const Panes& panes) {
  constexpr std::string_view pattern =
#include "pages/panes.html.inc"
      ;
  constexpr std::string_view style =
#include "pages/panes.css.inc"
      ;
  return whole_page(title,
                    filled(pattern, {{"controls", panes.controls},
                                     {"words", panes.words},
                                     {"map", panes.map},
                                     {"scripts", panes.scripts}}),
                    fmt::format("{}<style>{}</style>\n", panes.head, style));
}

std::string board_page(const BoardPage& words, const std::string& map, const std::string& style) {
  constexpr std::string_view pattern =
#include "pages/board.html.inc"
      ;
  return page_of_panes(
      words.title, {.words = filled(pattern, {{"situation", text::escape_markup(words.situation)},
                                              {"moves", text::escape_markup(words.moves)},
                                              {"cards", text::escape_markup(words.cards)}}),
                    .map = map,
                    .head = "<meta http-equiv=\"refresh\" content=\"2\">\n" + style});
}

}  // namespace coinsim::query
