#include "coinsim/liberty/dialogue/abbreviations.h"

#include <fmt/format.h>

#include <set>

#include "coinsim/error.h"
#include "coinsim/text/numbers.h"
#include "coinsim/text/words.h"

namespace coinsim::liberty {
namespace {

using Lexicon = std::set<std::string>;

// A legal move, and its words less the faction.
struct Phrase {
  Move move;
  Typed words;
};

std::string_view without_faction(std::string_view step) { return step.substr(step.find(':') + 1); }

bool is_number(std::string_view word) { return text::to_integer(word).has_value(); }

// So that "1 tory" and "2 tories" have one word.
std::string plural(const std::string& word) {
  static const Typed pieces = all_piece_words();
  const std::string many =
      word.ends_with('y') ? word.substr(0, word.size() - 1) + "ies" : word + 's';
  return std::ranges::count(pieces, many) > 0 ? many : word;
}

std::vector<Phrase> legal_phrases(const GameHistory& history) {
  std::vector<Phrase> phrases;
  for (const Move& move : legal_moves(history)) {
    const std::string line = move.text();
    Typed& words = phrases.emplace_back(Phrase{move}).words;
    for (const std::string_view word : text::words_of(without_faction(line), " ,")) {
      words.push_back(plural(std::string(word)));
    }
  }
  return phrases;
}

Lexicon all_words(bool first) {
  Typed words = first ? step_words() : all_piece_words();
  if (first) return {words.begin(), words.end()};
  Lexicon all{"from", "to", "alone", "first", "squadron", "resources", "none", "yes", "no"};
  all.insert(words.begin(), words.end());
  for (const Space space : all_spaces | Space::available) all.emplace(name(space));
  for (const Faction faction : all_factions) all.emplace(name(faction));
  return all;
}

Typed meanings(const std::string& typed, const Lexicon& words) {
  return words.contains(plural(typed)) ? Typed{plural(typed)}
                                       : text::meanings(typed, Typed(words.begin(), words.end()));
}

// "new york" is one word, and so is "new yo".
Typed with_names_joined(const Typed& words) {
  Lexicon known = all_words(true);
  known.merge(all_words(false));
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

// The legal moves that agree with a step so far, as it is read word by word.
class Candidates {
 public:
  explicit Candidates(const GameHistory& history) {
    for (Phrase& phrase : legal_phrases(history)) open_.push_back({std::move(phrase)});
  }

  // The very next words, or all that are to come.
  Lexicon words(bool next_only) const {
    Lexicon found;
    for (const auto& [phrase, read] : open_) {
      const std::size_t end = next_only ? read + 1 : phrase.words.size();
      for (std::size_t at = read; at < std::min(end, phrase.words.size()); ++at) {
        found.insert(phrase.words[at]);
      }
    }
    return found;
  }
  Typed meanings_of(const std::string& typed, bool first) const {
    if (is_number(typed)) return {typed};
    const Lexicon all = all_words(first);
    if (all.contains(plural(typed))) return {plural(typed)};
    Typed found = meanings(typed, words(true));
    if (found.empty()) found = meanings(typed, words(false));
    return found.empty() ? meanings(typed, all) : found;
  }
  // A word may skip others, but only if no move has it next.
  void read(const Typed& any_of) {
    const auto has_it_next = [&](const Reading& reading) {
      const Typed& words = reading.phrase.words;
      return reading.read < words.size() && std::ranges::count(any_of, words[reading.read]) > 0;
    };
    if (std::ranges::any_of(open_, has_it_next)) std::erase_if(open_, std::not_fn(has_it_next));
    std::erase_if(open_, [&](Reading& reading) {
      const Typed& words = reading.phrase.words;
      const auto found = std::find_first_of(words.begin() + reading.read, words.end(),
                                            any_of.begin(), any_of.end());
      reading.read = found - words.begin() + 1;
      return found == words.end();
    });
  }
  std::vector<Move> moves() const {
    std::vector<Move> moves;
    moves.reserve(open_.size());
    for (const Reading& reading : open_) moves.push_back(reading.phrase.move);
    return moves;
  }

 private:
  struct Reading {
    Phrase phrase;
    std::size_t read = 0;
  };
  std::vector<Reading> open_;
};

Candidates candidates_after(const GameHistory& history, const Typed& words) {
  Candidates candidates(history);
  for (bool first = true; const std::string& word : with_names_joined(words)) {
    candidates.read(candidates.meanings_of(word, std::exchange(first, false)));
  }
  return candidates;
}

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

Typed typed_words(std::string_view text) {
  Typed words;
  for (const std::string_view word : text::words_of(text, " \t,:")) {
    const std::string slug = text::slug(word, '-');
    words.push_back(slug.empty() || text::to_number(word) ? std::string(word) : slug);
    // A space's name on the board becomes its one word.
    for (std::size_t count = 1; count <= std::min<std::size_t>(3, words.size()); ++count) {
      const std::string last = text::join(std::span(words).last(count), "-");
      const auto space = named<Space>(last);
      if (!space || name(*space) == last) continue;
      words.resize(words.size() - count);
      words.emplace_back(name(*space));
      break;
    }
  }
  return words;
}

std::string spelled_out(const GameHistory& history, std::string_view step) {
  std::string text;
  if (const std::size_t colon = step.find(':'); colon != std::string_view::npos) {
    const Typed factions = names_of(all_factions);
    for (const std::string& who : typed_words(step.substr(0, colon))) {
      text += only_meaning(who, meanings(who, {factions.begin(), factions.end()})) + ' ';
    }
    text += ':';
  }
  Candidates candidates(history);
  bool first = true;
  for (const std::string& typed : with_names_joined(typed_words(without_faction(step)))) {
    const auto word =
        only_meaning(typed, candidates.meanings_of(typed, std::exchange(first, false)));
    candidates.read({word});
    text += ' ' + word;
  }
  return text;
}

std::vector<Move> moves_with(const GameHistory& history, const Typed& words) {
  const auto faction = history.pending().faction();
  const bool names_faction = faction && !words.empty() && words.front() == name(*faction);
  return candidates_after(history, {words.begin() + int{names_faction}, words.end()}).moves();
}

std::vector<Move> nearest_moves(const GameHistory& history, std::string_view step) {
  constexpr std::size_t few = 3;
  const Candidates all(history);
  const Lexicon legal = all.words(false);
  Typed typed = with_names_joined(typed_words(without_faction(step)));
  for (std::size_t at = 0; at < typed.size(); ++at) {
    const Typed found = all.meanings_of(typed[at], at == 0);
    typed[at] =
        found.empty() ? text::closest(typed[at], Typed(legal.begin(), legal.end())) : found[0];
  }
  std::vector<std::pair<double, Move>> scored;
  for (const auto& [move, words] : legal_phrases(history)) {
    if (const double score = likeness(typed, words); score > 0) scored.emplace_back(score, move);
  }
  std::ranges::stable_sort(scored, std::greater{}, [](const auto& one) { return one.first; });
  std::vector<Move> nearest;
  for (const auto& [score, move] : scored) {
    if (nearest.size() < few) nearest.push_back(move);
  }
  return nearest;
}

Typed completions(const GameHistory& history, std::string_view step,
                  std::span<const std::string> others) {
  Typed words = typed_words(without_faction(step));
  std::string start;
  if (!words.empty() && step.find_last_of(" ,:") != step.size() - 1) {
    start = words.back();
    words.pop_back();
  }
  Lexicon next = candidates_after(history, words).words(true);
  if (words.empty()) next.insert(others.begin(), others.end());
  for (const Lexicon& lexicon : {next, all_words(words.empty())}) {
    Typed found;
    std::ranges::copy_if(lexicon, std::back_inserter(found),
                         [&](const std::string& word) { return word.starts_with(start); });
    if (!found.empty() || start.empty()) return found;
  }
  return {};
}

}  // namespace coinsim::liberty
