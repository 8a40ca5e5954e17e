#include "coinsim/io/transaction.h"

#include <fmt/core.h>
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <fstream>

#include "coinsim/error.h"
#include "coinsim/io/digest.h"
#include "coinsim/io/log.h"
#include "coinsim/io/spare.h"

namespace coinsim::io {
namespace {

std::atomic<Transaction*> innermost = nullptr;

// A forked child does not have the thread whose transaction this was.
[[maybe_unused]] const int forgets_at_fork =
    ::pthread_atfork(nullptr, nullptr, [] { innermost = nullptr; });

std::string identity_of_input(const std::string& path) {
  struct stat file {};
  const int failed = path == "-" ? ::fstat(STDIN_FILENO, &file) : ::stat(path.c_str(), &file);
  return failed != 0 ? "" : identity_of(file);
}

// By the time of the last change of any kind, which a rename also sets.
bool changed_since(const std::filesystem::path& path, std::chrono::system_clock::time_point time) {
  struct stat file {};
  if (::stat(path.c_str(), &file) != 0 || !S_ISREG(file.st_mode) || file.st_size == 0) return false;
  return std::chrono::seconds(file.st_ctim.tv_sec) +
             std::chrono::nanoseconds(file.st_ctim.tv_nsec) >
         time.time_since_epoch();
}

// As when the same job was run twice at once.
bool is_already_there(const PendingFile& pending) {
  std::ifstream there(pending.to.path, std::ios::binary);
  std::string ours(1 << 16, '\0');
  std::string theirs = ours;
  for (auto at = pending.begin; at < pending.end;) {
    const auto wanted = std::min<std::size_t>(pending.end - at, ours.size());
    const auto size = ::pread(pending.file->descriptor, ours.data(), wanted, at);
    if (size <= 0 || !there.read(theirs.data(), size) || ours != theirs) return false;
    at += size;
  }
  return there.peek() == std::ifstream::traits_type::eof();
}

}  // namespace

Transaction::Transaction() : outer_(innermost.exchange(this)) {}

Transaction::~Transaction() {
  innermost = outer_;
  pending_.clear();
  spool_.reset();
  for (; !new_folders_.empty(); new_folders_.pop_back()) ::rmdir(new_folders_.back().c_str());
}

Transaction* Transaction::current() { return innermost; }

void Transaction::protect(const std::string& path, const std::string& digest) {
  const auto identity = identity_of_input(path);
  if (identity.empty()) return;
  const std::lock_guard lock(mutex_);
  const bool is_descriptor = path == "-" || path == "/dev/stdin" || path.starts_with("/dev/fd/");
  if (!digest.empty() && !is_descriptor) inputs_.emplace(path, digest);
  Use& use = uses_[identity];
  use.read_as = path == "-" ? "standard input" : path;
  check(use);
}

void Transaction::note_read(const std::string& path, std::string_view text) {
  const std::string digest = digest_of(text);
  protect(path, digest);
  const std::lock_guard lock(mutex_);
  digests_.insert(digest);
}

void Transaction::allow_update(const std::string& path) {
  const std::lock_guard lock(mutex_);
  if (const auto use = uses_.find(identity_of_input(path)); use != uses_.end()) {
    use->second.may_update = true;
  }
}

std::string Transaction::digest_of_inputs() {
  const std::lock_guard lock(mutex_);
  Digest all;
  for (const auto& digest : digests_) all.add_item(digest);
  return all.text();
}

std::map<std::string, std::string> Transaction::inputs() {
  const std::lock_guard lock(mutex_);
  auto kept = inputs_;
  std::erase_if(kept, [&](const auto& input) {
    const auto use = uses_.find(identity_of_input(input.first));
    return use != uses_.end() && !use->second.written_as.empty();
  });
  return kept;
}

void Transaction::forget_input(const std::string& path) {
  const std::lock_guard lock(mutex_);
  inputs_.erase(path);
}

void Transaction::claim(const Destination& to, Purpose purpose) {
  if (to.identity.empty()) return;
  const std::lock_guard lock(mutex_);
  Use& use = uses_[to.identity];
  if (!use.written_as.empty() && !(use.is_stream && to.is_stream)) {
    refuse(fmt::format("two outputs would be one file, {} and {}; give each its own name",
                       use.written_as, to.name));
  }
  use.written_as = to.name;
  use.purpose = purpose;
  use.is_stream = to.is_stream;
  check(use);
}

void Transaction::check(const Use& use) {
  if (use.read_as.empty() || use.written_as.empty()) return;
  if (use.may_update && use.purpose == Purpose::update && !use.is_stream) return;
  refuse(fmt::format("writing {} would overwrite an input, {}; choose another name", use.written_as,
                     use.read_as));
}

void Transaction::refuse(std::string reason) {
  refusal_ = std::move(reason);
  throw InputError(refusal_);
}

void Transaction::stage(PendingFile pending) {
  const std::lock_guard lock(mutex_);
  pending_.push_back(std::move(pending));
}

void Transaction::stage(const Destination& to, std::string_view bytes) {
  const std::lock_guard lock(mutex_);
  if (!spool_) spool_ = OpenFile::open_for(to);
  const auto begin = spool_->size;
  spool_->append(bytes, to);
  pending_.push_back({to, spool_, begin, spool_->size});
}

void Transaction::make_folder(const std::filesystem::path& folder) {
  const std::lock_guard lock(mutex_);
  std::filesystem::path so_far;
  for (const auto& part : folder) {
    so_far /= part;
    std::error_code error;
    if (std::filesystem::create_directory(so_far, error)) new_folders_.push_back(so_far);
    if (error) throw std::system_error(error, "cannot make the folder " + so_far.string());
  }
}

void Transaction::commit() {
  const std::lock_guard lock(mutex_);
  if (!refusal_.empty()) throw InputError(refusal_);
  std::set<std::filesystem::path> folders;
  for (const PendingFile& pending : pending_) {
    const auto folder = pending.to.path.parent_path();
    if (folders.insert(folder).second) remove_abandoned_spares(folder);
    if (!changed_since(pending.to.path, began_) || is_already_there(pending)) continue;
    log_warning(fmt::format("{} changed while this command ran; what it held is kept as {}",
                            pending.to.name, keep_copy(pending.to.name)));
  }
  put_in_place(pending_, new_folders_);
  pending_.clear();
  spool_.reset();
  new_folders_.clear();
}

}  // namespace coinsim::io
