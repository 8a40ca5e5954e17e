#include "coinsim/liberty/notation/positions/phrases.h"

#include <fmt/format.h>

#include <algorithm>

#include "coinsim/error.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/rules/board/cards.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

struct Term {
  decltype(Content::meaning) meaning;
  std::string word;         // as it is written
  std::string_view others;  // a word that two terms share is ambiguous
};

std::vector<Term> all_terms() {
  constexpr PerPiece<std::string_view> also{
      "british-regulars redcoats",
      "loyalists",
      "forts",
      "war-parties-active",
      "underground-war-parties war-parties-underground indians",
      "indians",
      "patriots",
      "militia-active",
      "underground-militia militia-underground patriots",
      "forts",
      "french"};
  std::vector<Term> terms{{Marker::propaganda, "propaganda", "propaganda-markers"},
                          {Marker::raid, "raids", "raid-markers"},
                          {Marker::squadron, "blockades", "squadrons"},
                          {{}, "empty", "nothing none"}};
  for (const Piece piece : all_pieces) {
    terms.push_back({piece, std::string(piece_words[piece].many), also[piece]});
  }
  for (const Leader leader : LeaderSet::range(Leader::gage, Leader::lauzun)) {
    terms.push_back({leader, std::string(name(leader))});
  }
  for (int steps = -2; steps <= 2; ++steps) {
    const auto level = static_cast<Level>(steps);
    terms.push_back({level, text::slug(title(level), '-'),
                     steps < 0   ? "opposition"
                     : steps > 0 ? "support"
                                 : ""});
  }
  return terms;
}

// The fewer parts a spelling has, the better it fits: "mil" is Militia, and not Militia Active.
const Term& term_for(const std::string& typed) {
  static const std::vector<Term> terms = all_terms();
  std::string stem = typed.ends_with('y') ? typed.substr(0, typed.size() - 1) + "ie" : typed;
  if (stem.size() > 2 && stem.ends_with('s') && !stem.ends_with("ss")) stem.pop_back();
  std::vector<std::pair<std::ptrdiff_t, const Term*>> fits;
  std::vector<std::string> known;
  for (const Term& term : terms) {
    std::ptrdiff_t parts = 9;
    for (const auto spelling :
         text::words_of(known.emplace_back(term.word + ' ' + std::string(term.others)), " ")) {
      if (text::abbreviates(typed, spelling) || text::abbreviates(stem, spelling)) {
        parts = std::min(parts, std::ranges::count(spelling, '-'));
      }
    }
    known.back() = term.word;
    if (parts < 9) fits.emplace_back(parts, &term);
  }
  if (fits.empty()) {
    const std::string guess = text::did_you_mean(typed, known);
    throw InputError(text::quote(typed) + " is no piece, Leader, level or marker" +
                     (guess.empty()
                          ? R"(; write a space as "5 regulars, british fort, active support, howe")"
                          : guess));
  }
  std::erase_if(fits, [fewest = std::ranges::min(fits).first](const auto& fit) {
    return fit.first > fewest;
  });
  if (fits.size() == 1) return *fits.front().second;
  known.clear();
  for (const auto& [parts, term] : fits) known.push_back(term->word);
  throw InputError(
      fmt::format("{} could be {}; say which", text::quote(typed), text::either(known)));
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }

}  // namespace

std::vector<std::string> spaces_meant(const std::string& words) {
  const auto whole = named<Space>(words);
  if (whole && all_spaces.has(*whole)) return {std::string(name(*whole))};
  return text::meanings(words, names_of(all_spaces));
}

Space space_named(const std::string& words) {
  const std::vector<std::string> found = spaces_meant(words);
  if (found.empty() || words.empty()) {
    throw InputError("unknown key" + text::suggest(words, names_of(all_spaces)));
  }
  if (found.size() == 1) return *named<Space>(found.front());
  throw InputError(
      fmt::format("{} could be {}; say which", text::quote(words), text::either(found)));
}

std::vector<std::string> phrases_in(std::string_view contents) {
  std::vector<std::string> phrases;
  for (const std::string_view part : text::words_of(contents, ",;+&\n")) {
    phrases.emplace_back();
    const std::vector<std::string_view> words = text::words_of(part, " \t");
    for (const std::string_view word : words) {
      // A count begins a phrase, unless it is the last word, as in "tories 2".
      const bool begins =
          word == "and" || (is_digit(word.front()) && word.data() != words.back().data());
      if (begins) phrases.emplace_back();
      if (word != "and") phrases.back().append(phrases.back().empty() ? "" : " ").append(word);
    }
  }
  std::erase(phrases, "");
  return phrases;
}

Content read_content(const std::string& phrase) {
  const auto first = phrase.find_first_of("0123456789");
  const auto end = std::min(phrase.find_first_not_of("0123456789", first), phrase.size());
  std::optional<std::int64_t> count;
  std::string words = phrase;
  if (first != std::string::npos) {
    count = text::to_integer(phrase.substr(first, end - first)).value_or(-1);
    if (first > 0 && phrase[first - 1] == '-') count = -1;
    words.erase(first, end - first);
  } else if (const auto gap = phrase.find(' ');
             gap != std::string::npos &&
             (count = text::spelt_count(text::slug(phrase.substr(0, gap))))) {
    words.erase(0, gap);
  }
  words = text::slug(words, '-');
  if (count && words.starts_with("x-")) words.erase(0, 2);
  if (count && words.ends_with("-x")) words.resize(words.size() - 2);
  if (words.empty()) throw InputError(text::quote(phrase) + " of what? Name the piece");
  const Term& term = term_for(words);
  const auto* piece = std::get_if<Piece>(&term.meaning);
  const auto* marker = std::get_if<Marker>(&term.meaning);
  const int most = piece != nullptr              ? pool[*piece]
                   : marker == nullptr           ? 1
                   : *marker == Marker::squadron ? squadron_pool
                                                 : marker_pool;
  if (count && (*count < int{most == 1} || *count > most)) {
    throw InputError(
        text::quote(phrase) +
        (most == 1 ? ": leave out the count" : fmt::format(": give a count from 0 to {}", most)));
  }
  if (!count && most > 1 && words.ends_with('s')) {
    throw InputError(text::quote(phrase) + " needs a count, as in '2 " + term.word + "'");
  }
  return {term.meaning, static_cast<int>(count.value_or(1))};
}

std::string contents_text(const State& state, Space space) {
  std::vector<std::string> phrases;
  const auto add = [&](int count, std::string_view one, std::string_view many) {
    if (count > 0) phrases.push_back(fmt::format("{} {}", count, count == 1 ? one : many));
  };
  for (const Piece piece : all_pieces) {
    add(state.count(piece, space), piece_words[piece].one, piece_words[piece].many);
  }
  if (all_spaces.has(space)) {
    if (state.levels[space] != 0) phrases.push_back(text::slug(title(state.level(space)), ' '));
    add(state.propaganda[space], "propaganda", "propaganda");
    add(state.raids[space], "raid", "raids");
    add(cities.has(space) ? state.squadrons[space] : 0, "blockade", "blockades");
    add(cities.has(space) ? 0 : state.squadrons[space], "squadron", "squadrons");
    for (const Leader leader : state.leaders_in(space)) phrases.emplace_back(name(leader));
  }
  std::string contents = text::join(phrases);
  std::ranges::replace(contents, '-', ' ');
  return contents;
}

}  // namespace coinsim::liberty
