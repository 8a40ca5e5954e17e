#include "coinsim/query/fields/column_names.h"

#include <algorithm>
#include <vector>

#include "coinsim/text/words.h"

namespace coinsim::query {
namespace {

std::string singular(std::string word) {
  if (word.ends_with("ies")) return word.replace(word.size() - 3, 3, "y");
  if (word.ends_with('s')) word.pop_back();
  return word;
}

std::string sorted_words(std::string_view name) {
  std::string spaced;
  char before = ' ';
  for (const char c : name) {
    if (before >= 'a' && before <= 'z' && c >= 'A' && c <= 'Z') spaced += ' ';
    spaced += before = c;
  }
  const auto plain = text::slug(spaced, ' ');
  std::vector<std::string> words;
  for (const auto word : text::words_of(plain, " .,:/()[]#?'")) {
    const bool filler = word == "of" || word == "in" || word == "the" || word == "number" ||
                        word == "count" || word == "spaces" || word == "s";
    if (!filler) words.push_back(singular(std::string(word)));
  }
  std::ranges::sort(words);
  return text::join(words, " ");
}

}  // namespace

ColumnNames::ColumnNames(const Query& query) {
  const auto add = [&](const std::string& name) {
    const auto [entry, is_new] = by_words_.try_emplace(sorted_words(name), name);
    if (!is_new && entry->second != name) entry->second.clear();
  };
  for (const auto& field : query.fields) {
    // "Trial" or "Game number" labels a row, and is no count of trials.
    const bool is_view = std::ranges::count(query.views, field.name, &View::field) > 0;
    if (field.name != query.trials_field && !is_view) add(field.name);
  }
  std::ranges::for_each(query.plain_settings, add);
  if (query.setting_names) std::ranges::for_each(query.setting_names(), add);
}

std::string ColumnNames::meant_by(std::string_view header) const {
  constexpr std::size_t longest_name = 100;
  if (header.size() > longest_name) return {};
  const auto found = by_words_.find(sorted_words(header));
  return found == by_words_.end() ? "" : found->second;
}

}  // namespace coinsim::query
