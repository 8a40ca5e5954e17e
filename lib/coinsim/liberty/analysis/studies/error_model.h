// Internal. What games have shown of the evaluator's error about changes to a position.
#pragma once

#include "coinsim/chance/stream.h"
#include "coinsim/liberty/analysis/studies/changes.h"
#include "coinsim/liberty/players/search/luck.h"

namespace coinsim::liberty {

// Bayesian linear regression of that error on the amounts of a change, by recursive least squares.
class ErrorModel {
 public:
  // With a stream, the first guess and each error are jittered by as much as they are in doubt. The
  // result is then one plausible model, and not the likeliest.
  explicit ErrorModel(const std::vector<Change>& singles, chance::Stream* jitter = nullptr);

  void learn(const Change& change, Chances error, double doubt);
  // To add to the evaluator's chances.
  Chances of(const Change& change) const;

 private:
  std::vector<std::pair<std::size_t, double>> inputs_of(const Change& change) const;
  void add_jitter(Chances& chances, double size);

  chance::Stream* jitter_;
  std::map<std::string, std::size_t> places_;  // place 0 is the error with no change
  std::vector<Chances> slopes_;
  std::vector<std::vector<double>> covariance_;
};

}  // namespace coinsim::liberty
