#include "coinsim/analysis/changes.h"

#include <fmt/format.h>

#include <algorithm>

#include "coinsim/error.h"
#include "coinsim/text/format.h"
#include "coinsim/text/words.h"

namespace coinsim::analysis {

Change Change::with(const Change& other) const {
  Change both{settings, size + other.size, amounts};
  both.settings.insert(other.settings.begin(), other.settings.end());
  both.amounts.insert(other.amounts.begin(), other.amounts.end());
  return both;
}

void SingleChanges::add(const KindOfChange& kind, const std::string& key, int now, int least,
                        int most) {
  if (kind.only_if_named && allowed_.empty()) return;
  for (int value = std::max(least, now - kind.reach); value <= std::min(most, now + kind.reach);
       ++value) {
    if (value != now) {
      add(kind.name, {{{key, value}},
                      1 + kind.size_of_step * std::abs(value - now),
                      {{key, kind.error_of_step * (value - now)}}});
    }
  }
}

void SingleChanges::add(std::string_view kind, const Change& change) {
  const std::string key = text::slug(change.settings.begin()->first) + '.';
  bool is_allowed = allowed_.empty();
  for (std::size_t at = 0; at < allowed_.size(); ++at) {
    const std::string word = text::slug(allowed_[at]);
    if (word == kind || (word.find('.') != std::string::npos && key.starts_with(word + '.'))) {
      fitted_[at] = is_allowed = true;
    }
  }
  if (is_allowed) changes_.push_back(change);
}

const std::vector<Change>& SingleChanges::all(std::string_view kinds) const {
  const auto unfit = std::ranges::find(fitted_, false);
  if (unfit == fitted_.end()) return changes_;
  throw InputError(fmt::format("vary: {} is nothing that can change; use {}",
                               text::quote(allowed_[unfit - fitted_.begin()]), kinds));
}

}  // namespace coinsim::analysis
