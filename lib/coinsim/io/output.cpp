#include "coinsim/io/output.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <random>
#include <system_error>

namespace coinsim::io {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t buffer_size = 1 << 15;

}  // namespace

Output::Output(const std::string& path) : path_(path == "-" ? "" : path) {
  std::error_code ignored;
  const auto status = fs::status(path_, ignored);
  if (path_.empty()) {
    descriptor_ = ::dup(STDOUT_FILENO);
  } else if (fs::exists(status) && !fs::is_regular_file(status)) {
    descriptor_ = ::open(path_.c_str(), O_WRONLY | O_CLOEXEC);  // a device or a pipe
  } else if (!fs::exists(status)) {
    open_draft();
  } else if (::access(path_.c_str(), W_OK) == 0) {
    path_ = fs::canonical(path_);  // replace what a link points to, and keep the link
    open_draft();
    if (descriptor_ >= 0) ::fchmod(descriptor_, static_cast<mode_t>(status.permissions()));
  }
  if (descriptor_ < 0) fail();
  is_terminal_ = ::isatty(descriptor_) == 1;
}

Output::~Output() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (draft_is_named_) ::unlink(draft_.c_str());
}

void Output::open_draft() {
  const auto folder = fs::absolute(path_).parent_path();
  draft_ = folder / fmt::format(".coinsim-{}-{:08x}", ::getpid(), std::random_device{}());
#ifdef O_TMPFILE
  // A file with no name leaves nothing behind, even if the process is killed.
  if (::access("/proc/self/fd", X_OK) == 0) {
    descriptor_ = ::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor_ >= 0) return;
  }
#endif
  descriptor_ = ::open(draft_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
  draft_is_named_ = descriptor_ >= 0;
}

void Output::write(std::string_view bytes) {
  if (!is_terminal_ && buffer_.size() + bytes.size() < buffer_size) {
    buffer_ += bytes;
  } else {
    flush();
    send(bytes);
  }
}

void Output::commit_as(const std::string& path) {
  flush();
  if (draft_.empty()) return;
  if (!draft_is_named_) {
    const auto handle = fmt::format("/proc/self/fd/{}", descriptor_);
    if (::linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
      fail();
    }
    draft_is_named_ = true;
  }
  const int closed = ::close(descriptor_);
  descriptor_ = -1;
  if (closed != 0 || ::rename(draft_.c_str(), path.c_str()) != 0) fail();
  draft_is_named_ = false;
}

void Output::flush() {
  send(buffer_);
  buffer_.clear();
}

void Output::send(std::string_view bytes) {
  while (!bytes.empty()) {
    const auto written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) bytes.remove_prefix(written);
  }
}

void Output::fail() const {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(),
                          "cannot write " + (path_.empty() ? "standard output" : path_));
}

void write_file(const std::string& path, std::string_view bytes) {
  Output file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace coinsim::io
