#include "coinsim/liberty/analysis/studies/error_model.h"

namespace coinsim::liberty {

ErrorModel::ErrorModel(const std::vector<Change>& singles, chance::Stream* jitter)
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

void ErrorModel::learn(const Change& change, Chances error, double doubt) {
  add_jitter(error, doubt);
  error.add(of(change), -1);
  const auto inputs = inputs_of(change);
  std::vector<double> gains(slopes_.size());
  for (const auto& [place, amount] : inputs) {
    for (std::size_t at = 0; at < gains.size(); ++at) gains[at] += covariance_[place][at] * amount;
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

Chances ErrorModel::of(const Change& change) const {
  Chances sum;
  for (const auto& [place, amount] : inputs_of(change)) sum.add(slopes_[place], amount);
  return sum;
}

std::vector<std::pair<std::size_t, double>> ErrorModel::inputs_of(const Change& change) const {
  constexpr double error_unchanged = 0.2;
  std::vector<std::pair<std::size_t, double>> inputs{{0, error_unchanged}};
  for (const auto& [thing, amount] : change.amounts) inputs.emplace_back(places_.at(thing), amount);
  return inputs;
}

void ErrorModel::add_jitter(Chances& chances, double size) {
  if (jitter_ == nullptr) return;
  for (double& chance : chances.values) chance += jitter_->below(2) == 0 ? size : -size;
}

}  // namespace coinsim::liberty
