// Internal. Parts of the sentences that say what an option does.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "coinsim/chance/estimate.h"
#include "coinsim/text/words.h"

namespace coinsim::analysis {

using Clauses = std::vector<std::string>;

// "raises Support by 2"
std::string moves_by(std::string_view what, int change);

// "+2.1 (+0.9 to +3.3)"
std::string lead_text(const chance::Estimate& lead);

// What an option gains besides the score. The weights only order the clauses.
class Gains {
 public:
  void add(double weight, std::string clause) { found_.emplace_back(weight, std::move(clause)); }

  // Unless the gain is 0 or less. `words` have a place for it, and one for a plural's s.
  void add(double weight_of_each, const char* words, int gain);

  // `words` have a place for the spaces. A space is told of once.
  void add_spaces(double weight_of_each, const std::string& words, auto spaces) {
    Clauses titles;
    for (const auto space : spaces) titles.push_back(title(space));
    add_places(weight_of_each, words, titles);
  }

  // The weightiest first.
  Clauses clauses() const;

 private:
  void add_places(double weight_of_each, const std::string& words, Clauses places);

  std::vector<std::pair<double, std::string>> found_;
  Clauses told_;
};

}  // namespace coinsim::analysis
