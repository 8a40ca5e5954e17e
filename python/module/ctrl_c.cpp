// While any watch lives, a handler stands in for Python's: it passes each Ctrl-C on, and counts it.
// A program that has a handler of its own keeps it, and its other threads are left to work.
#include "ctrl_c.h"

#include <pybind11/pybind11.h>

#include <atomic>
#include <csignal>

namespace coinsim::python {
namespace {

std::atomic<unsigned> presses = 0;
int watches = 0;
struct sigaction displaced {};

void count_press(int /*signal*/) {
  PyErr_SetInterrupt();
  ++presses;
}

bool is_counting() {
  struct sigaction now {};
  ::sigaction(SIGINT, nullptr, &now);
  return now.sa_handler == count_press;
}

}  // namespace

CtrlCWatch::CtrlCWatch() : presses_before_(presses) {
  // The C half of `signal`, so that no Python code runs here and the GIL is held throughout.
  const auto signal = pybind11::module_::import("_signal");
  const bool is_default = signal.attr("getsignal")(SIGINT).is(signal.attr("default_int_handler"));
  ++watches;
  if (!is_default || is_counting()) return;
  struct sigaction counting {};
  counting.sa_handler = count_press;
  counting.sa_flags = SA_ONSTACK;
  ::sigaction(SIGINT, &counting, &displaced);
}

CtrlCWatch::~CtrlCWatch() {
  if (--watches == 0 && is_counting()) ::sigaction(SIGINT, &displaced, nullptr);
}

bool CtrlCWatch::raised() const {
  // Read first, so that the main thread hears of a press from Python, and only once.
  const bool pressed = presses != presses_before_;
  if (PyErr_CheckSignals() != 0) return true;
  if (pressed) PyErr_SetNone(PyExc_KeyboardInterrupt);
  return pressed;
}

}  // namespace coinsim::python
