#include "coinsim/sim/cancel.h"

#include <utility>

namespace coinsim::sim {
namespace {

thread_local const IsCancelled* thread_token = nullptr;

}  // namespace

CancelScope::CancelScope(const IsCancelled* token) : outer_(std::exchange(thread_token, token)) {}

CancelScope::~CancelScope() { thread_token = outer_; }

const IsCancelled* CancelScope::current() { return thread_token; }

void throw_if_cancelled() {
  if (thread_token != nullptr && (*thread_token)()) throw Cancelled();
}

}  // namespace coinsim::sim
