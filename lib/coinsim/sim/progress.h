// Internal. A line on the terminal that says how far a long job has come.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace coinsim::sim {

// "42% of 1,000,000 rows, 1 min 5 s left"
std::string progress_line(std::int64_t done, std::int64_t total, std::string_view items,
                          double seconds_so_far);

// Silent if `items` is empty, if standard error is no terminal, or if the job is quick.
class Progress {
 public:
  Progress(std::int64_t total, std::string_view items);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void update(std::int64_t done) { update(done, total_); }

  // For a job that learns its size as it goes.
  void update(std::int64_t done, std::int64_t total);

 private:
  using Clock = std::chrono::steady_clock;

  std::int64_t total_;
  std::string_view items_;
  Clock::time_point start_;
  Clock::time_point due_;
  bool shown_ = false;
};

}  // namespace coinsim::sim
