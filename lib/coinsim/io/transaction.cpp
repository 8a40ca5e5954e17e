#include "coinsim/io/transaction.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <fstream>

#include "coinsim/error.h"
#include "coinsim/io/digest.h"
#include "coinsim/io/log.h"
#include "coinsim/text/ascii.h"
#include "coinsim/text/words.h"

namespace coinsim::io {
namespace {

namespace fs = std::filesystem;

std::atomic<Transaction*> innermost = nullptr;

// A forked child does not have the thread whose transaction this was.
[[maybe_unused]] const bool forks_forget = os::at_fork({}, {}, [] { innermost = nullptr; });

fs::path input_path(const std::string& name) { return name == "-" ? "/dev/stdin" : name; }

// It changes when the file does. No clock is asked, since a file server's may differ from ours.
std::string stamp_of(const fs::path& path) {
  std::error_code absent;
  return fmt::format("{} {} {}", os::identity_of(path), fs::file_size(path, absent),
                     fs::last_write_time(path, absent).time_since_epoch().count());
}

// What somebody played, trained or typed, where an answer can be asked for again.
bool is_costly(const fs::path& path) {
  const std::string extension = text::slug(path.extension().string());
  std::string opening(16, '\0');
  std::ifstream(path, std::ios::binary).read(opening.data(), std::ssize(opening));
  return extension == ".game" || extension == ".toml" || opening.starts_with("format ") ||
         opening == "coinsim weights\n" || opening == "coinsim training";
}

}  // namespace

Transaction::Transaction() : outer_(innermost.exchange(this)) {}

Transaction::~Transaction() {
  innermost = outer_;
  drafts_.clear();
  scratch_.reset();
  std::error_code not_empty;
  for (; !new_folders_.empty(); new_folders_.pop_back()) fs::remove(new_folders_.back(), not_empty);
}

Transaction* Transaction::current() { return innermost; }

void Transaction::protect(const std::string& path, const std::string& digest) {
  const auto identity = os::identity_of(input_path(path));
  if (identity.empty()) return;
  const std::lock_guard lock(mutex_);
  if (!digest.empty() && !os::descriptor_named(input_path(path))) inputs_.emplace(path, digest);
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
  const auto use = uses_.find(os::identity_of(input_path(path)));
  if (use != uses_.end()) use->second.may_update = true;
}

Transaction::Use Transaction::use_of(const std::string& path) const {
  const auto use = uses_.find(os::identity_of(path));
  return use == uses_.end() ? Use{} : use->second;
}

bool Transaction::has_read(const std::string& path) {
  const std::lock_guard lock(mutex_);
  return !use_of(path).read_as.empty();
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
  std::erase_if(kept, [&](const auto& input) { return !use_of(input.first).written_as.empty(); });
  return kept;
}

void Transaction::forget_input(const std::string& path) {
  const std::lock_guard lock(mutex_);
  inputs_.erase(path);
}

void Transaction::watch(const std::string& path) {
  std::error_code no_folder;
  const fs::path file = os::resolved(path, no_folder);
  const std::lock_guard lock(mutex_);
  stamps_.try_emplace(file, stamp_of(file));
}

void Transaction::claim(const Destination& to, Purpose purpose) {
  const std::string identity = os::identity_of(to.path);
  if (identity.empty() && to.is_stream) return;
  const std::lock_guard lock(mutex_);
  stamps_.try_emplace(to.path, stamp_of(to.path));
  // On Windows, a Mac or a memory stick, two names that differ only in case are one file.
  std::string folded = to.path.string();
  std::ranges::transform(folded, folded.begin(), text::lower);
  Use& use = uses_[identity.empty() ? folded : identity];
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
  if (!scratch_) scratch_ = to.open();
  scratch_->write(bytes);
  drafts_.push_back({to, scratch_, scratch_size_, scratch_size_ + std::ssize(bytes)});
  scratch_size_ = drafts_.back().end;
}

void Transaction::make_folder(const os::Path& folder) {
  if (std::error_code absent; folder.empty() || fs::is_directory(folder, absent)) return;
  if (folder.has_relative_path()) make_folder(folder.parent_path());
  const std::lock_guard lock(mutex_);
  std::error_code error;
  if (fs::create_directory(folder, error)) new_folders_.push_back(folder);
  if (error) throw std::system_error(error, "cannot make the folder " + folder.string());
}

void Transaction::commit() {
  const std::lock_guard lock(mutex_);
  if (!refusal_.empty()) throw InputError(refusal_);
  std::set<std::string> changed;
  for (Draft& draft : drafts_) {
    const auto& [name, path, is_stream] = draft.to;
    if (stamps_.at(path) != stamp_of(path)) changed.insert(name);
    draft.keeps_old = changed.contains(name) || (!use_of(name).may_update && is_costly(path));
  }
  const std::vector<Backup> backups = put_in_place(drafts_);
  for (const fs::path& folder : new_folders_) os::sync_folder(folder / "..", false);
  drafts_.clear();
  new_folders_.clear();

  constexpr std::size_t most_named = 5;
  for (const auto& [of, name] : std::span(backups).first(std::min(backups.size(), most_named))) {
    log_warning(fmt::format("{} {}; what it held is kept as {}", of,
                            changed.contains(of) ? "changed while this command ran" : "is replaced",
                            name));
  }
  if (backups.size() <= most_named) return;
  log_warning(fmt::format("{} files in all are replaced, and kept in that way", backups.size()));
}

}  // namespace coinsim::io
