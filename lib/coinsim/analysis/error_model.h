// Internal. What games have shown of the evaluator's error about changes to a position.
#pragma once

#include "coinsim/analysis/changes.h"
#include "coinsim/analysis/volume.h"
#include "coinsim/search/outlook.h"

namespace coinsim::analysis {

// Bayesian linear regression of that error on the amounts of a change, by recursive least squares.
template <class V>
class ErrorModel {
 public:
  // With a stream, the first guess and each error are jittered by as much as they are in doubt. The
  // result is then one plausible model, and not the likeliest.
  explicit ErrorModel(const std::vector<Change>& singles, chance::Stream* jitter = nullptr)
      : jitter_(jitter) {
    for (const Change& single : singles) {
      for (const auto& [thing, amount] : single.amounts) places_.emplace(thing, places_.size() + 1);
    }
    slopes_.resize(places_.size() + 1);
    for (std::size_t at = 0; at < slopes_.size(); ++at) {
      add_jitter(slopes_[at], 1);
      covariance_.emplace_back(slopes_.size())[at] = 1;
    }
  }

  void learn(const Change& change, Chances<V> error, double doubt) {
    add_jitter(error, doubt);
    error.add(of(change), -1);
    const auto inputs = inputs_of(change);
    std::vector<double> gains(slopes_.size());
    for (const auto& [place, amount] : inputs) {
      for (std::size_t at = 0; at < gains.size(); ++at) {
        gains[at] += covariance_[place][at] * amount;
      }
    }
    double variance = doubt * doubt;
    for (const auto& [place, amount] : inputs) variance += gains[place] * amount;
    for (std::size_t row = 0; row < gains.size(); ++row) {
      slopes_[row].add(error, gains[row] / variance);
      for (std::size_t at = 0; at < gains.size(); ++at) {
        covariance_[row][at] -= gains[row] * gains[at] / variance;
      }
    }
  }

  // To add to the evaluator's chances.
  Chances<V> of(const Change& change) const {
    Chances<V> sum;
    for (const auto& [place, amount] : inputs_of(change)) sum.add(slopes_[place], amount);
    return sum;
  }

 private:
  std::vector<std::pair<std::size_t, double>> inputs_of(const Change& change) const {
    constexpr double error_unchanged = 0.2;
    std::vector<std::pair<std::size_t, double>> inputs{{0, error_unchanged}};
    for (const auto& [thing, amount] : change.amounts) {
      inputs.emplace_back(places_.at(thing), amount);
    }
    return inputs;
  }

  void add_jitter(Chances<V>& chances, double size) {
    if (jitter_ == nullptr) return;
    for (double& chance : chances) chance += jitter_->below(2) == 0 ? size : -size;
  }

  chance::Stream* jitter_;
  std::map<std::string, std::size_t> places_;  // place 0 is the error with no change
  std::vector<Chances<V>> slopes_;
  std::vector<std::vector<double>> covariance_;
};

}  // namespace coinsim::analysis
