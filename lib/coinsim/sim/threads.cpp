#include "coinsim/sim/threads.h"

#include <algorithm>
#include <cfenv>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "coinsim/base/os.h"

namespace coinsim::sim {
namespace {

thread_local bool is_sharing = false;

// A program that is linked with -ffast-math rounds the smallest numbers to zero, in every thread.
void do_part(const std::function<void()>& work, bool shared) {
  std::fenv_t callers;
  std::fegetenv(&callers);
  std::fesetenv(FE_DFL_ENV);
  const bool was_sharing = std::exchange(is_sharing, is_sharing || shared);
  work();
  is_sharing = was_sharing;
  std::fesetenv(&callers);
}

// Helpers wait between jobs, since each keeps what its searches have worked out.
class Helpers {
 public:
  void share(int helpers, const std::function<void()>& work) {
    Job job{work};
    std::unique_lock lock(mutex_);
    openings_.insert(openings_.end(), helpers, &job);
    try {
      for (; idle_ < openings_.size(); ++idle_) std::thread(&Helpers::serve, this).detach();
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): fewer will do
    }
    lock.unlock();
    opened_.notify_all();
    do_part(work, true);
    lock.lock();
    std::erase(openings_, &job);
    finished_.wait(lock, [&] { return job.at_work == 0; });
  }

 private:
  struct Job {
    const std::function<void()>& work;
    int at_work = 0;
  };

  [[noreturn]] void serve() {
    for (std::unique_lock lock(mutex_);; ++idle_) {
      opened_.wait(lock, [&] { return !openings_.empty(); });
      Job& job = *openings_.front();
      openings_.pop_front();
      --idle_;
      ++job.at_work;
      lock.unlock();
      do_part(job.work, true);
      lock.lock();
      if (--job.at_work == 0) finished_.notify_all();
    }
  }

  std::mutex mutex_;
  std::condition_variable opened_;
  std::condition_variable finished_;
  std::deque<Job*> openings_;
  std::size_t idle_ = 0;
};

// They outlive the program's statics. A forked child has none of the threads, so it starts anew.
Helpers*& helpers() {
  static auto* all = new Helpers;
  return all;
}
[[maybe_unused]] const bool forks_start_anew =
    helpers() != nullptr && os::at_fork({}, {}, [] { helpers() = new Helpers; });

}  // namespace

// Threads past the cores only cost memory. A few are allowed, so that any machine can test them.
int thread_count(int threads) {
  if (is_sharing || threads == 1) return 1;
  const int cores = os::core_count();
  return threads > 0 ? std::min(threads, std::max(cores, 8)) : cores;
}

void run_on_threads(int count, const std::function<void()>& work) {
  count > 1 ? helpers()->share(count - 1, work) : do_part(work, false);
}

}  // namespace coinsim::sim
