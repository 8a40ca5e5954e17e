#include "coinsim/sim/cancel.h"

#include <utility>

namespace coinsim::sim {
namespace {

thread_local const std::stop_token* thread_token = nullptr;

}  // namespace

CancelScope::CancelScope(const std::stop_token* token)
    : outer_(std::exchange(thread_token, token)) {}

CancelScope::~CancelScope() { thread_token = outer_; }

const std::stop_token* CancelScope::current() { return thread_token; }

void throw_if_cancelled() {
  if (thread_token != nullptr && thread_token->stop_requested()) throw Cancelled();
}

}  // namespace coinsim::sim
