#include "coinsim/io/draft.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <deque>
#include <fstream>
#include <map>
#include <mutex>
#include <random>

namespace coinsim::io {
namespace {

namespace fs = std::filesystem;
using Mode = os::File::Mode;

constexpr std::string_view spare_prefix = ".coinsim-draft-";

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

// Holds new and old files for the moment in which they change places. It first removes any such
// folder that a killed program left over an hour ago, by the disk's own clock.
struct SpareFolder {
  explicit SpareFolder(const Destination& to) : path(spare_name(to.path.parent_path())) {
    std::error_code error;
    fs::create_directory(path, error);
    if (error) throw std::system_error(error, "cannot write " + to.name);
    const auto long_ago = fs::last_write_time(path) - std::chrono::hours(1);
    for (const fs::path& other : fs::directory_iterator(path.parent_path(), error)) {
      if (!other.filename().string().starts_with(spare_prefix)) continue;
      if (fs::last_write_time(other, error) < long_ago && !error) fs::remove_all(other, error);
    }
  }
  SpareFolder(const SpareFolder&) = delete;
  ~SpareFolder() {
    std::error_code error;
    fs::remove_all(path, error);
  }

  fs::path path;
};

void write_out(const Draft& draft, const fs::path& path, bool sync) {
  const os::File file(path, Mode::create, "cannot write " + draft.to.name);
  if (std::error_code error; fs::exists(draft.to.path, error)) {
    os::copy_owner(draft.to.path, path);
    fs::permissions(path, fs::status(draft.to.path).permissions(), error);
  }
  std::vector<char> room(std::min<std::int64_t>(draft.end - draft.begin, 1 << 18));
  draft.scratch->seek(draft.begin);
  for (auto left = draft.end - draft.begin; left > 0;) {
    const auto bytes = draft.scratch->read(room).substr(0, left);
    if (bytes.empty()) throw std::runtime_error("cannot write all of " + draft.to.name);
    file.write(bytes);
    left -= std::ssize(bytes);
  }
  if (sync) file.sync();
}

bool is_worth_keeping(const fs::path& old, const fs::path& fresh) {
  using Bytes = std::istreambuf_iterator<char>;
  std::ifstream one(old, std::ios::binary);
  std::ifstream other(fresh, std::ios::binary);
  return fs::file_size(old) > 0 && !std::equal(Bytes(one), Bytes(), Bytes(other), Bytes());
}

std::string backup_name(const std::string& of) {
  std::string name = of + ".bak";
  for (int n = 2; fs::exists(fs::symlink_status(name)); ++n) name = fmt::format("{}.bak{}", of, n);
  return name;
}

void link_or_copy(const fs::path& from, const fs::path& to) {
  std::error_code no_links;
  fs::create_hard_link(from, to, no_links);
  if (!no_links) return;
  fs::copy_file(from, to);
  os::File(to, Mode::write, "cannot write " + to.string()).sync();
}

}  // namespace

Destination::Destination(const std::string& given) : name(given), path(given) {
  if (given.empty() || given == "-") name = "standard output", path = "/dev/stdout";
  std::error_code error;
  path = os::resolved(path, error);
  if (error) throw std::system_error(error, "cannot write " + name);
  const bool exists = fs::exists(path, error);
  is_stream = os::descriptor_named(path) || (exists && !fs::is_regular_file(path));
  // A rename would replace a file that is protected from writing.
  if (exists && !is_stream) const os::File writable(path, Mode::write, "cannot write " + name);
}

std::shared_ptr<os::File> Destination::open() const {
  return std::make_shared<os::File>(is_stream ? path : spare_name(path.parent_path()),
                                    is_stream ? Mode::write : Mode::scratch,
                                    "cannot write " + name);
}

os::Path spare_name(const os::Path& folder) {
  std::random_device random;
  return folder / fmt::format("{}{:08x}{:08x}", spare_prefix, random(), random());
}

std::vector<Backup> put_in_place(std::span<const Draft> drafts) {
  if (drafts.empty()) return {};
  const HeldSignals held;
  const bool syncs_each = drafts.size() <= 16;  // past that, it is quicker to sync all at once
  std::map<fs::path, SpareFolder> spares;
  std::vector<fs::path> fresh;
  for (const Draft& draft : drafts) {
    const auto& spare = spares.try_emplace(draft.to.path.parent_path(), draft.to).first->second;
    write_out(draft, fresh.emplace_back(spare.path / std::to_string(fresh.size())), syncs_each);
  }
  for (const auto& [folder, spare] : spares) {
    if (!syncs_each) os::sync_folder(spare.path, true);
  }

  std::vector<Backup> backups;
  std::vector<fs::path> replaced;  // where each old file is, if there was one
  std::error_code error;
  try {
    for (const Draft& draft : drafts) {
      const fs::path& next = fresh[replaced.size()];
      fs::path old;
      if (fs::is_regular_file(draft.to.path)) {
        if (draft.keeps_old && is_worth_keeping(draft.to.path, next)) {
          old = backups.emplace_back(Backup{draft.to.name, backup_name(draft.to.name)}).name;
        } else if (&draft != &drafts.back()) {
          old = next.string() + ".old";
        }
      }
      if (!old.empty()) link_or_copy(draft.to.path, old);
      os::replace(next, draft.to.path, error);
      if (error) throw std::system_error(error, "cannot write " + draft.to.name);
      replaced.push_back(old);
    }
  } catch (...) {
    for (auto draft = drafts.begin(); const fs::path& old : replaced) {
      const fs::path& path = draft++->to.path;
      old.empty() ? void(fs::remove(path, error)) : os::replace(old, path, error);
    }
    throw;
  }
  for (const auto& [folder, spare] : spares) os::sync_folder(folder, false);
  return backups;
}

}  // namespace coinsim::io
