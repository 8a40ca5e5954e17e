#include "coinsim/io/transaction.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <utility>

#include "coinsim/io/digest.h"
#include "coinsim/io/lock.h"
#include "coinsim/io/log.h"
#include "coinsim/text/ascii.h"
#include "coinsim/text/words.h"

namespace coinsim::io {
namespace {

namespace fs = std::filesystem;

std::atomic<Transaction*> innermost = nullptr;

// A forked child does not have the thread whose transaction this was.
[[maybe_unused]] const bool forks_forget = os::at_fork({}, {}, [] { innermost = nullptr; });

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
  refuse_if_read_and_written(use);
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
    return !uses_[os::identity_of(input.first)].written_as.empty();
  });
  return kept;
}

void Transaction::watch(const std::string& path) {
  std::error_code no_folder;
  const fs::path file = os::resolved(path, no_folder);
  const std::lock_guard lock(mutex_);
  stamps_.try_emplace(file, stamp_of(file));
}

Destination Transaction::claim(const std::string& path, Purpose purpose) {
  Destination to(path);
  std::string identity = os::identity_of(to.path);
  if (identity.empty() && to.is_stream) return to;
  if (!to.is_stream) {
    Lock::require_free(path);
    watch(path);
  }
  // On Windows, a Mac or a memory stick, two names that differ only in case are one file.
  if (identity.empty()) {
    std::ranges::transform(to.path.string(), std::back_inserter(identity), text::lower);
  }
  const std::lock_guard lock(mutex_);
  if (!to.is_stream && writable_folders_.insert(to.path.parent_path()).second) {
    to.require_writable_folder();
  }
  Use& use = uses_[identity];
  if (!use.written_as.empty() && !(use.is_stream && to.is_stream)) {
    refusal_ = fmt::format("two outputs would be one file, {} and {}; give each its own name",
                           use.written_as, to.name);
    throw InputError(refusal_);
  }
  use.written_as = to.name;
  use.is_stream = to.is_stream;
  use.may_update = use.may_update && purpose == Purpose::update && !to.is_stream;
  refuse_if_read_and_written(use);
  return to;
}

void Transaction::refuse_if_read_and_written(const Use& use) {
  if (use.read_as.empty() || use.written_as.empty() || use.may_update) return;
  refusal_ = fmt::format("writing {} would overwrite an input, {}; choose another name",
                         use.written_as, use.read_as);
  throw InputError(refusal_);
}

Transaction::Part Transaction::keep(const Destination& to, std::string_view bytes) {
  const std::lock_guard lock(mutex_);
  using enum os::File::Mode;
  if (!scratch_) scratch_.emplace(temporary_name(to.path.parent_path()), scratch, to.complaint());
  scratch_->write(bytes);
  return {std::exchange(scratch_size_, scratch_size_ + std::ssize(bytes)), bytes.size()};
}

void Transaction::stage(Destination to, std::vector<Part> parts) {
  auto write = [this, parts = std::move(parts)](const os::File& file) {
    for (const Part& part : parts) {
      scratch_->seek(part.begin);
      file.write(scratch_->read(part.size));
    }
  };
  const std::lock_guard lock(mutex_);
  drafts_.push_back({std::move(to), std::move(write)});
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
    draft.keeps_old =
        changed.contains(name) || (!uses_[os::identity_of(path)].may_update && is_costly(path));
  }
  put_in_place(drafts_);
  for (fs::path& folder : new_folders_) folder /= "..";
  os::sync(std::exchange(new_folders_, {}));

  constexpr int most_named = 5;
  int backups = 0;
  for (const Draft& draft : std::exchange(drafts_, {})) {
    if (draft.backup.empty() || ++backups > most_named) continue;
    log_warning(fmt::format(
        "{} {}; what it held is kept as {}", draft.to.name,
        changed.contains(draft.to.name) ? "changed while this command ran" : "is replaced",
        draft.backup));
  }
  if (backups <= most_named) return;
  log_warning(fmt::format("{} files in all are replaced, and kept in that way", backups));
}

}  // namespace coinsim::io
