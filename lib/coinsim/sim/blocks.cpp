#include "coinsim/sim/blocks.h"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>

#include "coinsim/sim/cancel.h"
#include "coinsim/sim/progress.h"

namespace coinsim::sim {
namespace {

std::int64_t block_count(std::int64_t items, std::int64_t size) {
  return (items + size - 1) / size;
}

int useful_threads(const Blocks& blocks) {
  return static_cast<int>(std::clamp<std::int64_t>(block_count(blocks.range.size(), blocks.size), 1,
                                                   thread_count(blocks.threads)));
}

// A ring of slots, which lets a thread run ahead of a slow neighbour.
class Pipeline {
 public:
  Pipeline(const Blocks& blocks, const std::function<void(Range, std::size_t)>& make,
           const std::function<bool(std::size_t)>& take)
      : blocks_(blocks),
        make_(make),
        take_(take),
        slots_(blocks.slots()),
        progress_(blocks.range.size(), blocks.progress) {}

  void work() {
    const CancelScope scope(cancellation_);
    std::unique_lock lock(mutex_);
    for (;;) {
      room_.wait(lock, [&] { return stopped_ || started_ - taken_ < std::ssize(slots_); });
      const auto block = started_;
      if (stopped_ || range(block).size() <= 0) return;
      if (blocks_.interruptible && interrupted() && block > 0) return;
      ++started_;
      auto& slot = slots_[index(block)];
      slot.error = unlocked(lock, [&] {
        throw_if_cancelled();
        make_(range(block), index(block));
      });
      slot.made = true;
      take_ready(lock);
    }
  }

  void rethrow() const {
    if (error_) std::rethrow_exception(error_);
  }

 private:
  struct Slot {
    bool made = false;
    std::exception_ptr error;
  };

  std::size_t index(std::int64_t block) const { return block % slots_.size(); }

  Range range(std::int64_t block) const {
    const auto begin = blocks_.range.begin + block * blocks_.size;
    return {begin, std::min(begin + blocks_.size, blocks_.range.end)};
  }

  static std::exception_ptr unlocked(std::unique_lock<std::mutex>& lock, const auto& step) {
    std::exception_ptr error;
    lock.unlock();
    try {
      step();
    } catch (...) {
      error = std::current_exception();
    }
    lock.lock();
    return error;
  }

  // Clearing `made` claims the block, so no other thread takes anything until this one is done.
  void take_ready(std::unique_lock<std::mutex>& lock) {
    while (!stopped_ && slots_[index(taken_)].made) {
      const auto block = taken_;
      auto& slot = slots_[index(block)];
      slot.made = false;
      bool more = false;
      error_ = slot.error ? slot.error : unlocked(lock, [&] {
        more = take_(index(block));
        progress_.update(range(block).end - blocks_.range.begin);
      });
      stopped_ = !more;
      ++taken_;
      room_.notify_all();
    }
  }

  const Blocks& blocks_;
  const std::function<void(Range, std::size_t)>& make_;
  const std::function<bool(std::size_t)>& take_;
  const IsCancelled* cancellation_ = CancelScope::current();
  std::vector<Slot> slots_;
  Progress progress_;
  std::mutex mutex_;
  std::condition_variable room_;
  std::int64_t started_ = 0;
  std::int64_t taken_ = 0;
  bool stopped_ = false;
  std::exception_ptr error_;
};

}  // namespace

std::size_t Blocks::slots() const {
  const int workers = useful_threads(*this);
  return workers == 1 ? 1 : 8 * workers;
}

void Blocks::run(const std::function<void(Range, std::size_t)>& make,
                 const std::function<bool(std::size_t)>& take) const {
  std::optional<InterruptScope> catcher;
  if (interruptible) catcher.emplace();
  Pipeline pipeline(*this, make, take);
  run_on_threads(useful_threads(*this), [&] { pipeline.work(); });
  pipeline.rethrow();
}

Blocks blocks_of(const Plan& plan, std::int64_t size) {
  const auto mine = plan.shard.of(block_count(plan.trials, size));
  return {
      .range = {std::min(mine.begin * size, plan.trials), std::min(mine.end * size, plan.trials)},
      .size = size,
      .threads = plan.threads,
      // A run to a precision has no known end to count down to.
      .progress = plan.interactive && plan.precision == 0 ? "trials" : "",
      .interruptible = plan.interactive};
}

}  // namespace coinsim::sim
