#include "coinsim/io/replace.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <deque>
#include <fstream>
#include <mutex>
#include <random>
#include <set>

namespace coinsim::io {
namespace {

namespace fs = std::filesystem;
using Mode = os::File::Mode;

constexpr std::string_view temporary_prefix = ".coinsim-draft-";

// While one lives, a signal to end the program waits.
class HeldSignals {
 public:
  HeldSignals() {
    for (const int signal : os::ending_signals()) {
      handlers_.emplace_back(signal, [](int number) { held = number; });
    }
  }
  ~HeldSignals() {
    handlers_.clear();
    if (const int signal = held.exchange(0)) std::raise(signal);
  }

 private:
  static inline std::atomic<int> held = 0;
  static inline std::mutex turn;
  // A fork waits too, or the child would hold its signals for good.
  [[gnu::used]] static inline const bool forks_wait =
      os::at_fork([] { turn.lock(); }, [] { turn.unlock(); }, [] { turn.unlock(); });

  std::lock_guard<std::mutex> lock_{turn};
  std::deque<os::SignalHandler> handlers_;
};

// Those that a killed program left over an hour before this file was written, by the disk's clock.
void remove_old_temporaries(const fs::path& beside) {
  std::error_code error;
  const auto long_ago = fs::last_write_time(beside) - std::chrono::hours(1);
  for (const fs::path& other : fs::directory_iterator(beside.parent_path(), error)) {
    if (!other.filename().string().starts_with(temporary_prefix)) continue;
    if (fs::last_write_time(other, error) < long_ago && !error) fs::remove_all(other, error);
  }
}

// A rename would replace a file that is protected from writing.
bool has_writable_file(const Destination& to) {
  if (std::error_code absent; !fs::exists(to.path, absent)) return false;
  const os::File writable(to.path, Mode::write, to.complaint());
  return true;
}

bool is_worth_keeping(const fs::path& old, const fs::path& fresh) {
  using Bytes = std::istreambuf_iterator<char>;
  std::ifstream one(old, std::ios::binary);
  std::ifstream other(fresh, std::ios::binary);
  return fs::file_size(old) > 0 && !std::equal(Bytes(one), Bytes(), Bytes(other), Bytes());
}

std::string back_up(const Destination& old) {
  std::string name = old.name + ".bak";
  for (int n = 2; fs::exists(fs::symlink_status(name)); ++n) {
    name = fmt::format("{}.bak{}", old.name, n);
  }
  std::error_code no_links;
  fs::create_hard_link(old.path, name, no_links);
  if (no_links) fs::copy_file(old.path, name);
  return name;
}

}  // namespace

os::Path temporary_name(const os::Path& folder) {
  std::random_device random;
  return folder / fmt::format("{}{:08x}{:08x}", temporary_prefix, random(), random());
}

Destination::Destination(const std::string& given) : name(given), path(given) {
  if (given.empty() || given == "-") name = "standard output", path = "/dev/stdout";
  std::error_code error;
  path = os::resolved(path, error);
  if (error) throw std::system_error(error, complaint());
  is_stream = os::descriptor_named(path) || (fs::exists(path, error) && !fs::is_regular_file(path));
  if (!is_stream) has_writable_file(*this);
}

void Destination::require_writable_folder() const {
  const os::File trial(temporary_name(path.parent_path()), Mode::scratch, complaint());
}

void put_in_place(std::span<Draft> drafts) {
  const HeldSignals held;
  std::vector<fs::path> fresh;
  std::vector<fs::path> backups;
  std::set<fs::path> folders;
  std::error_code error;
  try {
    for (Draft& draft : drafts) {
      const Destination& to = draft.to;
      const fs::path& next = fresh.emplace_back(temporary_name(to.path.parent_path()));
      const os::File file(next, Mode::create, to.complaint());
      if (folders.insert(next.parent_path()).second) remove_old_temporaries(next);
      const bool replaces = has_writable_file(to);
      if (replaces) os::copy_rights(to.path, next);
      draft.write(file);
      draft.keeps_old = draft.keeps_old && replaces && is_worth_keeping(to.path, next);
    }
    os::sync(fresh);
    for (Draft& draft : drafts) {
      if (draft.keeps_old) backups.emplace_back(draft.backup = back_up(draft.to));
    }
    os::sync(backups);
    for (auto next = fresh.begin(); const Draft& draft : drafts) {
      os::replace(*next++, draft.to.path, error);
      if (error) throw std::system_error(error, draft.to.complaint());
    }
  } catch (...) {
    for (const fs::path& left : fresh) fs::remove(left, error);
    throw;
  }
  os::sync({folders.begin(), folders.end()});
}

std::string save_now(const std::string& path, std::string_view bytes, bool keeps_old) {
  Draft draft{Destination(path), [&](const os::File& file) { file.write(bytes); }, keeps_old};
  if (draft.to.is_stream) {
    draft.write({draft.to.path, Mode::write, draft.to.complaint()});
  } else {
    put_in_place({&draft, 1});
  }
  return draft.backup;
}

}  // namespace coinsim::io
