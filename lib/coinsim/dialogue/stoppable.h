// Internal. Work at the prompt that Ctrl-C may stop.
#pragma once

#include <atomic>
#include <csignal>
#include <functional>

#include "coinsim/base/os.h"
#include "coinsim/sim/cancel.h"

namespace coinsim::dialogue {

// Returns false if Ctrl-C stopped the work. Unlike a sim::InterruptScope, this hurries no search,
// so no built-in player makes a move that it would not otherwise have made.
inline bool finishes(const std::function<void()>& work) try {
  static std::atomic<bool> pressed;
  pressed = false;
  const os::SignalHandler ctrl_c(SIGINT, [](int) { pressed = true; });
  const sim::IsCancelled is_pressed = [] { return pressed.load(); };
  const sim::CancelScope scope(&is_pressed);
  work();
  return true;
} catch (const sim::Cancelled&) {
  return false;
}

}  // namespace coinsim::dialogue
