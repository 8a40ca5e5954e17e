// Ctrl-C for work on any thread. Python itself tells only the main one.
#pragma once

namespace coinsim::python {

// Make, use and destroy one with the GIL held.
class CtrlCWatch {
 public:
  CtrlCWatch();
  CtrlCWatch(const CtrlCWatch&) = delete;
  CtrlCWatch& operator=(const CtrlCWatch&) = delete;
  ~CtrlCWatch();

  // Runs Python's signal handlers. True if the work must stop, and then a Python error is set.
  bool raised() const;

 private:
  unsigned presses_before_;
};

}  // namespace coinsim::python
