// Internal. The link of a list that shares its earlier nodes with its copies.
#pragma once

#include <memory>
#include <utility>

namespace coinsim {

// For a member of `Node` named `previous`. It frees the list in a loop, where a plain shared_ptr
// would recurse, and overflow the stack on a long one.
template <class Node>
struct Previous : std::shared_ptr<const Node> {
  using Pointer = std::shared_ptr<const Node>;

  Previous() = default;
  Previous(Pointer node) : Pointer(std::move(node)) {}
  Previous(const Previous&) = default;
  Previous(Previous&&) noexcept = default;
  Previous& operator=(const Previous&) = default;
  Previous& operator=(Previous&&) noexcept = default;
  ~Previous() {
    while (this->use_count() == 1) Pointer::operator=(Pointer(this->get()->previous));
  }
};

}  // namespace coinsim
