// Internal. Reading a command's flags. They throw InputError for any that is wrong.
#pragma once

#include <string>
#include <vector>

#include "coinsim/query/fields/request.h"

namespace coinsim::cli {

// Adds to `request`, in place of any argument of the same name that it has.
void read_flags(const query::Query& query, const std::vector<std::string>& words,
                query::Request& request);

// Returns the files.
std::vector<std::string> read_merge_flags(const std::vector<std::string>& words,
                                          query::Request& request);

// Takes the study's path out of the words of `sweep`.
std::string take_study(std::vector<std::string>& words);

}  // namespace coinsim::cli
