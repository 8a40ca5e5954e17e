#include "coinsim/dialogue/abbreviations.h"

namespace coinsim::dialogue {
namespace {

std::string_view without_faction(std::string_view step) { return step.substr(step.find(':') + 1); }

std::string only_meaning(const std::string& typed, const Typed& found) {
  if (found.size() > 1) {
    throw InputError(fmt::format("{} could be {}", text::quote(typed), text::either(found)));
  }
  return found.empty() ? typed : found.front();
}

// Earlier words count for more, and a number for more the nearer it is.
double likeness(const Typed& typed, const Typed& words) {
  double score = -0.01 * static_cast<double>(words.size());
  double weight = 1;
  for (std::size_t at = 0; at < typed.size(); ++at, weight *= 0.8) {
    const auto wanted = text::to_integer(typed[at]);
    const auto found = at < words.size() ? text::to_integer(words[at]) : std::nullopt;
    if (wanted && found) {
      score += weight / (1 + std::abs(static_cast<double>(*wanted) - static_cast<double>(*found)));
    } else if (std::ranges::count(words, typed[at]) > 0) {
      score += weight;
    }
  }
  return score;
}

}  // namespace

Typed Vocabulary::typed_words(std::string_view text) const {
  Typed words;
  for (const std::string_view word : text::words_of(text, " \t,:")) {
    const std::string slug = text::slug(word, '-');
    words.push_back(slug.empty() || text::to_number(word) ? std::string(word) : slug);
    for (std::size_t count = 1; count <= std::min<std::size_t>(3, words.size()); ++count) {
      const std::string last = text::join(std::span(words).last(count), "-");
      const std::string space = space_word(last);
      if (space.empty() || space == last) continue;
      words.resize(words.size() - count);
      words.push_back(space);
      break;
    }
  }
  return words;
}

std::string Vocabulary::plural(const std::string& word) const {
  const std::string many =
      word.ends_with('y') ? word.substr(0, word.size() - 1) + "ies" : word + 's';
  return std::ranges::count(plurals, many) > 0 ? many : word;
}

Typed Vocabulary::meanings(const std::string& typed, const Lexicon& words) const {
  return words.contains(plural(typed)) ? Typed{plural(typed)}
                                       : text::meanings(typed, Typed(words.begin(), words.end()));
}

Typed Vocabulary::with_names_joined(const Typed& words) const {
  Lexicon known = first;
  known.insert(others.begin(), others.end());
  Typed joined;
  for (const std::string& word : words) {
    const std::string both = joined.empty() ? "" : plural(joined.back() + '-' + word);
    const auto next = known.lower_bound(both);
    if (!both.empty() && next != known.end() && next->starts_with(both)) {
      joined.back() = both;
    } else {
      joined.push_back(word);
    }
  }
  return joined;
}

Phrases::Phrases(const Vocabulary& vocabulary, const std::vector<std::string>& lines)
    : vocabulary_(vocabulary) {
  for (const std::string& line : lines) {
    Typed& words = open_.emplace_back(Reading{open_.size()}).words;
    for (const std::string_view word : text::words_of(without_faction(line), " ,")) {
      words.push_back(vocabulary.plural(std::string(word)));
    }
  }
}

// The very next words, or all that are to come.
Lexicon Phrases::words(bool next_only) const {
  Lexicon found;
  for (const Reading& reading : open_) {
    const std::size_t end = next_only ? reading.read + 1 : reading.words.size();
    for (std::size_t at = reading.read; at < std::min(end, reading.words.size()); ++at) {
      found.insert(reading.words[at]);
    }
  }
  return found;
}

Typed Phrases::meanings_of(const std::string& typed, bool first) const {
  if (text::to_integer(typed)) return {typed};
  const Lexicon& all = first ? vocabulary_.first : vocabulary_.others;
  if (all.contains(vocabulary_.plural(typed))) return {vocabulary_.plural(typed)};
  Typed found = vocabulary_.meanings(typed, words(true));
  if (found.empty()) found = vocabulary_.meanings(typed, words(false));
  return found.empty() ? vocabulary_.meanings(typed, all) : found;
}

// A word may skip others, but only if no move has it next.
void Phrases::read(const Typed& any_of) {
  const auto has_it_next = [&](const Reading& reading) {
    return reading.read < reading.words.size() &&
           std::ranges::count(any_of, reading.words[reading.read]) > 0;
  };
  if (std::ranges::any_of(open_, has_it_next)) std::erase_if(open_, std::not_fn(has_it_next));
  std::erase_if(open_, [&](Reading& reading) {
    const Typed& words = reading.words;
    const auto found =
        std::find_first_of(words.begin() + reading.read, words.end(), any_of.begin(), any_of.end());
    reading.read = found - words.begin() + 1;
    return found == words.end();
  });
}

void Phrases::read_all(const Typed& typed) {
  for (bool first = true; const std::string& word : vocabulary_.with_names_joined(typed)) {
    read(meanings_of(word, std::exchange(first, false)));
  }
}

std::string Phrases::spelled_out(std::string_view step, const Typed& factions) && {
  std::string text;
  if (const std::size_t colon = step.find(':'); colon != std::string_view::npos) {
    for (const std::string& who : vocabulary_.typed_words(step.substr(0, colon))) {
      text += only_meaning(who, text::meanings(who, factions)) + ' ';
    }
    text += ':';
  }
  bool first = true;
  for (const std::string& typed :
       vocabulary_.with_names_joined(vocabulary_.typed_words(without_faction(step)))) {
    const auto word = only_meaning(typed, meanings_of(typed, std::exchange(first, false)));
    read({word});
    text += ' ' + word;
  }
  return text;
}

std::vector<std::size_t> Phrases::having(const Typed& words) && {
  read_all(words);
  std::vector<std::size_t> places(open_.size());
  std::ranges::transform(open_, places.begin(), &Reading::place);
  return places;
}

std::vector<std::size_t> Phrases::nearest(std::string_view step) const {
  constexpr std::size_t few = 3;
  const Lexicon legal = words(false);
  Typed typed = vocabulary_.with_names_joined(vocabulary_.typed_words(without_faction(step)));
  for (std::size_t at = 0; at < typed.size(); ++at) {
    const Typed found = meanings_of(typed[at], at == 0);
    typed[at] =
        found.empty() ? text::closest(typed[at], Typed(legal.begin(), legal.end())) : found[0];
  }
  std::vector<std::pair<double, std::size_t>> scored;
  for (const Reading& reading : open_) {
    const double score = likeness(typed, reading.words);
    if (score > 0) scored.emplace_back(-score, reading.place);
  }
  std::ranges::sort(scored);
  std::vector<std::size_t> places;
  for (const auto& [score, place] : scored) {
    if (places.size() < few) places.push_back(place);
  }
  return places;
}

Typed Phrases::completions(std::string_view step, std::span<const std::string> others) && {
  Typed typed = vocabulary_.typed_words(without_faction(step));
  std::string start;
  if (!typed.empty() && step.find_last_of(" ,:") != step.size() - 1) {
    start = typed.back();
    typed.pop_back();
  }
  read_all(typed);
  Lexicon next = words(true);
  if (typed.empty()) next.insert(others.begin(), others.end());
  for (const Lexicon& lexicon : {next, typed.empty() ? vocabulary_.first : vocabulary_.others}) {
    Typed found;
    std::ranges::copy_if(lexicon, std::back_inserter(found),
                         [&](const std::string& word) { return word.starts_with(start); });
    if (!found.empty() || start.empty()) return found;
  }
  return {};
}

}  // namespace coinsim::dialogue
