#include "coinsim/learn/weights.h"

#include <utility>

#include "coinsim/error.h"
#include "coinsim/learn/file.h"

namespace coinsim::learn {
namespace {

constexpr FileKind weights_file{"coinsim weights\n", "coinsim's weights"};

}  // namespace

std::string weights_bytes(const Networks& networks, std::string_view label) {
  FileWriter file(weights_file, networks.front().shape(), label);
  file.put_each(networks, [&](const Network& network) { file.put(network.layers()); });
  return std::move(file).finish();
}

Weights parse_weights(std::string_view bytes, const Shape& shape, std::string_view source) {
  FileReader file(weights_file, shape, bytes, source);
  const std::vector<Layers> all = file.take_each([&] { return file.take_layers(); });
  file.expect_end();
  try {
    return {Networks(all.begin(), all.end()), file.label()};
  } catch (const InputError& error) {
    file.refuse(error.what());
  }
}

}  // namespace coinsim::learn
