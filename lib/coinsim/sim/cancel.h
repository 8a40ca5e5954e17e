// Internal. Giving up work whose answer is no longer wanted, without a signal.
#pragma once

#include <stdexcept>
#include <stop_token>

namespace coinsim::sim {

struct Cancelled : std::runtime_error {
  Cancelled() : runtime_error("cancelled") {}
};

// While one lives, its token can cancel this thread's work, and that of the Blocks which it runs.
class CancelScope {
 public:
  explicit CancelScope(const std::stop_token* token);
  CancelScope(const CancelScope&) = delete;
  CancelScope& operator=(const CancelScope&) = delete;
  ~CancelScope();

  // Null outside any.
  static const std::stop_token* current();

 private:
  const std::stop_token* outer_;
};

// Long work calls this between its steps.
void throw_if_cancelled();

}  // namespace coinsim::sim
