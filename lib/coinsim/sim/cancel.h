// Internal. Giving up work whose answer is no longer wanted, without a signal.
#pragma once

#include <functional>
#include <stdexcept>

namespace coinsim::sim {

struct Cancelled : std::runtime_error {
  Cancelled() : runtime_error("cancelled") {}
};

// It may be asked on any thread.
using IsCancelled = std::function<bool()>;

// While one lives, its token can cancel this thread's work, and that of the Blocks which it runs.
class CancelScope {
 public:
  explicit CancelScope(const IsCancelled* token);
  CancelScope(const CancelScope&) = delete;
  CancelScope& operator=(const CancelScope&) = delete;
  ~CancelScope();

  // Null outside any.
  static const IsCancelled* current();

 private:
  const IsCancelled* outer_;
};

// Long work calls this between its steps.
void throw_if_cancelled();

}  // namespace coinsim::sim
