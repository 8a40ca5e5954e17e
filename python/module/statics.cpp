// A function's static is made on first use, under a guard. A child that is forked just then would
// wait on that guard for good. So the linker sends the module's guards through here (--wrap), and a
// fork waits until no static is half made. A Mac's linker cannot do that.
#ifdef __linux__

#include <cxxabi.h>
#include <pthread.h>

#include <memory>
#include <mutex>

namespace {

std::recursive_mutex making_static;

[[maybe_unused]] const int statics_at_fork =
    ::pthread_atfork([] { making_static.lock(); }, [] { making_static.unlock(); },
                     [] { std::construct_at(&making_static); });

}  // namespace

extern "C" {

int __real___cxa_guard_acquire(__cxxabiv1::__guard* guard);
void __real___cxa_guard_release(__cxxabiv1::__guard* guard);
void __real___cxa_guard_abort(__cxxabiv1::__guard* guard);

int __wrap___cxa_guard_acquire(__cxxabiv1::__guard* guard) {
  making_static.lock();
  const int must_make = __real___cxa_guard_acquire(guard);
  if (must_make == 0) making_static.unlock();
  return must_make;
}

void __wrap___cxa_guard_release(__cxxabiv1::__guard* guard) {
  __real___cxa_guard_release(guard);
  making_static.unlock();
}

void __wrap___cxa_guard_abort(__cxxabiv1::__guard* guard) {
  __real___cxa_guard_abort(guard);
  making_static.unlock();
}
}

#endif
