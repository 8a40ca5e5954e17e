#include "coinsim/io/input.h"
#include "coinsim/learn/weights.h"
#include "coinsim/liberty/players/search/judge.h"

namespace coinsim::liberty {
namespace {

constexpr std::string_view built_in_weights =
#include "weights/liberty.weights.inc"
    ;

}  // namespace

Evaluator Evaluator::load(const std::string& path) {
  return Evaluator(std::make_shared<const learn::Weights>(learn::parse_weights(
      io::read_bytes(path, learn::largest_weights_file), network_shape(), path)));
}

const learn::Weights& Evaluator::weights() const {
  if (weights_) return *weights_;
  static const learn::Weights built_in =
      learn::parse_weights(built_in_weights, network_shape(), "the built-in weights");
  return built_in;
}

const std::string& Evaluator::label() const { return weights().label; }

}  // namespace coinsim::liberty
