#include "coinsim/sim/interrupt.h"

#include <pthread.h>

#include <atomic>
#include <csignal>
#include <mutex>

namespace coinsim::sim {
namespace {

std::atomic<bool> interrupt_seen = false;

std::mutex scopes_mutex;
int open_scopes = 0;
int catching_scopes = 0;
struct sigaction outside_scopes {};

// So that a forked child does not inherit it locked.
[[maybe_unused]] const int scopes_at_fork = ::pthread_atfork(
    [] { scopes_mutex.lock(); }, [] { scopes_mutex.unlock(); }, [] { scopes_mutex.unlock(); });

void arm_interrupt() {
  if (outside_scopes.sa_handler == SIG_IGN || interrupt_seen) return;
  struct sigaction action {};
  action.sa_handler = [](int) { interrupt_seen = true; };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  ::sigaction(SIGINT, &action, nullptr);
}

}  // namespace

InterruptScope::InterruptScope(bool catches) : catches_(catches) {
  const std::lock_guard lock(scopes_mutex);
  ++open_scopes;
  if (!catches_ || catching_scopes++ > 0) return;
  ::sigaction(SIGINT, nullptr, &outside_scopes);
  arm_interrupt();
}

InterruptScope::~InterruptScope() {
  const std::lock_guard lock(scopes_mutex);
  if (catches_ && --catching_scopes == 0) ::sigaction(SIGINT, &outside_scopes, nullptr);
  if (--open_scopes == 0) interrupt_seen = false;
}

bool interrupted() { return interrupt_seen; }

void forget_interrupt() {
  const std::lock_guard lock(scopes_mutex);
  interrupt_seen = false;
  if (catching_scopes > 0) arm_interrupt();
}

}  // namespace coinsim::sim
