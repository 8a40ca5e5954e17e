// Internal. The threads that share a job.
#pragma once

#include <functional>

namespace coinsim::sim {

// What `threads` comes to, 0 being every core. Within a job that is already shared, it is 1.
int thread_count(int threads);

// Calls `work`, which must not throw, on this thread and on up to `count - 1` others, and waits for
// them. If the system will give no more threads, fewer do the work.
void run_on_threads(int count, const std::function<void()>& work);

}  // namespace coinsim::sim
