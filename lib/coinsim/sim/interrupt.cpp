#include "coinsim/sim/interrupt.h"

#include <atomic>
#include <csignal>
#include <mutex>

#include "coinsim/base/os.h"

namespace coinsim::sim {
namespace {

std::atomic<bool> interrupt_seen = false;

std::mutex scopes_mutex;
int open_scopes = 0;
int catching_scopes = 0;
std::optional<os::SignalHandler> catcher;

// So that a forked child does not inherit it locked.
[[maybe_unused]] const bool scopes_at_fork = os::at_fork(
    [] { scopes_mutex.lock(); }, [] { scopes_mutex.unlock(); }, [] { scopes_mutex.unlock(); });

void catch_interrupt(int signal) {
  if (!interrupt_seen.exchange(true)) return;
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

InterruptScope::InterruptScope(bool catches) : catches_(catches) {
  const std::lock_guard lock(scopes_mutex);
  ++open_scopes;
  if (catches_ && catching_scopes++ == 0) catcher.emplace(SIGINT, catch_interrupt);
}

InterruptScope::~InterruptScope() {
  const std::lock_guard lock(scopes_mutex);
  if (catches_ && --catching_scopes == 0) catcher.reset();
  if (--open_scopes == 0) interrupt_seen = false;
}

bool interrupted() { return interrupt_seen; }

}  // namespace coinsim::sim
