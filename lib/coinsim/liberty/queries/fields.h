// Internal. Fields that several of this game's queries share.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "coinsim/io/output.h"
#include "coinsim/liberty/names.h"
#include "coinsim/liberty/position.h"
#include "coinsim/query/field.h"

namespace coinsim::liberty {

// The words of a choice among these enumerators.
template <class Enum, class Bits>
std::vector<query::Word> words_for(EnumSet<Enum, Bits> choices) {
  std::vector<query::Word> words;
  for (const Enum choice : choices) words.emplace_back(name(choice), choice);
  return words;
}

// Their names with spaces between, as a list is typed.
template <class Members>
std::string spaced_names(const Members& members) {
  std::string list;
  for (const auto member : members) list.append(list.empty() ? "" : " ").append(name(member));
  return list;
}

// A position that a query may do without, and that is cheap to copy into every row.
using SharedPosition = std::shared_ptr<const State>;

inline SharedPosition share_position(const std::string& scenario_or_path) {
  auto position = std::make_shared<const State>(load_position(scenario_or_path));
  // --save-position may replace the position that it started from, but never a record.
  if (!scenario_or_path.ends_with(".game")) io::allow_update(scenario_or_path);
  return position;
}

}  // namespace coinsim::liberty
