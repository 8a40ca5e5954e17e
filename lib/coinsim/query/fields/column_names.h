// Internal. Which input a case file's column means, by the names that people use.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "coinsim/query/fields/query.h"

namespace coinsim::query {

// The words of a name may come in any order, singular or plural: "Active Militia" is
// militia_active, and "British Resources" is resources.british.
class ColumnNames {
 public:
  explicit ColumnNames(const Query& query);

  // The field or setting. Empty if there is none, or more than one.
  std::string meant_by(std::string_view header) const;

 private:
  std::map<std::string, std::string> by_words_;
};

}  // namespace coinsim::query
