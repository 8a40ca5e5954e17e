#include "work.h"

#include <pthread.h>
#include <pybind11/pybind11.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <future>
#include <mutex>
#include <shared_mutex>
#include <thread>
#include <utility>

#include "coinsim/io/log.h"
#include "coinsim/sim/cancel.h"
#include "coinsim/text/format.h"
#include "ctrl_c.h"

namespace coinsim::python {
namespace {

namespace py = pybind11;
using namespace std::chrono_literals;

constexpr auto between_looks = 20ms;

// What the threads of one process share. A forked child has none of the threads that were using
// it, so it gets a new one.
struct Shared {
  std::mutex turn;
  std::mutex log_mutex;
  Logged logged;

  // A daemon thread may be at work when the interpreter ends, and must stop before statics go.
  std::atomic<bool> exiting = false;
  std::shared_mutex working;
};
Shared* shared = new Shared;

void stop_all_work() {
  shared->exiting = true;
  shared->working.lock();
}

void keep_log(io::Severity severity, std::string_view message) {
  const std::lock_guard lock(shared->log_mutex);
  auto& [notes, warnings] = shared->logged;
  (severity == io::Severity::note ? notes : warnings).push_back(text::printable_lines(message));
}

Logged take_log() {
  const std::lock_guard lock(shared->log_mutex);
  return std::exchange(shared->logged, {});
}

// An interpreter that has ended unwinds any thread that asks for the GIL, through destructors that
// need it. Such a thread waits for the exit instead.
void take_gil(PyThreadState* thread) try { PyEval_RestoreThread(thread); } catch (...) {
  for (;;) ::pause();
}

void without_gil(const std::function<void()>& step) {
  const std::unique_ptr<PyThreadState, decltype(&take_gil)> released(PyEval_SaveThread(), take_gil);
  step();
}

}  // namespace

void prepare_for_work() {
  io::redirect_log(keep_log);
  Py_AtExit(stop_all_work);
  ::pthread_atfork(nullptr, nullptr, [] { shared = new Shared; });
}

void run_unlocked(const std::function<void()>& work) {
  without_gil([&] {
    const std::shared_lock lock(shared->working);
    work();
  });
}

void run_watched(const std::function<void()>& work) {
  const CtrlCWatch ctrl_c;
  std::atomic<bool> stop = false;
  auto done = std::async(std::launch::async, [&] {
    const std::shared_lock lock(shared->working);
    const sim::IsCancelled token = [&] { return stop || shared->exiting; };
    const sim::CancelScope scope(&token);
    work();
  });
  for (bool ready = false; !ready;) {
    without_gil([&] { ready = done.wait_for(between_looks) == std::future_status::ready; });
    if (!ctrl_c.raised()) continue;
    stop = true;
    without_gil([&] { done.wait(); });
    throw py::error_already_set();
  }
  done.get();
}

Logged run_in_turn(const std::function<void()>& work) {
  Logged said;
  run_watched([&] {
    std::unique_lock lock(shared->turn, std::defer_lock);
    for (; !lock.try_lock(); std::this_thread::sleep_for(1ms)) sim::throw_if_cancelled();
    take_log();
    work();
    said = take_log();
  });
  return said;
}

void warn(const std::string& message) {
  if (message.empty() || PyErr_WarnEx(PyExc_UserWarning, message.c_str(), 1) == 0) return;
  throw py::error_already_set();
}

}  // namespace coinsim::python
