#include "coinsim/rebellion1775/queries/shorthand.h"

#include <fmt/format.h>

#include <vector>

#include "coinsim/error.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/tidy.h"
#include "coinsim/text/words.h"

namespace coinsim::rebellion1775 {
namespace {

constexpr std::size_t longest_shorthand = 1000;

struct UnitName {
  std::string_view spellings;  // each may also take an s
  std::optional<Side> side;
  std::optional<Kind> kind;  // none for plain regulars
};
constexpr std::array<UnitName, 12> unit_names{{
    {"regular,reg", {}, {}},
    {"militia,mil", {}, Kind::militia},
    {"native,native american,indian", {}, Kind::natives},
    {"british regular,british,brit,redcoat", Side::british, Kind::regulars},
    {"loyalist,loyalist militia,british militia,tory,tories", Side::british, Kind::militia},
    {"hessian", Side::british, Kind::allies},
    {"british native", Side::british, Kind::natives},
    {"continental,cont", Side::americans, Kind::regulars},
    {"american regular,continental army", Side::americans, Kind::regulars},
    {"patriot,patriot militia,american militia", Side::americans, Kind::militia},
    {"french regular,french", Side::americans, Kind::allies},
    {"american native", Side::americans, Kind::natives},
}};

const UnitName& unit_named(const std::string& said) {
  std::vector<std::string> known;
  for (const UnitName& unit : unit_names) {
    for (const auto spelling : text::split(unit.spellings, ",")) {
      if (said == known.emplace_back(spelling) || said == known.back() + 's') return unit;
    }
  }
  const std::string guess = text::did_you_mean(said, known);
  throw InputError(text::quote(said) + " is no unit" +
                   (guess.empty() ? R"(; write a side as "3 regulars, 2 loyalists")" : guess));
}

struct Token {
  std::optional<int> count;
  std::string name;
};

void add_word(std::string_view word, std::vector<Token>& tokens) {
  if (word.empty() || word == "x" || word == "and" || word == "with" || word == "plus") return;
  if (const auto count = text::spelt_count(word)) {
    tokens.push_back({count});
  } else if (tokens.empty() || tokens.back().count) {
    tokens.push_back({.name = std::string(word)});
  } else {
    tokens.back().name.append(" ").append(word);
  }
}

// Counts, and the names between them. "3regs" is both.
std::vector<Token> tokens_in(std::string_view phrase) {
  std::vector<Token> tokens;
  for (auto chunk : text::split(phrase, " \t\r\n()")) {
    if (chunk.starts_with('x') && chunk.find_first_of("0123456789") == 1) chunk.remove_prefix(1);
    const std::string_view digits = chunk.substr(0, chunk.find_first_not_of("0123456789.-"));
    if (!digits.empty()) {
      const auto count = text::to_integer(digits);
      if (!count || *count < 0 || *count > most_natives) {
        throw InputError(text::quote(digits) + " is not a count of units");
      }
      tokens.push_back({static_cast<int>(*count)});
    }
    const std::string words = text::slug(chunk.substr(digits.size()), ' ');
    for (const auto word : text::split(words, " ")) add_word(word, tokens);
  }
  return tokens;
}

void add_term(std::optional<int> count, const std::string& said, Shorthand& list) {
  const UnitName& unit = unit_named(said);
  if (!count && said.ends_with('s')) throw InputError(text::quote(said) + " needs a count");
  if (unit.side && list.side == enemy_of(*unit.side)) {
    throw InputError(text::quote(said) + " belongs to the other side");
  }
  if (unit.side) list.side = unit.side;
  (unit.kind ? list.army[*unit.kind] : list.regulars) += count.value_or(1);
}

}  // namespace

Shorthand parse_shorthand(const std::string& typed) {
  if (typed.size() > longest_shorthand) {
    throw InputError(fmt::format("over the limit of {} characters", longest_shorthand));
  }
  Shorthand list;
  const std::string plain = text::tidy(typed);
  for (const auto phrase : text::split(plain, ",;+&")) {
    std::vector<Token> tokens = tokens_in(phrase);
    // "regulars 3 loyalists 2"
    if (!tokens.empty() && !tokens.front().count && tokens.back().count) {
      std::ranges::reverse(tokens);
    }
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
      const std::optional<int> count = token->count;
      if (count && (++token == tokens.end() || token->count)) {
        throw InputError(fmt::format("{} of what? Name the unit", *count));
      }
      add_term(count, token->name, list);
    }
  }
  return list;
}

}  // namespace coinsim::rebellion1775
