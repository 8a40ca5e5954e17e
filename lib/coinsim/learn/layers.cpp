#include "coinsim/learn/layers.h"

#include <fmt/format.h>

#include <algorithm>

#include "coinsim/error.h"

namespace coinsim::learn {

Layers::Layers(const Shape& of)
    : shape(of), trunk(part_width), head(trunk_width + 1), output(head_width + 1) {
  if (const auto most = std::max(of.part_inputs, of.whole_inputs); most > Shape::most_inputs) {
    throw InputError(
        fmt::format("a layer has at most {} inputs, not {}", Shape::most_inputs, most));
  }
  part.resize(of.part_inputs + 1);
  whole.resize(of.whole_inputs + 1);
}

}  // namespace coinsim::learn
