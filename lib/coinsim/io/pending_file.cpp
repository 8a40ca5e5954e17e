#include "coinsim/io/pending_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <deque>
#include <mutex>
#include <set>
#include <tuple>

#include "coinsim/io/spare.h"

namespace coinsim::io {
namespace {

// Past this many files, it is quicker to sync their whole file system.
constexpr std::size_t most_synced_singly = 16;

// While one lives, a signal to end the program waits. Masking would hold only this thread.
class HeldSignals {
 public:
  HeldSignals() {
    struct sigaction hold {};
    hold.sa_handler = [](int number) { held = number; };
    hold.sa_flags = SA_RESTART;
    for (std::size_t i = 0; i < endings.size(); ++i) ::sigaction(endings[i], &hold, &before_[i]);
  }
  ~HeldSignals() {
    for (std::size_t i = 0; i < endings.size(); ++i) ::sigaction(endings[i], &before_[i], nullptr);
    if (const int number = held.exchange(0)) std::raise(number);
  }

 private:
  static constexpr std::array endings{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
  static inline std::atomic<int> held = 0;
  static inline std::mutex one_at_a_time;
  // A fork waits too, or the child would hold its signals for good.
  [[gnu::used]] static inline const int at_fork = ::pthread_atfork(
      [] { one_at_a_time.lock(); }, [] { one_at_a_time.unlock(); }, [] { one_at_a_time.unlock(); });

  std::lock_guard<std::mutex> lock_{one_at_a_time};
  std::array<struct sigaction, endings.size()> before_{};
};

int create_file(const std::string& name) {
  return ::open(name.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, 0666);
}

// Some file systems cannot sync, and say so with EINVAL.
bool synced(int descriptor) { return ::fsync(descriptor) == 0 || errno == EINVAL; }

// One pending file on its way: first under a spare name, and then renamed over the old file.
class Replacement {
 public:
  explicit Replacement(const PendingFile& pending)
      : pending_(pending), spare_(spare_name(pending.to.path)) {}
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement() {
    ::unlink(spare_.c_str());
    if (!old_.empty()) ::unlink(old_.c_str());
  }

  void prepare(bool sync) const {
    if (pending_.begin == 0 && pending_.end == pending_.file->size) {
      finish(*pending_.file, sync);  // the slow step, while a kill would leave nothing
      const auto handle = fmt::format("/proc/self/fd/{}", pending_.file->descriptor);
      if (::linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, spare_.c_str(), AT_SYMLINK_FOLLOW) == 0) {
        return;
      }
    }
    OpenFile copy(create_file(spare_), pending_.to);
    std::array<char, 1 << 16> buffer;
    while (const auto left = pending_.end - pending_.begin - copy.size) {
      const auto size = ::pread(pending_.file->descriptor, buffer.data(),
                                std::min<std::size_t>(left, buffer.size()), pending_.end - left);
      if (size <= 0) pending_.to.fail();
      copy.append({buffer.data(), static_cast<std::size_t>(size)}, pending_.to);
    }
    finish(copy, sync);
  }

  // A second link keeps the old file for `undo`, on a file system that has links.
  void apply(bool may_be_undone) {
    const char* path = pending_.to.path.c_str();
    const bool exists = std::filesystem::is_regular_file(path);
    if (exists && may_be_undone) {
      old_ = spare_name(path);
      if (::link(path, old_.c_str()) != 0) old_.clear();
    }
    if (::rename(spare_.c_str(), path) != 0) pending_.to.fail();
    created_ = !exists;
  }

  void undo() const {
    if (!old_.empty()) ::rename(old_.c_str(), pending_.to.path.c_str());
    if (created_) ::unlink(pending_.to.path.c_str());
  }

 private:
  void finish(const OpenFile& file, bool sync) const {
    if (struct stat old{}; ::stat(pending_.to.path.c_str(), &old) == 0) {
      // Only root may give a file away, and only a member may give it to a group.
      if (::fchown(file.descriptor, old.st_uid, old.st_gid) != 0) {
        std::ignore = ::fchown(file.descriptor, -1, old.st_gid);
      }
      ::fchmod(file.descriptor, old.st_mode & 07777);
    }
    if (sync && !synced(file.descriptor)) pending_.to.fail();
  }

  const PendingFile& pending_;
  std::string spare_;
  std::string old_;
  bool created_ = false;
};

void sync_folders(const std::set<std::filesystem::path>& folders, const Destination& to,
                  bool (*sync)(int descriptor)) {
  for (const auto& folder : folders) {
    const int opened = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (opened >= 0 && !sync(OpenFile(opened, to).descriptor)) to.fail();
  }
}

}  // namespace

OpenFile::OpenFile(int opened, const Destination& to) : descriptor(opened) {
  if (opened < 0) to.fail();
}

OpenFile::~OpenFile() { ::close(descriptor); }

std::shared_ptr<OpenFile> OpenFile::open_for(const Destination& to) {
  const auto own = [&](int opened) { return std::make_shared<OpenFile>(opened, to); };
  if (to.descriptor >= 0) return own(::dup(to.descriptor));
  if (to.is_stream) return own(::open(to.path.c_str(), O_WRONLY | O_CLOEXEC));
#ifdef O_TMPFILE
  const int nameless = ::open(to.path.parent_path().c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0666);
  if (nameless >= 0) return own(nameless);
#endif
  const HeldSignals held;
  const auto name = spare_name(to.path);
  auto file = own(create_file(name));
  ::unlink(name.c_str());
  return file;
}

void OpenFile::append(std::string_view bytes, const Destination& to) {
  while (!bytes.empty()) {
    const auto written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) to.fail();
    if (written <= 0) continue;
    bytes.remove_prefix(written);
    size += written;
  }
}

void put_in_place(std::span<const PendingFile> pending_files,
                  std::span<const std::filesystem::path> new_folders) {
  if (pending_files.empty()) return;
  std::set<std::filesystem::path> folders;
  for (const PendingFile& pending : pending_files) folders.insert(pending.to.path.parent_path());
  for (const auto& folder : new_folders) folders.insert(folder / "..");

  const HeldSignals held;
  const bool singly = pending_files.size() <= most_synced_singly;
  std::deque<Replacement> replacements;
  for (const PendingFile& pending : pending_files) {
    replacements.emplace_back(pending).prepare(singly);
  }
  if (!singly) {
    sync_folders(folders, pending_files[0].to, [](int one) { return ::syncfs(one) == 0; });
  }
  try {
    for (auto& replacement : replacements) replacement.apply(&replacement != &replacements.back());
  } catch (...) {
    for (const auto& replacement : replacements) replacement.undo();
    throw;
  }
  replacements.clear();
  sync_folders(folders, pending_files[0].to, synced);
}

std::string keep_copy(const std::string& path) {
  std::string copy = path + ".bak";
  for (int n = 2; std::filesystem::exists(copy); ++n) copy = fmt::format("{}.bak{}", path, n);
  PendingFile pending{Destination(copy)};
  pending.file = std::make_shared<OpenFile>(::open(path.c_str(), O_RDONLY | O_CLOEXEC), pending.to);
  pending.end = pending.file->size = ::lseek(pending.file->descriptor, 0, SEEK_END);
  put_in_place({&pending, 1});
  return copy;
}

}  // namespace coinsim::io
