// Internal. Ctrl-C as a request to stop early, and keep what is known.
#pragma once

namespace coinsim::sim {

// While one that catches lives, the first Ctrl-C makes `interrupted()` true, and a second ends the
// program. If the program was started with Ctrl-C ignored, it stays ignored. Scopes nest, and a
// Ctrl-C is forgotten when the outermost ends.
class InterruptScope {
 public:
  // One that does not catch only keeps the news of a Ctrl-C that a scope within it caught.
  explicit InterruptScope(bool catches = true);
  InterruptScope(const InterruptScope&) = delete;
  InterruptScope& operator=(const InterruptScope&) = delete;
  ~InterruptScope();

 private:
  bool catches_;
};

// Long work asks this between its steps. It is safe on any thread.
bool interrupted();

}  // namespace coinsim::sim
