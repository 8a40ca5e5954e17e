#include "coinsim/io/transaction.h"

#include <fmt/core.h>
#include <unistd.h>

#include <atomic>

#include "coinsim/error.h"
#include "coinsim/io/digest.h"

namespace coinsim::io {
namespace {

std::atomic<Transaction*> innermost = nullptr;

std::string identity_of_input(const std::string& path) {
  struct stat file {};
  const int failed = path == "-" ? ::fstat(STDIN_FILENO, &file) : ::stat(path.c_str(), &file);
  return failed != 0 ? "" : identity_of(file);
}

}  // namespace

Transaction::Transaction() : outer_(innermost.exchange(this)) {}

Transaction::~Transaction() {
  innermost = outer_;
  drafts_.clear();
  spool_.reset();
  for (; !new_folders_.empty(); new_folders_.pop_back()) ::rmdir(new_folders_.back().c_str());
}

Transaction* Transaction::current() { return innermost; }

void Transaction::protect(const std::string& path) {
  const auto identity = identity_of_input(path);
  if (identity.empty()) return;
  const std::lock_guard lock(mutex_);
  Use& use = uses_[identity];
  use.read_as = path == "-" ? "standard input" : path;
  check(use);
}

void Transaction::note_read(const std::string& path, std::string_view text) {
  protect(path);
  Digest digest;
  digest.add(text);
  const std::lock_guard lock(mutex_);
  digests_.insert(digest.text());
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

void Transaction::stage(Draft draft) {
  const std::lock_guard lock(mutex_);
  drafts_.push_back(std::move(draft));
}

void Transaction::stage(const Destination& to, std::string_view bytes) {
  const std::lock_guard lock(mutex_);
  if (!spool_) spool_ = OpenFile::open_for(to);
  const auto begin = spool_->size;
  spool_->append(bytes, to);
  drafts_.push_back({to, spool_, begin, spool_->size});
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
  put_in_place(drafts_);
  drafts_.clear();
  spool_.reset();
  new_folders_.clear();
}

}  // namespace coinsim::io
