#include "coinsim/sim/progress.h"

#include <fmt/format.h>

#include <cmath>
#include <cstdio>

#include "coinsim/base/os.h"
#include "coinsim/text/format.h"

namespace coinsim::sim {

using namespace std::chrono_literals;

std::string progress_line(std::int64_t done, std::int64_t total, std::string_view items,
                          double seconds_so_far) {
  const auto left = std::llround(std::ceil(seconds_so_far * (total - done) / done));
  const auto time = left < 60     ? fmt::format("{} s", left)
                    : left < 3600 ? fmt::format("{} min {} s", left / 60, left % 60)
                                  : fmt::format("{} h {} min", left / 3600, left / 60 % 60);
  return fmt::format("{}% of {} {}, {} left", done * 100 / total, text::with_commas(total), items,
                     time);
}

Progress::Progress(std::int64_t total, std::string_view items)
    : total_(total), items_(!items.empty() && os::takes_escapes(os::standard_error) ? items : "") {
  if (items_.empty()) return;
  start_ = Clock::now();
  due_ = start_ + 1s;
}

Progress::~Progress() {
  if (shown_) std::fputs("\r\033[K", stderr);
}

void Progress::update(std::int64_t done, std::int64_t total) {
  if (items_.empty() || Clock::now() < due_) return;
  const auto now = Clock::now();
  const std::chrono::duration<double> spent = now - start_;
  std::fprintf(stderr, "\r%s\033[K", progress_line(done, total, items_, spent.count()).c_str());
  shown_ = true;
  due_ = now + 200ms;
}

}  // namespace coinsim::sim
